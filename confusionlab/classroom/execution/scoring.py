"""From what happened in each cell to points, and to words that a student may read."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from ..assignment.master import Master, Part
from ..assignment.notebooks import Json
from ..submissions.cells import Step

TIMED_OUT = "timed out"
CRASHED = "crashed"
OUT_OF_MEMORY = "out of memory"
MISSING_PACKAGE = "missing package"
BAD_TEST = "bad test"

RIGHT = "right"
PARTLY_RIGHT = "partly right"
WRONG = "wrong"
UNANSWERED = "not answered"
ERROR = "error"

_STOPPED = {
    TIMED_OUT: "Your code was stopped before it finished. Look for a loop that never ends.",
    CRASHED: "Python itself stopped while it ran your code.",
    OUT_OF_MEMORY: "Your code ran out of memory. Look for something that grows without end.",
}
# What a failed import leads to, in its own cell and in those that needed it.
_CUT_SHORT = ("ModuleNotFoundError", "NameError")


@dataclass(frozen=True)
class Verdict:
    test: Part
    result: str
    points: float | None  # None if they are not known, which is not the same as wrong
    message: str = ""  # for the student
    report: Json = field(default_factory=dict)  # from a question of the bank
    assertion: str = ""  # the message of a failed assert: part of a test, so not for the student
    reason: str = ""  # for the instructor: why the points are not known


def found_no_answer(outcome: Json) -> bool:
    if told := outcome.get("report") or outcome.get("answer"):
        return told.get("status") == "unattempted"
    return outcome.get("error") in ("NameError", "NotImplementedError")


def verdicts(master: Master, steps: Sequence[Step], outcomes: Sequence[Json]) -> list[Verdict]:
    tests = {part.name: part for part in master.tests}
    found = []
    answers: list[Json] = []  # of the student's cells that lead up to the next test
    after_test = False
    lacking: list[str] = []  # the packages that the student has failed to import so far
    for step, outcome in zip(steps, outcomes, strict=True):
        lacking += [outcome["package"]] if "package" in outcome else []
        if step.test:
            verdict = _verdict(tests[step.test], outcome, answers)
            is_cut_short = any(each.get("error") in _CUT_SHORT for each in [outcome, *answers])
            if lacking and is_cut_short and verdict.points == 0:
                verdict = _lacks(verdict.test, lacking[-1])
            found.append(verdict)
        elif step.kind == "student":
            answers = [outcome] if after_test else [*answers, outcome]
        after_test = bool(step.test) or (after_test and step.kind == "given")
    return found


def scored(test: Part, points: float) -> Verdict:
    return Verdict(
        test, RIGHT if points == test.points else PARTLY_RIGHT if points else WRONG, points
    )


def reported(test: Part, report: Json | None) -> Verdict:
    """The verdict on a card, whose report is None if it is right."""
    return _verdict(test, {"report": report} if report else {}, [])


def _lacks(test: Part, package: str) -> Verdict:
    message = f"Your code imports {package}, which is not installed where it was marked."
    reason = (
        f"it imports {package}, which you lack. If you know and trust that package, install it "
        "and grade again; if not, enter this student's grade yourself"
    )
    return Verdict(test, MISSING_PACKAGE, None, message, reason=reason)


def _verdict(test: Part, outcome: Json, answers: list[Json]) -> Verdict:
    if not outcome.keys() & {"error", "stopped", "report"}:
        # As in nbgrader, a test that ends in a number awards that many points.
        value = float(outcome.get("value", test.points))
        if math.isclose(value, test.points):  # shares of the points need not add up exactly
            return scored(test, test.points)
        if 0 <= value < test.points:
            return scored(test, value)
        reason = (
            f"the test ends in {value:g}, which is not from 0 to {test.points:g} points. "
            "If that is not meant as points, end the line with a semicolon"
        )
        return Verdict(test, BAD_TEST, None, "Your instructor will look at this.", reason=reason)
    report = outcome.get("report", {})
    no_answer = found_no_answer(outcome)
    suspects = [outcome] if report and not no_answer else [outcome, *answers]
    stops = [each["stopped"] for each in suspects if "stopped" in each]
    if report.get("status") == "unfinished":
        stops.append(TIMED_OUT)
    if stops:
        return Verdict(test, stops[0], None, _STOPPED[stops[0]], report)
    if no_answer:
        errors = [
            each for each in answers if each.get("error") not in (None, "NotImplementedError")
        ]
        if errors:
            return Verdict(test, ERROR, 0, _explain(errors[-1]), report)
        return Verdict(test, UNANSWERED, 0, "No answer was found.", report)
    if report:
        return Verdict(test, WRONG, 0, report["message"], report)
    if outcome["error"] == "AssertionError":
        return Verdict(test, WRONG, 0, "Your answer did not pass.", assertion=outcome["detail"])
    # The error's own words could quote the test.
    return Verdict(test, ERROR, 0, f"Testing your answer ended in {outcome['error']}.")


def _explain(outcome: Json) -> str:
    if outcome["error"] == "StdinNotImplementedError":
        return "Your cell calls input(), and nobody is there to type when it is marked."
    # A syntax error names the shell's own file, which the student has never seen.
    detail = re.sub(r"\(<ipython-input[^>]*>, (line \d+)\)$", r"(\1)", outcome["detail"])
    return f"Your cell stopped with {outcome['error']}: {detail}"
