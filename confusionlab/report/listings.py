"""The tables that the kinds of report share."""

import math
from collections.abc import Iterator, Mapping
from typing import Any

from ..core.by_class import ByClass
from ..core.metrics import NO_TRUE_NEGATIVES
from ..core.multilabel import MultilabelMatrix
from ..core.showing.display import Display, plural
from ..reading.cells import Label
from ..reading.messages import quoted
from .cases import Cases
from .estimates import Estimates

_MOST_LISTED = 30
_ALSO = {"sensitivity": " (recall)", "precision": " (PPV)"}
_GROUP_TABLES = (  # few enough metrics in each to fit a terminal
    ("prevalence", "accuracy", "exact_match", "macro_f1", "micro_f1", "f1", "auc"),
    ("sensitivity", "specificity", "precision"),
    ("false_positive_rate", "false_negative_rate"),
)


def metrics_table(metrics: Estimates, notes: list[str]) -> Display:
    rows = [["Metric", "Value", "95% interval"]]
    for key, each in metrics.items():
        rows.append([each.title + _ALSO.get(key, ""), each.written, each.interval])
    return Display("Metrics", rows, notes=notes)


def classes_table(matrix: ByClass, per_class: list[Estimates]) -> Display:
    shown = list(zip(matrix.per_class.items(), per_class, strict=True))
    noun, nouns, title = "Class", "classes", "Each class against all the others"
    if isinstance(matrix, MultilabelMatrix):
        noun, nouns, title = "Label", "labels", "Each label"
    if len(shown) > _MOST_LISTED:
        shown.sort(key=lambda each: (math.isnan(f1 := each[1]["f1"].value), f1))
        title = f"The {_MOST_LISTED} {nouns} with the lowest F1, of {len(shown):,}"
    rows = [
        [str(label), f"{cells['tp'] + cells['fn']:,}", *(e.with_interval for e in metrics.values())]
        for (label, cells), metrics in shown[:_MOST_LISTED]
    ]
    return Display(title, [[noun, "Cases", "Precision", "Recall", "F1"], *rows])


def groups_title(cases: Cases) -> str:
    return f"{plural(len(cases.labels_of['by']), 'group')} by {quoted(cases.columns['by'])}"


def group_tables(cases: Cases, whole: Estimates, groups: Mapping[Label, Any]) -> Iterator[Display]:
    """Each group has a `matrix` and its `metrics`."""
    shown = {key for group in groups.values() for key in group.metrics}
    shown = {key for key in shown if whole[key].why_undefined != NO_TRUE_NEGATIVES}
    for number, wanted in enumerate(_GROUP_TABLES):
        if keys := [key for key in wanted if key in shown]:
            rows = [["Group", "Cases", *(whole[key].title for key in keys)]]
            for name, group in groups.items():
                cells = (group.metrics[key].with_interval for key in keys)
                rows.append([str(name), f"{group.matrix.n:,}", *cells])
            yield Display(groups_title(cases) + ", continued" * bool(number), rows)
