"""Cases that come in clusters, such as one patient's swabs, say less than separate cases do.

Leaving out each cluster in turn shows how much a metric really varies (the jackknife). That gives
what a case is worth, and the usual interval is then worked out on that many fewer cases.
"""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from .distributions import t_for
from .formula import CELLS
from .inputs.coding import as_column, encode, is_missing
from .inputs.labels import paired, row_counts
from .intervals import z_for
from .metrics import Metric
from .showing.display import plural

ENOUGH = 30  # clusters. From here up, a 95% interval covers about 95% of the time
_MOST_TALLIES = 500_000  # clusters × classes


class Hedged(tuple[float, float]):
    """An interval that shows, wherever it is printed, why it should be doubted."""

    caution: str

    def __repr__(self) -> str:
        return f"{super().__repr__()}\n{self.caution}"


def caution(clusters: int, which: str = "") -> str:
    if clusters >= ENOUGH:
        return ""
    if clusters < 2:
        return f"No interval can be worked out from {plural(clusters, 'cluster')}{which}."
    return (
        f"Only {clusters} clusters{which}: too few. With under {ENOUGH}, an interval may miss "
        "the truth more often than it promises."
    )


def caution_for(metric: Metric, by_cluster: np.ndarray) -> str:
    used = int(np.count_nonzero(_sizes(by_cluster, metric)))
    which = f" with cases that count towards {metric.name}" * (used < len(by_cluster))
    return caution(used, which)


def hedged(interval: tuple[float, float], words: str) -> tuple[float, float]:
    if not words:
        return interval
    result = Hedged(interval)
    result.caution = words
    return result


def worth(metric: Metric, by_cluster: np.ndarray, level: float) -> float:
    """What a case is worth to this metric, from 0 to 1. `by_cluster` has a row of CELLS each."""
    sizes = _sizes(by_cluster, metric)
    by_cluster, sizes = by_cluster[sizes > 0].astype(float), sizes[sizes > 0]

    def value(tables: np.ndarray) -> np.ndarray:
        values = metric.formula.value(dict(zip(CELLS, tables.T, strict=True)))
        with np.errstate(divide="ignore"):
            return np.log(values) if math.isinf(metric.high) else values

    if len(sizes) < 2:
        return 0.0
    cells = by_cluster.sum(axis=0)
    apart = jackknife(value(cells - np.eye(4)[cells > 0]), cells[cells > 0]).variance
    together = jackknife(value(cells - by_cluster))
    if 1e-28 < apart < math.inf and math.isfinite(together.variance):
        share = apart / max(apart, together.variance)
    else:  # with no errors to show how alike a cluster's cases are, take them to be copies
        share = sizes.sum(dtype=float) / np.square(sizes, dtype=float).sum()
    return float(share) * together.allowance(level)


class Spread(NamedTuple):
    variance: float
    degrees: int  # of freedom

    def allowance(self, level: float) -> float:
        """A variance that rests on few clusters is itself unsure: this puts Student's t for z."""
        return (z_for(level) / t_for(level, self.degrees)) ** 2 if self.degrees else 0.0


def jackknife(without_each: np.ndarray, times: np.ndarray | None = None) -> Spread:
    """From a figure's value with each part left out in turn. A part may occur many `times`."""
    degrees = int(len(without_each) if times is None else times.sum()) - 1
    if not np.isfinite(without_each).all():
        return Spread(math.nan, degrees)
    squares = (without_each - np.average(without_each, weights=times)) ** 2
    mean = float(np.average(squares, weights=times))
    if mean < 1e-30:  # only rounding
        return Spread(0.0, degrees)
    # If a few clusters hold most of the errors, the rest add little. A bell curve's tails are 3.
    tails = float(np.average((squares / mean) ** 2, weights=times))
    return Spread(degrees * mean, min(degrees, int(3 * (degrees + 1) / tails)))


def _sizes(by_cluster: np.ndarray, metric: Metric) -> np.ndarray:
    return by_cluster[:, [cell in metric.cells for cell in CELLS]].sum(axis=1)


