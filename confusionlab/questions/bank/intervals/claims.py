"""Drawn claims, sound and flawed, to be told apart."""

from math import sqrt

from ....core.confusion import ConfusionMatrix
from ....core.showing.formatting import percent
from ...authoring import SITUATIONS, Draw, Question, Wrong, drawn
from ...claims import Claim, choice_question, figure, flaw_question, sound_question
from ...scenarios.phrases import RATES
from .mistakes import (
    ESTIMATE_AS_TRUTH,
    INTERVAL_AS_CASES,
    INTERVAL_AS_NEXT_STUDY,
    ONE_STANDARD_ERROR,
    TEXTBOOK_FOR_WILSON,
    WHOLE_STUDY_AS_N,
    WIDTH_AS_ONE_OVER_N,
)


def _study(draw: Draw) -> tuple[str, str, int, int, int]:
    """A study of one rate: its story, the rate's name, and the estimate and its ends in percent."""
    situation, side, n = draw.pick(SITUATIONS), draw.integer(0, 1), draw.integer(40, 160, 20)
    right = round(n * draw.uniform(0.7, 0.9))
    ends = ConfusionMatrix(tp=right, fn=n - right, fp=0, tn=0).interval("sensitivity")
    rate, low, high = (round(100 * share) for share in (right / n, *ends))
    story = (
        f"{situation.intro} Of {n} {situation.those(situation.are[side])}, {right} "
        f"{situation.get[side]}: a {RATES[side]} of {rate}%, with a 95% interval of {low}% to "
        f"{high}%."
    )
    return story, RATES[side], rate, low, high


@drawn("what-an-interval-says", lesson=10, topic="intervals")
def _(draw: Draw) -> Question:
    story, name, rate, low, high = _study(draw)
    claims = [
        Claim(
            f"About 95% of intervals made in this way hold the true {name}.",
            f"About 95% of repeats of the study would land between {low}% and {high}%.",
            "The promise is that the method's intervals hold the true rate. This study may "
            "itself be off centre, and a repeat has luck of its own.",
            INTERVAL_AS_NEXT_STUDY,
        ),
        Claim(
            "The interval is about one overall rate, and not about single cases.",
            f"For 95% of such cases, the chance of a right answer is {low}% to {high}%.",
            "The interval is about the one rate over all such cases. It says nothing of how "
            "single cases differ.",
            INTERVAL_AS_CASES,
        ),
        Claim(
            f"A true {name} of {low + 2}% would fit these results.",
            f"The study has shown that the true {name} is at least {rate}%.",
            "Every rate in the interval fits the results, including those below the study's own.",
            ESTIMATE_AS_TRUTH,
        ),
        Claim(
            "If the study took only easy cases, the interval does not allow for that.",
            "If the study took only easy cases, the interval is wide enough to allow for that.",
            "An interval allows for luck and for nothing else.",
        ),
    ]
    return sound_question(
        draw,
        story,
        claims,
        "The true rate stands still. It is the interval that changes from study to study.",
    )


@drawn("claim-against-an-interval", lesson=10, topic="intervals")
def _(draw: Draw) -> Question:
    story, name, rate, low, high = _study(draw)
    verdict = draw.integer(0, 2)
    target = draw.pick(
        [range(low - 8, low - 1), range(high + 2, high + 6), range(low + 2, high - 1)][verdict]
    )
    draw.require(target < 100 and target != rate)
    texts = (
        f"It has shown that the true {name} is above {target}%",
        f"It has shown that the true {name} is below {target}%",
        "It has shown neither",
    )
    by_estimate = texts[target > rate]
    options = [
        Wrong(
            text,
            f"The study's own rate is on that side, but rates on the other side of {target}% fit "
            "its results too.",
            ESTIMATE_AS_TRUTH,
        )
        if text == by_estimate
        else Wrong(text, f"Look at where {target}% stands beside the two ends of the interval.")
        for text in texts
    ]
    where = (
        "The whole interval is above",
        "The whole interval is below",
        "The interval has rates on both sides of",
    )[verdict]
    return choice_question(
        [
            story,
            f"A buyer needs a true {name} above {target}%. At this level of confidence, **what "
            "has the study shown**?",
        ],
        texts[verdict],
        options,
        "The interval is the range of true rates that fit the results.",
        f"{where} {target}%.",
    )


@drawn("flaw-in-an-interval", lesson=10, topic="intervals")
def _(draw: Draw) -> Question:
    situation, side = draw.pick(SITUATIONS), draw.integer(0, 1)
    few, many = draw.integer(8, 15), draw.integer(200, 400, 20)
    right = round(many * draw.uniform(0.75, 0.9))
    small, large = RATES[side], RATES[1 - side]
    low = few / (few + 1.96**2)  # Wilson's lower end, with no errors
    rate = right / many
    error = sqrt(rate * (1 - rate) / many)
    known, margin = (
        "The {} is known more precisely than the {}.",
        "The 95% margin of error for {} is about {:.1f} percentage points.",
    )
    claims = [
        Claim(
            f"A true {small} of 90% would fit these results.",
            f"With no errors, the {small} has no margin of error.",
            f"The textbook formula fails on so few cases. Wilson's interval for {few} of {few} "
            f"reaches down to {percent(low, 0)}.",
            TEXTBOOK_FOR_WILSON,
        ),
        Claim(
            known.format(large, small),
            known.format(small, large),
            f"The {large} rests on {many} cases. The {small} rests on {few}, and having no errors "
            "among so few settles little.",
            TEXTBOOK_FOR_WILSON,
        ),
        figure(
            f"For the interval of the {large}, n is {{}}.",
            many,
            few + many,
            "A rate's n is the bottom of its own fraction.",
            WHOLE_STUDY_AS_N,
        ),
        Claim(
            margin.format(large, 196 * error),
            margin.format(large, 100 * error),
            f"The rate is {right} / {many} = {rate:.3f}. Its standard error is √({rate:.3f} × "
            f"{1 - rate:.3f} / {many}) = {error:.4f}, or {100 * error:.2f} points, and the margin "
            "is 1.96 times that.",
            ONE_STANDARD_ERROR,
        ),
        Claim(
            f"To halve the margin for {large} would take about four times the cases.",
            f"To halve the margin for {large} would take about twice the cases.",
            "The margin shrinks with the square root of the number of cases.",
            WIDTH_AS_ONE_OVER_N,
        ),
    ]
    story = (
        f"{situation.intro} All {few} {situation.those(situation.are[side])} "
        f"{situation.get[side]}. Of {many} {situation.pronoun} {situation.are[1 - side]}, {right} "
        f"{situation.get[1 - side]}."
    )
    return flaw_question(draw, story, claims, "How many cases does each rate rest on?")
