"""The last stage, for columns of classes: one set of labels, however each was spelt."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from itertools import count, islice
from typing import NamedTuple

import numpy as np

from ..core.inputs.coding import MOST_CLASSES
from .cells import Label, is_missing, meaning, tidy
from .messages import Message, Option, quoted
from .names import usual_columns
from .table import BETWEEN, Column, Table

MISSING = -1

YES_NO_PAIRS: list[tuple[Label, Label]] = [
    (1, 0),
    (1, -1),
    ("yes", "no"),
    ("y", "n"),
    ("t", "f"),
    ("positive", "negative"),
    ("pos", "neg"),
    ("+", "-"),
    ("present", "absent"),
]


class TooManyClasses(ValueError):
    def __init__(self, name: str) -> None:
        super().__init__(
            f"Column {quoted(name)} brings the number of classes above {MOST_CLASSES:,}, which is "
            "the limit. It may hold ids or measurements: choose the column that holds the classes."
        )


class Spellings(NamedTuple):
    """A column as its different cells, and for each row the place of its own among them."""

    name: str
    cells: list[str]
    codes: np.ndarray


class Classes(NamedTuple):
    labels: list[Label]  # all text, all whole numbers or all booleans; sorted
    codes: list[np.ndarray]  # for each column and row, a place in `labels` or MISSING
    notes: list[str]


def find_spellings(column: Column, *, are_classes: bool = True) -> Spellings:
    """Ids and sets of labels may have any number of different cells, unlike classes."""
    places: defaultdict[str, int] = defaultdict(count().__next__)
    codes = np.empty(len(column), dtype=np.int16 if are_classes else np.int32)
    start = 0
    for block in column.blocks:
        cells = block.split(BETWEEN)
        found = np.fromiter(map(places.__getitem__, cells), np.int32)
        if are_classes and len(places) > 4 * MOST_CLASSES:  # room for several spellings of each
            raise TooManyClasses(column.name)
        codes[start : start + len(cells)] = found
        start += len(cells)
    return Spellings(column.name, list(places), codes)


def find_classes(columns: Sequence[Spellings], *, exact: bool = False) -> Classes:
    """One set of classes for all these columns, each class under its commonest spelling."""
    uses: Counter[str] = Counter()
    for column in columns:
        counts = np.bincount(column.codes, minlength=len(column.cells)).tolist()
        uses.update(dict(zip(column.cells, counts, strict=True)))
    keys = {cell: cell if exact else meaning(cell) for cell in uses if not is_missing(tidy(cell))}
    if len(set(keys.values())) > MOST_CLASSES:
        raise TooManyClasses(max(columns, key=lambda column: len(column.cells)).name)
    if len(columns) == 2 and not exact:
        keys = _with_one_yes_and_no(keys, *columns)

    spelt: defaultdict[Label, list[str]] = defaultdict(list)
    for cell, _ in uses.most_common():
        if cell in keys:
            spelt[keys[cell]].append(cell)
    shown = {key: key if exact else _commonest(key, cells) for key, cells in spelt.items()}
    typed = _typed(shown, list(keys), exact)
    order = sorted(typed, key=lambda key: _natural(typed[key]))
    place = {key: i for i, key in enumerate(order)}
    codes = [
        np.array([place[keys[c]] if c in keys else MISSING for c in cells], dtype=np.int16)[rows]
        for _, cells, rows in columns
    ]
    return Classes([typed[key] for key in order], codes, _merge_notes(list(spelt.values())))


def _commonest(key: Label, cells: list[str]) -> str:
    """Of the spellings of the class's own word: never "1" for a class that means "yes"."""
    return next(tidy(cell) for cell in cells if meaning(cell) == key)


def _with_one_yes_and_no(
    keys: dict[str, Label], first: Spellings, second: Spellings
) -> dict[str, Label]:
    """Where one column says yes/no and the other 1/0, one takes the words of the other."""
    used = [{keys[cell] for cell in column.cells if cell in keys} for column in (first, second)]
    # A model may give the same answer every time, so the words come from a column that has both.
    full, other = sorted(used, key=len, reverse=True)
    kept = next((pair for pair in YES_NO_PAIRS if full == set(pair)), None)
    changed = next((pair for pair in YES_NO_PAIRS if other <= set(pair)), None)
    if kept is None or changed is None or other <= full:
        return keys
    same = {old: new for old, new in zip(changed, kept, strict=True) if old in other}
    return {cell: same.get(key, key) for cell, key in keys.items()}


def _typed(shown: dict[Label, Label], cells: list[str], exact: bool) -> dict[Label, Label]:
    """Numbers or booleans if every class is one, else text."""
    values = {key: meaning(str(key)) if exact else key for key in shown}
    if any(isinstance(v, str) for v in values.values()) or len(set(values.values())) < len(values):
        return shown
    kind = bool if all(isinstance(meaning(cell), bool) for cell in cells) else int
    return {key: kind(value) for key, value in values.items()}


