"""Questions whose answer is one number."""

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import combinations, product
from typing import Any, ClassVar, Self

import numpy as np

from ....core.showing.formatting import decimal, percent
from ....core.typed import Kind, Reading, Unreadable, read_number
from ....core.typed.reading import in_digits, which_of
from ...blocks import Block, Table, as_text
from ...feedback import Feedback
from ...mistakes import COMPLEMENT, ODDS_FOR_SHARE
from ..provenance import Sources
from ..question import IllFormed, Question, Wrong, WrongSort, one_of, quoted

_FLOAT_ERROR = 1 + 1e-9
_UNFORESEEN = "That is not the answer, nor one of the usual slips. Check each step"
_BRACKETS = (
    "Your sum needs brackets, since division is done before adding. Put them round the whole top "
    "and the whole bottom of a fraction: `(1 + 2) / (1 + 2 + 3)`."
)
_TWO_ROUNDINGS = "Give another digit: that could be rounded from different answers."
_TOO_ROUND = "That is rounded too far to be marked. Give another digit or two."
_AS_TEXT = "Type one number, or the sum that gives it."
_NOT_YET_DIVIDED = (
    "If that is a count, it is only half of a fraction: divide the part by the whole. "
    "If you typed a sum, it needs brackets, as in `1 / (1 + 3)`."
)


