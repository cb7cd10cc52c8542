"""From a table and the user's choice of columns to the cases that a report is about."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ..core.inputs.labels import two_classes
from ..core.showing.display import plural
from ..reading.cells import Label, meaning
from ..reading.labels import MISSING, Classes, find_classes, find_clusters, find_spellings
from ..reading.messages import InputError, Message, Option, quoted
from ..reading.names import folded
from ..reading.numbers import read_numbers
from ..reading.table import Column, Table
from .choices import SCORES, Choices, pick_columns
from .classes import check_no_background, check_one_label_a_case, find_background, find_pairs
from .label_sets import find_sets
from .scoring import within_reach
from .stand_ins import StandIns
from .tallies import find_counts

MAX_GROUPS = 200
_SIDES = ("actual", "predicted", "rival")  # these share one set of classes
_PADDING = -100  # the truth of a row that is no case at all
_OWNERS = re.compile("(patient|subject|participant|person|speaker|user|prompt|cluster)(id|no)?")
_MOST_CHECKED = 1_000  # classes, among which pairs and a background are looked for


class Unlabelled(NamedTuple):
    """The rows that lack only their truth. They keep their own lists of classes and groups."""

    rows: np.ndarray  # which rows of the file these are
    values: dict[str, np.ndarray]
    counts: np.ndarray | None
    labels: list[Label]
    groups: list[Label]


@dataclass(frozen=True)
class Cases:
    """The complete rows, by role. A class or a group is given as its place among the labels."""

    source: str
    columns: dict[str, str]  # the name of the column in each role
    labels_of: dict[str, list[Label]]
    values: dict[str, np.ndarray]
    counts: np.ndarray | None  # how many cases each row stands for, if not one
    dropped: int  # cases
    gaps: str  # where the dropped cases lacked a value
    notes: list[str]  # all that was assumed, from the reading on. The analysis adds its own
    positive: Label | None  # the class that the file itself calls positive
    kept: np.ndarray  # which rows of the file these are
    background: Label | None = None
    unlabelled: Unlabelled | None = None
    # With several labels a case, a row's value is a place here, and each set holds labels' places.
    sets: list[tuple[int, ...]] = field(default_factory=list)

    @property
    def labels(self) -> list[Label]:
        """The classes, actual or predicted."""
        return self.labels_of.get("actual", [])

    @property
    def n(self) -> int:
        rows = len(next(iter(self.values.values())))
        return rows if self.counts is None else int(self.counts.sum())

    def tally(
        self, down: np.ndarray, across: np.ndarray, shape: tuple[int, int], rows: np.ndarray | slice
    ) -> np.ndarray:
        """The cases in these rows, counted by two columns of places."""
        cells = down[rows].astype(np.int32) * shape[1] + across[rows]
        if self.counts is None:
            table = np.zeros(shape, dtype=np.uint32)
            places, times = np.unique(cells, return_counts=True)
            table.flat[places] = times
            return table
        return np.bincount(cells, self.counts[rows], shape[0] * shape[1]).reshape(shape)

    def clusters_of(self, rows: np.ndarray | slice) -> np.ndarray | None:
        """The cluster of each of these rows, numbered from 0."""
        if "cluster" not in self.values:
            return None
        return np.unique(self.values["cluster"][rows], return_inverse=True)[1]

    def rows_by_group(self) -> dict[Label, np.ndarray]:
        if (groups := self.values.get("by")) is None:
            return {}
        order, ends = np.argsort(groups, kind="stable"), np.cumsum(np.bincount(groups))
        return dict(zip(self.labels_of["by"], np.split(order, ends[:-1]), strict=True))


def find_cases(table: Table, choices: Choices) -> Cases:
    notes = list(table.notes)
    columns = pick_columns(table, choices, notes)
    sides = [role for role in columns if role.split()[0] in _SIDES]
    sides.sort(key=lambda role: _SIDES.index(role.split()[0]))
    has_sets = choices.labels_split is not None
    if not (choices.exact_labels or table.roles or has_sets):  # a matrix has chosen its classes
        check_one_label_a_case({columns[role].name: columns[role].head() for role in sides})
    counts = find_counts(table, choices, columns, notes)
    sharing: list[list[str]] = [[*sides]] if sides and not has_sets else []  # one set of labels
    sharing += [[role] for role in ("rows", "columns", "by") if role in columns]
    labels, values, padding = _values(columns, sharing, choices, notes)
    sets, background = [], None
    if choices.labels_split is not None:
        found = find_sets([columns[r] for r in sides], choices.labels_split, choices.exact_labels)
        labels["actual"], sets = found.labels, found.sets
        values |= dict(zip(sides, found.codes, strict=True))
        notes += found.notes
    elif sides and (asked := table.background or choices.background) is not None:
        background = find_background(asked, labels["actual"], [values[role] for role in sides])
    if sides and "cluster" not in columns:
        _suggest_clusters(table, columns, notes)

    kept, dropped, gaps = _complete_rows(table.source, columns, values, counts)
    rest = None
    if dropped and sides and not has_sets:
        rest = _unlabelled(values, counts, labels, kept, padding)
    if not kept.all():
        values = {role: array[kept] for role, array in values.items()}
    counts = None if counts is None else counts[kept].astype(np.int64)
    for roles in sharing:
        labels[roles[0]] = _only_those_used(labels[roles[0]], [values[r] for r in roles])
    positive: Label | None = table.positive
    if has_sets and _empty_rows_are_cases(table, columns, sides):
        values = {r: np.append(v, [len(sets) - 1] * table.empty_rows) for r, v in values.items()}
        notes = [note for note in notes if not re.fullmatch(r"Skipped \S+ empty rows?\.", note)]
        notes.append(f"Counted {plural(table.empty_rows, 'empty row')}: no label is given.")
    elif sides and not has_sets:
        by_name = {columns[role].name: values[role] for role in sides}
        _check_classes(labels["actual"], by_name, are_cases=counts is None)
        for role in sides[1:]:
            meant = _pair(
                labels["actual"], (values["actual"], values[role]), counts, choices, table, notes
            )
            positive = _positive_by_words(meant, values["actual"]) or positive
            if rest and role == "predicted":
                rest = rest._replace(labels=[meant.get(label, label) for label in rest.labels])
        labels["actual"] = _only_those_used(labels["actual"], [values[role] for role in sides])
    if table.roles:
        if set(labels.get("actual", ())) == {"+", "-"}:  # the textbook's "Disease +" and "Test +"
            positive = positive or "+"
        for role in labels.keys() - {"actual"}:
            labels[role], values[role] = _in_order_of_file(labels[role], values[role])
    names = {role.replace("rival", "compare"): column.name for role, column in columns.items()}
    source = table.source + (f", sheet {quoted(table.sheet)}" if len(table.sheets) > 1 else "")
    return Cases(
        source, names, labels, values, counts, dropped, gaps, notes, positive, kept,
        background, rest, sets,
    )  # fmt: skip


def _values(
    columns: dict[str, Column], sharing: list[list[str]], choices: Choices, notes: list[str]
) -> tuple[dict[str, list[Label]], dict[str, np.ndarray], np.ndarray | None]:
    """The labels and the values in each role, and which rows only pad a batch."""
    labels: dict[str, list[Label]] = {}
    values: dict[str, np.ndarray] = {}
    stand_ins, padding = StandIns(choices.missing, notes), None
    for roles in sharing:
        classes = _classes([columns[role] for role in roles], roles[0], choices.exact_labels)
        labels[roles[0]] = classes.labels
        values |= dict(zip(roles, classes.codes, strict=True))
        notes += classes.notes
        if roles[0] == "actual" and _PADDING in classes.labels:
            padding = values["actual"] == classes.labels.index(_PADDING)
        stand_ins.blank_labels(columns[roles[0]], classes.labels, classes.codes)
    for role in (role for role in SCORES if role in columns):
        values[role], assumed = read_numbers(columns[role], choices.decimal)
        notes += assumed
        stand_ins.blank_scores(columns[role], values[role])
        within_reach(columns[role], values[role], choices.threshold or 0, notes)
    if "cluster" in columns:
        values["cluster"] = find_clusters(columns["cluster"])
    return labels, values, padding


def _unlabelled(
    values: dict[str, np.ndarray],
    counts: np.ndarray | None,
    labels: dict[str, list[Label]],
    kept: np.ndarray,
    padding: np.ndarray | None,
) -> Unlabelled | None:
    """None if they are so few that they look like accidents: under ten, and under a quarter."""
    rows = values["actual"] == MISSING
    rows &= (True if counts is None else counts > 0) & (True if padding is None else ~padding)
    used = {r: array for r, array in values.items() if r not in ("actual", "rival", "compare")}
    for role, array in used.items():
        rows &= ~np.isnan(array) if role in SCORES else array != MISSING
    lacking, whole = (
        int((each if counts is None else counts[each]).sum()) for each in (rows, kept)
    )
    if lacking < 10 and 3 * lacking < whole:
        return None
    own = None if counts is None else counts[rows].astype(np.int64)
    used = {role: array[rows] for role, array in used.items()}
    return Unlabelled(rows, used, own, list(labels["actual"]), list(labels.get("by", [])))


def _empty_rows_are_cases(table: Table, columns: dict[str, Column], sides: list[str]) -> bool:
    """With no id or group beside them, a case that has no label looks like an empty row."""
    used = {columns[role].name for role in sides}
    has_key = any(all(c.head()) for name, c in table.columns.items() if name not in used)
    return bool(table.empty_rows) and len(columns) == len(sides) and not has_key


def _suggest_clusters(table: Table, columns: dict[str, Column], notes: list[str]) -> None:
    used = {column.name for column in columns.values()}
    for name, column in table.columns.items():
        if name not in used and _OWNERS.fullmatch(folded(name[:60])):
            ids = [cell for cell in column.head() if cell.strip()]
            if 2 < len(set(ids)) < 0.9 * len(ids):
                repeats = f"Several rows have the same {quoted(name)}, so the intervals may be too "
                notes.append(Message(repeats, "narrow. To allow for that, use ", Option.CLUSTER))


def _pair(
    labels: list[Label],
    codes: tuple[np.ndarray, np.ndarray],
    counts: np.ndarray | None,
    choices: Choices,
    table: Table,
    notes: list[str],
) -> dict[Label, Label]:
    """Give the predictions the truth's words, in place, and tell which became which."""
    (actual, predicted), size = codes, len(labels)
    if size > _MOST_CHECKED and np.isin(np.unique(predicted), actual).all():
        return {}
    cells = np.bincount(actual.astype(np.int32) * size + predicted, counts, size * size)
    cells = cells.reshape(size, size)
    if not (pairs := find_pairs(labels, cells, choices.pair, bool(table.roles))):
        if not choices.exact_labels and choices.background is None:
            check_no_background(labels, cells)
        return {}
    predicted[:] = np.array([pairs.get(i, i) for i in range(size)])[predicted]
    meant = {labels[j]: labels[i] for j, i in pairs.items()}
    shown = [f"{quoted(said)} as {quoted(label)}" for said, label in meant.items()]
    notes.append(f"Took the prediction {', '.join(shown[:6])}{' and so on' * (len(shown) > 6)}.")
    return meant


