"""What a record's events add up to. Each event is taken in once, so a long record costs no more."""

import json
from collections import defaultdict, deque
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from ...questions.mistakes import Mistake
from ...questions.skills import SKILLS, skill_of
from ..outline import Lesson, all_lessons, lessons
from .events import Aid, Event
from .standing import Level, SkillStanding, Slip, Standing

_REMEMBERED_DRAWS = 12  # of each question, so that they are not asked again


class Change(NamedTuple):
    """Something that the learner should be told."""

    event: Event
    what: Literal["practised", "mastered", "lost", "cleared", "earned"]
    name: str  # of the skill, the mistake or the exercise


def bank_name(name: str) -> str:
    """A homework or a quiz puts its own name before the bank's."""
    return name.rpartition(":")[2]


def skill_name(name: str) -> str:
    """What a question is evidence of. One that is not the bank's is a skill by itself."""
    skill = skill_of(bank_name(name))
    return skill.name if skill else name


class History:
    def __init__(self, events: Iterable[Event]) -> None:
        self.events: list[Event] = []
        self.first_attempts: list[Event] = []  # a look at the solution is one, and is not right
        self.standings: defaultdict[str, Standing] = defaultdict(Standing)
        self.skills: defaultdict[str, SkillStanding] = defaultdict(SkillStanding)
        self.slips: dict[str, Slip] = {}
        self.changes: list[Change] = []
        self.met: set[str] = set()  # skills
        self.tested: set[str] = set()  # mistakes that have been made or avoided
        self.asked: dict[str, int] = {}  # each fresh question's last place among the events
        self.seeds: defaultdict[str, deque[int]] = defaultdict(_recent)
        self.teaching: Mistake | None = None  # its worked example was the last thing practised
        # Each sitting's events, in one list for each time that it was taken.
        self.sittings: defaultdict[str, list[list[Event]]] = defaultdict(list)
        self.finished: dict[int, Event] = {}
        self.handed_in: dict[str, list[Event]] = {}  # practice homework, with its totals
        self.route: Event | None = None
        self._guesses: defaultdict[str, list[object]] = defaultdict(list)
        self._visited: dict[int, int] = {}  # each lesson's last place among the events
        self._last_exercise = ""
        self.extend(events)

    def standing(self, name: str) -> Standing:
        return self.standings.get(name) or Standing()

    def skill(self, name: str) -> SkillStanding:
        return self.skills.get(name) or SkillStanding()

    def level(self, skill: str) -> Level:
        return self.skill(skill).level

    def guesses(self, name: str) -> list[Any]:
        return list(self._guesses.get(name, ()))

    def is_earned(self, exercise: str) -> bool:
        """Solved before its solution was opened, or else one like it was. This is never undone."""
        return self.standing(exercise).earned_by is not None

    def solved(self, lesson: Lesson) -> int:
        return sum(map(self.is_earned, lesson.required))

    def is_done(self, lesson: Lesson) -> bool:
        """A lesson that was finished stays so, whatever exercises it gains."""
        if lesson.number in self.finished or self.solved(lesson) == len(lesson.required):
            return True
        then = _required_in_format_1().get(str(lesson.number), [""])
        return all((by := self.standing(name).earned_by) and by.format == 1 for name in then)

    def lessons_met(self, among: Iterable[Lesson]) -> list[Lesson]:
        """Those in which an exercise has been tried. Opening a lesson is not enough."""
        return [
            lesson
            for lesson in among
            if lesson.number in self.finished
            or any(self.standing(n).is_tried or self.is_earned(n) for n in lesson.exercises)
        ]

    def last_lesson(self) -> Lesson | None:
        """The lesson that was last run or answered in."""
        visited = [lesson for lesson in lessons() if lesson.number in self._visited]
        return max(visited, key=lambda lesson: self._visited[lesson.number], default=None)

    def results(self, sitting: str) -> list[list[Event]]:
        """Each time that it was taken to its end."""
        return [taken for taken in self.sittings.get(sitting, ()) if taken[-1].kind == "ended"]

    def unfinished(self, sitting: str) -> list[Event]:
        latest = self.sittings.get(sitting, [[]])[-1]
        return latest if latest and latest[-1].kind != "ended" else []

    def extend(self, events: Iterable[Event]) -> None:
        for event in events:
            self.events.append(event)
            if event.seed is not None and event.name:
                self.asked[event.name] = len(self.events)
                self.seeds[event.name].append(event.seed)
            if event.sitting is None:
                self._note(event)
            else:
                self._note_in_sitting(event, event.sitting)

    def _note_in_sitting(self, event: Event, sitting: str) -> None:
        taken = self.unfinished(sitting)
        is_stale = sitting == "review" and taken and taken[0].day != event.day
        if not taken or event.kind == "began" or is_stale:
            self.sittings[sitting].append(taken := [])
        taken.append(event)
        if sitting == "review":
            self._note(event)
        elif event.kind == "ended":  # until then, a change of standing would be a verdict
            for each in taken:
                self._note(each)

    def _note(self, event: Event) -> None:
        if event.kind == "route":
            self.route = event
        elif event.kind == "finished":
            self.finished.setdefault(event.lesson, event)
        elif event.kind == "ended" and event.name:
            self.handed_in[event.name] = [*self.handed_in.get(event.name, ()), event]
        elif event.kind == "example":
            self._note_example(event)
        elif event.practice:
            self._note_fresh(event)
        elif event.kind == "opened":
            self._visited[event.lesson] = len(self.events)
        elif event.kind in ("guess", "answer", "hint", "solution", "settings"):
            if (lesson := _lesson_of().get(event.name)) is not None:
                self._visited[lesson] = len(self.events)
            if event.kind == "guess":
                self._guesses[event.name].append(event.answer)
            else:
                self._note_exercise(event)

    def _note_example(self, event: Event) -> None:
        if event.mistake and (slip := self.slips.get(event.mistake.name)):
            slip.since_example, slip.example_on = 0, event.day
            self.teaching = event.mistake

    def _note_exercise(self, event: Event) -> None:
        standing = self.standings[event.name]
        # An answer says what help it had, so that joining two records cannot take it away.
        aid = standing.aid if event.aid is None else event.aid
        is_first = event.kind in ("answer", "solution") and not standing.is_tried
        standing.note(event, aid)
        self._last_exercise = event.name
        if event.lesson == 0 and event.name in _lesson_of():
            return  # lesson 00 only shows how cards work
        if is_first:
            self._note_attempt(event, aid)
        elif standing.earned_by is event:
            skill = self.skills[skill_name(event.name)]
            skill.practised_by = skill.practised_by or event

    def _note_fresh(self, event: Event) -> None:
        """Only the first attempt at a fresh question is ever recorded."""
        is_unmet = event.kind == "passed" and event.sitting == "placement"
        if event.kind not in ("answer", "solution", "passed") or is_unmet:
            return
        self.teaching = None
        self._note_attempt(event, event.aid or "")
        if event.right and not event.aid and (exercise := self._stands_for(event)):
            standing = self.standings[exercise]
            if standing.earned_by is None:
                standing.earned_by = event
                self.changes.append(Change(event, "earned", exercise))

    def _stands_for(self, event: Event) -> str | None:
        if event.format > 1:
            return event.stands_for
        # Format 1 does not say. "Try one like it" came straight after, from the same topic.
        last = self._last_exercise
        is_like = self.standing(last).needs_one_like_it and _is_like(last, event.name)
        return last if is_like else None

    def _note_attempt(self, event: Event, aid: Aid) -> None:
        if not (event.right and aid == "solution"):
            self.first_attempts.append(event)
        if event.name:
            self._note_skill(skill_name(event.name), event, aid)
        if mistake := event.mistake:
            slip = self.slips.setdefault(mistake.name, Slip(mistake, event))
            slip.since_example = slip.since_example + 1 if slip.is_open else 1
            slip.latest, slip.times, slip.is_open = event, slip.times + 1, True
            self.tested.add(mistake.name)
        elif event.right and not aid:
            for name in self._avoided(event):
                self.tested.add(name)
                if name in self.slips and self.slips[name].is_open:
                    self.slips[name].is_open = False
                    self.changes.append(Change(event, "cleared", name))

    def _note_skill(self, name: str, event: Event, aid: Aid) -> None:
        if not event.right and event.sitting in ("placement", "final") and name not in self.met:
            return  # nobody has taught it yet
        self.met.add(name)
        skill = self.skills[name]
        before = skill.level
        skill.note(event, aid)
        if (level := skill.level) != before and level != "new" and name in SKILLS:
            self.changes.append(Change(event, "lost" if before == "mastered" else level, name))

    def _avoided(self, event: Event) -> Iterable[str]:
        if event.avoided is not None:
            return event.avoided
        if not skill_of(bank_name(event.name)) or not any(s.is_open for s in self.slips.values()):
            return ()
        from ...questions.skills.elicit import mistakes_of  # it loads the bank

        return mistakes_of(bank_name(event.name))


def _recent() -> deque[int]:
    return deque(maxlen=_REMEMBERED_DRAWS)


def _is_like(exercise: str, fresh: str) -> bool:
    from ...questions.entries import find_entry

    names = bank_name(exercise), fresh
    return all(map(skill_of, names)) and len({find_entry(name).topic for name in names}) == 1


@cache
def _lesson_of() -> dict[str, int]:
    return {name: x.number for x in all_lessons() for name in (*x.exercises, *x.guesses)}


@cache
def _required_in_format_1() -> dict[str, list[str]]:
    """Format 1 has no event for a finished lesson, so here is what finished one then."""
    return json.loads(Path(__file__).with_name("required_in_format_1.json").read_bytes())
