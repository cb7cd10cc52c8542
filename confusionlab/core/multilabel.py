"""Several labels a case: a 2×2 matrix for each label."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import numpy as np

from .by_class import ByClass
from .clusters import ClusterCounts, Entries, numbered
from .inputs.checks import text
from .inputs.label_sets import LabelSets, as_cases, from_sets, from_table, is_table
from .inputs.labels import check_missing, covering, headings, paired, refuse_mixture, row_counts
from .metrics import find_metric
from .showing.display import GAP, Display, Shown, footnotes, in_clusters, listing, plural
from .showing.formatting import decimal, percent

_MOST_SHOWN = 30


class MultilabelMatrix(ByClass, Shown):
    """Each case has any number of labels, and each label is a yes-or-no question of its own.

    >>> tags = MultilabelMatrix.from_labels([{"a", "b"}, {"b"}, set()], [{"a"}, {"b"}, set()])
    >>> tags.one_vs_all("b").recall, round(tags.exact_match, 2)
    (0.5, 0.67)
    """

    right: int  # the cases whose whole set is right
    by_row: ClusterCounts  # as `by_cluster`, but for each row of the data
    row_clusters: np.ndarray | None
    _per_class: dict[Any, dict[str, int]]
    _noun = "label"

    def __init__(self, *_: Any, **__: Any) -> None:
        raise TypeError("Make one with MultilabelMatrix.from_labels(actual, predicted).")

    @classmethod
    def from_labels(
        cls,
        actual: Any,
        predicted: Any,
        *,
        split: str | None = None,
        labels: Iterable[Any] | None = None,
        counts: Any = None,
        clusters: Any = None,
        missing: str = "raise",
        source: str = "",
    ) -> MultilabelMatrix:
        """Count each label on every case.

        A case is a set or list of labels, or text in which `split` joins them. An empty one has no
        label; None is missing. A table of 0s and 1s, with a column for each label, will do too.
        """
        if split is not None and not text(split, "split"):
            raise ValueError('split is empty. Give the character between labels, such as "|".')
        listed = None if labels is None else headings(labels, "labels")
        truth, said, stand_ins = _read(actual, predicted, split, listed)
        weights = row_counts(counts, stand_ins, ("actual", "predicted"))
        kept = check_missing({"actual": truth.gaps, "predicted": said.gaps}, missing, weights)
        weights = np.ones(len(kept), np.int64) if weights is None else weights
        dropped, kept = int(weights[~kept].sum()), kept & (weights > 0)
        labels = _all_labels(truth, said, listed, kept)
        by_row = _compared(_keys(truth, labels, kept), _keys(said, labels, kept), weights[kept])
        matrix = cls.__new__(cls)
        matrix._set(labels=labels, by_row=by_row, source=text(source, "source"), dropped=dropped)
        matrix._count(None if clusters is None else numbered(clusters, stand_ins[0], kept))
        return matrix

    def _count(self, cluster: np.ndarray | None) -> None:
        sizes, entries = self.by_row
        n, totals = int(sizes.sum()), np.zeros((3, len(self.labels)), np.int64)
        for total, each in zip(totals, entries.values(), strict=True):
            np.add.at(total, each.label, each.cases)
        per_class = {
            label: {"tp": tp, "fn": fn, "fp": fp, "tn": n - tp - fn - fp}
            for label, (tp, fn, fp) in zip(self.labels, totals.T.tolist(), strict=True)
        }
        right = int(sizes[self.right_rows].sum())
        self._set(n=n, right=right, _per_class=per_class, row_clusters=cluster)
        if cluster is not None:
            moved = {k: each._replace(cluster=cluster[each.cluster]) for k, each in entries.items()}
            self._set(by_cluster=ClusterCounts(np.bincount(cluster, sizes), moved))

    @property
    def per_class(self) -> dict[Any, dict[str, int]]:
        """Each label's four counts."""
        return self._per_class

    @property
    def right_rows(self) -> np.ndarray:
        """For each row that was counted, whether its whole set is right."""
        right = np.ones(len(self.by_row.sizes), dtype=bool)
        for cell in ("fn", "fp"):
            right[self.by_row.entries[cell].cluster] = False
        return right

    @property
    def exact_match(self) -> float:
        """The share of cases with no label missed and none added."""
        return self.right / self.n

    def _content(self) -> tuple[object, ...]:
        cells = tuple(tuple(counts.values()) for counts in self.per_class.values())
        return self.labels, cells, self.right, self.clusters

    def to_display(self) -> Display:
        metrics = [find_metric(key) for key in ("precision", "recall", "f1")]
        rows = [["Label", "TP", "FN", "FP", "TN", "Precision", "Recall", "F1"]]
        for label, cells in list(self.per_class.items())[:_MOST_SHOWN]:
            values = [metric.format(metric.value(cells)) for metric in metrics]
            rows.append([str(label), *(f"{count:,}" for count in cells.values()), *values])
        if len(self.labels) > _MOST_SHOWN:
            rows.append([GAP] * len(rows[0]))
        summary = (
            f"Macro F1 {decimal(self.average('f1'))}, micro F1 "
            f"{decimal(self.average('f1', 'micro'))}. Exact match {percent(self.exact_match)}."
        )
        size = f"{plural(len(self.labels), 'label')}, n = {self.n:,}{in_clusters(self.clusters)}"
        return Display(
            f"Several labels a case ({size})",
            rows,
            notes=[summary, *self.remarks, *footnotes(self.dropped, self.source)],
        )


