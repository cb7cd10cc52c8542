"""95% intervals beyond the four cells, when cases come in clusters or have several labels."""

import math
from dataclasses import replace

import numpy as np

from .clusters import ClusterCounts, Spread, jackknife, worth
from .delong import Comparison, share_beaten, variance_of_mean
from .intervals import wilson
from .metrics import METRICS
from .scores import Scores
from .uncertainty import summaries

_LEVEL = 0.95


def share_interval(hits: np.ndarray, sizes: np.ndarray) -> tuple[float, float]:
    """For a count out of a count, given both for each cluster."""
    by_cluster = np.column_stack([hits, sizes - hits, 0 * hits, 0 * hits])
    each = worth(METRICS["sensitivity"], by_cluster, _LEVEL)
    return wilson(float(hits.sum()) * each, float(sizes.sum()) * each)


def summary_intervals(
    by_cluster: ClusterCounts,
    scored: np.ndarray,
    observed: dict[str, float],
    *,
    are_cases: bool = False,
) -> dict[str, tuple[float, float]]:
    """Round the values of "macro_f1", "kappa" and the like, by the jackknife.

    `scored` marks the classes that averages use. If the clusters `are_cases`, one with a
    count stands for that many separate cases.
    """
    parts = by_cluster.of_all(len(scored))
    whole, times = parts.sum(axis=0), np.ones(len(parts))
    if are_cases and len(parts) == len(by_cluster.sizes):
        times = by_cluster.sizes.astype(float)
    tp, fn, fp = (whole - parts / times[:, None, None]).transpose(1, 0, 2)
    without_each = summaries(tp, tp + fn, tp + fp, scored)
    units = int(times[parts[:, :, scored].any(axis=(1, 2))].sum())
    intervals = {}
    for key, value in observed.items():
        floor = -1 if key in ("mcc", "kappa") else 0
        spread = jackknife(without_each[key] / (1 - floor), times)
        ends = _as_a_share((value - floor) / (1 - floor), spread, units)
        intervals[key] = floor + (1 - floor) * ends[0], floor + (1 - floor) * ends[1]
    return intervals


def _as_a_share(value: float, spread: Spread, clusters: int) -> tuple[float, float]:
    """Wilson's interval, for as many coin tosses as would vary this much."""
    if math.isnan(value) or clusters < 2:
        return math.nan, math.nan
    value = min(1.0, max(0.0, value))
    varies = spread.variance > 0 and 0 < value < 1
    tosses = value * (1 - value) / spread.variance if varies else clusters
    tosses *= spread.allowance(_LEVEL)
    return wilson(value * tosses, tosses)


def auc_interval(scores: Scores, cluster: np.ndarray) -> tuple[float, float]:
    if math.isnan(scores.auc):
        return math.nan, math.nan
    return _as_a_share(scores.auc, *_spread(scores, _placements(scores), cluster))


def compare(first: Scores, second: Scores, cluster: np.ndarray) -> Comparison:
    """DeLong's test, with the placements added up by cluster, as in Obuchowski (1997)."""
    test = first.compare(second)
    if math.isnan(test.standard_error):
        return test
    spread, clusters = _spread(first, _placements(first) - _placements(second), cluster)
    variance = spread.variance / spread.allowance(_LEVEL) if clusters > 1 else math.nan
    return replace(test, standard_error=math.sqrt(variance))


def _placements(scores: Scores) -> np.ndarray:
    placements, (positives, negatives) = np.empty(len(scores.actual)), scores.by_class
    placements[scores.actual] = share_beaten(scores.scores[scores.actual], negatives)
    placements[~scores.actual] = 1 - share_beaten(scores.scores[~scores.actual], positives)
    return placements


def _spread(scores: Scores, placements: np.ndarray, cluster: np.ndarray) -> tuple[Spread, int]:
    """It is never less than if the cases were separate. With it, the number of clusters."""
    cluster = np.unique(cluster, return_inverse=True)[1]
    counts = np.ones(len(cluster)) if scores.counts is None else scores.counts.astype(float)
    pulls, apart = np.zeros(clusters := int(cluster.max()) + 1), 0.0
    for rows in (scores.actual, ~scores.actual):
        values, weights = placements[rows], counts[rows]
        gaps = (values - np.average(values, weights=weights)) * weights
        others = weights.sum() - np.bincount(cluster[rows], weights, clusters)
        if not others.all():  # one cluster holds the whole class
            return Spread(math.nan, 0), 1
        pulls += np.bincount(cluster[rows], gaps, clusters) / others
        apart += variance_of_mean(values, weights)
    spread = jackknife(pulls)
    return spread._replace(variance=max(spread.variance, apart)), clusters
