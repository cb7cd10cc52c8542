"""The shipped assignments."""

import contextlib
import io
import json
import os
import re
from html import unescape

import pytest
from scipy import stats
from sklearn import metrics
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.proportion import proportion_confint

import confusionlab as cl
from confusionlab.classroom.assignment.master import Role, find_master
from confusionlab.classroom.assignment.release import released_notebook
from confusionlab.cli import main
from confusionlab.questions.blocks import as_text
from confusionlab.questions.entries import all_entries
from confusionlab.questions.homework import NotCorrect
from confusionlab.questions.kinds.function import Function
from tests.support.classroom import (
    SHIPPED,
    answered,
    cell,
    question_names,
    run_grade,
    save,
    stripped,
)

each_assignment = pytest.mark.parametrize("name", SHIPPED)
STUDENTS = [f"s{number}" for number in range(8)]


def run_cells(sources):
    names = {}
    with contextlib.redirect_stdout(io.StringIO()):
        for source in sources:
            exec(source, names)
    return names


def code(notebook):
    return ["".join(c["source"]) for c in notebook["cells"] if c["cell_type"] == "code"]


@each_assignment
def test_has_every_kind_of_work_and_covers_its_lessons(name):
    master, hw = find_master(name), cl.homework(name, "ada")
    names = question_names(name)
    assert len(names) == len(master.tests) >= 10 and len(master.written) == 1
    assert sum(isinstance(hw._assigned.question(each), Function) for each in names) == 2
    assert any("/" not in each for each in names), "some questions come from the lessons' bank"
    lessons = {
        "hw1": {1, 2, 3},
        "hw2": {4, 5, 6, 7},
        "hw3": {8, 9},
        "hw4": {10, 11, 12, 13},
        "hw5": {14, 15},
        "hw6": {16, 17},
    }
    assert {hw._assigned.lesson(each) for each in names} == lessons[name]


@each_assignment
def test_the_masters_solutions_pass_for_any_student(name):
    sources = [part.cell.source for part in find_master(name).parts if part.cell.type == "code"]
    for student in STUDENTS:
        assert run_cells([f"student_id = {student!r}", *sources[1:]])["hw"]._has_id


@each_assignment
def test_an_unanswered_release_runs_and_holds_no_solution(name):
    master = find_master(name)
    notebook = released_notebook(master, student="ada")
    names = run_cells(code(notebook))
    for test in master.tests:
        assert eval(test.released, names).status == "unattempted"
        with pytest.raises(NotCorrect):  # so release and grade need not try a shipped master
            exec(test.cell.source, names)
    assert not re.search(r"model_answer|\.mark\(|BEGIN|Marks, one each", json.dumps(notebook))
    for part in master.having(Role.ANSWER):
        lines = [line.strip() for line in part.released.splitlines()]
        assert all(re.match(r"$|#|def |from |\.\.\.|\w+ = (dict\(\w+=)?\.\.\.", x) for x in lines)


@each_assignment
def test_every_mistake_is_named_by_marking_and_hidden_by_the_check(name):
    known = {w.mistake for e in all_entries() for w in e.question().wrong if w.mistake}
    for student in STUDENTS[:3]:
        hw = cl.homework(name, student)
        for each in question_names(name):
            ready = repr(hw.check(each, hw.model_answer(each)))
            assert ready.startswith("Ready to hand in")
            for answer, wrong in hw._assigned.question(each).wrong_answers():
                assert repr(hw.check(each, answer)) == ready
                with pytest.raises(AssertionError) as failure:
                    hw.mark(each, answer)
                mistake, message = (failure.value.report[key] for key in ("mistake", "message"))
                is_one_of_two = "More than one slip" in message and as_text(wrong.why) in message
                assert mistake == getattr(wrong.mistake, "name", "") or is_one_of_two
                assert "trial:" not in message
                known |= {wrong.mistake} - {None}
    assert len({mistake.name for mistake in known}) == len(known)


