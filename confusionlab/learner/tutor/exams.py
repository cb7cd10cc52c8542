"""The placement and the final test: questions with no help and no verdict until the end.

Each keeps its place in the record, so it can be left and resumed, and ends with what it found.
"""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from ...questions.draw import Draw
from ...questions.skills import SKILLS, Skill
from ..memory.events import Event, Sitting
from ..memory.history import skill_name
from ..memory.record import Record
from .belief import NAMES, likely_states
from .fresh import fresh
from .syllabus import route, skills_of
from .task import Task


class Exam(ABC):
    sitting: ClassVar[Sitting]

    def __init__(self, record: Record, seed: int | None = None) -> None:
        self.record, self._draw = record, Draw(seed)

    @property
    def events(self) -> list[Event]:
        return self.record.history.unfinished(self.sitting)

    @property
    def answers(self) -> list[Event]:
        return [event for event in self.events if skill_name(event.name) in SKILLS]

    @property
    def skills(self) -> list[Skill]:
        return skills_of(route(self.record.history))

    def begin(self) -> None:
        seed = self._draw.integer(0, 10**9)
        self.record.add(Event("began", "", 0, seed=seed, sitting=self.sitting))

    def next(self) -> Task | None:
        """The next question, which is the same after a restart. When there is none, it ends."""
        if not self.events:
            return None
        task = self._choose(Draw(f"{self.events[0].seed}:{len(self.answers)}"))
        if task:
            task.sitting = self.sitting
        else:
            self.record.add(Event("ended", "", 0, self._findings(), sitting=self.sitting))
        return task

    @property
    @abstractmethod
    def length(self) -> int:
        """The most questions that it can have."""

    @abstractmethod
    def _choose(self, draw: Draw) -> Task | None: ...

    @abstractmethod
    def _findings(self) -> dict[str, Any]: ...


class Final(Exam):
    """One question on each skill of the learner's route, in a mixed order."""

    sitting = "final"

    @property
    def length(self) -> int:
        return len(self.answers) + len(self._left())

    def _left(self) -> list[Skill]:
        asked = {skill_name(event.name) for event in self.answers}
        return [skill for skill in self.skills if skill.name not in asked]

    def _choose(self, draw: Draw) -> Task | None:
        last = self.answers[-1].lesson if self.answers else None
        for skill in sorted(draw.shuffled(self._left()), key=lambda skill: skill.lesson == last):
            return fresh(self.record, skill.drawn, draw, typed=True)
        return None

    def _findings(self) -> dict[str, Any]:
        right = {skill_name(event.name): event.right for event in reversed(self.answers)}
        return {
            "right": [name for name in SKILLS if right.get(name)],
            "wrong": [name for name in SKILLS if right.get(name) is False],
        }


LONGEST_PLACEMENT = 20
_SURE, _LIKELY = 0.9, 0.8  # that a lesson is known, to skip it; that a skill is, to count it
_WORTH_ASKING = 0.06  # less than this, and the placement ends early
_PER_MISTAKE = 0.08  # what it is worth to try a mistake, beside a lesson's worth of doubt
_RIGHT_IF_KNOWN, _RIGHT_BY_LUCK = 0.85, 0.08


def _likelihood_ratio(event: Event) -> float:
    """How much likelier this answer is from someone who has the skill than from one who has not."""
    if event.kind == "passed":
        return 0.03
    if event.right:
        return 30 if event.is_typed else 5
    return 0.4 if event.mistake else 0.25  # one misconception can mar a skill that is there


def _doubt(chance: NDArray[np.float64]) -> NDArray[np.float64]:
    """Entropy, in bits."""
    p = np.clip(chance, 1e-9, 1 - 1e-9)
    return -p * np.log2(p) - (1 - p) * np.log2(1 - p)


class Placement(Exam):
    """Each question is on the skill that says most about which lessons are known."""

    sitting = "placement"
    length = LONGEST_PLACEMENT

    def _states(self) -> tuple[NDArray[np.float64], dict[int, NDArray[np.bool_]]]:
        """Likely states of knowledge, as columns for the skills and for the route's lessons."""
        evidence: dict[str, float] = {}
        made = set()
        for event in self.answers:
            name = skill_name(event.name)
            if not (event.mistake and event.mistake in made):  # that again says nothing new
                evidence[name] = evidence.get(name, 1) * _likelihood_ratio(event)
            made.add(event.mistake)
        states = likely_states(evidence)
        whole = {
            lesson.number: np.asarray(states[:, columns].all(axis=1))
            for lesson in route(self.record.history)
            if (columns := [NAMES.index(skill.name) for skill in skills_of([lesson])])
        }
        return states.astype(float), whole

    def _choose(self, draw: Draw) -> Task | None:
        skills = self.skills
        if len(self.answers) >= self.length or not skills:
            return None
        states, whole = self._states()
        known, gains = states.mean(axis=0), _gains(states, np.array(list(whole.values()), float))
        shown = {name for event in self.answers for name in event.avoided or ()}
        shown |= {event.mistake.name for event in self.answers if event.mistake}
        untested = {name for skill in skills for name in skill.mistakes} - shown
        unmet = {skill_name(event.name) for event in self.answers if event.kind == "passed"}
        asked = [skill_name(event.name) for event in self.answers]

        def worth(skill: Skill) -> float:
            place, mistakes = NAMES.index(skill.name), len(untested.intersection(skill.mistakes))
            if skill.name in unmet or asked.count(skill.name) >= 2:
                return 0
            return gains[place] + _PER_MISTAKE * known[place] * mistakes

        best = max(skills, key=worth)
        if worth(best) < _WORTH_ASKING:
            return None
        is_in_doubt = known[NAMES.index(best.name)] < _LIKELY  # then a lucky pick would mislead
        return fresh(self.record, best.drawn, draw, typed=is_in_doubt, untested=untested)

    def _findings(self) -> dict[str, Any]:
        states, whole = self._states()
        chance = dict(zip(NAMES, states.mean(axis=0), strict=True))
        return {
            "skip": [number for number, is_known in whole.items() if is_known.mean() >= _SURE],
            "known": [s.name for s in self.skills if chance[s.name] >= _LIKELY],
        }


def _gains(states: NDArray[np.float64], whole: NDArray[np.float64]) -> NDArray[np.float64]:
    """For each skill, how much doubt about the lessons a question on it is expected to remove."""
    lesson = whole.mean(axis=1)[:, None]
    spread = _RIGHT_IF_KNOWN - _RIGHT_BY_LUCK
    right = _RIGHT_BY_LUCK + spread * states.mean(axis=0)
    known_and_right = _RIGHT_BY_LUCK * lesson + spread * (whole @ states) / len(states)
    after = right * _doubt(known_and_right / right)
    after += (1 - right) * _doubt((lesson - known_and_right) / (1 - right))
    return (_doubt(lesson) - after).sum(axis=0)
