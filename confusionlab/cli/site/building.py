"""The steps of a build, in order."""

import json
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from ...classroom.course.gaps import gaps
from ...classroom.course.notebooks import course_files
from ...learner.outline import Course
from ...learner.outline.course_file import find_course
from ...learner.outline.in_use import course_in
from ...writing import as_bytes
from .cache import cache_folder, digest
from .contents import for_jupyterlite, handouts
from .jupyterlite import lab_files
from .pages import STATIC, Files, course_pages
from .parts import check_tools
from .publishing import earlier_editions, earlier_handouts, open_folder, publish

_WORKER = "service-worker.js"


def build_site(
    folder: Path,
    added: Sequence[Path] = (),
    removed: Sequence[str] = (),
    *,
    course: Course | None = None,
) -> None:
    """With no `course`, it keeps the one that it had. Nothing changes until all is ready."""
    ledger = open_folder(folder)
    course = course or course_in(folder / "files")
    files = course_files(course)
    extra = _handouts(
        earlier_handouts(ledger, course_files(find_course())), handouts(added), removed
    )
    for sentence in gaps(course, extra):
        print(sentence)
    check_tools()
    everything, editions = {**files, **extra}, earlier_editions(ledger)

    _announce(1, f"Writing the pages, with parts that are kept in {cache_folder()}")
    pages = course_pages(course, everything, handouts=list(extra), beside_jupyterlite=True)

    _announce(2, "Building JupyterLite around the notebooks")
    lab = lab_files(for_jupyterlite(everything, extra), files.keys() - extra.keys(), editions)

    _announce(3, f"Writing {folder}")
    ledger.about |= {"handouts": list(extra), "editions": editions}
    worker = service_worker(pages) + as_bytes(lab[_WORKER])
    # Without .nojekyll, GitHub Pages leaves out names that begin with _.
    publish(ledger, {**lab, **pages, _WORKER: worker, ".nojekyll": b""})


def _handouts(
    earlier: dict[str, bytes], added: dict[str, bytes], removed: Sequence[str]
) -> dict[str, bytes]:
    for name in set(removed) - earlier.keys():
        there = ", ".join(earlier) or "none"
        raise ValueError(f"{name} was never added to this site. Its added files are: {there}.")
    kept = {name: earlier[name] for name in earlier if name not in (*removed, *added)}
    if kept:
        print(f"Keeping {', '.join(kept)}. To take one off the site, use --remove.")
    return dict(sorted((kept | added).items()))


def service_worker(pages: Files) -> bytes:
    html = (content for name, content in pages.items() if name.endswith(".html"))
    course = json.dumps({"version": digest(html), "files": list(map(quote, pages))})
    return f"const COURSE = {course};\n".encode() + (STATIC / _WORKER).read_bytes()


def _announce(step: int, words: str) -> None:
    print(f"[{step}/3] {words}", flush=True)
