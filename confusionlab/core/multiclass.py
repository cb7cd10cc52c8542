"""The confusion matrix for any number of classes, and its one-vs-all views."""

from __future__ import annotations

import math
from collections.abc import Iterable
from functools import cached_property
from typing import Any

import numpy as np

from .by_class import ByClass
from .formula import divide
from .inputs.checks import count_table, is_number, one_of, text
from .inputs.coding import plain
from .inputs.frames import frame_labels, lined_up, places, refuse_totals
from .inputs.labels import covering, headings, tally_predictions
from .metrics import NO_TRUE_NEGATIVES
from .showing.display import Display, Shown, footnotes, in_clusters, listing, plural, with_margins


class MulticlassMatrix(ByClass, Shown):
    """Counts with a row for each actual class and a column for each predicted class.

    `background` names a label that stands for "nothing there", as in a detector's matrix. It is
    no class. If its cell on the diagonal is 0, nobody counted the true negatives.

    >>> MulticlassMatrix([[5, 1, 0], [2, 6, 0], [0, 1, 5]], labels=["cat", "dog", "fox"]).accuracy
    0.8
    """

    counts: np.ndarray
    background: Any = None
    _scale: tuple[Any, ...] | None  # the grades from low to high, if somebody gave them

    def __init__(
        self,
        counts: Any,
        *,
        labels: Iterable[Any] | None = None,
        background: Any = None,
        source: str = "",
    ) -> None:
        table = count_table(counts)
        height, width = table.shape
        if height != width:
            raise ValueError(
                f"The counts need one row and one column for each class, but are {height}×{width}. "
                "To count labels, use MulticlassMatrix.from_labels(actual, predicted)."
            )
        is_listed = labels is not None
        labels = headings(
            _own_labels(counts, height) if labels is None else labels, "labels", height
        )
        table = lined_up(counts, table, labels, labels)
        refuse_totals(table, labels, labels)
        self._set(
            counts=table,
            labels=labels,
            background=_among(background, labels),
            n=int(table.sum()),
            source=text(source, "source"),
            _scale=labels if is_listed else _frame_scale(counts, labels),
        )

    @classmethod
    def from_labels(
        cls,
        actual: Any,
        predicted: Any,
        *,
        counts: Any = None,
        labels: Iterable[Any] | None = None,
        background: Any = None,
        clusters: Any = None,
        missing: str = "raise",
        source: str = "",
    ) -> MulticlassMatrix:
        """Count each case by its actual and its predicted class.

        Classes are sorted, unless they come from a categorical column or you list them.
        `counts` says how many cases each row stands for, if not one.
        `clusters` says which cases belong together, for the intervals of each `one_vs_all`.
        """
        listed = None if labels is None else headings(labels, "labels")
        pairs, classes = tally_predictions(actual, predicted, missing, listed or (), counts)
        labels = covering(listed, classes, "labels")
        matrix = cls(pairs.arranged(labels, labels), source=source)
        declared = [label for label in pairs.declared if label is not None]
        matrix._set(labels=labels, _scale=listed or _scale(declared, pairs.is_ranked))
        matrix._set(background=_among(background, labels))
        if clusters is not None:
            from .clusters import count_clusters

            matrix._set(by_cluster=count_clusters(actual, predicted, clusters, counts, labels))
        if counts is not None:  # single cases have no totals, whatever their labels
            refuse_totals(matrix.counts, labels, labels, is_list=True)
        return matrix.with_dropped(pairs.dropped)

    @cached_property
    def has_true_negatives(self) -> bool:
        """False if nobody counted the times that nothing was there and nothing was predicted."""
        if self.background is None:
            return True
        corner = self.labels.index(self.background)
        return bool(self.counts[corner, corner])

    @property
    def _everyone(self) -> Any:
        """The number of cases, true negatives and all. Whatever needs it is nan without them."""
        return self.n if self.has_true_negatives else math.nan

    @property
    def accuracy(self) -> float:
        """The share of cases on the diagonal."""
        return divide(self.right, self._everyone)

    @property
    def kappa(self) -> float:
        """Cohen's kappa: how far agreement is from chance (0) towards perfect (1)."""
        chance = _dot(self.actual_totals, self.predicted_totals)
        return divide(self.right * self._everyone - chance, self._everyone**2 - chance)

    def weighted_kappa(self, weights: str, *, order: Iterable[Any] | None = None) -> float:
        """Kappa for ordered classes, where a near miss costs less than a far one.

        A disagreement costs the steps between its two classes ("linear"), or their square
        ("quadratic"). The steps are those of `order`, or of the labels that you listed.
        Otherwise a number stands for itself, and words are refused.
        """
        one_of(weights, ("linear", "quadratic"), "weights")
        place = self._grades(
            self._scale if order is None else covering(order, self.labels, "order")
        )
        costs = abs(place[:, None] - place) ** (1 if weights == "linear" else 2)
        by_chance = self.counts.sum(axis=1) @ costs @ self.counts.sum(axis=0)
        return 1 - divide(self._everyone * float((costs * self.counts).sum()), float(by_chance))

    def _grades(self, scale: tuple[Any, ...] | None) -> np.ndarray:
        """Where each class stands on the scale."""
        if scale and set(self.labels) <= set(scale):
            step = {label: i for i, label in enumerate(scale)}
            return np.array([step[label] for label in self.labels], dtype=float)
        if len(self.labels) <= 2:
            return np.arange(len(self.labels), dtype=float)
        if all(map(is_number, self.labels)):
            return np.array(self.labels, dtype=float)
        raise ValueError(
            f"Weighted kappa needs the order of the classes, and {listing(self.labels)} are only "
            'sorted by their spelling. List them from low to high, as in order=["low", "mid", '
            '"high"].'
        )

    def without_order(self) -> MulticlassMatrix:
        """A copy that does not take the order of its labels for a scale."""
        return self._with(_scale=None)

    @property
    def mcc(self) -> float:
        """The Matthews correlation, as Gorodkin extended it to many classes."""
        actual, predicted, n = self.actual_totals, self.predicted_totals, self._everyone
        spreads = (n**2 - _dot(actual, actual)) * (n**2 - _dot(predicted, predicted))
        return divide(self.right * n - _dot(actual, predicted), math.sqrt(spreads))

    @cached_property
    def actual_totals(self) -> list[int]:
        return self.counts.sum(axis=1).tolist()

    @cached_property
    def predicted_totals(self) -> list[int]:
        return self.counts.sum(axis=0).tolist()

    @property
    def right(self) -> int:
        return int(self.counts.trace())

    @cached_property
    def per_class(self) -> dict[Any, dict[str, Any]]:
        """Each class's four one-vs-all counts."""
        diagonal = self.counts.diagonal().tolist()
        lines = zip(self.labels, diagonal, self.actual_totals, self.predicted_totals, strict=True)
        return {
            label: {
                "tp": tp,
                "fn": row - tp,
                "fp": column - tp,
                "tn": self.n - row - column + tp if self.has_true_negatives else None,
            }
            for label, tp, row, column in lines
            if label != self.background
        }

    @property
    def remarks(self) -> list[str]:
        if self.background is None:
            return super().remarks
        remark = f"{self.background!r} is not a class, so it is left out of averages."
        if not self.has_true_negatives:
            remark += (
                f" Accuracy, specificity, kappa and MCC are undefined, because {NO_TRUE_NEGATIVES}."
            )
        return [remark, *super().remarks]

    def _content(self) -> tuple[object, ...]:
        return self.labels, self.counts.tobytes(), self.background, self.clusters

    def to_display(self) -> Display:
        corner = None if self.has_true_negatives else self.labels.index(self.background)
        size = f"{plural(len(self.per_class), 'class', 'classes')}, n = {self.n:,}"
        return Display(
            f"Confusion matrix ({size}{in_clusters(self.clusters)})",
            with_margins(self.counts, "Actual", self.labels, self.labels, uncounted=corner),
            "Predicted",
            self.remarks + footnotes(self.dropped, self.source),
        )


