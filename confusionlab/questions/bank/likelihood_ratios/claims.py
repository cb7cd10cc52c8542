"""Drawn claims, sound and flawed, to be told apart."""

from ....core.showing.formatting import percent
from ...authoring import Draw, Question, drawn
from ...claims import Claim, figure, flaw_question
from ...scenarios.clinics import clinic
from .mistakes import (
    CONDITION_TURNED,
    DEPENDENCE_IGNORED,
    RATIO_ON_PROBABILITY,
    RATIOS_ADDED,
    SENSITIVITY_RULES_OUT,
)
from .shared import after


@drawn("flaw-in-a-diagnosis", lesson=14, topic="likelihood-ratios")
def _(draw: Draw) -> Question:
    before, found, cleared = draw.integer(10, 30, 5), draw.pick((90, 95)), draw.pick((70, 75, 80))
    plus, minus, p = found / (100 - cleared), (100 - found) / cleared, before / 100
    once, twice, high = after(p, plus), after(p, plus**2), draw.pick((90, 95))

    def working(start: int, ratio: float) -> str:
        odds = start / (100 - start) * ratio
        return (
            f"Odds of {start} to {100 - start} become {start} / {100 - start} × {ratio:.4g} = "
            f"{odds:.4g}, a probability of {odds:.4g} / {1 + odds:.4g} = "
            f"{percent(odds / (1 + odds), 0)}."
        )

    slip, mistake = draw.pick([(p * plus, RATIO_ON_PROBABILITY), (found / 100, CONDITION_TURNED)])
    claims = [
        figure(
            "One flag takes her chance of being ill to {}.",
            once,
            slip,
            f"LR+ is {found} / {100 - cleared} = {plus:.4g}. {working(before, plus)}",
            mistake,
        ),
        figure(
            "Flags from this and an equally good, independent test would take her to {}.",
            twice,
            after(p, 2 * plus),
            f"Each flag multiplies the odds by {found} / {100 - cleared} = {plus:.4g}, and the two "
            f"together by {plus**2:.4g}. {working(before, plus**2)}",
            RATIOS_ADDED,
        ),
        Claim(
            "A second flag from the same test would probably multiply her odds by less than LR+.",
            "A second flag from the same test would multiply her odds by LR+ again.",
            "What fooled the test once will tend to fool it again, so the two results are not "
            "independent.",
            DEPENDENCE_IGNORED,
        ),
        Claim(
            f"An all-clear would not rule the illness out in someone who began at {high}%.",
            "With this sensitivity, an all-clear rules the illness out even in someone who began "
            f"at {high}%.",
            f"LR− is {100 - found} / {cleared} = {minus:.4g}. {working(high, minus)}",
            SENSITIVITY_RULES_OUT,
        ),
        figure(
            "If she is ill, her chance of being flagged is {}.",
            found / 100,
            once,
            "That is what the sensitivity says. Her chance of being ill if flagged is another "
            "number.",
            CONDITION_TURNED,
        ),
    ]
    story = (
        f"{clinic(draw)} Its sensitivity is {found}% and its specificity is {cleared}%. Whatever "
        "misleads it about a patient usually lasts for weeks. One patient's pre-test probability "
        f"is {before}%."
    )
    return flaw_question(
        draw,
        story,
        claims,
        "Go to odds, multiply by the result's ratio, and come back. When may you multiply twice?",
    )
