"""A report as text, as HTML and as JSON."""

import json
import textwrap
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..core.showing.pages import render
from ..reading.messages import Naming, clipped, worded
from . import class_forms, cross_forms, label_forms
from .analysis import AnyReport, Report
from .crosstab import CrossReport
from .several_labels import LabelsReport

JSON_FORMAT = 1
# Each of these gives its kind of report's `heading`, `tables`, `remarks` and `json_fields`.
_FORMS = {Report: class_forms, CrossReport: cross_forms, LabelsReport: label_forms}


def as_text(report: AnyReport, name_of: Naming = str) -> str:
    parts = [_wrapped(_heading(report))]
    for table in _FORMS[type(report)].tables(report):
        parts.append(replace(table, rows=[[clipped(c, 40) for c in r] for r in table.rows]).text())
    for title, sentences in _comments(report, name_of):
        parts.append("\n".join([title, *(_wrapped(each, "- ") for each in sentences)]))
    return "\n\n".join(parts)


def as_html(report: AnyReport, name_of: Naming = str) -> str:
    return render(
        __package__,
        "report.html",
        top=_heading(report),
        tables=list(_FORMS[type(report)].tables(report)),
        lists=_comments(report, name_of),
        is_cross=isinstance(report, CrossReport),
    )


def said(report: AnyReport) -> list[str]:
    """The remarks."""
    return _FORMS[type(report)].remarks(report)


def _wrapped(sentence: str, bullet: str = "") -> str:
    indent = " " * len(bullet)
    return textwrap.fill(
        sentence, 88, initial_indent=bullet, subsequent_indent=indent, break_on_hyphens=False
    )


def _comments(report: AnyReport, name_of: Naming) -> list[tuple[str, list[str]]]:
    lists = {"Remarks": said(report), "Notes": report.cases.notes}
    return [(title, [worded(s, name_of) for s in items]) for title, items in lists.items() if items]


def _heading(report: AnyReport) -> str:
    source = "".join(letter if letter.isprintable() else "?" for letter in report.cases.source)
    return f"{source}: {_FORMS[type(report)].heading(report)}"


def as_json(report: AnyReport) -> Iterator[str]:
    """Strict JSON, one field to a line, in which an undefined or infinite number is null.

    It comes in pieces, since 5,000 classes make 25 million counts.
    """
    fields: dict[str, Any] = {
        "format": JSON_FORMAT,
        "n": report.cases.n,
        "dropped": report.cases.dropped,
        "columns": report.cases.columns,
    }
    if (cluster := report.cases.clusters_of(slice(None))) is not None:
        fields["clusters"] = int(cluster.max()) + 1
    fields |= _FORMS[type(report)].json_fields(report)
    fields |= {"remarks": said(report), "notes": report.cases.notes}
    counts = fields.pop("counts", None)
    for i, (key, value) in enumerate(fields.items()):
        yield ("," if i else "{") + f'\n  "{key}": {json.dumps(value, allow_nan=False)}'
    if counts is not None:
        yield ',\n  "counts": ['
        for i, row in enumerate(counts):
            yield (", " if i else "") + json.dumps(row)
        yield "]"
    yield "\n}\n"
