"""What the second stage gives: a file's rows of text, however they were stored."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

SAMPLE_ROWS = 200
NUMBER = re.compile(r"[+−-]?(\d+([.,]\d*)?|[.,]\d+)([eE][+-]?\d+)?\s?%?")
Row = list[str]
Lines = list[tuple[int, Row]]  # each row after its line number

# Rows travel in batches, so that the usual row costs no Python statement of its own.
# Larger batches are slower: they wake the garbage collector.
BATCH_ROWS = 512
Batch = tuple[Sequence[int], list[Row]]  # line numbers, rows


@dataclass
class Rows:
    source: str  # the file's name
    batches: Iterator[Batch]
    notes: list[str]  # complete once the batches have been read
    sheet: str | None = None
    sheets: tuple[str, ...] = ()
    hidden: Sequence[int] = ()  # the numbers of the rows that a sheet does not show
    context: str = ""  # the whole of a printout, of which the rows are only a part

    def __post_init__(self) -> None:
        self.sample: Lines = []  # the first filled rows
        taken = []
        while len(self.sample) < SAMPLE_ROWS and (batch := next(self.batches, None)):
            taken.append(batch)
            self.sample += [(n, row) for n, row in zip(*batch, strict=True) if not is_blank(row)]
        del self.sample[SAMPLE_ROWS:]
        self.batches = chain(taken, self.batches)

    @property
    def words(self) -> str:
        """The file's start, with any titles and notes, for what they say about the table."""
        return self.context or "\n".join(cell for _, row in self.sample for cell in row)


def is_blank(row: Row) -> bool:
    return not "".join(row).strip()


def reach(row: Row) -> int:
    """The number of cells up to the last filled one."""
    return next((i for i in range(len(row), 0, -1) if row[i - 1].strip()), 0)
