"""An explorer: controls, and a picture that follows them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from html import escape
from importlib.util import find_spec
from types import MappingProxyType, SimpleNamespace
from typing import TYPE_CHECKING, Any

import ipywidgets as w
import traitlets

from ..pictures.drawing.marks import Picture
from .arrangement import SaveMenu, Screen, arrange
from .plumbing import keep_label_plain, live_view, make, send_no_echo
from .sliders import CountSlider, TypedSlider

if TYPE_CHECKING:
    from ..pictures.drawing.mpl import Figure

Settings = SimpleNamespace  # the value of each control, under the control's name


def _alert(message: str) -> str:
    return f'<p class="cl-fault" role="alert">{escape(message)}</p>'


class Explorer:
    """Live controls and their picture. `cl.explore` makes one."""

    def __init__(
        self,
        controls: Mapping[str, w.ValueWidget],
        *,
        compute: Callable[[Settings], Any],
        draw: Callable[[Any, Settings], Picture],
        projector: bool,
        reactions: Mapping[str, Callable[[Settings], None]] = MappingProxyType({}),
        reset: Callable[[Settings], None] = lambda _: None,
    ) -> None:
        """`compute` makes the core object and `draw` its picture.

        A reaction runs when the control of its name changes, and may set other controls.
        The Reset button puts every control back where it started, and then calls `reset`.
        """
        self._controls, self._compute, self._draw = dict(controls), compute, draw
        self._reactions, self._reset = reactions, reset
        self._start = self._settings()
        self._given: Mapping[str, Any] = {}
        self._ends = {c: c.max for c in self._controls.values() if isinstance(c, CountSlider)}
        self._busy = False
        self._layout = Screen(self._redraw, projector)
        self._screen = self._layout.widget
        self._save = SaveMenu(self._picture) if projector and find_spec("matplotlib") else None
        self._reset_button = make(w.Button, "", description="Reset")
        self._reset_button.on_click(self._on_reset)
        for name, control in self._controls.items():
            control.observe(partial(self._on_change, name), "value")
            keep_label_plain(control)
            send_no_echo(control)
            if isinstance(control, TypedSlider):
                keep_label_plain(control.box)
                control.on_refusal = self._refuse
        self._refresh()
        extras = [self._reset_button, *([self._save.menu, self._save.link] if self._save else [])]
        self.widget = arrange([*self._controls.values(), *extras], self._layout, projector)

    @property
    def controls(self) -> Mapping[str, w.ValueWidget]:
        """Each control by name. Set a control's `.value` to move it."""
        return MappingProxyType(self._controls)

    @property
    def value(self) -> Any:
        """What the controls now describe: a table or matrix, or in some views a number or dict."""
        return self._compute(self._settings())

    def figure(self) -> Figure:
        """What is on screen, as a matplotlib Figure."""
        from ..pictures.drawing.mpl import to_figure

        return to_figure(self._picture())

    def __repr__(self) -> str:
        return self._picture().alt

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        # The still picture is what a reader sees when there is no kernel behind the page.
        still, metadata = self._picture()._repr_mimebundle_()
        return still | live_view(self.widget), metadata

    def _settings(self) -> Settings:
        return Settings(**{name: control.value for name, control in self._controls.items()})

    def _picture(self) -> Picture:
        settings = self._settings()
        return self._draw(self._compute(settings), settings)

    @contextmanager
    def _one_update(self) -> Iterator[None]:
        """However many controls move inside, draw once. A notebook hides a callback's errors."""
        self._busy = True
        try:
            yield
            self._refresh()
        except Exception as error:
            self._screen.value = _alert(f"{type(error).__name__}: {error}")
        finally:
            self._busy = False

    def _refresh(self) -> None:
        self._screen.value = self._layout.html(self._picture())
        if self._save:
            self._save.withdraw()

    def _redraw(self) -> None:
        with self._one_update():
            pass

    def _refuse(self, message: str) -> None:
        self._screen.value = _alert(message) + self._layout.html(self._picture())

    def _on_change(self, name: str, _: object) -> None:
        if not self._busy:
            with self._one_update():
                self._react(name)

    def _react(self, name: str) -> None:
        if name in self._reactions:
            self._reactions[name](self._settings())

    def _on_reset(self, _: object) -> None:
        with self._one_update():
            for name, value in vars(self._start).items():
                self._controls[name].value = value
            for slider, end in self._ends.items():  # a typed count may have stretched it
                slider.max = end
            self._reset(self._settings())
            for name, value in self._given.items():
                if self._controls[name].value != value:
                    self._controls[name].value = value
                    self._react(name)

    def begin_at(self, settings: Mapping[str, Any]) -> None:
        for name, value in settings.items():
            if name not in self._controls:
                names = ", ".join(self._controls)
                raise TypeError(f"This explorer has no control called {name!r}. It has: {names}.")
            control = self._controls[name]
            options = [o[1] if isinstance(o, tuple) else o for o in getattr(control, "options", ())]
            try:
                if value is None and None not in options:  # a menu would take it
                    raise traitlets.TraitError
                control.value = value
            except traitlets.TraitError:
                advice = f" Choose from: {', '.join(map(repr, options))}." if options else ""
                raise ValueError(f"{name} cannot be {value!r}.{advice}") from None
            if control.value != value:
                if isinstance(control, CountSlider):  # it stretches, so its ends are no limit
                    raise ValueError(f"{name} must be {control.wanted}, not {value!r}.")
                low, high = control.min, control.max
                raise ValueError(f"{name} runs from {low:g} to {high:g}, not {value!r}.")
        self._given = settings
