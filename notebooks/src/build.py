"""Build the executed notebooks from the Markdown in this folder. See docs/contributing.md."""

import argparse
import re
import sys
from pathlib import Path

import nbformat
from building.figures import unproved
from building.outline import is_lesson, outline, outline_path
from building.running import appearance, execute
from building.sources import SOURCES, built_path, names, read_source, to_notebook
from nbclient.exceptions import CellExecutionError


def build(name, sources):
    """Build one notebook; return what became of it, and its problems."""
    source, target = read_source(name, sources), built_path(name, sources)
    problems = [f"line {line}: {text}" for line, text in unproved(source)]
    try:
        notebook = to_notebook(source)
        if is_lesson(name) and sources == SOURCES:  # first, since the lesson shows its progress
            outline_path(name).write_text(outline(name, notebook), encoding="utf-8", newline="\n")
        problems += execute(notebook, source, target)
    except (ValueError, CellExecutionError) as error:
        return "not built", [*problems, re.sub(r"\x1b\[[\d;]*m", "", str(error))]
    if target.exists() and appearance(nbformat.read(target, 4)) == appearance(notebook):
        return "unchanged", problems
    target.parent.mkdir(exist_ok=True)
    target.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")
    return "written", problems


def matching(wanted, sources):
    """The names that begin with `wanted`, with their folder or else without."""
    found = [name for name in names(sources) if name.startswith(wanted)]
    return found or [name for name in names(sources) if Path(name).name.startswith(wanted)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="such as 04, lectures/1 or hw2")
    parser.add_argument(
        "--sources",
        type=Path,
        default=SOURCES,
        metavar="DIR",
        help="build another folder of sources, into the folder above it",
    )
    args = parser.parse_args()
    sources = args.sources.resolve()
    chosen = [] if args.names else names(sources)
    for wanted in args.names:
        chosen += matching(wanted, sources) or parser.error(f"no source begins with {wanted!r}")
    failed = False
    for name in dict.fromkeys(chosen):
        outcome, problems = build(name, sources)
        print(f"{name}: {outcome}{', with problems' if problems else ''}", flush=True)
        for problem in problems:
            print(problem, flush=True)
        failed = failed or bool(problems)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
