"""`cl.homework`: an assignment as it is answered in code."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from ..data.columns import Columns
from .assigned import Assigned, Report, Table, normal_id
from .feedback import GREY, Feedback, Note
from .kinds.function import Function
from .kinds.numeric import Numbers
from .kinds.question import Question, quoted
from .live_checks import live_checks
from .text_cell_check import check_saved_notebook

_NO_ID = "These are sample numbers. Type your id in the first cell, then run all the cells again."


class NotCorrect(AssertionError):
    """What a hidden test raises. nbgrader sees a failure; `confusionlab grade` reads the report."""

    def __init__(self, report: Report) -> None:
        named = f" [{report['mistake']}]" if report["mistake"] else ""
        super().__init__(report["message"] + named)
        self.report = report


class Homework(Note):
    """A student's own numbers. Nothing here changes, so cells can run in any order."""

    def __init__(self, assignment: str, student: str, questions: Mapping[str, Table]) -> None:
        self._assignment = assignment
        self._assigned = Assigned.to(student, assignment, questions)
        self._has_id = bool(normal_id(student))
        if self._has_id:
            super().__init__(f"{assignment} for {student}", "The numbers below belong to this id.")
        else:
            super().__init__(f"{assignment}: no id yet", _NO_ID, GREY)

    def question(self, name: str) -> Note:
        """The question, with this student's numbers."""
        question = self._assigned.question(name)
        heading = "Your question" if self._has_id else "Sample question: type your id to get yours"
        return Note(heading, question.shown(), footer=_form(question))

    def data(self, study: str) -> Columns:
        """This student's own sample of a real data set."""
        return self._assigned.study(study).data

    def check(self, name: str, answer: object) -> Note:
        """Say whether an answer can be marked, and nothing of whether it is right."""
        note, live = self._check(name, answer), live_checks()
        return live.follow(name, note, partial(self._check, name)) if live else note

    def _check(self, name: str, answer: object) -> Note:
        question = self._assigned.question(name)
        if (problem := _form_problem(question, question.take(answer))) is not None:
            is_shapeless = isinstance(question, Numbers) and not isinstance(answer, dict)
            return Feedback(problem.status, _form(question)) if is_shapeless else problem
        if not self._has_id:
            return Note("○ No id yet", _NO_ID, GREY)
        return Note("Ready to hand in", "The form is fine. This does not say whether it is right.")

    def check_written(self) -> Note:
        """Say whether the notebook, as last saved, has a written answer that is untouched."""
        return check_saved_notebook(self._assignment)

    def mark(self, name: str, answer: object, *, key: Table | None = None) -> None:
        """For a hidden test: raise an AssertionError, naming the mistake, unless this is right.

        `key` completes an instructor's own question with its answer and its wrong answers.
        """
        question = self._assigned.question(name, key)
        taken = question.take(answer)
        feedback = question.verdict(taken)
        if not feedback.correct:
            report = self._assigned.report(name, question, feedback, answer)
            raise NotCorrect(report | {"status": "unfinished"} if _was_stopped(taken) else report)

    def model_answer(self, name: str) -> Any:
        """For a master's solution. `release --solved` writes the answer itself in its place."""
        return self._assigned.question(name).model_answer()

    def __dir__(self) -> list[str]:
        return ["check", "check_written", "data", "question"]  # what Tab offers a student


def _was_stopped(taken: Any) -> bool:
    return isinstance(taken, list) and not taken[-1].finished  # only trials are taken as a list


def _form_problem(question: Question, taken: Any) -> Feedback | None:
    """What a student should change before handing in. It gives nothing away."""
    if isinstance(taken, Feedback):
        return taken
    if _was_stopped(taken):
        problem = "Your function did not finish. Look for a loop that never ends."
    elif isinstance(question, Function) and (error := taken[0].error):
        problem = f"On an ordinary input, your function stopped: {quoted(error)}."
    elif isinstance(question, Function) and taken[0].value is None:
        problem = "Your function returns nothing. Hand back the result with `return`."
    elif isinstance(question, Numbers) and question.has_fractional_count(taken):
        problem = "Counts are whole numbers. Round to whole cases."
    else:
        return None
    return Feedback("ill-formed", problem)


def _form(question: Question) -> str:
    """As a lesson says it, but for an answer that is stored under a name."""
    if isinstance(question, Numbers):
        blanks = ", ".join(f"{name}=..." for name in question.answer)
        return f"Give the numbers in the form `dict({blanks})`."
    return "" if isinstance(question, Function) else question.instruction()


def homework(
    assignment: str, student: str | int, *, questions: Mapping[str, Table] | None = None
) -> Homework:
    """The questions of `assignment` with the numbers of `student`; a blank id gives sample ones.

    `questions` names those of a quiz, and is written by `confusionlab quiz --to notebook`.
    """
    if student is ... or student is None:
        student = ""
    if not isinstance(student, str | int):
        raise TypeError(f'Put your id in quotes, as in student_id = "ab123", not {student!r}.')
    live_checks()  # from now on, so that it sees the cell of the first check
    return Homework(assignment, " ".join(str(student).split()), questions or {})
