import asyncio
import re

import numpy as np
import pytest

import confusionlab as cl
from confusionlab.learner.cards.controls import controls_for
from confusionlab.learner.cards.lesson_card import LessonCard
from confusionlab.learner.memory.history import History
from confusionlab.learner.memory.record import Event, current
from confusionlab.learner.tutor.task import Task
from confusionlab.questions.blocks import as_text
from confusionlab.questions.entries import all_entries
from confusionlab.questions.kinds.challenge import Challenge
from confusionlab.questions.kinds.numeric import Number
from tests.support.cards import Shown

FINLEY = "sensitivity-by-hand"  # 28 of 51 tornadoes were warned of, in 100 warnings


def standing(name):
    return History(current().events()).standing(name)


def test_the_first_real_attempt_is_kept_with_its_mistake():
    card = Shown(cl.exercise(FINLEY))
    assert "Type your answer" in card.press("Check").text
    assert "Cannot be marked" in card.answer("<img src=x>").text and "<img" not in card.html
    assert "✗ Not right" in card.answer("28%").text
    assert "✓ Right" in card.answer("54.9%").text and "28 / (28 + 23)" in card.text
    kept = standing(FINLEY)
    assert (kept.first.answer, kept.latest.answer) == ("28%", "54.9%")
    assert kept.first.mistake.name == cl.exercise(FINLEY).check(0.28).mistake is not None
    assert kept.solved and not kept.first_time


def test_cards_come_back_as_they_were_left(restart):
    def shown():
        names = (FINLEY, "scanner-which-rate", "leaflet-specificity-flaw", "antigen-name-the-cells")
        return [Shown(cl.exercise(name)) for name in names]

    cards = share, choice, flaw, cells = shown()
    share.answer("28%").press("Hint")
    choice.press("B. ")
    flaw.press("(1)").press("Solution")
    for box, count in {"TP": 1, "FP": 2, "FN": 3, "TN": 4}.items():
        cells.answer(count, box)
    events = current().events()
    restart()
    again = shown()
    assert [(c.text, c.buttons) for c in again] == [(c.text, c.buttons) for c in cards]
    assert ["✓ Right" in card.text for card in again] == [False, True, False, False]
    assert (again[0].control("Answer").value, again[3].control("FN").value) == ("28%", "3")
    assert current().events() == events


def test_a_right_answer_after_the_solution_is_not_right_first_time():
    Shown(cl.exercise(FINLEY)).press("Solution").answer("54.9%")
    assert standing(FINLEY).solved and not standing(FINLEY).first_time


def test_a_challenge_ticks_live_and_keeps_its_sliders(restart):
    card = Shown(cl.exercise("sensitive-not-specific"))
    assert card.text.count("✗ Not met") == 3
    card.control("FN").value = 0
    assert card.text.count("✗ Not met") == 2 and standing("sensitive-not-specific").first is None
    for cell, count in {"TP": 900, "FP": 45, "TN": 5}.items():
        card.control(cell).value = count
    restart()
    card = Shown(cl.exercise("sensitive-not-specific"))
    assert "✓ Right" in card.text and card.control("TP").value == 900
    assert standing("sensitive-not-specific").first_time
    card.control("TP").value = 1
    assert "✓ Right" not in card.text and standing("sensitive-not-specific").solved
    with pytest.raises(IndexError):
        card.control("Swap")


def test_a_challenge_about_one_cell_keeps_its_frame_there():
    explorer = LessonCard(cl.exercise("flu-and-coughs")._task).card.controls.explorer
    explorer.controls["cell_2_1"].value = 150
    assert "Of the 50 in the “flu” row" in repr(explorer)


@pytest.mark.parametrize(
    "entry",
    [e for e in all_entries() if isinstance(e.question(), Challenge)],
    ids=lambda entry: entry.name,
)
def test_every_challenge_starts_where_it_says_and_survives_a_restart(entry, restart):
    def sliders():
        return LessonCard(Task(entry.name, entry.lesson, entry.question())).card.controls

    before = sliders()
    assert entry.question().check(before.answer()).status == "unattempted"
    for name in before.entered():
        control = before.explorer.controls[name]
        if hasattr(control, "options"):
            control.index = (control.index + 1) % len(control.options)
        elif hasattr(control, "step"):
            control.value = (control.value + control.max) / 2
    assert entry.question().check(before.answer()).status != "unattempted"
    restart()
    assert repr(sliders().explorer) == repr(before.explorer)


def test_a_challenge_that_was_solved_says_so_after_its_sliders_move(restart):
    name = "start-flag-everyone"
    assert "Solved earlier" not in Shown(cl.exercise(name)).text
    current().add(Event("answer", name, 0, {"tp": 258, "fn": 0, "fp": 86, "tn": 0}, True))
    current().add(Event("settings", name, 0, {"tp": 250, "fn": 8, "fp": 86, "tn": 0}))
    restart()
    assert "Solved earlier" in Shown(cl.exercise(name)).text


