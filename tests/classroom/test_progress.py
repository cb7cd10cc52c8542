"""`confusionlab progress`."""

import zipfile

import pytest
from bs4 import BeautifulSoup

from confusionlab.cli import main
from confusionlab.learner.memory.record import Event
from confusionlab.learner.outline import lessons
from confusionlab.questions.mistakes import BASE_RATE_IGNORED, COMPLEMENT, Mistake
from confusionlab.questions.skills import SKILLS
from tests.support.classroom import read_csv

NAMES = next(lesson for lesson in lessons() if lesson.number == 5).required


def record(*answers, day=1):
    """Each answer is an exercise's position in lesson 05, and True or a mistake."""
    at = f"2025-03-{day:02}T10:00:00+00:00"
    events = (
        Event("answer", NAMES[n], 5, "1", how is True, None if how is True else how, at=at)
        for n, how in answers
    )
    return b"".join(event.line() for event in events)


ANN = record((0, BASE_RATE_IGNORED), *((n, True) for n in range(len(NAMES))))
BEN = record((0, BASE_RATE_IGNORED), (0, COMPLEMENT), (1, BASE_RATE_IGNORED), (2, True), day=2)


@pytest.fixture
def see(tmp_path, capsys):
    def run(files):
        with zipfile.ZipFile(tmp_path / "class.zip", "w") as archive:
            for name, content in files.items():
                archive.writestr(name, content)
        assert main(["progress", str(tmp_path / "class.zip"), "--out", str(tmp_path)]) == 0
        rows = {row["student"]: row for row in read_csv(tmp_path / "progress.csv")}
        page = BeautifulSoup((tmp_path / "progress.html").read_bytes(), "html.parser")
        return capsys.readouterr().out, rows, page

    return run


def test_who_has_done_what_and_the_first_mistakes(see):
    text, rows, page = see(
        {
            "Ann Lee_31_assignsubmission_file/my-progress.jsonl": ANN,
            "Ben Ode_32_assignsubmission_file/my-progress (1).jsonl": BEN,
        }
    )
    assert "Ann Lee  done 05" in text and "Ben Ode  begun 05" in text
    column = f"lesson 05 (of {len(NAMES)})"
    assert [rows[name][column] for name in rows] == [str(len(NAMES)), "1"]
    assert rows["Ben Ode"]["last active"] == "2025-03-02"
    _, only = page.table.select("tr")  # a second attempt's mistake does not count
    title, students, _, where = (cell.text for cell in only.select("td"))
    assert (title, students) == ("Base rate ignored", "2\xa0(100%)")
    assert where.startswith("lesson 05") and where.endswith("lecture 2")
    assert "1 done, 1 begun, of 2" in page.select_one("#lessons").text
    assert "Lesson 05, exercise 1" in page.table.text and NAMES[0] not in page.text
    assert "Allow for the base rate" in page.select_one("#skills").text


def test_copied_solutions_count_for_nothing(see):
    copied = [
        Event(kind, name, 5, "1", kind == "answer")
        for name in NAMES
        for kind in ("solution", "answer")
    ]
    text, rows, page = see({"cy.jsonl": b"".join(event.line() for event in copied)})
    assert "0% were right" in text and "cy  begun 05" in text
    assert rows["cy"][f"lesson 05 (of {len(NAMES)})"] == "0"
    assert {x.text for x in page.select("#skills .counts")} == {"0 mastered, 0 practised"}


