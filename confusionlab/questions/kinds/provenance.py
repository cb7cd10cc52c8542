"""Where in a question a number could have come from: a cell, a total, a ratio of two of them.

A number that is given to few digits fits many sums by chance. So the likely origins are tried
first, and a remote one must fit to three digits. None of this looks at the right answer.
"""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations, product

from ...core.formula import CELLS
from ...core.typed import Reading
from ..blocks import Block, Table, as_text

_STATED = re.compile(r"(?<![\w.])(\d+(?:,\d{3})*(?:\.\d+)?)(%?)(?!\w)")
_COPIED = "That is the {} that the question gives you, copied as it stands."
_PLACED = ("counted", "in ", "outside")
_MOST_STATED = 8  # with more numbers than this in a prompt, some sum of two fits anything


@dataclass(frozen=True)
class _Amount:
    value: float
    words: str  # "the 258 in the row “ill”"
    cells: frozenset[tuple[int, int]]


def _amounts(table: Table, is_shown: bool) -> Iterator[_Amount]:
    """A table's cells and the sums of them that mean something, if it holds counts."""
    texts = {
        (i, j): re.sub(r".*= |,", "", str(cell))
        for i, row in enumerate(table.cells)
        for j, cell in enumerate(row)
    }
    if not all(text.isdigit() for text in texts.values()):
        return

    def amount(words: str, cells: Sequence[tuple[int, int]]) -> _Amount:
        total = sum(int(texts[cell]) for cell in cells)
        # The counts of a table that is not shown are the learner's to find.
        size = f"{total:,}" if is_shown else "number" + " of" * (not words.startswith(_PLACED))
        return _Amount(total, f"the {size} {words}", frozenset(cells))

    rows, columns = table.rows, table.columns
    lines = [[str(name) for name in rows], [str(name) for name in columns]]
    if set(rows) & set(columns):  # "cat" alone would not say which axis
        axes = zip((table.row_axis, table.column_axis), lines, strict=True)
        lines = [[f"{axis.lower()} {name}" for name in names] for axis, names in axes]
    for i, j in texts:
        yield amount(f"counted as “{lines[0][i]}, {lines[1][j]}”", [(i, j)])
    for axis, names in enumerate(lines):
        for k, name in enumerate(names):
            yield amount(f"counted as “{name}”", [cell for cell in texts if cell[axis] == k])
    yield amount("cases in all", list(texts))
    if {table.row_axis, table.column_axis} == {"Actual", "Predicted"}:
        yield amount("right answers", [(i, j) for i, j in texts if i == j])
        yield amount("errors", [(i, j) for i, j in texts if i != j])
        for k, name in enumerate(map(str, rows) if len(rows) > 2 else ()):
            for axis, line in enumerate(("row", "column")):
                rest = [cell for cell in texts if cell[axis] == k != cell[1 - axis]]
                yield amount(f"errors in the {line} “{name}”", rest)
            yield amount(f"outside the row “{name}”", [c for c in texts if c[0] != k])
            yield amount(f"outside the column “{name}”", [c for c in texts if c[1] != k])
    if {str(name).lower() for name in columns} == set(CELLS):  # a matrix in each row
        for i, (a, b) in product(range(len(rows)), combinations(range(len(CELLS)), 2)):
            yield amount(f"in {columns[a]} + {columns[b]} of “{rows[i]}”", [(i, a), (i, b)])
        for a, b in combinations(range(len(CELLS)), 2):
            both = [cell for cell in texts if cell[1] in (a, b)]
            yield amount(f"in {columns[a]} + {columns[b]} of all the groups", both)


