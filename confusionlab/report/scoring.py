"""Scores that need work before use: one for each class, or infinite ones."""

import math
import re

import numpy as np

from ..core.showing.display import listing
from ..reading.cells import is_missing, meaning, tidy
from ..reading.messages import quoted
from ..reading.names import folded
from ..reading.numbers import read_numbers
from ..reading.rows import NUMBER
from ..reading.table import Column, Table

_PER_CLASS = re.compile(
    r"y?(class|pred(icted)?)?(p|pr|prob(a|s|ability)?|scores?|logits?|pred)"
    r"(of)?(class)?|"
)


def class_scores(table: Table, actual: Column, free: list[str]) -> dict[str, Column]:
    """Each class's own column, as "p_cat" and "p_dog" are. Empty unless every class has one."""
    cells = {tidy(cell) for cell in set(actual.head())}
    classes = {meaning(cell): cell for cell in cells if not is_missing(cell)}
    by_prefix: dict[str, dict[str, Column]] = {}
    for name in free if 1 < len(classes) <= len(free) else ():
        bare = name.rstrip(")] ")
        cuts = [0, *(gap.end() for gap in re.finditer(r"[\W_]+|(?<=\D)(?=\d)", bare[:40]))]
        for cut in cuts:
            if bare[cut:] and _PER_CLASS.fullmatch(folded(bare[:cut])):
                by_prefix.setdefault(bare[:cut], {})[bare[cut:]] = table.columns[name]
    for prefix, found in sorted(by_prefix.items(), key=lambda item: -len(item[0])):
        known = {folded(str(key)): cell for key, cell in classes.items()}
        own = {known.get(folded(str(meaning(x))), x): c for x, c in found.items() if _is_numbers(c)}
        if not prefix:  # only a class's name says that such a column belongs
            own = {x: c for x, c in own.items() if x in classes.values() or _is_shares(c)}
        is_scores = prefix or all(map(_is_shares, own.values()))
        if own.keys() >= set(classes.values()) and is_scores:
            return own
    return {}


def _is_numbers(column: Column) -> bool:
    return all(NUMBER.fullmatch(x) or is_missing(x) for x in map(str.strip, column.head(200)))


def _is_shares(column: Column) -> bool:
    cells = [cell.strip() for cell in column.head(200) if cell.strip()]
    shares = r"0?[.,]\d+|[01]([.,]0+)?|\d(\.\d+)?[eE]-\d+"
    return all(re.fullmatch(shares, cell) for cell in cells) and not set(cells) <= {"0", "1"}


def add_up_to_one(columns: list[Column], decimal: str | None) -> bool:
    sums = np.sum([read_numbers(column, decimal)[0] for column in columns], axis=0)
    return not (abs(sums - 1) > 0.011).any()


def likeliest(scores: dict[str, Column], decimal: str | None, notes: list[str]) -> Column:
    """For each case, the class with the highest score; of equals, the first."""
    first = next(iter(scores.values()))
    best, place = np.full(len(first), -math.inf), np.zeros(len(first), dtype=np.int16)
    is_tied = np.zeros(len(first), dtype=bool)
    for i, column in enumerate(scores.values()):
        values, _ = read_numbers(column, decimal)
        is_tied = (is_tied & (values < best)) | (values == best)
        place[values > best] = i
        best = np.maximum(best, values)  # a missing score leaves no best
    cells = np.array([*scores, ""], dtype=object)[np.where(np.isnan(best), -1, place)]
    names = listing([column.name for column in scores.values()])
    ties = f" A tie went to the first, in {is_tied.sum():,} of the rows." * bool(is_tied.any())
    notes.append(f"Took the class with the highest of {names} as the prediction.{ties}")
    return Column.of("likeliest class", cells, first.lines, first.line_word)


def within_reach(column: Column, scores: np.ndarray, threshold: float, notes: list[str]) -> None:
    """Only their order matters, so infinite scores become finite ones beyond all the rest."""
    if not (endless := np.isinf(scores)).any():
        return
    largest = np.abs(scores[np.isfinite(scores)]).max(initial=max(1, abs(threshold)))
    far = min(2 * float(largest), np.finfo(float).max)
    scores[endless] = np.copysign(far, scores[endless])
    notes.append(f"Took an infinite score in {quoted(column.name)} as ±{far:g}, beyond all others.")
