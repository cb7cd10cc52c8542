"""Each folder graded adds to the class. No kernel is needed."""

import shutil

import pytest

from tests.support.classroom import find, quiz, run_here, save, write_csv

TO_MARK = "not yet marked"


@pytest.fixture
def course(course, tmp_path):
    course.hand_in("ann")
    course.hand_in("bo", word_answer="word = 'medical'")
    course.grade("--roster", write_csv(tmp_path / "r.csv", [["student"], ["ann"], ["bo"], ["cy"]]))
    return course


def test_a_late_folder_adds_a_row_and_a_corrected_test_reaches_everyone(course, master, tmp_path):
    shutil.rmtree(tmp_path / "in")
    course.hand_in("cy", to="late/cy.ipynb")
    assert course.column("auto_points", source="late") == {"ann": "7", "bo": "3", "cy": "7"}
    notebook = quiz()
    find(notebook, "word")["source"] = "assert word in ('textbook', 'medical')"
    save(master, notebook)
    assert course.column("auto_points", source="late") == dict.fromkeys(["ann", "bo", "cy"], "7")


@pytest.mark.parametrize(("removed", "points"), [("in", "7"), ("late", "3")])
def test_a_duplicate_is_resolved_by_removing_either_file(course, tmp_path, removed, points):
    path = course.hand_in("bo", to="late/bo.ipynb")
    bo = course.grade(source="late")["bo"]
    assert bo["status"] == "duplicate"
    assert "in/bo.ipynb scores 3. late/bo.ipynb scores 7." in bo["notes"]
    (tmp_path / removed / path.name).unlink()
    assert course.column("auto_points", source="late") == {"ann": "7", "bo": points, "cy": ""}


def test_a_duplicate_in_a_zip_is_resolved_in_its_folder(course, tmp_path):
    second = course.hand_in("ann", to="in/ann (1).ipynb", word_answer="")
    shutil.make_archive(tmp_path / "all", "zip", tmp_path / "in")
    assert course.column("status", source="all.zip")["ann"] == "duplicate"
    second.unlink()
    assert course.column("auto_points") == {"ann": "7", "bo": "3", "cy": ""}


def test_the_choice_between_two_files_stands_until_the_other_is_left_out(course, capsys):
    course.hand_in("ann", to="in/ann (1).ipynb", word_answer="")
    for unwanted, points in (("ann.ipynb", "3"), ("ann (1).ipynb", "7")):
        assert course.column("auto_points", "--leave-out", unwanted)["ann"] == points
        assert course.column("auto_points")["ann"] == points
        assert f"Still left out: {unwanted}." in capsys.readouterr().out


def test_a_name_used_again_for_another_student_loses_neither(course):
    for student in ("cy", "di"):
        course.hand_in(student, to="mail/quiz.ipynb")
        points = course.column("auto_points", source="mail/quiz.ipynb")
    assert points == {"ann": "7", "bo": "3", "cy": "7", "di": "7"}


def test_a_students_only_file_counts_until_it_is_left_out(course, tmp_path):
    (tmp_path / "in" / "bo.ipynb").unlink()
    bo = course.grade()["bo"]
    assert bo["auto_points"] == "3" and "--leave-out" in bo["notes"]
    assert course.column("status", "--leave-out", "bo.ipynb")["bo"] == "missing"
    assert course.column("status") == {"ann": TO_MARK, "bo": "missing", "cy": "missing"}


def ending(monkeypatch, marker, outcome):
    """Make each cell that has `marker` in it end so."""

    def run_all(master, plans, limits):
        for name, outcomes in run_here(master, plans, limits):
            pairs = zip(plans[name], outcomes, strict=True)
            yield name, [outcome if marker in step.code else was for step, was in pairs]

    monkeypatch.setattr("confusionlab.classroom.execution.running.run_all", run_all)


def test_a_stopped_cell_is_flagged_even_if_it_cost_no_points(course, monkeypatch):
    ending(monkeypatch, "# loops", {"stopped": "timed out"})
    course.hand_in("cy", word_answer="word = 'textbook'  # loops")
    cy = course.grade()["cy"]
    assert (cy["status"], cy["auto_points"]) == ("timed out", "7") and "# loops" in cy["notes"]


def test_a_missing_package_leaves_the_total_open_until_it_is_there(course, monkeypatch, tmp_path):
    lacks = {"error": "ModuleNotFoundError", "detail": "", "package": "words_of_cy"}
    course.hand_in("cy", word_answer="import words_of_cy\nword = 'textbook'")
    with monkeypatch.context() as patch:
        ending(patch, "import words_of_cy", lacks)
        course.grade()
    course.enter(cy="3")
    cy = course.grade()["cy"]
    assert (cy["status"], cy["word"], cy["total"]) == ("missing package", "", "")
    (tmp_path / "words_of_cy.py").write_text("")
    monkeypatch.syspath_prepend(tmp_path)
    assert course.column("total")["cy"] == "10"
