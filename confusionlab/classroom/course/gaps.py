"""What a course's parts rely on and it does not give first."""

import re
from collections.abc import Mapping

from ...course import notebooks_folder
from ...learner.outline import Course, Part, all_lessons
from ...learner.outline.quiz_part import quiz_entry
from ...questions.skills import lessons_relied_on


def gaps(course: Course, handouts: Mapping[str, bytes] | None = None) -> list[str]:
    """A sentence for each lesson that is needed, and is left out or comes too late."""
    chosen = {lesson.number for lesson in course.lessons}
    met: set[int] = set()
    needed_by: dict[int, list[str]] = {}
    for part in course.parts:
        for number in _relied_on(part) - met - {0}:
            needed_by.setdefault(number, []).append(f"{part.kind} {part.name}")
        if part.kind == "lesson":
            met.add(int(part.name))
    for name, content in (handouts or {}).items():
        for number in lessons_named(content) - met:
            needed_by.setdefault(number, []).append(name)
    return [
        f"Lesson {lesson.number:02} ({lesson.title}) "
        f"{'comes too late' if lesson.number in chosen else 'is left out'}: "
        f"{', '.join(parts)} {'rely' if parts[1:] else 'relies'} on it."
        for lesson in all_lessons()
        if (parts := needed_by.get(lesson.number))
    ]


def _relied_on(part: Part) -> frozenset[int]:
    if part.kind == "lesson":
        return lessons_relied_on(int(part.name))
    if part.kind == "practice":
        return lessons_named((notebooks_folder() / part.file).read_bytes())
    return frozenset(quiz_entry(name, table).lesson for name, table in part.questions.items())


def lessons_named(notebook: bytes) -> frozenset[int]:
    """Those that a homework says it follows, or that a deck says it goes with."""
    span = re.search(rb"(?:follows|with) lessons (\d+) (?:to|and) (\d+)", notebook)
    return frozenset(range(int(span[1]), int(span[2]) + 1) if span else ())