@each_assignment
def test_students_get_their_own_numbers_whatever_the_case_and_spaces(name):
    def paper(student):
        hw = cl.homework(name, student)
        return tuple(hw._assigned.question(each).model_source() for each in question_names(name))

    assert paper("AB 123") == paper(" ab123")
    assert len({paper(student) for student in STUDENTS}) == len(STUDENTS)


@pytest.mark.parametrize("student", STUDENTS[:4])
def test_answers_on_real_data_agree_with_other_libraries(student):
    hw = cl.homework("any", student)
    actual, predicted = hw.data("invoices").values()
    hw.mark("invoices/precision", metrics.precision_score(actual == 8, predicted == 8))
    hw.mark("invoices/macro-recall", metrics.recall_score(actual, predicted, average="macro"))
    counts = metrics.confusion_matrix(actual, predicted).tolist()
    macro_f1 = metrics.f1_score(actual, predicted, average="macro")
    assert hw.model_answer("invoices/macro-f1")(counts) == pytest.approx(macro_f1)

    part, malignant, radius = hw.data("tumours").values()
    hw.mark("tumours/auc", metrics.roc_auc_score(malignant[part == "test"], radius[part == "test"]))

    actual, bayes, tree = hw.data("two-readers").values()
    fours = bayes[actual == 4] == 4
    hw.mark("two-readers/interval", proportion_confint(fours.sum(), len(fours), method="wilson"))
    paired = metrics.confusion_matrix(bayes == actual, tree == actual)
    hw.mark("two-readers/mcnemar", mcnemar(paired).pvalue)
    greater = stats.fisher_exact([[6, 2], [3, 9]], alternative="greater").pvalue
    assert hw.model_answer("two-readers/fisher-greater")(6, 2, 3, 9) == pytest.approx(greater)

    race, rearrested, flagged = hw.data("compas").values()
    table = metrics.confusion_matrix(race[~rearrested] == "black", flagged[~rearrested])
    statistic = stats.chi2_contingency(table, correction=False).statistic
    hw.mark("compas/chi-squared", statistic)
    assert statistic > 10  # "far above 3.84", as the model argument says


def test_the_check_catches_what_cannot_be_marked():
    hw = cl.homework("hw1", "ada")
    assert "Cannot be marked" in repr(hw.check("penguins/count", "many"))
    assert "dict(tp=..., fp=..., fn=..., tn=...)" in repr(hw.check("penguins/cells", 7))
    assert "ZeroDivisionError" in repr(hw.check("penguins/baseline-accuracy", lambda actual: 1 / 0))
    assert "Type your id" in repr(cl.homework("hw1", "").check("penguins/count", 7))
    for answer in (..., None, "many"):
        with pytest.raises(NotCorrect):
            hw.mark("penguins/count", answer)


@each_assignment
@pytest.mark.parametrize("form", [[], ["--code"]], ids=["cards", "code"])
def test_the_answer_key_earns_full_marks(name, form, tmp_path):
    words = ["release", name, "--out", str(tmp_path / "in"), "--student", "Ada L", "--solved"]
    assert main([*words, *form]) == 0
    other = SHIPPED[SHIPPED.index(name) - 1]
    save(tmp_path / "in" / "bo.ipynb", stripped(answered(find_master(other).path, "bo")))
    rows = run_grade(name, tmp_path / "in", tmp_path / "out")
    assert rows["Ada L"]["status"] == "not yet marked"
    assert rows["Ada L"]["auto_points"] == rows["Ada L"]["auto_possible"] != "0"
    assert rows["bo"]["status"] == "wrong assignment"


def test_an_untouched_written_answer_is_noticed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("confusionlab.questions.text_cell_check.has_reader", lambda: True)
    master, hw = find_master("hw1"), cl.homework("hw1", "ada")
    assert master.parts[-1].released == "hw.check_written()"
    assert "yourself" in repr(hw.check_written())
    save(tmp_path / "hw1.ipynb", released_notebook(master))
    assert "No written answer yet" in repr(hw.check_written())
    monkeypatch.setenv("JPY_SESSION_NAME", "/elsewhere/mine.ipynb")
    save(tmp_path / "mine.ipynb", answered(master.path, "ada"))
    assert "Ready to hand in" in repr(hw.check_written())


