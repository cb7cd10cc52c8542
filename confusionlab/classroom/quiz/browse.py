"""The bank for an instructor to choose from: a list, one question in full, and a page."""

import textwrap
from itertools import groupby

from ...core.showing.pages import render
from ...questions.blocks import Block, Lines, as_blocks, as_text
from ...questions.catalogue import Listing
from ...questions.kinds.choice import Choice, Flaw
from ...questions.kinds.numeric import Number, Numbers
from ...questions.kinds.question import Question, Wrong
from ..results.pages import lesson_title
from .items import html, refusal, written
from .origin import TARGETS
from .precision import key_for


def table_text(found: list[Listing], width: int) -> str:
    longest = max(len(each.entry.name) for each in found)
    rows = [("name", "lesson", "kind", "numbers", "first line")]
    rows += [
        (each.entry.name, f"{each.entry.lesson:02}", each.kind, _numbers(each), each.first_line)
        for each in found
    ]
    lines = (
        f"{name:{longest}}  {n:6}  {kind:9}  {how:7}  {line}" for name, n, kind, how, line in rows
    )
    return "\n".join(line if len(line) <= width else line[: width - 1] + "…" for line in lines)


def full_text(found: Listing, width: int) -> str:
    def wrapped(block: Block) -> str:
        if not isinstance(block, str | Lines):
            return as_text(block)
        indent = "    " * isinstance(block, Lines)
        lines = as_text(block).split("\n")
        return "\n".join(textwrap.fill(line, width, subsequent_indent=indent) for line in lines)

    question, wrong = found.question, _wrong_answers(found.question)
    blocks = [f"{found.entry.name}: {_facts(found)}", *question.shown(), *_answer(question)]
    blocks += ["Likely wrong answers:", Lines(wrong)] if wrong else []
    use = f'[[question]]\nuse = "{found.entry.name}"'
    blocks += [f"In a quiz file:\n{use}"] if _targets(found) else []
    return "\n\n".join(map(wrapped, blocks))


def page(found: list[Listing]) -> bytes:
    by_lesson = groupby(found, key=lambda each: each.entry.lesson)
    return render(
        __package__,
        "browse.html",
        lessons=[(lesson_title(lesson), list(each)) for lesson, each in by_lesson],
        count=len(found),
        facts=_facts,
        targets=_targets,
        html=html,
        answer=_answer,
        wrong_answers=_wrong_answers,
    ).encode()


def _numbers(found: Listing) -> str:
    return "drawn" if found.entry.is_drawn else "fixed"


def _targets(found: Listing) -> list[str]:
    return [target for target in TARGETS if not refusal(found.question, target)]


def _facts(found: Listing) -> str:
    entry, targets = found.entry, _targets(found)
    where = f"for {', '.join(targets)}" if targets else "not for quizzes"
    return (
        f"{found.kind}, {_numbers(found)}; lesson {entry.lesson:02}, topic {entry.topic}; {where}"
    )


def _answer(question: Question) -> list[Block]:
    return [*question.stated_answer(), *as_blocks(question.solution)]


def _wrong_answers(question: Question) -> list[tuple[str, str]]:
    likely = {wrong.mistake for wrong in question.wrong}
    rarer = dict.fromkeys(m for w in question.rarer if (m := w.mistake) and m not in likely)
    names = "; ".join(f"**{mistake.title}** (`{mistake.name}`)" for mistake in rarer)
    return _likely(question) + ([("Rarer, and named only in a notebook:", names)] if names else [])


def _likely(question: Question) -> list[tuple[str, str]]:
    def reply(wrong: Wrong) -> str:
        named = wrong.mistake
        return f"**{named.title}** (`{named.name}`). {wrong.why}" if named else wrong.why

    if isinstance(question, Choice | Flaw):
        return sorted((f"{label}:", reply(wrong)) for label, wrong in question.wrong_answers())
    if isinstance(question, Number | Numbers) and not refusal(question, "paper"):
        return [(f"{written(s.spans)}:", reply(s.wrong)) for s in key_for(question).slips]
    return [("•", reply(wrong)) for wrong in question.wrong]
