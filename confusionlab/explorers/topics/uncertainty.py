"""Sliders on the size of a study, and on a world in which it is repeated."""

from functools import partial

import ipywidgets as w

from ...core.confusion import ConfusionMatrix
from ...core.metrics import METRICS
from ...pictures.drawing.marks import Picture
from ...pictures.topics import repeated_studies as studies
from ...pictures.topics.sample_size import GOALS, LEVELS, TIMES, multiplied, sample_size
from ..controls import menu
from ..explorer import Explorer, Settings
from ..sliders import StepsSlider, WholeSlider
from ..views import explorers

_PROPORTIONS = ("sensitivity", "specificity", "precision", "npv", "accuracy")


@explorers.view(ConfusionMatrix, "sample-size")
def growing_study(cm: ConfusionMatrix, projector: bool) -> Explorer:
    controls = {
        "times": StepsSlider("Size of the study", [(f"× {k}", k) for k in TIMES], 1),
        "level": StepsSlider(
            "Confidence level", [(f"{x:.0%}", x) for x in LEVELS], 0.95, kind="share"
        ),
        "metric": menu("Metric", [(METRICS[key].title, key) for key in _PROPORTIONS]),
        "goal": menu("Goal", [("none", 0), *((f"{x:.0%}", x) for x in GOALS)]),
    }

    def draw(_: ConfusionMatrix, s: Settings) -> Picture:
        metric = METRICS[s.metric]
        return sample_size(
            cm, times=s.times, metric=metric, level=s.level, goal=s.goal, large=projector
        )

    return Explorer(
        controls, compute=lambda s: multiplied(cm, s.times), draw=draw, projector=projector
    )


def world_sliders(start: studies.World) -> dict[str, w.ValueWidget]:
    percents = [(f"{k}%", k / 100) for k in range(1, 100)]
    size = WholeSlider("Positives in a study", value=start.n, min=studies.FEWEST, max=studies.MOST)
    return {
        "truth": StepsSlider("True sensitivity", percents, start.truth, kind="share"),
        "n": size,
    }


def typical_study(cm: ConfusionMatrix, s: Settings) -> ConfusionMatrix:
    """`cm` with the positives that `world_sliders` describe."""
    found = round(s.truth * s.n)
    return cm.with_counts(tp=found, fn=s.n - found)


@explorers.view(ConfusionMatrix, "coverage")
def repeated_study(cm: ConfusionMatrix, projector: bool) -> Explorer:
    controls = {
        **world_sliders(studies.world_like(cm)),
        "method": menu("Interval", [(title, name) for name, title in studies.TITLES.items()]),
        "seed": menu("Batch of studies", range(1, 11)),
    }

    def draw(_: ConfusionMatrix, s: Settings) -> Picture:
        world = studies.World(s.truth, s.n)
        return studies.repeated_studies(world, method=s.method, seed=s.seed, large=projector)

    return Explorer(controls, compute=partial(typical_study, cm), draw=draw, projector=projector)