def _natural(label: Label) -> tuple[object, ...]:
    """Sorts "stage 2" before "stage 10"."""
    if not isinstance(label, str):
        return (label,)
    parts = re.split("([0-9]{1,18})", label.casefold())
    return [int(part) if i % 2 else part for i, part in enumerate(parts)], label


def _merge_notes(groups: list[list[str]]) -> list[str]:
    merged = [cells for cells in groups if len(cells) > 1]
    if not merged:
        return []
    shown = "; ".join(" = ".join(map(quoted, cells[:5])) for cells in merged[:4])
    rest = f"; and {len(merged) - 4:,} more" if len(merged) > 4 else ""
    counted = f"Counted as one class: {shown}{rest}."
    return [Message(counted, " To keep them apart, use ", Option.EXACT_LABELS)]


def find_clusters(column: Column) -> np.ndarray:
    """A number for each row's cluster, or MISSING. "7", "7 " and pandas' "7.0" are one id."""
    _, cells, codes = find_spellings(column, are_classes=False)
    ids = [re.sub(r"(?<=\d)\.0$", "", x if x.isalnum() else tidy(x)) for x in cells]
    number = {each: i for i, each in enumerate(dict.fromkeys(ids))}
    return np.array([MISSING if is_missing(x) else number[x] for x in ids], np.int32)[codes]


def holds_scores(predicted: Column, actual: Column) -> bool:
    """Are these "predictions" fractions, and not classes that happen to be called 1.5?"""
    cells = {tidy(cell) for cell in set(islice(predicted, 2_000)) if _is_word(cell)}
    fractions = {
        cell for cell in cells if re.fullmatch(r"[+−-]?\d*[.,]\d+([eE].\d+)?|.*\d ?%", cell)
    }
    unknown = fractions - {tidy(cell) for cell in set(islice(actual, 20_000))}
    return 2 * len(unknown) > len(cells)


def label_pair(table: Table) -> list[str]:
    """The actual and predicted columns, which must come out as the same type."""
    actual, predicted = (usual_columns(table.names, role) for role in ("actual", "predicted"))
    if not actual:
        return []
    truth = table.columns[actual[0]]
    labels = [name for name in predicted if not holds_scores(table.columns[name], truth)]
    return [actual[0], *labels] if labels else []


def label_arrays(
    columns: list[Column], pair: list[str], exact: bool, notes: list[str]
) -> dict[str, np.ndarray]:
    """Each column as its labels or, if it has too many to be classes, as the text it holds."""
    arrays, spellings = {}, []
    for column in columns:
        with suppress(TooManyClasses):
            spellings.append(find_spellings(column))
    for group in _sharing_classes(spellings, pair):
        with suppress(TooManyClasses):
            classes = find_classes(group, exact=exact)
            notes += classes.notes
            for each, codes in zip(group, classes.codes, strict=True):
                arrays[each.name] = _as_labels(classes, codes)
    return arrays | {each.name: _as_text(each) for each in columns if each.name not in arrays}


def _sharing_classes(columns: list[Spellings], pair: list[str]) -> list[list[Spellings]]:
    """Columns that mostly hold the same words must spell them alike, whatever their names."""
    paired = [column for column in columns if column.name in pair]
    groups = [paired] if paired else []
    for column in columns:
        if column.name not in pair:
            home = next((group for group in groups if _overlap(group[0], column)), None)
            if home is None:
                groups.append([column])
            else:
                home.append(column)
    return groups


def _overlap(first: Spellings, second: Spellings) -> bool:
    words = [
        {meaning(cell) for cell in column.cells if _is_word(cell)} for column in (first, second)
    ]
    shared = len(words[0] & words[1])
    return shared > 0 and 2 * shared >= min(map(len, words))


def _is_word(cell: str) -> bool:
    """Not a whole number, a boolean or a missing value."""
    return isinstance(meaning(cell), str) and not is_missing(tidy(cell))


def _as_labels(classes: Classes, codes: np.ndarray) -> np.ndarray:
    is_text = any(isinstance(label, str) for label in classes.labels)
    if not is_text and MISSING not in codes:
        return np.array(classes.labels)[codes]
    if is_text or any(isinstance(label, bool) for label in classes.labels):
        return np.array([*classes.labels, None], dtype=object)[codes]  # MISSING is the last place
    return np.array([*classes.labels, np.nan])[codes]


def _as_text(column: Column) -> np.ndarray:
    cells = map(str.strip, column)
    return np.array([None if is_missing(cell) else cell for cell in cells], dtype=object)
