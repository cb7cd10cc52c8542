"""The bank's answers against those in this folder."""

import ast
from copy import deepcopy
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from confusionlab.questions.blocks import Table, as_text
from confusionlab.questions.entries import all_entries, find_entry
from confusionlab.questions.kinds.choice import Choice
from confusionlab.questions.kinds.function import Function
from confusionlab.questions.kinds.numeric import Number, Numbers
from confusionlab.questions.register import load_bank
from confusionlab.questions.studies import STUDIES, draw_study
from tests.questions.answers import SOLVERS
from tests.questions.answers.prompts import Prompt, table

SEEDS = range(25)
STUDENTS = ("ada", "ben", "cleo", "dev")
CLOSE = 1e-4  # relative: room for 1.96 in place of 1.95996


def printed(question, data=None):
    """Only what the learner sees."""
    blocks = question.shown()
    text = as_text([block for block in blocks if not isinstance(block, Table)])
    tables = [
        table(block.rows, block.columns, block.cells, block.row_axis, block.column_axis)
        for block in blocks
        if isinstance(block, Table)
    ]
    return Prompt(text, tables, data)


def versions(name):
    """The question as each of several learners gets it, with a study's data."""
    if "/" in name:
        study, part = name.split("/")
        for student in STUDENTS:
            drawn = draw_study(study, student)
            yield drawn.questions[part][1], pd.DataFrame({c: drawn.data[c] for c in drawn.data})
    else:
        entry = find_entry(name)
        for seed in SEEDS if entry.is_drawn else [0]:
            yield entry.question(seed), None


def every_name():
    names = [entry.name for entry in all_entries()]
    for study in STUDIES:
        names += [f"{study}/{part}" for part in draw_study(study, STUDENTS[0]).questions]
    return names


def compare(question, answer):
    if isinstance(question, Function):
        assert question.cases
        for case in question.cases:
            model, ours = question.model_answer()(*deepcopy(case)), answer(*deepcopy(case))
            np.testing.assert_allclose(model, ours, atol=1e-12, err_msg=f"Given {case}")
        return
    shown = as_text(question.shown())
    if not isinstance(question, Choice):
        # Marking forgives rounding, so it alone would pass a stored answer that is a little out.
        assert question.model_answer() == pytest.approx(answer, rel=CLOSE), shown
    assert question.check(answer).correct, f"{answer!r} is not marked right:\n{shown}"


@pytest.mark.parametrize("name", SOLVERS)
def test_the_bank_agrees(name):
    for question, data in versions(name):
        compare(question, SOLVERS[name](printed(question, data)))


def test_no_question_lacks_an_independent_answer():
    assert load_bank() == {}
    lacking = [
        name
        for name in every_name()
        if name not in SOLVERS and isinstance(next(versions(name))[0], Number | Numbers | Function)
    ]
    assert not lacking, (
        f"Work {', '.join(lacking)} from the printed prompt, without confusionlab, in a module of "
        'tests/questions/answers/. For a fixed question write worked("NAME", 45 / (45 + 5)); for a '
        'Function, worked("NAME", another_function); for a drawn question or a part of a study, '
        'put @solves("NAME") on a function that takes the Prompt.'
    )


def nodes(kind):
    for path in Path(__file__).parent.glob("*.py"):
        if not path.name.startswith("test_"):
            tree = ast.parse(path.read_text(encoding="utf-8"))
            yield from (node for node in ast.walk(tree) if isinstance(node, kind))


def test_a_fixed_sum_uses_the_numbers_of_its_prompt():
    """So that neither a bare result nor a prompt whose numbers have changed will pass."""
    sums = [call.args for call in nodes(ast.Call) if ast.unparse(call.func) == "worked"]
    assert sums
    for name, working in sums:
        question, _ = next(versions(name.value))
        if isinstance(question, Number | Numbers):
            given = {round(n, 9) for n in Prompt(as_text(question.shown())).numbers}
            constants = (n.value for n in ast.walk(working) if isinstance(n, ast.Constant))
            strays = {n for n in constants if not isinstance(n, str)} - given - {1, 2}
            assert not strays, f"The sum for {name.value} uses {strays}, which its prompt lacks."


def test_the_answers_do_not_use_the_package():
    imports = [ast.unparse(node) for node in nodes(ast.Import | ast.ImportFrom)]
    assert imports
    assert [line for line in imports if "confusionlab" in line] == []


@pytest.mark.parametrize(
    ("name", "planted"),
    [
        ("many-tables-false-alarms", 37),
        ("wedding-fish", 0.451),
        ("finish-one-vs-all", {"fp": 8, "tn": 61}),
        ("write-recall", "def recall(tp, fp, fn, tn): return tp / (tp + fn) if tp + fn else 0"),
    ],
)
def test_a_planted_answer_is_caught(name, planted):
    question = replace(find_entry(name).question(), answer=planted)
    with pytest.raises(AssertionError):
        compare(question, SOLVERS[name](printed(question)))


def test_sensitivity_given_for_precision_is_named():
    for question, _ in versions("ppv-from-base-rate"):
        sensitivity, _ = printed(question).rates
        feedback = question.check(sensitivity)
        said = repr(feedback)  # where another slip gives the same number, neither is stated as fact
        is_one_of_two = "More than one slip" in said and "That is sensitivity" in said
        assert feedback.mistake == "sensitivity-for-precision" or is_one_of_two
