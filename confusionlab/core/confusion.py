"""The confusion matrix: what was predicted against what is so, for two classes."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NoReturn

import numpy as np

from . import intervals
from .formula import divide
from .frozen import Counted, read_only
from .inputs.checks import (
    confidence_level,
    count_table,
    one_of,
    share,
    text,
    two_names,
    whole_count,
)
from .inputs.frames import chosen, frame_labels, lined_up
from .inputs.labels import conventional_positive, tally_predictions, two_classes
from .layouts import Layout, find_layout
from .metrics import METRICS, NO_TRUE_NEGATIVES, f_beta, find_metric
from .showing.display import Display, Shown, footnotes, in_clusters, with_margins
from .wording import Wording

if TYPE_CHECKING:
    from .contingency import ContingencyTable
    from .true_rate import TrueRate

PLAIN_NAMES = ("positive", "negative")


class ConfusionMatrix(Counted, Shown):
    """Four counts, and every metric that follows from them.

    `names` are the two classes, the positive first. `predicted_names` are what the two
    predictions are called, such as ("flagged", "cleared"), and `unit` is what was counted.
    `tn=None` says that nobody counted the true negatives: whatever needs them is undefined.

    >>> ConfusionMatrix(tp=9, fp=89, fn=1, tn=901).sensitivity
    0.9
    """

    tp: int
    fp: int
    fn: int
    tn: int | Any  # None if nobody counted them
    by_cluster: np.ndarray | None = None  # TP, FN, FP and TN for each cluster, if they were given
    _wording: Wording

    # For editors and type checkers. The end of this file gives each its definition.
    accuracy: float
    error_rate: float
    prevalence: float
    sensitivity: float
    specificity: float
    false_positive_rate: float
    false_negative_rate: float
    precision: float
    npv: float
    false_discovery_rate: float
    f1: float
    balanced_accuracy: float
    mcc: float
    kappa: float
    lr_positive: float
    lr_negative: float
    odds_ratio: float
    recall: float
    ppv: float

    def __init__(
        self,
        *,
        tp: int,
        fp: int,
        fn: int,
        tn: int | None,
        names: Sequence[str] = PLAIN_NAMES,
        predicted_names: Sequence[str] | None = None,
        unit: str = "cases",
        source: str = "",
    ) -> None:
        said = None if predicted_names is None else two_names(predicted_names, "predicted_names")
        self._set(
            tp=whole_count(tp, "tp"),
            fp=whole_count(fp, "fp"),
            fn=whole_count(fn, "fn"),
            tn=None if tn is None else whole_count(tn, "tn"),
            source=text(source, "source"),
            _wording=Wording(two_names(names, "names"), said, text(unit, "unit")),
        )

    @classmethod
    def from_labels(
        cls,
        actual: Any,
        predicted: Any,
        *,
        counts: Any = None,
        clusters: Any = None,
        positive: Any = None,
        missing: str = "raise",
        names: Sequence[str] | None = None,
        predicted_names: Sequence[str] | None = None,
        unit: str = "cases",
        source: str = "",
    ) -> ConfusionMatrix:
        """Count each case by its actual and its predicted label.

        Say which label is `positive`, unless they are 0/1, -1/1, true/false, yes/no or
        positive/negative. A missing label is an error, unless `missing` is "drop".
        `counts` says how many cases each row stands for, if not one.
        `clusters` gives each row's patient, prompt or site, so that intervals allow for them.
        """
        pairs, classes = tally_predictions(actual, predicted, missing, counts=counts)
        positive, own_names = two_classes(classes, positive)
        order = [positive, next((label for label in classes if label != positive), None)]
        matrix = cls.from_array(
            pairs.arranged(order, order),
            layout="textbook",
            names=own_names if names is None else names,
            predicted_names=predicted_names,
            unit=unit,
            source=source,
        )
        if clusters is not None:
            from .clusters import count_clusters

            matrix._set(
                by_cluster=count_clusters(actual, predicted, clusters, counts, order).of_class(0)
            )
        return matrix.with_dropped(pairs.dropped)

    @classmethod
    def from_rates(
        cls,
        *,
        n: int,
        prevalence: float,
        sensitivity: float,
        specificity: float,
        names: Sequence[str] = PLAIN_NAMES,
        predicted_names: Sequence[str] | None = None,
        unit: str = "cases",
        source: str = "",
    ) -> ConfusionMatrix:
        """What these rates mean for n cases, rounded to whole cases that add up to n."""
        n = whole_count(n, "n")
        positives = _part_of(n, share(prevalence, "prevalence"))
        negatives = n - positives
        tp = _part_of(positives, share(sensitivity, "sensitivity"))
        tn = _part_of(negatives, share(specificity, "specificity"))
        counts = {"tp": tp, "fn": positives - tp, "fp": negatives - tn, "tn": tn}
        return cls(**counts, names=names, predicted_names=predicted_names, unit=unit, source=source)

    @classmethod
    def from_array(
        cls,
        array: Any,
        *,
        layout: str,
        names: Sequence[str] = PLAIN_NAMES,
        predicted_names: Sequence[str] | None = None,
        unit: str = "cases",
        source: str = "",
    ) -> ConfusionMatrix:
        """Read a 2×2 array. Nothing in it says which cell is which, so you must.

        "textbook" is [[TP, FN], [FP, TN]], "sklearn" is [[TN, FP], [FN, TP]] and
        "medical" is [[TP, FP], [FN, TN]]. A DataFrame's columns are matched to its rows by label,
        and both to `names` if those are its labels.
        """
        plan = find_layout(layout)
        top, bottom = plan.cells
        table = count_table(array)
        if table.shape != (2, 2):
            raise ValueError(
                f"A ConfusionMatrix is 2×2, but this array is {table.shape[0]}×{table.shape[1]}. "
                "Leave out any totals; for more than two classes, use MulticlassMatrix."
            )
        table = _by_label(array, table, plan, two_names(names, "names"), predicted_names)
        counts = dict(zip(top + bottom, table.ravel().tolist(), strict=True))
        return cls(**counts, names=names, predicted_names=predicted_names, unit=unit, source=source)

    @classmethod
    def matching(
        cls,
        *,
        n: int,
        names: Sequence[str] = PLAIN_NAMES,
        predicted_names: Sequence[str] | None = None,
        unit: str = "cases",
        **figures: str | int,
    ) -> list[ConfusionMatrix]:
        """Every table of n cases whose metrics round to these figures, given as they were printed.

        An exact half may have been rounded either way. Any count that you know can be given too.

        >>> ConfusionMatrix.matching(n=344, sensitivity="89.5%", ppv="0.88", npv="66.7%", tp=231)
        1 table gives these figures.
        Position    TP   FN   FP   TN
        0          231   27   32   54
        """
        from .matching import Matches, tables  # slow to load

        empty = cls(tp=0, fp=0, fn=0, tn=0, names=names, predicted_names=predicted_names, unit=unit)
        return Matches(empty.with_counts(**each) for each in tables(n, figures))

    @property
    def n(self) -> int:
        """The number of cases that were counted."""
        return self.tp + self.fn + self.fp + (self.tn or 0)

    @property
    def has_true_negatives(self) -> bool:
        """Whether anybody counted them."""
        return self.tn is not None

    @property
    def clusters(self) -> int | None:
        """The number of clusters, if they were given."""
        return None if self.by_cluster is None else len(self.by_cluster)

    @property
    def names(self) -> tuple[str, str]:
        """The two classes, the positive first."""
        return self._wording.actual

    @property
    def predicted_names(self) -> tuple[str, str]:
        """What the two predictions are called, the positive first: by default, as the classes."""
        return self._wording.predicted

    @property
    def unit(self) -> str:
        """What was counted, such as "patients"."""
        return self._wording.unit

    @property
    def cells(self) -> dict[str, int]:
        """The four counts by name."""
        return {"tp": self.tp, "fn": self.fn, "fp": self.fp, "tn": self.tn}

    @property
    def wording(self) -> Wording:
        """The situation's words for any group of cells."""
        return self._wording

    def with_counts(self, **counts: int | None) -> ConfusionMatrix:
        """Other counts in the same words. They are no longer the source's, so it is left off.

        >>> ConfusionMatrix(tp=9, fp=89, fn=1, tn=901).with_counts(tp=0).sensitivity
        0.0
        """
        if unknown := counts.keys() - self.cells.keys():
            raise TypeError(f"The counts are tp, fp, fn and tn, not {', '.join(sorted(unknown))}.")
        other = ConfusionMatrix(**(self.cells | counts))  # type: ignore[arg-type]
        other._set(_wording=self._wording)
        return other

    def with_clusters(self, by_cluster: np.ndarray | None) -> ConfusionMatrix:
        """A copy whose cases are taken to be as alike as those in these clusters are."""
        return self._with(by_cluster=by_cluster)

    def f_beta(self, beta: float) -> float:
        """Like F1, but a miss weighs beta² times as much as a false alarm."""
        return f_beta(beta).value(self.cells)

    def post_test(self, probability: float, *, positive: bool = True) -> float:
        """The chance of being positive after a positive or negative result, given that before it.

        The odds are multiplied by the likelihood ratio. It is nan if the result cannot happen.

        >>> round(ConfusionMatrix(tp=90, fn=10, fp=10, tn=90).post_test(0.1), 3)
        0.5
        """
        before = share(probability, "The pre-test probability")
        one_of(positive, (True, False), "positive")
        ill = before * (self.sensitivity if positive else self.false_negative_rate)
        well = (1 - before) * (self.false_positive_rate if positive else self.specificity)
        return divide(ill, ill + well)

    def true_rate(self, *, flagged: int, n: int, level: float = 0.95) -> TrueRate:
        """How many of n other cases are really positive, if this judge or test flags `flagged`.

        >>> judge = ConfusionMatrix(tp=90, fn=10, fp=20, tn=80)
        >>> round(judge.true_rate(flagged=410, n=1000).estimate, 3)
        0.3
        """
        from .true_rate import TrueRate

        flagged, n = whole_count(flagged, "flagged"), whole_count(n, "n")
        if n == 0:
            raise ValueError("n is 0. It is the number of other cases that the judge was given.")
        if flagged > n:
            raise ValueError(f"flagged is {flagged:,}, which is more than the {n:,} cases in n.")
        return TrueRate(self, flagged, n, confidence_level(level))

    def why_undefined(self, metric: str) -> str:
        """Finishes "it is undefined, because ...". Empty if the metric has a value."""
        found = find_metric(metric)
        return found.why_undefined(self.cells) if math.isnan(found.value(self.cells)) else ""

    def worth(self, metric: str, *, level: float = 0.95) -> float:
        """What a case is worth to this metric's interval: 1, or less if they come in clusters."""
        found, level = find_metric(metric), confidence_level(level)
        if self.by_cluster is None:
            return 1.0
        from .clusters import worth

        return worth(found, self.by_cluster, level)

    def interval(
        self, metric: str, *, level: float = 0.95, method: str | None = None, seed: int = 0
    ) -> tuple[float, float]:
        """A confidence interval (low, high) for a metric, if the cases are an independent sample.

        If `clusters` were given, it is the clusters that must be independent.

        `method`, with the default first, is "wilson" or "exact" for a count out of a count,
        "score" or "log" for a likelihood ratio, and "exact" or "log" for the odds ratio.
        "bootstrap" serves any metric. It draws an empty cell as if it held one case, and leaves
        out the resamples on which the metric is undefined.
        An undefined metric has the interval (nan, nan).
        """
        found = find_metric(metric)
        if self.by_cluster is None:
            return intervals.interval(found, self.cells, level, method, seed)
        from .clusters import hedged

        worth = self.worth(metric, level=level)
        ends = intervals.interval(found, self.cells, level, method, seed, worth)
        return hedged(ends, self.caution(metric))

    def caution(self, metric: str) -> str:
        """A sentence, if too few clusters have any of the cases that this metric is about."""
        if self.by_cluster is None or self.why_undefined(metric):
            return ""
        from .clusters import caution_for

        return caution_for(find_metric(metric), self.by_cluster)

    @property
    def cautions(self) -> list[str]:
        """Why its intervals should be doubted, if they should."""
        return too_few(self.clusters)

    def need_separate_cases(self, what: str) -> None:
        if self.by_cluster is not None:
            raise ValueError(
                f"{what} takes the cases as independent, and these come in clusters. Use "
                ".interval(), which allows for them, or .with_counts() for the counts alone."
            )

    def need_true_negatives(self, what: str) -> None:
        if self.tn is None:
            raise ValueError(
                f"{what} needs all four cells, and {NO_TRUE_NEGATIVES} of this table. "
                "Precision, recall and F1 do without them."
            )

    def swap_positive(self) -> ConfusionMatrix:
        """The same predictions, with the other class called positive."""
        self.need_true_negatives("Calling the other class positive")
        swapped = self.with_counts(tp=self.tn, fn=self.fp, fp=self.fn, tn=self.tp)
        swapped._set(_wording=self.wording.swapped(), source=self.source, dropped=self.dropped)
        if self.by_cluster is not None:
            swapped._set(by_cluster=self.by_cluster[:, ::-1])
        return swapped

    def to_array(self, *, layout: str) -> np.ndarray:
        """The counts as a 2×2 array, in the "textbook", "sklearn" or "medical" layout."""
        self.need_true_negatives("An array of counts")
        rows = find_layout(layout).cells
        return read_only(np.array([[self.cells[cell] for cell in row] for row in rows], np.int64))

    def to_contingency_table(self) -> ContingencyTable:
        """The same table, ready for a significance test. Its rows are the actual classes."""
        from .contingency import ContingencyTable

        self.need_true_negatives("A significance test")
        self.need_separate_cases("A significance test")
        table = ContingencyTable(
            self.to_array(layout="textbook"),
            rows=self.names,
            columns=self.predicted_names,
            row_title="Actual",
            column_title="Predicted",
            source=self.source,
        )
        return table.with_dropped(self.dropped)

    def _content(self) -> tuple[object, ...]:
        clusters = () if self.by_cluster is None else sorted(map(tuple, self.by_cluster.tolist()))
        return self.tp, self.fn, self.fp, self.tn, self.wording, *clusters

    def to_display(self) -> Display:
        tags = {(0, 0): "TP", (0, 1): "FN", (1, 0): "FP", (1, 1): "TN"}
        counts = np.array([[self.tp, self.fn], [self.fp, self.tn or 0]], np.int64)
        size, uncounted, notes = f"{self.n:,}", None, self.cautions
        if self.tn is None:
            size, uncounted = f"{size} counted", 1
            notes.append(
                "Accuracy, specificity and whatever else needs TN are undefined, because "
                f"{NO_TRUE_NEGATIVES}. Precision, recall and F1 do without them."
            )
        return Display(
            f"Confusion matrix ({self.unit}: {size}{in_clusters(self.clusters)})",
            with_margins(counts, "Actual", self.names, self.predicted_names, tags, uncounted),
            "Predicted",
            notes + footnotes(self.dropped, self.source),
        )

    if not TYPE_CHECKING:  # or a type checker would take any misspelt name for an attribute

        def __getattr__(self, name: str) -> NoReturn:
            try:
                advice = f"That metric is .{find_metric(name).key} here."
            except ValueError as unknown:
                advice = str(unknown)
            raise AttributeError(f"A ConfusionMatrix has no {name!r}. {advice}")