def _among(background: Any, labels: tuple[Any, ...]) -> Any:
    if background is None:
        return None
    if np.ndim(background) or plain(background) not in labels:
        raise ValueError(
            f"background={background!r} is not among the labels: {listing(labels, 20)}."
        )
    if len(labels) == 1:
        raise ValueError(f"There is no class besides the background, {background!r}.")
    return labels[labels.index(plain(background))]


def _dot(first: list[int], second: list[int]) -> int:
    return sum(a * b for a, b in zip(first, second, strict=True))


def _scale(labels: list[Any], is_ranked: bool) -> tuple[Any, ...] | None:
    """pandas sorts labels unasked, so only another order shows that somebody chose it."""
    is_words = all(isinstance(label, str) for label in labels)
    is_chosen = is_words and labels not in (sorted(labels), sorted(labels, key=str.casefold))
    return tuple(labels) if is_ranked or is_chosen else None


def _frame_scale(counts: Any, labels: tuple[Any, ...]) -> tuple[Any, ...] | None:
    kind = counts.index.dtype if hasattr(counts, "iloc") else None
    if kind is not None and getattr(kind, "ordered", False):
        return tuple(map(plain, kind.categories))
    return _scale(list(labels), is_ranked=False)


def _own_labels(counts: Any, size: int) -> Iterable[Any]:
    """The classes of a pandas crosstab, or else 0, 1, 2, ..."""
    rows, columns = frame_labels(counts)
    if rows is None:
        return range(size)
    if places(columns, rows) is None:
        raise ValueError(
            f"The rows are {listing(list(rows))}, but the columns are {listing(list(columns))}. "
            "They must be the same classes; if they are, and in one order, name them with labels=."
        )
    return rows
