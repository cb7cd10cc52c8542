"""Users' files, as people and programs save them. A file passes once through these stages:

file_bytes      open it, and tell a workbook from text
rows_of_text    cut it into rows; rows_of_sheet does so for a workbook
printed         or read a printout or a ruled table; json_cases goes straight to a Table
header          find the row that names the columns
columns         gather the rest into a Table of text, which is what `read_table` gives
grid, unfolding take the place of those two for a ready-made matrix or cross-table
outline         fill in a pivot table's labels; four_cells rewrites TP, FP, FN and TN
joining         put two files side by side
numbers, labels give a column its type, for `read_columns` and for the report
"""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from ..core.showing.display import plural
from ..data.columns import Columns
from .columns import gather
from .file_bytes import is_workbook, open_bytes
from .four_cells import from_four_cells, turned
from .grid import find_grid
from .header import find_header
from .joining import join
from .labels import label_arrays, label_pair
from .messages import InputError, Option, quoted, worded
from .numbers import as_numbers
from .options import Options, Progress
from .outline import without_outline
from .rows import Rows
from .rows_of_sheet import sheet_rows
from .rows_of_text import text_rows
from .table import Table
from .unfolding import is_meant, unfold

__all__ = ["Options", "Table", "read_columns", "read_files", "read_table"]


def read_table(
    path: str | os.PathLike[str],
    options: Options | None = None,
    *,
    content: bytes | None = None,
    progress: Progress = lambda share: None,
) -> Table:
    """The cells of a file as text. With `content`, as from an upload, `path` is only its name."""
    if not isinstance(path, str | os.PathLike):
        raise TypeError(f'Give a path, such as "results.csv", not a {type(path).__name__}.')
    source, options = Path(path).name, options or Options()
    with open_bytes(Path(path), content) as file:
        rows_of = sheet_rows if is_workbook(file, source) else text_rows
        with rows_of(file, source, options, progress) as rows:
            table = rows if isinstance(rows, Table) else _table(rows, options)
            return (options.matrix == "auto" and from_four_cells(table, options)) or table


def _table(rows: Rows, options: Options) -> Table:
    grid = None
    if options.matrix == "auto":
        rows = turned(rows)
        grid = find_grid(rows, rows.sample)
    if is_meant(grid, options):
        return unfold(rows, options)
    table = without_outline(gather(rows, find_header(rows, options)))
    return replace(table, could_be_grid=bool(grid))


def read_files(
    files: Sequence[tuple[str | os.PathLike[str], bytes | None]],
    options: Options,
    progress: Progress,
) -> Table:
    """One file, or the truth and the predictions in two: a path each, and perhaps its content."""
    on = options.on
    if len(files) > 1:
        expected = (*options.expected, *(on or "").split("="))
        options = replace(options, matrix="no", expected=tuple(filter(None, expected)))
    elif on is not None:
        raise InputError(Option.ON, " joins two files, and only one is given.")
    tables = [read_table(path, options, content=data, progress=progress) for path, data in files]
    return tables[0] if len(tables) == 1 else join(tables[0], tables[1], on)


def read_columns(
    path: str | os.PathLike[str],
    *,
    sheet: str | int | None = None,
    exact_labels: bool = False,
    separator: str | None = None,
    encoding: str | None = None,
    decimal: str | None = None,
    header_line: int | None = None,
    matrix: str = "no",
    totals: str | None = None,
    as_counts: bool = False,
) -> Columns:
    """A file of delimited text or JSON, or an .xlsx workbook, as named columns.

    The separator, encoding, decimal mark and header are found from the file; the options are
    for when that goes wrong. Sheets and lines count from 1, and `header_line=0` means no header.
    "Yes", "yes " and "YES" become one label unless `exact_labels` is true. A missing value is
    NaN among numbers and None among text. `.notes` of the result lists what was assumed.

    For a ready-made matrix, `matrix` says what its rows are: "actual" or "predicted". The result
    has a row for each cell, in the columns "actual", "predicted" and "count". With "cross", for
    any other table of counts, they are "rows", "columns" and "count". An error says when `totals`
    or `as_counts` is needed.
    """
    try:
        layout = sheet, separator, encoding, decimal, header_line
        options = Options(*layout, matrix=matrix, totals=totals, as_counts=as_counts)
        table = _named_by_role(read_table(path, options))
    except InputError as error:
        raise ValueError(worded(error, _keyword)) from None
    notes, pair = list(table.notes), label_pair(table)
    found = {n: as_numbers(c, decimal, notes) for n, c in table.columns.items() if n not in pair}
    arrays = {name: array for name, array in found.items() if array is not None}
    rest = [column for column in table.columns.values() if column.name not in arrays]
    arrays |= label_arrays(rest, pair, exact_labels, notes)
    arrays = {name: arrays[name] for name in table.names}
    for name, array in arrays.items():
        if gaps := array.tolist().count(None) if array.dtype == object else np.isnan(array).sum():
            notes.append(f"Column {quoted(name)} has {plural(gaps, 'missing value')}.")
    return Columns(arrays, source=table.source, notes=[worded(note, _keyword) for note in notes])


def _named_by_role(table: Table) -> Table:
    roles = {name: role for role, name in table.roles.items() if role != "by"}
    columns = [replace(each, name=roles.get(name, name)) for name, each in table.columns.items()]
    return replace(table, columns={column.name: column for column in columns})


def _keyword(option: Option) -> str:
    return "exact_labels=True" if option is Option.EXACT_LABELS else f"{option.keyword}="
