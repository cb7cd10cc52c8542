"""The analysis of cases that each have a set of labels."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ..core.multilabel import MultilabelMatrix
from ..reading.cells import Label
from ..reading.messages import InputError, Option
from . import estimates
from .cases import Cases
from .classes import named_classes
from .estimates import Estimates
from .rivals import Rivals


class Scored(NamedTuple):
    matrix: MultilabelMatrix
    metrics: Estimates
    per_class: list[Estimates]


@dataclass(frozen=True)
class LabelsReport:
    cases: Cases
    overall: Scored
    groups: dict[Label, Scored]
    others: dict[str, tuple[Scored, Rivals]]  # each column that it is compared with

    @property
    def matrix(self) -> MultilabelMatrix:
        return self.overall.matrix

    @property
    def group_matrices(self) -> dict[str, MultilabelMatrix]:
        return {str(name): group.matrix for name, group in self.groups.items()}

    @property
    def baseline(self) -> float:
        """The exact match of never giving a label."""
        is_empty = np.array([not each for each in self.cases.sets])[self.cases.values["actual"]]
        return float(np.average(is_empty, weights=self.cases.counts))


def several_labels(cases: Cases) -> LabelsReport:
    sets = np.empty(len(cases.sets), dtype=object)
    sets[:] = [tuple(cases.labels[i] for i in each) for each in cases.sets]

    def scored(role: str, rows: np.ndarray | slice = slice(None)) -> Scored:
        matrix = MultilabelMatrix.from_labels(
            *(sets[cases.values[side][rows]] for side in ("actual", role)),
            labels=cases.labels,
            counts=None if cases.counts is None else cases.counts[rows],
            clusters=cases.clusters_of(rows),
        )
        labels = matrix.labels if isinstance(rows, slice) else ()
        per_class = [estimates.for_one_class(matrix.one_vs_all(label)) for label in labels]
        return Scored(matrix, estimates.for_several_labels(matrix), per_class)

    overall, others = scored("predicted"), {}
    for role in (role for role in cases.values if role.startswith("rival")):
        other, name = scored(role), cases.columns[role.replace("rival", "compare")]
        names = cases.columns["predicted"], name
        wrong = ~overall.matrix.right_rows, ~other.matrix.right_rows
        others[name] = other, Rivals.counted(names, wrong, cases)
    groups = {name: scored("predicted", rows) for name, rows in cases.rows_by_group().items()}
    overall = overall._replace(matrix=overall.matrix.with_dropped(cases.dropped))
    return LabelsReport(cases, overall, groups, others)


def one_label(cases: Cases, asked: str) -> Cases:
    """The same cases as two classes: those that have this label, and those that do not."""
    if "compare 2" in cases.columns:
        raise InputError("With ", Option.POSITIVE, ", name just one column in ", Option.COMPARE)
    wanted = named_classes(asked, cases.labels, Option.POSITIVE)
    places = set(map(cases.labels.index, wanted))
    lacks = np.array([places.isdisjoint(each) for each in cases.sets], dtype=np.int16)
    sides = {"actual", "predicted", "rival"} & cases.values.keys()
    name = " or ".join(map(str, wanted))
    return replace(
        cases,
        labels_of=cases.labels_of | {"actual": [name, f"not {name}"]},
        values=cases.values | {role: lacks[cases.values[role]] for role in sides},
        positive=name,
        sets=[],
    )