def test_before_and_after_are_of_those_who_took_both(see):
    def ended(sitting, **findings):
        return Event("ended", "", 0, findings, sitting=sitting).line()

    files = {
        "a.jsonl": ended("placement", known=["f1", "auc"]) + ended("final", right=["f1", "odds"]),
        "b.jsonl": ended("placement", known=[]) + ended("final", right=["f1"], wrong=["odds"]),
        "c.jsonl": ended("placement", known=["f1", "odds", ["odd"], "none such"]),
    }
    text, rows, page = see(files)
    assert "2 took both" in text and "from 25% of their skills" in text and "to 75% right" in text
    tests = {li.span.text: li.select_one(".tests").text for li in page.select("#skills li")}
    assert tests == {
        SKILLS["f1"].title: "Before: 50% of 2. After: 100% of 2.",
        SKILLS["odds"].title: "Before: 0% of 2. After: 50% of 2.",
    }
    cells = [(row["skills at placement"], row["skills in final"]) for row in rows.values()]
    assert cells == [("1", "2 of 2"), ("0", "1 of 2"), ("2", "")]


def test_a_truncated_record_is_listed_as_damaged(see):
    text, rows, _ = see({"ann.jsonl": ANN[:-20]})
    assert "ann.jsonl is damaged: 1 line" in text and list(rows) == ["ann"]


def test_one_learners_two_devices_are_joined(see):
    first = record((0, True))
    _, rows, _ = see(
        {
            "ann/my-progress.jsonl": first + record((1, True), day=2),
            "ann/my-progress (1).jsonl": first + record((2, True), day=3),
        }
    )
    assert [row[f"lesson 05 (of {len(NAMES)})"] for row in rows.values()] == ["3"]


def test_a_damaged_record_is_listed_and_the_rest_count(see):
    files = {
        "ann.jsonl": b"\xef\xbb\xbf" + ANN.replace(b"\n", b"\r\n"),
        "ben.jsonl.txt": b"\0\xff junk\n" + BEN,
        "cy.jsonl": b"\x89PNG",
        "di.jsonl": b"",
        "ed.jsonl": b'{"format": 99}',
        "flo.pdf": b"%PDF",
    }
    text, rows, page = see(files)
    assert list(rows) == ["ann", "ben"] and "ann.jsonl" not in text
    for told in (text, page.text):
        assert "ben.jsonl.txt is damaged: 1 line" in told and "cy.jsonl is damaged" in told
        assert "di.jsonl is empty" in told and "ed.jsonl was written by a later" in told
        assert "flo.pdf is not a record" in told


def test_one_learner_counts_once_and_namesakes_twice(see):
    text, rows, _ = see(
        {
            "ann/confusionlab-course/my-progress.jsonl": ANN,
            "ann/confusionlab-course/my-progress-earlier-1.jsonl": BEN,
            "ann/confusionlab-course/03-accuracy.ipynb": b"{}",
            "ann/my-progress (1).jsonl": ANN.splitlines()[0],
            "Bo Li_1_assignsubmission_file/my-progress.jsonl": BEN,
            "Bo Li_2_assignsubmission_file/my-progress.jsonl": record((1, True), day=3),
            "cy.jsonl": ANN,
        }
    )
    assert [name[:5] for name in rows] == ["ann", "Bo Li", "Bo Li", "cy"]
    assert "cy.jsonl has the same answers and times as ann/" in text and "ipynb" not in text


def test_a_learners_text_stays_text(see):
    odd = Mistake("x", "<script>1</script>\x1b[2J", 5)
    text, rows, page = see({"=1+<b>.jsonl": record((0, odd))})
    assert list(rows) == ["'=1+<b>"] and not page.select("script, b") and "\x1b" not in text


def test_a_folder_with_no_record_is_an_error(tmp_path, capsys):
    (tmp_path / "hw1.ipynb").write_text("{}")
    assert main(["progress", str(tmp_path)]) == 1
    assert "hw1.ipynb is not a record of progress" in capsys.readouterr().err


def test_an_instructors_own_quiz_is_counted(see):
    answers = [Event("answer", f"quiz-week3:1:own-{n}", 0, "1", n < 2) for n in range(3)]
    text, rows, page = see({"ann.jsonl": ANN, "cy.jsonl": b"".join(e.line() for e in answers)})
    assert "cy   quiz week3: 2 right" in text and "Quiz week3" in page.select_one(".grid").text
    assert [row["quiz week3"] for row in rows.values()] == ["", "2"]
