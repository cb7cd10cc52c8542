"""The second stage, for CSV, TSV and other text with a separator between the fields."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate, chain, islice
from typing import TYPE_CHECKING, BinaryIO

from . import printed
from .encoding import find_encoding
from .json_cases import is_json, read_json
from .messages import InputError, Message, Option, quoted
from .names import names_a_table
from .options import SEPARATORS, Options, Progress
from .rows import BATCH_ROWS, NUMBER, SAMPLE_ROWS, Batch, Row, Rows, is_blank
from .table import Table

if TYPE_CHECKING:
    from _csv import Reader

_LONGEST_FIELD = 50_000_000  # the csv module's own limit is less than a long document
_CTRL_Z = "\x1a"  # how old Windows programs end a file
_ONE_COLUMN = "\x1f"  # a separator that is not there
_END = "\x1e"  # a line added to the file: if it ends up inside a cell, a quote was left open


@contextmanager
def text_rows(
    file: BinaryIO, source: str, options: Options, progress: Progress
) -> Iterator[Rows | Table]:
    """JSON names its own columns, so it comes as a Table."""
    if options.sheet is not None:
        raise InputError(f"{source} is text and has no sheets, so leave out ", Option.SHEET)
    encoding = options.encoding or find_encoding(file, source)
    notes: list[str] = []
    if not options.encoding and encoding == "cp1252":
        read = "Read the text as cp1252. If letters look wrong, use "
        notes.append(Message(read, Option.ENCODING))
    size = file.seek(0, io.SEEK_END)
    file.seek(0)
    text = io.TextIOWrapper(file, encoding=encoding)
    usual_limit = csv.field_size_limit(_LONGEST_FIELD)

    def tick() -> None:
        progress(file.tell() / size)

    try:
        start = text.read(printed.MOST_BYTES if size <= printed.MOST_BYTES else 1000)
        text.seek(0)
        if is_json(start) and not options.delimiter:
            yield read_json(text, source, size, tick)
            return
        is_free = size <= printed.MOST_BYTES and not options.delimiter and "\0" not in start
        if is_free and (rows := printed.printed_rows(start.lstrip("\ufeff"), source)):
            yield rows
            return
        lines = chain.from_iterable(_blocks(text, source, tick))
        top = _top(lines)
        separator = _declared(top)
        if not "".join(top).strip(",;\t\n "):
            raise ValueError(f"{source} is empty.")
        separator = options.delimiter or separator or _likeliest(top, source, options)
        if separator == " " and not options.delimiter:
            took = "Took spaces as the separator."
            notes.append(Message(took, " If they are not, use ", Option.SEPARATOR))
        reader = _reader(chain(top, lines, [_END]), separator, top)
        yield Rows(source, _batches(reader, source, notes), notes)
    except UnicodeError:
        mixed = f"{source} is not all in the encoding {encoding}. Name the right one with "
        raise InputError(mixed, Option.ENCODING, ", or save the file again as CSV UTF-8.") from None
    finally:
        csv.field_size_limit(usual_limit)
        text.detach()


def _blocks(text: io.TextIOWrapper, source: str, tick: Callable[[], object]) -> Iterator[list[str]]:
    while lines := text.readlines(1 << 16):
        if "\0" in "".join(lines):
            raise ValueError(f"{source} is not text, or is damaged. Save it as CSV or .xlsx.")
        lines[-1] = lines[-1].rstrip("\n" + _CTRL_Z) + "\n"
        tick()
        yield lines


def _top(lines: Iterator[str]) -> list[str]:
    """The start of the file, long enough to judge its layout by."""
    top: list[str] = []
    filled = 0
    for line in lines:
        top.append(line if top else line.lstrip("\ufeff"))
        filled += bool(line.strip(",;\t\n "))
        if filled == SAMPLE_ROWS:
            break
    return top


def _declared(top: list[str]) -> str | None:
    """The separator in Excel's "sep=;" line, which is then blanked so that lines keep count."""
    found = re.fullmatch(r'"?sep=(.)"?[,;\t ]*\n', top[0], re.IGNORECASE) if top else None
    if found:
        top[0] = "\n"
    return found[1] if found else None


def _reader(lines: Iterable[str], separator: str, top: list[str]) -> "Reader":
    if separator == " ":  # either one space to a field, or as many as line the columns up
        padded = len({len(row) for row in csv.reader(top, delimiter=" ") if row}) > 1
        lines = (line.strip(" \n") + "\n" for line in lines) if padded else lines
    else:  # a quotation mark after a space would not count as one
        unquoted = "".join(top).split('"')[:-1:2]
        padded = any(part.endswith(" ") and part.rstrip(" ")[-1:] == separator for part in unquoted)
    return csv.reader(lines, delimiter=separator, skipinitialspace=padded)