def too_few(clusters: int | None) -> list[str]:
    """A sentence that says so, if there are too few clusters for an interval."""
    if clusters is None:
        return []
    from .clusters import caution

    return [words] if (words := caution(clusters)) else []


def _by_label(
    frame: Any, table: np.ndarray, layout: Layout, names: Sequence[str], said: Sequence[str] | None
) -> np.ndarray:
    """A DataFrame's counts, moved to where the layout expects them."""
    step = 1 if layout.positive_first else -1
    if names == PLAIN_NAMES and (labels := chosen(frame_labels(frame)[0])):
        positive, first = conventional_positive(labels), labels[::step][0]
        if positive is not None and positive != first:
            raise ValueError(
                f"This layout makes {first!r} the positive class, but the table's labels suggest "
                f"{positive!r}. Say which with names=, the positive first: "
                f"names=({str(positive)!r}, {str(first)!r})."
            )
    actual = names[::step]
    predicted = actual if said is None else two_names(said, "predicted_names")[::step]
    rows, columns = (actual, predicted) if layout.rows == "actual" else (predicted, actual)
    return lined_up(frame, table, rows, columns)


def _part_of(whole: int, part: float) -> int:
    """The nearest whole number, with a half going up even if floating point left it just short."""
    return math.floor(round(whole * part, 9) + 0.5)


def _attribute(name: str) -> property:
    metric = find_metric(name)
    doc = f"{metric.question}\n\n{metric.formula.text()}; nan if {metric.undefined}."
    return property(lambda matrix: metric.value(matrix.cells), doc=doc)


for _name in (*METRICS, "recall", "ppv"):
    setattr(ConfusionMatrix, _name, _attribute(_name))