class _Rows(list[int]):
    """Stands in for a column of sets, where only its length and its pandas index matter."""

    index: Any

    def __init__(self, column: Any, length: int) -> None:
        super().__init__([0] * length)
        self.index = getattr(column, "index", None)


def _read(
    actual: Any, predicted: Any, split: str | None, listed: tuple[Any, ...] | None
) -> tuple[LabelSets, LabelSets, tuple[Any, Any]]:
    names = ("actual", "predicted")
    columns = as_cases(actual, names[0]), as_cases(predicted, names[1])
    stand_ins = paired(_Rows(actual, len(columns[0])), _Rows(predicted, len(columns[1])), names)
    tables = list(map(is_table, columns))
    if not all(tables):  # one side's lists of 0s and 1s are then labels, as the other's are
        tables = [not isinstance(column, list) for column in columns]
    sides = [
        from_table(column, name) if table else from_sets(column, name, split)
        for column, name, table in zip(columns, names, tables, strict=True)
    ]
    given = listed or next((side.labels for side in sides if side.is_table and side.is_named), None)
    for i, side in enumerate(sides):
        if not side.is_named and given:
            if len(given) != len(side.labels):
                raise ValueError(
                    f"{names[i]} has {plural(len(side.labels), 'column')}, but there are "
                    f"{plural(len(given), 'label')}: {listing(given)}."
                )
            sides[i] = side._replace(labels=list(given))
    if all(tables) and set(sides[0].labels) != set(sides[1].labels):
        raise ValueError(
            f"actual has the columns {listing(sides[0].labels)}, but predicted has "
            f"{listing(sides[1].labels)}. Both need one for each label."
        )
    return sides[0], sides[1], stand_ins


def _all_labels(
    truth: LabelSets, said: LabelSets, listed: tuple[Any, ...] | None, kept: np.ndarray
) -> tuple[Any, ...]:
    found: list[Any] = []
    for side in (truth, said):
        used = np.flatnonzero(np.bincount(side.codes[kept[side.rows]]))
        found += (
            headings(side.labels, "columns") if side.is_table else [side.labels[i] for i in used]
        )
    found = list(dict.fromkeys(found))
    refuse_mixture(found, "actual and predicted")
    if not (truth.is_table or said.is_table):
        with suppress(TypeError):  # some kinds of label have no order
            found = sorted(found)
    if not (labels := covering(listed, found, "labels")):
        raise ValueError("No case has any label, so there is nothing to count.")
    return labels


def _keys(side: LabelSets, labels: tuple[Any, ...], kept: np.ndarray) -> np.ndarray:
    """A number for each label of each case that is kept, in rising order, and none twice."""
    place = {label: position for position, label in enumerate(labels)}
    codes = np.array([place.get(label, 0) for label in side.labels], np.int64)[side.codes]
    keys = ((kept.cumsum(dtype=np.int64) - 1)[side.rows] << 16 | codes)[kept[side.rows]]
    keys.sort()
    return keys[np.diff(keys, prepend=-1) > 0]


def _compared(truth: np.ndarray, said: np.ndarray, weights: np.ndarray) -> ClusterCounts:
    def among(keys: np.ndarray, others: np.ndarray) -> np.ndarray:
        return np.append(others, -1)[others.searchsorted(keys)] == keys

    def entries(keys: np.ndarray) -> Entries:
        rows = (keys >> 16).astype(np.intp)
        return Entries(rows, (keys & 0xFFFF).astype(np.intp), weights[rows])

    found = among(truth, said)
    kinds = {"tp": truth[found], "fn": truth[~found], "fp": said[~among(said, truth)]}
    return ClusterCounts(weights, {cell: entries(keys) for cell, keys in kinds.items()})
