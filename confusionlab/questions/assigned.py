"""The questions that one student is set in one assignment, and the marking of their answers."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from .blocks import as_text
from .feedback import Feedback
from .kinds.question import Question, quoted
from .quiz.tables import Source, source_from
from .studies import Study, draw_study, homework_entry

Table = Mapping[str, Any]  # as in a quiz file
Report = dict[str, Any]  # what grading keeps of an answer that is not right


def normal_id(student: object) -> str:
    """Ids that differ only in case or spaces are one id. Seeds depend on this: never change it."""
    return "".join(unicodedata.normalize("NFKC", str(student)).casefold().split())


@dataclass(frozen=True)
class Assigned:
    """Questions go by their names in the bank, by "study/part", or by a quiz's own `tables`."""

    seed: str
    tables: Mapping[str, Table] = field(default_factory=dict)

    @classmethod
    def to(cls, student: str, assignment: str, tables: Mapping[str, Table]) -> "Assigned":
        return cls(f"{assignment}:{normal_id(student)}", tables)

    @classmethod
    def for_practice(cls, assignment: str) -> "Assigned":
        """Every graded copy's seed has a colon in it, so none is this one."""
        return cls(f"{assignment} on your own")

    def study(self, name: str) -> Study:
        return draw_study(name, self.seed)

    def question(self, name: str, key: Table | None = None) -> Question:
        """`key` completes an instructor's own question with its answer and its wrong answers."""
        if name in self.tables:
            return self._source(name, key).question(f"{self.seed}:{name}")
        if "/" in name:
            return self._from_study(name)[1]
        return homework_entry(name).question(self.seed)

    def lesson(self, name: str) -> int | None:
        if name in self.tables:
            return self._source(name).lesson
        if "/" in name:
            return self._from_study(name)[0]
        return homework_entry(name).lesson

    def mark(self, name: str, answer: object, key: Table | None = None) -> Report | None:
        """None if the answer is right."""
        question = self.question(name, key)
        feedback = question.grade(answer)
        return None if feedback.correct else self.report(name, question, feedback, answer)

    def report(self, name: str, question: Question, feedback: Feedback, answer: object) -> Report:
        mistake = feedback.named_mistake
        return {
            "status": feedback.status,
            "question": as_text(question.shown()),
            "given": "" if callable(answer) else _as_given(answer),
            "message": as_text(feedback.final),
            "mistake": mistake.name if mistake else "",
            "title": mistake.title if mistake else "",
            "lesson": mistake.lesson if mistake else self.lesson(name),
        }

    def _source(self, name: str, key: Table | None = None) -> Source:
        return source_from(name, {**self.tables[name], **(key or {})}, self.seed)

    def _from_study(self, name: str) -> tuple[int, Question]:
        study, _, part = name.partition("/")
        questions = self.study(study).questions
        if part not in questions:
            raise ValueError(f"{study!r} has no question {part!r}. It has: {', '.join(questions)}.")
        return questions[part]


def _as_given(answer: object) -> str:
    if isinstance(answer, dict):
        return ", ".join(f"{name} = {_as_given(value)}" for name, value in answer.items())[:200]
    if isinstance(answer, str) and not answer.strip():
        return "(blank)"
    if isinstance(answer, np.generic):
        answer = answer.item()
    return f"{answer:.6g}" if isinstance(answer, float) else as_text(quoted(answer))
