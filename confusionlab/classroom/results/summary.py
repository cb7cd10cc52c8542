"""The class at a glance: what is left to do, and what to teach again."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import median

from ...core.showing.display import plural
from ...core.showing.formatting import percent
from ..assignment.master import Master
from ..execution.scoring import RIGHT, UNANSWERED, Verdict
from ..submissions.archive import File
from . import totals
from .csv_text import number
from .pages import page, question_title
from .students import Student, briefly

KINDS = {"right": "tp", "named mistake": "fn", "other mistake": "fp", UNANSWERED: "rule"}
MOST_MISTAKES = 12
MOST_STRAYS = 10


@dataclass(frozen=True)
class CommonMistake:
    title: str
    lesson: int | None
    students: int
    questions: list[str]


def common_mistakes(master: Master, students: list[Student]) -> list[CommonMistake]:
    """Named mistakes and the messages of failed asserts, by how many students made each."""
    return tallied(
        (title, verdict.report.get("lesson"), student.id, question_title(master, verdict.test))
        for student in students
        for verdict in student.verdicts or ()
        if (title := _mistake(verdict))
    )


def tallied(
    made: Iterable[tuple[str, int | None, object, str]], most_questions: int | None = None
) -> list[CommonMistake]:
    """From each mistake's title and lesson, who made it, and in which question."""
    who, where = defaultdict(set), defaultdict[object, Counter[str]](Counter)
    for title, lesson, student, question in made:
        who[title, lesson].add(student)
        where[title, lesson][question] += 1
    found = [
        CommonMistake(*key, len(who[key]), [q for q, _ in where[key].most_common(most_questions)])
        for key in who
    ]
    return sorted(found, key=lambda mistake: (-mistake.students, mistake.title))


def left_to_do(master: Master, students: list[Student]) -> list[str]:
    steps = []
    if counts := Counter(status for student in students for status in totals.problems(student)):
        listed = ", ".join(f"{status} ({count})" for status, count in counts.most_common())
        steps.append(f"Needs your attention: {listed}.")
    if unmarked := sum(1 for s in students if s.work and totals.manual_points(master, s) is None):
        steps.append(f"Still to mark: {unmarked}. Fill in marking.csv, then grade again.")
    if late := [student.id for student in students if student.late]:
        steps.append(f"Late, with no penalty taken off: {briefly(late, ', ')}.")
    return steps


def summary_page(
    master: Master, students: list[Student], strays: list[File], to_do: Sequence[str] = ()
) -> bytes:
    flagged = sorted(filter(totals.problems, students), key=lambda student: not student.works)
    return page(
        "summary.html",
        f"{master.name}: class summary",
        headline=headline(master, students),
        to_do=to_do,
        flagged=[(s.id, totals.status(master, s), totals.notes(s)) for s in flagged if s.works],
        missing=[student.id for student in flagged if not student.works],
        strays=strays[:MOST_STRAYS],
        more_strays=len(strays[MOST_STRAYS:]),
        guides=[(question_title(master, part), part.guide) for part in master.written],
        **_results(master, students, common_mistakes(master, students)),
    )


def class_page(master: Master, students: list[Student]) -> bytes:
    """The summary for a projector: no name, no file and no marking guide."""
    # An assert's message can quote one student's id or answer. A named mistake cannot.
    titles = {v.report.get("title") for student in students for v in student.verdicts or ()}
    shown = [m for m in common_mistakes(master, students) if m.title in titles or m.students > 1]
    return page(
        "class.html",
        f"{master.name}: how the class did",
        headline=headline(master, students),
        **_results(master, students, shown),
    )


def _results(
    master: Master, students: list[Student], mistakes: list[CommonMistake]
) -> dict[str, object]:
    graded = [student for student in students if student.verdicts is not None]
    return {
        "mistakes": [(m, percent(m.students / len(graded), 0)) for m in mistakes[:MOST_MISTAKES]],
        "kinds": KINDS,
        "bars": [_bar(master, row, graded) for row in range(len(master.tests)) if graded],
    }


def headline(master: Master, students: list[Student]) -> str:
    scores = [s.work.auto_points for s in students if s.work and s.verdicts is not None]
    text = f"Graded {len(scores)} of {plural(len(students), 'student')}."
    if scores and master.tests:
        possible = number(master.auto_possible)
        text += f" The median automatic score is {number(median(scores))} of {possible}."
    return text


def _bar(master: Master, row: int, graded: list[Student]) -> tuple[str, str, Counter[str]]:
    """A question's title, its success rate, and what became of the class's answers."""
    counts = Counter(_kind(student.verdicts[row]) for student in graded if student.verdicts)
    rate = f"{percent(counts[RIGHT] / len(graded), 0)} ({counts[RIGHT]} of {len(graded)})"
    return question_title(master, master.tests[row]), rate, counts


def _mistake(verdict: Verdict) -> str:
    return verdict.report.get("title") or verdict.assertion.strip().partition("\n")[0]


def _kind(verdict: Verdict) -> str:
    if verdict.result in (RIGHT, UNANSWERED):
        return verdict.result
    return "named mistake" if _mistake(verdict) else "other mistake"