@dataclass(frozen=True, kw_only=True)
class Number(Question):
    """Any real number: a statistic, a ratio, a p-value, a cost."""

    answer: float
    tolerance: float | None = None  # take anything this close, however many digits it has
    behind: Table | None = None  # the counts that a prompt in words leads to, to name slips by
    among: Sequence[float] = ()  # if the answer is one of the data's values, all of those values
    unit: str = ""  # one that would be read as arithmetic, such as "per 100"
    kind: ClassVar[Kind] = "number"

    def instruction(self) -> str:
        return "Give a number, to three significant figures if it is not exact."

    def format(self, value: float) -> str:
        return f"{value:.3g}" if 0 < abs(value) < 0.1 else decimal(value)

    def margin(self, target: float) -> float:
        """The furthest that rounding may take an answer from `target`."""
        if self.tolerance is not None:
            return self.tolerance
        size = abs(target)
        if size > 1:
            return 0.5 if size >= 10 else 0.05
        return min(0.005, size / 10) if size else 1e-12

    def matches(self, reading: Reading, target: float) -> bool:
        if not math.isfinite(target):
            return _same(reading.value, target)
        allowed = self.margin(target)
        if self.tolerance is None:
            # The digits given must be right, give or take a little for rounding along the way.
            allowed = min(allowed, max(reading.rounding, allowed / 5))
        return abs(reading.value - target) <= allowed * _FLOAT_ERROR

    def read(self, answer: Any) -> Reading:
        reading = self.read_as_given(answer)
        pairs = product(reading.choices(), self.among)
        if self.among and not any(self.matches(*pair) for pair in pairs):
            raise IllFormed(
                f"{reading.value:g} is not one of the values in the data. Give one of them, with "
                "all its digits."
            )
        return reading

    def read_as_given(self, answer: Any, advice: str = "") -> Reading:
        """The number, in this question's unit, whether or not it could be the answer."""
        if isinstance(answer, np.ndarray) and answer.size == 1:
            answer = answer.item()
        if isinstance(answer, tuple) and len(answer) == 2 and all(type(n) is int for n in answer):
            raise IllFormed(
                f"Python reads the comma as a pair, {quoted(answer)}. Write a decimal with a "
                "point, and thousands with no comma."
            )
        is_text = isinstance(answer, str)
        context = f"{as_text(self.shown())} {self.unit}" if is_text else ""
        try:
            if self.unit and is_text:
                with suppress(Unreadable):
                    whole = read_number(answer, self.kind, context=context)
                    if whole.unit in ("percent", "rate"):
                        return self._in_unit(whole)
                answer = re.sub(rf"(?i){re.escape(self.unit)}\b(?![, ]\d{{3}})", "", answer)
            return self._in_unit(read_number(answer, self.kind, context=context))
        except Unreadable as problem:
            advice = advice or (_AS_TEXT if is_text else self.instruction())
            stock = f"{quoted(answer)} cannot be read as one number. {advice}"
            raise IllFormed(str(problem) or stock) from None

    def _in_unit(self, reading: Reading) -> Reading:
        """7% and 70 per thousand are both 7 per 100."""
        if not (per := re.fullmatch(r"per (\d[\d,]*)", self.unit)):
            return reading
        reading = replace(reading, others=tuple(map(self._in_unit, reading.others)))
        if reading.unit not in ("percent", "rate"):
            return reading
        whole = int(per[1].replace(",", ""))
        value, rounding = whole * reading.value, whole * reading.rounding
        return replace(reading, value=value, rounding=rounding, unit="plain", bracketed=None)

    def doubt(self, value: Reading) -> str:
        return value.doubt()

    def restated(self, value: Reading) -> str:
        values = [self.scaled(each).value for each in value.open_as(self.kind)]
        if len(values) > 1:
            raise IllFormed(which_of(values, self.kind))
        is_share = self.kind == "share" and not (values[0] < 0 or values[0] > 1)
        return f"{in_digits(values[0], 'share' if is_share else 'number')} {self.unit}".strip()

    def scaled(self, reading: Reading) -> Reading:
        """As it is taken where nothing more is known."""
        return reading

    def is_answer(self, reading: Reading) -> bool:
        return self.matches(self.scaled(reading), self.answer)

    def meant(self, value: Reading) -> Reading:
        """Two readings of one text are far apart, so the answer's size tells which is meant."""

        def distance(reading: Reading) -> float:
            ratio = abs(self.scaled(reading).value / self.answer) if self.answer else 0
            return abs(math.log(ratio)) if 0 < ratio < math.inf else math.inf

        right = (each for each in value.choices() if self.is_answer(each))
        return next(right, None) or min(value.open_as(self.kind), key=distance)

    def judge(self, value: Reading) -> Feedback:
        return self._judge(self.meant(value))

    def _judge(self, value: Reading) -> Feedback:
        feedback = self._recognise(value)
        return self._unforeseen(value) if feedback is None else feedback

    def _recognise(self, reading: Reading) -> Feedback | None:
        """Feedback if this is the answer or a foreseen slip."""
        targets = [(self.answer, None), *((wrong.value, wrong) for wrong in self.wrong)]
        found = [wrong for target, wrong in targets if self.matches(reading, target)]
        if len(found) > 1:
            found = [wrong for target, wrong in targets if _same(reading.value, target)]
            if len(found) != 1:
                return Feedback("ill-formed", _TWO_ROUNDINGS)
        if not found:
            return None
        if found[0] is None:
            return Feedback("right", self.solution)
        return _with_rivals(reading, [found[0], *self._rarer_for(reading)]).feedback()

    def _rarer_for(self, reading: Reading) -> list[Wrong]:
        return [
            wrong
            for wrong in self.rarer
            if abs(reading.value - wrong.value) <= reading.rounding + abs(wrong.value) / 300
            and self.matches(reading, wrong.value)
        ]

    def _sources(self) -> Sources:
        return Sources(self.shown(), self.behind)

    def _relatives(self) -> Iterator[Wrong]:
        """What one slip in the last step makes of the answer."""
        if answer := self.answer:
            yield Wrong(-answer, "The sign is wrong: you subtracted the other way round.")
            yield Wrong(1 / answer, "Your fraction is upside down.")
            for scale in (100, 0.01):
                yield Wrong(answer * scale, "That is out by a factor of 100, as a percentage is.")
            for scale in (10, 0.1, 1000):
                yield Wrong(answer * scale, "The digits are right, but the decimal point is not.")

    def explain(self, reading: Reading) -> Wrong | None:
        """What was done to get a number that `wrong` does not foresee, if that can be told."""
        if reading.bracketed is not None and self.matches(Reading(reading.bracketed), self.answer):
            return Wrong(reading.value, _BRACKETS)
        if slips := self._rarer_for(reading):
            return _with_rivals(reading, slips)
        sources = self._sources()
        if why := sources.plainly(reading, as_share=isinstance(self, Share)):
            return Wrong(reading.value, why)
        for wrong in self._relatives():
            if self.matches(reading, wrong.value):
                return wrong
        return Wrong(reading.value, why) if (why := sources.remotely(reading)) else None

    def _unforeseen(self, reading: Reading) -> Feedback:
        gap = abs(reading.value - self.answer)
        is_exactly = any(_same(reading.value, wrong.value) for wrong in self.rarer)
        if reading.value not in (0, 1) and gap <= reading.rounding * _FLOAT_ERROR:
            if is_exactly and (wrong := self.explain(reading)):
                return wrong.feedback("If you only rounded, give another digit or two.")
            return Feedback("ill-formed", _TOO_ROUND)
        if wrong := self.explain(reading):
            return wrong.feedback()
        if gap <= 2 * self.margin(self.answer):
            return Feedback("wrong", "That is close. Check your method, and round only at the end.")
        return Feedback("wrong", f"{_UNFORESEEN}, or take a hint.", final=f"{_UNFORESEEN}.")

    def model_answer(self) -> Any:
        return float(self.answer)

    def model_source(self) -> str:
        value = self.model_answer()
        return repr(value) if math.isfinite(value) else f'float("{value}")'

    def stated_answer(self) -> list[Block]:
        return [f"The answer is **{self.format(self.answer)}**."]

    def without_ties(self) -> Self:
        kept = [wrong for wrong in self.wrong if not wrong.optional]
        for wrong in self.wrong:
            taken = [self.answer, *(other.value for other in kept)]
            if wrong.optional and not any(_same(wrong.value, value) for value in taken):
                kept.append(wrong)
        rarer = [
            slip
            for slip in self.rarer
            if not any(_same(slip.value, own.value) and slip.may_restate(own) for own in kept)
        ]
        return replace(self, wrong=kept, rarer=rarer)

    def too_close(self, a: float, b: float) -> bool:
        if not (math.isfinite(a) and math.isfinite(b)):
            return _same(a, b)
        return abs(a - b) <= (self.margin(a) + self.margin(b)) * _FLOAT_ERROR**2

    def is_ambiguous(self) -> bool:
        values = [self.answer, *(wrong.value for wrong in self.wrong)]
        return any(self.too_close(a, b) for a, b in combinations(values, 2))


