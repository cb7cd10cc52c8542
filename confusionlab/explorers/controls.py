"""The controls that explorers are made of."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import ipywidgets as w

from ..core.confusion import ConfusionMatrix
from ..core.showing.formatting import percent
from ..core.typed import Kind
from .sliders import CountSlider, StopsSlider


def cell_sliders() -> dict[str, CountSlider]:
    """The four sliders, in the order of the textbook layout. `load_cells` sets them."""
    return {cell: CountSlider(cell.upper(), cell) for cell in ("tp", "fn", "fp", "tn")}


def load_cells(
    sliders: Mapping[str, CountSlider],
    cm: ConfusionMatrix,
    *,
    letters: bool = True,
    words: bool = True,
) -> None:
    """Give each slider its count, its label, and a range that suits that cell."""
    positives, negatives = cm.tp + cm.fn, cm.fp + (cm.tn or 0)
    for cell, slider in sliders.items():
        count = cm.cells[cell]
        row = positives if cell in ("tp", "fn") else negatives
        # Room to take in its whole row, unless that would leave a small count no room to move.
        most = min(1.25 * row, 10 * count + min(positives, negatives))
        slider.load(count, max(1.5 * count, most, 10 if cm.n else 100))
        parts = (letters and cell.upper(), words and cm.wording.phrase([cell]))
        slider.name_as(" · ".join(part for part in parts if part))


def number_slider(
    label: str,
    value: float,
    low: float,
    high: float,
    step: float,
    colour: str = "accent",
    kind: Kind = "number",
) -> StopsSlider:
    """Its handle moves in even steps, and its box takes any number between its ends."""
    stops = [round(low + i * step, 10) for i in range(round((high - low) / step))]
    return StopsSlider(label, [*stops, high], min(max(low, value), high), colour, kind)


def share_slider(
    label: str, percents: Iterable[float], value: float, colour: str = "accent"
) -> StopsSlider:
    """Its handle stops at `percents` and where it starts. Its box takes any share between."""
    stops = {percent(share): share for share in (*(round(p / 100, 6) for p in percents), value)}
    return StopsSlider(label, sorted(stops.values()), value, colour, "share")


def menu(label: str, options: Sequence[Any], value: Any = None) -> w.Dropdown:
    """`options` are values or (text, value) pairs; the first is chosen unless `value` says."""
    chosen = {} if value is None else {"value": value}
    return w.Dropdown(options=options, description=label, **chosen)


def tick_box(label: str, value: bool = False) -> w.Checkbox:
    return w.Checkbox(value, description=label, indent=False)
