"""Cells such as "cat|dog", each of which holds a set of labels."""

import re
from typing import NamedTuple

import numpy as np

from ..core.inputs.coding import MOST_CLASSES
from ..reading.cells import Label, is_missing
from ..reading.labels import MISSING, Spellings, TooManyClasses, find_classes, find_spellings
from ..reading.messages import InputError, Option
from ..reading.options import SEPARATORS
from ..reading.table import Column
from .classes import check_one_label_a_case

_LISTED = re.compile(r"(?:set|list|array|frozenset|c)?(?:\(?\[(.*)\]\)?|\(?\{(.*)\}\)?|\((.*)\))")
_QUOTED = re.compile(r"'([^']*)'|\"([^\"]*)\"")


class LabelSets(NamedTuple):
    labels: list[Label]
    sets: list[tuple[int, ...]]  # each as places among the labels; the last is the empty set
    codes: list[np.ndarray]  # for each column and row, a place in `sets` or MISSING
    notes: list[str]


def find_sets(columns: list[Column], split: str, exact: bool) -> LabelSets:
    """An empty cell is a case with no label. One such as NA is missing."""
    if not (mark := SEPARATORS.get(split, split)):
        raise InputError(Option.LABELS_SPLIT, " needs the character between labels, such as |.")
    spellings = [find_spellings(column, are_classes=False) for column in columns]
    place_of = {cell: i for i, cell in enumerate({c: 0 for x in spellings for c in x.cells})}
    codes = [np.array([place_of[cell] for cell in x.cells], np.int32)[x.codes] for x in spellings]
    parts = [_parts(cell.strip(), mark) for cell in place_of]
    if _are_ticks([each for each in parts if each is not None]):
        parts = [x and [str(i) for i, tick in enumerate(x) if tick[0] == "1"] for x in parts]
    words = list(dict.fromkeys(word for each in parts for word in each or ()))
    if len(words) > 4 * MOST_CLASSES:
        raise TooManyClasses(columns[0].name)
    if not exact:
        check_one_label_a_case({columns[0].name: words[:2000]})
    found = find_classes([Spellings(columns[0].name, words, np.arange(len(words)))], exact=exact)
    if not found.labels:
        raise InputError(
            "No case has any label in these columns. Choose others with ", Option.ACTUAL
        )
    place = dict(zip(words, found.codes[0].tolist(), strict=True))
    sets = [tuple({place[word] for word in each or ()} - {MISSING}) for each in parts]
    known = np.where([each is None for each in parts], MISSING, np.arange(len(parts)))
    return LabelSets(found.labels, [*sets, ()], [known[each] for each in codes], found.notes)


def _parts(cell: str, mark: str) -> list[str] | None:
    """Python, numpy, R and JSON write a list in brackets, and may put its labels in quotes."""
    if cell and is_missing(cell):
        return None
    if listed := _LISTED.fullmatch(cell):
        cell = listed[listed.lastindex or 0]
        if words := _QUOTED.findall(cell):
            return [single or double for single, double in words]
        if re.fullmatch(r"[\d.,\s]*", cell):
            return cell.replace(",", " ").split()
    return [word for part in cell.split(mark) if (word := part.strip())]


def _are_ticks(cases: list[list[str]]) -> bool:
    """[0, 1, 0] has the second of three labels."""
    ticks = {"0", "1", "0.", "1.", "0.0", "1.0"}
    width = len(cases[0]) if cases else 0
    return width > 1 and all(len(case) == width and ticks.issuperset(case) for case in cases)
