"""Five minutes today: a short round of what is due, the learner's own mistakes first."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from ...questions.draw import Draw
from ...questions.skills import Skill
from ..memory import clock
from ..memory.events import Event
from ..memory.history import History, skill_name
from ..memory.record import Record
from .fresh import fresh, remedy
from .syllabus import due_day, met_skills, owed, questions_for, to_review
from .task import Task

LENGTH = 8
_MOST_AIMED = 5  # at mistakes, so that what is due gets its turn too
_WORTH_A_ROUND, _PATIENCE = 3, timedelta(2)
_LONGEST_WAIT = timedelta(5)  # after which a skill that is due comes before the others


class Want(NamedTuple):
    skill: Skill
    questions: Sequence[str]
    aim: str | None = None


def todays_rounds(history: History) -> list[list[Event]]:
    recent = history.sittings.get("review", ())[-20:]
    return [taken for taken in recent if taken[0].day == clock.today()]


def next_round(history: History) -> date | None:
    """The first day on which a round is called for, today at the earliest and one a day at most."""
    met, today = met_skills(history), clock.today()
    tomorrow = today + timedelta(1)
    due = sorted(due_day(history, skill) for skill in met.values())
    # Nobody is called back for one question, unless it has waited.
    days = [*(day + _PATIENCE for day in due[:1]), *due[:_WORTH_A_ROUND][-1:]]
    days += [min(slip.latest.day + timedelta(1), tomorrow) for slip in to_review(history, met)]
    days += owed(history).values()
    placed = [taken[-1].day for test in ("placement", "final") for taken in history.results(test)]
    has_sat = today in placed or any(t[-1].kind == "ended" for t in todays_rounds(history))
    return max(min(days), tomorrow if has_sat else today) if days else None


class Round:
    """Its place is in the record, so it can be left and taken up again on the same day."""

    def __init__(self, record: Record, seed: int | None = None, *, ahead: bool = False) -> None:
        """With `ahead`, skills that are not due yet are asked as well."""
        self.record, self._draw, self._ahead = record, Draw(seed), ahead

    @property
    def events(self) -> list[Event]:
        taken = self.record.history.unfinished("review")
        return taken if taken and taken[0].day == clock.today() else []

    @property
    def asked(self) -> list[Event]:
        return [event for event in self.events if event.kind != "example"]

    def next(self) -> Task | None:
        """The next question. When there is none, the round is closed."""
        task = self._choose()
        if task:
            task.sitting = "review"
        elif self.events:
            self.record.add(Event("ended", "", 0, sitting="review"))
        return task

    def _choose(self) -> Task | None:
        history, asked = self.record.history, self.asked
        met = met_skills(history)
        slips = to_review(history, met)
        if len(asked) >= LENGTH:
            return None
        if task := remedy(self.record, self._draw, slips, met):
            return task
        for name, day in owed(history).items():
            if day <= clock.today():
                task = fresh(self.record, [name], self._draw)
                task.like = name
                return task
        untested = {name for s in met.values() for name in s.mistakes} - history.tested
        wants = self._mistakes(met) or self._due(met, untested)
        # The order stands, except that one lesson does not come twice running.
        last = asked[-1].lesson if asked else None
        for skill, questions, aim in sorted(wants, key=lambda want: want.skill.lesson == last):
            # Once the mistakes have had their chance, ask for what mastery needs.
            typed = aim is None and history.skill(skill.name).needs_a_typed_answer
            typed &= untested.isdisjoint(skill.mistakes)
            return fresh(
                self.record, questions, self._draw, aim=aim, typed=typed, untested=untested
            )
        return None

    def _mistakes(self, met: dict[str, Skill]) -> list[Want]:
        """Those that were open when the round began, the longest waiting first."""
        history, asked = self.record.history, self.asked
        done = {skill_name(event.name) for event in asked}
        slips = [s for s in to_review(history, met) if all(s.latest is not e for e in asked)]
        wants: list[Want] = []
        for slip in sorted(slips, key=lambda slip: slip.latest.day):
            if len(asked) >= _MOST_AIMED or len({want.skill.lesson for want in wants}) > 1:
                break
            if (names := questions_for(slip, met)) and skill_name(names[0]) not in done:
                wants.append(Want(met[skill_name(names[0])], names, slip.mistake.name))
        return wants

    def _due(self, met: dict[str, Skill], untested: set[str]) -> list[Want]:
        """With them go skills that have mistakes which the learner has had no chance to make."""
        history, today = self.record.history, clock.today()
        done = Counter(skill_name(event.name) for event in self.asked)
        days = {name: due_day(history, skill) for name, skill in met.items()}
        due = {name for name in met if (self._ahead or days[name] <= today) and not done[name]}
        unseen = {name: sorted(untested.intersection(met[name].mistakes)) for name in met}
        wanted = [name for name in met if name in due or (unseen[name] and done[name] < 2)]

        def urgency(name: str) -> tuple[bool, int, date]:
            return (
                days[name] + _LONGEST_WAIT > today or bool(done[name]),
                -len(unseen[name]),
                days[name],
            )

        return [
            Want(met[name], met[name].drawn, unseen[name][0] if len(unseen[name]) == 1 else None)
            for name in sorted(self._draw.shuffled(wanted), key=urgency)
            if due or done
        ]
