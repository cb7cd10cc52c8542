"""What was forecast against what happened, beside a score that notices and one that does not."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from ...core.intervals import wilson
from ...core.scores import Scores
from ...core.showing.formatting import decimal, percent
from ..drawing.marks import Area, Dots, Line, Mark, Panel, Picture, Region, Text, chart
from ..drawing.panels import ticks
from ..parts.bars import Bar, bars
from ..parts.curves import roc_chart
from ..parts.forecasts import adjusted, need_probabilities, prevalence
from ..parts.sweep import Sweep
from ..parts.verdict import with_verdict
from ..views import plots

_GROUPS = 10
_MOST_UNGROUPED = 12  # so that forecasts in tenths get a dot each
# Where the axes may end, with the per cents to mark if their scale is stretched near 0.
_AXIS_ENDS: dict[float, tuple[int, ...]] = {
    0.1: (0, 1, 3, 6, 10),
    0.2: (0, 1, 5, 10, 20),
    0.5: (0, 2, 10, 25, 50),
    1: (0, 2, 10, 25, 50, 80),
}


class Forecasts:
    """The cases in groups, fixed once, so that a slider moves a group's dot only sideways."""

    def __init__(self, scores: Scores) -> None:
        need_probabilities(scores, "calibration")
        self.scores, self.sweep = scores, Sweep(scores)
        self.chances = scores.thresholds[:0:-1]  # each different forecast, rising
        flagged = scores.flagged_at(scores.thresholds)
        self.positives, self.negatives = (np.diff(counts)[::-1] for counts in flagged)
        self.cases = self.positives + self.negatives
        self.starts = np.arange(len(self.chances))
        if len(self.chances) > _MOST_UNGROUPED:  # groups of like size, which never split a tie
            middles = (np.cumsum(self.cases, dtype=float) - self.cases / 2) / scores.n
            self.starts = np.unique(np.floor(_GROUPS * middles), return_index=True)[1]
        self.sizes = np.add.reduceat(self.cases, self.starts)
        found = np.add.reduceat(self.positives, self.starts)
        self.observed = found / self.sizes
        self.intervals = np.array(list(map(wilson, found.tolist(), self.sizes.tolist())))
        self.as_given = self.predicted(0, 1)
        # On even axes, most of a rare outcome's dots would lie in one heap near 0.
        self.is_rare = bool(np.median(self.as_given) < self.as_given.max() / 6)

    def predicted(self, shift: float, stretch: float) -> np.ndarray:
        """Each group's mean forecast."""
        chances = adjusted(self.chances, shift, stretch)
        return np.add.reduceat(chances * self.cases, self.starts) / self.sizes

    def summary(self, shift: float, stretch: float) -> dict[str, float]:
        chances, n = adjusted(self.chances, shift, stretch), self.scores.n
        errors = self.positives * (1 - chances) ** 2 + self.negatives * chances**2
        return {
            "mean_forecast": float((chances * self.cases).sum() / n),
            "brier": float(errors.sum() / n),
            "auc": self.scores.auc,  # neither change alters the order of the cases
        }


def _dots(forecasts: Forecasts, xs: np.ndarray, panel: Panel) -> Iterator[Line | Dots]:
    """A dot's area goes with its cases. All shrink together rather than overlap."""
    power, size = 0.5 if forecasts.is_rare else 1, panel.size
    ys, sizes = forecasts.observed**power, forecasts.sizes
    if not np.array_equal(xs, forecasts.as_given):
        yield Dots(forecasts.as_given**power, ys, "slate", 0.5 * size, hollow=True, opacity=0.7)
    xs = xs**power
    yield Line(xs, ys, "accent", size / 8, opacity=0.5 if forecasts.is_rare else 1)
    widths = size * np.maximum(0.4, np.sqrt(sizes / sizes.max()))
    places = panel.px(xs) + 1j * panel.py(ys)
    apart = abs(places - places[:, None]) / ((widths + widths[:, None]) / 2 + 1)
    np.fill_diagonal(apart, 1)
    for x, y, width in zip(xs, ys, widths * max(apart.min(), 0.4), strict=True):
        yield Dots([x], [y], "accent", width)