def _likeliest(top: list[str], source: str, options: Options) -> str:
    """The separator that cuts the most lines into equally many fields.

    csv.Sniffer is not used, as it is misled by titles, decimal commas and one-column files.
    """
    best, best_fit = _ONE_COLUMN, (False, 0.0, False)
    for separator in SEPARATORS.values():
        try:
            rows = [row for row in _reader(top, separator, top) if not is_blank(row)]
        except csv.Error:
            continue
        widths = Counter(len(row) for row in rows if len(row) > 1)
        if not widths:
            continue
        share = max(widths.values()) / len(rows)
        named = any(names_a_table(row, options.expected) for row in rows[:50])
        if separator == " ":
            likely = best == _ONE_COLUMN and (named or _spaces_separate(top, rows, source))
        else:
            likely = named or len(rows[0]) > 1 or (share >= 0.5 and not _decimal_commas(top))
        # A separator that leaves quotation marks inside the cells has cut in the wrong places.
        fit = (named, share, not any('"' in cell for row in rows for cell in row))
        if likely and fit > best_fit:
            best, best_fit = separator, fit
    return best


def _spaces_separate(top: list[str], rows: list[Row], source: str) -> bool:
    """Tell a table with spaces between its fields from one column of names or phrases."""
    if any('" "' in line for line in top):
        return True
    has_numbers = all(any(map(NUMBER.fullmatch, row)) for row in rows[1:])
    # A printed table has two lines of headings.
    has_numbers |= len(rows) > 3 and all(len(r) > 2 and r[-1].isdigit() for r in rows[2:])
    return has_numbers and not source.lower().endswith(".csv")


def _decimal_commas(top: list[str]) -> bool:
    """Is this one column of numbers such as 0,8?"""
    return all(NUMBER.fullmatch(line.strip()) for line in top[1:] if line.strip())


def _batches(reader: "Reader", source: str, notes: list[str]) -> Iterator[Batch]:
    noted = False
    while True:
        first = reader.line_num + 1
        rows: list[Row] = []
        try:
            rows.extend(islice(reader, BATCH_ROWS))
        except csv.Error:
            raise ValueError(
                f"{source}, line {first + sum(map(_height, rows))}: a field runs on for more than "
                f"{csv.field_size_limit():,} characters, which is the limit. "
                "Is a quotation mark never closed?"
            ) from None
        if not rows:
            return
        lines: Sequence[int] = range(first, reader.line_num + 1)
        if len(lines) != len(rows):
            lines = list(accumulate(map(_height, rows[:-1]), initial=first))
            tall = [line for line, row in zip(lines, rows, strict=True) if _height(row) > 1]
            if tall and not noted:  # two stray quotation marks swallow the rows between them
                noted = True
                _check_not_swallowed(rows, tall[0], reader.dialect.delimiter, source)
                notes.append(
                    f"Quoted text runs over several lines, first at line {tall[0]}; "
                    "it counts as one cell."
                )
        if rows[-1] == [_END]:
            lines, rows = lines[:-1], rows[:-1]
        elif rows[-1] and rows[-1][-1].rstrip("\n").endswith(_END):
            raise ValueError(
                f"{source}, line {lines[-1]}: a quotation mark is never closed, "
                f"before {quoted(rows[-1][-1].splitlines()[0])}. Close it or remove it."
            )
        if rows:
            yield lines, rows


def _check_not_swallowed(rows: list[Row], line: int, separator: str, source: str) -> None:
    """Is this cell's text the end of one case and the start of another, like those around it?"""
    row = next(row for row in rows if _height(row) > 1)
    at = next(i for i, cell in enumerate(row) if "\n" in cell)
    pieces = [piece.split(separator) for piece in row[at].split("\n")]
    lines = [row[:at] + pieces[0], *pieces[1:-1], pieces[-1] + row[at + 1 :]]
    if len(row) < 2 or any(len(each) != len(row) for each in lines):
        return
    seen = {place for other in rows if other is not row for place in enumerate(other)}
    cells = [(i, cell) for each in lines for i, cell in enumerate(each) if i != at]
    if all(place in seen or NUMBER.fullmatch(place[1]) for place in cells):
        raise ValueError(
            f"{source}, line {line}: a stray quotation mark joins {len(lines):,} lines into one "
            "row. Remove it, and the one that closes it."
        )


def _height(row: Row) -> int:
    return 1 + sum(cell.count("\n") for cell in row)
