"""Questions with fresh numbers, for practice and homework."""

from ....core.formula import CELLS
from ....core.layouts import LAYOUTS, Layout
from ....core.wording import CELL_NAMES
from ...authoring import (
    SITUATIONS,
    Choice,
    Code,
    Count,
    Draw,
    Mistake,
    Question,
    Table,
    Wrong,
    cells_question,
    drawn,
    matrix_table,
    mistakes,
)
from ...builders import NAMING
from ...claims import figure, flaw_question
from ...scenarios.phrases import OTHER_ERROR, cell_facts, counted, good_news, told

_SWAPPED = {"tp": "tn", "tn": "tp", **OTHER_ERROR}


def _cell_mistake(asked: str, given: str) -> Mistake | None:
    pairs = {
        ("fn", "fp"): mistakes.FP_FOR_FN,
        ("fn", "tn"): mistakes.TRUE_AS_POSITIVE,
        ("tn", "tp"): mistakes.WRONG_POSITIVE_CLASS,
    }
    return pairs.get((min(asked, given), max(asked, given)))


@drawn("cells-from-table", lesson=2, topic="cells")
def _(draw: Draw) -> Question:
    situation = draw.pick(SITUATIONS)
    matrix = situation.draw_matrix(draw)
    return cells_question(matrix, situation.story, layout=draw.pick(list(LAYOUTS)))


@drawn("one-cell-from-table", lesson=2, topic="cells")
def _(draw: Draw) -> Question:
    situation, cell, layout = draw.pick(SITUATIONS), draw.pick(CELLS), draw.pick(list(LAYOUTS))
    matrix = situation.draw_matrix(draw)
    ask = f"How many **{CELL_NAMES[cell]}s** are there?"
    return Count(
        prompt=[situation.intro, matrix_table(matrix, layout), ask],
        answer=matrix.cells[cell],
        wrong=[
            Wrong(
                matrix.cells[other],
                f"You gave {counted(matrix, other)}: those are the {CELL_NAMES[other]}s. {NAMING}",
                _cell_mistake(cell, other),
            )
            for other in CELLS
            if other != cell
        ],
        hint=f"{NAMING} Read the headings, because tables are laid out in different ways.",
        solution=f"{cell_facts(situation, cell)} for {counted(matrix, cell)}.",
    )


@drawn("cell-from-bare-array", lesson=2, topic="cells")
def _(draw: Draw) -> Question:
    situation, cell = draw.pick(SITUATIONS), draw.pick(CELLS)
    matrix = situation.draw_matrix(draw)
    why = (
        "That is its place in the textbook layout. scikit-learn sorts the labels, so the first "
        "row and the first column are class 0, the negative one."
    )
    return Count(
        prompt=[
            f"{situation.story} “{situation.actual[0].capitalize()}” is the positive class, coded "
            "1; the other is 0. scikit-learn's `confusion_matrix(actual, predicted)` gives:",
            Code(str(matrix.to_array(layout="sklearn"))),
            f"How many **{CELL_NAMES[cell]}s** are there?",
        ],
        answer=matrix.cells[cell],
        wrong=[Wrong(matrix.cells[_SWAPPED[cell]], why, mistakes.WRONG_LAYOUT)],
        behind=matrix_table(matrix),
        hint="Rows are the actual class and columns the predicted class, each in the order 0, 1.",
        solution=f"In [[TN, FP], [FN, TP]], {cell.upper()} is {counted(matrix, cell)}.",
    )


@drawn("cell-of-an-event", lesson=2, topic="cells")
def _(draw: Draw) -> Question:
    situation, cell = draw.pick(SITUATIONS), draw.pick(CELLS)
    return Choice(
        prompt=f"{situation.intro}\n\n**{situation.event(cell)}**\n\nWhat is this case?",
        answer=CELL_NAMES[cell].capitalize(),
        wrong=[
            Wrong(
                CELL_NAMES[other].capitalize(),
                f"A {CELL_NAMES[other]} would be this. {situation.event(other)}",
                _cell_mistake(cell, other),
            )
            for other in CELLS
            if other != cell
        ],
        hint=NAMING,
        solution=f"{cell_facts(situation, cell)}: a {CELL_NAMES[cell]}.{good_news(situation)}",
    )


@drawn("class-total-from-table", lesson=2, topic="cells")
def _(draw: Draw) -> Question:
    situation, layout = draw.pick(SITUATIONS), draw.pick(list(LAYOUTS))
    matrix = situation.draw_matrix(draw)
    side, right = draw.pick([("positive", "tp"), ("negative", "tn")])
    erring = {"actual": "fn", "predicted": "fp"}
    asked, other = draw.shuffled(erring)
    error = erring[asked] if side == "positive" else erring[other]
    counts, phrase = matrix.cells, matrix.wording.phrase
    ask = f"How many **{asked} {side}s** are there in all?"
    return Count(
        prompt=[situation.intro, matrix_table(matrix, layout), ask],
        answer=counts[right] + counts[error],
        wrong=[
            Wrong(
                counts[right] + counts[OTHER_ERROR[error]],
                f"You added up the “{phrase([right, OTHER_ERROR[error]])}”. Those are the {other} "
                f"{side}s.",
                mistakes.PREDICTED_FOR_ACTUAL,
            ),
            Wrong(
                counts[right],
                f"Those are only the true {side}s. Some {asked} {side}s are among the errors.",
                mistakes.CELL_LEFT_OUT,
            ),
        ],
        hint=f"Find the axis headed “{asked.title()}”, and add up one whole row or column.",
        solution=f"Add {counted(matrix, right)} and {counted(matrix, error)}: {counts[right]} + "
        f"{counts[error]} = {counts[right] + counts[error]}.",
    )