def _positive_by_words(meant: dict[Label, Label], actual: np.ndarray) -> str | None:
    """The predictions' own words, such as 1 and 0, may say which class is positive."""
    with suppress(ValueError, KeyError):
        if len(meant) == 2 == len(np.unique(actual)):
            words = {str(meaning(str(said))): label for said, label in meant.items()}
            return str(words["+" if "+" in words else two_classes(list(words), None)[0]])
    return None


def _complete_rows(
    source: str,
    columns: dict[str, Column],
    values: dict[str, np.ndarray],
    counts: np.ndarray | None,
) -> tuple[np.ndarray, int, str]:
    """The rows to keep, the number of cases that lack a value, and where they are."""
    used = np.ones(len(next(iter(values.values()))), dtype=bool) if counts is None else counts > 0
    if not used.any():
        raise InputError(f"Every count in {source} is 0.")

    def cases(rows: np.ndarray) -> int:
        return int(np.count_nonzero(rows) if counts is None else counts[rows].sum())

    absent = {r: used & (np.isnan(v) if r in SCORES else v == MISSING) for r, v in values.items()}
    lacking = np.any(list(absent.values()), axis=0)
    gaps = "; ".join(
        f"{cases(rows):,} in {quoted(columns[role].name)}, "
        f"first at {columns[role].where(int(rows.argmax()))}"
        for role, rows in absent.items()
        if rows.any()
    )
    if not (kept := used & ~lacking).any():
        raise InputError(f"Every row of {source} lacks a value: {gaps}.")
    return kept, cases(lacking), gaps


