"""What a report on two columns says: its tables, its remarks and its JSON."""

import math
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from ..core.contingency import ContingencyTable
from ..core.showing.display import Display, listing, plural
from ..core.showing.formatting import decimal, percent
from ..core.significance import p_text
from ..reading.messages import quoted
from .crosstab import MOST_LINES, CrossReport, Link
from .estimates import finite, json_metrics
from .listings import groups_title
from .remarks import left_out


def heading(report: CrossReport) -> str:
    table = report.pooled.table
    if table.column_title == "columns":  # a ready-made table with no title over its headings
        return (
            "a table of counts."
            if table.row_title == "rows"
            else f"the rows are {quoted(table.row_title)}."
        )
    return f"the rows are {quoted(table.row_title)}, the columns are {quoted(table.column_title)}."


def tables(report: CrossReport) -> Iterator[Display]:
    link = report.pooled
    table = link.table
    yield table.to_display()
    yield _effects(link)
    yield link.test.to_display()
    if report.groups:
        yield _groups(report)
    if max(table.counts.shape) > MOST_LINES:
        return
    yield _cells(table, "Row percentages", table.proportions(by="row"), percent)
    yield _cells(table, "Column percentages", table.proportions(by="column"), percent)
    yield _cells(table, "Expected counts, if unrelated", table.expected, "{:,.1f}".format)
    yield _cells(table, "Pearson residuals", table.residuals, _signed)
    for name, group in report.groups.items() if len(report.groups) <= MOST_LINES else ():
        yield _stratum(f"{report.cases.columns['by']}: {quoted(name)}", group.table)


def _signed(residual: float) -> str:
    return f"{residual:+.2f}".replace("-", "−")


def _cells(
    table: ContingencyTable, title: str, values: np.ndarray, write: Callable[[float], str]
) -> Display:
    rows = [[str(label), *map(write, row)] for label, row in zip(table.rows, values, strict=True)]
    return Display(title, [[table.row_title, *map(str, table.columns)], *rows])


def _stratum(title: str, table: ContingencyTable) -> Display:
    rows = [[table.row_title, *map(str, table.columns)]]
    for label, counts in zip(table.rows, table.counts.tolist(), strict=True):
        cells = [f"{n:,} ({percent(n / sum(counts))})" if any(counts) else "0" for n in counts]
        rows.append([str(label), *cells])
    return Display(f"{title} (n = {table.n:,}), with row percentages", rows)


def _effects(link: Link) -> Display:
    rows = [[each.title, each.written, each.interval] for each in link.effects.values()]
    notes = ["Cramér's V runs from 0, for no link, to 1."]
    if "odds_ratio" in link.effects:
        (first, second), outcome = map(quoted, link.table.rows), quoted(link.table.columns[0])
        notes.append(f"The ratios are for {outcome}, in {first} against {second}.")
        rows = [["Effect size", "Value", "95% interval"], *rows]
    else:
        rows = [["Effect size", "Value"], rows[0][:2]]
    return Display("How strong is the link?", rows, notes=notes)


def _groups(report: CrossReport) -> Display:
    key = "odds_ratio" if "odds_ratio" in report.pooled.effects else "cramers_v"
    rows = [["Group", "Cases", report.pooled.effects[key].title, "Test"]]
    for name, link in [*report.groups.items(), ("(pooled)", report.pooled)]:
        test = f"{'Fisher' if link.is_exact else 'χ²'}, {p_text(link.test.pvalue)}"
        rows.append([str(name), f"{link.table.n:,}", link.effects[key].with_interval, test])
    notes = []
    if not math.isnan(report.common_odds_ratio):
        notes.append(
            f"The Mantel–Haenszel odds ratio, a weighted average of the groups' own, is "
            f"{decimal(report.common_odds_ratio)}."
        )
    return Display(groups_title(report.cases), rows, notes=notes)


def remarks(report: CrossReport) -> list[str]:
    link = report.pooled
    table, found = link.table, [*left_out(report.cases), *filter(None, [report.reversal])]
    if link.is_exact:
        found.append("A cell expects fewer than 5 cases, so the test is Fisher's, not chi-squared.")
    elif link.test.pvalue < 0.05 and table.counts.shape != (2, 2):
        i, j = np.unravel_index(np.abs(table.residuals).argmax(), table.counts.shape)
        found.append(
            f"The largest residual is for {quoted(table.rows[i])} with {quoted(table.columns[j])}: "
            f"{plural(int(table.counts[i, j]), 'case')}, where {table.expected[i, j]:,.1f} would "
            "be expected if rows and columns were unrelated."
        )
    if table.rows == table.columns and len(table.rows) == 2:
        found.append(
            "If these are two results on the same cases, and you ask whether one side says "
            f"{quoted(table.rows[0])} more often, the test is McNemar's: "
            f"{p_text(table.mcnemar().pvalue)}."
        )
    if thin := [name for name, each in report.groups.items() if _is_thin(each)]:
        found.append(
            f"Some cells expect fewer than 5 cases, so χ² may be poor, in {listing(thin)}."
        )
    if max(table.counts.shape) > MOST_LINES:
        found.append(
            f"With over {MOST_LINES} rows or columns, only the JSON has every cell, with its "
            "percentages and residual, and no reversal is looked for."
        )
    return found


def _is_thin(link: Link) -> bool:
    expected = link.table.expected
    return not link.is_exact and bool(((expected > 0) & (expected < 5)).any())


def json_fields(report: CrossReport) -> dict[str, Any]:
    table = report.pooled.table
    result = {"row_labels": table.rows, "column_labels": table.columns, **_json(report.pooled)}
    result["counts"] = table.counts.tolist()
    if report.groups:
        result["groups"] = [
            {"group": name, "counts": link.table.counts.tolist(), **_json(link)}
            for name, link in report.groups.items()
        ]
        result["common_odds_ratio"] = finite(report.common_odds_ratio)
        result["reversed"] = bool(report.reversal)
    return result


def _json(link: Link) -> dict[str, Any]:
    table, test = link.table, link.test
    cells = {
        "row_shares": table.proportions(by="row"),
        "column_shares": table.proportions(by="column"),
        "expected": table.expected,
        "residuals": table.residuals,
    }
    return {
        "n": table.n,
        **{key: [list(map(finite, row)) for row in each.tolist()] for key, each in cells.items()},
        "test": {
            "name": "fisher" if link.is_exact else "chi_squared",
            "statistic": finite(test.statistic),
            "df": test.df,
            "pvalue": finite(test.pvalue),
        },
        **json_metrics(link.effects),
    }