class Entries(NamedTuple):
    """Cases of one kind, such as the false positives: each one's cluster, class and count."""

    cluster: np.ndarray
    label: np.ndarray
    cases: np.ndarray


class ClusterCounts(NamedTuple):
    """Each cluster's TP, FN and FP for every class, in memory that grows only with the cases."""

    sizes: np.ndarray  # the cases in each cluster
    entries: Mapping[str, Entries]

    def of_class(self, label: int) -> np.ndarray:
        """A row of CELLS for each cluster."""
        columns = []
        for cell in CELLS[:3]:
            cluster, labels, count = self.entries[cell]
            own = labels == label
            columns.append(np.bincount(cluster[own], count[own], len(self.sizes)))
        return np.column_stack([*columns, self.sizes - sum(columns)]).astype(np.int64)

    @property
    def right(self) -> np.ndarray:
        """Each cluster's true positives, over all the classes."""
        return np.bincount(self.entries["tp"].cluster, self.entries["tp"].cases, len(self.sizes))

    def of_all(self, classes: int) -> np.ndarray:
        """Clusters × (TP, FN, FP) × classes. Very many clusters are dealt into fewer heaps."""
        heaps = min(len(self.sizes), max(200, _MOST_TALLIES // classes))
        tallies = [
            np.bincount(cluster % heaps * classes + label, count, heaps * classes)
            for cluster, label, count in map(self.entries.__getitem__, CELLS[:3])
        ]
        return np.stack([tally.reshape(heaps, classes) for tally in tallies], axis=1).astype(float)


def count_clusters(
    actual: Any, predicted: Any, clusters: Any, counts: Any, labels: Any
) -> ClusterCounts:
    """For two columns of single labels, which have been checked and counted already."""
    names = ("actual", "predicted")
    columns = paired(actual, predicted, names)
    place = {label: position for position, label in enumerate(labels) if label is not None}
    truth, said = (
        np.array([place.get(label, -1) for label in coded.labels])[coded.codes]
        for coded in map(encode, columns, names)
    )
    weights = row_counts(counts, columns, names)
    weights = np.ones(len(truth), np.int64) if weights is None else weights
    kept = (truth >= 0) & (said >= 0) & (weights > 0)
    return count_numbered(
        truth[kept], said[kept], numbered(clusters, columns[0], kept), weights[kept]
    )


def count_numbered(
    truth: np.ndarray, said: np.ndarray, cluster: np.ndarray, weights: np.ndarray
) -> ClusterCounts:
    """Classes and clusters are numbered from 0."""
    right = truth == said
    kinds = {"tp": (right, truth), "fn": (~right, truth), "fp": (~right, said)}
    return ClusterCounts(
        np.bincount(cluster, weights),
        {k: Entries(cluster[rows], of[rows], weights[rows]) for k, (rows, of) in kinds.items()},
    )


def numbered(clusters: Any, beside: Any, kept: np.ndarray) -> np.ndarray:
    """0, 1, 2, ... for the clusters of the rows that are kept."""
    _, column = paired(beside, as_column(clusters, "clusters"), ("actual", "clusters"))
    if isinstance(column, np.ndarray) and type(column) is np.ndarray and column.dtype.kind in "iu":
        return np.unique(column[kept], return_inverse=True)[1]
    ids = column.tolist() if hasattr(column, "tolist") else list(column)
    rows = np.flatnonzero(kept).tolist()
    code: dict[Any, int] = {}
    try:
        codes = np.array([code.setdefault(ids[row], len(code)) for row in rows], np.int64)
    except TypeError as error:
        raise TypeError(f"Each id in clusters must be one number or word ({error}).") from None
    if gaps := [number for name, number in code.items() if is_missing(name)]:
        raise ValueError(
            f"clusters has a missing value at position {rows[int((codes == gaps[0]).argmax())]}, "
            "counting from 0. Give a case that stands alone an id of its own, or remove its row."
        )
    return codes