def _classes(columns: list[Column], role: str, exact: bool) -> Classes:
    classes = find_classes(list(map(find_spellings, columns)), exact=exact)
    size, rows = len(classes.labels), len(columns[0])
    has = f"Column {quoted(columns[0].name)} has {size:,} different values"
    if role == "by" and size > MAX_GROUPS:
        most = f" compares at most {MAX_GROUPS} groups. It may hold ids or measurements."
        raise InputError(f"{has}, and ", Option.BY, most)
    if role in ("rows", "columns") and size > max(20, 0.6 * rows):
        raise InputError(
            f"{has} in {rows:,} rows, so it looks like ids or measurements, not categories. "
            "Sort it into a few bands, or choose another column with ",
            Option[role.upper()],
        )
    return classes


def _in_order_of_file(labels: list[Label], codes: np.ndarray) -> tuple[list[Label], np.ndarray]:
    """Whoever laid out a table chose its order, such as low, medium, high."""
    order = np.unique(codes, return_index=True)[1].argsort()
    return [labels[i] for i in order], order.argsort()[codes]


def _only_those_used(labels: list[Label], columns: list[np.ndarray]) -> list[Label]:
    """Forget the labels that were only in dropped rows, and renumber the columns in place."""
    used = np.any([np.bincount(codes, minlength=len(labels)) for codes in columns], axis=0)
    if not used.all():
        for codes in columns:
            codes[:] = (np.cumsum(used) - 1)[codes]
    return [label for label, is_used in zip(labels, used, strict=True) if is_used]


def _check_classes(labels: list[Label], columns: dict[str, np.ndarray], are_cases: bool) -> None:
    """Catch a wrong choice of column before it becomes a giant or meaningless matrix."""
    seen = {name: np.bincount(codes, minlength=len(labels)) > 0 for name, codes in columns.items()}
    shared = np.all(list(seen.values()), axis=0).sum() if len(seen) > 1 else 0
    truths = int(next(iter(seen.values())).sum())
    for position, (name, codes) in enumerate(columns.items()):
        size = int(seen[name].sum())
        nearly_unique = size >= 8 and size > 0.9 * len(codes) and shared < size / 2
        # A model may never predict most classes, but it does not invent dozens.
        invented = position > 0 and size > max(20, 2 * truths) and shared < size / 10
        if (nearly_unique and are_cases) or invented:
            raise InputError(
                f"Column {quoted(name)} has {size:,} different values in "
                f"{plural(len(codes), 'row')}, so it looks like ids or measurements, not classes. "
                "Choose another column or, if these are scores, choose it with ",
                Option.SCORE,
            )
