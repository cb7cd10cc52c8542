"""The second stage, for Excel workbooks."""

import datetime
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import chain, islice
from typing import Any, BinaryIO
from xml.parsers import expat

from ..core.showing.display import listing, plural
from .formulas import work_out
from .merged_cells import Merged
from .messages import InputError, Message, Option, quoted
from .names import folded, names_a_table
from .options import Options, Progress
from .rows import BATCH_ROWS, Batch, Rows, reach

MAX_UNPACKED = 1_000_000_000
_MAX_ROWS = 1_048_576  # Excel's own limit


@contextmanager
def sheet_rows(file: BinaryIO, source: str, options: Options, progress: Progress) -> Iterator[Rows]:
    try:
        _check_package(file, source)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which are not needed
            with _opened(file, data_only=True) as book:
                titles = tuple(sheet.title for sheet in book.worksheets)
                asked = options.sheet
                title = (
                    _likeliest(book, options) if asked is None else _named(titles, asked, source)
                )
                with _offering_others(titles, title):
                    yield _rows(book[title], titles, file, source, options, progress)
    except InputError:
        raise
    except Exception as error:
        # A damaged workbook can raise nearly anything from zipfile, the XML parser or openpyxl.
        raise InputError(
            f"{source} is damaged, or is not an .xlsx workbook. "
            "Open it in a spreadsheet and save it again as .xlsx or CSV."
        ) from error


def _opened(file: BinaryIO, *, data_only: bool) -> closing:
    from openpyxl import load_workbook  # slow to load

    return closing(load_workbook(file, read_only=True, data_only=data_only))


def _check_package(file: BinaryIO, source: str) -> None:
    with zipfile.ZipFile(file) as package:
        parts = package.infolist()
    if not any(re.fullmatch(r"xl/workbook\d*\.xml", part.filename) for part in parts):
        raise InputError(
            f"{source} is not an .xlsx workbook. If it is another kind of spreadsheet, "
            "save it as .xlsx or CSV; if it is a zip archive, unpack it."
        )
    size = sum(part.file_size for part in parts)
    if size > MAX_UNPACKED:
        raise InputError(
            f"{source} unpacks to {size / 1e6:,.0f} MB, and the limit is "
            f"{MAX_UNPACKED / 1e6:,.0f} MB. Save the sheet that you need as CSV."
        )


@contextmanager
def _offering_others(titles: tuple[str, ...], title: str) -> Iterator[None]:
    """One sheet that cannot be read must not hide the rest."""
    try:
        yield
    except InputError as error:
        if not (others := [other for other in titles if other != title]):
            raise
        advice = f" to read {listing(others)} in place of {quoted(title)}."
        fuller = InputError(error.message, " Use ", Option.SHEET, advice)
        fuller.sheets = titles
        raise fuller from None


def _rows(
    sheet: Any,
    titles: tuple[str, ...],
    file: BinaryIO,
    source: str,
    options: Options,
    progress: Progress,
) -> Rows:
    title, height = sheet.title, sheet.max_row or _MAX_ROWS
    notes: list[str] = []
    if options.sheet is None and (others := [other for other in titles if other != title]):
        read = f"Read sheet {quoted(title)}."
        notes.append(Message(read, " Use ", Option.SHEET, f" to read {listing(others)}."))
    with zipfile.ZipFile(file) as package:
        part = sheet._worksheet_path  # openpyxl has no public name for it
        sums = _unstored_sums(file, package, part, sheet, source)
        hidden, merged = _hidden_and_merged(package, part)

    def batches() -> Iterator[Batch]:
        for lines, rows in _batches(sheet, options.decimal):
            progress(min(1, lines[-1] / height))
            for number, row in zip(lines, rows, strict=True) if sums else ():
                for column, total in sums.get(number, {}).items():
                    row += [""] * (column - len(row))
                    row[column - 1] = total
            yield lines, list(map(merged.fill, lines, rows))
        if merged.filled:
            notes.append(
                "Gave the value of each merged cell to all the cells that it covers, in "
                f"{plural(len(merged.filled), 'row')}, first at row {merged.filled[0]}."
            )

    return Rows(source, batches(), notes, title, titles, hidden)


