"""What many classes and several labels a case have in common: a 2×2 matrix each, and averages."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from .confusion import ConfusionMatrix, too_few
from .formula import CELLS, divide
from .frozen import Counted
from .inputs.checks import one_of
from .inputs.coding import plain
from .metrics import find_metric
from .names import BEYOND, look_up
from .showing.display import listing

if TYPE_CHECKING:
    from .clusters import ClusterCounts


class ByClass(Counted):
    labels: tuple[Any, ...]
    n: int
    by_cluster: ClusterCounts | None = None  # who is in which cluster, if clusters were given
    _noun = "class"

    @property
    def per_class(self) -> dict[Any, dict[str, Any]]:
        """Each class's four one-vs-all counts."""
        raise NotImplementedError

    @property
    def clusters(self) -> int | None:
        """The number of clusters, if they were given."""
        return None if self.by_cluster is None else len(self.by_cluster.sizes)

    def with_clusters(self, by_cluster: ClusterCounts | None) -> Self:
        return self._with(by_cluster=by_cluster)

    def one_vs_all(self, label: Any) -> ConfusionMatrix:
        """The 2×2 matrix in which this class is positive and all the others are negative."""
        if isinstance(label, set) or np.ndim(label) or plain(label) not in self.per_class:
            known = listing(list(self.per_class), 20)
            raise ValueError(f"There is no {self._noun} {label!r}. There are {known}.")
        position = self.labels.index(plain(label))
        label = self.labels[position]  # as written here: 1, 1.0 or True
        matrix = ConfusionMatrix(
            **self.per_class[label], names=(str(label), f"not {label}"), source=self.source
        )
        if self.by_cluster is not None:
            matrix._set(by_cluster=self.by_cluster.of_class(position))
        return matrix.with_dropped(self.dropped)

    def average(self, metric: str, how: str = "macro", *, undefined: str = "nan") -> float:
        """One number from a metric's one-vs-all values.

        "macro" counts each class once, "weighted" counts it once for each actual case, and
        "micro" adds up the 2×2 matrices before working out the metric.

        A class that is neither present nor predicted is left out. If the metric is undefined for
        any other class that has weight, so is the average, unless `undefined` is "zero" or "skip".
        """
        definition = find_metric(metric)
        if averaged := look_up(metric, BEYOND):  # "macro recall" also names balanced accuracy
            raise ValueError(f"{metric!r} is an average already: write {averaged.code}.")
        one_of(how, ("macro", "micro", "weighted"), "The kind of average")
        one_of(undefined, ("nan", "zero", "skip"), "undefined")
        tables = [c for c in self.per_class.values() if c["tp"] or c["fn"] or c["fp"]]
        if any(map(definition.lacks_true_negatives, tables)):
            return math.nan  # no choice of `undefined` can stand in for what was never counted
        if how == "micro":
            columns = {cell: [counts[cell] for counts in tables] for cell in CELLS}
            tables = [{cell: None if None in c else sum(c) for cell, c in columns.items()}]
        total, total_weight = 0.0, 0
        for counts in tables:
            value = definition.value(counts)
            weight = counts["tp"] + counts["fn"] if how == "weighted" else 1
            if weight == 0 or (math.isnan(value) and undefined == "skip"):
                continue
            total += weight * (0 if math.isnan(value) and undefined == "zero" else value)
            total_weight += weight
        return divide(total, total_weight)

    @property
    def cautions(self) -> list[str]:
        """Why its intervals should be doubted, if they should."""
        return too_few(self.clusters)

    @property
    def remarks(self) -> list[str]:
        """Sentences that name the classes which an average leaves out or cannot use."""
        remarks = {
            (False, False): "Neither present nor predicted, so left out of averages",
            (True, False): "Never predicted, so precision (and macro or weighted precision) "
            "is undefined",
            (False, True): "Predicted but never present, so recall (and macro recall) is undefined",
        }
        lines = [(k, c["tp"] + c["fn"], c["tp"] + c["fp"]) for k, c in self.per_class.items()]
        return self.cautions + [
            f"{remark}: {listing(labels)}."
            for kind, remark in remarks.items()
            if (labels := [label for label, row, column in lines if (row > 0, column > 0) == kind])
        ]
