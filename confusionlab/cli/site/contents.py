"""The files that a reader of the site sees: the course, fitted to a browser, and any handouts."""

import json
import re
from collections.abc import Container, Mapping, Sequence
from html import escape
from pathlib import Path

from ...classroom.assignment.notebooks import Json, UnreadableError, parse, read_cell, section
from ...classroom.assignment.regions import HIDDEN_TESTS, MARK_SCHEME, SOLUTION, has_region
from ...writing import checksum

EDITION = "confusionlab_edition"
NEEDS_INSTALL = "needs-install"  # the tag of a cell whose library has no browser build
SAVED_CELL = "*This code needs a library that this site lacks, so its saved result is shown.*"
# A page has no such button, and pressing JupyterLite's while Python loads starts the wait again.
HOW_TO_RUN = re.compile(r"(Press \*\*Run lesson\*\*|To bring the sliders).*Run All Cells\*\*\.")
_RUNS_ITSELF = "The sliders and exercises come to life by themselves, once Python has loaded."


def for_jupyterlite(files: Mapping[str, bytes], handouts: Container[str]) -> dict[str, bytes]:
    """Each notebook says which edition it is, so that a saved copy shows if it has been changed."""
    fitted = dict(files)
    for name in (name for name in files if name.endswith(".ipynb")):
        notebook = parse(files[name]) if name in handouts else for_the_browser(parse(files[name]))
        stamp = {EDITION: edition(json.dumps(notebook).encode())}
        notebook["metadata"] = section(notebook, "metadata") | stamp
        fitted[name] = json.dumps(notebook, indent=1).encode()
    return fitted


def edition(notebook: bytes) -> str:
    """A checksum of its cells' text. before.js works out the same."""
    return checksum("\0".join(read_cell(c).source for c in parse(notebook)["cells"]).encode())[:16]


def handouts(paths: Sequence[Path]) -> dict[str, bytes]:
    """An instructor's files, unchanged. The site is public, so one with answers is refused."""
    files: dict[str, bytes] = {}
    for path in paths:
        if path.name in files:
            raise ValueError(f"Two of the files to add are called {path.name}. Rename one.")
        if path.name.startswith("."):
            raise ValueError(f"{path} would be hidden on the site. Rename it.")
        files[path.name] = path.read_bytes()
        if path.suffix.lower() == ".ipynb":
            _refuse_answers(path, files[path.name])
    return files


def _refuse_answers(path: Path, content: bytes) -> None:
    try:
        notebook = parse(content)
    except UnreadableError as problem:
        raise ValueError(f"{path} {problem}.") from None
    text = "\n".join(read_cell(cell).source for cell in notebook["cells"])
    is_master = any(has_region(text, region) for region in (SOLUTION, HIDDEN_TESTS, MARK_SCHEME))
    if is_master or section(notebook, "metadata", "confusionlab").get("solved"):
        raise ValueError(
            f"{path} is {'a master' if is_master else 'an answer key'}, and anyone could read it "
            "on the site. Add the notebook that `confusionlab release` writes for the class."
        )


def for_the_browser(notebook: Json) -> Json:
    """Cells that cannot run become text, so that Run All passes them and their results stay."""
    for cell in notebook["cells"]:
        cell["source"] = HOW_TO_RUN.sub(_RUNS_ITSELF, read_cell(cell).source)
        if cell["cell_type"] == "code":
            cell["metadata"]["trusted"] = True  # or saved tables would lose their styles
            if NEEDS_INSTALL in cell["metadata"].get("tags", []):
                _make_text(cell)
    return notebook


def _make_text(cell: Json) -> None:
    blocks, pictures = [_fenced(cell["source"], "python")], {}
    for number, output in enumerate(cell.pop("outputs")):
        data = output.get("data", {"text/plain": output.get("text", "")})
        plain = "".join(data.get("text/plain", ""))
        if "image/png" in data:
            pictures[f"{number}.png"] = {"image/png": data["image/png"]}
            width = section(output, "metadata", "image/png").get("width", "")
            alt = escape(" ".join(plain.split()))
            blocks.append(f'<img src="attachment:{number}.png" alt="{alt}" width="{width}">')
        elif "text/markdown" in data:
            blocks.append("".join(data["text/markdown"]))
        elif "text/html" in data:
            # On one line, since Markdown ends a block of HTML at the first blank one.
            blocks.append(f"<div>{' '.join(''.join(data['text/html']).split())}</div>")
        else:
            blocks.append(_fenced(plain, "text"))
    del cell["execution_count"]
    cell |= {"cell_type": "markdown", "source": "\n\n".join([*blocks, SAVED_CELL])}
    cell["metadata"] = {"editable": False, "tags": [NEEDS_INSTALL]}
    if pictures:
        cell["attachments"] = pictures


def _fenced(text: str, language: str) -> str:
    fence = "```" + max(re.findall("`+", text), key=len, default="")
    return f"{fence}{language}\n{text.rstrip()}\n{fence}"
