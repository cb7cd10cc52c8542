"""A ready-made table as a row for each of its cells: the labels, and then the count."""

import re
from itertools import compress

import numpy as np

from ..core.inputs.coding import Coded
from ..core.inputs.totals import is_likely, is_margin
from ..core.showing.display import listing, plural
from .cells import meaning
from .grid import Axis, Grid, find_grid, is_rate
from .messages import InputError, Message, Option, Unclear, Way, quoted
from .names import axis_role, folded, four_cells, rate_role
from .numbers import read_counts
from .options import Options
from .rows import Rows, is_blank
from .table import Column, Table
from .totals import coded, total_rows

MOST_CELLS = 4_000_000
_NIL = ("-", "–", "—")  # how a spreadsheet may show 0
_SIZES = {"count", "size"}  # at the end of a table, these must be its totals
_SHARE = re.compile(r"0?[.,]\d*[1-9]\d*|\d+[.,](0?[1-9]|[1-9]\d)|.*%")
_TALLIES = re.compile(r"(?i)correct|right|wrong|error|mis[sc]|hits|^[tf][pn]$")
_OTHER = {"actual": "predicted", "predicted": "actual"}


def is_meant(grid: Grid | None, options: Options) -> bool:
    """Is the file to be read as this grid? Not if the caller names one of its headings."""
    if options.matrix != "auto":
        return options.matrix != "no"
    if grid is None or not grid.is_sure or options.header_line is not None:
        return False
    if four_cells(grid.columns.labels):
        return False
    titles = {folded(title) for title in _titles(grid)}
    return all(folded(name) in titles for name in options.expected)


def unfold(file: Rows, options: Options) -> Table:
    word = "row" if file.sheet else "line"
    whole = _whole_grid(file)
    notes = list(file.notes)
    grid = _without_rates(whole, notes)
    counts, is_given = _counts(grid, word, options.decimal)
    rows, columns = _inside_totals(grid, counts, is_given, word, options, notes)
    if empty := int((~is_given[np.ix_(rows, columns)]).sum()):
        notes.append(f"Took {plural(empty, 'empty cell')} as 0.")
    if grid.rest:
        notes.append(f"Left out what stands below the table, from {word} {grid.rest[0][0]} on.")
    columns = _without_tallies(grid.rows, grid.columns, counts, rows, columns, notes)
    rows = _without_tallies(grid.columns, grid.rows, counts.T, columns, rows, notes)
    inner = counts[np.ix_(rows, columns)]
    if not options.as_counts:
        _check_not_percentages(file, inner, counts.shape)
    grid = _only(grid, rows, columns)
    side = _side_in_words(file.words) or _side_by_margins(whole, grid)
    roles = _roles(grid, side, options, file.source, notes)
    lines = np.repeat([line for line, _ in grid.body], len(columns))
    cells = [[x for x in axis.labels for _ in columns] for axis in (*grid.layers, grid.rows)]
    cells += [grid.columns.labels * len(rows), [str(int(count)) for count in inner.flat]]
    made = {
        title: Column.of(title, column, lines, word)
        for title, column in zip(_titles(grid), cells, strict=True)
    }
    sheets, named = (file.sheet, file.sheets), re.search(r"'Positive' Class : (.*\S)", file.words)
    positive = named[1] if named else None  # as caret prints it
    return Table(file.source, made, lines, notes, *sheets, roles, positive=positive)


def _check_not_percentages(file: Rows, counts: np.ndarray, with_totals: tuple[int, ...]) -> None:
    """Rounded ones may add up to 99 or 101. Nobody adds percentages up both down and across."""
    sums = {"row": counts.sum(axis=1), "column": counts.sum(axis=0)}
    sides = [side for side in sums if (abs(sums[side] - 100) <= 1).all()]
    words = file.words
    says_counts = re.search(r"(?im)\bn ?= ?\d|\bcounts?\b|^support$", words) and "%" not in words
    has_both_totals = all(np.less(counts.shape, with_totals))
    # Rounding would have put one of so many lines out by 1.
    is_exact = any(
        (sums[side] == 100).all() and ((counts > 0).sum(axis=int(side == "row")) > 2).sum() > 4
        for side in sides
    )
    if sides and min(counts.shape) > 1 and not (says_counts or has_both_totals or is_exact):
        raise Unclear(
            f"Every {sides[0]} adds up to 100, or nearly, so these may be percentages. If they "
            f"are, give the counts instead: without the size of each {sides[0]}, the figures for "
            "the whole table would be wrong.",
            Way("They are counts", {Option.AS_COUNTS: True}),
        )


def _are_not_counts(cells: list[str]) -> bool:
    """Shares, or remarks."""
    is_words = any(cell[:1].isalpha() for cell in cells) and not any(map(str.isdigit, cells))
    return is_words or any(map(_SHARE.fullmatch, cells))


