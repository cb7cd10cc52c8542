"""Recognising a ready-made table: headings above, labels to the left, and counts between."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..core.inputs.totals import is_margin
from .cells import meaning
from .names import axis_role, is_percentage, rate_role, role_of
from .rows import NUMBER, SAMPLE_ROWS, Lines, Row, Rows, reach

_MOST_ABOVE, _MOST_LABEL_COLUMNS = 10, 4
_MOST_UNTITLED = 30  # a longer list of names with numbers beside them is likelier to be cases
_GAP = r"(?:[\s_:=.]+|-(?=[^\W\d]))"
_AXIS_WORDS = (
    re.compile(rf"(?P<word>[^\W\d_]+{_GAP}[^\W\d_]+){_GAP}(?P<label>.+)"),  # "True class 1"
    re.compile(rf"(?P<word>[^\W\d_]+)(?:{_GAP}as{_GAP}|{_GAP}|(?=[\d+-]))(?P<label>.+)"),  # "Test+"
    re.compile(r"(?P<label>.+?)[\s_]+\(?(?P<word>[^\W\d_]+)\)?"),  # "no (actual)"
)
_NAMES_ROWS = re.compile(r"(?i)cluster|topic|group|class|label|category|actual|true|truth")
_RESULTS = ({"positive", "negative"}, {"pos", "neg"}, {"+", "-"}, {"+ve", "-ve"})
_ARROW = r"(→|-+>|⟶|➡|►|\(col(?:umn)?s?\))|(↓|⬇|▼|\(rows?\))"  # across, or down


class Axis(NamedTuple):
    title: str  # blank if the file gives none
    labels: list[str]  # one for each row or column, totals among them

    @property
    def classes(self) -> set[object]:
        return {meaning(label) for label in self.labels if label and not is_margin(label)}

    @property
    def counted(self) -> set[object]:
        """The classes, less what may be rates."""
        return self.classes - {meaning(label) for label in self.labels if is_rate(label)}


def is_rate(label: str) -> bool:
    return is_percentage(label) or rate_role(label) is not None


class Grid(NamedTuple):
    layers: list[Axis]  # labels further left than the rows' own, as in R's ftable
    rows: Axis
    columns: Axis
    body: Lines
    rest: Lines  # what stands below the table
    is_sure: bool  # if not, it could as well be a list of cases
    note: str = ""

    @property
    def has_same_classes(self) -> bool:
        both = self.rows.classes & self.columns.classes
        rows, columns = self.rows.counted | both, self.columns.counted | both
        return 2 * len(both) >= max(1, len(rows), min(len(columns), SAMPLE_ROWS))

    @property
    def has_one_side(self) -> bool:
        """Is it square, with one side that is plainly the truth or the predictions?"""
        is_test = self.rows.classes in _RESULTS or self.columns.classes in _RESULTS
        roles = set(map(role_of, self.titles)) - {None, "score"}
        is_plain = roles or (is_test and "predicted" in map(axis_role, self.titles))
        return bool(is_plain) and len(self.rows.counted) == len(self.columns.counted)

    @property
    def titles(self) -> tuple[str, str]:
        return self.rows.title, self.columns.title


def find_grid(file: Rows, lines: Lines) -> Grid | None:
    """The likeliest reading of these lines as a table of counts, if there is one."""
    if len(lines) < 2:
        return None
    grids = list(_readings(_aligned(lines, is_sheet=file.sheet is not None)))
    return max(grids, key=lambda grid: grid.is_sure, default=None)


def _aligned(lines: Lines, is_sheet: bool) -> Lines:
    """Rows of one length. In text, R and pandas leave out the empty cells on the left."""
    width, longest = max(reach(row) for _, row in lines), max(len(row) for _, row in lines)
    padded = [row if is_sheet else [""] * (longest - len(row)) + row for _, row in lines]
    width = max(width, *map(reach, padded))
    rows = [list(map(_bare, row[:width])) + [""] * (width - len(row)) for row in padded]
    used = [i for i in range(width) if any(row[i] for row in rows)]
    first = [row[used[0]] for row in rows]
    is_index = first == ["", *map(str, range(len(rows) - 1))] and len(used) > 3
    if is_index and _NAMES_ROWS.fullmatch(rows[0][used[1]]):  # pandas', before the rows' labels
        del used[0]
    return [(line, [row[i] for i in used]) for (line, _), row in zip(lines, rows, strict=True)]


def _bare(cell: str) -> str:
    """A paper writes a count with its share: "40 (80%)"."""
    return (
        re.sub(r"^([\d,]+) ?\([\d.,]+ ?%\)$", r"\1", cell.strip()) if "%" in cell else cell.strip()
    )


def _readings(lines: Lines) -> Iterator[Grid]:
    width = len(lines[0][1])
    if width == len(lines) and all(NUMBER.fullmatch(cell) for _, row in lines for cell in row):
        yield _unlabelled(lines, [str(i) for i in range(width)])
    for top in range(min(_MOST_ABOVE, len(lines) - 1)):
        for left in range(1, min(_MOST_LABEL_COLUMNS + 1, width)):
            if grid := _labelled(lines, top, left):
                yield grid
        names = lines[top][1][1:]
        if (all(names) and _all_differ(names)) or (top and _are_numbers(names[-1:])):
            break  # this is the header, if any row is: a row of data below must not pass for one
    if width == len(lines) - 1 > 1 and all(all(map(NUMBER.fullmatch, r)) for _, r in lines[1:]):
        yield _unlabelled(lines[1:], lines[0][1])._replace(
            is_sure=False, note="The rows have no names, so they were given those of the columns."
        )


def _all_differ(labels: list[str]) -> bool:
    """There may be several called "Subtotal"."""
    plain = [label for label in labels if not is_margin(label)]
    return len(set(plain)) == len(plain)


def _unlabelled(body: Lines, labels: list[str]) -> Grid:
    note = "The classes have no names, so they are numbered from 0 in the order of the file."
    return Grid([], Axis("", labels), _without_axis_word(Axis("", labels)), body, [], True, note)


def _are_numbers(cells: Sequence[str]) -> bool:
    filled = [re.sub(r"[ ,.'\xa0\u202f](?=\d{3})", "", cell) for cell in cells if cell]
    return bool(filled) and all(map(NUMBER.fullmatch, filled))


def _labelled(lines: Lines, top: int, left: int) -> Grid | None:
    """The table whose headings are in row `top`, and whose counts start at column `left`."""
    corner, headings = lines[top][1][:left], lines[top][1][left:]
    above = lines[top - 1][1] if top else [""] * (left + len(headings))
    headings[-1] = headings[-1] or "Total"  # unnamed, or named a row higher; it must add up
    over = {cell for cell in above[left:] if cell and not is_margin(cell)}
    column_title = over.pop() if len(over) == 1 else ""
    below = lines[top + 1 :]
    if len(below) > 1 and not _is_counts(below[0][1], left) and not any(corner[:-1]):
        # pandas' print and R's ftable: the corner names the columns, and the next line the rows.
        if not (titles := [cell for cell in below[0][1] if cell]) or len(titles) > left:
            return None
        column_title, corner, below = corner[-1], titles, below[1:]
    size = _height(below, lines[top][1], left)
    body, rest = below[:size], below[size:]
    if not (body and all(headings) and _all_differ(headings)):
        return None
    if not (axes := _row_axes([row[:left] for _, row in body], corner)):
        return None
    *layers, rows = axes
    row_title, column_title = _corner_titles(rows.title, column_title)
    rows = rows._replace(title=row_title)
    plain_rows, columns = rows, _without_axis_word(Axis(column_title, headings))
    rows, columns = _without_prefixes(_without_axis_word(rows), columns)
    body = [(line, row[left:]) for line, row in body]
    grid = Grid(layers, rows, columns, body, rest, is_sure=False)
    if len(columns.classes) < (1 if left == 1 and grid.has_same_classes else 2):
        return None
    if grid.has_same_classes or (rows != plain_rows and columns.labels != headings):
        return grid._replace(is_sure=True)
    if not all(_are_numbers(row) for _, row in body) or any(map(role_of, headings)):
        return None
    has_totals = is_margin(lines[top][1][-1]) and is_margin(rows.labels[-1])
    is_like_r = not any(corner) and not any(map(NUMBER.fullmatch, rows.labels))
    is_short = len(rows.classes) <= _MOST_UNTITLED
    is_flags = {cell for _, row in body for cell in row} <= {"0", "1"}
    is_titled = bool(column_title) or (grid.has_one_side and _are_whole(body))
    return grid._replace(
        is_sure=is_short and not is_flags and (has_totals or is_like_r or is_titled)
    )


def _corner_titles(corner: str, above: str) -> tuple[str, str]:
    """The titles of the rows and the columns, from a corner such as "Predicted →"."""
    if not (arrows := list(re.finditer(_ARROW, corner, re.IGNORECASE))):
        down, slash, across = map(str.strip, corner.partition("\\"))
        return down, across if slash else above
    words = re.split(r"\s*[/\\|\n]\s*", corner)
    if len(words) < len(arrows):  # only the arrows part them
        cut = arrows[1].start() if arrows[0].start() == 0 else arrows[0].end()
        words = [corner[:cut], corner[cut:]]
    titles = {"down": "", "across": above}
    for part in words:
        arrow = re.search(_ARROW, part, re.IGNORECASE)
        is_across = arrow[1] if arrow else not any(each[1] for each in arrows)
        title = re.sub(_ARROW, "", part, flags=re.IGNORECASE).strip(" ,:\ufe0f")
        titles["across" if is_across else "down"] = title
    return titles["down"], titles["across"]


def _are_whole(body: Lines) -> bool:
    return all(cell.isdigit() for _, row in body for cell in row)


def _is_counts(row: Row, left: int) -> bool:
    return any(_are_numbers([cell]) for cell in row[left:])


def _height(below: Lines, header: Row, left: int) -> int:
    """The table ends at a line of words, or at a second table's headings."""
    for i, (line, row) in enumerate(below):
        after_gap = i > 0 and line > below[i - 1][0] + 1
        is_words = not _is_counts(row, left) and (i == 0 or after_gap or i == len(below) - 1)
        if is_words or (after_gap and row[left:] == header[left:]):
            return i
    return len(below)


