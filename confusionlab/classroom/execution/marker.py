"""What to run of a submission, and the verdicts on its answers in either form."""

import ast
import builtins
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...questions.assigned import Assigned
from ...questions.hand_in import Cards
from ...questions.kinds.challenge import Challenge
from ..assignment.bank_calls import Asked, OnCards, asked_in, calls, set_up_of
from ..assignment.master import Master, Role
from ..assignment.notebooks import Json
from ..assignment.source import syntax_tree, used_names
from ..submissions.cells import Ask, Step, Submission
from .hand_over import mark_handed_over
from .scoring import Verdict, reported, verdicts


class Marker:
    """Made once from a master, and then good for a whole class."""

    def __init__(self, master: Master) -> None:
        self.master = master
        self.cards = OnCards.of(master)
        self._set_up = set_up_of(master)
        bound = [name for p in master.parts if p.cell.type == "code" for name in _bound(p.solved)]
        bound += [name for test in master.tests for name in _bound(test.cell.source)]
        self._builtins = set(dir(builtins)) - {*bound, "super", "__name__", "__doc__"}
        # Otherwise only the master's own code knows which numbers are a student's.
        is_plain = bound.count("student_id") == len(master.having(Role.ID)) == 1 and (
            sum(1 for part in master.parts for _ in calls(part, "homework")) == 1
        )
        self._asked = {
            test.name: asked
            for test in master.tests
            if is_plain and (asked := asked_in(test)) and self._can_mark(asked)
        }

    def _can_mark(self, asked: Asked) -> bool:
        """Not a question that the master's own module adds, nor one answered with an explorer."""
        try:
            question = self._set_up and self._set_up.assigned("").question(asked.name, asked.key)
        except ValueError:
            return False
        return question is not None and not isinstance(question, Challenge)

    def steps(self, submission: Submission, student: str) -> tuple[Step, ...]:
        return tuple(self._guarded(step, student) for step in submission.steps(student))

    def _guarded(self, step: Step, student: str) -> Step:
        if self._set_up and (asked := self._asked.get(step.test)):
            assigned = self._set_up.assigned(student)
            return replace(step, ask=Ask(asked.variable, asked.name, **vars(assigned)))
        if step.kind == "student":
            return step
        return replace(step, builtins=tuple(sorted(used_names(step.code) & self._builtins)))

    def of_run(self, steps: Sequence[Step], outcomes: Sequence[Json]) -> list[Verdict]:
        pairs = zip(steps, outcomes, strict=True)
        return verdicts(self.master, steps, [self._marked(*pair) for pair in pairs])

    def _marked(self, step: Step, outcome: Json) -> Json:
        if not step.ask or "stopped" in outcome or "error" in outcome:
            return outcome
        assigned, key = Assigned(step.ask.seed, step.ask.tables), self._asked[step.test].key
        report = mark_handed_over(assigned, step.ask.question, key, outcome.get("answer", {}))
        return {"report": report} if report else {}

    def of_cards(self, cards: Cards) -> list[Verdict]:
        assert self.cards
        assigned = self.cards.set_up.assigned(cards.student)
        return [
            reported(test, assigned.mark(asked.card, cards.answers.get(test.name), asked.key))
            for test, asked in zip(self.master.tests, self.cards.asked.values(), strict=True)
        ]


def _bound(code: str) -> Iterator[str]:
    """Each name that is given a value anywhere in the code."""
    for node in ast.walk(syntax_tree(code)):
        match node:
            case (
                ast.Name(name, ast.Store() | ast.Del())
                | ast.arg(name)
                | ast.FunctionDef(name)
                | ast.AsyncFunctionDef(name)
                | ast.ClassDef(name)
                | ast.ExceptHandler(name=str(name))
                | ast.MatchAs(name=str(name))
                | ast.alias(asname=str(name))
                | ast.alias(name)
            ):
                yield name
