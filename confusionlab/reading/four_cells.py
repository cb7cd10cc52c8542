"""A file that gives TP, FP, FN and TN by name: one matrix, or one for each site or model."""

import re
from dataclasses import replace

import numpy as np

from ..core.inputs.coding import Coded
from ..core.showing.display import listing
from .messages import InputError, Option, Unclear, Way, quoted
from .names import cell_of, folded, four_cells, usual_columns
from .numbers import read_counts
from .options import Options
from .rows import NUMBER, Rows, is_blank
from .table import Column, Table
from .totals import coded, total_rows

EVERY = "all"  # in place of one matrix's name: add them all up
_MOST_ROWS = 100_000  # a longer file is a list of cases
_YES, _NO = "positive", "negative"
_CLASSES = {"tp": (_YES, _YES), "fp": (_NO, _YES), "fn": (_YES, _NO), "tn": (_NO, _NO)}
_SAME_CASES = re.compile("model|classifier|method|algorithm|thresh|cut|epoch|reader|rater|tool")
_OTHER_CASES = re.compile("site|study|author|fold|cent(re|er)|hospital|clinic|group|batch|sex|year")


def turned(file: Rows) -> Rows:
    """If the four names stand one under another, the same file with them side by side."""
    rows = [(n, [cell.strip() for cell in row]) for n, row in file.sample]
    left = min((next(i for i, cell in enumerate(row) if cell) for _, row in rows), default=0)
    if len(rows) > 50:
        return file
    for at in (left, left + 1):  # after pandas' index
        named = [(n, row[at:]) for n, row in rows if len(row) > at + 1 and cell_of(row[at])]
        values = [cell for _, row in named for cell in row[1:] if cell]
        is_numbers = all(NUMBER.fullmatch(re.sub(r"[ ,](?=\d{3})", "", x)) for x in values)
        if not (four_cells([row[0] for _, row in named]) and values and is_numbers):
            continue
        if at > left and any(row[left] and not row[left].isdigit() for n, row in rows[1:]):
            continue
        width = min(len(row) for _, row in named)
        above = [row[at:] for n, row in rows if n < named[0][0] and len(row) >= at + width]
        headings = above[0] if above else [f"column {i + 1}" for i in range(width)]
        across = [["name", *headings[1:width]], *(row[:width] for _, row in named)]
        table = [list(row) for row in zip(*across, strict=True)]
        is_share = [any("%" in x or re.search(r"\.\d*[1-9]", x) for x in row) for row in table]
        kept = [
            row for row, no in zip(table, is_share, strict=True) if not (no or is_blank(row[1:]))
        ]
        table = kept if len(kept) > 1 else table
        return replace(file, batches=iter([(range(1, len(table) + 1), table)]))
    return file


def from_four_cells(table: Table, options: Options) -> Table | None:
    """A file whose every row is a whole matrix, as a row for each cell."""
    if not (cells := four_cells(table.names)) or not 0 < len(table.lines) <= _MOST_ROWS:
        return None
    names = [name for _, name in cells]
    others = [name for name in table.names if name not in names]
    asked = [name for name in others if folded(name) in map(folded, options.expected)]
    is_marked = all(set(table.columns[name].head()) <= {"0", "1", ""} for name in names)
    if (usual_columns(others, "actual") and is_marked) or len(options.expected) > len(asked[:1]):
        return None  # cases, each with its outcome marked
    word, notes = table.columns[names[0]].line_word, list(table.notes)
    counts = np.column_stack([read_counts(table.columns[n], options.decimal) for n in names])
    labels = {name: np.array(table.text(name), dtype=object) for name in others}
    rows = _not_totals(table, labels, counts, options, notes)
    distinct = [name for name in others if len(set(labels[name][rows])) == len(rows) > 1]
    distinct.sort(key=lambda name: bool(NUMBER.fullmatch(labels[name][0])))  # words first
    by = next(iter(asked + distinct), word if len(rows) > 1 else None)
    groups = (
        labels[by][rows] if by in labels else np.char.add(f"{word} ", table.lines[rows].astype(str))
    )
    if options.only not in (None, EVERY):
        if not (chosen := [folded(group) == folded(options.only) for group in groups]).count(True):
            among = f" is {quoted(options.only)}, but the rows are {listing(list(groups), 20)}."
            raise InputError(Option.ONLY, among)
        rows, by = rows[chosen], None
        notes.append(f"Used only the counts of {quoted(options.only)}.")
    elif len(rows) > 1:
        if options.only is None:
            _check_different_cases(dict(zip(dict(cells), counts[rows].T, strict=True)), by, groups)
        notes.append(f"The overall figures add up the {len(rows):,} matrices.")
    made = {
        "actual": [_CLASSES[cell][0] for cell, _ in cells] * len(rows),
        "predicted": [_CLASSES[cell][1] for cell, _ in cells] * len(rows),
        "count": [str(int(count)) for count in counts[rows].flat],
    }
    roles = {role: role for role in made}
    if by:
        roles["by"] = by = f"{by} (group)" if by in made else by
        made[by] = list(np.repeat(groups, len(cells)))
    lines = np.repeat(table.lines[rows], len(cells))
    columns = {name: Column.of(name, made[name], lines, word) for name in made}
    which, background = ("the four", None) if len(cells) == 4 else ("three", _NO)
    notes.append(f"Read {listing(names)} as {which} cells of a matrix.")
    return replace(
        table, columns=columns, lines=lines, notes=notes, roles=roles, background=background
    )


def _not_totals(
    table: Table,
    labels: dict[str, np.ndarray],
    counts: np.ndarray,
    options: Options,
    notes: list[str],
) -> np.ndarray:
    (size, width), column = counts.shape, next(iter(table.columns.values()))
    words = [x for x in labels.values() if not all(NUMBER.fullmatch(c) for c in x[:500] if c)]
    named = words or [x for x in labels.values() if "" in x][:1] or [table.lines.astype(str)]
    cell = np.tile(np.arange(width), size)
    axes = [Coded(cell, list(range(width))), *(coded(np.repeat(each, width)) for each in named)]

    def where(i: int) -> str:
        return column.where(i // width)

    totals = total_rows(axes, counts.ravel(), options.totals, where, notes, keys=1)
    return np.flatnonzero(~totals.reshape(size, width).all(axis=1))


def _check_different_cases(
    cells: dict[str, np.ndarray], by: str | None, groups: np.ndarray
) -> None:
    """Models, thresholds or classes each count the same cases, which must not be added up."""
    positives, n = cells["tp"] + cells["fn"], np.sum(list(cells.values()), axis=0)
    is_same_size = np.ptp(n) == 0 and (np.ptp(positives) == 0 or positives.sum() == n[0])
    is_same_size |= "tn" not in cells and np.ptp(positives) == 0
    name = folded(by or "")
    if not _SAME_CASES.search(name) and (_OTHER_CASES.search(name) or not is_same_size):
        return
    raise Unclear(
        f"These {len(groups):,} matrices seem to count the same cases, as those of several models, "
        "thresholds or classes do. Adding them up would count each case again.",
        *(Way(f"Report on {quoted(group)}", {Option.ONLY: str(group)}) for group in groups[:8]),
        Way("They are different cases, so add them up", {Option.ONLY: EVERY}),
    )
