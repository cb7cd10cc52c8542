"""Sliders on what luck alone can do to a rate, and to χ²."""

import math
from functools import partial

from ...core.confusion import ConfusionMatrix
from ...core.contingency import ContingencyTable
from ...pictures.topics import luck
from ...pictures.topics.repeated_studies import FEWEST, World, world_like
from ..explorer import Explorer
from ..sliders import StepsSlider
from ..views import explorers
from .uncertainty import typical_study, world_sliders


@explorers.view(ConfusionMatrix, "luck")
def wandering_studies(cm: ConfusionMatrix, projector: bool) -> Explorer:
    start = World(0.5, FEWEST) if math.isnan(cm.sensitivity) else world_like(cm)
    return Explorer(
        world_sliders(start),
        compute=partial(typical_study, cm),
        draw=lambda _, s: luck.wandering_studies(
            World(s.truth, s.n), cm.sensitivity, large=projector
        ),
        projector=projector,
    )


@explorers.view(ContingencyTable, "luck")
def no_link(table: ContingencyTable, projector: bool) -> Explorer:
    by_luck, df = luck.chi_squared_by_luck(table), table.chi_squared().df or 0
    stops = luck.chi_squared_stops(df)
    start = min(stops, key=lambda stop: abs(stop - df))
    return Explorer(
        {"statistic": StepsSlider("Suppose χ² is", [(f"{x:g}", x) for x in stops], start, "wine")},
        compute=lambda _: table,
        draw=lambda _, s: luck.no_link(table, by_luck, stops, s.statistic, large=projector),
        projector=projector,
    )
