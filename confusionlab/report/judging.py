"""Rows that have a verdict but no true label: how many of them are really positive?"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..core.clusters import worth
from ..core.confusion import ConfusionMatrix
from ..core.intervals import wilson
from ..core.metrics import METRICS
from ..core.multiclass import MulticlassMatrix
from ..core.showing.display import Display, listing, plural
from ..core.showing.formatting import percent
from ..core.true_rate import TrueRate
from ..reading.cells import Label
from ..reading.messages import Message, Option, quoted
from .cases import Cases, Unlabelled
from .estimates import Estimate, finite

_UNCHECKED = ConfusionMatrix(tp=0, fp=0, fn=0, tn=0)


@dataclass(frozen=True)
class Judged:
    overall: TrueRate
    groups: dict[Label, TrueRate]  # each is corrected by the judge's record in that group alone

    def to_display(self) -> Display:
        rows = [["", "Cases", "Flagged", "True rate", "95% interval"]]
        for name, rate in [("All", self.overall), *self.groups.items()]:
            each = Estimate("", rate.estimate, *rate.interval)
            shares = percent(rate.apparent), each.written, each.interval
            rows.append([str(name), f"{rate.n:,}", *shares])
        note = (
            "The share flagged is corrected for the errors that were made on the labelled cases"
            f"{' (for a group, its own)' * bool(self.groups)}. That assumes the same sensitivity "
            "and specificity here, and that no case was picked for labelling by its prediction."
        )
        return Display("The cases with no true label", rows, notes=[note])

    @property
    def remarks(self) -> Iterator[str]:
        rate, judge = self.overall, self.overall.judge
        yield (
            f"{plural(rate.n, 'case')} of {rate.n + judge.n:,} had a prediction but no true label. "
            f"Of those, {percent(rate.apparent)} are flagged, and the true rate is estimated at "
            f"{percent(rate.estimate)}. The matrix and the metrics are of the labelled cases."
        )
        yield from (remark for remark in rate.remarks if remark not in judge.cautions)
        share, cases = (judge.tp + judge.fp) / judge.n, judge.n * judge.worth("prevalence")
        ours, theirs = wilson(share * cases, cases), _flagged_interval(rate)
        if ours[0] > theirs[1] or theirs[0] > ours[1]:
            yield (
                f"The labelled cases are flagged at another rate, {percent(share)}. If cases were "
                "picked for labelling by their prediction, then sensitivity, specificity and the "
                "true rate are all biased."
            )
        doubts = {
            "is undefined, since the labelled cases lack a class or are predicted no better than "
            "by chance": lambda each: each.why_undefined,
            "is held to 0% or 100%": lambda each: abs(each.unheld - each.estimate) > 1e-12,
            "could be anything: the predictions may be mere chance": lambda each: (
                each.interval == (0, 1)
            ),
        }
        for words, applies in doubts.items():
            if names := [name for name, each in self.groups.items() if applies(each)]:
                yield f"In {listing(names)}, the true rate {words}."

    def json(self) -> dict[str, Any]:
        groups = [{"group": name, **_json(rate)} for name, rate in self.groups.items()]
        return _json(self.overall) | ({"groups": groups} if groups else {})


def _flagged_interval(rate: TrueRate) -> tuple[float, float]:
    return wilson(rate.flagged * rate.worth, rate.n * rate.worth)


def _json(rate: TrueRate) -> dict[str, Any]:
    counts = {"n": rate.n, "flagged": rate.flagged, "apparent": rate.apparent}
    return counts | {"estimate": finite(rate.estimate), "interval": [*map(finite, rate.interval)]}


def judged(
    cases: Cases,
    judge: ConfusionMatrix | MulticlassMatrix,
    groups: Mapping[Label, Any],
    positives: list[Label],
    threshold: float | None,
) -> Judged | None:
    if (rest := cases.unlabelled) is None or not judge.has_true_negatives:
        return None
    if not isinstance(judge, ConfusionMatrix):
        advice = "For a class's true rate among the rows with no true label, name it with "
        cases.notes.append(Message(advice, Option.POSITIVE))
        return None
    if threshold is None:
        is_flagged = _flagged_classes(rest, positives, cases.labels, cases.notes)
    else:
        is_flagged = rest.values["score"] >= threshold
    counts = np.ones(len(is_flagged), np.int64) if rest.counts is None else rest.counts

    def rate(matrix: ConfusionMatrix, rows: np.ndarray | slice) -> TrueRate:
        sizes, hits = counts[rows], (counts * is_flagged)[rows]
        found = matrix.true_rate(flagged=int(hits.sum()), n=int(sizes.sum()))
        if "cluster" not in rest.values:
            return found
        cluster = rest.values["cluster"][rows]
        cells = [np.bincount(cluster, each) for each in (hits, sizes - hits, 0 * hits, 0 * hits)]
        return replace(found, worth=worth(METRICS["sensitivity"], np.column_stack(cells), 0.95))

    by_group = {
        name: rate(groups.get(name, _UNCHECKED), rows)
        for i, name in enumerate(rest.groups)
        if (rows := rest.values["by"] == i).any()
    }
    return Judged(rate(judge, slice(None)), by_group)


def _flagged_classes(
    rest: Unlabelled, positives: list[Label], known: list[Label], notes: list[str]
) -> np.ndarray:
    """For each row, whether its predicted class is a positive one."""
    codes = rest.values["predicted"]
    said = [rest.labels[code] for code in np.unique(codes)]
    if strange := [label for label in said if label not in known and label not in positives]:
        notes.append(
            f"Took {listing(strange)} as not {quoted(positives[0])}. No labelled case has such a "
            "prediction, so the correction cannot allow for it."
        )
    return np.array([label in positives for label in rest.labels])[codes]
