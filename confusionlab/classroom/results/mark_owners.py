"""Whose mark is whose. A mark is for one answer in one file, and goes where that file goes.

Neither an id nor a text will do: a roster gives a file another id, and two students can write the
same words.
"""

import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from ...core.showing.display import plural
from ...questions.assigned import normal_id
from ..assignment.master import Master, Part, Role
from ..submissions.identity import FileName, read_name
from ..submissions.roster import Roster
from .csv_text import number, read_number
from .kept_marks import BAD_MARK, FIELDS, Key, Marks, Origin, Row, question_key, student_key
from .marking_sheet import NO_ANSWER
from .students import ANSWER_CHANGED, ANSWER_ELSEWHERE, ID_MISMATCH, Flag, Student, Work, briefly

LONGEST_ANSWER = 20_000  # characters; a cell in Excel holds 32,767


@dataclass(frozen=True)
class Marked:
    students: list[Student]
    marks: Marks  # with the origins of the new rows
    rows: dict[Key, Row]  # that the marking sheet should have
    notices: list[str]


def with_marks(
    master: Master, students: list[Student], marks: Marks, roster: Roster | None, *, is_whole: bool
) -> Marked:
    """`is_whole` unless some files were left out."""
    owners = _Owners(master, students, roster, is_whole)
    owned: dict[str | None, list[Key]] = defaultdict(list)  # the latest mark last
    for key in [*(key for key in marks.origins if key not in marks.entries), *marks.entries]:
        owned[owners.of(key, marks.origins.get(key))].append(key)

    origins, rows, marked = dict(marks.origins), {}, []
    for student in students:
        if work := student.work:
            for key in owned[student.id]:
                origins[key] = _as_it_is_now(origins.get(key), student, work)
            for part in master.written:
                keys = [k for k in owned[student.id] if k.question == question_key(part.name)]
                answer = work.written(part).digest
                same = sorted((k for k in keys if k.answer == answer), key=marks.has_mark)
                unused = (k for k in _keys(student, part, answer) if k not in origins)
                key = same[-1] if same else next(k for k in unused if k not in marks.entries)
                origins.setdefault(key, _as_it_is_now(None, student, work))
                student, row = _with_mark(student, work, part, key, keys, marks)
                rows[key] = row | {"key": str(key)}
        marked.append(student)

    questions = [question_key(part.name) for part in master.written]
    rows = dict(sorted(rows.items(), key=lambda item: questions.index(item[0].question)))
    notices = []
    if idle := [marks.entries[key]["student"] for key in owned[None] if marks.shown(key, "mark")]:
        kept = f"Kept, but not counted: {plural(len(idle), 'mark')} for work that no longer counts"
        notices.append(f"{kept} ({briefly(dict.fromkeys(idle), ', ')}).")
    return Marked(marked, replace(marks, origins=origins), rows, notices)


class _Owners:
    def __init__(
        self, master: Master, students: list[Student], roster: Roster | None, is_whole: bool
    ) -> None:
        self._assignment, self._roster = master.name, roster
        self._by_id = {normal_id(student.id): student for student in students}
        works = [(student.id, work) for student in students for work in student.gradable]
        self._by_file = {file: who for who, work in works for file in _identities(work)}
        self._by_account = {w.name.account.key: who for who, w in works if w.name.account}
        # For a key with no origin: who has that id now, or else the one who could have had it.
        claims = defaultdict(set)
        for student in students:
            may_be_a_copy = not is_whole and ID_MISMATCH in student.flags
            for work in () if may_be_a_copy else student.gradable:
                for name in filter(None, (work.typed, work.name.label, *work.typed_before)):
                    claims[student_key(name)].add(student.id)
        self._by_digest = {digest: who.pop() for digest, who in claims.items() if len(who) == 1}
        self._by_digest |= {student_key(student.id): student.id for student in students}

    def of(self, key: Key, origin: Origin | None) -> str | None:
        if origin is None:  # from records of an earlier format, or from the sheet alone
            return self._by_digest.get(key.student)
        return self._by_file.get((origin.path, origin.typed)) or self._sender(origin)

    def _sender(self, origin: Origin) -> str | None:
        """Whose was a file that has been replaced, removed or left out?"""
        name, row = read_name(PurePosixPath(origin.path), self._assignment), origin.rows[-1]
        if name.account and name.account.key in self._by_account:
            return self._by_account[name.account.key]
        if name.account and row == name.account.numbered:  # it was parted from a namesake's
            return None
        if self._roster and (listed := self._roster.named_by(name)):
            return listed
        student = self._by_id.get(normal_id((self._roster and self._roster.find(row)) or row))
        if not student or not student.work:
            return student.id if student else None
        # With only a typed id to go by, bo.ipynb may be a copy of ann.ipynb, and not its successor.
        now = student.work.name
        agree = self._allows(name, row) and self._allows(now, student.id)
        return student.id if agree or normal_id(name.label) == normal_id(now.label) else None

    def _allows(self, name: FileName, student: str) -> bool:
        is_listed = self._roster and self._roster.named_by(name) == student
        return bool(is_listed) or not name.guesses or name.mentions(student)


