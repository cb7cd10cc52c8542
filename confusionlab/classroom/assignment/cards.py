"""A master as a notebook of cards, for a class or for practice. Nobody has to write code in it."""

import ast
import json
import re
from pprint import pformat
from typing import Any

from ...questions.assigned import Assigned
from ...questions.blocks import as_html
from ...questions.hand_in import Answer, Cards
from ...questions.kinds.function import Function
from ...questions.kinds.question import Question
from .bank_calls import OnCards, calls
from .master import Master, Part, Role
from .new_notebooks import new_cell
from .notebooks import FOR_CARDS, Json, digest, text_of
from .regions import HIDDEN_TESTS, MARK_SCHEME, SOLUTION, without
from .source import imported_modules, syntax_tree

RUN = "To begin, and each time that you come back, choose **Run ▸ Run All Cells** in the menu."
_PRACTICE = (
    "This is a practice copy. It marks itself when you reach the end, and its numbers are not "
    "those of any copy that an instructor grades."
)
_REPLACED = re.compile(rf"(?m)^(?:[^\n]+\n)*?[^\n]+{FOR_CARDS.pattern}")


def has_cards(master: Master) -> bool:
    """Whether its author wrote text for cards. It may since have gained an `obstacle`."""
    return any(FOR_CARDS.search(text_of(part.raw)) for part in master.having(Role.TEXT))


def obstacle(master: Master) -> str:
    """Why the master cannot be answered on cards, if it cannot."""
    on_cards = OnCards.of(master)
    if not on_cards:
        return "it has a test that is not a question of the bank"
    assigned = on_cards.set_up.assigned("")
    for number, part in enumerate(master.parts, 1):
        if not _is_shown_by_cards(part, on_cards, assigned):
            return f"cell {number} needs code"
    return ""


def _is_shown_by_cards(part: Part, on_cards: OnCards, assigned: Assigned) -> bool:
    if imported_modules(part.released) - {"confusionlab"} and part.role is Role.GIVEN:
        return False
    match part.role:
        case Role.TEST:
            try:
                return not isinstance(assigned.question(on_cards.asked[part.name].card), Function)
            except ValueError:  # a question that only the master's own code defines
                return False
        case Role.GIVEN:
            is_ours = any(any(calls(part, f)) for f in ("homework", "question", "check_written"))
            return bool(_study(part)) or is_ours
        case Role.WRITTEN:
            return part.cell.type != "code"
        case Role.OPEN:
            return not syntax_tree(part.cell.source).body
    return part.role is not Role.TASK


def card_cells(master: Master, *, student: str = "", practice: bool = False) -> list[Json]:
    on_cards = OnCards.of(master)
    assert on_cards
    cells = []
    for part in master.parts:
        if part.role is Role.TEXT and (text := _text(part)):
            cells.append(_text_cell(part, text))
        elif any(calls(part, "homework")):
            cells += [_markdown("practice", _PRACTICE)] if practice else []
            cells.append(_markdown("how-to-run", RUN, tags=["notebook-only"]))
            cells.append(_code("set-up", _set_up(master, on_cards, student, practice)))
        elif part.role in (Role.TEST, Role.WRITTEN):
            cells.append(_card(part.cell.id, f"card({_literal(part.name)})"))
        elif study := _study(part):
            cells.append(_card(part.cell.id, f"sample({_literal(study)})"))
    return [*cells, _card("hand-in", "hand_in()")]


def answer_key(master: Master, student: str) -> tuple[list[Json], Cards]:
    """One student's questions and worked answers, to be read unrun; and those answers as data."""
    on_cards = OnCards.of(master)
    assert on_cards
    assigned = on_cards.set_up.assigned(student)
    cells = [_markdown("whose", "**This is an answer key.** Nothing in it needs to be run.")]
    answers: dict[str, Answer] = {}
    for part in master.parts:
        if part.role is Role.TEXT and (text := _text(part)):
            cells.append(_text_cell(part, text))
        elif part.role is Role.WRITTEN:
            answers[part.name] = part.solved
            cells.append(_markdown(part.cell.id, part.guide))
        elif part.role is Role.TEST:
            asked = on_cards.asked[part.name]
            question = assigned.question(asked.card, asked.key)
            answers[part.name] = as_typed(question)
            html = as_html([*question.shown(), *question.worked()]).replace("\n", "&#10;")
            html = html.replace("$", "&#36;")
            cells.append(_markdown(part.cell.id, f'<div class="mathjax_ignore">{html}</div>'))
    questions = {test: asked.card for test, asked in on_cards.asked.items()}
    return cells, Cards(master.name, student, answers, on_cards.set_up.seed, questions)


def as_typed(question: Question) -> Answer:
    """The right answer, as its card would hold it."""
    answer = question.model_answer()
    return {k: str(v) for k, v in answer.items()} if isinstance(answer, dict) else str(answer)


def _text(part: Part) -> str:
    text = without(text_of(part.raw), SOLUTION, HIDDEN_TESTS, MARK_SCHEME)
    return re.sub(r"\n{3,}", "\n\n", _REPLACED.sub(lambda found: found[1].strip(), text)).strip()


def _text_cell(part: Part, text: str) -> Json:
    return _markdown(part.cell.id, text) | part.attachments(text)


def _study(part: Part) -> str:
    for call in calls(part, "data") if part.role is Role.GIVEN else ():
        match call.args:
            case [ast.Constant(str(name))]:
                return name
    return ""


def _set_up(master: Master, on_cards: OnCards, student: str, practice: bool) -> str:
    parts: dict[str, Json] = {}
    titles = _titles(master)
    for part in master.graded:
        entry = parts[part.name] = {"title": titles[part.name], "points": part.points}
        if part.role is Role.TEST:
            entry["question"] = on_cards.asked[part.name].card
        elif practice:
            entry["guide"] = part.guide
    options = {
        "seed": on_cards.set_up.seed if on_cards.set_up.seed != master.name else "",
        "questions": on_cards.set_up.tables,
        "student": student,
        "practice": practice,
    }
    arguments = [_literal(master.name), _literal(parts)]
    arguments += [f"{name}={_literal(value)}" for name, value in options.items() if value]
    call = f"cl.handout({', '.join(arguments)})"
    return f"# The first card appears here\nimport confusionlab as cl\n\nhw = {call}\nhw"


def _titles(master: Master) -> dict[str, str]:
    """As the cards' own text has them."""
    title, titles = "", {}
    for part in master.parts:
        if part.role is Role.TEXT:
            title = [title, *re.findall(r"^#+ +(.+)$", _text(part), re.MULTILINE)][-1]
        titles[part.name] = title or part.name
    return titles


def _literal(value: Any) -> str:
    if isinstance(value, str):
        return json.dumps(value, ensure_ascii=False)
    return pformat(value, width=90, sort_dicts=False)


def _cell(kind: str, name: str, text: str, **metadata: Any) -> Json:
    """Read-only, so that a stray double click and some typing cannot look like an answer."""
    cell_id, lines = digest("cards", name)[:12], text.splitlines(keepends=True)
    return new_cell(kind, cell_id, lines, editable=False, deletable=False, **metadata)


def _markdown(name: str, text: str, **metadata: Any) -> Json:
    return _cell("markdown", name, text, **metadata)


def _card(name: str, call: str) -> Json:
    """A folded cell shows its first line."""
    return _code(name, f"# A card appears here\nhw.{call}")


def _code(name: str, code: str) -> Json:
    return _cell("code", name, code, jupyter={"source_hidden": True})