def _without_rates(grid: Grid, notes: list[str]) -> Grid:
    """Leave out a row or column such as "Recall" or "% agree", if a table of counts remains."""
    shared = grid.rows.classes & grid.columns.classes if grid.has_same_classes else set()

    def counted(axis: Axis, lines: list[list[str]]) -> list[int]:
        kept = [
            meaning(label) in shared or not (is_rate(label) or (shared and _are_not_counts(cells)))
            for label, cells in zip(axis.labels, lines, strict=True)
        ]
        if len(Axis("", list(compress(axis.labels, kept))).classes) < 2:
            return list(range(len(kept)))
        if rates := [label for label, stays in zip(axis.labels, kept, strict=True) if not stays]:
            notes.append(f"Left out {listing(list(dict.fromkeys(rates)))}, as not counts.")
        return list(compress(range(len(kept)), kept))

    body = [row for _, row in grid.body]
    known = [j for j, label in enumerate(grid.columns.labels) if meaning(label) in shared]
    rows = counted(grid.rows, [[row[j] for j in known] for row in body])
    columns = counted(grid.columns, [list(x) for x in zip(*(body[i] for i in rows), strict=True)])
    return _only(grid, rows, columns)


def _without_tallies(
    down: Axis,
    across: Axis,
    counts: np.ndarray,
    rows: list[int],
    lines: list[int],
    notes: list[str],
) -> list[int]:
    """Of these columns, those that do not just count each row's right or wrong cases again."""
    place = {meaning(across.labels[j]): j for j in lines}
    own = {i: place[key] for i in rows if (key := meaning(down.labels[i])) in place}
    right = counts[list(own), list(own.values())]
    wrong = counts[np.ix_(list(own), list(set(own.values())))].sum(axis=1) - right
    again = [
        j
        for j in lines
        if len(own) > 1 and j not in own.values() and _TALLIES.search(across.labels[j])
        if counts[list(own), j].tolist() in (right.tolist(), wrong.tolist())
    ]
    notes += [f"Left out {quoted(across.labels[j])}, which counts cases again." for j in again]
    return [j for j in lines if j not in again]


def _only(grid: Grid, rows: list[int], columns: list[int]) -> Grid:
    def only(axis: Axis, kept: list[int]) -> Axis:
        return axis._replace(labels=[axis.labels[i] for i in kept])

    return grid._replace(
        layers=[only(layer, rows) for layer in grid.layers],
        rows=only(grid.rows, rows),
        columns=only(grid.columns, columns),
        body=[(grid.body[i][0], [grid.body[i][1][j] for j in columns]) for i in rows],
    )


def _side_in_words(words: str) -> str | None:
    """From a title such as "rows = actual, columns = predicted"."""
    rows, columns = (
        {axis_role(word) for word in re.findall(rf"(?i)\b{side}s? ?(?:=|:|are|is) ?(\w+)", words)}
        for side in ("row", "col(?:umn)?")
    )
    said = (rows | {_OTHER.get(role or "") for role in columns}) - {None}
    return said.pop() if len(said) == 1 else None


def _side_by_margins(whole: Grid, inner: Grid) -> str | None:
    """Recall and support stand at the end of an actual class, and precision of a predicted one."""

    def roles(outer: Axis, kept: Axis) -> set[str | None]:
        gone = set(outer.labels) - set(kept.labels)
        return {"actual" if folded(label) == "support" else rate_role(label) for label in gone}

    said = roles(whole.columns, inner.columns)
    said |= {_OTHER.get(role or "") for role in roles(whole.rows, inner.rows)}
    said -= {None, ""}
    return said.pop() if len(said) == 1 else None


def _whole_grid(file: Rows) -> Grid:
    lines, size = [], 0
    for numbers, rows in file.batches:
        lines += [(n, row) for n, row in zip(numbers, rows, strict=True) if not is_blank(row)]
        if (size := size + sum(map(len, rows))) > MOST_CELLS:
            raise InputError(
                f"A ready-made table can have at most {MOST_CELLS:,} cells. Save {file.source} "
                "with a row for each pair of classes, and a column of counts."
            )
    if grid := find_grid(file, lines):
        return grid
    raise InputError(
        f"{file.source} is not laid out as a ready-made table, with a different label for each "
        "row, a different heading for each column, and counts between. If it has a row for each "
        "case or for each count, leave out ",
        Option.MATRIX,
    )


def _titles(grid: Grid) -> list[str]:
    """A different name for each axis, and last for the counts."""
    axes = [(axis.title, "group") for axis in grid.layers]
    axes += [(grid.rows.title, "rows"), (grid.columns.title, "columns"), ("", "count")]
    titles: list[str] = []
    for title, otherwise in axes:
        title = " ".join(title.split()) or otherwise
        titles.append(f"{title} ({len(titles) + 1})" if title in titles else title)
    return titles


