"""A handout of cards, as a student meets it."""

import base64
import csv
import io
import json
import re
from datetime import datetime

import ipywidgets as w
import pytest
from scipy import stats
from sklearn import metrics
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.proportion import proportion_confint

from confusionlab import host
from confusionlab.classroom.assignment.bank_calls import OnCards
from confusionlab.classroom.assignment.cards import as_typed, card_cells
from confusionlab.classroom.assignment.master import find_master
from confusionlab.classroom.assignment.notebooks import read_notebook
from confusionlab.classroom.execution.marker import Marker
from confusionlab.learner import homework
from confusionlab.learner.homework.drafts import STORE
from confusionlab.learner.homework.practice import score_in
from confusionlab.learner.memory import record, stores
from confusionlab.questions.assigned import Assigned
from confusionlab.questions.hand_in import MEDIA_TYPE
from confusionlab.questions.kinds.numeric.several import label
from tests.support.cards import Shown
from tests.support.classroom import SHIPPED
from tests.support.quizzes import OWN, uses, write_master

ESSAY = "chinstrap-argument"


class Notebook:
    """A handout that has just been run, in a new kernel unless it is run `again`."""

    def __init__(self, name="hw1", *, again=False, **options):
        if not again:
            homework._sheets.clear()
            record.current.cache_clear()
        self.master, names, self.cards, self.prose = find_master(name), {}, {}, ""
        for cell in card_cells(self.master, **options):
            source = "".join(cell["source"])
            if cell["cell_type"] == "markdown":
                self.prose += source
                continue
            code, _, last = source.rpartition("\n")
            exec(code, names)
            self.cards[(re.findall(r'"(.*)"', last) or [last])[0]] = Shown(eval(last, names))
        self.first, self.last = self.cards["hw"], self.cards["hw.hand_in()"]

    def give_id(self, student):
        self.first.answer(student, "Student id", self.first.buttons[0])
        return self

    def box(self, part):
        return self.cards[part].visible(w.Text | w.Textarea)[0]

    def answer(self, part, answer):
        card = self.cards[part]
        if not card.visible(w.Text | w.Textarea):
            card.press(f"{answer}. ")
        elif isinstance(answer, dict):
            for name, text in answer.items():
                card.control(label(name)).value = text
        else:
            self.box(part).value = answer

    def answer_rightly(self, assigned):
        for part, asked in OnCards.of(self.master).asked.items():
            self.answer(part, as_typed(assigned.question(asked.card, asked.key)))

    def handed_in(self):
        return read_notebook(download(self.last)).cards


def download(card):
    return base64.b64decode(re.search(r'base64,([^"]+)"', card.html)[1])


def table(card, **menus):
    for name, choice in menus.items():
        card.control(name.replace("_", " ").capitalize()).value = choice
    rows = re.findall(r"<tr.*?</tr>", card.html)[2:]
    return [[cell.replace(",", "") for cell in re.findall(r"<td.*?>(.*?)</td>", r)] for r in rows]


@pytest.fixture(autouse=True)
def outputs(tmp_path, monkeypatch):
    """A live notebook in an empty folder. Yields what its hidden output has held, in order."""
    shown = []

    class Handle:
        def update(self, bundle, raw):
            shown.append(bundle[MEDIA_TYPE])

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(stores.FOLDER_VARIABLE, str(tmp_path))
    monkeypatch.setenv("JPY_SESSION_NAME", "hw1.ipynb")
    monkeypatch.setattr(host, "_name", "notebook")
    monkeypatch.setattr("IPython.display.display", lambda *_, **__: Handle())
    yield shown
    homework._sheets.clear()
    record.current.cache_clear()


def save(path, output):
    cell = {"cell_type": "code", "outputs": [{"data": {MEDIA_TYPE: output}}]}
    path.write_text(json.dumps({"cells": [cell]}))


