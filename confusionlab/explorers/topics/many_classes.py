"""Pick one class of many, or make one class rarer or commoner."""

import numpy as np

from ...core.multiclass import MulticlassMatrix
from ...pictures.topics.averages import TITLES, averages
from ...pictures.topics.one_vs_all import one_against_all
from ..controls import menu
from ..explorer import Explorer, Settings
from ..sliders import StepsSlider
from ..views import explorers

_FACTORS = (0, 0.1, 0.2, 0.5, 1, 2, 3, 5, 10, 20, 50, 100)
_MOST_RESCALED = 200  # each move of the slider makes a new k×k matrix


@explorers.view(MulticlassMatrix, None, "one-vs-all")
def one_vs_all(m: MulticlassMatrix, projector: bool) -> Explorer:
    """Its value is the chosen class's 2×2 matrix."""
    classes = [(str(label), label) for label in m.per_class]
    return Explorer(
        {"positive": StepsSlider("Positive class", classes, classes[0][1], "tp", None)},
        compute=lambda s: m.one_vs_all(s.positive),
        draw=lambda _, s: one_against_all(m, s.positive, large=projector),
        projector=projector,
    )


@explorers.view(MulticlassMatrix, "averages")
def class_sizes(m: MulticlassMatrix, projector: bool) -> Explorer:
    """Its value is the matrix with one row multiplied, and rounded to whole cases."""
    if len(m.labels) > _MOST_RESCALED:
        raise ValueError(
            f"This explorer takes up to {_MOST_RESCALED} classes, not {len(m.labels):,}. "
            'cl.plot(matrix, "averages") draws any number.'
        )
    rarest = min(m.per_class, key=lambda label: m.actual_totals[m.labels.index(label)])
    controls = {
        "times": StepsSlider("Cases of this class", [(f"× {f:g}", f) for f in _FACTORS], 1),
        "label": menu("Class", [(str(label), label) for label in m.per_class], rarest),
        "metric": menu("Metric", [(title, key) for key, title in TITLES.items()], "f1"),
    }

    def rescaled(s: Settings) -> MulticlassMatrix:
        counts, row = m.counts.copy(), m.labels.index(s.label)
        counts[row] = np.rint(counts[row] * float(s.times))
        return MulticlassMatrix(counts, labels=m.labels, background=m.background)

    return Explorer(
        controls,
        compute=rescaled,
        draw=lambda table, s: averages(table, s.metric, chosen=s.label, large=projector),
        projector=projector,
    )
