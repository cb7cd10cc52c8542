"""Metrics with their 95% intervals, titled for the report."""

import math
from typing import Any, NamedTuple

import numpy as np

from ..core import clustered, uncertainty
from ..core.by_class import ByClass
from ..core.confusion import ConfusionMatrix
from ..core.intervals import wilson
from ..core.metrics import METRICS, NO_TRUE_NEGATIVES
from ..core.multiclass import MulticlassMatrix
from ..core.multilabel import MultilabelMatrix
from ..core.scores import Scores
from ..core.showing.formatting import decimal, percent
from ..core.uncertainty import AVERAGED


class Estimate(NamedTuple):
    title: str
    value: float
    low: float
    high: float
    is_share: bool = True
    why_undefined: str = ""

    @property
    def written(self) -> str:
        return self._write(self.value)

    @property
    def interval(self) -> str:
        return (
            "" if math.isnan(self.low) else f"{self._write(self.low)} to {self._write(self.high)}"
        )

    @property
    def with_interval(self) -> str:
        return (
            f"{self.written} ({self.interval.replace('%', '')})" if self.interval else self.written
        )

    def _write(self, number: float) -> str:
        return percent(number) if self.is_share else decimal(number)


Estimates = dict[str, Estimate]


def finite(number: float) -> float | None:
    """JSON has no way to write an undefined or infinite number."""
    return number if math.isfinite(number) else None


def json_metrics(metrics: Estimates) -> dict[str, Any]:
    if "sensitivity" in metrics:
        metrics = {**metrics, "recall": metrics["sensitivity"]}
    return {
        "metrics": {key: finite(each.value) for key, each in metrics.items()},
        "intervals": {key: [finite(each.low), finite(each.high)] for key, each in metrics.items()},
    }


def ratio_method(key: str, log: bool) -> str | None:
    """None leaves each metric its usual method."""
    return "log" if log and key in ("lr_positive", "lr_negative", "odds_ratio") else None


def for_two_classes(
    matrix: ConfusionMatrix, keys: tuple[str, ...] = tuple(METRICS), *, log: bool = False
) -> Estimates:
    return {
        key: Estimate(
            METRICS[key].title,
            getattr(matrix, key),
            *matrix.interval(key, method=ratio_method(key, log)),
            METRICS[key].is_proportion,
            METRICS[key].why_undefined(matrix.cells),
        )
        for key in keys
    }


def for_one_class(matrix: ConfusionMatrix) -> Estimates:
    """Without resampling, since there may be thousands of classes."""
    precision, recall = for_two_classes(matrix, ("precision", "sensitivity")).values()
    return {
        "precision": precision,
        "recall": recall._replace(title="Recall"),
        "f1": Estimate("F1", matrix.f1, *uncertainty.f1_interval(matrix), is_share=False),
    }


def for_scores(scores: Scores, cluster: np.ndarray | None = None) -> Estimates:
    auc, precision = scores.auc, scores.average_precision
    if cluster is None:
        of_auc, ends = scores.auc_interval(), uncertainty.average_precision_interval(scores)
    else:
        of_auc, ends = clustered.auc_interval(scores, cluster), (math.nan, math.nan)
    why = "only one class occurs"
    return {
        "auc": Estimate("AUC", auc, *of_auc, False, why),
        "average_precision": Estimate("Average precision", precision, *ends, False, why),
    }


def for_probabilities(scores: Scores) -> Estimates:
    return {
        "brier": Estimate("Brier score", scores.brier, math.nan, math.nan, False),
        "log_loss": Estimate("Log loss", scores.log_loss, math.nan, math.nan, False),
    }


def _averages(matrix: ByClass, kinds: tuple[str, ...], noun: str) -> Estimates:
    """Their intervals are still to come."""
    return {
        f"{how}_{key}": Estimate(
            f"{how.title()} {key.replace('f1', 'F1')}",
            matrix.average(key, how),
            math.nan,
            math.nan,
            key != "f1",
            f"a {noun} is never " + ("predicted" if key == "precision" else "present"),
        )
        for how in kinds
        for key in AVERAGED
    }


def _within(estimates: Estimates, ends: dict[str, tuple[float, float]]) -> Estimates:
    return {k: each._replace(low=ends[k][0], high=ends[k][1]) for k, each in estimates.items()}


def for_many_classes(matrix: MulticlassMatrix) -> Estimates:
    is_plain, nowhere = matrix.background is None, (math.nan, math.nan)
    found = _averages(matrix, ("macro", "weighted", *["micro"] * (not is_plain)), "class")
    why = "all cases have one actual or one predicted class"
    found["mcc"] = Estimate("MCC", matrix.mcc, *nowhere, False, why)
    found["kappa"] = Estimate("Kappa", matrix.kappa, *nowhere, False, METRICS["kappa"].undefined)
    scored = np.array([label != matrix.background for label in matrix.labels])
    values = {key: each.value for key, each in found.items()}
    if (by_cluster := matrix.by_cluster) is None:
        ends = uncertainty.summary_intervals(matrix.counts, scored, values)
        share = wilson(matrix.right, matrix.n)
    else:
        ends = clustered.summary_intervals(by_cluster, scored, values)
        share = clustered.share_interval(by_cluster.right, by_cluster.sizes)
    found = {"accuracy": Estimate("Accuracy", matrix.accuracy, *share), **_within(found, ends)}
    if is_plain:  # weighted recall is accuracy by another name, so it has the same interval
        found["weighted_recall"] = found["accuracy"]._replace(title="Weighted recall")
    for key in () if matrix.has_true_negatives else ("accuracy", "mcc", "kappa"):
        found[key] = Estimate(found[key].title, math.nan, *nowhere, True, NO_TRUE_NEGATIVES)
    return found


def for_several_labels(matrix: MultilabelMatrix) -> Estimates:
    """A case's labels are a cluster, even where the cases are separate."""
    found = _averages(matrix, ("macro", "micro", "weighted"), "label")
    values = {key: each.value for key, each in found.items()}
    scored, by_cluster = np.ones(len(matrix.labels), dtype=bool), matrix.by_cluster or matrix.by_row
    ends = clustered.summary_intervals(
        by_cluster, scored, values, are_cases=matrix.by_cluster is None
    )
    if matrix.row_clusters is None:
        share = wilson(matrix.right, matrix.n)
    else:
        right = np.bincount(matrix.row_clusters, matrix.by_row.sizes * matrix.right_rows)
        share = clustered.share_interval(right, by_cluster.sizes)
    exact_match = Estimate("Exact match", matrix.exact_match, *share)
    return {"exact_match": exact_match, **_within(found, ends)}
