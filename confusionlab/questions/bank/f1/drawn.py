"""Questions with fresh numbers, for practice and homework."""

from ....core.metrics import METRICS
from ....core.showing.formatting import decimal
from ...authoring import SITUATIONS, Draw, Question, Share, Wrong, drawn, mistakes
from ...builders import table_question, two_rate_wrongs, words_question
from ...claims import choice_question, direction_question


def _f1_from_parts(
    story: str, precision: float, recall: float, hint: str, start: str = ""
) -> Share:
    mean, f1 = (precision + recall) / 2, 2 * precision * recall / (precision + recall)
    return Share(
        prompt=f"{story} What is its **F1 score**?",
        answer=f1,
        as_percent=False,
        wrong=[
            Wrong(
                mean,
                "That is the arithmetic mean of precision and recall. F1 is the harmonic mean, "
                "which stays nearer to the lower of the two.",
                mistakes.F1_AS_ARITHMETIC_MEAN,
            ),
            Wrong(f1 / 2, "That is half of F1: double the product.", mistakes.F1_WITHOUT_THE_TWO),
        ],
        rarer=two_rate_wrongs(precision, recall),
        hint=f"{hint}F1 = 2 × precision × recall / (precision + recall).",
        solution=f"{start}F1 = 2 × {precision:g} × {recall:g} / ({precision:g} + {recall:g}) = "
        f"{decimal(f1)}, below the arithmetic mean, ({precision:g} + {recall:g}) / 2 = "
        f"{decimal(mean)}.",
    )


@drawn("f1-from-two-rates", lesson=6, topic="f1")
def _(draw: Draw) -> Question:
    situation = draw.pick(SITUATIONS)
    precision, recall = draw.shuffled([draw.integer(10, 60, 5), draw.integer(70, 95, 5)])
    story = (
        f"{situation.story} In a trial, {situation.system} has a precision of {precision}% and a "
        f"recall of {recall}%."
    )
    return _f1_from_parts(story, precision / 100, recall / 100, "")


@drawn("f1-of-always-positive", lesson=6, topic="f1")
def _(draw: Draw) -> Question:
    situation = draw.pick(SITUATIONS)
    prevalence = situation.percent(draw, "prevalence", range(10, 71, 5))
    story = (
        f"{situation.intro} Of all the {situation.unit}, {prevalence}% {situation.are[0]}. One day "
        f"{situation.system} goes wrong, and all of them {situation.get[0]}."
    )
    start = "Nothing is missed, so recall is 1, and precision is the prevalence. "
    hint = "Find its precision and its recall first. "
    return _f1_from_parts(story, prevalence / 100, 1, hint, start)


@drawn("f1-when-a-cell-grows", lesson=6, topic="f1")
def _(draw: Draw) -> Question:
    situation, cell = draw.pick(SITUATIONS), draw.pick(["tp", "fn", "fp", "tn", "tn"])
    named = mistakes.F1_COUNTS_TN if cell == "tn" else None
    return direction_question(
        prompt=f"{situation.intro} So far F1 is 0.{draw.integer(55, 85)}. Then come "
        f"{draw.integer(20, 90, 10)} more cases, all like this one.\n\n"
        f"**{situation.event(cell)}**\n\nWhat happens to F1?",
        direction={"tp": 1, "tn": 0}.get(cell, -1),
        replies={
            1: ("F1 rises only with more true positives, or fewer errors.", named),
            0: ("F1 ignores only the true negatives.", named),
            -1: ("F1 falls only with more errors, or fewer true positives.", named),
        },
        hint="Name the cell that grows, and look for it in the formula.",
        solution=f"Only {cell.upper()} grows, and F1 is {METRICS['f1'].formula.text()}.",
    )


@drawn("f1-from-table", lesson=6, topic="f1")
def _(draw: Draw) -> Question:
    return table_question(draw, "F1 score")


@drawn("f1-from-words", lesson=6, topic="f1")
def _(draw: Draw) -> Question:
    return words_question(draw, "F1 score")


@drawn("f1-against-flagging-all", lesson=6, topic="f1")
def _(draw: Draw) -> Question:
    situation, base = draw.pick(SITUATIONS), draw.integer(50, 90, 5)
    lazy = 2 * base / (100 + base)
    f1 = round(lazy + draw.pick((-1, 1)) * draw.uniform(0.03, 0.1), 2)
    draw.require(f1 < 0.99)
    options = [
        Wrong(
            "It is higher",
            f"An F1 of {f1:.2f} may sound good, but work out what flagging everything gets when "
            "positives are this common.",
            mistakes.F1_AS_SKILL,
        ),
        Wrong(
            "It is lower",
            "Flagging everything has perfect recall, but its precision is only the prevalence.",
        ),
        Wrong(
            "We cannot tell without the number of true negatives",
            "F1 takes no notice of true negatives.",
            mistakes.F1_COUNTS_TN,
        ),
    ]
    return choice_question(
        f"{situation.intro} Of all the {situation.unit}, {base}% {situation.are[0]}, and "
        f"{situation.system} has an F1 of {f1:.2f}.\n\nHow does that compare with the F1 of "
        "**calling every case positive**?",
        options[f1 < lazy].value,
        options,
        "Picture 100 cases, all called positive. What are TP, FP and FN?",
        f"In 100 cases, calling all positive gives TP {base}, FP {100 - base} and FN 0. Its F1 is "
        f"{2 * base} / ({2 * base} + {100 - base}) = {decimal(lazy)}.",
    )