@pytest.mark.parametrize("name", SHIPPED)
def test_right_answers_earn_every_mark_and_nothing_speaks_of_code(name, outputs):
    notebook = Notebook(name).give_id("AdaL")
    words = notebook.prose + " ".join(card.text for card in notebook.cards.values())
    assert not re.search(r"`|Python|scikit|\bcode|function|\bdict\b|\w_\w|in quotes", words)
    assert "<code>" not in "".join(card.html for card in notebook.cards.values())
    notebook.answer_rightly(Assigned.to("adal", name, {}))
    assert "Still to do: 1 of" in notebook.last.text
    cards = notebook.handed_in()
    assert {verdict.result for verdict in Marker(notebook.master).of_cards(cards)} == {"right"}
    assert outputs[-1]["answers"] == cards.answers


def test_a_quiz_has_cards_with_no_answer_in_them(tmp_path):
    path = str(write_master(tmp_path, OWN + uses("npv-from-table")))
    notebook = Notebook(path).give_id("ann")
    released = json.dumps(card_cells(notebook.master))
    for secret in ("13/40", "0.325", "Thirteen", "You divided", "cheap", "One mark", "Double-c"):
        assert secret not in released
    notebook.answer_rightly(OnCards.of(notebook.master).set_up.assigned("ann"))
    notebook.answer("q1", "13/15")
    verdicts = Marker(notebook.master).of_cards(notebook.handed_in())
    reports = {verdict.test.name: verdict.report for verdict in verdicts}
    assert [test for test, report in reports.items() if report] == ["q1"]
    assert reports["q1"]["title"] == "Sensitivity and precision swapped"


def test_a_card_says_how_it_read_an_answer_and_nothing_more():
    notebook = Notebook().give_id("ann")
    card = notebook.cards["share-adelie"]
    right = Assigned.to("ann", "hw1", {}).question("penguins/share").answer
    seen = []
    for share in (right, 0.125):
        notebook.answer("share-adelie", f"{share:.3f}".replace(".", ","))
        assert f"Read as {share:.1%}".replace(".0%", "%") in card.text
        seen.append(re.sub(r"Read as [\d.]+%", "", card.html))
    assert seen[0] == seen[1]
    notebook.answer("share-adelie", "most")
    assert "Not ready to be marked" in card.text
    assert "10. Out of whom? (not ready to be marked)" in notebook.last.text
    notebook.answer(ESSAY, "Three  words\nhere")
    assert "3 words" in notebook.cards[ESSAY].text and "13. Is" not in notebook.last.text


def test_answers_come_back_after_a_second_run_and_a_restart():
    notebook = Notebook().give_id("ann")
    given = {"turned-round": "1/3", "error-type": "B", ESSAY: "Mine."}
    for part, answer in given.items():
        notebook.answer(part, answer)
    assert Notebook(again=True).handed_in().answers == given
    notebook = Notebook()
    notebook.last.press("I am ann")
    assert (notebook.box("turned-round").value, notebook.box(ESSAY).value) == ("1/3", "Mine.")
    assert "You chose B" in notebook.cards["error-type"].text
    assert Notebook().give_id(" ANN").handed_in().answers == given


def test_a_second_student_at_the_computer_gets_nothing_of_the_firsts(tmp_path, outputs):
    Notebook().give_id("ann").answer(ESSAY, "Mine.")
    save(tmp_path / "anns.ipynb", outputs[-1])
    (tmp_path / "hw1.ipynb").write_text('{"cells": []}')
    outputs.clear()
    notebook = Notebook()
    assert outputs == [] and not notebook.cards[ESSAY].visible(w.Textarea)
    assert notebook.give_id("bob").handed_in().answers == {}
    assert Notebook().give_id("ann").box(ESSAY).value == "Mine."


@pytest.mark.parametrize("name", ["hw1.ipynb", "renamed.ipynb"])
def test_running_a_saved_notebook_elsewhere_wipes_nothing(tmp_path, outputs, name):
    Notebook().give_id("ann").answer(ESSAY, "Mine.")
    save(tmp_path / name, outputs[-1])
    (tmp_path / STORE).unlink()
    outputs.clear()
    notebook = Notebook()
    assert outputs[-1]["answers"] == {ESSAY: "Mine."}, "even if it is saved again at once"
    notebook.first.press("I am ann")
    notebook.answer(ESSAY, "Better.")
    assert Notebook().give_id("ann").box(ESSAY).value == "Better.", "the old file undoes nothing"


