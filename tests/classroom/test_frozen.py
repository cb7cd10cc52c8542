"""What the first release wrote must keep working. Never regenerate anything in format1/.

Its notebooks end in .json so that no formatter rewrites them.
"""

import json
import re
import shutil
from pathlib import Path

import pytest

import confusionlab as cl
from confusionlab.classroom.assignment.notebooks import digest
from confusionlab.questions.kinds.function import Function
from confusionlab.questions.register import load_bank
from confusionlab.questions.studies import STUDIES, draw_study
from tests.support.classroom import SHIPPED, answered, question_names, run_grade, save

FROZEN = Path(__file__).parent / "format1"


def numbers(assignment, student):
    """Each answer, and a digest of each sample of real data."""
    hw = cl.homework(assignment, student)
    found = {}
    for name in question_names(assignment):
        question = hw._assigned.question(name)
        answer = question.signature if isinstance(question, Function) else question.model_source()
        found[name] = re.sub(r"\d+\.\d{9,}", lambda n: f"{float(n[0]):.8g}", answer)
        if "/" in name:
            study = name.partition("/")[0]
            found[study] = digest([column.tolist() for column in hw.data(study).values()])[:12]
    return found


@pytest.mark.parametrize("assignment", SHIPPED)
def test_a_students_numbers_never_change(assignment):
    pins = json.loads((FROZEN / "numbers.json").read_bytes())[assignment]
    assert {student: numbers(assignment, student) for student in pins} == pins


def test_every_study_is_pinned_and_can_be_drawn_for_anyone():
    load_bank()
    pinned = (FROZEN / "numbers.json").read_text("utf-8")
    for name in STUDIES:
        assert f'"{name}"' in pinned
        samples = {draw_study(name, f"s{number}").data._content() for number in range(30)}
        assert len(samples) == 30


def test_a_released_notebook_and_its_marks_still_count(tmp_path):
    (tmp_path / "out").mkdir()
    shutil.copy(FROZEN / "hw1-marking.csv", tmp_path / "out" / "marking.csv")
    row = run_grade("hw1", FROZEN / "hw1-ab123.ipynb.json", tmp_path / "out")["ab123"]
    assert (row["status"], row["auto_points"], row["total"]) == ("graded", "14", "17.5")


def test_stored_results_still_open(tmp_path):
    shutil.copytree(FROZEN / "quiz-records", tmp_path / "records")
    row = run_grade(FROZEN / "quiz.json", FROZEN / "quiz-ann.ipynb.json", tmp_path)["ann"]
    assert (row["status"], row["double"], row["half"], row["word"]) == ("crashed", "0", "2", "")


@pytest.fixture
def results(tmp_path, no_kernels):
    """The first release's folder for ann (marked), bo (marked, one wrong), cy and a missing di."""
    return shutil.copytree(FROZEN / "quiz-results", tmp_path / "results")


def standing(rows):
    return {name: (row["status"], row["auto_points"], row["total"]) for name, row in rows.items()}


@pytest.mark.parametrize("has_sheet", [True, False])
def test_late_work_joins_a_class_that_the_first_release_graded(results, tmp_path, has_sheet):
    master, page = FROZEN / "quiz.json", (results / "feedback" / "bo.html").read_bytes()
    if not has_sheet:
        (results / "marking.csv").unlink()
    save(tmp_path / "late" / "di.ipynb", answered(master, "di"))
    for _ in range(2):
        assert standing(run_grade(master, tmp_path / "late", results)) == {
            "ann": ("graded", "7", "9.5"),
            "bo": ("graded", "3", "4"),
            "cy": ("not yet marked", "7", ""),
            "di": ("not yet marked", "7", ""),
        }
        assert not has_sheet or (results / "feedback" / "bo.html").read_bytes() == page
        (results / "marking.csv").unlink()
    assert json.loads((results / "records" / "index.json").read_bytes())["format"] == 3

    save(tmp_path / "in" / "bo.ipynb", answered(master, "bo", why="So says bo."))
    rows = standing(run_grade(master, tmp_path / "in", results))
    assert rows["bo"] == ("graded" if has_sheet else "answer changed", "7", "8")
    assert rows["ann"] == ("graded", "7", "9.5") and len(rows) == 4
    assert ("Too short" in (results / "feedback" / "bo.html").read_text("utf-8")) == has_sheet
