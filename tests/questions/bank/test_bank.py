"""What must hold for every entry of the bank. Select one topic's with `-k TOPIC`."""

import math
import re
from fractions import Fraction

import numpy as np
import pytest

import confusionlab as cl
from confusionlab.questions import mistakes
from confusionlab.questions.blocks import as_blocks, as_text
from confusionlab.questions.entries import all_entries
from confusionlab.questions.feedback import Feedback
from confusionlab.questions.kinds.challenge import Challenge
from confusionlab.questions.kinds.choice import Choice
from confusionlab.questions.kinds.function import Function
from confusionlab.questions.kinds.numeric import Count, Number, Share
from confusionlab.questions.register import load_bank
from tests.questions.pinning import PINS, pin, read_pins

ENTRIES = all_entries()
DRAWN = [entry for entry in ENTRIES if entry.is_drawn]
JUNK = [
    "banana", "<b>", "1/0", "%", "1e999", -7.25, 10**400, 1j, True, b"1", [], {}, [[1], 2],
    {"x": 1}, object(), np.zeros((3, 3)), int, print, lambda: 1, lambda *_: "banana",
]  # fmt: skip


def each(entries):
    return pytest.mark.parametrize("entry", entries, ids=lambda e: f"{e.topic}:{e.name}")


def questions(entry, seeds=5):
    return [entry.question(seed) for seed in range(seeds if entry.is_drawn else 1)]


def test_every_module_loads():
    for error in load_bank().values():
        raise error
    assert DRAWN


@each(ENTRIES)
def test_is_labelled_and_explained(entry):
    assert re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", entry.name)
    assert re.fullmatch(r"[a-z][a-z0-9]*(-[a-z0-9]+)*", entry.topic)
    assert 0 <= entry.lesson <= 19
    for question in questions(entry):
        assert as_text(question.prompt) and question.hint and as_text(question.solution)
        assert all(wrong.why for wrong in question.wrong)
        if isinstance(question, Choice):
            assert question.wrong
            assert sorted(question.order) == sorted(question._texts())


@each(ENTRIES)
def test_accepts_its_solution(entry):
    for question in questions(entry):
        feedback = question.check(question.model_answer())
        assert (feedback.status, feedback.mistake) == ("right", None), feedback
        assert not isinstance(question.take(question.model_answer()), Feedback)


@each(ENTRIES)
def test_accepts_its_solution_as_source(entry):
    question, namespace = entry.question(), {"cl": cl}
    if isinstance(question, Function):
        exec(question.model_source(), namespace)
        answer = namespace[question.function_name]
    else:
        answer = eval(question.model_source(), namespace)
    assert question.check(answer).correct


@each(ENTRIES)
def test_names_each_of_its_mistakes(entry):
    for question in questions(entry):
        for answer, wrong in question.wrong_answers():
            feedback = question.check(answer)
            assert feedback.status == "wrong", (answer, feedback)
            is_told = wrong.mistake and "More than one slip" not in repr(feedback)
            assert feedback.mistake == (wrong.mistake.name if is_told else None), (answer, feedback)
            assert as_text(wrong.why) in repr(feedback)
            assert not isinstance(question.take(answer), Feedback)


@each(ENTRIES)
def test_blanks_are_unattempted_and_junk_is_never_right(entry):
    question = entry.question()
    for blank in (..., None, "", *([question.start] if isinstance(question, Challenge) else [])):
        assert question.check(blank).status == "unattempted"
    for junk in JUNK:
        feedback = question.check(junk)
        infinite = isinstance(question, Number) and math.isinf(question.answer)
        assert not feedback.correct or infinite, junk
        assert feedback._repr_html_()


@each(ENTRIES)
def test_unanswered_output_gives_nothing_away(entry):
    question, exercise = entry.question(), cl.exercise(entry.name)
    shown = repr(exercise) + repr(exercise.check(...))
    secrets = [question.hint, *as_blocks(question.solution), *question.stated_answer()]
    for secret in secrets + [wrong.why for _, wrong in question.wrong_answers()]:
        assert as_text(secret) not in shown
    if isinstance(question, Number) and not isinstance(question, Count):
        digits = question.format(question.answer)
        # A round answer may well be one of the numbers given.
        if re.search(r"\.\d*[1-9]%?$", digits) and len(digits) > 3:
            assert not re.search(rf"(?<![\d.]){re.escape(digits)}(?!\d)", as_text(question.shown()))
    assert exercise._repr_html_() == cl.exercise(entry.name)._repr_html_()


def spellings(question, value):
    """How a careful learner might write this number."""
    if isinstance(question, Count) or not math.isfinite(value):
        return [value]
    ways = [value, f"{value:.{max(3, len(str(round(value))))}g}", Fraction(value)]
    if isinstance(question, Share) and 0.05 < value < 0.99:
        ways += [f"{value:.0%}", f"{value:.1%}", round(value, 2)]
    return [value] if question.tolerance is not None else ways


@each(DRAWN)
def test_no_draw_is_ambiguous(entry):
    is_slow = isinstance(entry.question(), Function)
    for question in questions(entry, seeds=10 if is_slow else 100):
        foreseen = [(question.model_answer(), None), *question.wrong_answers()]
        for value, wrong in foreseen:
            for answer in spellings(question, value) if isinstance(question, Number) else [value]:
                feedback = question.check(answer)
                assert feedback.correct == (wrong is None), (question, answer)
                assert wrong is None or wrong.why in feedback.blocks[0], (question, answer)


@each(DRAWN)
def test_draws_vary(entry):
    drawn = questions(entry, seeds=30)
    assert len({as_text(question.shown()) for question in drawn}) > 3
    assert len({question.model_source() for question in drawn}) > 1 or all(
        isinstance(question, Function) for question in drawn
    )


@each(DRAWN)
def test_keeps_its_pinned_numbers(entry):
    pins = read_pins(entry.topic)
    assert entry.name in pins, f"Run: python -m tests.questions.pinning {entry.topic}"
    assert pin(entry) == pins[entry.name], "Homework depends on these. Give a new draw a new name."


@pytest.mark.parametrize("topic", sorted(path.stem for path in PINS.glob("*.json")))
def test_no_pinned_entry_has_gone(topic):
    assert read_pins(topic).keys() <= {entry.name for entry in DRAWN}


def test_a_mistake_name_means_one_thing():
    used = {w.mistake for e in ENTRIES for q in questions(e) for w in q.wrong if w.mistake}
    used |= {value for value in vars(mistakes).values() if isinstance(value, mistakes.Mistake)}
    names = [mistake.name for mistake in used]
    assert not {name for name in names if names.count(name) > 1}
