"""The report on several labels a case, as tables, remarks and JSON."""

from collections.abc import Iterator
from typing import Any

from ..core.showing.display import Display
from ..core.showing.formatting import percent
from ..core.significance import p_text
from ..reading.messages import quoted
from .estimates import json_metrics
from .listings import classes_table, group_tables, metrics_table
from .remarks import left_out, thin_classes
from .several_labels import LabelsReport, Scored

_MOST_COMPARED = 30


def heading(report: LabelsReport) -> str:
    actual, predicted = (quoted(report.cases.columns[role]) for role in ("actual", "predicted"))
    return f"actual is {actual}, predicted is {predicted}. A case can have several labels, or none."


def tables(report: LabelsReport) -> Iterator[Display]:
    matrix, counts = report.matrix, report.matrix.to_display()
    yield Display(counts.title, [row[:5] for row in counts.rows])
    notes = [
        "Exact match is the share of cases with every label right.",
        f"Baseline: never giving a label has exact match {percent(report.baseline)}.",
    ]
    yield metrics_table(report.overall.metrics, notes)
    yield classes_table(matrix, report.overall.per_class)
    yield from group_tables(report.cases, report.overall.metrics, report.groups)
    if report.others:
        yield _compared(report)


def _compared(report: LabelsReport) -> Display:
    first = report.cases.columns["predicted"]
    each = {first: report.overall} | {name: other for name, (other, _) in report.others.items()}
    rows = [["", *each]]
    for i, label in enumerate(report.matrix.labels[:_MOST_COMPARED]):
        rows.append([f"F1 of {label}", *(x.per_class[i]["f1"].written for x in each.values())])
    for key in ("macro_f1", "micro_f1", "weighted_f1", "exact_match"):
        title = report.overall.metrics[key].title
        rows.append([title, *(x.metrics[key].written for x in each.values())])
    tests = (f"{quoted(n)}, {p_text(pair.test[1])}" for n, (_, pair) in report.others.items())
    note = f"McNemar's test of exact match, against {quoted(first)}: {'; '.join(tests)}."
    return Display("Each column against the truth", rows, notes=[note])


def remarks(report: LabelsReport) -> list[str]:
    found, matrix = [*left_out(report.cases), *report.matrix.remarks], report.matrix
    if matrix.exact_match <= report.baseline:
        found.append(
            f"Exact match ({percent(matrix.exact_match)}) is no better than the baseline of never "
            f"giving a label ({percent(report.baseline)})."
        )
    return [*found, *thin_classes(matrix, "label")]


def json_fields(report: LabelsReport) -> dict[str, Any]:
    result = {"labels": report.cases.labels, **_json_scored(report.overall)}
    result["baseline"] = {"exact_match": report.baseline}
    if report.groups:
        result["groups"] = [
            {"group": name, "n": group.matrix.n, **json_metrics(group.metrics)}
            for name, group in report.groups.items()
        ]
    if report.others:
        result["compared"] = [
            {"column": name, **_json_scored(other), "comparison": pair.json()}
            for name, (other, pair) in report.others.items()
        ]
    return result


def _json_scored(scored: Scored) -> dict[str, Any]:
    labels = zip(scored.matrix.per_class.items(), scored.per_class, strict=True)
    per_class = [
        {"label": label, "n": cells["tp"] + cells["fn"], **cells, **json_metrics(metrics)}
        for (label, cells), metrics in labels
    ]
    return {**json_metrics(scored.metrics), "per_class": per_class}
