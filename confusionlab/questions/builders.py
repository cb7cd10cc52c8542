"""Whole questions that several topics ask, worked out from the metric definitions."""

import math
import re
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial

from ..core.confusion import ConfusionMatrix
from ..core.formula import CELLS, Ratio
from ..core.layouts import LAYOUTS, find_layout
from ..core.metrics import METRICS, Metric, find_metric
from ..core.wording import CELL_NAMES
from . import mistakes as m
from .blocks import Content, Lines, as_blocks, matrix_table
from .confusions import Confusion, confusions, mistake_between, rarer_confusions
from .draw import Draw
from .kinds.choice import Choice
from .kinds.function import Function
from .kinds.function_slips import CELL_ARGUMENTS
from .kinds.numeric import Number, Numbers, Share
from .kinds.question import Question, Wrong
from .scenarios.phrases import in_words, told, whole_and_part
from .scenarios.situations import SITUATIONS

NAMING = "In a cell's name, the second word is the prediction and the first says if it was right."
ORDINARY_TABLES = ((40, 10, 20, 130), (9, 89, 1, 901), (231, 32, 27, 54), (3, 1, 7, 2))
EDGE_TABLES = (
    (12, 0, 0, 30),  # no errors
    (0, 6, 4, 0),  # nothing right
    (0, 0, 5, 95),  # nobody flagged
    (5, 95, 0, 0),  # everybody flagged
    (0, 3, 0, 17),  # no positives
    (17, 0, 3, 0),  # no negatives
    (0, 0, 0, 25),
    (0, 0, 0, 0),
)


def _called(metric: Metric, asked: str) -> str:
    """The name that the author asked by ("recall", "PPV"), so that replies use the same word."""
    return metric.name if asked == metric.key else asked


def _group(matrix: ConfusionMatrix, cells: Collection[str]) -> str:
    """Some cells as a group of cases: the 258 “actually ill”."""
    total = sum(matrix.cells[cell] for cell in cells)
    if len(cells) == len(CELLS):
        return f"all {total:,} {matrix.unit}"
    return f"the {total:,} {matrix.wording.group(cells)}"


def _method(matrix: ConfusionMatrix, metric: Metric, name: str) -> str:
    """How to find the metric, in the situation's words and without the numbers."""
    above, below = metric.formula.above.cells, metric.formula.below.cells
    words = matrix.wording
    if not metric.is_proportion:
        return f"The formula for {name} is {metric.formula.text()}."
    if len(below) == len(CELLS):
        return f"Start from all the {words.unit}, and ask what share are “{words.phrase(above)}”."
    return (
        f"For {'the ' * name.endswith('rate')}{name}, keep only the {words.unit} counted as "
        f"“{words.phrase(below)}”, and ask what share of them are “{words.phrase(above)}”."
    )


def metric_wrongs(matrix: ConfusionMatrix, metric: str, layout: str | None = None) -> list[Wrong]:
    """The usual wrong answers for this metric of this matrix."""
    return _wrongs(matrix, metric, layout, confusions(metric))


def _wrongs(
    matrix: ConfusionMatrix, metric: str, layout: str | None, confused: list[Confusion]
) -> list[Wrong]:
    found = find_metric(metric)
    start = found.formula.below.cells

    def why(confusion: Confusion) -> str:
        above, below = confusion.formula.above.cells, confusion.formula.below.cells
        name = _called(found, metric)
        if not found.is_proportion or not below:
            did = confusion.formula.text(matrix.cells).removesuffix(" / 1")
            return f"That is {confusion.what}: {did}. {_method(matrix, found, name)}"
        did = f"you divided {_group(matrix, above)} by {_group(matrix, below)}"
        asks = f"{'The ' + name if name.endswith('rate') else name[0].upper() + name[1:]} asks"
        is_turned = layout == "medical" and len(below) == 2 and len(below & start) == 1
        axes = " Mind the axes: in this table the truth is in the columns." * is_turned
        question = found.question[0].lower() + found.question[1:]
        return f"That is {confusion.what}: {did}. {asks}: {question}{axes}"

    return [
        Wrong(float(c.formula.value(matrix.cells)), why(c), c.mistake, optional=True)
        for c in confused
    ]


def metric_working(matrix: ConfusionMatrix, metric: str) -> str:
    """The worked solution for this metric of this matrix."""
    found = find_metric(metric)
    name, formula, value = _called(found, metric), found.formula, found.value(matrix.cells)
    sum_ = f"{name[0].upper()}{name[1:]} = {formula.text()} = {formula.text(matrix.cells)}"
    if math.isnan(value):
        return f"{sum_}, which is undefined, because {found.undefined}."
    sum_ += f" = {found.format(value)}."
    if not found.is_proportion:
        return sum_
    above, below = _group(matrix, formula.above.cells), _group(matrix, formula.below.cells)
    return f"Take {above} out of {below}.\n\n{sum_}"


