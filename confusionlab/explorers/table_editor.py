"""Controls that change the counts of a contingency table."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from ..core.contingency import ContingencyTable
from ..pictures.parts.crosstab import Place, check_drawable, with_counts
from .controls import menu
from .explorer import Settings
from .sliders import CountSlider

_MOST_SLIDERS = 6


class TableEditor:
    """A slider for each cell of a small table; for a larger one, one slider for the picked cell.

    The sliders are called `cell_1_1`, `cell_1_2` and so on, or `count`. The menus `row` and
    `column` pick a cell, and so does moving its slider, unless the menus are disabled.
    """

    def __init__(self, table: ContingencyTable) -> None:
        check_drawable(table)
        self._table, self.cells = table, table.counts.copy()
        self.is_small = table.counts.size <= _MOST_SLIDERS
        self.menus = {
            "row": menu(table.row_title, [(str(name), name) for name in table.rows]),
            "column": menu(table.column_title, [(str(name), name) for name in table.columns]),
        }
        self.reactions: dict[str, Callable[[Settings], None]]
        if self.is_small:
            self._places = {
                f"cell_{i + 1}_{j + 1}": (i, j) for i, j in np.ndindex(self.cells.shape)
            }
            self.sliders = {name: CountSlider("") for name in self._places}
            self.reactions = {name: partial(self._move, name) for name in self.sliders}
        else:
            self.sliders = {"count": CountSlider("")}
            self.reactions = {"count": partial(self._move, "count")}
            self.reactions |= dict.fromkeys(self.menus, self._load)
        self._load()

    @property
    def picked(self) -> Place:
        return self.menus["row"].index, self.menus["column"].index

    def table(self) -> ContingencyTable:
        if np.array_equal(self.cells, self._table.counts):
            return self._table
        return with_counts(self._table, self.cells)

    def reset(self, _: Settings) -> None:
        self.cells = self._table.counts.copy()
        self._load()

    def _place(self, slider: str) -> Place:
        return self._places[slider] if self.is_small else self.picked

    def _move(self, slider: str, _: Settings) -> None:
        place = self._place(slider)
        self.cells[place] = self.sliders[slider].value
        if not self.menus["row"].disabled:
            self.menus["row"].index, self.menus["column"].index = place

    def _load(self, _: Any = None) -> None:
        """Give each slider its cell's count, label and range."""
        counts = self._table.counts
        for name, slider in self.sliders.items():
            i, j = self._place(name)
            # Room to match the largest cell, unless that would leave a small count no room to move.
            most = min(1.5 * counts.max(), 10 * counts[i, j] + 200)
            slider.load(int(self.cells[i, j]), max(most, 20))
            slider.name_as(f"{self._table.rows[i]}, {self._table.columns[j]}")
