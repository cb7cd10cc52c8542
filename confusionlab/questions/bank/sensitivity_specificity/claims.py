"""Drawn claims, sound and flawed, to be told apart."""

from ...authoring import SITUATIONS, Draw, Question, drawn, mistakes
from ...claims import Claim, figure, flaw_question
from ...scenarios.phrases import RATES, RATES_HINT, two_rates


@drawn("flaw-in-two-rates", lesson=4, topic="sensitivity-specificity")
def _(draw: Draw) -> Question:
    situation = draw.pick(SITUATIONS)
    rates, both = two_rates(draw, situation)
    claims = []
    for i in (0, 1):
        own, other, group = rates[i] / 100, rates[1 - i] / 100, situation.those(situation.are[i])
        why = (
            f"The {RATES[i]} is about the {group}: {rates[i]}% {situation.get[i]}, and the "
            f"other {100 - rates[i]}% {situation.get[1 - i]}."
        )
        claims += [
            figure(
                f"Of the {group}, {{}} {situation.get[i]}.",
                own,
                other,
                why,
                mistakes.SENSITIVITY_FOR_SPECIFICITY,
            )
            if draw.chance()
            else figure(
                f"Of the {group}, {{}} {situation.get[1 - i]}.",
                1 - own,
                1 - other,
                why,
                mistakes.SENSITIVITY_FOR_SPECIFICITY,
            )
        ]
    i = draw.integer(0, 1)
    measure, trick = "To measure the {}, you need {}.", "If all the {} {}, the {} is 100%."
    claims += [
        Claim(
            measure.format(RATES[i], situation.those(situation.are[i])),
            measure.format(RATES[i], situation.those(situation.are[1 - i])),
            RATES_HINT,
            mistakes.SENSITIVITY_FOR_SPECIFICITY,
        ),
        Claim(
            trick.format(situation.unit, situation.get[1 - i], RATES[1 - i]),
            trick.format(situation.unit, situation.get[1 - i], RATES[i]),
            f"That gets all the {situation.those(situation.are[1 - i])} right, and all the others "
            f"wrong: {RATES[1 - i]} 100%, {RATES[i]} 0%.",
            mistakes.SENSITIVITY_FOR_SPECIFICITY,
        ),
    ]
    story = f"{situation.intro} {situation.system.capitalize()} has {both}."
    return flaw_question(
        draw,
        story,
        claims,
        "For each statement, ask whom it is about: the actual positives, or the actual negatives?",
    )