def metric_question(
    matrix: ConfusionMatrix,
    metric: str,
    story: Content = "",
    *,
    ask: str = "",
    layout: str | None = "textbook",
    letters: bool = False,
) -> Number:
    """Work out one metric. With `layout=None` there is no table, so the story gives the numbers."""
    found = find_metric(metric)
    name = _called(found, metric)
    table = [matrix_table(matrix, layout, letters=letters)] if layout else []
    is_share = (found.low, found.high) == (0, 1)
    kind: Callable[..., Number] = (
        partial(Share, as_percent=found.is_proportion) if is_share else Number
    )
    return kind(
        prompt=[*as_blocks(story), *table, ask or f"What is the **{name}**?"],
        answer=found.value(matrix.cells),
        wrong=metric_wrongs(matrix, metric, layout),
        rarer=_wrongs(matrix, metric, layout, rarer_confusions(metric)),
        behind=matrix_table(matrix),
        hint=_method(matrix, found, name),
        solution=metric_working(matrix, metric),
    )


def two_rate_wrongs(p: float, r: float) -> list[Wrong]:
    """Slips in working out F1 from precision `p` and recall `r`."""
    return [
        Wrong(p, "That is the precision alone. F1 takes in the recall too."),
        Wrong(r, "That is the recall alone. F1 takes in the precision too."),
        Wrong(p * r, "That is the product of precision and recall. F1 lies between the two."),
        Wrong(2 * p * r, "That is the top of the fraction. Divide it by precision + recall."),
        Wrong(math.sqrt(p * r), "That is the geometric mean. F1 is the harmonic mean."),
        Wrong(p + r, "That is precision + recall, the bottom of the fraction."),
        *(
            Wrong(3 * a, "Your sum needs brackets round precision + recall.")  # 2pr / p + r
            for a in (p, r)
        ),
    ]


def cells_question(
    matrix: ConfusionMatrix, story: Content = "", *, layout: str | None = "textbook"
) -> Numbers:
    """Name the four cells. With `layout=None` there is no table, so the story gives the numbers."""
    counts, words = matrix.cells, matrix.wording

    def slip(order: str, why: str, mistake: m.Mistake) -> Wrong:
        """The answer of someone who gives these cells as TP, FP, FN and TN."""
        values = (counts[cell] for cell in order.split())
        return Wrong(dict(zip(CELL_ARGUMENTS, values, strict=True)), why, mistake, optional=True)

    false_positive = f"a false positive is “{words.phrase(['fp'])}”"
    swapped = f"You swapped the two errors. {NAMING} So {false_positive}."
    wrong = [
        slip(
            "tp fp tn fn",
            f"You took “true” to mean those {words.group(['tp', 'fn'])}. {NAMING} "
            "So a true negative is "
            f"“{words.phrase(['tn'])}”.",
            m.TRUE_AS_POSITIVE,
        ),
    ]
    if layout and layout != "textbook":
        plan = find_layout(layout)
        at = dict(zip(sum(LAYOUTS["textbook"].cells, ()), sum(plan.cells, ()), strict=True))
        why = (
            "You went by position, as if this were the textbook layout. Read the labels. "
            f"Here the rows are the {plan.rows} class, and the positive class comes "
            f"{'first' if plan.positive_first else 'last'}. Wherever it stands, "
            f"{false_positive}."
        )
        wrong.append(slip(" ".join(at[cell] for cell in CELL_ARGUMENTS), why, m.WRONG_LAYOUT))
    if layout != "medical":  # there, going by position gives this same answer
        wrong.append(slip("tp fn fp tn", swapped, m.FP_FOR_FN))
    if layout != "sklearn":  # and there, this one
        why = f"You took “{words.actual[1]}” as positive, but here it is “{words.actual[0]}”."
        wrong.append(slip("tn fn fp tp", why, m.WRONG_POSITIVE_CLASS))
    return Numbers(
        prompt=[
            *as_blocks(story),
            *([matrix_table(matrix, layout)] if layout else []),
            f"With “{words.actual[0]}” as the positive class, what are **TP, FP, FN and TN**?",
        ],
        answer={cell: counts[cell] for cell in CELL_ARGUMENTS},
        wrong=wrong,
        hint=f"{NAMING} So find the {words.unit} counted as “{words.predicted[0]}”, and ask "
        "for which of them that was right.",
        solution=Lines(
            [
                (f"{cell.upper()}:", f"the {CELL_NAMES[cell]}s are {_group(matrix, [cell])}.")
                for cell in CELL_ARGUMENTS
            ]
        ),
    )


