"""A judge that is checked on some cases, and then left to count others."""

import math

from ...core.confusion import ConfusionMatrix
from ...core.true_rate import TrueRate
from ...pictures.topics.true_rate import true_rate
from ..controls import menu, share_slider
from ..explorer import Explorer, Settings
from ..sliders import StopsSlider
from ..views import explorers

_CHECKED = (20, 40, 100, 200, 400, 800, 2000, 4000, 10_000)
_JUDGED = (250, 1000, 10_000, 1_000_000)


@explorers.view(ConfusionMatrix, "true-rate")
def explore_true_rate(cm: ConfusionMatrix, projector: bool) -> Explorer:
    """Half of the checked cases are positive. Each count is the nearest to what is expected."""
    if math.isnan(cm.sensitivity + cm.specificity):
        raise ValueError("This view needs a table with some actual positives and some negatives.")
    controls = {
        "rate": share_slider("True rate", range(101), 0.25),
        "sensitivity": share_slider("Sensitivity", range(101), round(cm.sensitivity, 2), "tp"),
        "specificity": share_slider("Specificity", range(101), round(cm.specificity, 2), "tn"),
        "checked": StopsSlider("Cases checked", _CHECKED, 200, "accent", "count"),
        "drop": share_slider("Sensitivity drop", range(0, 51, 5), 0, "fn"),
        "judged": menu("Cases judged", [(f"{n:,}", n) for n in _JUDGED], 1000),
    }

    def compute(s: Settings) -> TrueRate:
        positives = int(s.checked) // 2
        negatives = int(s.checked) - positives
        tp, tn = round(positives * s.sensitivity), round(negatives * s.specificity)
        check = cm.with_counts(tp=tp, fn=positives - tp, fp=negatives - tn, tn=tn)
        share = s.rate * max(s.sensitivity - s.drop, 0) + (1 - s.rate) * (1 - s.specificity)
        return check.true_rate(flagged=round(share * s.judged), n=s.judged)

    return Explorer(
        controls,
        compute=compute,
        draw=lambda result, s: true_rate(s.rate, result, projector),
        projector=projector,
    )
