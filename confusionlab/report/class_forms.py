"""What a report on one class a case says: its tables and its JSON."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..core.confusion import ConfusionMatrix
from ..core.delong import Comparison
from ..core.showing.display import Display
from ..core.showing.formatting import percent
from ..reading.messages import quoted
from .analysis import Matrix, Report, counts_of
from .estimates import finite, json_metrics
from .listings import classes_table, group_tables, metrics_table
from .remarks import remarks as remarks
from .rivals import Rivals


def heading(report: Report) -> str:
    columns = {role: quoted(name) for role, name in report.cases.columns.items()}
    against = columns.get("predicted") or f"{columns['score']} ≥ {report.threshold:.10g}"
    positive = f" The positive class is {quoted(report.labels[0])}." if report.is_binary else ""
    return f"actual is {columns['actual']}, predicted is {against}.{positive}"


def tables(report: Report) -> Iterator[Display]:
    matrix = report.matrix.to_display()
    is_whole = len(matrix.rows) == len(report.labels) + 2  # a heading and a total
    yield replace(matrix, notes=[] if is_whole else ["Only the first and last classes are shown."])
    yield _metrics_table(report)
    if report.judged:
        yield report.judged.to_display()
    if not isinstance(report.matrix, ConfusionMatrix):
        yield classes_table(report.matrix, report.per_class)
    if len(report.labels) > 2 and (pairs := report.most_confused()):
        rows = [[str(actual), str(predicted), f"{n:,}"] for actual, predicted, n in pairs]
        yield Display("Most confused pairs", [["Actual", "Predicted", "Cases"], *rows])
    yield from group_tables(report.cases, report.metrics, report.groups)
    if report.shares and report.groups:
        yield _shares_table(report)
    yield from (each.to_display() for each in (report.comparison, report.calibration) if each)


def _metrics_table(report: Report) -> Display:
    label, baseline = report.baseline
    notes = [f"Baseline: always guessing {quoted(label)} has accuracy {percent(baseline)}."]
    notes *= report.matrix.has_true_negatives
    if report.per_class and "micro_f1" not in report.metrics:
        notes.append("Micro precision, micro recall and micro F1 all equal accuracy.")
    if report.matrix.clusters is not None:
        notes.append(
            f"The intervals allow for clusters by {quoted(report.cases.columns['cluster'])}."
        )
    return metrics_table(report.metrics, notes)


def _shares_table(report: Report) -> Display:
    """How common each column makes the positive class. A judge's count is not the true one."""
    columns = {"predicted": report.cases.columns.get("score")} | report.cases.columns
    rows = [["Group", *(str(columns[role]) for role in report.shares)]]
    lines = [(name, group.shares) for name, group in report.groups.items()]
    for name, shares in [*lines, ("All", report.shares)]:
        rows.append([str(name), *map(percent, shares.values())])
    return Display(f"The share that each column calls {quoted(report.labels[0])}", rows)


def _json_counts(matrix: Matrix) -> Iterator[list[int | None]]:
    """True negatives that nobody counted are null."""
    corner = None
    if not matrix.has_true_negatives:
        corner = (
            1 if isinstance(matrix, ConfusionMatrix) else matrix.labels.index(matrix.background)
        )
    for i, row in enumerate(counts_of(matrix)):
        yield [*row[:i].tolist(), None, *row[i + 1 :].tolist()] if i == corner else row.tolist()


def json_fields(report: Report) -> dict[str, Any]:
    label, baseline = report.baseline
    result: dict[str, Any] = {"labels": report.labels, "counts": _json_counts(report.matrix)}
    if isinstance(report.matrix, ConfusionMatrix):
        result |= {"positive": report.labels[0], **report.matrix.cells}
    if report.scores:
        result |= _json_scores(report)
    if isinstance(report.comparison, Rivals):
        result["comparison"] = report.comparison.json()
    result |= json_metrics(report.metrics)
    result["baseline"] = {"label": label, "accuracy": finite(baseline)}
    rate = report.judged and report.judged.json()
    background = report.cases.background
    extras = {"background": background, "shares": report.shares or None, "true_rate": rate}
    result |= {key: value for key, value in extras.items() if value is not None}
    if not isinstance(report.matrix, ConfusionMatrix):
        classes = zip(report.matrix.per_class.items(), report.per_class, strict=True)
        result["per_class"] = [
            {"label": label, "n": cells["tp"] + cells["fn"], **json_metrics(metrics)}
            for (label, cells), metrics in classes
        ]
        result["most_confused"] = [
            {"actual": actual, "predicted": predicted, "n": n}
            for actual, predicted, n in report.most_confused()
        ]
    if report.groups:
        result["groups"] = [
            {"group": name, "n": m.n, "counts": [*_json_counts(m)], **json_metrics(metrics)}
            | ({"shares": shares} if shares else {})
            for name, (m, metrics, shares) in report.groups.items()
        ]
    return result


def _json_scores(report: Report) -> dict[str, Any]:
    result: dict[str, Any] = {"threshold": report.threshold}
    if bins := report.calibration:
        lines = (each.tolist() for each in (bins.edges, bins.counts, bins.predicted, bins.observed))
        keys = "edges", "n", "predicted", "observed", "interval"
        intervals = [list(map(finite, ends)) for ends in bins.intervals]
        result["calibration"] = [
            dict(zip(keys, line, strict=True)) for line in zip(*lines, intervals, strict=True)
        ]
    if isinstance(test := report.comparison, Comparison):
        result["comparison"] = {
            "aucs": list(map(finite, test.aucs)),
            "interval": list(map(finite, test.interval)),
            **{key: finite(getattr(test, key)) for key in ("difference", "statistic", "pvalue")},
        }
    return result
