"""Turn a master into the notebook that students get, or into one student's answer key."""

import json
import re
from pathlib import Path

from ...questions.hand_in import MEDIA_TYPE
from ...writing import write_atomically
from .answer_key import worked
from .bank_calls import set_up_of
from .cards import answer_key, card_cells, has_cards, obstacle
from .master import INSTALL_CELL, Master, Part, Role, with_id
from .new_notebooks import KERNEL, new_cell, new_notebook
from .notebooks import CARDS_FORMAT, FORMAT, Json, UnreadableError, digest, parse, section


def release(
    master: Master,
    out: Path,
    *,
    student: str = "",
    solved: bool = False,
    install: str = "",
    code: bool = False,
) -> Path:
    """Write out/NAME.ipynb and the data files that it names: on cards, if it can be."""
    form = card_notebook if not code and is_on_cards(master) else released_notebook
    notebook = form(master, student=student, solved=solved, install=install)
    path = out / f"{master.name}.ipynb"
    files = {
        out / name: content for name, content in master.files(hidden=False, solved=solved).items()
    }
    if path.exists():
        _check_replaceable(path, notebook)
    for file, content in files.items():
        if file.exists() and file.read_bytes() != content:
            raise ValueError(f"{file} differs from the master's copy. Move it, or change --out.")
    for file, content in files.items():
        write_atomically(file, content)
    write_atomically(path, (json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode())
    return path


def is_on_cards(master: Master) -> bool:
    return has_cards(master) and not obstacle(master)


def card_notebook(
    master: Master, *, student: str = "", solved: bool = False, install: str = ""
) -> Json:
    student = " ".join(student.split())
    if not solved:
        cells = card_cells(master, student=student)
        return _notebook(master, CARDS_FORMAT, cells, student, solved, install)
    cells, answers = answer_key(master, student)
    notebook = _notebook(master, CARDS_FORMAT, cells, student, solved, install="")
    notebook["metadata"]["confusionlab"][MEDIA_TYPE] = answers.as_output()  # so that it grades
    return notebook


def released_notebook(
    master: Master, *, student: str = "", solved: bool = False, install: str = ""
) -> Json:
    """The form that is answered in code."""
    student = " ".join(student.split())
    if student and not master.having(Role.ID):
        raise ValueError(f'{master.path} has no cell with student_id = "" to fill in.')
    set_up = set_up_of(master)
    work = set_up.assigned(student) if set_up else None
    cells = [
        _released_cell(part, worked(part, work) if solved else part.released, student)
        for part in master.parts
    ]
    return _notebook(master, FORMAT, cells, student, solved, install)


def _notebook(
    master: Master, version: int, cells: list[Json], student: str, solved: bool, install: str
) -> Json:
    if install.strip():
        first_code = next((i for i, cell in enumerate(cells) if cell["cell_type"] == "code"), 0)
        cells.insert(first_code, _install_cell(install))
    record = {
        "format": version,
        "assignment": master.name,
        "student": student,
        "solved": solved,
        "checksum": digest(cells),
    }
    kernel = master.metadata.get("kernelspec", KERNEL)
    return new_notebook(cells, kernelspec=kernel, confusionlab=record)


def _install_cell(install: str) -> Json:
    """pip's options may come first. The requirement is quoted: a shell would act on its ">"."""
    found = re.fullmatch(
        r"""((?:--[\w.:/=-]+ +)*)([^-"'`$\\{}\s][^"'`$\\{}\n]*)""", install.strip()
    )
    if not found:
        raise ValueError(
            f"--install takes one requirement as pip does, such as 'confusionlab>=0.1' or a "
            f"wheel's address, with no quotes inside it. {install!r} is not one."
        )
    source = [
        "# Run this first. It installs what the homework needs.\n",
        f'%pip install --quiet {found[1]}"{found[2]}"',
    ]
    return new_cell("code", INSTALL_CELL, source)


def _released_cell(part: Part, source: str, student: str) -> Json:
    metadata: Json = {}
    if flags := section(part.raw, "metadata", "nbgrader"):
        metadata = {"nbgrader": flags, "deletable": False}
        if part.role in (Role.GIVEN, Role.TEST):
            metadata["editable"] = False
    if section(part.raw, "metadata", "jupyter").get("source_hidden") and part.role is Role.GIVEN:
        metadata["jupyter"] = {"source_hidden": True}
    if part.role is Role.ID:
        source = with_id(source, student)
    cell = new_cell(part.cell.type, part.cell.id, source.splitlines(keepends=True), **metadata)
    return cell | part.attachments(source)


def _check_replaceable(path: Path, new: Json) -> None:
    """Only an untouched release for the same reader may be replaced."""
    try:
        old = parse(path.read_bytes())
    except UnreadableError:
        old = {"cells": []}
    before, now = (section(each, "metadata", "confusionlab") for each in (old, new))
    if before.get("checksum") != digest(old["cells"]):
        raise ValueError(
            f"{path} exists and is not an untouched release. Move it, or change --out."
        )
    if before.get("format") != now["format"]:
        form = "on cards" if before.get("format") == CARDS_FORMAT else "in code"
        raise ValueError(f"{path} holds the form that is answered {form}. Change --out.")
    if any(before.get(key) != now[key] for key in ("student", "solved")):
        kind = "an answer key" if before.get("solved") else "the notebook"
        reader = before.get("student") or "the whole class"
        raise ValueError(f"{path} already holds {kind} for {reader}. Give this one its own --out.")
