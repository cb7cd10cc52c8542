"""A student's own sample of real data: the tool that suits it, and the rows as a file."""

import csv
import io
from collections.abc import Callable, Sequence

import ipywidgets as w
import numpy as np

from ...data.columns import Columns
from ...explorers.plumbing import download_link, make
from ...questions.blocks import Content
from ..cards.page import mark
from .sample_tools import Variable, Variables, cross_tabulator, forecast_piles, threshold_finder
from .view import View, text


def _as_is(values: np.ndarray) -> Variable:
    return Variable(values, sorted(set(values.tolist())))


def _either(is_first: np.ndarray, first: str, second: str) -> Variable:
    return Variable(np.where(is_first, first, second), [first, second])


def _part(data: Columns) -> Variable:
    return _either(data["part"] == "tune", "tuning", "test")


# Each study's columns in words that need no key.
_VARIABLES: dict[str, Callable[[Columns], Variables]] = {
    "tumours": lambda d: {
        "Half": _part(d),
        "Truth": _either(d["malignant"], "malignant", "benign"),
        "Radius": _as_is(d["radius"]),
    },
    "two-readers": lambda d: {
        "Actual digit": _as_is(d["actual"]),
        "Naive Bayes reads": _as_is(d["bayes"]),
        "The tree reads": _as_is(d["tree"]),
        "Naive Bayes is": _either(d["bayes"] == d["actual"], "right", "wrong"),
        "The tree is": _either(d["tree"] == d["actual"], "right", "wrong"),
    },
    "compas": lambda d: {
        "Outcome": _either(d["rearrested"], "re-arrested", "not re-arrested"),
        "Score": _either(d["flagged"], "flagged", "not flagged"),
        "Race": _as_is(d["race"]),
    },
    "heart-clinic": lambda d: {
        "Angiography": _either(d["ill"], "ill", "well"),
        "Exercise test": _either(d["flagged"], "flagged", "cleared"),
        "History": _either(d["history"], "positive", "negative"),
    },
    "rain": lambda d: {
        "Half": _part(d),
        "Weather": _either(d["wet"], "wet", "dry"),
        "Forecast": _as_is(d["forecast"]),
    },
}
_TOOLS: dict[str, Callable[[Variables], list[w.Widget]]] = {
    "tumours": threshold_finder,
    "rain": forecast_piles,
    "two-readers": lambda variables: cross_tabulator(variables, with_tests=True),
    "compas": lambda variables: cross_tabulator(variables, with_tests=True),
}


class SampleCard(View):
    heading = "Your sample"

    def still(self) -> Content:
        return "This card counts your sample, and lets you download it."

    def draw(self) -> Sequence[w.Widget]:
        data = self.sheet.assigned.study(self.name).data
        if self.name in _VARIABLES:
            variables = _VARIABLES[self.name](data)
        else:
            variables = {name.capitalize(): _as_is(values) for name, values in data.items()}
        name = f"{self.name}.csv"
        link = download_link(f"Download {name}", _as_csv(variables), "text/csv", name)
        mark(self.box, "cl-wide", self.name == "tumours")
        return [
            *_TOOLS.get(self.name, cross_tabulator)(variables),
            text("If you would rather use a spreadsheet, here is every row.", "cl-advice"),
            make(w.HTML, "cl-download", value=link),
        ]

    def hold(self) -> None:
        """It takes no answer."""


def _as_csv(variables: Variables) -> bytes:
    rows = zip(*(variable.values.tolist() for variable in variables.values()), strict=True)
    file = io.StringIO()
    csv.writer(file).writerows([list(variables), *rows])
    return file.getvalue().encode()
