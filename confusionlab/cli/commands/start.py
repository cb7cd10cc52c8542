"""`confusionlab start`: copy the course into a work folder and open it in JupyterLab."""

import argparse
import os
from pathlib import Path
from typing import TYPE_CHECKING

from ...course import CONTENTS, FIRST_LESSON, RECORD
from .. import lab
from ..server import run_server, with_defaults
from . import Subparsers, user_path
from .course import add_course_option, chosen_course

if TYPE_CHECKING:
    from ..work_folder import Changes

USUAL_FOLDER = "confusionlab-course"


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "start",
        help="copy the course into a folder and open it in JupyterLab",
        description="Copy the lessons and lectures into a folder, and open JupyterLab on the "
        "lesson that you last worked in. A file that you have changed is never overwritten.",
        epilog="Other flags, such as --port 9000 or --no-browser, are passed on to JupyterLab.",
    )
    parser.add_argument(
        "folder",
        nargs="?",
        type=user_path,
        default=USUAL_FOLDER,
        metavar="DIR",
        help="where your copy lives (default: ./%(default)s)",
    )
    add_course_option(parser)
    parser.set_defaults(passed_on=[], own_flags=["--course"])


def run(args: argparse.Namespace) -> int:
    from ...classroom.course.notebooks import course_files
    from ...learner.outline.in_use import course_in
    from ..work_folder import copy_course

    folder = args.folder.resolve()
    files = course_files(chosen_course(args.course) if args.course else course_in(folder))
    _tell(copy_course(files, folder), folder)
    print("Starting JupyterLab. To stop it, press Ctrl-C here.", flush=True)
    flags = [
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/lab/tree/{CONTENTS if CONTENTS in files else _last_lesson(folder)}",
        "--expose-app-in-browser",  # for notebook.js to follow a card's links
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("--allow-root")  # in a container there is often nobody else
    with lab.enabled() as variables:
        return run_server("jupyterlab", with_defaults(flags, args.passed_on), **variables)


def _last_lesson(folder: Path) -> str:
    from ...learner.memory.record import Record
    from ...learner.memory.stores import FileStore

    lesson = Record(FileStore(folder / RECORD), saves=False).history.last_lesson()
    return lesson.file if lesson and (folder / lesson.file).is_file() else FIRST_LESSON


def _tell(changes: "Changes", folder: Path) -> None:
    print(f"Your copy of the course is in {folder}")
    if count := len(changes.copied):
        print(f"Copied {changes.copied[0] if count == 1 else f'{count} files'}.")
    if changes.refreshed:
        print("Updated, as you had not changed them:", *changes.refreshed, sep="\n  ")
    if changes.kept:
        print("These have a newer version, but yours are kept:", *changes.kept, sep="\n  ")
        print(
            "To get the new one, rename yours and start again. "
            f"Your answers on cards stay, since they are in {RECORD}."
        )