def test_the_file_to_hand_in_carries_the_work_to_another_computer(tmp_path):
    notebook = Notebook().give_id("ann")
    notebook.answer(ESSAY, "Mine.")
    content = download(notebook.last)
    file = {"name": "a", "type": "", "size": 1, "content": content, "last_modified": datetime.now()}
    (tmp_path / STORE).unlink()
    for name, wanted in (("hw2", "cannot be loaded"), ("hw1", "homework of ann")):
        notebook = Notebook(name)
        notebook.first.visible(w.FileUpload)[0].value = [file]
        assert wanted in notebook.first.text
    assert notebook.box(ESSAY).value == "Mine."


def test_a_changed_id_asks_first_and_wipes_nothing():
    notebook = Notebook().give_id("typo").give_id("ann")
    notebook.answer(ESSAY, "Mine.")
    notebook.give_id("bob").first.press("Stay as ann")
    assert notebook.box(ESSAY).value == "Mine."
    notebook.give_id("bob").first.press("Change to bob")
    assert notebook.box(ESSAY).value == "" and notebook.handed_in().student == "bob"
    assert notebook.give_id("ann").box(ESSAY).value == "Mine."


def test_an_id_and_an_answer_stay_text():
    notebook = Notebook().give_id('<img src="x">/..')
    notebook.answer("turned-round", "<img src=x>")
    notebook.answer(ESSAY, "half a character: \ud83d")
    assert "<img" not in "".join(card.html for card in notebook.cards.values())
    assert 'download="hw1-_img_src_x_...ipynb"' in notebook.last.html
    assert notebook.handed_in().answers[ESSAY] == "half a character: ?"


def test_a_damaged_store_loses_only_its_damaged_line(tmp_path):
    notebook = Notebook().give_id("ann")
    notebook.answer("turned-round", "1/3")
    notebook.answer(ESSAY, "Mine.")
    store = tmp_path / STORE
    store.write_bytes(b"[1]\n\xff\n" + store.read_bytes()[:-9])
    Notebook().give_id("ann").answer("error-count", "7")
    assert Notebook().give_id("ann").handed_in().answers == {
        "turned-round": "1/3",
        "error-count": "7",
    }


def test_a_store_that_fails_is_named_and_the_file_still_has_the_answers(tmp_path):
    (tmp_path / STORE).mkdir()
    notebook = Notebook().give_id("ann")
    notebook.answer("turned-round", "1/3")
    assert "cannot be saved here" in notebook.cards["turned-round"].text
    assert Notebook(again=True).handed_in().answers == {"turned-round": "1/3"}