def _identities(work: Work) -> list[tuple[str, str]]:
    """A file is known by its name and the id in it, the present one first."""
    return [(str(work.file.path), normal_id(t or "")) for t in (work.typed, *work.typed_before)]


def _as_it_is_now(origin: Origin | None, student: Student, work: Work) -> Origin:
    files = _identities(work)
    if origin is None:
        return Origin(*files[0], [student.id])
    path, typed = files[0] if (origin.path, origin.typed) in files else (origin.path, origin.typed)
    return Origin(path, typed, [*(row for row in origin.rows if row != student.id), student.id])


def _keys(student: Student, part: Part, answer: str) -> Iterator[Key]:
    """Usually the first is free. It is not if another's file, with the same words, had this id."""
    for n in itertools.count():
        yield Key(student_key(student.id + "\0" * n), question_key(part.name), answer)


def _with_mark(
    student: Student, work: Work, part: Part, key: Key, keys: Sequence[Key], marks: Marks
) -> tuple[Student, Row]:
    """The mark of this answer or else, of the student's `keys`, that of their answer before."""
    given = [k for k in (*keys, key) if marks.has_mark(k)]
    source = given[-1] if given else key
    mark, note, flags = marks.shown(source, "mark"), "", list[Flag]()
    if not mark and work.cards and not work.written(part).text:  # it cannot be in another cell
        mark, note = "0", "This counts as 0, unless you give a mark."
    elif mark and source.answer != key.answer:
        note = f"The answer has changed since it was given {mark}. Mark it again."
        flags.append((ANSWER_CHANGED, note))
    cells = itertools.product(dict.fromkeys((source, key)), FIELDS)
    flags += [marks.unsettled[cell] for cell in cells if cell in marks.unsettled]
    if (value := read_number(mark)) is not None and value > part.points:
        flags.append((BAD_MARK, f"the mark {mark!r} is not from 0 to {number(part.points)}."))
    student = student.flagged((status, f"{part.name}: {why}") for status, why in flags)
    if value is not None and BAD_MARK not in dict(flags):
        student = replace(student, marks={**student.marks, part.name: value})
    same = (k for k in keys if k.answer == key.answer)
    commented = [k for k in (source, *same, key) if "comment" in marks.entries.get(k, {})]
    if commented and (comment := marks.shown(commented[-1], "comment")):
        student = replace(student, comments={**student.comments, part.name: comment})
    answer, is_misplaced = _answer_to_show(work, part)
    if is_misplaced and part.name not in student.marks:
        why = "is untouched, but other cells hold text. It is in the marking sheet."
        student = student.flagged([(ANSWER_ELSEWHERE, f"{part.name} {why}")])
    row = {"student": student.id, "question": part.name, "answer": answer}
    return student, row | {"out_of": number(part.points), "note": note}


def _answer_to_show(work: Work, part: Part) -> tuple[str, bool]:
    """And whether it was found in some other cell."""
    answer, other = work.written(part).text, ""
    is_untouched = not answer and part.role is Role.WRITTEN
    if is_untouched and work.submission and (other := work.submission.misplaced_answer(part)):
        answer = f"(The answer cell is untouched. Other cells say:)\n{other}"
    if len(answer) > LONGEST_ANSWER:
        answer = answer[:LONGEST_ANSWER] + " [cut short: see the notebook]"
    return answer or ("(see the notebook)" if part.role is Role.TASK else NO_ANSWER), bool(other)
