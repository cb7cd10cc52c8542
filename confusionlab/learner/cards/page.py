"""What cards, guesses, the drill and the progress page share on the page."""

from collections.abc import Callable
from functools import cache
from html import escape
from pathlib import Path
from typing import Any

import ipywidgets as w

from ...explorers.plumbing import NOTEBOOK_SCRIPT, live_view, make
from ...questions.blocks import Content, as_html
from ...questions.feedback import GREY, Note


@cache
def _set_up() -> str:
    """The styles and the script. A <script> in a widget does not run, but a load handler does."""
    static = Path(__file__).parents[1] / "static"
    css = "".join(sheet.read_text(encoding="utf-8") for sheet in sorted(static.glob("*.css")))
    scripts = (NOTEBOOK_SCRIPT, static / "keypad.js", static / "card.js")
    script = "".join(path.read_text(encoding="utf-8") for path in scripts)
    return f'<style onload="{escape(script)}">{css}</style>'


def button(label: str, classes: str, act: Callable[[], None]) -> w.Button:
    made = make(w.Button, classes, description=label)
    made.on_click(lambda _: act())
    return made


def mark(widget: w.DOMWidget, name: str, on: bool) -> None:
    (widget.add_class if on else widget.remove_class)(name)


def prose(content: Content, classes: str = "") -> str:
    return f'<div class="tex2jax_ignore mathjax_ignore {classes}">{as_html(content)}</div>'


def about_the_record(trouble: str) -> Note | None:
    return Note("Your record", trouble, GREY) if trouble else None


class Replies:
    """Where a card speaks. A notebook hides a callback's errors, so they are shown here too."""

    def __init__(self) -> None:
        self.widget = make(w.HTML, "cl-reply")

    def say(self, *notes: Note | None) -> None:
        self.widget.value = "".join(note._repr_html_() for note in notes if note is not None)

    def guarded(self, act: Callable[..., None]) -> Callable[..., None]:
        def callback(*arguments: Any) -> None:
            try:
                act(*arguments)
            except Exception as error:
                self.say(Note("Something went wrong here", f"{type(error).__name__}: {error}"))

        return callback


def output(widget: w.Widget, text: str, html: str) -> dict[str, Any]:
    """A cell's output: the live widget, and what stands for it where there is no kernel."""
    page = make(w.VBox, "cl-learner", children=[make(w.HTML, "cl-gone", value=_set_up()), widget])
    return {"text/plain": text, "text/html": html, **live_view(page)}
