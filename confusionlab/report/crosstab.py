"""Any two columns: their table, whether they are linked and how strongly, and the same by group."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations
from typing import NamedTuple

import numpy as np

from ..core.confusion import ConfusionMatrix
from ..core.contingency import ContingencyTable
from ..core.formula import divide
from ..core.showing.formatting import decimal, percent
from ..core.significance import FISHER_LIMIT, Result
from ..reading.cells import Label
from ..reading.messages import InputError, Option, quoted
from .cases import Cases
from .choices import Choices
from .estimates import Estimate, Estimates, ratio_method

MOST_CELLS = 1_000_000
MOST_LINES = 12  # rows or columns of a table that is written out, or searched for a reversal


class Link(NamedTuple):
    """One table, with the test that fits it."""

    table: ContingencyTable
    test: Result
    is_exact: bool
    effects: Estimates


@dataclass(frozen=True)
class CrossReport:
    cases: Cases
    pooled: Link
    groups: dict[Label, Link]
    common_odds_ratio: float  # Mantel and Haenszel's, for 2×2 tables in groups; else nan
    reversal: str  # a sentence, if pooling the groups turns the link round

    @property
    def matrix(self) -> ContingencyTable:
        return self.pooled.table

    @property
    def group_matrices(self) -> dict[str, ContingencyTable]:
        return {str(name): link.table for name, link in self.groups.items()}


def cross(cases: Cases, choices: Choices) -> CrossReport:
    rows, columns, groups = (cases.labels_of.get(role, []) for role in ("rows", "columns", "by"))
    if len(rows) * len(columns) * max(1, len(groups)) > MOST_CELLS:
        raise InputError(
            f"A cross-table can have at most {MOST_CELLS:,} cells, over all its groups. Choose "
            "columns with fewer categories for ",
            Option.ROWS,
            " and ",
            Option.COLUMNS,
        )

    def link(chosen: np.ndarray | slice) -> Link:
        codes = cases.values["rows"], cases.values["columns"]
        table = ContingencyTable(
            cases.tally(*codes, (len(rows), len(columns)), chosen),
            rows=rows,
            columns=columns,
            row_title=cases.columns["rows"],
            column_title=cases.columns["columns"],
        )
        return _link(table, choices)

    pooled = link(slice(None))
    pooled = pooled._replace(table=pooled.table.with_dropped(cases.dropped))
    strata = {name: link(chosen) for name, chosen in cases.rows_by_group().items()}
    common, reversal = math.nan, ""
    if len(strata) > 1:
        counts = np.array([each.table.counts for each in strata.values()], dtype=float)
        common = _common_odds_ratio(counts) if counts.shape[1:] == (2, 2) else math.nan
        reversal = next(_reversals(pooled.table, counts, common, cases.columns["by"]), "")
    return CrossReport(cases, pooled, strata, common, reversal)


def _link(table: ContingencyTable, choices: Choices) -> Link:
    # A group may lack some categories altogether, and a test cannot divide by them.
    used = ContingencyTable(table.counts[np.ix_(table.counts.any(1), table.counts.any(0))])
    is_exact = used.counts.shape == (2, 2) and used.expected.min() < 5 and used.n <= FISHER_LIMIT
    effects = {"cramers_v": Estimate("Cramér's V", used.cramers_v, math.nan, math.nan, False)}
    if table.counts.shape == (2, 2):
        # With the rows as the truth, LR+ is the relative risk of the first column.
        matrix = ConfusionMatrix.from_array(table.counts, layout="textbook")
        for key, title, twin in (
            ("relative_risk", "Relative risk", "lr_positive"),
            ("odds_ratio", "Odds ratio", "odds_ratio"),
        ):
            ends = matrix.interval(twin, method=ratio_method(twin, choices.log_intervals))
            effects[key] = Estimate(title, getattr(table, key), *ends, False)
    return Link(table, used.fisher() if is_exact else used.chi_squared(), bool(is_exact), effects)


def _common_odds_ratio(counts: np.ndarray) -> float:
    a, b, c, d = counts.reshape(-1, 4).T
    n = a + b + c + d
    return divide(float((a * d / n).sum()), float((b * c / n).sum()))


def _reversals(
    pooled: ContingencyTable, counts: np.ndarray, common: float, by: str
) -> Iterator[str]:
    """Where one row has more of a column than another row has, but less within the groups."""
    if max(pooled.counts.shape) > MOST_LINES:
        return
    overall = pooled.proportions(by="row")
    within = divide(counts, counts.sum(axis=2, keepdims=True))  # by group, row and column
    is_turned = not math.isnan(common) and (pooled.odds_ratio - 1) * (common - 1) < 0
    pairs = permutations(range(len(pooled.rows)), 2)
    cells = [(i, k, j) for i, k in pairs for j in range(len(pooled.columns))]
    cells.sort(key=lambda c: round(overall[c[1], c[2]] - overall[c[0], c[2]], 12))  # widest first
    for i, k, j in cells:
        gaps = within[:, i, j] - within[:, k, j]
        known, lower = int((~np.isnan(gaps)).sum()), int((gaps < 0).sum())
        if overall[i, j] > overall[k, j] and (lower == known > 1 or is_turned):
            where = "every group" if lower == len(gaps) else f"{lower} of the {len(gaps)} groups"
            sentence = (
                "Pooling reverses the link (Simpson's paradox). Overall, "
                f"{quoted(pooled.columns[j])} is commoner in "
                f"{quoted(pooled.rows[i])} ({percent(overall[i, j])}) than in "
                f"{quoted(pooled.rows[k])} ({percent(overall[k, j])}), but it is rarer there in "
                f"{where} by {quoted(by)}."
            )
            if not math.isnan(common):
                sentence += (
                    f" The odds ratio is {decimal(pooled.odds_ratio)} pooled, and "
                    f"{decimal(common)} within the groups. Near 1, the side may be luck."
                )
            yield sentence
