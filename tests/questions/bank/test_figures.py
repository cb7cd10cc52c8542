"""Figures in solutions, hints and replies: every sum holds, and each number has a source.

A drawn question's figures have theirs in `proofs/`.
"""

import re
from dataclasses import replace

import pytest

from confusionlab.questions.blocks import Table, as_text
from confusionlab.questions.entries import all_entries, find_entry
from confusionlab.questions.kinds.challenge import Challenge
from confusionlab.questions.kinds.numeric import Number, Numbers
from confusionlab.questions.register import BANK
from tests.questions.bank.figures import equations, figures, holds
from tests.questions.bank.workings import WORKINGS

ENTRIES = all_entries()


def texts(question):
    wrongs = (*question.rarer, *(wrong for _, wrong in question.wrong_answers()))
    said = (question.solution, question.hint, *(wrong.why for wrong in wrongs))
    return [re.sub(r"(?i)(lesson|sentence) \d+", "", as_text(each)) for each in said]


def false_sums(question):
    return [sum_ for text in texts(question) for sum_ in equations(text) if not holds(*sum_)]


def known(question):
    """The prompt's numbers, its tables' totals, and the answer, which other tests prove."""
    values = [0, 1, 2, *(f.value for f in figures(as_text(question.shown())))]
    for table in (block for block in question.shown() if isinstance(block, Table)):
        grid = [[sum(f.value for f in figures(str(cell))) for cell in row] for row in table.cells]
        values += [*map(sum, grid), *map(sum, zip(*grid, strict=True)), sum(map(sum, grid))]
    if isinstance(question, Number):
        values.append(question.answer)
    elif isinstance(question, Numbers):
        values += question.answer.values()
    elif isinstance(question, Challenge):
        values += [f.value for f in figures(question.model_source().replace(",", ", "))]
    return values


def strays(name, question):
    values, found = [*known(question), *WORKINGS.get(name, ())], []
    for text in texts(question):
        results = [f.value for _, right in equations(text) for f in figures(right)]
        found += [f.text for f in figures(text) if not any(map(f.fits, values + results))]
    return found


@pytest.mark.parametrize("entry", ENTRIES, ids=lambda e: f"{e.topic}:{e.name}")
def test_its_figures_are_right(entry):
    for question in map(entry.question, range(8 if entry.is_drawn else 1)):
        assert false_sums(question) == []
        if not entry.is_drawn:
            assert strays(entry.name, question) == [], "Work these out in workings.py."
            return
        if isinstance(question, Number):
            solution = as_text(question.solution)
            stated = [(abs(f.value - abs(question.answer)), f.rounding) for f in figures(solution)]
            assert any(
                gap <= min(r, question.margin(question.answer)) + 1e-9 for gap, r in stated
            ), solution


@pytest.mark.parametrize(
    ("name", "right", "planted"),
    [
        ("shoplifter-precision", "199,800", "198,800"),
        ("shoplifter-precision", "15.3%", "15.4%"),
        ("risk-calculator-report", "about 3%", "about 4%"),
        ("tumour-cost", "796", "797"),
        ("spam-last-cell", "50 − 42", "50 − 5"),
    ],
)
def test_a_planted_figure_is_caught(name, right, planted):
    question = find_entry(name).question()
    assert right in question.solution
    question = replace(question, solution=question.solution.replace(right, planted))
    assert false_sums(question) or strays(name, question)


def test_percentages_round_one_way():
    """Python's own format rounds 81.25% to even, and `percent` rounds it up."""
    assert "= 81.3%" in find_entry("rate-of-a-detector").question(16).solution
    sources = {path: path.read_text(encoding="utf-8") for path in BANK.rglob("*.py")}
    assert [path for path, source in sources.items() if re.search(r":\.\d%}", source)] == []
