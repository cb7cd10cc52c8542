"""The second stage, for a table as a program prints it or a document rules it."""

import re
from itertools import takewhile

from ..core.inputs.totals import is_margin
from .messages import InputError
from .names import axis_role, four_cells, names_a_table
from .rows import NUMBER, Lines, Row, Rows

MOST_BYTES = 1_000_000  # nobody prints more
_MOST_WORDS = 8  # of a label among counts

_ARRAY = re.compile(
    r"^[^\[\n,;\t\"]{0,80}\[\s*((?:(?:\[[\d\s.,e+-]*\]|\.\.\.)[\s,]*)+)\]", re.MULTILINE
)
_RULE = re.compile(r"[\s|+:]*[-=─━═][-=\s|+:\u2500-\u257f]{2,}|\s*[\u2500-\u257f\s]{3,}")
_KNITR = re.compile(r"^#[#>]", re.MULTILINE)  # before each line of output
_BARS = str.maketrans("│┃║┆", "||||")
_LATEX = re.compile(r"\\(begin|end|[hc]line|\w+rule|centering|caption|label)\b.*|\\\\")
_RATES_ONLY = re.compile(r"(?im)^\W{0,40}precision\W+recall\W+f1-score\W+support\W*$")
_CELL = re.compile(
    r"\b((?:true|false)[ _]?(?:posi|nega)tives?|[tf][pn]s?)\b\"?(?: ?\(\w+\))? *[:=] *"
    r"(\d{1,3}(?:,\d{3})+|\d+)(?:\.0+)?(?![.,]?\d|\s?%)",
    re.IGNORECASE,
)


def printed_rows(text: str, source: str) -> Rows | None:
    """None if the text is no such thing, and so is to be cut at a separator."""
    lines = list(enumerate(_KNITR.sub("", text).splitlines(), 1))
    # Above a list of cases, a summary of them is only a title.
    has_cases = any(names_a_table(re.split("[,;\t]", line[:2000]), ()) for _, line in lines[:50])
    summaries = () if has_cases else (_array, _named_cells)
    for read in (_weka, *summaries, _latex, _ruled, _square, _lined_up):
        if rows := read(text, lines, source):
            batch = [number for number, _ in rows], [row for _, row in rows]
            return Rows(source, iter([batch]), [], context=text)
    if _RATES_ONLY.search(text):
        raise InputError(
            f"{source} is scikit-learn's classification report, which has rates but not the counts "
            "behind them. Give the output of confusion_matrix(y_true, y_pred) instead."
        )
    return None


def _only_one(found: list[int], source: str) -> int:
    if len(found) > 1:
        raise InputError(
            f"{source} holds {len(found):,} matrices, the first two at lines {found[0]} and "
            f"{found[1]}. Keep only the one that you want a report on."
        )
    return found[0]


def _weka(text: str, lines: list[tuple[int, str]], source: str) -> Lines | None:
    if not (starts := [n for n, line in lines if line.rstrip().endswith("<-- classified as")]):
        return None
    start = _only_one(starts, source)
    block = takewhile(lambda each: each[1].strip(), lines[start:])
    found = [(n, re.match(r"([\d\s]+)\|\s*\w+ = (.*)", line)) for n, line in block]
    rows = [(n, [match[2].strip(), *match[1].split()]) for n, match in found if match]
    return [(start, ["Actual\\Predicted", *(row[0] for _, row in rows)]), *rows]


def _array(text: str, lines: list[tuple[int, str]], source: str) -> Lines | None:
    """numpy's [[50  7] [ 3 40]], or the same as a list or a tensor, among any other output."""
    if "[" not in text or not (arrays := list(_ARRAY.finditer(text))):
        return None

    def line_at(position: int) -> int:
        return text.count("\n", 0, position) + 1

    first = _only_one([line_at(array.start(1)) for array in arrays[:100]], source)
    if "..." in (inside := arrays[0][1]):
        raise InputError(
            f"The matrix in {source} was printed with '...' for some of its counts. Save it whole, "
            'as with numpy.savetxt("matrix.csv", matrix, fmt="%d", delimiter=",").'
        )
    rows = [row.replace(",", " ").split() for row in re.findall(r"\[([^\[\]]*)\]", inside)]
    if any(len(row) != len(rows) for row in rows):
        raise InputError(f"The matrix at line {first} of {source} is not square.")
    return [(first + i, [cell.removesuffix(".") for cell in row]) for i, row in enumerate(rows)]


def _named_cells(text: str, lines: list[tuple[int, str]], source: str) -> Lines | None:
    """ "TP = 40, FP = 25" and so on, however they are laid out."""
    found = _CELL.findall(text) if len(lines) < 100 else []
    names = [name for name, _ in found]
    if not four_cells(names) or (len(names) < 4 and re.search(r"(?i)\btns?\b|true.?neg", text)):
        return None
    return [(1, names), (2, [n.replace(",", "") for _, n in found])]


