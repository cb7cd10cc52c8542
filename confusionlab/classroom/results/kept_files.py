"""A copy of all that the class has handed in, so that each folder graded adds to the last."""

from collections.abc import Collection
from dataclasses import asdict, replace
from pathlib import Path, PurePosixPath

from ...core.showing.display import plural
from ...questions.hand_in import Cards
from ..assignment.master import Master
from ..assignment.notebooks import Cell, Json, Notebook, digest
from ..submissions.archive import File, collect
from ..submissions.identity import read_name
from .results_folder import ResultsFolder
from .students import Work, briefly

RECORD, LEFT_OUT = "handed-in", "left-out"


def keep_files(
    folder: ResultsFolder, every: list[File], counting: list[File], leave_out: Collection[str]
) -> list[str]:
    """Store the files that still count, and which were left out. Says which of those stay out."""
    kept = set(map(id, counting))
    folder.remember(RECORD, {"files": [_as_record(file) for file in every if id(file) in kept]})
    named = {_digest(f) for f in every if any(is_called(name, f) for name in leave_out)}
    out = (_left_out(folder) | named) - {_digest(file) for file in counting if file.passed_over}
    folder.remember(LEFT_OUT, {"files": sorted(out)})
    still = [str(f.path) for f in every if f.passed_over and _digest(f) in out - named]
    return [f"Still left out: {briefly(still, ', ')}."] if still else []


def _left_out(folder: ResultsFolder) -> set[str]:
    return set((folder.recall(LEFT_OUT) or {}).get("files", []))


def _digest(file: File) -> str:
    """The same in next week's download, unless the file has changed."""
    return digest(_as_record(replace(file, source="", gone=False)))[:16]


def with_source(
    master: Master, folder: ResultsFolder, source: Path, found: list[File]
) -> tuple[list[File], list[str]]:
    """The files of earlier sources, the oldest first, then those just found; and what to tell."""
    kept = list(map(_from_record, folder.recall_only_copy(RECORD).get("files", [])))
    name, files, notices = str(source.resolve()), [], []
    for other in dict.fromkeys(file.source for file in kept if file.source != name):
        still, has_changed = _still_in(master, [f for f in kept if f.source == other], folder.path)
        files += still
        notices += [f"{other} has changed: grade it to take that in."] * has_changed
    now = {file.path: file.notebook for file in found}
    before = [f for f in kept if f.source == name and now.get(f.path, ...) != f.notebook]
    files += _removed(master, before) + [replace(file, source=name) for file in found]
    out = _left_out(folder)
    return [
        replace(f, passed_over=True) if out and _digest(f) in out else f for f in files
    ], notices


def leaving_out(files: list[File], names: Collection[str]) -> tuple[list[File], list[str]]:
    notices = []
    for unwanted in names:
        kept = [file for file in files if not is_called(unwanted, file)]
        count = plural(len(files) - len(kept), "file")
        notices.append(f"Left out {count} for --leave-out {unwanted}.")
        files = kept
    return files, notices


def _still_in(master: Master, files: list[File], out: Path) -> tuple[list[File], bool]:
    """Notice what was removed from an earlier source, and whether the rest has changed.

    Nothing new is taken from it, since next week's download may have the same name.
    """
    try:
        now = {file.path: file.notebook for file in collect(Path(files[0].source), skip=out)}
    except (ValueError, OSError):
        return [replace(file, gone=True) for file in files], False
    kept, has_changed = [], False
    for file in files:
        is_same = now.get(file.path) == file.notebook
        if file.path not in now or (file.gone and not is_same):
            kept += _removed(master, [file])
        else:
            kept.append(replace(file, gone=False))
            has_changed |= not is_same
    return kept, has_changed


def _removed(master: Master, files: list[File]) -> list[File]:
    """Of files that were taken away, only work on this assignment is worth a copy."""
    works = (Work.of(master, file, read_name(file.path, master.name)) for file in files)
    return [replace(work.file, gone=True) for work in works if work.has_answers]


def is_called(name: str, file: File) -> bool:
    """Is this the file, or a folder or zip that holds it: by its path, or as the notes name it?"""
    wanted = Path(name).expanduser()
    shown = f"/{Path(file.source).name}/{file.path}/"
    is_inside = file.source and Path(file.source, file.path).is_relative_to(wanted.resolve())
    return bool(is_inside) or f"/{wanted.as_posix()}/" in shown


def _as_record(file: File) -> Json:
    record: Json = {"source": file.source, "path": str(file.path), "gone": file.gone}
    if not file.notebook:
        return record | {"problem": file.problem}
    if file.notebook.cards:
        return record | {"cards": asdict(file.notebook.cards)}
    cells = [[cell.type, cell.source, cell.id, cell.grade_id] for cell in file.notebook.cells]
    return record | {"assignment": file.notebook.assignment, "cells": cells}


def _from_record(record: Json) -> File:
    file = File(PurePosixPath(record["path"]), source=record["source"], gone=record["gone"])
    if "problem" in record:
        return replace(file, problem=record["problem"])
    if "cards" in record:
        cards = Cards(**record["cards"])
        return replace(file, notebook=Notebook((), cards.assignment, cards))
    cells = tuple(Cell(*cell) for cell in record["cells"])
    return replace(file, notebook=Notebook(cells, record["assignment"]))
