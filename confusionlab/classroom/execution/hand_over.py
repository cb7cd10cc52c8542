"""The two halves of marking a question of the bank that was answered in code.

`hand_over` runs in the student's process, and can be made to say anything. So `mark_handed_over`
takes only values from it, and some words for the student's own page: never whether they are right.
"""

from collections.abc import Mapping
from typing import Any

from ...questions.assigned import Assigned, Report, Table
from ...questions.blocks import as_text
from ...questions.feedback import Feedback
from ...questions.kinds.function import Function
from ...questions.kinds.guarded_call import Outcome
from ..assignment.notebooks import Json
from .values import MOST, from_data, to_data


def hand_over(assigned: Assigned, name: str, answer: Any) -> Json:
    """The answer as data or, for a function, what it gave in each trial."""
    question = assigned.question(name)
    taken = question.take(answer)
    if not isinstance(question, Function):
        wanted = getattr(question, "answer", None)
        value = to_data(answer, list(wanted) if isinstance(wanted, Mapping) else ())
        return {"value": value, "status": taken.status if isinstance(taken, Feedback) else ""}
    outcomes = [] if isinstance(taken, Feedback) else taken
    feedback = question.verdict(taken)  # only here can the slip be found in the function's source
    trials = [
        [
            to_data(each.value.tolist() if hasattr(each.value, "tolist") else each.value),
            "" if each.error is None else type(each.error).__name__,
            each.finished,
        ]
        for each in outcomes
    ]
    words = "" if feedback.correct else as_text(feedback.final)
    return {"trials": trials, "status": feedback.status, "message": words}


def mark_handed_over(assigned: Assigned, name: str, key: Table | None, data: Json) -> Report | None:
    """None if the answer is right."""
    question = assigned.question(name, key)
    try:
        if isinstance(question, Function):
            return _mark_trials(assigned, name, question, data)
        answer = from_data(data["value"])
    except Exception:  # nothing that a student's process sends may stop the class's grading
        unread = Feedback("ill-formed", "That answer could not be read.")
        return assigned.report(name, question, unread, None) | {"given": ""}
    return assigned.mark(name, answer, key)


def _mark_trials(assigned: Assigned, name: str, question: Function, data: Json) -> Report | None:
    outcomes = [_outcome(*trial) for trial in data["trials"]]
    is_finished = all(outcome.finished for outcome in outcomes)
    if not outcomes:
        feedback = Feedback("unattempted" if data["status"] == "unattempted" else "ill-formed", "")
    elif is_finished and len(outcomes) != len(question.cases):
        raise ValueError("trials were left out")
    elif (feedback := question.verdict(outcomes)).correct and is_finished:
        return None
    report = assigned.report(name, question, feedback, None) | {"given": ""}
    if data["message"] and not report["mistake"]:
        report["message"] = str(data["message"])[:MOST]
    return report if is_finished else report | {"status": "unfinished"}


def _outcome(value: Any, error: str, finished: bool) -> Outcome:
    kind = ZeroDivisionError if error == "ZeroDivisionError" else Exception  # a named mistake
    return Outcome(from_data(value), error=kind() if error else None, finished=bool(finished))
