"""The one answer to "what should I do now?"."""

from typing import Literal, NamedTuple

from ..memory import clock
from ..memory.history import History
from ..outline import Lesson, Part, lessons
from ..showing.markup import day_in_words
from .review import next_round, todays_rounds
from .syllabus import lesson_of, owed, parts_left, placement, skills_of

Doing = Literal["placement", "review", "ahead", "final", "part", "exercise"]
_TESTS: dict[Doing, str] = {"placement": "the placement", "final": "the final test"}


class Step(NamedTuple):
    doing: Doing
    label: str  # of the button
    why: str
    part: Part | None = None  # to open; or beside the placement, to open instead


def left_in(history: History, lesson: Lesson) -> dict[int, str]:
    """The required exercises that are not done, by their numbers."""
    numbered = enumerate(lesson.exercises, 1)
    return {n: x for n, x in numbered if x in lesson.required and not history.is_earned(x)}


def _still_to_do(history: History, lesson: Lesson) -> str:
    left = left_in(history, lesson)
    why = f"Still to do: exercise{'s' * (len(left) > 1)} {', '.join(map(str, left))}."
    if any(history.standing(name).needs_one_like_it for name in left.values()):
        why += " Where you opened the solution, get one like it right."
    return why


def next_step(history: History, here: Lesson | None = None) -> Step:
    """`here` is the lesson at whose end the learner is."""
    if here and here.number and not history.is_done(here):
        first = min(left_in(history, here))
        return Step("exercise", f"Go to exercise {first}", _still_to_do(history, here))
    for test, name in _TESTS.items():
        taken = history.unfinished(test)
        # One that was left for a lesson stays open, but is not pressed on anyone.
        if taken and all(e.time <= taken[-1].time for e in history.first_attempts[-1:]):
            return Step(test, f"Carry on with {name}", "It goes on from where you stopped.")
    left = parts_left(history, here)
    if not (history.met or placement(history)) and skills_of(lessons()):
        why = "If you know some of this already, a few questions will find what you can skip."
        opened = here or history.last_lesson()
        shown_round = opened.file if opened and opened.number == 0 else None
        instead = next((part for part in left if part.file != shown_round), None)
        return Step("placement", "Find where to start", why, instead)
    day, rounds = next_round(history), todays_rounds(history)
    if rounds and rounds[-1][-1].kind != "ended" and day == clock.today():
        return Step("review", "Finish today's round", "It goes on from where you stopped.")
    if day == clock.today():
        return Step("review", "Five minutes today", "A few questions are due, to keep it fresh.")
    later = f"Your next review is {day_in_words(day)}." if day else ""
    for part in left:
        lesson = lesson_of(part)
        if lesson and history.lessons_met([lesson]):
            why = f"{_still_to_do(history, lesson)} {later}"
            return Step("part", f"Carry on with lesson {lesson}", why, part)
        if part.kind == "quiz" and owed(history).keys() >= {
            n for n in part.questions if not history.is_earned(n)
        }:
            continue  # what is left of it comes in the review
        return Step("part", f"Open {f'lesson {lesson}' if lesson else part.title}", later, part)
    if not history.results("final"):
        return Step("final", "Take the final test", "No lesson is left to do.")
    return Step("ahead", "Practise anyway", f"Nothing is due. {later}")
