"""Pick one label of several, and see what is lost if it is never reported."""

from functools import lru_cache, partial
from typing import Any

import numpy as np

from ...core.multilabel import MultilabelMatrix
from ...pictures.topics.labels_side_by_side import side_by_side
from ..controls import tick_box
from ..explorer import Explorer
from ..sliders import StepsSlider
from ..views import explorers


def _never_reporting(m: MultilabelMatrix, label: Any) -> MultilabelMatrix:
    sizes, entries = m.by_row
    actual, predicted = np.zeros((2, len(sizes), len(m.labels)), dtype=bool)
    for table, error in ((actual, "fn"), (predicted, "fp")):
        for cell in ("tp", error):
            table[entries[cell].cluster, entries[cell].label] = True
    predicted[:, m.labels.index(label)] = False
    return MultilabelMatrix.from_labels(
        actual, predicted, labels=m.labels, counts=sizes, clusters=m.row_clusters
    )


@explorers.view(MultilabelMatrix, None, "labels")
def labels(m: MultilabelMatrix, projector: bool) -> Explorer:
    """Its value is the matrix, without the chosen label's predictions if the box is ticked."""
    without = lru_cache(8)(partial(_never_reporting, m))
    names = [(str(label), label) for label in m.labels]
    return Explorer(
        {
            "label": StepsSlider("Label", names, m.labels[0], "accent", None),
            "silent": tick_box("Never report this label"),
        },
        compute=lambda s: without(s.label) if s.silent else m,
        draw=lambda matrix, s: side_by_side(matrix, s.label, large=projector),
        projector=projector,
    )
