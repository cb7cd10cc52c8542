"""Questions with fresh numbers, for practice and homework."""

from math import comb, sqrt

from ....core.showing.formatting import percent
from ...authoring import Count, Draw, Question, Share, Table, Wrong, drawn, mistakes
from ...claims import Claim, choice_question, flaw_question
from .mistakes import NOT_SIGNIFICANT_AS_NO_EFFECT, P_AS_EFFECT_SIZE, P_AS_REPLICATION
from .shared import counting_question, false_discoveries_question, meaning_question, tail_question

_TASTINGS = (  # who, what there are, and what some of them have
    ("A taster", "cups of tea", "had the milk poured first"),
    ("A dog", "boxes", "hold a truffle"),
    ("An art dealer", "paintings", "are copies"),
    ("A teacher", "essays", "were written by a chatbot"),
    ("A dowser", "buried pipes", "carry water"),
)


@drawn("fisher-by-counting", lesson=11, topic="significance")
def _(draw: Draw) -> Question:
    who, things, have = draw.pick(_TASTINGS)
    positives, negatives = draw.integer(3, 6), draw.integer(4, 8)
    right = positives - draw.integer(1, 2)
    draw.require(right * (positives + negatives) > positives**2)  # better than guessing
    story = (
        f"Of {positives + negatives} {things}, {positives} {have}. {who} has to pick out exactly "
        f"{positives}, and gets {right} of them right."
    )
    return counting_question(story, positives, negatives, right)


@drawn("false-discoveries", lesson=11, topic="significance")
def _(draw: Draw) -> Question:
    story = draw.pick(
        (
            "A laboratory screens ideas for new drugs.",
            "A shop tries out changes to its website.",
            "A charity tries out new ways to teach reading.",
        )
    )
    real, power = draw.pick((0.05, 0.1, 0.2, 0.25, 0.4)), draw.integer(3, 9) / 10
    alpha = draw.pick((0.01, 0.02, 0.05, 0.1))
    draw.require(alpha * (1 - real) < real * power)  # so that every slip is still a share
    return false_discoveries_question(story, draw.pick((2000, 4000, 10000)), real, power, alpha)


@drawn("what-p-says", lesson=11, topic="significance")
def _(draw: Draw) -> Question:
    who, things, have = draw.pick(_TASTINGS)
    story = f"{who} tries to pick out which of some {things} {have}."
    return meaning_question(story, draw.integer(1, 7) / 100)


