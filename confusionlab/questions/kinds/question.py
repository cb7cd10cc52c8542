"""What every kind of question has in common."""

from __future__ import annotations

import reprlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any, Self, TypeVar

from ..blocks import Block, Content, as_blocks
from ..draw import Draw
from ..feedback import Feedback, Status
from ..mistakes import Mistake

T = TypeVar("T")


@dataclass(frozen=True)
class Wrong:
    """A likely wrong answer, and what to tell someone who gives it."""

    value: Any
    why: str
    mistake: Mistake | None = None
    _: KW_ONLY
    # What else gets this reply: other values of a challenge, or a function's first failed case.
    when: Callable[[Any], object] | None = None
    optional: bool = False  # numbers: it gives way where it ties with another

    def is_like(self, other: Wrong) -> bool:
        return self.mistake is not None and self.mistake == other.mistake

    def may_restate(self, other: Wrong) -> bool:
        """Whether this could be the other in general words: they name no different mistakes."""
        return self.mistake is None or self.mistake == other.mistake

    def feedback(self, *more: Block) -> Feedback:
        return Feedback("wrong", [self.why, *more], self.mistake, is_named=True, final=self.why)


def one_of(slips: Sequence[Wrong]) -> Wrong:
    """Where different slips give one answer, none of them is told, or recorded, as a fact."""
    first, *rest = slips
    distinct = {slip.mistake or slip.why: slip for slip in reversed(rest) if not slip.optional}
    others = [s for s in reversed(distinct.values()) if s.why != first.why and not s.is_like(first)]
    if not others:
        return first
    whys = " ".join([f"**Either:** {first.why}", *(f"**Or:** {slip.why}" for slip in others)])
    return Wrong(first.value, f"More than one slip gives that answer. {whys}")


class IllFormed(Exception):
    """The answer cannot be marked; the message says what to write instead."""

    status: Status = "ill-formed"
    is_named = False

    def feedback(self) -> Feedback:
        return Feedback(self.status, str(self), is_named=self.is_named)


class WrongSort(IllFormed):
    """The message says what was given instead, such as which share in place of a count."""

    is_named = True


class Unattempted(IllFormed):
    status: Status = "unattempted"


def is_blank(answer: object) -> bool:
    return answer is None or answer is ... or (isinstance(answer, str) and not answer.strip(". …"))


def quoted(value: object) -> str:
    """A learner's value, short and on one line, to stand in a sentence."""
    if isinstance(value, str):  # as it was typed, with no quotes of Python's
        text = " ".join(value[:200].replace("`", "'").split())
        return f"`{text[:57]}...`" if len(text) > 60 else f"`{text or repr(value)}`"
    short = reprlib.Repr()
    short.maxstring = short.maxother = 60
    short.maxlist = short.maxtuple = short.maxdict = 12
    return "`" + " ".join(short.repr(value).replace("`", "'").split()) + "`"


@dataclass(frozen=True, kw_only=True)
class Question(ABC):
    prompt: Content
    hint: str
    solution: Content  # the working; shown on request, and to someone who is right
    wrong: Sequence[Wrong] = ()
    # Tried after `wrong`. They never cause a redraw, so a released question may gain some.
    rarer: Sequence[Wrong] = ()

    @abstractmethod
    def instruction(self) -> str:
        """What form the answer takes. Gives nothing away."""

    @abstractmethod
    def read(self, answer: Any) -> Any:
        """The answer made ready for `judge`, or `IllFormed`. Never looks at the right answer."""

    @abstractmethod
    def judge(self, value: Any) -> Feedback:
        """Right or wrong; or ill-formed, where another digit or a sign would settle it."""

    @abstractmethod
    def model_answer(self) -> Any:
        """Something that `check` marks right."""

    @abstractmethod
    def stated_answer(self) -> list[Block]:
        """The right answer, as it opens the solution."""

    def model_source(self) -> str:
        """The model answer as Python: an expression, or a `def` where a function is wanted."""
        return repr(self.model_answer())

    def wrong_answers(self) -> list[tuple[Any, Wrong]]:
        """Each foreseen wrong answer, in a form that `check` takes."""
        return [(wrong.value, wrong) for wrong in self.wrong]

    def shown(self) -> list[Block]:
        """Everything that the learner sees before answering."""
        return as_blocks(self.prompt)

    def worked(self) -> list[Block]:
        return [*self.stated_answer(), *as_blocks(self.solution)]

    def with_wrong(self, *more: Wrong) -> Self:
        """This question, foreseeing further wrong answers."""
        return replace(self, wrong=[*self.wrong, *more])

    def with_rarer(self, *more: Wrong) -> Self:
        return replace(self, rarer=[*self.rarer, *more])

    def arranged(self, draw: Draw) -> Self:
        """This question with anything that has no natural order shuffled."""
        return self

    def without_ties(self) -> Self:
        """This question without the optional wrong answers that its numbers cannot tell apart.

        A fixed question's numbers are chosen, so a rarer slip that ties only restates its own.
        """
        return self

    def is_ambiguous(self) -> bool:
        """Whether one answer could be taken for two of the foreseen ones."""
        return False

    def doubt(self, value: Any) -> str:
        """What to ask about an answer that was read, while there is somebody to ask."""
        return ""

    def restated(self, value: Any) -> str:
        """An answer that was read, in our words; or `IllFormed` if it has two readings."""
        return ""

    def take(self, answer: object) -> Any:
        """The answer as it was read, or `Feedback` that says why it cannot be marked."""
        return self._guarded(self._read_unless_blank, answer)

    def check(self, answer: object) -> Feedback:
        """Mark the answer of somebody who can be asked to type it again. Never raises."""
        taken = self._beyond_doubt(answer)
        return taken if isinstance(taken, Feedback) else self._guarded(self.judge, taken)

    def how_read(self, answer: object) -> Feedback | str:
        """How an answer was read, such as "62.8%", or why it should be typed again. No verdict."""
        taken = self._beyond_doubt(answer)
        return taken if isinstance(taken, Feedback) else self._guarded(self.restated, taken)

    def grade(self, answer: object) -> Feedback:
        """Mark work that is handed in, where nobody can be asked for another digit."""
        return self.verdict(self.take(answer))

    def verdict(self, taken: Any) -> Feedback:
        """The second half of `grade`, given what `take` gave."""
        return taken if isinstance(taken, Feedback) else self._guarded(self._as_written, taken)

    def _read_unless_blank(self, answer: object) -> Any:
        if is_blank(answer):
            raise Unattempted("Put your answer in place of `...` and run the cell again.")
        return self.read(answer)

    def _beyond_doubt(self, answer: object) -> Any:
        taken = self.take(answer)
        doubt = "" if isinstance(taken, Feedback) else self.doubt(taken)
        return Feedback("ill-formed", doubt) if doubt else taken

    def _as_written(self, value: Any) -> Feedback:
        if (feedback := self.judge(value)).status == "ill-formed":
            return Feedback("wrong", "Taken exactly as it is written, that is not the answer.")
        return feedback

    def _guarded(self, stage: Callable[[Any], T], given: object) -> T | Feedback:
        try:
            return stage(given)
        except IllFormed as problem:
            return problem.feedback()
        except (Exception, SystemExit) as error:  # an answer can be any object, and do anything
            trouble = f"That answer could not be read ({type(error).__name__})."
            return Feedback("ill-formed", f"{trouble} {self.instruction()}")
