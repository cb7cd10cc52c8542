"""What a master asks of the bank, read from its code and never run."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ...questions.assigned import Assigned, Table
from .master import Master, Part
from .notebooks import section
from .source import syntax_tree


@dataclass(frozen=True)
class SetUp:
    """The arguments of `cl.homework(seed, student_id, questions=tables)`."""

    seed: str
    tables: dict[str, Table]

    def assigned(self, student: str) -> Assigned:
        return Assigned.to(student, self.seed, self.tables)


@dataclass(frozen=True)
class Asked:
    """A test that does nothing but check and mark one question."""

    name: str
    variable: str
    key: Table | None
    card: str  # the question on its card: the same, or one that stands in for it


def set_up_of(master: Master) -> SetUp | None:
    for part in master.parts:
        for call in calls(part, "homework"):
            match call.args, _literals(call):
                case [ast.Constant(str(seed)), ast.Name("student_id")], dict(options):
                    return SetUp(seed, options.get("questions") or {})
    return None


def asked_in(test: Part) -> Asked | None:
    found = []
    for statement in syntax_tree(test.cell.source).body:
        match statement:
            case ast.Expr(ast.Call(ast.Attribute(attr="check"))):
                pass
            case ast.Expr(
                ast.Call(
                    ast.Attribute(attr="mark"), [ast.Constant(str(name)), ast.Name(variable)]
                ) as call
            ) if (options := _literals(call)) is not None:
                card = section(test.raw, "metadata", "confusionlab").get("card", name)
                found.append(Asked(name, variable, options.get("key"), str(card)))
            case _:
                return None
    return found[0] if len(found) == 1 else None


@dataclass(frozen=True)
class OnCards:
    """What a master's cards ask."""

    set_up: SetUp
    asked: dict[str, Asked]  # by the grade_id of every test

    @classmethod
    def of(cls, master: Master) -> "OnCards | None":
        """None unless every test is a question of the bank or of a quiz."""
        set_up = set_up_of(master)
        asked = {test.name: found for test in master.tests if (found := asked_in(test))}
        return cls(set_up, asked) if set_up and len(asked) == len(master.tests) else None


def calls(part: Part, function: str) -> Iterator[ast.Call]:
    """Those of `function(...)` or `anything.function(...)` in a cell."""
    if part.cell.type == "code" and function in part.cell.source:
        for node in ast.walk(syntax_tree(part.cell.source)):
            match node:
                case ast.Call(ast.Attribute(attr=name) | ast.Name(name)) if name == function:
                    yield node


def _literals(call: ast.Call) -> dict[str, Any] | None:
    try:
        return {str(word.arg): ast.literal_eval(word.value) for word in call.keywords}
    except ValueError:
        return None