def _tasting(draw: Draw, low: int, high: int) -> tuple[str, list[int], int]:
    """A story, the ways to get each number right, and the number that were right."""
    who, things, trait = draw.pick(_TASTINGS)
    picks, others = draw.integer(low, high), draw.integer(high, high + 3)
    right = draw.integer(picks // 2 + 1, picks - 1)
    story = (
        f"Of {picks + others} {things}, {picks} {trait}. {who} has to pick out exactly {picks}, "
        f"and gets {right} of them right."
    )
    return story, [comb(picks, k) * comb(others, picks - k) for k in range(picks + 1)], right


@drawn("p-from-the-ways", lesson=11, topic="significance")
def _(draw: Draw) -> Question:
    story, ways, right = _tasting(draw, 4, 6)
    return tail_question(
        f"{story} Here are all the ways in which a guesser could pick.", "ways", ways, right
    )


@drawn("p-from-shuffles", lesson=11, topic="significance")
def _(draw: Draw) -> Question:
    story, ways, right = _tasting(draw, 5, 7)
    means = [1000 * count / sum(ways) for count in ways]
    counts = [max(0, round(mean + draw.uniform(-1, 1) * sqrt(mean))) for mean in means]
    counts[ways.index(max(ways))] += 1000 - sum(counts)
    draw.require(counts[right + 1] > 0)
    return tail_question(
        f"{story} A computer plays 1,000 guessers, by shuffling. Estimate from them.",
        "guessers",
        counts,
        right,
    )


def _trial(draw: Draw, p: float) -> str:
    who, things, trait = draw.pick(_TASTINGS)
    return (
        f"{who} tries to pick out which of some {things} {trait}. Fisher's one-sided test gives p "
        f"= {p:g}."
    )


@drawn("guessers-who-pass", lesson=11, topic="significance")
def _(draw: Draw) -> Question:
    p, n = draw.pick((1, 2, 3, 4, 6, 8, 12, 15, 24)), draw.integer(200, 900, 100)
    is_worse = draw.chance()
    share = 100 - p if is_worse else p
    return Count(
        prompt=f"{_trial(draw, p / 100)} Now {n} others take the same test, and all of them "
        "merely guess.\n\nAbout how many of them will do "
        f"**{'worse than that' if is_worse else 'at least as well'}**?",
        answer=n * share // 100,
        wrong=[
            Wrong(
                n * (100 - share) // 100,
                f"That is how many will do {'at least as well' if is_worse else 'worse'}.",
                mistakes.COMPLEMENT,
            )
        ],
        hint="A p-value is a statement about guessers. What does it say of them?",
        solution=f"By the meaning of p, {p}% of guessers do at least as well, and {100 - p}% do "
        f"worse. So expect {share}% of {n} = {n * share // 100}.",
    )


@drawn("verdict-from-p", lesson=11, topic="significance")
def _(draw: Draw) -> Question:
    alpha = draw.pick((1, 5, 10))
    p = draw.pick((0.002, 0.004, 0.008, 0.02, 0.03, 0.04, 0.07, 0.08, 0.12, 0.2, 0.31))
    is_significant = p < alpha / 100
    side = f"Compare p with α, which as a decimal is {alpha / 100:g}."
    options = [
        Wrong("Significant: guessing would seldom do this well", side),
        Wrong(
            f"Significant: the chance that it was guessing is {100 * p:g}%",
            "p is worked out by assuming guessing, so it cannot be the chance of guessing.",
            mistakes.P_AS_CHANCE_OF_NULL,
        ),
        Wrong("Not significant: there may be skill, but this has not shown it", side),
        Wrong(
            "Not significant: this shows that there is no skill",
            "No p-value shows that. A small study can easily miss a real skill.",
            NOT_SIGNIFICANT_AS_NO_EFFECT,
        ),
    ]
    return choice_question(
        f"{_trial(draw, p)} Beforehand, α was set at {alpha}%.\n\nWhat should the **report** say?",
        options[0 if is_significant else 2].value,
        options,
        "A result is significant if p is at most α. Then ask what p is the chance of.",
        f"A guesser does this well {100 * p:g}% of the time, which is "
        f"{'under' if is_significant else 'over'} α. "
        + (
            "That is evidence of skill, though not the chance of it."
            if is_significant
            else "So luck remains a fair explanation, and so does skill."
        ),
    )


@drawn("flaw-in-a-p-value", lesson=11, topic="significance")
def _(draw: Draw) -> Question:
    p = draw.pick((1, 2, 3, 4, 8, 12, 20))
    verdict = "At α = 5%, the result is {}significant."
    claims = [
        Claim(
            f"For a guesser, the chance of doing at least this well is {p}%.",
            f"Given this result, the chance that it was guessing is {p}%.",
            "p assumes guessing, and gives the chance of such a result. It cannot be turned round.",
            mistakes.P_AS_CHANCE_OF_NULL,
        ),
        Claim(
            "From p alone we cannot tell how great any skill is.",
            f"We can tell from p that about {100 - p}% of the picks were right.",
            "p depends on the size of the study as well as on the skill.",
            P_AS_EFFECT_SIZE,
        ),
        Claim(
            "A repeat of the study could give quite another p.",
            f"A repeat has a chance of {100 - p}% of being significant.",
            "How often a repeat is significant depends on the real skill and the study's size. "
            "It is not 1 − p.",
            P_AS_REPLICATION,
        ),
        Claim(
            "Even a p of 0.4 would not have shown that there is no skill.",
            "A p of 0.4 would have shown that there is no skill.",
            "A large p means that guessing fits the result. Some skill may fit it too.",
            NOT_SIGNIFICANT_AS_NO_EFFECT,
        ),
        Claim(
            verdict.format("not " * (p > 5)),
            verdict.format("not " * (p < 5)),
            "A result is significant if p is at most α.",
        ),
    ]
    return flaw_question(
        draw,
        _trial(draw, p / 100),
        claims,
        "p is worked out by assuming that every pick is a guess.",
    )


_FIELDS = (
    "A laboratory tests possible drugs.",
    "A shop tries out changes to its website.",
    "A farm trust tries out new feeds.",
    "A charity tries out ways to teach reading.",
)
_OUTCOMES = (
    "real effects that are found",
    "real effects that are missed",
    "false discoveries",
    "useless ideas that are rightly dropped",
)


def _field(draw: Draw) -> tuple[int, int, int, int, list[int]]:
    """The ideas, the real ones, power and α in percent, and the count of each of `_OUTCOMES`."""
    n, power, alpha = draw.pick((1000, 2000, 4000)), draw.integer(30, 90, 10), draw.pick((1, 5, 10))
    real = n * draw.integer(10, 40, 10) // 100
    found, alarms = real * power // 100, (n - real) * alpha // 100
    return n, real, power, alpha, [found, real - found, alarms, n - real - alarms]


@drawn("experiments-in-a-cell", lesson=11, topic="significance")
def _(draw: Draw) -> Question:
    (n, real, power, alpha, counts), k = _field(draw), draw.integer(0, 2)
    group, share = (n - real, alpha) if k == 2 else (real, (power, 100 - power)[k])
    wrong = [
        Wrong(
            n * share // 100,
            f"You took {share}% of all the ideas. Power is a share of the real effects, and α of "
            "the useless ideas.",
            mistakes.WHOLE_TABLE,
        ),
        Wrong(group - counts[k], "That is the rest of that group.", mistakes.COMPLEMENT),
    ]
    if k == 2:
        wrong.append(
            Wrong(
                round((counts[0] + counts[2]) * alpha / 100),
                "You took α as a share of the significant results. It is a share of the useless "
                "ideas.",
                mistakes.ALPHA_AS_FDR,
            )
        )
    return Count(
        prompt=f"{draw.pick(_FIELDS)} Of {n:,} ideas, {real:,} have a real effect and the rest "
        f"are useless. Each is tested with a Type I error rate of α = {alpha}% and a power of "
        f"{power}%.\n\nOn average, how many are **{_OUTCOMES[k]}**?",
        answer=counts[k],
        wrong=wrong,
        hint="Power is the test's sensitivity, and α its false positive rate. Whom is each about?",
        solution=f"Power is the share of the {real:,} real effects that are found, and α the "
        f"share of the {n - real:,} useless ideas that come out significant. So take {share}% of "
        f"{group:,} = {counts[k]:,}.",
    )


@drawn("rate-of-a-field", lesson=11, topic="significance")
def _(draw: Draw) -> Question:
    *_, (found, missed, alarms, dropped) = _field(draw)
    rates = {
        "power": (found, found + missed, "the real effects"),
        "Type II error rate": (missed, found + missed, "the real effects"),
        "Type I error rate": (alarms, alarms + dropped, "the ideas with no effect"),
        "false discovery rate": (alarms, alarms + found, "the significant results"),
    }
    named = {
        frozenset(["Type I error rate", "false discovery rate"]): mistakes.ALPHA_AS_FDR,
        frozenset(["Type I error rate", "Type II error rate"]): mistakes.TYPE_I_FOR_TYPE_II,
        frozenset(["power", "Type II error rate"]): mistakes.COMPLEMENT,
    }
    asked = draw.pick(list(rates))
    part, whole, group = rates.pop(asked)
    return Share(
        prompt=[
            f"{draw.pick(_FIELDS)} Suppose that we knew the truth about every idea.",
            Table(
                row_axis="Truth",
                rows=("a real effect", "no effect"),
                column_axis="Result",
                columns=("significant", "not significant"),
                cells=[[found, missed], [alarms, dropped]],
            ),
            f"What is the **{asked}**?",
        ],
        answer=part / whole,
        wrong=[
            Wrong(
                a / b, f"That is the {name}, a share of {of}.", named.get(frozenset([asked, name]))
            )
            for name, (a, b, of) in rates.items()
        ],
        hint="Power and the two error rates each divide by a row. The false discovery rate "
        "divides by a column.",
        solution=f"The {asked} is a share of {group}, of which there are {whole:,}: {part:,} / "
        f"{whole:,} = {percent(part / whole)}.",
    )
