"""Explorers for a dict of tables by group."""

from collections.abc import Mapping
from typing import Any

from ...core.metrics import METRICS
from ...pictures.drawing.palette import SERIES
from ...pictures.topics.fairness import HIGHEST, LOWEST, Pair, trade_off
from ...pictures.topics.groups import RATES, holds_tables, matrices, side_by_side
from ...pictures.topics.simpson import Strata, case_mix
from ..controls import menu, number_slider, tick_box
from ..explorer import Explorer
from ..sliders import WholeSlider
from ..views import explorers

_SLIDERS = ("first", "second")


@explorers.view(Mapping, "groups")
def by_group(groups: Mapping[Any, Any], projector: bool) -> Explorer:
    tables = matrices(groups)
    rates = [(METRICS[key].title, key) for key in RATES]
    return Explorer(
        {"metric": menu("Metric", rates, "precision"), "intervals": tick_box("95% intervals")},
        compute=lambda _: dict(tables),
        draw=lambda _, s: side_by_side(tables, s.metric, intervals=s.intervals, large=projector),
        projector=projector,
    )


@explorers.view(Mapping, "simpson")
def simpson(groups: Mapping[Any, Any], projector: bool) -> Explorer:
    """A slider moves one row's cases between the groups. Its value is the pooled table."""
    strata = Strata(groups)
    controls = {
        name: WholeSlider(
            f"{strata.table.rows[row]}: {strata.names[1]}",
            SERIES[row],
            value=strata.observed_mix[row],
            max=int(strata.totals[row]),
        )
        for row, name in enumerate(_SLIDERS)
    }
    return Explorer(
        controls,
        compute=lambda s: strata.pooled((s.first, s.second)),
        draw=lambda _, s: case_mix(strata, (s.first, s.second), large=projector),
        projector=projector,
    )


@explorers.view(Mapping, "fairness")
def fairness(groups: Mapping[Any, Any], projector: bool) -> Explorer:
    """A slider for each group's base rate. Its value is a dict of the two what-if matrices."""
    pair = Pair(groups)
    controls: dict[str, Any] = {
        name: number_slider(f"Base rate: {group}", start, LOWEST, HIGHEST, 0.01, colour, "share")
        for name, group, start, colour in zip(
            _SLIDERS, pair.groups, pair.base_rates, SERIES, strict=False
        )
    }
    controls["equal"] = menu(
        "Hold equal",
        [
            ("precision, miss rate", "precision"),
            ("both error rates", "false_positive_rate"),
        ],
    )
    return Explorer(
        controls,
        compute=lambda s: pair.what_if((s.first, s.second), s.equal),
        draw=lambda _, s: trade_off(pair, (s.first, s.second), s.equal, large=projector),
        projector=projector,
    )


@explorers.view(Mapping, None)
def any_groups(groups: Mapping[Any, Any], projector: bool) -> Explorer:
    return (simpson if holds_tables(groups) else by_group)(groups, projector)
