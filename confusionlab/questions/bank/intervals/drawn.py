"""Questions with fresh numbers, for practice and homework."""

from math import sqrt

from ....core.showing.formatting import percent
from ...authoring import SITUATIONS, Count, Draw, Number, Question, Share, Wrong, drawn, mistakes
from ...scenarios.phrases import RATES
from .mistakes import ONE_STANDARD_ERROR, ROOT_LEFT_OUT, WHOLE_STUDY_AS_N, WIDTH_AS_ONE_OVER_N
from .shared import cases_needed_question, count_behind_question, textbook_interval_question


@drawn("textbook-interval", lesson=10, topic="intervals")
def _(draw: Draw) -> Question:
    situation = draw.pick(SITUATIONS)
    cm = situation.draw_matrix(draw)
    draw.require(min(cm.tp, cm.fn, cm.fp, cm.tn) >= 10)  # where the formula is fit for use
    return textbook_interval_question(
        situation.intro, cm, draw.pick(("sensitivity", "specificity"))
    )


@drawn("cases-for-a-narrower-margin", lesson=10, topic="intervals")
def _(draw: Draw) -> Question:
    situation = draw.pick(SITUATIONS)
    cases, narrower = draw.integer(40, 150, 10), draw.integer(2, 5)
    fraction = {2: "half", 3: "a third", 4: "a quarter", 5: "a fifth"}[narrower]
    story = (
        f"{situation.story} A pilot study measures its sensitivity on {cases} "
        f"{situation.those(situation.are[0])}. By the textbook formula, and if the sensitivity "
        f"stays the same, how many would give an interval {fraction} as wide?"
    )
    return cases_needed_question(story, cases, narrower)


@drawn("count-behind-an-interval", lesson=10, topic="intervals")
def _(draw: Draw) -> Question:
    situation = draw.pick(SITUATIONS)
    key = draw.pick(("sensitivity", "specificity", "precision", "npv"))
    return count_behind_question(situation.intro, situation.draw_matrix(draw), key)


@drawn("margin-from-words", lesson=10, topic="intervals")
def _(draw: Draw) -> Question:
    situation, side = draw.pick(SITUATIONS), draw.integer(0, 1)
    n, rate = draw.integer(60, 200, 20), draw.integer(60, 80, 5) / 100
    everyone, right = n + draw.integer(200, 700, 50), round(n * rate)
    error = sqrt(rate * (1 - rate) / n)
    return Share(
        prompt=f"{situation.intro} A study has {everyone} {situation.unit}. Of the {n} "
        f"{situation.pronoun} {situation.are[side]}, {right} {situation.get[side]}.\n\nWhat is "
        f"the **margin of error** of the textbook 95% interval for {RATES[side]}? Use 1.96.",
        answer=1.96 * error,
        wrong=[
            Wrong(
                error,
                "That is one standard error. A 95% interval goes 1.96 of them each way.",
                ONE_STANDARD_ERROR,
            ),
            Wrong(1.96 * error**2, "You left out the square root.", ROOT_LEFT_OUT),
            Wrong(
                1.96 * sqrt(rate * (1 - rate) / everyone),
                f"You took n to be all {everyone}. It is the bottom of this rate's own fraction.",
                WHOLE_STUDY_AS_N,
            ),
        ],
        rarer=[
            Wrong(2 * 1.96 * error, "That is the whole width. The margin is the distance each way.")
        ],
        hint="The standard error is √(rate × (1 − rate) / n), where n is the bottom of the "
        "rate's own fraction.",
        solution=f"The {RATES[side]} is {right} / {n} = {rate:g}. Its standard error is "
        f"√({rate:g} × {1 - rate:g} / {n}) = {error:.4f}. The margin is 1.96 × {error:.4f} = "
        f"{percent(1.96 * error)}.",
    )


_ROOT_LAW = "The margin shrinks with the square root of the number of cases."


