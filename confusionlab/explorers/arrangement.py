"""Where an explorer's controls and picture stand on the page, with their styles and script."""

import json
from collections.abc import Callable, Iterable, Sequence
from html import escape
from pathlib import Path
from typing import Any

import ipywidgets as w

from .. import host
from ..pictures.drawing.marks import Picture
from ..pictures.drawing.palette import COLOURS
from ..pictures.drawing.stills import every_layout
from ..pictures.drawing.svg import STYLE, to_svg
from .plumbing import download_link, make
from .sliders import TypedSlider

_FORMATS = {"png": "image/png", "svg": "image/svg+xml", "pdf": "application/pdf"}
_FOLDER = Path(__file__).with_name("static")
_CSS = (
    STYLE
    + "".join(f".cl-explorer .cl-{name}{{--cl-slider:var(--cl-{name})}}" for name in COLOURS)
    + "".join(sheet.read_text(encoding="utf-8") for sheet in sorted(_FOLDER.glob("*.css")))
)
_SCRIPT = "".join(
    (_FOLDER / name).read_text(encoding="utf-8")
    for name in ("patching.js", "boxes.js", "notebook.js", "explorer.js")
)


def _set_up(sliders: Iterable[TypedSlider]) -> w.HTML:
    """The styles and the script. A <script> in a widget does not run, but a load handler does."""
    steps = json.dumps([slider.texts for slider in sliders])
    attributes = f'data-steps="{escape(steps)}" onload="{escape(_SCRIPT)}"'
    return make(w.HTML, "cl-set-up", value=f"<style {attributes}>{_CSS}</style>")


class Screen:
    """Shows a picture in the layout that suits its room, and calls `redraw` when that changes."""

    def __init__(self, redraw: Callable[[], None], projector: bool) -> None:
        self.widget = make(w.HTML, "cl-picture")
        self.parts = [self.widget]
        self._redraw, self._projector = redraw, projector
        self._measured: int | None = None
        if projector:  # a slide is scaled as a whole
            return
        host.when_resized(self._resized)
        if host.has_reader() and host.name() != "page":
            # Jupyter tells a kernel no widths, so explorer.js types this one into a hidden box.
            gauge = make(w.Text, "cl-gauge", continuous_update=False)
            gauge.observe(self._read_gauge, "value")
            self.parts.append(gauge)

    def html(self, picture: Picture) -> str:
        room = None if self._projector else self._measured or host.width()
        if room is None and host.name() == "page":  # it is being built, for screens of any size
            return every_layout(picture)
        return to_svg(picture.within(room), styled=False)

    def _read_gauge(self, change: Any) -> None:
        if change.new.isdecimal():
            self._measured = int(change.new)
            self._redraw()

    def _resized(self) -> None:
        self._redraw()


def arrange(controls: Sequence[w.Widget], screen: Screen, projector: bool) -> w.Widget:
    """The sliders with their boxes, a row of the other controls, and the picture."""
    sliders = [control for control in controls if isinstance(control, TypedSlider)]
    rows = [make(w.HBox, slider.row_class, children=[slider, slider.box]) for slider in sliders]
    parts = [
        _set_up(sliders),
        make(w.Box, "cl-sliders", children=rows),
        make(w.HBox, "cl-options", children=[each for each in controls if each not in sliders]),
        *screen.parts,
    ]
    widget = w.VBox(parts, _dom_classes=["cl-explorer", "tex2jax_ignore", "mathjax_ignore"])
    return widget.add_class("cl-projector") if projector else widget


class SaveMenu:
    """Offers what is on screen as a file."""

    def __init__(self, picture: Callable[[], Picture]) -> None:
        self._picture = picture
        kinds = [("as…", ""), *((kind.upper(), kind) for kind in _FORMATS)]
        self.menu = make(w.Dropdown, "", description="Save", options=kinds)
        self.menu.observe(self._offer, "value")
        self.link = make(w.HTML, "")

    def withdraw(self) -> None:
        """The link would offer a picture that is no longer shown."""
        if self.menu.value:
            self.link.value = self.menu.value = ""

    def _offer(self, change: Any) -> None:
        from ..pictures.drawing.mpl import to_bytes

        if kind := change.new:
            content, name = to_bytes(self._picture(), kind), f"confusionlab.{kind}"
            self.link.value = download_link("Download", content, _FORMATS[kind], name)
