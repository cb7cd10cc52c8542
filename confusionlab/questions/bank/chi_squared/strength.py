"""Drawn questions on how strong a link is."""

from math import sqrt

from ...authoring import Draw, Number, Question, Wrong, drawn
from ...claims import Claim, figure, flaw_question
from ...scenarios.surveys import ALL_SURVEYS
from .mistakes import GAP_NOT_SCALED, P_AS_STRENGTH

_TRIALS = (
    ("a vaccine", "caught a cold"),
    ("a daily tablet", "had heartburn"),
    ("a supplement", "had cramp"),
    ("a cream", "got a rash"),
    ("a nasal spray", "had a migraine"),
)


def _trial(draw: Draw, sizes: tuple[int, int], risks: tuple[float, float]) -> str:
    """The risks are percentages, the treated group's first."""
    treatment, outcome = draw.pick(_TRIALS)
    treated, others = (round(size * risk / 100) for size, risk in zip(sizes, risks, strict=True))
    return (
        f"In an illustration, people are given {treatment} or a placebo at random. Of "
        f"{sizes[0]:,} who were treated, {treated:,} {outcome}. Of {sizes[1]:,} on the placebo, "
        f"{others:,} did."
    )


@drawn("number-needed-to-treat", lesson=12, topic="chi-squared")
def _(draw: Draw) -> Question:
    sizes = draw.integer(400, 2000, 200), draw.integer(400, 2000, 200)
    treated, gap = draw.integer(2, 16), draw.pick((0.5, 1, 2, 2.5, 4, 5, 10))
    other = treated + gap
    return Number(
        prompt=[_trial(draw, sizes, (treated, other)), "What is the **number needed to treat**?"],
        answer=100 / gap,
        wrong=[
            Wrong(
                gap,
                "That is the absolute risk reduction, in percentage points. One more step is "
                "needed.",
            ),
            Wrong(
                treated / other,
                "That is the relative risk. Start from the difference between the risks.",
            ),
            Wrong(
                100 / treated,
                "You used the treated group's risk alone. Use the difference between the risks.",
            ),
        ],
        hint="Find each group's risk, and subtract. That many people in every 100 treated are "
        "spared.",
        solution=f"The risks are {treated}% and {other:g}%, so treating 100 people spares "
        f"{gap:g}. To spare one, treat 100 / {gap:g} = {100 / gap:g}.",
    )


@drawn("same-shares-more-cases", lesson=12, topic="chi-squared")
def _(draw: Draw) -> Question:
    survey, n, times = (
        draw.pick(ALL_SURVEYS),
        draw.integer(200, 800, 100),
        draw.pick((3, 4, 5, 9, 10)),
    )
    v = draw.pick((0.1, 0.2, 0.3, 0.4))
    chi = round(n * v**2)
    story = (
        f"{survey.story} The 2×2 table of {n} people has χ² = {chi} and Cramér's V = {v}. A "
        f"second survey, of {n * times:,} people, finds exactly the same percentages."
    )
    hint = "One of the two numbers says how sure the link is, and the other how strong."
    if draw.chance():
        wrong = [
            Wrong(
                chi,
                "The link is no stronger, but χ² also grows with the evidence for it.",
                P_AS_STRENGTH,
            ),
            Wrong(
                chi * times**2,
                "The squared gaps grow that much, but each is divided by a larger expected count.",
                GAP_NOT_SCALED,
            ),
        ]
        solution = (
            f"Every count is {times} times as large, and so is χ²: {times} × {chi} = {times * chi}."
        )
        return Number(
            prompt=[story, "What is its **χ²**?"],
            answer=chi * times,
            wrong=wrong,
            hint=hint,
            solution=solution,
        )
    wrong = [
        Wrong(
            v * by,
            "You made V grow with the people. They make the link surer, and no "
            "stronger. V divides the size back out.",
            P_AS_STRENGTH,
        )
        for by in (times, sqrt(times))
    ]
    solution = (
        f"χ² and n are both {times} times as large, so V is unchanged: √({chi * times} / "
        f"{n * times:,}) = {v}."
    )
    return Number(
        prompt=[story, "What is its **V**?"], answer=v, wrong=wrong, hint=hint, solution=solution
    )


@drawn("flaw-in-a-link", lesson=12, topic="chi-squared")
def _(draw: Draw) -> Question:
    n, other, gap = draw.pick((80000, 100000, 200000)), draw.integer(30, 50, 5), draw.integer(1, 2)
    treated = other - gap
    ratio, points = treated / other, "The absolute risk reduction is {} in every 100 people."
    claims = [
        Claim(
            "The link is sure, but the treatment changes the risk only a little.",
            "So small a p shows that the treatment changes the risk a great deal.",
            f"The risk goes only from {other}% to {treated}%. With this many people, even a "
            "slight link gives a tiny p.",
            P_AS_STRENGTH,
        ),
        Claim(
            "With the same percentages among 200 people, p would be large.",
            "With the same percentages among 200 people, p would be as small.",
            "χ² shrinks in step with the number of people, though the link is as strong as before.",
            P_AS_STRENGTH,
        ),
        Claim(
            f"Treated against placebo, the relative risk is {ratio:.3f}.",
            f"Treated against placebo, the relative risk is {1 / ratio:.3f}.",
            f"The treated group's risk goes on top: {treated}% / {other}% = {ratio:.3f}.",
        ),
        Claim(
            points.format(gap),
            points.format(round(100 * (1 - ratio))),
            f"The risks are {n * other // 100:,} / {n:,} = {other}% and {n * treated // 100:,} / "
            f"{n:,} = {treated}%. It is their difference: {other} − {treated} = {gap}.",
        ),
        figure(
            "About {} people must be treated to spare one.",
            100 // gap,
            round(other / gap),
            f"Treating 100 spares {gap}, and 100 / {gap} = {100 // gap}.",
        ),
    ]
    story = f"{_trial(draw, (n, n), (treated, other))} Pearson's test gives p < 0.001."
    return flaw_question(
        draw,
        story,
        claims,
        "Work out the two risks. Keep how sure the link is apart from how strong.",
    )
