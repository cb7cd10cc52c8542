"""Where a test's two likelihood ratios come from, what they do, and when two tests multiply."""

import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from ...core.confusion import ConfusionMatrix
from ...core.formula import divide
from ...core.showing.formatting import decimal, percent
from ..drawing.marks import Area, Box, Mark, Picture, Region, Text, paragraphs
from ..parts.bars import Bar, bars, bars_region, read_out, track
from ..parts.matrix import describe
from ..parts.nomogram import Result, nomogram
from ..views import plots

PRE_TEST = 0.3


def _ratio(value: float) -> str:
    return f"{value:.3g}" if 0.001 <= value < 1000 else decimal(value, 4 if value else 0)


def _shares(cm: ConfusionMatrix, positive: bool) -> tuple[float, float]:
    """How often this result occurs among actual positives, and among actual negatives."""
    if positive:
        return cm.sensitivity, cm.false_positive_rate
    return cm.false_negative_rate, cm.specificity


def _one_ratio(cm: ConfusionMatrix, positive: bool, size: float, area: Area) -> Iterator[Mark]:
    """One result's share of each class, and their ratio."""
    x, y, width, height = area
    name, colour = ("LR+", "accent") if positive else ("LR−", "wine")
    shares, result = _shares(cm, positive), cm.predicted_names[not positive]
    line = Text(
        x + 12,
        y + 1.3 * size,
        f"Who is {cm.wording.being(result)}?",
        size + 1,
        bold=True,
        room=width - 24,
    )
    yield from (Box(*area, "wash", radius=7), line)
    cells = ("tp", "fp") if positive else ("fn", "tn")
    rows = [
        Bar(f"of the {cm.wording.those(group)}", percent(share), share, colour=cell)
        for group, share, cell in zip(cm.names, shares, cells, strict=True)
    ]
    yield from bars(rows, Area(x + 4, y + 2.3 * size, width - 8, height - 4.9 * size), size=size)
    value = _ratio(cm.lr_positive if positive else cm.lr_negative)
    text = f"{name} = {percent(shares[0])} ÷ {percent(shares[1])} = {value}"
    yield line._replace(y=y + height - 1.4 * size, text=text, size=size + 3, colour=colour)


def _steps(cm: ConfusionMatrix, before: float, positive: bool) -> str:
    odds, ratio = before / (1 - before), cm.lr_positive if positive else cm.lr_negative
    start = f"If {cm.predicted_names[not positive]}:"
    if math.isnan(ratio):
        return f"{start} the ratio is undefined, since the table has an empty row or column."
    return (
        f"{start} {100 * before:g}% is odds of {_ratio(odds)}. Times {_ratio(ratio)} is odds of "
        f"{_ratio(odds * ratio)}, which is {percent(cm.post_test(before, positive=positive))}."
    )


@plots.view(ConfusionMatrix, "likelihood-ratios")
def likelihood_ratios(
    cm: ConfusionMatrix, before: float = PRE_TEST, large: bool = False
) -> Picture:
    size, tall = (16, 372) if large else (13, 330)
    results = [
        Result(cm.predicted_names[0], cm.post_test(before), "accent"),
        Result(cm.predicted_names[1], cm.post_test(before, positive=False), "wine", dashed=True),
    ]
    steps = [_steps(cm, before, positive) for positive in (True, False)]

    def scales(area: Area) -> Iterator[Mark]:
        return nomogram(before, results, area, 11 if area.is_narrow else size)

    def worked(area: Area) -> list[Text]:
        line = Text(0, 0, "", 12 if area.is_narrow else size + 1)
        lines = (
            line._replace(text=s, colour=r.colour) for s, r in zip(steps, results, strict=True)
        )
        return paragraphs(area, *lines)

    regions = [
        Region(scales, Area(372, 2, 526, tall - 6), 270),
        Region(worked, None if large else Area(14, tall + 2, 872, 42), 78),
    ]
    for i, positive in enumerate((True, False)):
        wide = Area(2, 2 + i * tall / 2, 350, tall / 2 - 8)
        regions.append(Region(partial(_one_ratio, cm, positive, size), wide, 142))
    ratios = f"LR+ {_ratio(cm.lr_positive)}; LR− {_ratio(cm.lr_negative)}."
    return Picture(900, tall + 48 * (not large), regions, "\n".join([describe(cm), ratios, *steps]))