class Sources:
    """The numbers of one question: those of its table, and those stated in its words."""

    def __init__(self, shown: Sequence[Block], behind: Table | None = None) -> None:
        tables = [block for block in (*shown, behind) if isinstance(block, Table)]
        amounts = _amounts(tables[0], tables[0] in shown) if tables else ()
        self._amounts: list[_Amount] = []
        for amount in amounts:  # the same cells may go by two names
            if all(amount.cells != other.cells for other in self._amounts):
                self._amounts.append(amount)
        words = as_text([block for block in shown if isinstance(block, str)])
        self._stated = {
            digits + sign: float(digits.replace(",", "")) / (100 if sign else 1)
            for digits, sign in _STATED.findall(words)
        }

    def count(self, value: float) -> str:
        """Which of the table's counts this is."""
        return _either([amount.words for amount in self._amounts if amount.value == value])

    def share(self, reading: Reading) -> str:
        """Which part of which whole this is."""
        shares = (
            (part.value / whole.value, f"{part.words} out of {whole.words}")
            for part, whole in permutations(self._amounts, 2)
            if part.cells < whole.cells and 0 < part.value < whole.value
        )
        return _either(_fitting(reading, shares, digits=2 if len(self._amounts) < 16 else 3))

    def plainly(self, reading: Reading, as_share: bool) -> str:
        """A count or a share of the table, or a number that was copied."""
        for text, value in self._stated.items():
            if 0 < value < 1 and math.isclose(value, reading.value):
                return _COPIED.format(text)
        if count := self.count(reading.value) * (not as_share or reading.value > 1):
            if as_share:
                return f"That is a count: {count}. A share is one count divided by another."
            return f"That is {count}. Check which cases the question asks for."
        if share := self.share(reading):
            return f"That is {share}. Check which group the question starts from, and which part."
        for text, value in self._stated.items():
            if value and math.isclose(value, reading.value):
                return _COPIED.format(text)
        return ""

    def remotely(self, reading: Reading) -> str:
        """One step of arithmetic on the question's numbers."""
        if reading.value in range(10):  # a small whole number can be made from anything
            return ""
        for sums in (self._stated_sums(), self._table_sums()):
            if found := _fitting(reading, sums, digits=3):
                return (
                    f"One way to get that number is from {found[0]}. If you did that, it is not "
                    "what the question asks for. If not, check each step."
                )
        return ""

    def _table_sums(self) -> Iterator[tuple[float, str]]:
        is_small = len(self._amounts) < 16
        for a, b in permutations((amount for amount in self._amounts if amount.value), 2):
            in_line = any(len({cell[axis] for cell in a.cells | b.cells}) == 1 for axis in (0, 1))
            if is_small or in_line or a.cells & b.cells:
                yield a.value / b.value, f"dividing {a.words} by {b.words}"
            if is_small and not a.cells & b.cells:
                yield a.value + b.value, f"adding {a.words} to {b.words}"
            if is_small and a.value > b.value:
                yield a.value - b.value, f"taking {b.words} from {a.words}"

    def _stated_sums(self) -> Iterator[tuple[float, str]]:
        numbers = {text: value for text, value in self._stated.items() if value}
        if len(numbers) > _MOST_STATED:
            return
        numbers |= {f"(1 − {text})": 1 - value for text, value in numbers.items() if value < 1}
        yield from ((value, text) for text, value in numbers.items())
        for (x, a), (y, b) in permutations(numbers.items(), 2):
            # One number against itself names no slip: the mean of x and 1 − x is always a half.
            if math.isclose(a, b) or math.isclose(a + b, 1):
                continue
            yield a * b, f"{x} × {y}"
            yield a / b, f"{x} / {y}"
            if (a < 1) == (b < 1):  # nobody adds a count to a rate
                yield a + b, f"{x} + {y}"
                yield a - b, f"{x} − {y}"
                yield a / (a + b), f"{x} / ({x} + {y})"
            if a < 1 and b < 1:
                yield (a + b) / 2, f"the plain mean of {x} and {y}"


def _either(origins: list[str]) -> str:
    """Of origins that fit alike, none is told as a fact."""
    if len(origins) < 2:
        return "".join(origins)
    return f"perhaps {origins[0]}, or perhaps {origins[1]}"


def _fitting(reading: Reading, origins: Iterator[tuple[float, str]], digits: int) -> list[str]:
    """The origins that fit, best first, as far as `digits` and those given can tell."""
    size = abs(reading.value)
    if not 0 < size < math.inf:
        return []
    step = 10.0 ** (math.floor(math.log10(size)) + 1 - digits)
    allowed = min(reading.rounding, step / 2 * (10 if size < 0.1 and digits > 2 else 1))
    gaps = ((round(abs(value - reading.value) / size, 9), words) for value, words in origins)
    near = [pair for pair in gaps if pair[0] <= allowed / size + 1e-9]
    return [words for _, words in sorted(near, key=lambda pair: pair[0])]
