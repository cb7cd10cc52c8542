"""An assignment as its author wrote it: a notebook with nbgrader's cell metadata and markers."""

import ast
import keyword
import re
from collections import Counter
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from urllib.parse import unquote

from ...course import notebooks_folder
from ...questions.text_cell_check import TEXT_STUB
from . import companions, regions
from .notebooks import Cell, Json, UnreadableError, digest, parse, read_cell, section
from .regions import HIDDEN_TESTS, MARK_SCHEME, SOLUTION
from .source import assignments, used_names

# A line and not a tree: ids are typed as 00742 or “ab123”, which are not Python.
ID_LINE = re.compile(r"^student_id *=(?!=) *(.*)$", re.MULTILINE)
AUTOTEST = re.compile(r"^[ \t]*#.*\bAUTOTEST\b", re.MULTILINE)
CODE_STUB = "# YOUR CODE HERE"
INSTALL_CELL = "confusionlab-install"  # the id of the cell that `release --install` adds
LEADING_COLUMNS = ("student", "status")
TRAILING_COLUMNS = ("auto_points", "auto_possible", "manual_points", "total", "file", "notes")


class Role(Enum):
    TEXT = "text"
    ID = "id"  # where the student types their id
    GIVEN = "given"  # read-only code: the master's copy always runs
    OPEN = "open"  # code that the student may change
    ANSWER = "answer"
    TEST = "test"
    WRITTEN = "written"  # an answer that a person marks
    TASK = "task"  # work that a person marks, with no cell of its own


GRADED = (Role.TEST, Role.WRITTEN, Role.TASK)


@dataclass(frozen=True)
class Part:
    """One cell of the master."""

    role: Role
    cell: Cell  # with solutions and hidden tests, and the id that released copies carry
    released: str  # its text as students get it
    points: float
    title: str  # the nearest heading above
    raw: Json

    @property
    def name(self) -> str:
        return self.cell.grade_id

    @property
    def solved(self) -> str:
        shown = regions.without(self.cell.source, HIDDEN_TESTS, MARK_SCHEME)
        return regions.unmarked(shown, SOLUTION)

    @property
    def guide(self) -> str:
        """For the person who marks it: the model answer and the mark scheme."""
        return regions.unmarked(regions.unmarked(self.cell.source, MARK_SCHEME), SOLUTION)

    def attachments(self, text: str) -> Json:
        """For a cell with this text. A picture that only a removed solution used goes with it."""
        shown, pictures = text + unquote(text), section(self.raw, "attachments")
        kept = {name: data for name, data in pictures.items() if f"attachment:{name}" in shown}
        return {"attachments": kept} if kept else {}


@dataclass(frozen=True)
class Master:
    name: str
    path: Path
    parts: tuple[Part, ...]
    metadata: Json

    def having(self, *roles: Role) -> list[Part]:
        return [part for part in self.parts if part.role in roles]

    @property
    def tests(self) -> list[Part]:
        return self.having(Role.TEST)

    @property
    def written(self) -> list[Part]:
        return self.having(Role.WRITTEN, Role.TASK)

    @property
    def graded(self) -> list[Part]:
        return self.having(*GRADED)

    @property
    def auto_possible(self) -> float:
        return sum(part.points for part in self.tests)

    @property
    def is_shipped(self) -> bool:
        return self.path in _shipped().values()

    def files(self, *, hidden: bool, solved: bool = False) -> dict[str, bytes]:
        """Data files, pictures and modules beside the master that it names, by relative path.

        Those that only a hidden test names are `hidden`, even from an answer key.
        """

        def text(part: Part) -> str:
            return part.cell.source if hidden else part.solved if solved else part.released

        cells = [Cell(part.cell.type, text(part)) for part in self.parts]
        return companions.named_by(cells, self.path.parent)


def _shipped() -> dict[str, Path]:
    return {path.stem: path for path in sorted(notebooks_folder().glob("homework/*.ipynb"))}


def find_master(assignment: str) -> Master:
    """A shipped assignment by its name, or any master by its path."""
    shipped = _shipped()
    path = shipped.get(assignment.lower(), Path(assignment).expanduser())
    if not path.is_file():
        raise ValueError(
            f"There is no assignment {assignment!r}. "
            f"Give one of {', '.join(shipped)}, or the path of a master notebook."
        )
    return load_master(_as_stored(path))


def _as_stored(path: Path) -> Path:
    """Windows and macOS open quiz.ipynb when asked for Quiz.ipynb, but the name must not change."""
    alike = [file for file in path.parent.iterdir() if file.name.lower() == path.name.lower()]
    return alike[0] if len(alike) == 1 else path


def load_master(path: Path) -> Master:
    try:
        raw = parse(path.read_bytes())
    except UnreadableError as error:
        how = ": `quiz --to notebook` makes one of a quiz file" * (path.suffix == ".toml")
        raise ValueError(f"{path} {error}. A master is an .ipynb file{how}.") from None
    return master_from(raw, path)


