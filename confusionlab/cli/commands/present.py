"""`confusionlab present`: show a deck or a lesson through Voilà, already run, without its code."""

import argparse
import contextlib
import json
import os
import re
import secrets
import shutil
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from ...course import MANIFEST, notebooks_folder, work_folder
from ..server import run_server, with_defaults
from . import Subparsers, user_path
from .start import USUAL_FOLDER

_PACKAGE = Path(__file__).resolve().parents[2]
_TEMPLATE = "confusionlab"
_DEFAULTS = ["--Voila.ip=127.0.0.1", f"--template={_TEMPLATE}", "--show_tracebacks=True"]
# A page ends its kernel as it closes. This ends one whose browser never got to say so.
_DEFAULTS += ["--MappingKernelManager.cull_idle_timeout=900"]


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "present",
        help="show a lecture or a lesson in the browser, with live sliders and no code",
        description="Run a notebook and show it without its code or speaker notes: a lecture as "
        "slides, with the notes in a second window; a lesson as one page. Only this computer can "
        "reach it. The file is not changed.",
        epilog="Other flags, such as --port 9000, --no-browser or --theme dark, are passed on to "
        "Voilà.",
    )
    parser.add_argument(
        "notebook",
        nargs="?",
        metavar="NOTEBOOK_OR_NUMBER",
        help="a lecture (one digit, such as 1), a lesson (two, such as 04) or an .ipynb file",
    )
    parser.set_defaults(passed_on=[])


def run(args: argparse.Namespace) -> int:
    if not args.notebook:
        raise ValueError(_choices())
    notebook = _find(args.notebook)
    cells = _cells(notebook)
    if find_spec("voila") is None:
        python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
        raise ValueError(
            f"Presenting needs Voilà. Run: {python} -m pip install voila jupyterlab-deck"
        )
    from ..speaker_notes import page, read_slides

    slides = read_slides(cells)
    print(f"Presenting {notebook}")
    if slides:
        print("For the presenter's window, click Notes at the bottom right of the slides.")
    print("To stop, press Ctrl-C here.", flush=True)
    with tempfile.TemporaryDirectory(prefix="confusionlab-") as folder:
        _write_template(Path(folder), page(slides) if slides else "")
        searched = [folder, os.environ.get("JUPYTER_PATH")]  # where Voilà looks for templates
        # A lesson in a learner's folder adds to their record. Nothing else keeps one.
        course = work_folder(notebook.parent)
        return run_server(
            "confusionlab.cli.voila_server",
            [str(notebook), *with_defaults(_DEFAULTS, args.passed_on)],
            JUPYTER_PATH=os.pathsep.join(filter(None, searched)),
            CONFUSIONLAB_RECORD=str(course) if (course / MANIFEST).exists() and not slides else "",
        )


def _write_template(folder: Path, notes: str) -> None:
    template = folder / "voila" / "templates" / _TEMPLATE
    shutil.copytree(_PACKAGE / "cli" / "voila_template", template)
    shutil.copy(_PACKAGE / "explorers" / "static" / "slides.css", template)
    # Voilà serves a template's files even without --token's password, so this name is secret.
    name = f"notes-{secrets.token_hex(16)}.html"
    (template / "notes-name.txt").write_text(name, encoding="utf-8")
    (template / "static" / name).write_text(notes, encoding="utf-8")


def _find(wanted: str) -> Path:
    if re.fullmatch(r"[0-9]+", wanted):
        return _numbered(wanted)
    path = user_path(wanted).resolve()
    if not path.is_file():
        raise ValueError(f"There is no file {path}. {_choices()}")
    return path


def _cells(path: Path) -> list[dict[str, Any]]:
    with contextlib.suppress(ValueError, TypeError, KeyError):
        cells = json.loads(path.read_bytes())["cells"]
        if path.suffix == ".ipynb" and all(
            cell["cell_type"] and "source" in cell for cell in cells
        ):
            return cells
    raise ValueError(f"{path} is not a Jupyter notebook. {_choices()}")


def _numbered(number: str) -> Path:
    """The lecturer's own copy if they are in or beside it, and otherwise the one that we ship."""
    here = Path.cwd()
    for course in (here, here / USUAL_FOLDER, notebooks_folder()):
        found = [*course.glob(f"{number}-*.ipynb"), *course.glob(f"lectures/{number}-*.ipynb")]
        if len(found) > 1:
            names = ", ".join(sorted(path.name for path in found))
            raise ValueError(f"{number} could mean any of {names}. Name the file.")
        if found:
            return found[0]
    raise ValueError(f"There is no lecture or lesson {number}. {_choices()}")


def _choices() -> str:
    last = max(notebooks_folder().glob("[0-9][0-9]-*.ipynb")).name[:2]
    decks = sorted(notebooks_folder().glob("lectures/[0-9]-*.ipynb"))
    subtitles = "".join(f"\n  {_cells(deck)[0]['source'][-1]}" for deck in decks)
    return f"Give a lesson (00 to {last}), an .ipynb file, or a lecture's number:{subtitles}"
