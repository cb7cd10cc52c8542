"""Questions whose answer is several named numbers."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from numbers import Integral
from typing import Any, Self

import numpy as np

from ....core.formula import CELLS
from ....core.typed import LONGEST, Reading
from ...blocks import Block, as_blocks
from ...feedback import Feedback
from ..question import IllFormed, Question, Unattempted, Wrong, is_blank, one_of
from .single import Count, Number, Share


@dataclass(frozen=True, kw_only=True)
class Numbers(Question):
    """Several named numbers. An int is a count, and a float from 0 to 1 is a share.

    A wrong answer lists only the numbers that it changes.
    """

    answer: Mapping[str, float]
    also_right: Sequence[tuple[Mapping[str, float], str]] = ()  # each with a word on how it differs

    def _part(self, name: str) -> Number:
        value = self.answer[name]
        kind = Count if isinstance(value, Integral) else Share if 0 <= value <= 1 else Number
        return kind(prompt=self.prompt, hint="", solution="", answer=value)

    def instruction(self) -> str:
        return f"Give each number by name: `{', '.join(f'{name}=...' for name in self.answer)}`."

    def read(self, answer: Any) -> dict[str, Reading]:
        names = list(self.answer)
        answer = self._split(answer)
        if isinstance(answer, Mapping):
            by_name = {str(key).lower(): value for key, value in answer.items()}
            if by_name.keys() - {name.lower() for name in names}:
                raise IllFormed(f"One of those names is not asked for. {self.instruction()}")
            given = [by_name.get(name.lower()) for name in names]
        elif isinstance(answer, list | tuple | np.ndarray) and len(answer) == len(names):
            given = list(answer)
        elif all(hasattr(answer, name) for name in names):
            given = [getattr(answer, name) for name in names]
        else:
            raise IllFormed(self.instruction())
        missing = [_box(name) for name, value in zip(names, given, strict=True) if is_blank(value)]
        if len(missing) == len(names):
            raise Unattempted("Put a number in place of each `...` and run the cell again.")
        if missing:
            raise IllFormed(f"Still to fill in: {', '.join(missing)}.")
        return {
            name: self._part(name).read_as_given(value, f"Give one number for {_box(name)}.")
            for name, value in zip(names, given, strict=True)
        }

    def doubt(self, value: dict[str, Reading]) -> str:
        return next(filter(None, (reading.doubt() for reading in value.values())), "")

    def restated(self, value: dict[str, Reading]) -> str:
        # In one form for every part, since whether a part lies from 0 to 1 is part of the answer.
        def number(name: str) -> str:
            kind = Count if isinstance(self.answer[name], Integral) else Number
            return kind(prompt="", hint="", solution="", answer=0).restated(value[name])

        return ", ".join(f"{label(name)} = {number(name)}" for name in value)

    def _meant(self, value: dict[str, Reading]) -> dict[str, Reading]:
        def meant(part: Number, reading: Reading) -> Reading:
            found = part.meant(reading)
            return reading if found.is_remote and not part.is_answer(found) else found

        return {name: meant(self._part(name), reading) for name, reading in value.items()}

    def _split(self, answer: Any) -> Any:
        """Parts that were written as one text, "tp=3, fp=1" or "(0.2, 0.75)", even in one box."""
        if isinstance(answer, Mapping):
            filled = [value for value in answer.values() if not is_blank(value)]
            parts = self._split(filled[0]) if len(filled) == 1 else None
            return parts if isinstance(parts, dict) and len(parts) == len(self.answer) else answer
        if not isinstance(answer, str) or len(answer) > LONGEST:
            return answer
        names = "|".join(map(re.escape, self.answer))
        lead, *pieces = re.split(rf"(?i)\b({names})\b\s*[=:]?", answer)
        if pieces and not re.search(r"\d", lead):
            texts = (re.sub(r"([,;\s]|\band\b)+$", "", text) for text in pieces[1::2])
            named = dict(zip(map(str.lower, pieces[::2]), texts, strict=True))
            return named if 2 * len(named) == len(pieces) else answer
        listed = re.split(r"\s*(?:[,;]|\bto\b|\band\b)\s*", answer.strip(" ()[]"))
        return listed if len(listed) > 1 else answer.split()

    def _misses(self, readings: dict[str, Reading], targets: Mapping[str, float]) -> list[str]:
        def fits(part: Number, reading: Reading, target: float) -> bool:
            if isinstance(part, Share) and part.is_worked_in_percent(reading):
                reading = reading.as_percent()
            return part.matches(part.scaled(reading) if target <= 1 else reading, target)

        return [n for n in self.answer if not fits(self._part(n), readings[n], targets[n])]

    def judge(self, value: dict[str, Reading]) -> Feedback:
        value = self._meant(value)
        misses = self._misses(value, self.answer)
        if not misses:
            return Feedback("right", self.solution)
        usual, rarer = (
            [slip for slip in slips if not self._misses(value, {**self.answer, **slip.value})]
            for slips in (self.wrong, self.rarer)
        )
        boxes = ", ".join(map(_box, misses))
        only = [f"Look again at {boxes}. The rest is right."] * (len(misses) < len(value))
        if usual:
            return one_of([usual[0], *self._to_every_digit(value, rarer)]).feedback(*only)
        for targets, word in self.also_right:
            if not self._misses(value, {**self.answer, **targets}):
                return Feedback("right", [word, *as_blocks(self.solution)])
        if rarer:
            return one_of(self._to_every_digit(value, rarer) or rarer[:1]).feedback(*only)
        if all(self._is_unrounded(name, value[name]) for name in misses):
            return Feedback("ill-formed", f"Nearly there. Round {boxes} to whole cases.")
        whys = [f"{_box(n)}: {why}" for n in misses if (why := self._explain(n, value, misses))]
        whys = whys or self._miscount(value)
        return Feedback(
            "wrong", [*(only or [f"Look again at {boxes}."]), *whys], is_named=bool(whys)
        )

    def _to_every_digit(self, value: dict[str, Reading], slips: list[Wrong]) -> list[Wrong]:
        def fits(name: str, target: float) -> bool:
            reading = self._part(name).scaled(value[name])
            return abs(reading.value - target) <= reading.rounding + 1e-9

        return [slip for slip in slips if all(fits(*part) for part in slip.value.items())]

    def has_fractional_count(self, value: dict[str, Reading]) -> bool:
        counts = (value[n] for n, answer in self.answer.items() if isinstance(answer, Integral))
        return not all(count.open_as("count")[0].can_be("count") for count in counts)

    def _is_unrounded(self, name: str, reading: Reading) -> bool:
        answer = self.answer[name]
        # A number below 1 is more likely a share than a count.
        is_near = reading.value >= 1 and abs(reading.value - answer) < 0.5
        return isinstance(answer, Integral) and is_near

    def _explain(self, name: str, value: dict[str, Reading], misses: list[str]) -> str:
        """What was done to get one of the numbers."""
        part, reading = self._part(name), value[name]
        for wrong in (*self.wrong, *self.rarer):
            alone = wrong.value.keys() == {name}
            if alone and name not in self._misses(value, {**self.answer, **wrong.value}):
                return wrong.why
        for other in misses:
            if other != name and part.matches(reading, self.answer[other]):
                return f"That number belongs under {_box(other)}."
        found = part.explain(part.scaled(reading) if reading.value % 1 else reading)
        return found.why if found else ""

    def _miscount(self, value: dict[str, Reading]) -> list[str]:
        """The four cells must hold each class once."""
        if self.answer.keys() != set(CELLS):
            return []
        return [
            f"Your {_box(a)} and {_box(b)} add up to {given:,.0f}, but there are {size:,} actual "
            f"{side}: you {'left some out' if given < size else 'counted too many'}."
            for a, b, side in (("tp", "fn", "positives"), ("fp", "tn", "negatives"))
            if (given := value[a].value + value[b].value)
            != (size := self.answer[a] + self.answer[b])
        ]

    def model_answer(self) -> dict[str, float]:
        return {name: self._part(name).model_answer() for name in self.answer}

    def model_source(self) -> str:
        return f"dict({', '.join(f'{n}={self._part(n).model_source()}' for n in self.answer)})"

    def wrong_answers(self) -> list[tuple[Any, Wrong]]:
        return [({**self.answer, **wrong.value}, wrong) for wrong in self.wrong]

    def stated_answer(self) -> list[Block]:
        parts = (f"{name} = **{self._part(name).format(v)}**" for name, v in self.answer.items())
        return [f"The answer is {', '.join(parts)}."]

    def without_ties(self) -> Self:
        seen = [dict(self.answer)]
        kept = []
        for targets, wrong in self.wrong_answers():
            if not (wrong.optional and targets in seen):
                seen.append(targets)
                kept.append(wrong)

        def restates(slip: Wrong, own: Wrong) -> bool:
            a, b = ({**self.answer, **each.value} for each in (slip, own))
            return slip.may_restate(own) and all(math.isclose(a[name], b[name]) for name in a)

        rarer = [slip for slip in self.rarer if not any(restates(slip, own) for own in kept)]
        return replace(self, wrong=kept, rarer=rarer)

    def is_ambiguous(self) -> bool:
        answers = [self.answer, *(targets for targets, _ in self.wrong_answers())]
        return any(
            all(self._part(name).too_close(a[name], b[name]) for name in self.answer)
            for a, b in combinations(answers, 2)
        )


def label(name: str) -> str:
    """A part's name, as its box has it."""
    return name.upper() if name in (*CELLS, "ppv", "npv") else name.replace("_", " ").capitalize()


def _box(name: str) -> str:
    return f"**{label(name)}**"