def test_the_written_check_follows_a_renamed_notebook(tmp_path, monkeypatch):
    """On the site, the untouched original stays beside it, and no server names either."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("JPY_SESSION_NAME", raising=False)
    monkeypatch.setattr("confusionlab.questions.text_cell_check.has_reader", lambda: True)
    master = find_master("hw1")
    os.utime(save(tmp_path / "hw1.ipynb", released_notebook(master)), (0, 10**9))
    save(tmp_path / "mine.ipynb", answered(master.path, "ada"))
    save(tmp_path / "other.ipynb", released_notebook(find_master("hw2")))
    assert "saved in mine.ipynb" in repr(cl.homework("hw1", "ada").check_written())


def test_the_check_catches_a_missing_return_beside_an_error():
    def ppv(prevalence, sensitivity, specificity):
        true = prevalence * sensitivity
        true / (true + (1 - prevalence) * (1 - specificity))  # the last trial is 0 / 0

    assert "with return" in repr(cl.homework("hw2", "ada").check("invoices/ppv", ppv))


def test_a_class_learns_its_mistakes(tmp_path):
    master = find_master("hw1")
    peek = "seen = hw.model_answer('penguins/count')"
    for student, more in (("ann", ""), ("bo", peek)):
        mistaken = "share_adelie = adelie_on_dream / sum(penguins['species'] == 'Adelie')"
        notebook = answered(master.path, student, share_adelie_answer=f"{more}\n{mistaken}")
        notebook["cells"].insert(4, cell("hw = cl.homework('hw1', 'x')\ncl = student_id = None"))
        save(tmp_path / "in" / f"{student}.ipynb", notebook)
    loop = "def baseline_accuracy(actual):\n    while True: pass"
    save(tmp_path / "in" / "cy.ipynb", answered(master.path, "cy", baseline_accuracy_answer=loop))
    save(tmp_path / "in" / "di.ipynb", released_notebook(master, student="di"))

    rows = run_grade("hw1", tmp_path / "in", tmp_path / "out")
    lost = {s: master.auto_possible - float(rows[s]["auto_points"]) for s in ("ann", "cy", "di")}
    assert lost == {"ann": 1, "cy": 2, "di": master.auto_possible}
    assert (rows["cy"]["status"], rows["cy"]["baseline-accuracy"]) == ("timed out", "")
    assert rows["bo"]["status"] == "used model answers"
    page = (tmp_path / "out" / "feedback" / "ann.html").read_text("utf-8")
    assert "Row and column percentages swapped" in page
    assert "Reread lesson 01, Contingency tables" in page
    question = cl.homework("hw1", "ann")._assigned.question("penguins/share")
    assert as_text(question.shown()) in unescape(page)
    assert "hw.mark" not in page
    summary = (tmp_path / "out" / "summary.html").read_text("utf-8")
    assert "<td>Row and column percentages swapped</td><td>2&nbsp;(50%)</td>" in summary


def test_precision_worked_from_rounded_rates_is_right():
    for student in (f"s{number}" for number in range(25)):
        hw = cl.homework("hw2", student)
        found, cleared = (round(rate, 3) for rate in hw.model_answer("invoices/rates").values())
        precision = 0.3 * found / (0.3 * found + 0.7 * (1 - cleared))
        hw.mark("invoices/new-base-rate", round(precision, 3))
        with pytest.raises(NotCorrect):
            hw.mark("invoices/new-base-rate", precision + 0.02)


def test_the_form_check_refuses_every_unrounded_count_alike():
    hw = cl.homework("hw5", "ab123")
    counts = hw.model_answer("table-from-abstract")
    near, far = (
        repr(hw.check("table-from-abstract", counts | {"tp": counts["tp"] + gap}))
        for gap in (0.06, 7.06)
    )
    assert "whole numbers" in near and near == far