@dataclass(frozen=True, kw_only=True)
class Share(Number):
    """A proportion, which may be given as a percentage."""

    as_percent: bool = True  # how the solution writes it
    kind: ClassVar[Kind] = "share"

    def instruction(self) -> str:
        return (
            'Give a decimal, a percentage or a fraction, in the form `0.025`, `"2.5%"` or `"1/40"`.'
            " Keep three significant figures if it is not exact."
        )

    def format(self, value: float) -> str:
        if not self.as_percent:
            return super().format(value)
        return f"{100 * value:.2g}%" if 0 < value < 0.01 else percent(value)

    def matches(self, reading: Reading, target: float) -> bool:
        rounded_to_all = reading.value == 1 and not _same(target, 1)  # 99.6% is not everyone
        return not rounded_to_all and super().matches(reading, target)

    def _relatives(self) -> Iterator[Wrong]:
        if 0 < (answer := self.answer) < 1:
            yield Wrong(
                1 - answer, "That is the share of the rest: 1 minus the one wanted.", COMPLEMENT
            )
            odds = "You divided one part by the other. Divide by the whole, which holds both."
            yield Wrong(answer / (1 - answer), odds, ODDS_FOR_SHARE)
            yield Wrong(1 / answer, "Your fraction is upside down: the whole goes underneath.")
            for scale in (10, 0.1, 0.01):
                yield Wrong(answer * scale, "The digits are right, but the decimal point is not.")

    def scaled(self, reading: Reading) -> Reading:
        return reading.as_share()

    def is_answer(self, reading: Reading) -> bool:
        return super().is_answer(reading) or self.is_worked_in_percent(reading)

    def _judge(self, value: Reading) -> Feedback:
        if (feedback := self._recognise(value)) is not None:
            return feedback
        if value.as_share() is not value or self.is_worked_in_percent(value):
            return self._judge_as_percent(value)
        if self._is_slip_in_percent(value):
            return self._judge_as_percent(value)
        is_undivided = value.typed and not value.rounding and value.bracketed is None  # 100 - 99
        if (value.bare or is_undivided) and self.matches(value.as_percent(), self.answer):
            written = f"{value.value:g}%" if value.typed else f'"{value.value:g}%"'
            return Feedback("ill-formed", f"If you mean a percentage, write `{written}`.")
        if value.value < 0 or value.value > 1:
            if wrong := self.explain(value):
                return wrong.feedback()
            return Feedback("wrong", ["A share lies between 0 and 1.", _NOT_YET_DIVIDED])
        return self._unforeseen(value)

    def _is_slip_in_percent(self, reading: Reading) -> bool:
        """A sum such as (98 + 80) / 2, where 89% is foreseen."""
        is_sum = reading.unit == "plain" and not reading.lacks_brackets and 1 < reading.value <= 100
        if not (reading.typed and is_sum):
            return False
        if any(self.matches(reading, slip.value) for slip in (*self._relatives(), *self.rarer)):
            return False
        return any(_same(reading.value / 100, slip.value) for slip in (*self.wrong, *self.rarer))

    def is_worked_in_percent(self, reading: Reading) -> bool:
        """A right sum such as (90 + 60 + 40) / 3, unless a slip gives the same number."""
        is_sum = reading.typed and not reading.rounding and 1 < reading.value <= 100
        if not (is_sum and self.matches(reading.as_percent(), self.answer)):
            return False
        if reading.bracketed is None:  # nothing was divided, so no fraction went wrong
            return True
        is_slip = any(self.matches(reading, slip.value) for slip in self._relatives())
        return not (reading.lacks_brackets or is_slip)

    def _judge_as_percent(self, value: Reading) -> Feedback:
        """A bare 54 may be a percentage, a count that was never divided, or a ratio above 1."""
        read_as = f"Your {value.value:.4g} was read as {value.value:.4g}%."
        feedback = self._recognise(value.as_percent())
        count = self._sources().count(value.value)
        also = [f"If you meant {count}: that is a count, and a share is wanted."]
        if feedback is None and (count or value.value < 10) and (wrong := self.explain(value)):
            return wrong.feedback()
        if feedback is None:
            feedback = self._judge(value.as_percent())
        if feedback.status == "ill-formed":
            return feedback
        if feedback.correct or not count:
            also = [] if feedback.correct or feedback.is_named else [_NOT_YET_DIVIDED]
        feedback.blocks = [read_as, *feedback.blocks, *also]
        feedback.final = [read_as, *feedback.final, *also]
        return feedback