def _counts(grid: Grid, word: str, decimal: str | None) -> tuple[np.ndarray, np.ndarray]:
    """The counts, and which of them are written: an empty cell is 0, unless it is a total."""
    lines = np.array([line for line, _ in grid.body])
    columns, is_given = [], []
    for j, heading in enumerate(grid.columns.labels):
        cells = ["" if row[j] in _NIL else row[j] for _, row in grid.body]
        is_given.append(list(map(bool, cells)))
        column = Column.of(heading, [cell or "0" for cell in cells], lines, word)
        if share := next(filter(_SHARE.fullmatch, cells), None):
            raise InputError(
                f"The table has {quoted(share)} under {quoted(heading)}, and a report needs a "
                "count, not a share. Save the table again with the numbers of cases: in "
                "scikit-learn, leave out normalize=."
            )
        columns.append(read_counts(column, decimal))
    return np.column_stack(columns), np.column_stack(is_given)


def _inside_totals(
    grid: Grid,
    counts: np.ndarray,
    is_given: np.ndarray,
    word: str,
    options: Options,
    notes: list[str],
) -> tuple[list[int], list[int]]:
    """The rows and the columns that are not totals."""
    down, across = is_given.nonzero()
    sides = [(coded(axis.labels), down) for axis in (*grid.layers, grid.rows)]
    sides.append((coded(grid.columns.labels), across))
    axes = [Coded(side.codes[places], side.labels) for side, places in sides]
    ends = [
        axis.labels[-1]
        for axis, other in ((grid.rows, grid.columns), (grid.columns, grid.rows))
        if len(axis.labels) > 2 and axis.labels[-1] not in other.labels
    ]
    is_matrix = grid.has_same_classes
    named = [label for label in ends if folded(label) in _SIZES or (is_matrix and is_likely(label))]

    def where(i: int) -> str:
        return f"{word} {grid.body[down[i]][0]} (under {quoted(grid.columns.labels[across[i]])})"

    is_part = np.zeros(counts.shape, dtype=bool)
    totals = total_rows(axes, counts[is_given], options.totals, where, notes, named=named)
    is_part[is_given] = ~totals

    def kept(axis: Axis, parts: np.ndarray, given: np.ndarray) -> list[int]:
        is_empty_class = ~given.any(axis=1) & ~np.array(list(map(is_margin, axis.labels)))
        return np.flatnonzero(parts.any(axis=1) | is_empty_class).tolist()

    return kept(grid.rows, is_part, is_given), kept(grid.columns, is_part.T, is_given.T)


def _roles(
    grid: Grid, side: str | None, options: Options, source: str, notes: list[str]
) -> dict[str, str]:
    """Which of the unfolded columns is in which role."""
    *layers, rows, columns, count = _titles(grid)
    roles = {"count": count} | ({"by": layers[0]} if len(layers) == 1 else {})
    said = {axis_role(rows), _OTHER.get(axis_role(columns) or "")} - {None}
    said = said or {side}
    headed = said.pop() if len(said) == 1 else None
    kind = options.matrix
    if kind == "auto":
        is_named = {folded(rows), folded(columns)} & set(map(folded, options.expected))
        if grid.has_same_classes and not headed and not is_named:
            raise Unclear(
                f"{source} is a ready-made matrix, but its headings do not say which way round it "
                f"is. What are its rows ({listing(list(dict.fromkeys(grid.rows.labels)), 4)})?",
                Way("The actual classes, as in scikit-learn", {Option.MATRIX: "actual"}),
                Way("The predicted classes, as in R's caret", {Option.MATRIX: "predicted"}),
                Way("Neither side is the truth", {Option.MATRIX: "cross"}),
            )
        is_matrix = grid.has_same_classes or grid.has_one_side or all(map(axis_role, grid.titles))
        kind = headed if headed and is_matrix else "cross"
    notes += [grid.note] if grid.note else []
    if kind not in _OTHER:
        read = "Read the file as a ready-made table of counts. If it is not one, choose no with "
        notes += [Message(read, Option.MATRIX)] if options.matrix == "auto" else []
        return roles | {"rows": rows, "columns": columns}
    read = f"Read the file as a ready-made matrix whose rows are the {kind} classes"
    if options.matrix == "auto":
        notes.append(Message(read, ", by its headings. If they are not, use ", Option.MATRIX))
    else:
        notes.append(
            read + (", though its headings say otherwise." * (headed == _OTHER[kind]) or ".")
        )
    return roles | {kind: rows, _OTHER[kind]: columns}
