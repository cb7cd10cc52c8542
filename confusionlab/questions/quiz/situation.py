"""The bank's drawn questions, retold in an instructor's own situation."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ...core.confusion import ConfusionMatrix
from ..blocks import Table, as_text
from ..draw import Draw, Redraw
from ..entries import Entry
from ..kinds.question import Question
from ..scenarios.situations import SITUATIONS, Situation
from .fields import Fields

_USUAL = {"prevalence": (0.1, 0.5), "sensitivity": (0.55, 0.96), "specificity": (0.55, 0.96)}
_STRICT_DRAWS = 8
_FIRST_IDS = 3  # these must suit as they come. It decides what a pick holds, so it never changes
# A student gets 25 times the draws that were enough for every id that was tried.
_TRIAL_IDS, _TRIAL_DRAWS, _MOST_DRAWS = 100, 400, 10_000


class Unsuited(ValueError):
    """This question cannot be told in this situation."""


@dataclass(frozen=True, kw_only=True)
class OwnSituation(Situation):
    ranges: Mapping[str, tuple[float, float]]  # of the rates, and of "cases"
    consulted: set[str] = field(default_factory=set)

    def draw_matrix(self, draw: Draw) -> ConfusionMatrix:
        self.consulted.update(_USUAL)
        ranges = {**_USUAL, **self.ranges}
        prevalence, sensitivity, specificity = (draw.uniform(*ranges[rate]) for rate in _USUAL)
        usual = draw.integer(40, 200) / min(prevalence, 1 - prevalence)
        cases = round(draw.uniform(*ranges["cases"]) if "cases" in ranges else usual)
        positives = round(cases * prevalence)
        tp, tn = round(positives * sensitivity), round((cases - positives) * specificity)
        fn, fp = positives - tp, cases - positives - tn
        draw.require(len({tp, fp, fn, tn}) == 4 and min(tp, fp, fn, tn) > 0)
        matrix = self.matrix(tp=tp, fp=fp, fn=fn, tn=tn)
        for rate in _USUAL.keys() & self.ranges.keys():
            low, high = ranges[rate]  # whole counts can seldom hit a single value
            draw.require(low == high or low <= getattr(matrix, rate) <= high)
        return matrix

    def percent(self, draw: Draw, rate: str, usual: range) -> int:
        self.consulted.add(rate)
        if rate not in self.ranges:
            return draw.pick(usual)
        low, high = (round(100 * share, 9) for share in self.ranges[rate])
        if math.ceil(low) > high:
            raise Unsuited(f"it states whole percentages, and the situation's {rate} has none")
        return draw.integer(math.ceil(low), math.floor(high))


def read_situation(fields: Fields) -> OwnSituation:
    fields.allow("story", "unit", "classes", "predictions", "system", "cases", *_USUAL)
    unit, actual, said = fields.text("unit"), _pair(fields, "classes"), _pair(fields, "predictions")

    def event(truth: int, verdict: int) -> str:
        return f"One of the {unit} is really “{actual[truth]}”, and is “{said[verdict]}”."

    return OwnSituation(
        story=fields.text("story"),
        system=fields.text("system", "the test"),
        unit=unit,
        actual=actual,
        said=said,
        are=(f"are {actual[0]}", f"are {actual[1]}"),
        get=(f"are {said[0]}", f"are {said[1]}"),
        events=(event(0, 0), event(0, 1), event(1, 0), event(1, 1)),
        ranges={key: _range(fields, key) for key in (*_USUAL, "cases") if key in fields},
    )


def _pair(fields: Fields, key: str) -> tuple[str, str]:
    words = fields.texts(key)
    if len(words) != 2:
        raise fields.error(key, f"give two, the positive one first, not {len(words)}.")
    return words[0], words[1]


def _range(fields: Fields, key: str) -> tuple[float, float]:
    given = fields.table[key]
    ends = [fields.as_number(key, end) for end in (given if isinstance(given, list) else [given])]
    if len(ends) not in (1, 2):
        raise fields.error(key, "give one value, or the lowest and the highest in brackets.")
    if key == "cases" and min(ends) < 10:
        raise fields.error(key, "a table needs at least 10 cases.")
    if key != "cases" and not all(1e-6 <= end <= 1 - 1e-6 for end in ends):
        raise fields.error(key, f'give shares between 0 and 1, as 0.05 or "5%", not {given!r}.')
    return min(ends), max(ends)


class _DrawIn(Draw):
    """Hands out one situation wherever a question would pick one of the bank's."""

    def __init__(self, seed: str, situation: OwnSituation) -> None:
        super().__init__(seed)
        self.situation, self.was_asked = situation, False

    def pick(self, options: Sequence[Any]) -> Any:
        return self.own_situation() if options is SITUATIONS else super().pick(options)

    def own_situation(self) -> Situation:
        self.was_asked = True
        return self.situation

    def build(self, entry: Entry) -> Question:
        """One draw of the entry, if it keeps to the situation's story and rates."""
        situation, self.was_asked = self.situation, False
        situation.consulted.clear()
        question = entry.build(self)
        if not self.was_asked:
            raise Unsuited("it has a story of its own")
        has_rates = "%" in as_text(question.shown()).replace(as_text(situation.story), "")
        has_counts = any(isinstance(block, Table) for block in question.shown())
        if situation.ranges and (has_rates or has_counts) and not situation.consulted:
            raise Unsuited("it draws its own rates. Give it a situation that has none")
        return question


@dataclass(frozen=True)
class Situated:
    entry: Entry
    situation: OwnSituation
    is_drawn = True

    @property
    def name(self) -> str:
        return self.entry.name

    @property
    def lesson(self) -> int:
        return self.entry.lesson

    def try_out(self) -> None:
        """Raise `Unsuited` now, unless usable numbers are too common for any student to miss."""
        for seed in range(_TRIAL_IDS):
            self._within(_TRIAL_DRAWS, seed, must_suit=seed < _FIRST_IDS)

    def question(self, seed: int | str = 0) -> Question:
        return self._within(_MOST_DRAWS, seed)

    def _within(self, draws: int, seed: int | str, *, must_suit: bool = False) -> Question:
        situation = replace(self.situation, consulted=set())
        draw, built = _DrawIn(f"{self.name}:{seed}", situation), 0
        why = Unsuited("its rates give no usable numbers. Widen them, or give more cases")
        for _ in range(draws):
            try:
                question = draw.build(self.entry)
            except Redraw:
                continue
            except Unsuited as reason:
                if must_suit:
                    raise
                why = reason  # another of its wordings may suit
                continue
            if (built := built + 1) > _STRICT_DRAWS:
                question = _without_near_misses(question)
            if not question.is_ambiguous():
                return question.arranged(draw)
        raise why


def _without_near_misses(question: Question) -> Question:
    """Some rates make two methods agree: with 1% positive, accuracy is nearly specificity."""
    kept = replace(question, wrong=[])
    for wrong in question.wrong:
        if not kept.with_wrong(wrong).is_ambiguous():
            kept = kept.with_wrong(wrong)
    return kept