def _latex(text: str, lines: list[tuple[int, str]], source: str) -> Lines | None:
    if not re.search(r"^\s*\\begin\{tabular", text, re.MULTILINE):
        return None
    cut = ((n, _LATEX.sub("", re.sub(r"\\hline|\\\w+rule", "", line))) for n, line in lines)
    bare = ((n, re.sub(r"\\text\w\w\{(.*?)\}", r"\1", line)) for n, line in cut if "&" in line)
    return [(n, [cell.strip() for cell in line.split("&")]) for n, line in bare]


def _ruled(text: str, lines: list[tuple[int, str]], source: str) -> Lines | None:
    """Markdown, or a table in a box. Whatever stands outside the bars is left out."""
    if not any(_RULE.fullmatch(line) and re.search("[|+\u2500-\u257f]", line) for _, line in lines):
        return None
    barred = [(n, line.translate(_BARS).strip()) for n, line in lines if not _RULE.fullmatch(line)]
    filled, barred = [n for n, line in barred if line], [x for x in barred if "|" in x[1]]
    if len(barred) < 2 or (len(lines) > 200 and 2 * len(barred) < len(filled)):
        return None
    # Rules count as no lines here, or each would pass for the gap at the end of a table.
    is_boxed = all(line.startswith("|") for _, line in barred)
    cells = (
        re.split(r"(?<!\\)\|", line[is_boxed:].removesuffix("|" * is_boxed)) for _, line in barred
    )
    rows = [[re.sub(r"^(\*\*|__|`)(.*)\1$", r"\2", cell.strip()) for cell in row] for row in cells]
    return [(n, row) for (n, _), row in zip(barred, rows, strict=True)]


def _square(text: str, lines: list[tuple[int, str]], source: str) -> Lines | None:
    """A line of classes, and then a line of counts for each of them, among any other output.

    R's table and caret put a title above and one in the corner. randomForest adds error rates.
    """
    filled = [(n, x.split()) for n, x in lines if x.strip() and not _RULE.fullmatch(x)]
    found = {}
    for i, (number, header) in enumerate(filled[:-2]):
        if len(filled[i + 1][1]) < 3 or re.search('["\t]', lines[number - 1][1]):
            continue
        corner = above = " ".join(filled[i - 1][1]) if i else ""
        if has_rates := header[-1] == "class.error":
            corner, header = "Actual\\Predicted", header[:-1]
        elif axis_role(above):
            side = header[0] if axis_role(header[0]) and header[0] != filled[i + 1][1][0] else ""
            corner, header = f"{side}\\{above}", header[bool(side) :]
        below = [(n, x[: len(x) - has_rates]) for n, x in filled[i + 1 : i + 2 + len(header)]]
        if not (rows := _counts_of(header, below)):
            continue
        classes, after = [row[0] for _, row in rows], below[len(rows) :]
        if not (after and (more := _cut(after[0][1], len(rows))) and not is_margin(more[0])):
            found[number] = [(number, [corner * ("\\" in corner), *classes]), *rows]
        elif any(x[0] == below[0][1][0] and x[-1].isdigit() for _, x in filled[i + 2 :]):
            raise InputError(
                f"The matrix in {source} was printed in several parts. Save it whole, as with "
                "R's write.csv."
            )
    return found[_only_one(list(found), source)] if found else None


def _counts_of(header: Row, below: Lines) -> Lines:
    """The first lines as labels and counts, if their labels make up the header."""
    most = len(below[0][1]) - 1 if below else 0
    for size in range(max(2, most - _MOST_WORDS), min(most, len(below)) + 1):
        rows = list(takewhile(lambda x: x[1], ((n, _cut(x, size)) for n, x in below[:size])))
        if len(rows) == size and " ".join(row[0] for _, row in rows) == " ".join(header):
            return rows
    return []


def _cut(words: Row, size: int) -> Row:
    """A label, which may have spaces in it, and so many counts. Empty if the line is not that."""
    label, counts = words[:-size], words[-size:]
    is_label = len(label) == 1 or any(not word.isdigit() for word in label)
    return [" ".join(label), *counts] if is_label and "".join(counts).isdigit() else []


def _lined_up(text: str, lines: list[tuple[int, str]], source: str) -> Lines | None:
    """Counts lined up by spaces, where the labels have spaces too, or a rule stands under them."""
    filled = [(n, line) for n, line in lines if line.strip() and not _RULE.fullmatch(line)]
    if not 2 < len(filled) < 200 or re.search(r'[,;\t|"]', text):
        return None
    body = [(n, re.fullmatch(r"\s*(\S.*?)((?:\s+\d+)+)\s*", line)) for n, line in filled[1:]]
    headings = re.split(r"\s{2,}", filled[0][1].strip())
    size = min(len(match[2].split()) if match else 0 for _, match in body)
    if size < 2 or not size <= len(headings) <= size + 1:
        return None
    rows = [(n, line.strip().rsplit(None, size)) for n, line in filled[1:]]
    if all(NUMBER.fullmatch(row[0]) for _, row in rows) and len(headings) > size:
        return None  # a list of numbers
    return [(filled[0][0], [""] * (len(headings) == size) + headings), *rows]