def _as_function(formula: Ratio) -> Callable[..., float]:
    return lambda *cells: formula.value(dict(zip(CELL_ARGUMENTS, cells, strict=True)))


def _wrong_function(confusion: Confusion) -> Wrong:
    formula = confusion.formula.text().removesuffix(" / 1")
    why = f"Your function works out {formula}. That is {confusion.what}."
    return Wrong(_as_function(confusion.formula), why, confusion.mistake)


def metric_function(metric: str, *, name: str = "", undefined: bool = True) -> Function:
    """Write a metric as a function of the cells. `undefined=False` never tries it on 0/0."""
    found = find_metric(metric)
    called, formula = _called(found, metric), found.formula
    # Only a metric within the formula can make a side of it undefined, and the model would raise.
    if any(math.isnan(t.value(dict.fromkeys(CELLS, 0))) for t in (formula.above, formula.below)):
        raise ValueError(f"{found.title} is built from other metrics: write its Function by hand.")
    name = name or re.sub(r"\W+", "_", metric.lower())
    signature = f"{name}({', '.join(CELL_ARGUMENTS)})"
    guard = f'    if {formula.below.python()} == 0:\n        return float("nan")\n'
    rule = ' If its denominator is 0, it is undefined: return `float("nan")`.'
    value = _as_function(formula)
    scale = ", as a number from 0 to 1" if (found.low, found.high) == (0, 1) else ""
    return Function(
        prompt=f"Write a function that returns the **{called}**{scale}.{rule * undefined}",
        answer=f"def {signature}:\n{guard * undefined}    return {formula.python()}",
        cases=[t for t in ORDINARY_TABLES + EDGE_TABLES if undefined or math.isfinite(value(*t))],
        wrong=[*map(_wrong_function, confusions(metric))],
        rarer=[*map(_wrong_function, rarer_confusions(metric))],
        hint=f"It answers this question. {found.question} Which cells does that involve?",
        solution=f"The formula is {formula.text()}. It is undefined when {found.undefined}.",
    )


RATE_TITLES = {"sensitivity": "Sensitivity", "specificity": "Specificity"}
ERROR_RATE_TITLES = {
    "false_positive_rate": "The Type I error rate",
    "false_negative_rate": "The Type II error rate",
}


def sentence_question(draw: Draw, titles: dict[str, str]) -> Question:
    """Which metric a sentence describes. `titles` has the option's text for each metric's key."""
    situation, key = draw.pick(SITUATIONS), draw.pick(list(titles))
    whole, part = whole_and_part(situation, key)
    share = draw.integer(4, 35) if key.startswith("false") else draw.integer(65, 98)
    sentence = draw.pick(
        [f"Of the {whole}, {share}% {part}.", f"{share} in every 100 {whole} {part}."]
    )
    return Choice(
        prompt=f"{situation.intro}\n\n**“{sentence}”**\n\nWhich number is this?",
        answer=titles[key],
        wrong=[
            Wrong(
                title,
                f"{title} answers another question. {in_words(situation, other)}",
                mistake_between(key, other),
            )
            for other, title in titles.items()
            if other != key
        ],
        hint="Find the group that the sentence starts from. Is it picked out by the truth or by "
        "the prediction, and is it positive or negative?",
        solution=f"The sentence divides by the {whole}, so it is {METRICS[key].formula.text()}.",
    )


def table_question(draw: Draw, *names: str) -> Question:
    """A metric, asked for by one of these names, of a drawn table in a drawn layout."""
    situation = draw.pick(SITUATIONS)
    matrix, layout = situation.draw_matrix(draw), draw.pick(list(LAYOUTS))
    return metric_question(matrix, draw.pick(names), situation.intro, layout=layout)


def words_question(draw: Draw, *names: str) -> Question:
    """A metric, asked for by one of these names, of drawn counts that are told in words."""
    situation = draw.pick(SITUATIONS)
    matrix = situation.draw_matrix(draw)
    story = [situation.intro, told(draw, situation, matrix)]
    return told_question(matrix, draw.pick(names), story)


def told_question(matrix: ConfusionMatrix, metric: str, story: Content) -> Question:
    """A metric of a story in which each of two sentences gives a group's size and one cell."""
    question = metric_question(matrix, metric, story, layout=None)
    first = (
        "Each sentence gives one cell. Subtract it from its group's size for another. So "
        f"TP = {matrix.tp}, FN = {matrix.fn}, FP = {matrix.fp} and TN = {matrix.tn}."
    )
    return replace(question, solution=[first, *as_blocks(question.solution)])
