"""Grade a class: collect the files, mark them, and write the results."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path

from ..core.showing.display import plural
from ..course import notebooks_folder
from .assignment.master import Master
from .assignment.notebooks import Json
from .execution.confinement import Confinement
from .execution.marker import Marker
from .execution.running import Limits
from .exports.gradebook import gradebook
from .exports.upload import Upload
from .results import format1
from .results.auto_marking import AutoMarked, note_changed_points, with_verdicts
from .results.enrolling import enrol
from .results.feedback import feedback_name, feedback_page
from .results.flagging import of_results
from .results.kept_files import keep_files, leaving_out, with_source
from .results.kept_marks import Marks, keep_marks, recall_marks, with_lines
from .results.mark_owners import Marked, with_marks
from .results.marking_sheet import read_sheets, updated
from .results.other_versions import with_versions_checked
from .results.results_folder import ResultsFolder, open_results
from .results.students import Student
from .results.summary import class_page, left_to_do, summary_page
from .submissions.archive import File, collect
from .submissions.roster import Roster, read_roster


@dataclass(frozen=True, kw_only=True)
class Options:
    """Those of the command."""

    timeout: float
    jobs: int
    roster: Path | None = None
    column: str = ""
    encoding: str | None = None
    free: Collection[str] = ()
    leave_out: Collection[str] = ()
    unconfined: bool = False


@dataclass(frozen=True)
class Results:
    students: list[Student]
    automatic: AutoMarked
    notices: list[str]
    to_do: list[str]


def grade(master: Master, source: Path, out: Path, options: Options) -> Results:
    roster = read_roster(options.roster, options.encoding) if options.roster else None
    found = collect(source, skip=out)
    has_notebooks = any(file.named_as_notebook for file in found)
    notices = [] if has_notebooks else [f"There are no notebooks (.ipynb) in {source}."]
    if not has_notebooks and not (out / "records").exists():
        raise ValueError(*notices)
    with open_results(out, master.name) as folder:
        # First, so that what has been typed is safe whatever stops the rest.
        marks, old_rows = _take_in_marks(master, folder, options)
        roster, upload, of_roster = _class_list(master, folder, roster, options.column)
        every, of_sources = with_source(master, folder, source, found)
        files, left_out = leaving_out(every, options.leave_out)

        marker = Marker(master)
        students, strays = enrol(master, files, roster)
        students = with_versions_checked(marker, students)
        counting = [*(work.file for student in students for work in student.works), *strays]
        left_out += keep_files(folder, every, counting, options.leave_out)
        limits = _limits(master, every, out, options)
        automatic = with_verdicts(marker, students, folder, limits, options.free)
        students = [s.flagged(of_results(master, s)) for s in automatic.students]
        students, old = format1.with_old_rows(master, students, old_rows, roster, options.leave_out)
        format1.keep_rows(folder, list(old.values()))
        marked = _hand_out_marks(master, folder, students, marks, roster, options, not left_out)

        results, to_do = _files(master, folder, marked.students, strays, upload, old)
        notices += [*of_roster, *of_sources, *left_out, *marked.notices, *_of_old_rows(old)]
        notices += folder.write(results, tidy=("feedback", "upload"))
        notices += note_changed_points(folder, marked.students)
        keep_marks(folder, replace(marked.marks, told=len(marked.marks.replaced)))
    return Results(marked.students, automatic, notices, to_do)


def _take_in_marks(
    master: Master, folder: ResultsFolder, options: Options
) -> tuple[Marks, list[Json]]:
    """All the marks so far, and the rows that stand from results in format 1."""
    marks = recall_marks(folder)
    sheets = read_sheets(folder.path, marks, options.encoding)
    old_rows = format1.recall_rows(master, folder, sheets.sheet)
    old_marks = [x for x in format1.marks_in(master, old_rows) if x.key not in marks.entries]
    marks = with_lines(marks, sheets.lines + old_marks)
    keep_marks(folder, marks)
    format1.keep_rows(folder, old_rows)
    return marks, old_rows


def _class_list(
    master: Master, folder: ResultsFolder, roster: Roster | None, column: str
) -> tuple[Roster | None, Upload | None, list[str]]:
    """The roster and its column for this assignment: those given, or those of the last run."""
    last, notices = folder.recall("roster") or {}, []
    if last and not roster:
        roster = Roster(last["grid"], last["name"])
        notices.append(f"The roster is {roster.name}, as it was when you last gave it.")
    if column and not (roster and roster.sheet):
        raise ValueError("--column needs Canvas's gradebook as the --roster.")
    if not roster:
        return None, None, []
    upload = Upload(master, roster, column, last.get("column", "")) if roster.sheet else None
    chosen = upload.title if upload else ""
    folder.remember("roster", {"name": roster.name, "grid": roster.grid, "column": chosen})
    return roster, upload, notices


def _limits(master: Master, files: list[File], out: Path, options: Options) -> Limits:
    sources = map(Path, {file.source for file in files})
    private = [master.path, master.path.parent, notebooks_folder(), out, *sources]
    confinement = Confinement([*private, *filter(None, [options.roster])])
    return Limits(options.timeout, options.jobs, None if options.unconfined else confinement)


def _hand_out_marks(
    master: Master,
    folder: ResultsFolder,
    students: list[Student],
    marks: Marks,
    roster: Roster | None,
    options: Options,
    is_whole: bool,
) -> Marked:
    sheets = read_sheets(folder.path, marks, options.encoding)  # it may have been saved meanwhile
    marks = with_lines(marks, sheets.lines)
    marked = with_marks(master, students, marks, roster, is_whole=is_whole)
    keep_marks(folder, marked.marks)  # before the sheet, so that no key is out without its origin
    sheet, of_sheet = updated(sheets, marked.marks, marked.rows)
    notices = [*sheets.news(), *marks.news(), *marked.notices, *of_sheet, *folder.write(sheet)]
    return replace(marked, notices=notices)


def _files(
    master: Master,
    folder: ResultsFolder,
    students: list[Student],
    strays: list[File],
    upload: Upload | None,
    old: Collection[str],
) -> tuple[dict[str, bytes], list[str]]:
    """The results by their names in the folder, and what is left to do."""
    kept = {s.id: format1.old_page(master, folder, s) for s in students if s.id in old}
    pages = {s.id: kept.get(s.id) or feedback_page(master, s) for s in students}
    to_send, steps = upload.files(students, pages) if upload else ({}, [])
    to_do = left_to_do(master, students) + steps
    return {
        "gradebook.csv": gradebook(master, students),
        **{feedback_name(student): pages[student.id] for student in students},
        **to_send,
        "summary.html": summary_page(master, students, strays, to_do),
        "class.html": class_page(master, students),
    }, to_do


def _of_old_rows(old: dict[str, Json]) -> list[str]:
    count = sum(bool(each["row"]["file"]) for each in old.values())
    return [
        f"{plural(count, 'row')} of an earlier release's results stand as they were. "
        "Grade their folder again for a change of the tests to reach them."
    ] * bool(count)
