"""The page that a student gets back. It is built from verdicts, which hold no test's text."""

import re
from collections import Counter
from dataclasses import dataclass

from ...questions.assigned import normal_id
from ..assignment.master import Master, Part
from ..assignment.notebooks import Json, digest
from ..execution.scoring import RIGHT, Verdict
from . import totals
from .csv_text import number
from .pages import lesson_title, page, question_title
from .students import DUPLICATE, ID_MISMATCH, NO_ID, NOTHING_TO_MARK, Student

FOR_THE_STUDENT = (*NOTHING_TO_MARK, NO_ID)
REWORDED = {
    ID_MISMATCH: "The id in your notebook is not yours. Its numbers were used.",
    DUPLICATE: "More than one file was found. Tell your instructor which counts.",
}
WINDOWS_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?")


@dataclass(frozen=True)
class Answer:
    """One section of the page."""

    title: str
    result: str
    style: str
    message: str
    report: Json | None = None
    written: str = ""


def feedback_name(student: Student) -> str:
    """A file name that is safe everywhere and that no two students share."""
    name = normal_id(student.id)
    safe = re.sub(r"[^\w@.-]", "_", name).strip(".-")[:50]
    if safe != name or WINDOWS_DEVICES.fullmatch(safe):
        safe = f"{safe.replace('.', '_')}_{digest(name)[:6]}"
    return f"feedback/{safe}.html"


def feedback_page(master: Master, student: Student) -> bytes:
    remarks = [student.flags[status] for status in FOR_THE_STUDENT if status in student.flags]
    remarks += [remark for status, remark in REWORDED.items() if status in student.flags]
    verdicts = {verdict.test.name: verdict for verdict in student.verdicts or ()}
    answers = [
        _tested(master, verdicts[p.name]) if p.name in verdicts else _written(master, student, p)
        for p in (master.graded if student.verdicts is not None else ())
    ]
    return page(
        "feedback.html",
        f"{master.name}: feedback for {student.id}",
        remarks=[*remarks, _score(master, student)],
        to_reread=_to_reread([verdict.report for verdict in verdicts.values() if verdict.report]),
        answers=answers,
    )


def _score(master: Master, student: Student) -> str:
    if student.verdicts is None:
        return "Nothing has been marked."
    auto = totals.auto_points(student) or 0
    manual = totals.manual_points(master, student)
    if manual is None:
        so_far = f"{number(auto)} of {number(master.auto_possible)} points so far."
        return f"{so_far} Your written work is still to be marked."
    points = f"{number(auto + manual)} of {number(totals.possible(master))} points"
    is_open = totals.NOT_THEIR_DOING & student.flags.keys()
    return f"{points} so far. Some answers are still to be marked." if is_open else f"{points}."


def _to_reread(reports: list[Json]) -> dict[str, list[str]]:
    """Each lesson, with the named mistakes that it teaches against."""
    lessons = {}
    for lesson in sorted({report["lesson"] for report in reports} - {None}):
        titles = Counter(r["title"] for r in reports if r["lesson"] == lesson and r["title"])
        named = [title if n == 1 else f"{title} ({n} times)" for title, n in titles.items()]
        lessons[lesson_title(lesson)] = named
    return lessons


def _tested(master: Master, verdict: Verdict) -> Answer:
    points = "no points" if verdict.points is None else _out_of(verdict.points, verdict.test)
    points = totals.NOT_YET_MARKED if verdict.result in totals.NOT_THEIR_DOING else points
    title, style = question_title(master, verdict.test), "right" if verdict.result == RIGHT else ""
    return Answer(title, f"{verdict.result}: {points}", style, verdict.message, verdict.report)


def _written(master: Master, student: Student, part: Part) -> Answer:
    text = student.work.written(part).text if student.work else ""
    mark, comment = student.marks.get(part.name), student.comments.get(part.name, "")
    result = totals.NOT_YET_MARKED if mark is None else _out_of(mark, part)
    message = comment and f"Marker's comment: {comment}"
    return Answer(question_title(master, part), result, "open", message, written=text)


def _out_of(points: float, part: Part) -> str:
    return f"{number(points)} of {number(part.points)}"
