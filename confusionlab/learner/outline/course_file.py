"""Read a course file: ours, a route through it, or an instructor's own."""

from functools import cache
from pathlib import Path

from ...questions.quiz.fields import Fields
from ...questions.quiz.toml_files import find_file, read_file, read_title
from .course import Course, Part
from .lesson import all_lessons

FORMAT = 1
READY = Path(__file__).with_name("courses")
WHOLE = "whole"  # the course that is in use unless another is named
MOST_PARTS, LONGEST_NOTE = 100, 2000
_KINDS = ("lesson", "quiz", "practice")
_PRACTICE = {
    "hw1": "Which penguin is that?",
    "hw2": "The reader that got worse",
    "hw3": "Where to draw the line",
    "hw4": "Could it be luck, and is it fair?",
    "hw5": "Is the heart test worth taking?",
    "hw6": "Take the forecast at its word?",
}


def ready_courses() -> dict[str, Path]:
    return {path.stem: path for path in sorted(READY.glob("*.toml"))}


def find_course(name: str = WHOLE) -> Course:
    """Any course file by its path, or one of ours by its name."""
    return read_course(find_file(name, "course", ready_courses()))


@cache
def routes() -> dict[str, Course]:
    """Our shorter ways through the course, by name."""
    return {name: read_course(path) for name, path in ready_courses().items() if name != WHOLE}


def read_course(path: Path) -> Course:
    fields = read_file(path, "course", FORMAT)
    fields.allow("title", "about", "part", "format")
    title, tables = read_title(fields), fields.tables("part")
    if not 1 <= len(tables) <= MOST_PARTS:
        raise fields.error("part", f"give 1 to {MOST_PARTS}, each under a line [[part]].")
    parts: dict[str, Part] = {}
    for table in tables:
        part = _part(table, path.parent)
        if parts.setdefault(part.file.casefold(), part) is not part:
            raise table.error(part.kind, f"the course has a {part.kind} {part.name} already.")
    return Course(title, _prose(fields, "about"), list(parts.values()))


def _part(fields: Fields, folder: Path) -> Part:
    fields.allow(*_KINDS, "note")
    kind, *others = [key for key in _KINDS if key in fields] or [""]
    if not kind:
        raise fields.error("lesson", "it is missing. Give one of lesson, quiz and practice.")
    if others:
        raise fields.error(others[0], f"this part is a {kind}. Begin another with a line [[part]].")
    note = _prose(fields, "note")
    if kind == "quiz":
        from .quiz_part import quiz_part  # it loads the bank

        return quiz_part(fields, folder, note)
    if kind == "practice":
        name = fields.one_of(kind, _PRACTICE, "practice homework")
        title = f"Practice homework {name[2:]}: {_PRACTICE[name]}"
        return Part("practice", name, title, f"practice/{name}.ipynb", note)
    known, given = {f"{each.number:02}": each for each in all_lessons()}, fields.table[kind]
    if (name := str(given).strip().zfill(2)) not in known:
        raise fields.error(kind, f"give one number from 0 to {max(known)}, not {given!r}.")
    return Part("lesson", name, known[name].title, known[name].file, note)


def _prose(fields: Fields, key: str) -> str:
    text = "" if fields.table.get(key) == "" else fields.text(key, "")
    if len(text) > LONGEST_NOTE:
        raise fields.error(key, f"it can have at most {LONGEST_NOTE:,} characters.")
    return text