def _chart(forecasts: Forecasts, xs: np.ndarray, intervals: bool, size: int, area: Area) -> Panel:
    heights = forecasts.intervals if intervals else forecasts.observed
    reach = max(xs.max(), forecasts.as_given.max(), heights.max())
    end = next(end for end in _AXIS_ENDS if end >= min(reach, 1))
    power, marked = 1.0, ticks(0, end, 5, "{:.0%}".format)
    if forecasts.is_rare:
        power, marked = 0.5, [((p / 100) ** 0.5, f"{p}%") for p in _AXIS_ENDS[end]]
    end **= power
    # The dots that the lower label could hit.
    beside = forecasts.observed[xs**power > 0.55 * end] ** power / end
    clear = next((y for y in (0.12, 0.24, 0.36) if (abs(beside - y) > 0.07).all()), 0.02)
    marks: list[Line | Dots | Text] = [
        Line((0, end), (0, end), "muted", 1, dashed=True),
        Text(0.02 * end, 0.97 * end, "forecast too low", size, "muted"),
        Text(end, clear * end, "forecast too high", size, "muted", "end"),
    ]
    if intervals:
        spans = np.column_stack([forecasts.intervals**power, np.full(len(xs), np.nan)])
        marks.append(Line(np.repeat(xs**power, 3), spans.ravel(), "accent", size / 8, opacity=0.5))
    limits = (-0.03 * end, 1.03 * end)
    name = forecasts.scores.names[0]
    labels = (
        "Forecast probability" + " (axes stretched near 0)" * forecasts.is_rare,
        f"Actual share: {name}",
    )
    # A class called 1 would read as the share itself.
    if name.isdigit() or len(labels[1]) > 2.1 * area.height / size:
        labels = labels[0], "Actual share: positive"
    panel = Panel(*area, limits, limits, marks, marked, marked, *labels, size=size)
    return panel._replace(marks=[*marks, *_dots(forecasts, xs, panel)])


def calibration_plot(
    forecasts: Forecasts,
    shift: float = 0,
    stretch: float = 1,
    *,
    intervals: bool = False,
    large: bool = False,
) -> Picture:
    size, share = 17 if large else 12, prevalence(forecasts.scores)
    xs = forecasts.predicted(shift, stretch)
    mean, brier, auc = forecasts.summary(shift, stretch).values()
    plain = share * (1 - share)  # the Brier score of always forecasting the base rate
    scale, places = max(2.5 * plain, brier) or 1, 3 if plain > 0.05 else 4
    rows = [
        Bar("Mean forecast", percent(mean), mean, to_beat=share),
        Bar(
            "Brier score (low is good)",
            decimal(brier, places),
            brier / scale,
            to_beat=plain / scale,
        ),
        Bar("AUC (high is good)", decimal(auc), auc, to_beat=0.5),
    ]
    area = Area(84, 8, 380, 232) if large else Area(62, 8, 290, 244)

    def scores(area: Area) -> list[Mark]:
        key = Text(area.x + size / 2, area.y + area.height - 0.8 * size, "", size, "muted")
        key = key._replace(
            text=f"Marks: always forecasting {percent(share)}", room=area.width - size
        )
        return [*bars(rows, area.inset(0, 0, 0, 1.8 * size), size=size), key]

    regions = [
        chart(partial(_chart, forecasts, xs, intervals, size), area, 250, (56, 6, 18, 40)),
        Region(scores, Area(510, 0, 386, 286) if large else Area(636, 24, 260, 222), 134),
    ]
    if not large:
        roc = partial(roc_chart, forecasts.sweep, None, size=size)
        regions.append(chart(roc, Area(440, 50, 164, 164), 214, (100, 24, 66, 40)))
    headline = (
        f"The forecasts average {percent(mean)}, and {percent(share)} of cases were positive."
    )
    detail = (
        f"Brier score {rows[1].text}, against {decimal(plain, places)} for always forecasting "
        f"{percent(share)}."
    )
    pairs = (f"{percent(x)} and {percent(y)}" for x, y in zip(xs, forecasts.observed, strict=True))
    alt = (
        f"A calibration plot. {headline} {detail} AUC {decimal(auc)}. Each group's forecast and "
        f"share of positives: {'; '.join(pairs)}."
    )
    return with_verdict(regions, headline, detail, "", size=size, alt=alt, tall=76)


@plots.view(Scores, "calibration")
def calibration_as_given(scores: Scores) -> Picture:
    return calibration_plot(Forecasts(scores))
