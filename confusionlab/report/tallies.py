"""Is each row one case, or as many as some column says?"""

import math
from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from ..core.inputs.coding import Coded
from ..core.inputs.totals import is_margin
from ..core.showing.display import listing
from ..reading.cells import meaning
from ..reading.labels import TooManyClasses, find_spellings
from ..reading.messages import InputError, Message, Option, Unclear, Way, quoted
from ..reading.names import is_id, is_plainly_tally, is_tally
from ..reading.numbers import read_counts
from ..reading.rows import NUMBER
from ..reading.table import Column, Table
from ..reading.totals import coded, total_rows
from .choices import NO_COUNT, SCORES, Choices

_ROWS_JUDGED = 2_000
_UNDO = Message(f" If each row is one case, choose {NO_COUNT} with ", Option.COUNT)


def find_counts(
    table: Table, choices: Choices, columns: dict[str, Column], notes: list[str]
) -> np.ndarray | None:
    """How many cases each row stands for. A column found here is added to `columns`."""
    if "count" in columns:
        counts = read_counts(columns["count"], choices.decimal)
    elif choices.count != NO_COUNT and (column := _tally(table, columns, notes)):
        try:
            counts = read_counts(column, choices.decimal)
        except InputError as error:
            raise InputError(error.message, _UNDO) from None
        columns["count"] = column
        took = f"Took {quoted(column.name)} as the number of cases in each row."
        notes.append(Message(took, _UNDO))
    else:
        return None
    if table.roles:  # its totals went as it was read
        return counts
    labels = [c for role, c in columns.items() if role not in ("count", "cluster", *SCORES)]
    axes = [*map(_coded, labels), *_other_labels(table, columns)]
    if "cluster" in columns:
        axes.append(_coded(columns["cluster"], are_classes=False))
    totals = total_rows(axes, counts, choices.totals, labels[0].where, notes, keys=len(labels))
    return np.where(totals, 0, counts)


def _coded(column: Column, *, are_classes: bool = True) -> Coded:
    spellings = find_spellings(column, are_classes=are_classes)
    cells = coded(spellings.cells)
    return cells._replace(codes=cells.codes[spellings.codes])


def _other_labels(table: Table, columns: dict[str, Column]) -> list[Coded]:
    """A column that the report does not use, such as the site, may have totals of its own."""
    used, found = {column.name for column in columns.values()}, []
    for column in (column for name, column in table.columns.items() if name not in used):
        head = column.head()
        cells = set(head)
        is_words = not all(NUMBER.fullmatch(cell.strip()) for cell in cells)
        if is_words and (2 * len(cells) <= len(head) or any(map(is_margin, cells))):
            with suppress(TooManyClasses):
                found.append(_coded(column))
    return found


def _tally(table: Table, columns: dict[str, Column], notes: list[str]) -> Column | None:
    chosen = {column.name for column in columns.values()}
    free = [column for name, column in table.columns.items() if name not in chosen]
    is_numbered = "1" in table.columns  # then "0" is a class's scores, and not pandas' counts
    named = [c for c in free if is_tally(c.name) and not (is_numbered and c.name == "0")]
    plain = [column for column in named if is_plainly_tally(column.name)]
    has_ids = any(is_id(column.name) for column in free)
    others = [column for column in free if not is_tally(column.name)]
    if named and (plain or not has_ids) and _is_summary(columns, others):
        if len(named) > 1:  # such as count and proportion
            named = [column for column in named if _whole(column.head())] or named
        if len(named) == 1:
            return named[0]
        raise _which(f"{listing([c.name for c in named])} could each hold the counts.", named)
    if suspects := [column for column in plain if _could_be_counts(column.head())]:
        doubt = "is named like a column of counts, but some rows have the same labels."
        raise _which(f"{quoted(suspects[0].name)} {doubt}", suspects)
    if len(table.lines) <= _ROWS_JUDGED and len(free) < 10 and not has_ids:
        numbers = [column for column in free if _could_be_counts(column.head())]
        suspects = [
            c for c in numbers if _is_summary(columns, [x for x in free if x is not c], 1.5)
        ]
        if suspects:
            doubt = (
                f"No two rows have the same labels, so {quoted(suspects[0].name)} may be counts."
            )
            raise _which(doubt, suspects)
    if named:
        unused = f"Each row is one case, and {listing([c.name for c in named])} is not used."
        notes.append(Message(unused, " For a column of counts, use ", Option.COUNT))
    return None


def _which(doubt: str, columns: list[Column]) -> Unclear:
    return Unclear(
        f"{doubt} How many cases does a row stand for?",
        *(Way(f"As many as {quoted(c.name)} says", {Option.COUNT: c.name}) for c in columns),
        Way("One", {Option.COUNT: NO_COUNT}),
    )


def _whole(cells: list[str]) -> list[int]:
    """The cells as whole numbers, if they all are."""
    numbers = [value for value in map(meaning, cells) if isinstance(value, int)]
    return numbers if len(numbers) == len(cells) else []


def _could_be_counts(cells: list[str]) -> bool:
    """Whole numbers, but not the numbers of the rows, and not just 0 and 1."""
    if len(numbers := _whole(cells)) < 2 or min(numbers) < 0 or max(numbers) < 2:
        return False
    return sorted(numbers) != list(range(min(numbers), min(numbers) + len(numbers)))


def _is_summary(
    chosen: dict[str, Column], others: Sequence[Column], sparseness: float = math.inf
) -> bool:
    """Does each combination of labels have one row at most, as it has once cases are counted?

    `sparseness` is how many combinations there may be for each that has a row.
    """
    size = len(chosen[next(iter(chosen))])

    def repeats(column: Column) -> bool:
        return len(set(cells := column.head())) <= 0.75 * len(cells)

    def all_differ(columns: Sequence[Column], most: float) -> bool:
        return math.prod(len(set(c.head())) for c in columns) <= most * size and all(
            len(set(rows := plain_rows(columns, judged))) == len(rows)
            for judged in {min(size, _ROWS_JUDGED): 0, size: 0}  # a list of cases fails early
        )

    def plain_rows(columns: Sequence[Column], judged: int) -> list[tuple[str, ...]]:
        """There may be many called "Subtotal"."""
        cells = [column.head(judged) for column in columns]
        totals = set(filter(is_margin, set().union(*cells)))
        return list(filter(totals.isdisjoint, zip(*cells, strict=True)))

    if "score" in chosen and not repeats(chosen["score"]):
        return False  # measurements differ anyway
    # Enough columns tell any cases apart too, but then most of their combinations do not occur.
    labels = [*chosen.values(), *filter(repeats, others)]
    return all_differ(list(chosen.values()), sparseness) or all_differ(labels, min(4, sparseness))