@pytest.mark.parametrize("student", ["ann", "bob", "cy"])
def test_the_tools_give_what_the_questions_on_real_data_need(student):
    """Each figure on a tool agrees with another library, on the rows of its CSV file."""

    def rows(card):
        return list(csv.DictReader(io.StringIO(download(card).decode())))

    def is_right(name, question, answer):
        return Assigned.to(student, name, {}).mark(question, answer) is None

    hw4 = Notebook("hw4", student=student)
    card = hw4.cards["two-readers"]
    digits = rows(card)
    fours = [row["Naive Bayes reads"] == "4" for row in digits if row["Actual digit"] == "4"]
    low, high = proportion_confint(sum(fours), len(fours), method="wilson")
    table(card, columns="Naive Bayes is", work_out="95% Wilson intervals")
    assert f"4: {sum(fours)} of {len(fours)}, {low:.1%} to {high:.1%}" in card.text
    assert is_right("hw4", "two-readers/interval", {"low": f"{low:.1%}", "high": f"{high:.1%}"})
    table(card, work_out="McNemar's exact test")
    assert "two rows and two columns" in card.text
    table(card, rows="The tree is")
    paired = metrics.confusion_matrix(*([r[c] for r in digits] for c in list(digits[0])[-2:]))
    assert f"p = {mcnemar(paired).pvalue:.3g}" in card.text
    assert is_right("hw4", "two-readers/mcnemar", f"{mcnemar(paired).pvalue:.3g}")

    card = hw4.cards["compas"]
    shown = table(
        card, rows="Race", count_only="Outcome: not re-arrested", work_out="Pearson's χ² test"
    )
    counts = [[int(n) for n in row[:2]] for row in shown[:2]]
    statistic = f"{stats.chi2_contingency(counts, correction=False).statistic:.2f}"
    assert f"χ² = {statistic}" in card.text and is_right("hw4", "compas/chi-squared", statistic)

    card = Notebook("hw6", student=student).cards["rain"]
    days = [row for row in rows(card) if row["Half"] == "test"]
    brier = metrics.brier_score_loss(
        [day["Weather"] == "wet" for day in days], [float(day["Forecast"]) for day in days]
    )
    count, _, _, errors = table(card, count="the test days")[-1]
    assert float(errors) / int(count) == pytest.approx(brier, abs=1e-5)
    errors = table(card, forecasts="repaired from the tuning days")[-1][-1]
    assert is_right("hw6", "rain/repaired", f"{errors}/{count}")

    card = Notebook("hw3", student=student).cards["tumours"]
    cheapest = None
    for half in ("tuning", "test"):
        card.control("Half").value = half
        card.control("Cost of a miss").value = "5"
        cheapest = cheapest or re.search(r"Cheapest: \d+, at ([\d.]+\d)", card.text)[1]
    card.control("Threshold").value = cheapest
    assert is_right("hw3", "tumours/threshold", cheapest)
    assert is_right("hw3", "tumours/test-cost", re.search(r"FN = (\d+)", card.text)[1])
    assert is_right("hw3", "tumours/auc", re.search(r"AUC (0\.\d+)", card.text)[1])


def test_practice_marks_itself_and_only_then_shows_the_model():
    notebook, assigned = Notebook(practice=True), Assigned.for_practice("hw1")
    notebook.answer_rightly(assigned)
    _, slip = assigned.question("penguins/share").wrong_answers()[0]
    notebook.answer("share-adelie", f"{slip.value:.4f}")
    notebook.answer("baseline-accuracy", "")
    everything = " ".join(card.text + str(card.buttons) for card in notebook.cards.values())
    assert not re.search("Right|Not right|Solution|opposite kinds", everything)

    notebook.last.press("Mark my homework")
    assert "You scored 11 of 14" in notebook.last.text
    assert "opposite kinds" not in notebook.last.text, "the argument has not been tried"
    assert notebook.last.text.count("8. The score to beat") == 1
    notebook.answer(ESSAY, "It is of use.")
    notebook.last.press("Mark it again")
    assert "opposite kinds" in notebook.last.text and "• Your own counts." in notebook.last.text
    assert slip.why in notebook.cards["share-adelie"].text
    assert score_in(record.current().events(), "hw1") is None, "one question is blank"

    notebook = Notebook(practice=True)
    assert "You scored 11 of 14" in notebook.last.text
    assert "Right" in notebook.cards["four-cells"].text
    notebook.cards["baseline-accuracy"].press("Solution")
    notebook.answer_rightly(assigned)
    notebook.last.press("Mark it again")
    assert "You scored 12 of 14" in notebook.last.text
    assert "8. The score to beat (right after seeing the solution)" in notebook.last.text
    assert score_in(record.current().events(), "hw1") == (12, 14)


def test_practice_and_the_graded_copy_share_no_answer():
    Notebook(practice=True).answer(ESSAY, "For practice.")
    notebook = Notebook()
    assert notebook.first.buttons == ["Start"]
    assert notebook.give_id("on your own").handed_in().answers == {}