@drawn("margin-after-more-cases", lesson=10, topic="intervals")
def _(draw: Draw) -> Question:
    situation, side = draw.pick(SITUATIONS), draw.integer(0, 1)
    n, times, margin = draw.integer(40, 90, 10), draw.pick((4, 9, 16, 25)), draw.integer(9, 12)
    draw.require(margin < 98 / sqrt(n))  # no rate has a wider one
    root = round(sqrt(times))
    return Number(
        prompt=f"{situation.intro} On {n} {situation.those(situation.are[side])}, the "
        f"{RATES[side]} has a margin of error of {margin} percentage points. A new study has "
        f"{n * times:,} of them, and finds the same rate.\n\nBy the textbook formula, what is its "
        "**margin**, in percentage points?",
        answer=margin / root,
        unit="per 100",
        wrong=[
            Wrong(margin / times, f"You divided by {times}. {_ROOT_LAW}", WIDTH_AS_ONE_OVER_N),
            Wrong(margin * root, "More cases make the margin smaller."),
        ],
        hint=f"{_ROOT_LAW} How many times as many are there?",
        solution=f"There are {times} times as many cases, and √{times} is {root}. The margin is "
        f"{margin} / {root} = {margin / root:.3g} points.",
    )


@drawn("size-of-a-whole-study", lesson=10, topic="intervals")
def _(draw: Draw) -> Question:
    situation, n = draw.pick(SITUATIONS), draw.integer(40, 80, 10)
    narrower, base = draw.integer(2, 3), draw.pick((2, 4, 5, 10, 20, 25))
    needed, each = n * narrower**2, 100 // base
    return Count(
        prompt=f"{situation.intro} A pilot study measures the sensitivity on {n} "
        f"{situation.those(situation.are[0])}. You want an interval "
        f"{('half', 'a third')[narrower - 2]} as wide. Of all the {situation.unit}, {base}% "
        f"{situation.are[0]}, and you must take them as they come.\n\nIf the sensitivity stays "
        f"the same, about **how many {situation.unit} in all** will you need?",
        answer=needed * each,
        wrong=[
            Wrong(
                n * narrower * each,
                f"You took {narrower} times the positives. {_ROOT_LAW}",
                WIDTH_AS_ONE_OVER_N,
            ),
            Wrong(
                needed,
                f"That is how many positives you need. Only {base}% of the study will be positive.",
                WHOLE_STUDY_AS_N,
            ),
        ],
        hint=f"{_ROOT_LAW} For sensitivity, only the actual positives count as cases.",
        solution=f"You need {narrower}² = {narrower**2} times the positives, which is {needed}. "
        f"One case in {each} is positive, so in all you need {needed} × {each} = "
        f"{needed * each:,}.",
    )


@drawn("intervals-that-miss", lesson=10, topic="intervals")
def _(draw: Draw) -> Question:
    situation, rate = draw.pick(SITUATIONS), draw.pick(RATES)
    teams, level, misses = draw.integer(200, 900, 100), draw.pick((80, 90, 95, 99)), draw.chance()
    share = 100 - level if misses else level
    return Count(
        prompt=f"{situation.intro} Imagine {teams} teams. Each measures the {rate} on its own "
        f"large random sample, and gives a {level}% interval.\n\nAbout how many of their "
        f"intervals will **{'miss' if misses else 'hold'} the true {rate}**?",
        answer=teams * share // 100,
        wrong=[
            Wrong(
                teams * (100 - share) // 100,
                f"That is how many will {'hold' if misses else 'miss'} it.",
                mistakes.COMPLEMENT,
            ),
            Wrong(0 if misses else teams, "Even a sound study can draw an unlucky sample."),
        ],
        hint="The confidence level is a promise about the method, over many studies.",
        solution=f"The method holds the true rate in about {level}% of studies, and misses it in "
        f"{100 - level}%. So expect {share}% of {teams} = {teams * share // 100}.",
    )
