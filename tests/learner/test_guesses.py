import pytest

import confusionlab as cl
from confusionlab.learner.memory.record import Event, current
from confusionlab.learner.outline import lessons
from confusionlab.questions.guesses import GUESSES, Guess
from confusionlab.questions.register import load_bank
from tests.support.cards import Shown

SWAB = "antigen-notices"  # 7 of 17


def guess(card, text):
    return card.answer(text, "Your guess", "Keep")


@pytest.mark.parametrize("text", ["90", "90%", "0.9", "0,9", "9/10", "9 in 10"])
def test_the_truth_waits_for_a_guess_and_then_stands_beside_it(text, restart):
    card, reveal = Shown(cl.guess(SWAB)), Shown(cl.guess(SWAB).reveal())
    assert "41.2%" not in card.text + reveal.text + card.bundle["text/html"]
    assert "Your guess: 90%" in guess(card, text).text and "41.2%" not in card.text
    assert "You guessed90%It turned out41.2%" in reveal.text
    restart()
    assert Shown(cl.guess(SWAB)).control("Your guess").value == "90%"
    assert Shown(cl.guess(SWAB).reveal()).text == reveal.text


def test_a_small_guess_is_shown_as_it_was_read():
    assert "Your guess: 0.03%" in guess(Shown(cl.guess(SWAB)), "3 in 10,000").text


def test_a_changed_guess_does_not_hide_the_first():
    guess(guess(Shown(cl.guess(SWAB)), "90"), "41")
    assert "You guessed90%Then you said41%" in Shown(cl.guess(SWAB).reveal()).text


@pytest.mark.parametrize("text", ["", "lots", "101", "-1", "1", "9:1", "undefined"])
def test_what_is_no_percentage_is_not_kept(text):
    assert "Not kept yet" in guess(Shown(cl.guess(SWAB)), text).text
    reveal = Shown(cl.guess(SWAB).reveal())
    assert "41.2%" not in reveal.text and "41.2%" in reveal.press("Show the answer").text


def test_a_guess_among_options(monkeypatch):
    made = Guess(prompt="Which?", options=["<b>this</b>", "that"], truth="that", debrief="Since.")
    monkeypatch.setitem(GUESSES, "which", (1, lambda: made))
    Shown(cl.guess("which")).press("<b>this")
    assert "You guessed<b>this</b>It turned outthatSince." in Shown(cl.guess("which").reveal()).text


def test_a_misspelt_name_gets_the_near_one():
    with pytest.raises(ValueError, match=f"Did you mean '{SWAB}'"):
        cl.guess("antigen-notice")


def test_each_guess_stands_in_its_lesson():
    assert not load_bank()
    used = {name: lesson.number for lesson in lessons() for name in lesson.guesses}
    assert used == {name: lesson for name, (lesson, _) in GUESSES.items()}


@pytest.mark.parametrize("kept", [90.0, float("nan"), "90%"])
def test_what_is_no_share_in_an_edited_record_is_no_guess(kept):
    current().add(Event("guess", SWAB, 1, kept))
    assert "not made your guess" in Shown(cl.guess(SWAB).reveal()).text