def master_from(raw: Json, path: Path) -> Master:
    record = section(raw, "metadata", "confusionlab")
    if "format" in record:
        name = record.get("assignment")
        ours = f", which is {name} if it is ours" if str(name) in _shipped() else ""
        raise ValueError(f"{path} is a released copy, with no hidden tests. Give its master{ours}.")
    parts = _read_parts(path, raw["cells"])
    master = Master(path.stem, path, tuple(parts), section(raw, "metadata"))
    if not master.graded:
        raise ValueError(f"{path} has no graded cell: give its tests nbgrader's cell metadata.")
    names = Counter(part.name for part in parts if part.name)
    names.update({part.name for part in master.graded} & {*LEADING_COLUMNS, *TRAILING_COLUMNS})
    if clashes := [name for name, count in names.items() if count > 1]:
        raise ValueError(
            f"{path}: the grade_id {clashes[0]!r} is taken, by another cell or a gradebook column."
        )
    return master


def _read_parts(path: Path, cells: list[Json]) -> list[Part]:
    parts: list[Part] = []
    title = ""
    seen: Counter[str] = Counter()
    for number, raw in enumerate(cells, start=1):
        cell = read_cell(raw)
        flags = section(raw, "metadata", "nbgrader")
        role = _role(cell, flags, id_found=any(part.role is Role.ID for part in parts))
        try:
            _check(cell, role, flags)
            released = _release(cell, role, _next_tests(cells[number:]))
        except ValueError as error:
            raise ValueError(f"{path}: cell {number} {error}.") from None
        if role in (Role.TEXT, Role.TASK):
            title = [title, *re.findall(r"^#+ +(.+)$", released, re.MULTILINE)][-1]
        # Ids that depend on neither position nor solution outlast corrections to the master.
        identity = cell.grade_id or released
        seen[identity] += 1
        cell_id = digest(path.stem, identity, seen[identity])[:12]
        labelled = Cell(cell.type, cell.source, cell_id, cell.grade_id)
        points = flags["points"] if role in GRADED else 0
        parts.append(Part(role, labelled, released, points, title, raw))
    return parts


def _role(cell: Cell, flags: Json, id_found: bool) -> Role:
    if flags.get("task"):
        return Role.TASK
    if flags.get("grade"):
        return Role.WRITTEN if flags.get("solution") else Role.TEST
    if cell.type == "code" and not id_found and ID_LINE.search(cell.source):
        return Role.ID
    if flags.get("solution"):
        return Role.ANSWER
    if cell.type != "code":
        return Role.TEXT
    return Role.GIVEN if flags.get("locked") else Role.OPEN


def _check(cell: Cell, role: Role, flags: Json) -> None:
    """Refuse whatever would leak a solution or lose a mark."""
    if regions.has_region(cell.source, SOLUTION) and not flags.get("solution"):
        raise ValueError('has a solution, but its nbgrader metadata lacks "solution": true')
    if regions.has_region(cell.source, HIDDEN_TESTS) and not flags.get("grade"):
        raise ValueError('has hidden tests, but its nbgrader metadata lacks "grade": true')
    if cell.type == "code" and AUTOTEST.search(cell.source):
        raise ValueError(
            "has an AUTOTEST line, which only nbgrader turns into a test: here it would check "
            "nothing. Write an assert in its place, or give the master that "
            "`nbgrader generate_assignment --source_with_tests` writes"
        )
    if role is Role.TEST and cell.type != "code":
        raise ValueError("is a test, so it must be a code cell")
    if role in GRADED:
        if not cell.grade_id:
            raise ValueError("is graded, so it needs a grade_id")
        if not isinstance(flags.get("points"), int | float) or flags["points"] < 0:
            raise ValueError("is graded, so it needs a number of points")


def _next_tests(later: list[Json]) -> str:
    """The visible text of the first test below a cell."""
    for raw in later:
        if section(raw, "metadata", "nbgrader").get("grade"):
            return read_cell(raw).source.partition(f"BEGIN {HIDDEN_TESTS}")[0]
    return ""


def _release(cell: Cell, role: Role, visible_test: str) -> str:
    """The cell without solutions. Stubs do not raise, so a fresh copy runs top to bottom."""

    def stub(solution: str, indent: str) -> str:
        if cell.type != "code":
            return TEXT_STUB
        if indent:
            return f"{indent}...  {CODE_STUB}"
        used, given = used_names(visible_test), assignments(solution)
        blanks = [f"{name} = {_blank(given[name])}" for name in given if name in used]
        return "\n".join([CODE_STUB, *blanks])

    source = regions.without(cell.source, HIDDEN_TESTS, MARK_SCHEME)
    if role is Role.ID:
        return with_id(regions.unmarked(source, SOLUTION), "")
    if regions.has_region(source, SOLUTION):
        return regions.replace_regions(source, SOLUTION, stub)
    return stub(source, "") if role in (Role.ANSWER, Role.WRITTEN) else source


def _blank(solution: ast.Assign) -> str:
    """`...`, or `dict(tp=..., fp=...)` if the solution is one line of named numbers."""
    match solution:
        case ast.Assign([ast.Name()], ast.Dict(keys)) if solution.lineno == solution.end_lineno:
            names = [str(key.value) if isinstance(key, ast.Constant) else "" for key in keys]
            if names and all(name.isidentifier() and not keyword.iskeyword(name) for name in names):
                return f"dict({', '.join(f'{name}=...' for name in names)})"
    return "..."


def with_id(source: str, student: str) -> str:
    """The id cell with this id typed in, and its comment kept."""
    literal = '"' + student.replace("\\", "\\\\").replace('"', '\\"') + '"'

    def typed(line: re.Match[str]) -> str:
        comment = re.search(r"  +#[^\"']*$", line[1])
        return f"student_id = {literal}{comment[0] if comment else ''}"

    return ID_LINE.sub(typed, source, count=1)