def _named(titles: tuple[str, ...], asked: str | int, source: str) -> str:
    name = str(asked)
    alike = [title for title in titles if title == name]
    alike += [title for title in titles if folded(title) == folded(name)]
    alike += [title for number, title in enumerate(titles, 1) if str(number) == name]
    if not alike:
        raise InputError(f"{source} has no sheet {quoted(name)}. It has {listing(titles, 40)}.")
    return alike[0]


def _likeliest(book: Any, options: Options) -> str:
    """The first sheet with the columns of a report; failing that, the first that holds a table."""

    def merit(sheet: Any) -> tuple[bool, ...]:
        rows = [row for _, row in Rows(sheet.title, _batches(sheet), []).sample]
        named = any(names_a_table(row, options.expected) for row in rows[:50])
        is_table = sum(len(row) > 1 for row in rows) > 1
        return bool(rows), sheet.sheet_state == "visible", named, is_table

    return max(book.worksheets, key=merit).title


def _cells(sheet: Any) -> Iterator[tuple[Any, ...]]:
    sheet.reset_dimensions()  # some programs record a wrong size, which would cut rows off
    return islice(sheet.iter_rows(), _MAX_ROWS)


def _batches(sheet: Any, decimal: str | None = None) -> Iterator[Batch]:
    cells, first = _cells(sheet), 1
    while rows := [[_text(cell, decimal) for cell in row] for row in islice(cells, BATCH_ROWS)]:
        yield range(first, first + len(rows)), [row[: reach(row)] for row in rows]
        first += len(rows)


def _text(cell: Any, decimal: str | None) -> str:
    """What the cell would be in a CSV file, but with none of a number's digits rounded away."""
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        value = int(value)
    if isinstance(value, float) and decimal == ",":  # or 2.345 would be read as thousands
        return str(value).replace(".", ",")
    if isinstance(value, int) and cell.has_style and re.fullmatch("0+", cell.number_format):
        return str(value).zfill(len(cell.number_format))  # an id such as 007
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return str(value.date())
    return str(value).replace("_x000D_", "")  # how Excel stores a carriage return


def _hidden_and_merged(package: zipfile.ZipFile, part: str) -> tuple[list[int], Merged]:
    """From the sheet's XML: openpyxl tells of these only if it loads every cell at once."""
    from openpyxl.utils import range_boundaries

    hidden: list[int] = []
    merged = []
    row = 0

    def visit(tag: str, attributes: dict[str, str]) -> None:
        nonlocal row
        if tag.rpartition(":")[2] == "row":
            row = int(float(attributes.get("r", row + 1)))  # a row need not give its number
            if attributes.get("hidden") in ("1", "true"):
                hidden.append(row)
        elif tag.rpartition(":")[2] == "mergeCell":
            merged.append(range_boundaries(attributes["ref"]))

    if _holds(package, part, rb"""hidden=["'](1|true)|mergeCell """):
        parser = expat.ParserCreate()
        parser.StartElementHandler = visit
        with package.open(part) as xml:
            parser.ParseFile(xml)
    return hidden, Merged(block for block in merged if all(block))


def _unstored_sums(
    file: BinaryIO, package: zipfile.ZipFile, part: str, sheet: Any, source: str
) -> dict[int, dict[int, str]]:
    """A program that writes a formula cannot work it out: it stores nothing, or a 0.

    Sums are worked out here, and given by row and column. Any other such formula is an error.
    """
    if not _holds(package, part, rb"<(\w+:)?f[ >]"):
        return {}
    books = [name for name in package.namelist() if name.startswith("xl/workbook")]
    never_opened = any(_holds(package, name, rb'fullCalcOnLoad="(1|true)"') for name in books)
    with _opened(file, data_only=False) as formulas:  # openpyxl gives them or values, never both
        cells = (chain.from_iterable(_cells(each)) for each in (formulas[sheet.title], sheet))
        where = f"{source}, sheet {quoted(sheet.title)}"
        return work_out(zip(*cells, strict=True), never_opened, where)


def _holds(package: zipfile.ZipFile, name: str, pattern: bytes) -> bool:
    with package.open(name) as part:
        block = b""
        while more := part.read(1 << 20):
            block = block[-40:] + more  # a match may lie across two blocks
            if re.search(pattern, block):
                return True
    return False
