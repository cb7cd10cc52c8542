"""Sliders, each with a box beside it that reads a number as a card does."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import ipywidgets as w
import numpy as np
import traitlets

from ..core.typed import Kind, Unreadable, read_value
from .plumbing import Delayed, make

_MOST_TYPED = 10**15  # a browser counts exactly up to about here
_AT_REST = 0.2  # seconds


class _Box(w.Text):
    value = traitlets.CUnicode().tag(sync=True)  # so that code may give it a number


class TypedSlider(w.ValueWidget):
    """The box holds text, since a number box drops any key that it dislikes: 12,7 is 127."""

    value: Any
    kind: Kind = "number"
    texts: list[str] | None = None  # what the box shows at each position, unless it is a count
    row_class = ""
    on_refusal: Callable[[str], None] | None = None
    _is_dragged = False

    def _add_box(self, label: str) -> None:
        self.box = make(_Box, "", value=self.write(self.value), continuous_update=False)
        self.box.observe(self._typed, "value")
        self._fill_at_rest = Delayed(_AT_REST, self._fill)
        self.observe(self._moved, "value")
        self.name_as(label)

    def name_as(self, label: str) -> None:
        self.description = self.box.description = label

    def write(self, value: Any) -> str:
        if self.kind == "share":
            return f"{100 * value:.{7 if value > 0.999 else 4}g}%"  # nearly all is not 100%
        return str(value).removesuffix(".0")

    def limits(self) -> tuple[float, float]:
        return self.min, self.max

    def _expected(self) -> tuple[float, float]:
        """Of two ways to read a number, the one in this range is taken."""
        return self.limits()

    @property
    def wanted(self) -> str:
        """What the box takes."""
        noun = "a whole number" if self.kind == "count" else f"a {self.kind}"
        return "{} from {} to {}".format(noun, *map(self.write, self.limits()))

    def read(self, text: str) -> Any:
        advice, (low, high) = f"Type {self.wanted}.", self.limits()
        number = read_value(
            text, self.kind, within=self._expected(), context=self.description, advice=advice
        )
        if not low <= number <= high:
            raise Unreadable(f"That is {self.write(number)}. {advice}")
        return number

    def set_state(self, sync_data: Any) -> None:
        self._is_dragged = True
        try:
            super().set_state(sync_data)
        finally:
            self._is_dragged = False

    def _moved(self, _: object) -> None:
        # During a drag explorer.js fills the box, which saves a message at every step.
        (self._fill_at_rest if self._is_dragged else self._fill)()

    def _fill(self) -> None:
        self.box.value = self.write(self.value)

    def _typed(self, change: Any) -> None:
        if change.new == self.write(self.value):
            return
        try:
            self.value = self.read(change.new)
        except Unreadable as problem:
            if self.on_refusal:
                self.on_refusal(f"“{change.new[:40]}” was not used. {problem}")
        self._fill()


class WholeSlider(TypedSlider, w.IntSlider):
    """Any whole number between its ends."""

    kind = "count"

    def __init__(self, label: str, colour: str = "accent", **value_and_ends: int) -> None:
        super().__init__(readout=False, _dom_classes=[f"cl-{colour}"], **value_and_ends)
        self._add_box(label)


def _round_end(number: float) -> int:
    """Up to one significant digit: 323 becomes 400."""
    power = 10 ** (len(str(int(number))) - 1)
    return math.ceil(number / power) * power


class _StretchingCount(traitlets.CInt):
    """A trait checks its value before its slider does, so it can move the end out of the way."""

    def validate(self, slider: Any, value: Any) -> int:
        count = min(max(0, super().validate(slider, value)), _MOST_TYPED)
        if count > slider.max:
            slider.max = _round_end(count)
        return count


class CountSlider(WholeSlider):
    """A number typed past its end stretches the slider."""

    value = _StretchingCount().tag(sync=True)
    wanted = "a whole number, such as 1,200, from 0 up to a thousand trillion"

    def limits(self) -> tuple[float, float]:
        return 0, _MOST_TYPED

    def load(self, value: int, most: float) -> None:
        self.value = value
        self.max = _round_end(max(value, most, 1))


class _Number(traitlets.CFloat):
    def validate(self, slider: Any, value: Any) -> float:
        number = super().validate(slider, value)
        if math.isnan(number):
            self.error(slider, value)
        low, high = slider.limits()
        if low <= number <= high:
            slider.min, slider.max = min(slider.min, number), max(slider.max, number)
        return number


def _nearest_stop(number: float, slider: Any) -> int:
    return round(float(np.interp(number, slider.stops, np.arange(len(slider.stops)))))


class StopsSlider(TypedSlider, w.FloatSlider):
    """Its handle moves from stop to stop, however they are spaced. Its value may lie between them.

    Python sees numbers, and the browser only which stop the handle is nearest to.
    """

    # A float's view would send 553.0000000000001, and the kernel's reply drag the handle back.
    _model_name = traitlets.Unicode("IntSliderModel").tag(sync=True)
    _view_name = traitlets.Unicode("IntSliderView").tag(sync=True)

    min = traitlets.CFloat().tag(sync=True, to_json=_nearest_stop)
    max = traitlets.CFloat().tag(sync=True, to_json=_nearest_stop)
    value = _Number().tag(
        sync=True, to_json=_nearest_stop, from_json=lambda at, slider: slider.stops[round(at)]
    )

    def __init__(
        self,
        label: str,
        stops: Sequence[float],
        value: float,
        colour: str = "accent",
        kind: Kind = "number",
    ) -> None:
        self.stops, self.kind = np.array(stops, float), kind
        self.texts = [self.write(stop) for stop in stops]
        super().__init__(
            min=stops[0], max=stops[-1], step=1, readout=False, _dom_classes=[f"cl-{colour}"]
        )
        self.value = value
        self._add_box(label)

    def limits(self) -> tuple[float, float]:
        return float(self.stops[0]), float(self.stops[-1])


class ThresholdSlider(StopsSlider):
    """It takes any number, even one past its ends."""

    row_class = "cl-stops"
    wanted = "a number, such as 12.5"

    def limits(self) -> tuple[float, float]:
        return -math.inf, math.inf

    def _expected(self) -> tuple[float, float]:
        return super().limits()


class StepsSlider(TypedSlider, w.SelectionSlider):
    """One of some (text, value) steps. Its box takes a step's text, or goes to the nearest number.

    With no `kind`, the steps are names.
    """

    def __init__(
        self,
        label: str,
        steps: Iterable[tuple[str, Any]],
        value: Any,
        colour: str = "accent",
        kind: Kind | None = "number",
    ) -> None:
        self._steps = list(steps)
        self.texts = [text for text, _ in self._steps]
        self.kind, self._are_names = kind or "number", kind is None
        self.row_class = "cl-names" * (self._are_names or max(map(len, self.texts)) > 8)
        super().__init__(
            options=self._steps, value=value, readout=False, _dom_classes=[f"cl-{colour}"]
        )
        self._add_box(label)

    def write(self, value: Any) -> str:
        return next((text for text, step in self._steps if step == value), super().write(value))

    def limits(self) -> tuple[float, float]:
        values = [value for _, value in self._steps]
        return min(values), max(values)

    def read(self, text: str) -> Any:
        for same in (str.strip, lambda text: "".join(text.casefold().split())):
            for name, value in self._steps:
                if same(name) == same(text):
                    return value
        if self._are_names:
            raise Unreadable(f"Type one of the names, such as “{self._steps[0][0][:40]}”.")
        number = super().read(text)
        return min((value for _, value in self._steps), key=lambda value: abs(value - number))
