"""Note whatever needs a person's eye: in a student's files, in their id, and in how they ran."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from ...questions.assigned import normal_id
from ..assignment.master import Master, Part, Role
from ..assignment.source import called_methods
from ..execution.scoring import MISSING_PACKAGE, UNANSWERED
from ..submissions.roster import Roster
from .csv_text import number
from .students import (
    ANSWER_ELSEWHERE,
    DUPLICATE,
    ID_MISMATCH,
    MISSING,
    NO_ANSWERS,
    NO_ID,
    REMARK,
    UNREADABLE,
    WRONG_ASSIGNMENT,
    Flag,
    Student,
    Work,
    briefly,
)

_BLANK = (
    "has cards, but no answer was saved in it. If they were answered, run the notebook again where "
    "that was done, and hand in the file that its last card offers."
)


def _has_blank_cards(master: Master, work: Work) -> bool:
    cards = work.file.notebook and work.file.notebook.cards
    return bool(cards and cards.assignment == master.name and not cards.answers)


def of_files(master: Master, student: Student) -> Iterator[Flag]:
    broken = [w for w in student.works if w.file.named_as_notebook and not w.file.notebook]
    if not student.works:
        yield MISSING, "No file was found."
    elif student.gradable and len(student.gradable + broken) > 1:
        yield DUPLICATE, "Grade again with --leave-out NAME for each file that is not to count."
    reasons = defaultdict(list)
    for work in broken if student.gradable else student.works:
        if _has_blank_cards(master, work):
            reasons[NO_ANSWERS].append(f"{student.where(work)} {_BLANK}")
        elif work.file.notebook:
            other = work.file.notebook.assignment
            which = f"{other}, not {master.name}" if other else f"not {master.name}"
            reasons[WRONG_ASSIGNMENT].append(f"{student.where(work)} is {which}.")
        else:
            reasons[UNREADABLE].append(f"{student.where(work)} {work.file.problem}.")
    for work in student.gradable:
        if work.file.gone and Path(work.file.source).exists():
            kept = (
                "was removed or replaced. The copy kept still counts, unless you use --leave-out."
            )
            reasons[REMARK].append(f"{student.where(work)} {kept}")
        if work.file.notebook and any("\ufffd" in c.source for c in work.file.notebook.cells):
            lost = "was not saved as UTF-8, so some letters could not be read."
            reasons[REMARK].append(f"{student.where(work)} {lost}")
    for status, sentences in reasons.items():
        yield status, briefly(sentences)


def with_ids_checked(
    master: Master, students: list[Student], roster: Roster | None
) -> list[Student]:
    typists = defaultdict(set)
    for student in students:
        for work in student.gradable:
            typists[_whose(work.typed or "", roster)].add(student.id)
    typists.pop("", None)
    # A site's sheet may lack the ids that the class was told to type: an anonymous one has none.
    unlisted = {typed for typed in typists if roster and roster.sheet and not roster.find(typed)}
    excused = {t for t in unlisted if len(typists[t]) == 1 and 2 * len(unlisted) > len(typists)}

    def of_id(student: Student) -> Iterator[Flag]:
        if roster and not roster.find(student.id):
            yield "unknown student", "The file's name places it with nobody on the roster."
        for work in student.gradable if master.having(Role.ID) else []:
            typed = _whose(work.typed or "", roster)
            if work.typed is None:
                yield NO_ID, f"No id could be read, so {student.id}'s numbers were used."
            elif not work.typed:
                yield NO_ID, "The id was left blank, so the sample numbers were used."
            elif typed != normal_id(student.id) and typed not in excused:
                yield ID_MISMATCH, f"The id typed is {work.typed}, whose numbers were used."
                if sharing := briefly(sorted(typists[typed] - {student.id}), ", "):
                    yield ID_MISMATCH, f"It may be a copy: {sharing} typed it too."
        # The owner of an id that someone else typed may be the one who was copied from.
        if others := sorted(typists.get(normal_id(student.id), set()) - {student.id}):
            yield REMARK, f"This id was also typed by {briefly(others, ', ')}."

    return [student.flagged(of_id(student)) for student in students]


def _whose(typed: str, roster: Roster | None) -> str:
    return normal_id((roster and roster.find(typed)) or typed)


def of_results(master: Master, student: Student) -> Iterator[Flag]:
    own_code = (s.code for work in student.gradable for s in work.steps if s.kind == "student")
    if master.having(Role.ID) and any(map(_calls_the_marker, own_code)):
        yield "used model answers", "The student's code calls the marking code."
    if DUPLICATE in student.flags:
        scored = (work for work in student.gradable if work.verdicts is not None)
        scores = (f"{student.where(work)} scores {number(work.auto_points)}." for work in scored)
        yield DUPLICATE, briefly(scores)
        times = [work.cards.saved if work.cards else "" for work in student.gradable]
        if all(times) and len(set(times)) == len(times) > 1:
            last = student.gradable[times.index(max(times))]
            yield DUPLICATE, f"{student.where(last)} was saved last."
    if student.work:
        yield from _of_run(student.work)
        others = [w for w in student.works if w.file.notebook and w is not student.work]
        left_out = (f"{student.where(w)} {_why_left_out(master, w)}." for w in others)
        if others:
            yield REMARK, briefly(left_out)


def _calls_the_marker(code: str) -> bool:
    return bool(called_methods(code) & {"model_answer", "mark"})


def _why_left_out(master: Master, work: Work) -> str:
    if work.file.notebook and work.file.notebook.assignment == master.name:
        return "has no answers" if _has_blank_cards(master, work) else "has the same answers"
    return "is another assignment, and was left out"


def _typed_in_test(work: Work, test: Part) -> bool:
    return bool(work.submission and work.submission.typed_in_read_only_cells(test))


def _of_run(work: Work) -> Iterator[Flag]:
    said = {verdict.result for verdict in work.verdicts or () if verdict.points is None}
    for verdict in work.verdicts or ():
        name = verdict.test.name
        if verdict.points is None:
            yield verdict.result, f"{name}: {verdict.reason or verdict.result}."
        elif verdict.result == UNANSWERED and _typed_in_test(work, verdict.test):
            why = "has no answer, but a read-only cell there was changed. Look at the notebook."
            yield ANSWER_ELSEWHERE, f"{name} {why}"
    # Even if no test was left without points, this cell may have held an answer.
    for step, outcome in zip(work.steps, work.outcomes, strict=False):
        if "stopped" in outcome and outcome["stopped"] not in said:
            said.add(outcome["stopped"])
            start = step.code.strip().partition("\n")[0][:60]
            yield outcome["stopped"], f"The cell that starts {start!r} was left out."
    lacking = sorted({outcome["package"] for outcome in work.outcomes if "package" in outcome})
    if lacking and MISSING_PACKAGE not in said:
        yield REMARK, f"A cell imports {briefly(lacking, ', ')}, which is not installed."