def _row_axes(stubs: list[Row], corner: Row) -> list[Axis]:
    """The columns of labels, outermost first; none unless they tell the rows apart."""
    last = [cell for cell in stubs[-1] if cell]
    if len(stubs) > 2 and len(last) < 2 and all(map(is_margin, last)):  # named once, or not at all
        stubs = [*stubs[:-1], (last or ["Total"]) * len(stubs[0])]
    stubs = list(map(_total_filled_in, stubs))
    columns = [list(column) for column in zip(*stubs, strict=True)]
    filled = [i for i, c in enumerate(columns) if any(x and not is_margin(x) for x in c)]
    titles = [corner[i] for i in filled] if len(corner) == len(columns) else corner[: len(filled)]
    if len(named := [cell for cell in corner if cell]) == len(filled):
        titles = named
    titles += [""] * (len(filled) - len(titles))
    axes = [Axis(title, columns[i]) for title, i in zip(titles, filled, strict=True)]
    if not axes or not all(axes[-1].labels):
        return []
    if len(axes) > 1 and len(axes[0].classes) == 1 and not axes[0].title:  # a title at the side
        side = next(label for label in axes.pop(0).labels if label)
        axes[0] = axes[0]._replace(title=side)
    for layer in axes[:-1]:  # an outer label is written once, at the top of its block
        for i in range(1, len(layer.labels)):
            layer.labels[i] = layer.labels[i] or layer.labels[i - 1]
    keys = list(zip(*(axis.labels for axis in axes), strict=True))
    plain = [key for key in keys if not any(map(is_margin, key))]
    return axes if len(set(plain)) == len(plain) and all(map(all, keys)) else []