@dataclass(frozen=True, kw_only=True)
class Count(Number):
    """A whole number, which must be exact."""

    kind: ClassVar[Kind] = "count"

    def instruction(self) -> str:
        return "Give a whole number."

    def format(self, value: float) -> str:
        return f"{round(value):,}"

    def margin(self, target: float) -> float:
        return self.tolerance or 1e-6

    def read(self, answer: Any) -> Reading:
        reading = super().read(answer)
        if not any(each.can_be("count") for each in reading.choices()):
            raise self._not_whole(reading)
        return reading

    def _not_whole(self, reading: Reading) -> IllFormed:
        whole = "The answer is a count, so give a whole number."
        # Only the table that is shown: a form check must not confirm a hidden count.
        if which := Sources(self.shown()).share(reading.as_share()):
            return WrongSort(f"That is a share: {which}. {whole}")
        return WrongSort(f"That is a share. {whole}") if 0 < reading.value < 1 else IllFormed(whole)

    def judge(self, value: Reading) -> Feedback:
        meant = self.meant(value)
        if meant.is_remote and not self.is_answer(meant):  # 52.805 was a decimal after all
            return self._not_whole(value).feedback()
        return self._judge(Reading(meant.value))

    def model_answer(self) -> Any:
        return round(self.answer)


def _with_rivals(reading: Reading, slips: list[Wrong]) -> Wrong:
    """The likeliest slip, with any that gives the same number to the digits that people keep."""
    first = slips[0]
    apart = min(reading.rounding, abs(first.value) / 500)
    values = (first.value, reading.value)
    return one_of(
        [
            slip
            for slip in slips
            if any(_same(slip.value, x) for x in values) or abs(slip.value - first.value) <= apart
        ]
    )


def _same(a: float, b: float) -> bool:
    return math.isclose(a, b) or (math.isnan(a) and math.isnan(b))
