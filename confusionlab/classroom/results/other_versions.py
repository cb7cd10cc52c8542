"""Notice a master that is not the one handed out."""

import ast
from collections.abc import Iterator

from ...core.showing.display import plural
from ..assignment.master import Role
from ..assignment.source import syntax_tree
from ..execution.marker import Marker
from ..submissions.cells import Submission
from .students import OTHER_VERSION, Student, Work

_WORDING = ("story", "unit", "classes", "predictions")  # of a situation: they draw no number


def with_versions_checked(marker: Marker, students: list[Student]) -> list[Student]:
    """If most of the class saw other questions, the fault is the master's, and grading stops."""
    works = [(student, work) for student in students for work in student.gradable]
    odd = [(s, work, how) for s, work in works if (how := _difference(marker, work))]
    if 2 * len(odd) > len(works):
        student, work, how = odd[0]
        raise ValueError(
            f"Nobody was graded: another version of this assignment was handed out for {len(odd)} "
            f"of {plural(len(works), 'notebook')}. In {student.where(work)}, {how}. Grade with "
            "the master that was released. A quiz's can be exported again, with the seed, title "
            "and questions that it had then."
        )
    flagged = {student.id: student for student in students}
    for student, work, how in odd:
        why = f"In {student.where(work)}, {how}. Grade it with its own master, into another --out."
        flagged[student.id] = flagged[student.id].flagged([(OTHER_VERSION, why)])
    return list(flagged.values())


def _difference(marker: Marker, work: Work) -> str:
    if not work.cards:
        return next(_differences(work.submission), "") if work.submission else ""
    if not marker.cards:
        return "the answers are on cards, which this master cannot mark"
    if work.cards.seed != (seed := marker.cards.set_up.seed):
        return f"the seed is {work.cards.seed!r:.80}, but the master's is {seed!r}"
    tests = [t for t, asked in marker.cards.asked.items() if work.cards.asked.get(t) != asked.card]
    return f"the card {tests[0]} asks another question than the master's" if tests else ""


def _differences(submission: Submission) -> Iterator[str]:
    for slot in submission.slots:
        if slot.part.role is not Role.GIVEN:
            continue
        changed = [cell.source for cell in slot.copies if cell.source != slot.part.released]
        if not changed or len(changed) < len(slot.copies):
            continue
        copies = [dict(_draws(code)) for code in changed]
        for what, ours in _draws(slot.part.released):
            theirs = [copy[what] for copy in copies if what in copy]
            if theirs and ours not in theirs:
                both = f"is {theirs[0]!r:.80}, but the master's is {ours!r}"
                yield f"{what} {both if isinstance(ours, str) else 'is drawn in another way'}"


def _draws(code: str) -> Iterator[tuple[str, object]]:
    """Whatever in a cell decides which questions and numbers a student gets."""
    for node in ast.walk(syntax_tree(code)):
        match node:
            case ast.Call(ast.Attribute(attr="question"), [ast.Constant(str(name))]):
                yield "a question", name
            case ast.Call(ast.Attribute(attr="homework"), [ast.Constant(str(name)), *_], keywords):
                yield "the seed", name
                for keyword in keywords:
                    yield from _picks(keyword.value)


def _picks(questions: ast.expr) -> Iterator[tuple[str, object]]:
    try:
        for name, table in ast.literal_eval(questions).items():
            rates = {k: v for k, v in table.get("situation", {}).items() if k not in _WORDING}
            yield f"question {name}", (table.get("use"), rates)
    except (ValueError, TypeError, AttributeError):
        return  # not as `confusionlab quiz` writes it