def _total_filled_in(stub: Row) -> Row:
    """A row such as "north Total" has no inner label."""
    is_total = stub[0] and (is_margin(stub[0]) or stub[0].endswith(" Total"))
    return [label or "Total" for label in stub] if is_total else stub


def _without_prefixes(rows: Axis, columns: Axis) -> tuple[Axis, Axis]:
    """ "A_cat" and "P_cat" are one class, in whatever language each side is marked."""
    bare = []
    for axis in (rows, columns):
        parts = {x: re.split(_GAP, x, maxsplit=1) for x in axis.labels if not is_margin(x)}
        if len(marks := {each[0] for each in parts.values()}) == 1 and len(parts) > 1:
            axis = Axis(marks.pop(), [parts.get(x, [x])[-1] for x in axis.labels])
        bare.append(axis)
    is_marked = bare[0] != rows and bare[1] != columns and bare[0].classes == bare[1].classes
    if rows.classes & columns.classes or not is_marked:
        return rows, columns
    if {axis.title.casefold() for axis in bare} in ({"a", "p"}, {"t", "p"}):
        bare = [x._replace(title="predicted" if x.title in "Pp" else "actual") for x in bare]
    return bare[0], bare[1]


def _without_axis_word(axis: Axis) -> Axis:
    """The labels "Actual no" and "Actual yes" are the classes of an axis called "Actual"."""
    labels = [label for label in axis.labels if not is_margin(label) and not is_rate(label)]
    for pattern in _AXIS_WORDS:
        found = {label: match for label in labels if (match := pattern.fullmatch(label))}
        if len(found) > 2 and labels[-1] in found and not axis_role(found[labels[-1]]["word"]):
            del found[labels[-1]]  # a margin, under a name of its own
        words = {match["word"].casefold() for match in found.values()}
        is_whole = set(found) >= set(labels[:-1] if len(labels) > 2 else labels)
        if is_whole and len(words) == 1 and axis_role(words.pop()):
            bare = [found[label]["label"] if label in found else label for label in axis.labels]
            return Axis(found[labels[0]]["word"], bare)
    return axis
