"""A slider on the threshold of a set of scores."""

from functools import partial
from typing import Any

from ...core.confusion import ConfusionMatrix
from ...core.scores import Scores
from ...pictures.drawing.marks import Picture
from ...pictures.parts.score_axis import Costs
from ...pictures.parts.sweep import Sweep
from ...pictures.topics.thresholds import along_the_curves, threshold_and_cost
from ..controls import menu, number_slider
from ..explorer import Explorer, Settings
from ..sliders import StepsSlider, ThresholdSlider
from ..views import explorers

_DEAREST = 100
_BESIDE = [("matrix", "matrix"), ("ROC", "roc"), ("precision-recall", "precision-recall")]
_COPIES = (1, 2, 5, 10, 20, 50, 100)


def _threshold_slider(sweep: Sweep) -> ThresholdSlider:
    return ThresholdSlider("Threshold", sweep.stops, sweep.start)


def with_costs(scores: Scores, projector: bool, curves: bool) -> Explorer:
    sweep = Sweep(scores)
    alarm, miss = (
        ("FP cost", "FN cost") if projector else ("Cost of a false alarm", "Cost of a miss")
    )
    controls: dict[str, Any] = {
        "threshold": _threshold_slider(sweep),
        "cost_fp": number_slider(alarm, 1, 1, _DEAREST, 1, "fp"),
        "cost_fn": number_slider(miss, 1, 1, _DEAREST, 1, "fn"),
    }
    if curves and projector:
        controls["beside"] = menu("Show", _BESIDE)

    def draw(_: ConfusionMatrix, s: Settings) -> Picture:
        beside = getattr(s, "beside", "all" if curves else "matrix")
        costs = Costs(s.cost_fp, s.cost_fn)
        return threshold_and_cost(sweep, s.threshold, costs, beside=beside, large=projector)

    return Explorer(
        controls, compute=lambda s: scores.at(s.threshold), draw=draw, projector=projector
    )


@explorers.view(Scores, "curves")
def with_curves(scores: Scores, projector: bool) -> Explorer:
    sweep = Sweep(scores)
    label = "Negatives" if projector else "Copies of each negative"
    controls = {
        "threshold": _threshold_slider(sweep),
        "copies": StepsSlider(label, [(f"× {k}", k) for k in _COPIES], 1, "tn"),
    }

    def compute(s: Settings) -> ConfusionMatrix:
        cm = scores.at(s.threshold)
        return cm.with_counts(tp=cm.tp, fp=s.copies * cm.fp, fn=cm.fn, tn=s.copies * cm.tn)

    def draw(cm: ConfusionMatrix, s: Settings) -> Picture:
        return along_the_curves(sweep, s.threshold, cm, copies=s.copies, large=projector)

    return Explorer(controls, compute=compute, draw=draw, projector=projector)


explorers.view(Scores, None)(partial(with_costs, curves=True))
explorers.view(Scores, "threshold")(partial(with_costs, curves=False))
