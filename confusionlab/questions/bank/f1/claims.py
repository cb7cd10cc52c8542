"""Drawn claims, sound and flawed, to be told apart."""

from ....core.layouts import LAYOUTS
from ...authoring import SITUATIONS, Draw, Question, drawn, matrix_table, mistakes
from ...blocks import Content
from ...claims import Claim, flaw_question


@drawn("flaw-in-an-f1", lesson=6, topic="f1")
def _(draw: Draw) -> Question:
    situation = draw.pick(SITUATIONS)
    tp, fp, fn, tn = (
        draw.integer(70, 160),
        draw.integer(12, 30),
        draw.integer(10, 25),
        draw.integer(2, 8),
    )
    matrix = situation.matrix(tp=tp, fp=fp, fn=fn, tn=tn)
    f1, lazy, swapped = (
        matrix.f1,
        2 * (tp + fn) / (2 * (tp + fn) + fp + tn),
        2 * tn / (2 * tn + fp + fn),
    )
    draw.require(lazy - f1 > 0.02)
    more, negatives = draw.integer(200, 900, 100), situation.those(situation.are[1])
    claims = [
        Claim(
            f"Another {more} true negatives would leave F1 as it is.",
            f"Another {more} true negatives would raise F1.",
            "F1 is 2 TP / (2 TP + FP + FN), which has no TN in it.",
            mistakes.F1_COUNTS_TN,
        ),
        Claim(
            "Calling every case positive would get a higher F1.",
            "Calling every case positive could not match this F1.",
            f"That would have TP {tp + fn}, FP {fp + tn} and FN 0, and so an F1 of {2 * (tp + fn)} "
            f"/ ({2 * (tp + fn)} + {fp + tn}) = {lazy:.2f}.",
            mistakes.F1_AS_SKILL,
        ),
        Claim(
            f"Most of the {negatives} {situation.get[0]}.",
            f"Most of the {negatives} {situation.get[1]}.",
            f"Of those {fp + tn}, only {tn} {situation.get[1]}. A high F1 can hide that.",
            mistakes.F1_AS_SKILL,
        ),
        Claim(
            f"With “{situation.actual[1]}” as positive, F1 would be far lower.",
            f"With “{situation.actual[1]}” as positive, F1 would be the same.",
            f"The {tn} true negatives would become the true positives, and F1 would be "
            f"2 × {tn} / (2 × {tn} + {fp} + {fn}) = {swapped:.2f}.",
        ),
        Claim(
            "F1 charges the same for a false negative as for a false positive.",
            "F1 charges more for a false negative than for a false positive.",
            "FP and FN both stand once in the bottom of 2 TP / (2 TP + FP + FN), so they weigh "
            "the same.",
        ),
    ]
    story: Content = [
        f"{situation.intro} The F1 is {f1:.2f}.",
        matrix_table(matrix, draw.pick(list(LAYOUTS))),
    ]
    return flaw_question(
        draw,
        story,
        claims,
        "Write out F1 in counts. Which cell is missing, and what would no test at all get?",
    )
