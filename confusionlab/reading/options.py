"""What a user can tell the reader, for the files that it cannot work out by itself."""

import codecs
from collections.abc import Callable
from dataclasses import dataclass

from .messages import InputError, Option

Progress = Callable[[float], object]  # is told the share of the file that has been read

SEPARATORS = {"tab": "\t", "semicolon": ";", "bar": "|", "comma": ",", "space": " "}
MATRIX_KINDS = ("actual", "predicted", "cross", "no")  # the first two say what the rows are
TOTALS = ("drop", "keep")


@dataclass(frozen=True)
class Options:
    sheet: str | int | None = None
    separator: str | None = None
    encoding: str | None = None
    decimal: str | None = None
    header_line: int | None = None
    expected: tuple[str, ...] = ()  # column names that the caller will ask for
    matrix: str = "no"  # one of MATRIX_KINDS, or "auto" to judge by the file
    totals: str | None = None  # one of TOTALS, for a total that could be a class
    only: str | None = None  # which of several matrices of TP, FP, FN and TN
    on: str | None = None  # the id that joins two files
    as_counts: bool = False  # the cells are counts, though they add up as percentages would

    def __post_init__(self) -> None:
        mark = self.delimiter
        if mark is not None and (not isinstance(mark, str) or len(mark) != 1 or mark in '"\r\n'):
            raise InputError(
                Option.SEPARATOR,
                f" must be one character or one of {', '.join(SEPARATORS)}, "
                f"not {self.separator!r}.",
            )
        if self.matrix not in (*MATRIX_KINDS, "auto"):
            kinds = ", ".join(MATRIX_KINDS)
            raise InputError(Option.MATRIX, f" must be one of {kinds}, not {self.matrix!r}.")
        if self.totals not in (*TOTALS, None):
            raise InputError(Option.TOTALS, f" must be drop or keep, not {self.totals!r}.")
        if self.decimal not in (None, ".", ","):
            raise InputError(Option.DECIMAL, f" must be '.' or ',', not {self.decimal!r}.")
        if (line := self.header_line) is not None and (not isinstance(line, int) or line < 0):
            raise InputError(
                Option.HEADER_LINE, f" must be a line number, or 0 for none, not {line!r}."
            )
        if self.encoding is not None:
            try:
                codecs.encode("", codecs.lookup(self.encoding).name).decode(self.encoding)
            except (LookupError, TypeError, AttributeError):
                raise InputError(
                    f"There is no encoding called {self.encoding!r}. Usual values for ",
                    Option.ENCODING,
                    " are utf-8, utf-16 and cp1252.",
                ) from None

    @property
    def delimiter(self) -> str | None:
        names = {**SEPARATORS, "\\t": "\t"}
        return self.separator and names.get(self.separator, self.separator)
