"""Progress as tiles, one for each exercise, with each lesson's skills folded beneath."""

from collections.abc import Iterable
from html import escape

from ..memory.history import History
from ..outline import Lesson, Part
from ..tutor.syllabus import is_handed_in, lesson_of, route_parts, skills_of, skipped
from .links import link

# Each state has its own sign as well as its own shade.
_STATES = {
    "first": ("✓", "right first time"),
    "later": ("✓", "right in the end"),
    "seen": ("↻", "solution seen"),
    "tried": ("\N{EN DASH}", "not right yet"),
    "untried": ("", "not tried"),
}


def _state(history: History, name: str) -> str:
    standing = history.standing(name)
    if standing.earned_by:
        return "first" if standing.first_time else "later"
    return "seen" if standing.solution else "tried" if standing.is_tried else "untried"


def _tile(state: str) -> str:
    return f'<i class="cl-tile cl-{state}" aria-hidden="true">{_STATES[state][0]}</i>'


def _key(states: Iterable[str]) -> str:
    shown = {*states, "first"}
    items = (
        f"<span>{_tile(s)} {meaning}</span>" for s, (_, meaning) in _STATES.items() if s in shown
    )
    return f'<p class="cl-key">{"".join(items)}</p>'


def _skills(history: History, lesson: Lesson) -> str:
    return "".join(
        f'<li><span>{escape(skill.title)}</span><b class="cl-{level}">{level}</b></li>'
        for skill in skills_of([lesson])
        for level in [history.level(skill.name)]
    )


def lesson_tiles(history: History, lesson: Lesson) -> str:
    """One lesson's exercises, numbered as they stand in it, and its skills."""
    states = [_state(history, name) for name in lesson.exercises]
    alt = "; ".join(f"Exercise {n}: {_STATES[state][1]}" for n, state in enumerate(states, 1))
    optional = "<small>optional</small>"
    tiles = "".join(
        f"<span>{_tile(state)}{number}{optional * (name in lesson.optional)}</span>"
        for number, (name, state) in enumerate(zip(lesson.exercises, states, strict=True), 1)
    )
    skills = _skills(history, lesson)
    return (
        f'<div class="cl-exercises" role="img" aria-label="{alt}.">{tiles}</div>{_key(states)}'
        + (skills and f'<p class="cl-title">Skills</p><ul class="cl-levels">{skills}</ul>')
    )


def _tally(history: History, part: Part, names: list[str]) -> str:
    lesson, done = lesson_of(part), sum(map(history.is_earned, names))
    if part.kind == "practice":
        return "done" if is_handed_in(history, part) else ""
    if history.is_done(lesson) if lesson else done == len(names):
        return "done"
    return "can skip" if lesson and lesson.number in skipped(history) else f"{done} of {len(names)}"


def course_tiles(history: History) -> str:
    rows, every, skills = [], [], []
    for part in route_parts(history):
        lesson = lesson_of(part)
        names = lesson.required if lesson else list(part.questions)
        states = [_state(history, name) for name in names]
        every += states
        cells = "".join(map(_tile, states)), _tally(history, part, names)
        title = link(part.label, part.file)
        rows.append(f"<li>{title}{''.join(f'<span>{cell}</span>' for cell in cells)}</li>")
        if listed := lesson and _skills(history, lesson):
            title = f'<p class="cl-title">{escape(str(lesson))}</p>'
            skills.append(f'{title}<ul class="cl-levels">{listed}</ul>')
    about = "A skill is mastered when you get fresh questions right with no help on different days."
    return (
        f'<ul class="cl-lessons">{"".join(rows)}</ul>{_key(every)}'
        f"<details><summary>Every skill</summary><p>{about}</p>{''.join(skills)}</details>"
    )
