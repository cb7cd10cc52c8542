"""The endless drill: what to ask next, and the score so far."""

from collections import Counter
from difflib import get_close_matches
from numbers import Integral

from ...questions.draw import Draw
from ...questions.entries import Entry, all_entries
from ...questions.feedback import Feedback
from ...questions.mistakes import Mistake
from ...questions.skills import SKILLS, skill_of, skills_of_lesson
from ..memory.history import bank_name
from ..memory.record import current
from .fresh import fresh, remedy
from .sources import mistakes_of, quiz_of, source
from .syllabus import is_own, questions_for
from .task import Task

_REVIEW_PER_MISTAKE, _MOST_REVIEW = 0.4, 0.6  # the chance that a question is aimed at one


def practice_entries(topic: str | int | None = None) -> list[Entry]:
    """The drawn entries that are answered on a card: all, one topic's or one lesson's."""
    on_cards = {name for skill in SKILLS.values() for name in skill.drawn}
    entries = [entry for entry in all_entries() if entry.name in on_cards]
    if topic is None:
        return entries
    topics = list(dict.fromkeys(entry.topic for entry in entries))
    lessons = sorted({entry.lesson for entry in entries})
    menu = f"Topics: {', '.join(topics)}. Lessons: {', '.join(map(str, lessons))}."
    if isinstance(topic, bool) or not isinstance(topic, str | Integral):
        raise TypeError(f"Give a topic in quotes or a lesson number, not {topic!r}. {menu}")
    key = "-".join(str(topic).lower().replace("_", " ").split())
    chosen = [e for e in entries if key in (e.topic, str(e.lesson), f"{e.lesson:02}")]
    if not chosen:
        words = [*topics, "review", "placement", "final"]
        near = [name for name in words if key in name] or get_close_matches(key, words)
        advice = f"Did you mean {near[0]!r}? " if near and not key.isdigit() else ""
        raise ValueError(f"There is no practice on {topic!r}. {advice}{menu}")
    return chosen


def questions_like(exercise: str, lesson: int) -> list[str]:
    """The fresh questions of an exercise's skill, or failing that of its lesson."""
    name = bank_name(exercise)
    if quiz_of(exercise):
        if is_own(exercise):
            return []
        if source(exercise).is_drawn:
            return [exercise]
        name = source(exercise).name
    skill = skill_of(name)
    if skill and name in skill.drawn:
        return [name]
    if skill and skill.drawn:
        return list(skill.drawn)
    return [question for each in skills_of_lesson(lesson) for question in each.drawn]


def most_alike(names: list[str], exercise: Task, mistake: Mistake | None) -> list[str]:
    """Best of all is to invite the same mistake, and then the most of the others."""
    own = {wrong.mistake.name for wrong in exercise.question.wrong if wrong.mistake}

    def likeness(name: str) -> tuple[bool, float]:
        theirs = mistakes_of(name)
        overlap = len(own & theirs) / (len(own | theirs) + 1)
        return bool(mistake and mistake.name in theirs), overlap

    best = max(map(likeness, names))
    return [name for name in names if likeness(name) == best]


class Session:
    """It comes back to each mistake until that is avoided."""

    def __init__(
        self,
        questions: list[str],
        seed: int | str | None = None,
        *,
        like: str | None = None,
        mistake: Mistake | None = None,
    ) -> None:
        """`like` is the exercise under which it is offered, after a slip that was `mistake`."""
        self.questions, self._like = questions, like
        self.asked = self.scored = self.right = self.streak = 0
        self.mistakes: Counter[Mistake] = Counter()
        self._made = [mistake.name] if mistake else []
        self._draw, self._last = Draw(seed), ""

    def next(self) -> Task:
        """One that is never answered does not count."""
        record, draw = current(), self._draw
        slips = [s for n in self._made if (s := record.history.slips.get(n)) and s.is_open]
        skills = {skill.name: skill for name in self.questions if (skill := skill_of(name))}
        task = remedy(record, draw, slips, skills)
        if task is None:
            names, aim = [n for n in self.questions if n != self._last] or self.questions, None
            chance = 1 if self._like else min(_MOST_REVIEW, _REVIEW_PER_MISTAKE * len(slips))
            if slips and draw.chance(chance):
                slip = draw.pick(slips)
                aim, able = slip.mistake.name, questions_for(slip, skills)
                names = [name for name in names if name in able] or names
            task = fresh(record, [draw.pick(names)], draw, aim=aim)
        self.asked += task.example != "worked"
        self._last, self._is_scored, task.like = task.name, False, self._like
        return task

    def score(self, feedback: Feedback | None) -> None:
        """Only the first attempt counts. None is a look at the solution: not knowing."""
        if self._is_scored:
            return
        self._is_scored = True
        self.scored += 1
        self.right += bool(feedback)
        self.streak = self.streak + 1 if feedback else 0
        if feedback is not None and (mistake := feedback.named_mistake):
            self.mistakes[mistake] += 1
            self._made = list(dict.fromkeys([*self._made, mistake.name]))
