import re
from base64 import b64decode
from pathlib import Path

import ipywidgets as w
import pytest

import confusionlab as cl
from confusionlab import host
from confusionlab.learner.memory.events import Event
from confusionlab.learner.memory.record import current
from confusionlab.learner.outline import lessons
from confusionlab.learner.tutor.exams import Final, Placement
from confusionlab.learner.tutor.next_step import next_step
from confusionlab.learner.tutor.review import Round
from confusionlab.questions.skills import SKILLS
from tests.support.cards import Shown
from tests.support.learners import Learner


def solve(*numbers):
    for n in numbers:
        current().add(
            *(Event("answer", x, n, "1", True, avoided=[]) for x in lessons()[n].required)
        )


def now():
    return next_step(current().history).label


def test_a_lessons_part_follows_its_cards():
    part, total = Shown(cl.progress(lesson=4)), len(lessons()[4].required)
    assert f"0 of {total} exercises done" in part.text
    Shown(cl.exercise("sensitivity-by-hand")).answer("54.9%")
    Shown(cl.exercise("scanner-which-rate")).press("A. ").press("B. ")
    Shown(cl.exercise("essays-type-i-rate")).answer("0.0001")
    assert f"2 of {total} exercises done" in part.text and "exercises 1, 4, 5, 6, 7" in part.text
    assert "Sensitivity and specificity swapped: once" in part.text
    assert "2: right first time; Exercise 3: right in the end; Exercise 4: not right" in part.html
    solve(4)
    assert "Open lesson 05" in part.text


def test_with_nothing_met_lesson_00_offers_the_placement():
    solve(0)
    for page in (Shown(cl.progress()), Shown(cl.progress(lesson=0))):
        assert page.buttons[0] == "Find where to start" and "open lesson 01" in page.text
        assert "At most 20 questions" in page.press("Find where").text
        assert "done" in page.press("Back to my progress").text


def test_the_one_button_leads_from_the_first_lesson_to_the_final_test(clock):
    solve(2)
    assert now().startswith("Open lesson 03")
    clock.move_on(2)
    assert now() == "Five minutes today"
    Learner().answer(Round(current()).next())
    assert now() == "Finish today's round"
    Learner().sit(Round(current()))
    Shown(cl.progress(lesson=8))
    assert now().startswith("Open lesson 08")
    solve(*range(8, 18))
    assert now().startswith("Open Practice homework 6")
    solve(*range(18, len(lessons())))
    Shown(cl.progress(lesson=0))
    assert now().startswith("Open lesson 01")  # and not 00, which only shows the way round
    solve(1, 3, 4, 5, 6, 7)
    assert now() == "Take the final test"
    Learner().sit(Final(current()))
    assert now() == "Practise anyway"


def test_a_placement_that_was_left_is_offered_until_a_lesson_is_begun(clock):
    placement = Placement(current())
    placement.begin()
    Learner().answer(placement.next())
    assert now() == "Carry on with the placement"
    solve(1)
    assert now().startswith("Open lesson 02")


def test_a_route_and_the_placement_decide_the_next_lesson(clock):
    Learner(knows={name for name, s in SKILLS.items() if s.lesson <= 5}).sit(
        Placement(current(), 1)
    )
    page = Shown(cl.progress())
    assert "Open lesson 06" in page.text and "5 that you can skip" in page.text
    page.control("My route").value = "medicine"
    assert "Open lesson 08" in page.text and "Many classes" not in page.text
    assert Shown(cl.progress()).control("My route").value == "medicine"


def test_links_go_to_a_page_or_to_a_notebook(monkeypatch):
    Shown(cl.exercise("scanner-which-rate")).press("A. ")
    assert re.search(r'href="04-[\w-]+\.ipynb#[^"]+" data-command', Shown(cl.progress()).html)
    monkeypatch.setattr(host, "_name", "page")
    assert re.search(r'href="04-[\w-]+\.html#[^"]+">', Shown(cl.progress()).html)


def test_starting_afresh_asks_first_and_keeps_the_old_record(restart):
    Shown(cl.exercise("sensitivity-by-hand")).answer("54.9%")
    old = Path("my-progress.jsonl").read_bytes()
    page = Shown(cl.progress()).press("Start afresh")
    assert current().events()
    assert "my-progress-earlier-1.jsonl" in page.press("Yes").text
    assert Path("my-progress-earlier-1.jsonl").read_bytes() == old == saved(page)
    restart()
    assert Shown(cl.exercise("sensitivity-by-hand")).control("Answer").value == ""


def saved(page):
    [content] = re.findall(r"base64,([^\"]+)", page.html)
    return b64decode(content)


def load(content, name="my-progress.jsonl"):
    page = Shown(cl.progress())
    file = {"name": name, "type": "", "size": 1, "content": memoryview(content), "last_modified": 0}
    page.visible(w.FileUpload)[0].set_state({"value": [file]})
    return page


def test_a_download_joins_the_record_on_another_device():
    Shown(cl.exercise("sensitivity-by-hand")).answer("28/51").press("Hint")
    download = saved(Shown(cl.progress()).press("Download"))
    assert download == Path("my-progress.jsonl").read_bytes()
    current().start_afresh()
    Shown(cl.exercise("essays-type-i-rate")).answer("30/240")
    page = load(download)
    assert "Added 2 entries" in page.text and "2 of " in page.text
    assert [event.kind for event in current().events()] == ["answer", "hint", "answer"]
    assert "here already" in load(download).text
    assert "1 line in it could not be read" in load(download[:-9]).text


@pytest.mark.parametrize(
    ("content", "told"),
    [(b"", "not a record"), (b"%PDF", "not a record"), (b'{"format": 9}', "newer")],
)
def test_a_file_that_is_no_record_changes_nothing(content, told):
    page = load(content, "<b>.pdf")
    assert told in page.text and "<b>.pdf" in page.text and current().events() == []


@pytest.mark.parametrize("lesson", [99, "4", True, 4.0])
def test_an_unknown_lesson_is_refused(lesson):
    with pytest.raises(ValueError, match="a number from 0 to"):
        cl.progress(lesson=lesson)
