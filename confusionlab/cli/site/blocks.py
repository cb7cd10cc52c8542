"""A notebook as the blocks of a page: its prose set, and its cells run for what they show."""

import json
import re
import sys
import tempfile
from base64 import b64encode
from collections.abc import Mapping, Sequence
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

from ...browser.links import relinked
from ...browser.outputs import still_html
from ...classroom.assignment.notebooks import Json, parse, section
from .bytecode import own_digest
from .cache import Recipe, made, place_of
from .contents import HOW_TO_RUN, NEEDS_INSTALL
from .parts import run_tool

_LEFT_OUT = ("notebook-only", "note", "navigation")  # tags; a page has its own of the last two
_LINKS_ALONE = re.compile(r"\n(\[[^]]+\]\([^)#]+\)( · )?)+\s*\Z")  # a page has its own way onward
_TO_BE_WRITTEN = re.compile(r"^ *(\w+ = )?\.\.\. *(#.*)?$", re.MULTILINE)
_SHOWS_CODE = ("own-data.ipynb", "reference.ipynb")  # whose prose asks the reader to change it
_LIBRARIES = ("ipywidgets", "latex2mathml", "mistune", "numpy")


class Block(NamedTuple):
    html: str
    source: str | None = None  # prose has none
    is_open: bool = False  # its code is on show without the switch
    is_saved: bool = False  # it cannot run here


class Script(NamedTuple):
    """All that decides what a page's cells show."""

    notebook: str
    content: bytes
    addresses: Mapping[str, str]
    files: Mapping[str, bytes]  # in its working folder

    def for_the_kernel(self) -> dict[str, Any]:
        files = {name: b64encode(content).decode() for name, content in self.files.items()}
        return {"notebook": self.notebook, "addresses": self.addresses, "files": files}

    def cells(self) -> list[Json]:
        cells = [c | {"source": "".join(c["source"])} for c in parse(self.content)["cells"]]
        return [c for c in cells if c["cell_type"] != "raw" and not _has_tag(c, *_LEFT_OUT)]


def blocks_of(scripts: Sequence[Script]) -> list[list[Block]]:
    recipe: Recipe = [own_digest(), Path(__file__), HOW_TO_RUN.pattern, *map(version, _LIBRARIES)]
    places = [
        place_of("blocks", [*recipe, script.content, json.dumps(script.for_the_kernel())])
        for script in scripts
    ]
    new = {place: s for place, s in zip(places, scripts, strict=True) if not place.exists()}
    shown = dict(zip(new, _rehearse(list(new.values())), strict=True))

    def write(place: Path, folder: Path) -> None:
        text = json.dumps(_blocks(new[place], shown[place]))
        (folder / "blocks.json").write_text(text, encoding="utf-8")

    files = (made(place, partial(write, place), keep=300) / "blocks.json" for place in places)
    return [[Block(*fields) for fields in json.loads(file.read_bytes())] for file in files]


def _has_tag(cell: Json, *tags: str) -> bool:
    return any(tag in tags for tag in cell.get("metadata", {}).get("tags", []))


def _runs(cell: Json) -> bool:
    return cell["cell_type"] == "code" and not _has_tag(cell, NEEDS_INSTALL)


def _rehearse(scripts: Sequence[Script]) -> list[list[list[str]]]:
    if not scripts:
        return []
    jobs = [
        script.for_the_kernel() | {"sources": [c["source"] for c in script.cells() if _runs(c)]}
        for script in scripts
    ]
    with tempfile.TemporaryDirectory() as scratch:
        asked, shown = Path(scratch, "jobs"), Path(scratch, "shown")
        asked.write_text(json.dumps(jobs), encoding="utf-8")
        command = (sys.executable, "-m", "confusionlab.browser.rehearsal", asked, shown)
        run_tool("run the pages' cells", *command)
        return json.loads(shown.read_bytes())


def _saved(output: Json) -> str:
    bundle = output.get("data", {"text/plain": output.get("text", "")})
    return still_html(bundle, width=section(output, "metadata", "image/png").get("width"))


def _blocks(script: Script, shown: list[list[str]]) -> list[Block]:
    from ...browser.prose import as_html  # its libraries come with the site's extra

    tidy = partial(relinked, here=script.notebook, addresses=script.addresses)
    blocks, results, cells = [], iter(shown), script.cells()
    for cell in cells:
        source = cell["source"]
        if _runs(cell):
            html, error = next(results)
            if error:
                raise ValueError(f"A cell of {script.notebook} fails on a page:\n{error}")
            is_open = bool(_TO_BE_WRITTEN.search(source)) or (
                script.notebook in _SHOWS_CODE and bool(html) and "data-kind" not in html
            )
            blocks.append(Block(html, source, is_open))
        elif cell["cell_type"] == "code":
            blocks.append(Block("".join(map(_saved, cell["outputs"])), source, is_saved=True))
        else:
            text = _LINKS_ALONE.sub("", f"\n{source}") if cell is cells[-1] else source
            if html := as_html(HOW_TO_RUN.sub("", text), cell.get("attachments")).strip():
                blocks.append(Block(tidy(html)))
    return blocks
