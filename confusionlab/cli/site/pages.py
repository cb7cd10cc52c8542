"""A course as pages, with all that they need to run: a folder's files, by name.

Every link is relative, so they work in a frame and from any folder of any host.
"""

import json
import re
from collections.abc import Mapping, Sequence
from html import unescape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from ...browser.links import page_address, page_name
from ...classroom.assignment.notebooks import parse, section
from ...core.showing.pages import render
from ...course import CONTENTS, COURSE
from ...learner.outline import Course
from ...pictures.drawing.svg import STYLE
from .blocks import Block, Script, blocks_of
from .cache import digest, files_in
from .front_page import SITTINGS, TOOLS, front_matter, notebook_of
from .page_runtime import page_runtime

STATIC = Path(__file__).parent / "static"
Files = dict[str, bytes | Path]
_FRONT = "index.ipynb"
_NOT_PRELOADED = ("front.js", "python.js", "worker.js")
_SHEETS = ("page.css", "prose.css", "widgets.css", "front.css")


class Page(NamedTuple):
    file: str  # its notebook
    title: str
    note: str = ""


def course_pages(
    course: Course,
    files: Mapping[str, bytes],
    *,
    handouts: Sequence[str] = (),
    beside_jupyterlite: bool = False,
    scripts: Mapping[str, bytes] | None = None,
) -> Files:
    """`files` has each part's notebook, and may have the reference, own data and the `handouts`.

    `scripts` join those in static/page, or take their places: see store.js. Only beside
    JupyterLite is there a service worker, and a way to the notebooks.
    """
    parts = [Page(part.file, part.label, part.note) for part in course.parts]
    notebooks = {**files, **{name: notebook_of(*rest) for name, rest in SITTINGS.items()}}
    notebooks[_FRONT] = notebook_of("", "", "cl.progress()")
    others = [*filter(files.__contains__, TOOLS), *SITTINGS]
    others += [name for name in handouts if _is_on_cards(name, files[name])]
    others = [name for name in dict.fromkeys(others) if all(name != p.file for p in parts)]
    pages = [*parts, *(Page(n, _title(n, notebooks[n])) for n in others)]
    pages.append(Page(_FRONT, course.title))
    titles = {page.file: page.title for page in pages}
    _refuse_clashes(pages, handouts)

    in_the_lab = {n: f"lab/index.html?path={quote(n)}" for n in files if beside_jupyterlite}
    addresses = in_the_lab | {page.file: page_address(page.file) for page in pages}
    addresses[CONTENTS] = page_address(_FRONT)
    data = {name: files[name] for name in handouts if not name.endswith(".ipynb")}
    plays = []
    for page in pages:
        content = notebooks[page.file]
        beside = {name: data[name] for name in data if json.dumps(name)[1:-1].encode() in content}
        plays.append(Script(page.file, content, addresses, {COURSE: course.stored(), **beside}))

    runtime, assets = page_runtime(), _assets(scripts or {})
    folder = f"page-{digest(part for item in assets.items() for part in item)}"
    site: Files = {f"python/{name}": path for name, path in runtime.files.items()}
    site |= {f"{folder}/{name}": content for name, content in assets.items()}
    for page, play, blocks in zip(pages, plays, blocks_of(plays), strict=True):
        at = parts.index(page) if page in parts else None
        config = {
            "page": page_name(page.file),
            "title": page.title,
            "isPart": at is not None or page.file in handouts,
            "offline": beside_jupyterlite,
            "python": {"plan": runtime.plan, **play.for_the_kernel()},
        }
        own = (
            front_matter(course, files, handouts, addresses, titles)
            if page.file == _FRONT
            else {
                "sections": _sections(blocks),
                "before": parts[at - 1] if at else None,
                "after": parts[at + 1] if at is not None and at + 1 < len(parts) else None,
                "as_a_notebook": in_the_lab.get(page.file),
            }
        )
        site[page_name(page.file)] = render(
            __package__,
            "index.html" if page.file == _FRONT else "page.html",
            course=course,
            page=page,
            blocks=blocks,
            config=config,
            addresses=addresses,
            assets=folder,
            scripts=[n for n in assets if n.endswith(".js") and n not in _NOT_PRELOADED],
            **own,
        ).encode()
    return site


def _assets(scripts: Mapping[str, bytes]) -> dict[str, bytes]:
    assets = {name: path.read_bytes() for name, path in files_in(STATIC / "page").items()}
    # One request stands between a reader and the text.
    assets["book.css"] = b"\n".join([STYLE.encode(), *map(assets.pop, _SHEETS)])
    return assets | dict(scripts)


def _is_on_cards(name: str, content: bytes) -> bool:
    if not name.endswith(".ipynb"):
        return False
    about = section(parse(content), "metadata", "confusionlab")
    return "assignment" in about and about.get("format") != 1


def _title(name: str, content: bytes) -> str:
    texts = ("".join(c["source"]) for c in parse(content)["cells"] if c["cell_type"] == "markdown")
    heading = re.search(r"^# (.+)", "\n".join(texts), re.MULTILINE)
    return heading[1] if heading else name


def _sections(blocks: Sequence[Block]) -> list[tuple[str, str]]:
    prose = "".join(block.html for block in blocks if block.source is None)
    headings = re.findall(r'<h2 id="([^"]*)">(.*?)</h2>', prose)
    return [(unescape(key), unescape(re.sub("<.*?>", "", words))) for key, words in headings]


def _refuse_clashes(pages: Sequence[Page], handouts: Sequence[str]) -> None:
    names = [page_name(page.file).lower() for page in pages]
    for name in handouts:
        if name in (*SITTINGS, _FRONT) or names.count(page_name(name).lower()) > 1:
            raise ValueError(
                f"The site has a page of its own called {page_name(name)}. Rename {name}."
            )
