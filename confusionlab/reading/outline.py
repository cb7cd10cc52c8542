"""A list of counts from a pivot table, whose outer labels are written only once."""

from dataclasses import replace
from itertools import accumulate, compress

from ..core.inputs.totals import is_margin
from .names import is_pivot_heading, is_tally
from .table import Column, Table

_MOST_ROWS = 100_000  # a longer file is a list of cases


def without_outline(table: Table) -> Table:
    """A pivot table writes an outer label once, and may put a subtotal below its block."""
    values = (i for i, name in enumerate(table.names) if is_tally(name) or is_pivot_heading(name))
    first = next(values, 0)
    if first < 2 or len(table.lines) > _MOST_ROWS:
        return table
    names, is_pivot = table.names[:first], is_pivot_heading(table.names[first])
    stubs = list(zip(*(map(str.strip, table.columns[name]) for name in names), strict=True))
    is_plain = [not any(is_margin(x) or x.endswith(" Total") for x in row) for row in stubs]
    written = list(compress(stubs, is_plain))
    filled = list(accumulate(written, _as_above))
    # Elsewhere a blank is a missing value, and then it tells its row apart as a label would.
    if filled == written or (not is_pivot and len(set(written)) == len(written)):
        return table
    if len(set(filled)) < len(filled) or not all(map(all, filled)):
        return table
    rest = iter(filled)
    rows = [next(rest) if plain else row for row, plain in zip(stubs, is_plain, strict=True)]
    columns = dict(table.columns)
    for name, cells in zip(names, zip(*rows, strict=True), strict=True):
        columns[name] = Column.of(name, cells, table.lines, columns[name].line_word)
    note = "Took an empty label to mean the one above it, as in a pivot table."
    return replace(table, columns=columns, notes=[*table.notes, note])


def _as_above(above: tuple[str, ...], row: tuple[str, ...]) -> tuple[str, ...]:
    start = next((i for i, label in enumerate(row) if label), 0)
    return above[:start] + row[start:]