class Pair(NamedTuple):
    """Two equally good tests that gave the same result."""

    cm: ConfusionMatrix
    before: float
    dependence: float  # the share of cases in which the second merely copies the first
    positive: bool

    def once(self) -> tuple[float, float]:
        return _shares(self.cm, self.positive)

    def twice(self) -> tuple[float, float]:
        ill, well = (p * (self.dependence + (1 - self.dependence) * p) for p in self.once())
        return ill, well

    def after(self, ill: float, well: float) -> float:
        return divide(self.before * ill, self.before * ill + (1 - self.before) * well)


def _overlap(pair: Pair, size: float, area: Area) -> Iterator[Mark]:
    """In each class, those with the result once, and among them those with it twice."""
    x, y, width, height = area
    size = 12 if area.is_narrow else size
    result = pair.cm.predicted_names[not pair.positive]
    cells = ("tp", "fp") if pair.positive else ("fn", "tn")
    yield Box(*area, "wash", radius=7)
    line = Text(x + 12, 0, "", size, room=width - 24)
    pitch = (height - 3.4 * size) / 2
    groups = zip(pair.cm.names, cells, pair.once(), pair.twice(), strict=True)
    for i, (group, cell, once, twice) in enumerate(groups):
        top, bar = y + i * pitch, Area(x + 12, y + i * pitch + 2.6 * size, width - 24, 1.6 * size)
        yield line._replace(
            y=top + 1.4 * size,
            text=f"Of the {pair.cm.wording.those(group)}",
            size=size + 1,
            bold=True,
        )
        yield from track(Bar("", "", twice, colour=cell), bar)
        if once > 0:
            yield Box(*bar._replace(width=once * bar.width), stroke="ink", weight=1.5)
        yield line._replace(
            y=top + 5.3 * size, text=f"outline: {percent(once)} {result} by the first"
        )
        yield line._replace(y=top + 6.7 * size, text=f"solid: {percent(twice)} {result} by both")
    text = f"Ratio for the pair: {_ratio(divide(*pair.twice()))}"
    yield line._replace(y=y + height - 1.6 * size, text=text, size=size + 3, bold=True)


@plots.view(ConfusionMatrix, "two-tests")
def two_tests(
    cm: ConfusionMatrix,
    before: float = PRE_TEST,
    dependence: float = 0.5,
    positive: bool = True,
    large: bool = False,
) -> Picture:
    size, height = (17, 350) if large else (14, 290)
    pair = Pair(cm, before, dependence, positive)
    result = cm.predicted_names[not positive]
    chances = {
        "Before any test": (before, "slate"),
        f"{result.capitalize()} once": (pair.after(*pair.once()), "slate"),
        "Twice: really": (pair.after(*pair.twice()), "accent"),
        "Twice: if you multiply the ratios": (pair.after(*(p * p for p in pair.once())), "slate"),
    }
    rows = [
        Bar(label, percent(chance), chance, colour=colour, chosen=colour == "accent")
        for label, (chance, colour) in chances.items()
    ]
    title = f"Chance of being {cm.wording.being(cm.names[0])}"
    marks: list[Mark | Region] = [
        Text(428 + size / 2, 2 + 1.4 * size, title, size + 1, bold=True, room=450),
        bars_region(rows, Area(428, 2.6 * size, 470, height - 2.8 * size), size, title),
        Region(partial(_overlap, pair, size), Area(2, 2, 400, height - 4), 232),
    ]
    alt = f"Two tests with {100 * dependence:g}% dependence. {title}. {read_out(rows)}."
    return Picture(900, height, marks, alt)
