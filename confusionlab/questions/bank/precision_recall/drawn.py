"""Questions with fresh numbers, for practice and homework."""

from ....core.layouts import LAYOUTS
from ...authoring import SITUATIONS, Draw, Question, drawn, matrix_table
from ...blocks import Content
from ...builders import table_question
from ...claims import flaw_question, metric_claim


@drawn("precision-from-table", lesson=5, topic="precision-recall")
def _(draw: Draw) -> Question:
    return table_question(draw, "precision", "positive predictive value")


@drawn("recall-from-table", lesson=5, topic="precision-recall")
def _(draw: Draw) -> Question:
    return table_question(draw, "recall")


@drawn("npv-from-table", lesson=5, topic="precision-recall")
def _(draw: Draw) -> Question:
    return table_question(draw, "npv", "negative predictive value")


@drawn("flaw-in-a-precision", lesson=5, topic="precision-recall")
def _(draw: Draw) -> Question:
    situation = draw.pick(SITUATIONS)
    matrix = situation.draw_matrix(draw)
    names = ("precision", "NPV", "recall", "false positive rate", "false discovery rate")
    story: Content = [situation.intro, matrix_table(matrix, draw.pick(list(LAYOUTS)))]
    hint = (
        "For each, name the group to divide by. Is it picked out by the truth, or by the "
        "prediction?"
    )
    return flaw_question(draw, story, [metric_claim(draw, matrix, name) for name in names], hint)
