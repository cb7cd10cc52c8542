"""Where a learner stands with one exercise, one skill or one mistake."""

from dataclasses import dataclass, field
from datetime import date
from typing import Any, Literal

from ...questions.mistakes import Mistake
from .events import Aid, Event
from .schedule import Memory

Level = Literal["new", "practised", "mastered"]


@dataclass
class Standing:
    """With an exercise."""

    first: Event | None = None  # the first answer that could be marked
    latest: Event | None = None
    solved: bool = False  # answered rightly, if only by copying
    first_time: bool = False  # right at the first attempt, before seeing the solution
    earned_by: Event | None = None  # the answer that makes it done: here, or to one like it
    hint: bool = False
    solution: Event | None = None  # its opening
    settings: Any = None  # a challenge's controls

    @property
    def is_tried(self) -> bool:
        return self.first is not None or self.solution is not None

    @property
    def aid(self) -> Aid:
        return "solution" if self.solution else "hint" if self.hint else ""

    @property
    def needs_one_like_it(self) -> bool:
        return self.solution is not None and self.earned_by is None

    def knows(self, event: Event) -> bool:
        """Whether this would only say again what stands, as each Run All does."""
        if event.kind == "answer":
            return self.latest is not None and _said(self.latest) == _said(event)
        if event.kind == "settings":
            return self.settings == event.answer
        return bool(getattr(self, event.kind))

    def note(self, event: Event, aid: Aid) -> None:
        if event.kind == "answer":
            if event.right and aid != "solution":
                self.first_time |= not self.is_tried
                self.earned_by = self.earned_by or event
            self.first, self.latest = self.first or event, event
            self.solved |= event.right
        elif event.kind == "settings":
            self.settings = event.answer
        elif event.kind == "solution":
            self.solution = self.solution or event
        self.hint |= event.kind == "hint"


def _said(event: Event) -> tuple[object, ...]:
    return event.answer, event.right, event.mistake


@dataclass
class SkillStanding:
    """Mastered takes unaided right answers to fresh questions on two days, with no miss between.

    One of them must be typed, since picks can be guessed. It is lost by two misses in a row.
    """

    practised_by: Event | None = None
    mastered_by: tuple[Event, ...] = ()
    run: tuple[Event, ...] = ()  # of the right answers since the last miss, the two that say most
    misses: int = 0  # in a row
    latest: Event | None = None
    memory: Memory = field(default_factory=Memory)

    @property
    def level(self) -> Level:
        return "mastered" if self.mastered_by else "practised" if self.practised_by else "new"

    @property
    def needs_a_typed_answer(self) -> bool:
        return not self.mastered_by and not any(event.is_typed for event in self.run)

    def note(self, attempt: Event, aid: Aid) -> None:
        is_right = attempt.right and aid != "solution"
        self.latest = attempt
        self.memory.note(attempt.day, "Again" if not is_right else "Hard" if aid else "Good")
        if is_right:
            self.practised_by = self.practised_by or attempt
        if attempt.practice and not is_right:
            self.run, self.misses = (), self.misses + 1
            self.mastered_by = self.mastered_by if self.misses < 2 else ()
        elif attempt.practice and not aid:
            self.misses = 0
            if not self.mastered_by:
                self._lengthen_run(attempt)

    def _lengthen_run(self, attempt: Event) -> None:
        # One answer stands for each day, and a typed one for preference.
        by_day = {event.day: event for event in self.run}
        if attempt.is_typed or attempt.day not in by_day:
            by_day[attempt.day] = attempt
        self.run = tuple(sorted(by_day.values(), key=lambda event: event.is_typed))[-2:]
        if len(self.run) == 2 and not self.needs_a_typed_answer:
            self.mastered_by = self.run


@dataclass
class Slip:
    """With a named mistake that has been made at a first attempt."""

    mistake: Mistake
    latest: Event
    times: int = 0
    is_open: bool = True  # it has not been avoided since
    since_example: int = 0  # times made since it was last worked through
    example_on: date = date.min
