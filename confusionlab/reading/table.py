"""A file's cells as the text that was written, in named columns."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import chain, islice

import numpy as np

from ..core.showing.display import listing
from .messages import InputError, Message, Option, quoted
from .names import folded

BETWEEN = "\0"  # no text file or workbook has this character in a cell
_BLOCK = 1 << 14


@dataclass(frozen=True)
class Column:
    """Cells are kept joined in blocks: a string for each would take ten times the memory."""

    name: str
    blocks: list[str]
    lines: np.ndarray  # where in the file each cell is
    line_word: str  # "line" of a text file, "row" of a sheet

    @classmethod
    def of(
        cls, name: str, cells: Sequence[str] | np.ndarray, lines: np.ndarray, line_word: str
    ) -> "Column":
        blocks = [BETWEEN.join(cells[i : i + _BLOCK]) for i in range(0, len(cells), _BLOCK)]
        return cls(name, blocks, lines, line_word)

    def __len__(self) -> int:
        return len(self.lines)

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(block.split(BETWEEN) for block in self.blocks)

    def head(self, size: int = 2_000) -> list[str]:
        """Enough cells to judge the column by."""
        return list(islice(self, size))

    def where(self, index: int) -> str:
        return f"{self.line_word} {self.lines[index]}"


@dataclass(frozen=True)
class Table:
    source: str  # the file's name
    columns: dict[str, Column]
    lines: np.ndarray
    notes: list[str]  # what the reader assumed or left out
    sheet: str | None = None
    sheets: tuple[str, ...] = ()
    roles: dict[str, str] = field(default_factory=dict)  # of a ready-made table's columns
    likely: dict[str, str] = field(default_factory=dict)  # roles that names alone would not give
    positive: str | None = None  # the positive class, if the file says
    background: str | None = None  # the class that is none, if the file has no true negatives
    empty_rows: int = 0  # those skipped that have a place for each cell: cases with no label?
    could_be_grid: bool = False  # it was read as a list, but may be a ready-made table

    @property
    def names(self) -> list[str]:
        return list(self.columns)

    def text(self, name: str) -> list[str]:
        """A column's cells exactly as written."""
        return list(self.column(name))

    def column(self, name: str) -> Column:
        """The column of this name, whatever its case and spacing, or of this number."""
        if name in self.columns:
            return self.columns[name]
        alike = [other for other in self.columns if folded(other) == folded(name) != ""]
        if len(alike) == 1:
            return self.columns[alike[0]]
        if name.isdecimal() and 1 <= int(name) <= len(self.columns):
            return self.columns[self.names[int(name) - 1]]
        close = get_close_matches(name, self.names, n=1)
        guess = f" Did you mean {quoted(close[0])}?" if close else ""
        raise InputError(f"There is no column called {quoted(name)}.{guess} ", self.contents())

    def contents(self) -> str:
        """What there is to choose from, for an error. In an f-string it would lose its option."""
        others = [sheet for sheet in self.sheets if sheet != self.sheet]
        if not others:
            return f"The columns of {self.source} are {listing(self.names, 40)}."
        these = f"The columns of sheet {quoted(self.sheet)} are {listing(self.names, 40)}."
        return Message(these, " Use ", Option.SHEET, f" to read {listing(others)}.")