@drawn("cell-from-words", lesson=2, topic="cells")
def _(draw: Draw) -> Question:
    situation, cell = draw.pick(SITUATIONS), draw.pick(CELLS)
    matrix = situation.draw_matrix(draw)
    return Count(
        prompt=[
            situation.intro,
            told(draw, situation, matrix),
            f"How many **{CELL_NAMES[cell]}s** are there?",
        ],
        answer=matrix.cells[cell],
        wrong=[
            Wrong(
                matrix.cells[other],
                f"Those are {counted(matrix, other)}: the {CELL_NAMES[other]}s.",
                _cell_mistake(cell, other),
            )
            for other in CELLS
            if other != cell
        ],
        hint=f"{NAMING} Each sentence splits one group in two, so you may have to subtract.",
        solution=f"{NAMING} So the {CELL_NAMES[cell]}s are the “{matrix.wording.phrase([cell])}”, "
        f"and {cell.upper()} = {matrix.cells[cell]}.",
    )


_PLACES = {"top left": (0, 0), "top right": (0, 1), "bottom left": (1, 0), "bottom right": (1, 1)}
# The three usual layouts, and the one that is left.
_PLANS = (*LAYOUTS.values(), Layout((("tn", "fn"), ("fp", "tp")), "predicted", False, ""))


def _described(plan: Layout) -> str:
    first = "positive" if plan.positive_first else "negative"
    return (
        f"the rows are the {plan.rows} class, the columns are the {plan.columns} class, and the "
        f"{first} class comes first in both"
    )


@drawn("cell-from-a-caption", lesson=2, topic="cells")
def _(draw: Draw) -> Question:
    situation, plan = draw.pick(SITUATIONS), draw.pick(_PLANS[1:])
    matrix, place = situation.draw_matrix(draw), draw.pick(list(_PLACES))
    i, j = _PLACES[place]
    cell = plan.cells[i][j]
    at = dict(zip(sum(LAYOUTS["textbook"].cells, ()), sum(plan.cells, ()), strict=True))
    draw.require(at[cell] != cell)
    table = Table(
        row_axis="Row",
        rows=("top", "bottom"),
        column_axis="Column",
        columns=("left", "right"),
        cells=[[matrix.cells[c] for c in row] for row in plan.cells],
    )
    return Count(
        prompt=[
            f"{situation.intro} A report prints its confusion matrix with no labels. The caption "
            f"says that {_described(plan)}.",
            table,
            f"How many **{CELL_NAMES[cell]}s** are there?",
        ],
        answer=matrix.cells[cell],
        wrong=[
            Wrong(
                matrix.cells[other],
                "That is where they stand in this course's layout. Go by the caption.",
                mistakes.WRONG_LAYOUT,
            )
            if other == at[cell]
            else Wrong(matrix.cells[other], f"By the caption, those are the {CELL_NAMES[other]}s.")
            for other in CELLS
            if other != cell
        ],
        hint="Write the labels round the table first, from the caption.",
        solution=f"{cell_facts(situation, cell)}. By the caption, that is the {place} cell, so "
        f"{cell.upper()} = {matrix.cells[cell]}.",
    )


@drawn("copy-into-another-layout", lesson=2, topic="cells")
def _(draw: Draw) -> Question:
    situation, layout, plan = draw.pick(SITUATIONS), draw.pick(list(LAYOUTS)), draw.pick(_PLANS)
    matrix, place = situation.draw_matrix(draw), draw.pick(list(_PLACES))
    i, j = _PLACES[place]
    cell, unmoved = plan.cells[i][j], LAYOUTS[layout].cells[i][j]
    draw.require(cell != unmoved)
    return Count(
        prompt=[
            situation.intro,
            matrix_table(matrix, layout),
            f"A journal wants this redrawn so that {_described(plan)}. Which count goes in the "
            f"**{place}** cell?",
        ],
        answer=matrix.cells[cell],
        wrong=[
            Wrong(
                matrix.cells[other],
                f"That is {place} now, but the layout changes.",
                mistakes.WRONG_LAYOUT,
            )
            if other == unmoved
            else Wrong(
                matrix.cells[other], f"Those are {counted(matrix, other)}, which belong elsewhere."
            )
            for other in CELLS
            if other != cell
        ],
        hint="Draw the new table's labels, and ask which two meet in that cell.",
        solution=f"Look at the new {place} cell. {cell_facts(situation, cell)}, so it holds "
        f"{cell.upper()} = {matrix.cells[cell]}.",
    )


@drawn("flaw-in-four-counts", lesson=2, topic="cells")
def _(draw: Draw) -> Question:
    situation = draw.pick(SITUATIONS)
    matrix, claims = situation.draw_matrix(draw), []
    for cell, other in (("tp", "tn"), ("fp", "fn"), ("fn", draw.pick(("fp", "tn"))), ("tn", "fn")):
        why = f"The {CELL_NAMES[cell]}s are {counted(matrix, cell)}."
        claims.append(
            figure(
                f"There are {{}} {CELL_NAMES[cell]}s.",
                matrix.cells[cell],
                matrix.cells[other],
                why,
                _cell_mistake(cell, other),
            )
        )
    totals = [("actual", "FN", matrix.fn), ("predicted", "FP", matrix.fp)]
    (kind, error, own), (_, _, others) = draw.shuffled(totals)
    why = f"The {kind} positives are TP + {error} = {matrix.tp} + {own} = {matrix.tp + own}."
    claims.append(
        figure(
            f"There are {{}} {kind} positives.",
            matrix.tp + own,
            matrix.tp + others,
            why,
            mistakes.PREDICTED_FOR_ACTUAL,
        )
    )
    return flaw_question(draw, [situation.intro, matrix_table(matrix)], claims, NAMING)