def test_a_slip_brings_the_offer_of_a_similar_question():
    card = Shown(cl.exercise(FINLEY))
    assert "Try one like it" not in card.buttons
    card.answer("28%").press("Try one like it").answer("0.0001")
    [*_, last] = current().events()
    assert (last.name, last.practice) == ("sensitivity-from-table", True)
    assert standing(FINLEY).latest.answer == "28%"


def test_the_offer_outlasts_a_restart_unless_the_first_answer_was_right(restart):
    Shown(cl.exercise(FINLEY)).answer("28%").answer("28/51")
    Shown(cl.exercise("essays-type-i-rate")).answer("30/240")
    restart()
    assert "Try one like it" in Shown(cl.exercise(FINLEY)).buttons
    assert "Try one like it" not in Shown(cl.exercise("essays-type-i-rate")).buttons


def test_checking_from_code_is_recorded_once_and_fills_the_card():
    for _ in range(2):
        cl.exercise(FINLEY).check(0.549)
        cl.exercise(FINLEY).check(...)
        cl.exercise("write-specificity").check(lambda tp, fp, fn, tn: 0.5)
    assert [event.right for event in current().events()] == [True, False]
    assert "✓ Right" in Shown(cl.exercise(FINLEY)).text


def test_a_saved_card_gives_nothing_away():
    before = Shown(cl.exercise(FINLEY))
    before.answer("54.9%").press("Solution")
    after = Shown(cl.exercise(FINLEY)).bundle
    for kind in ("text/plain", "text/html"):
        assert after[kind] == before.bundle[kind]
        assert "sensitivity" in after[kind] and "54.9" not in after[kind]


def test_every_question_has_a_card_that_takes_its_answer():
    for entry in all_entries():
        question = entry.question()
        card = LessonCard(Task(entry.name, entry.lesson, question)).card
        answer = question.model_answer()
        if hasattr(card.controls, "options"):
            card.controls.options[answer].click()
        elif hasattr(card.controls, "boxes"):
            card.controls.restore(answer)
            card.controls.buttons[-1].click()
        else:
            continue
        assert "✓ Right" in card.replies.widget.value, as_text(question.shown())


def test_without_the_script_enter_waits_for_its_text_and_leaving_the_box_costs_nothing():
    async def use():
        card = Shown(cl.exercise(FINLEY))
        box = card.control("Answer")
        box._handle_custom_msg({"event": "submit"}, [])  # Enter in the empty box
        await asyncio.sleep(0.6)
        box.value = "14"
        card.press("Hint")
        assert standing(FINLEY).first is None
        box._handle_custom_msg({"event": "submit"}, [])
        box.value = "54.9%"
        await asyncio.sleep(0.3)

    asyncio.run(use())
    assert standing(FINLEY).first_time


def test_an_error_shows_in_the_card(monkeypatch):
    card = Shown(cl.exercise(FINLEY))
    monkeypatch.setattr(Task, "mark", lambda *_: 1 / 0)
    assert "ZeroDivisionError" in card.answer("1").text


def test_an_answer_that_stands_on_its_card_is_recorded_again_in_a_new_record():
    card = Shown(cl.exercise(FINLEY)).answer("54.9%").press("Check")
    assert len(current().events()) == 1
    current().start_afresh()
    card.press("Check")
    assert standing(FINLEY).solved


def test_an_answer_that_was_once_marked_wrong_can_be_checked_again():
    current().add(Event("answer", FINLEY, 4, "54.9%", right=False))
    Shown(cl.exercise(FINLEY)).press("Check")
    assert standing(FINLEY).solved


def test_numpys_whole_numbers_fill_the_card_too():
    cl.exercise("antigen-name-the-cells").check(tp=np.int64(1), fp=2, fn=3, tn=4)
    assert Shown(cl.exercise("antigen-name-the-cells")).control("TP").value == "1"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("macro-above-weighted", None),
        ("flu-and-coughs", None),
        ("repair-the-forecasts", float("nan")),
    ],
)
def test_settings_that_describe_nothing_leave_a_challenge_at_its_start(name, value):
    fresh = LessonCard(cl.exercise(name)._task).card.controls
    before = Shown(cl.exercise(name)).text
    current().add(Event("settings", name, 1, dict.fromkeys(fresh.entered(), value)))
    assert Shown(cl.exercise(name)).text == before


def test_no_example_of_how_to_type_is_an_exercises_answer():
    given_away = [
        (entry.name, example)
        for entry in all_entries()
        if not entry.is_drawn and isinstance(question := entry.question(), Number)
        for advice in (controls_for(question, print, print).advice, question.instruction())
        for example in re.findall(r"\d[\d./]*\d%?", advice)
        if question.check(example)
    ]
    assert given_away == []
