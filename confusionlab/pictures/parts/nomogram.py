"""Fagan's nomogram: a straight line from the pre-test probability, through a likelihood ratio.

The outer scales are log odds, running opposite ways, so that the line does the multiplying.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...core.showing.formatting import percent
from ..drawing.marks import Area, Box, Dots, Line, Mark, Text, paragraph
from ..drawing.typesetting import text_width

_END = math.log(999)  # the scales stop at 0.1% and 99.9%
_PERCENTS = (0.1, 1, 5, 20, 40, 60, 80, 95, 99, 99.9)
_RATIOS = (0.001, 0.01, 0.1, 1, 10, 100, 1000)


class Result(NamedTuple):
    name: str
    after: float  # nan if nobody gets this result
    colour: str
    dashed: bool = False


def _log_odds(share: float) -> float:
    if share in (0, 1):
        return math.copysign(math.inf, share - 0.5)
    return math.log(share / (1 - share))


def _scale(
    x: float, ticks: Sequence[tuple[float, str]], area: Area, size: float
) -> tuple[Line, list[Text]]:
    xs, ys = [x, x], [area.y, area.y + area.height]
    for y, _ in ticks:
        xs += [math.nan, x - 4, x + 4]
        ys += [math.nan, y, y]
    side = -8 if x == area.x else 8
    label = Text(x + side, 0, "", size, "muted", "end" if side < 0 else "start")
    return Line(xs, ys, "muted", 1), [label._replace(y=y, text=text) for y, text in ticks]


def _apart(ys: list[float], gap: float, low: float, high: float) -> list[float]:
    """One or two heights, moved as little as will keep their labels apart and in the picture."""
    ys = [min(max(y, low), high) for y in ys]
    if len(ys) < 2 or abs(ys[0] - ys[1]) >= gap:
        return ys
    middle = min(max(sum(ys) / 2, low + gap / 2), high - gap / 2)
    step = gap / 2 if ys[0] <= ys[1] else -gap / 2
    return [middle - step, middle + step]


def nomogram(before: float, results: Sequence[Result], area: Area, size: float) -> Iterator[Mark]:
    """`before` lies within the scale. A line that runs off it stops at the edge."""
    frame = Area(
        area.x + 3.8 * size, area.y + 2.6 * size, area.width - 14 * size, area.height - 3.4 * size
    )
    left, right, middle = frame.x, frame.x + frame.width, frame.y + frame.height / 2
    centre = (left + right) / 2
    unit = frame.height / 2 / _END
    shares = [(unit * _log_odds(p / 100), f"{p:g}%") for p in _PERCENTS]
    scales = {
        "Before": (left, [(middle + rise, text) for rise, text in shares]),
        "Ratio": (centre, [(middle - unit * math.log(r) / 2, f"{r:g}") for r in _RATIOS]),
        "After": (right, [(middle - rise, text) for rise, text in shares]),
    }
    numbers = {}
    for title, (x, ticks) in scales.items():
        yield Text(x, area.y + 0.8 * size, title, size + 1, "ink", "middle", True)
        rule, numbers[title] = _scale(x, ticks, frame, size)
        yield rule

    start = middle + unit * _log_odds(before)
    possible = [result for result in results if not math.isnan(result.after)]
    ends = [middle - unit * _log_odds(result.after) for result in possible]
    extra = 1.2 * area.is_narrow  # lines, for a name that wraps
    labels = _apart(ends, (3 + extra) * size, frame.y, frame.y + frame.height - (1 + extra) * size)
    dots = [Dots([left], [start], "ink", 0.8 * size)]
    for result, end, y in zip(possible, ends, labels, strict=True):
        edge = min(max(end, frame.y), frame.y + frame.height)
        reach = 1 if edge == end else (edge - start) / (end - start)
        xs = left, left + reach * frame.width
        yield Line(xs, (start, edge), result.colour, size / 5, result.dashed)
        if reach >= 0.5:
            dots += [Dots([centre], [(start + end) / 2], result.colour, 0.7 * size, True)]
        if edge == end:
            dots += [Dots([right], [end], result.colour, 0.7 * size)]
        label = Text(right + 4.2 * size, y, "", size, result.colour, room=5.9 * size)
        value = percent(result.after)
        yield label._replace(y=y - 0.6 * size, text=value, size=1.3 * size, bold=True)
        name = label._replace(y=y + 0.7 * size, text=f"if {result.name}")
        yield from paragraph(name, 2 if area.is_narrow else 1)
    for number in numbers["Ratio"]:  # the lines pass behind these
        width = text_width(number.text, size)
        yield Box(number.x - 1, number.y - 0.55 * size, width + 3, 1.1 * size, "paper")
    for scale in numbers.values():
        yield from scale
    yield from dots
