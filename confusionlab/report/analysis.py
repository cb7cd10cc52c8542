"""The course's analysis of one set of cases. The command and the notebook both show this."""

import math
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from ..core import clustered
from ..core.clusters import count_numbered
from ..core.confusion import ConfusionMatrix
from ..core.delong import Comparison
from ..core.inputs.labels import two_classes
from ..core.metrics import NO_TRUE_NEGATIVES
from ..core.mix_ups import confusions
from ..core.multiclass import MulticlassMatrix
from ..core.probabilities import Calibration
from ..core.ranking import Ranking
from ..core.scores import Scores
from ..core.showing.display import listing
from ..reading.cells import Label
from ..reading.messages import InputError, Message, Option, Unclear, Way, quoted
from ..reading.names import folded
from ..reading.table import Table
from . import estimates
from .cases import Cases, find_cases
from .choices import Choices
from .classes import named_classes
from .confidence import check_named_for_positive, turned_to_positive
from .crosstab import CrossReport, cross
from .estimates import Estimates
from .judging import Judged, judged
from .rivals import Rivals
from .several_labels import LabelsReport, one_label, several_labels

Matrix = ConfusionMatrix | MulticlassMatrix

_MOST_GROUP_CELLS = 25_000_000
_COMPARED: tuple[str, ...] = ("prevalence", "accuracy", "sensitivity", "specificity", "precision")
_COMPARED += ("false_positive_rate", "false_negative_rate")


class Subgroup(NamedTuple):
    matrix: Matrix
    metrics: Estimates
    shares: dict[str, float]


@dataclass(frozen=True)
class Report:
    cases: Cases
    labels: list[Label]  # the matrix's rows and columns; for a binary result, positive first
    matrix: Matrix
    scores: Scores | None
    threshold: float | None
    calibration: Calibration | None  # for scores that are probabilities
    comparison: Comparison | Rivals | None  # with a second column of scores, or of classes
    metrics: Estimates
    per_class: list[Estimates]  # empty for a binary result
    groups: dict[Label, Subgroup]
    positives: list[Label]  # the classes that together are the positive one
    shares: dict[str, float]  # by role, the share of the cases that each column calls positive
    judged: Judged | None  # the rows that have no true label

    @property
    def is_binary(self) -> bool:
        """Is there a positive class?"""
        return isinstance(self.matrix, ConfusionMatrix)

    @property
    def counts(self) -> np.ndarray:
        return counts_of(self.matrix)

    @property
    def baseline(self) -> tuple[Label | None, float]:
        """The commonest actual class, and the accuracy of always guessing it."""
        if not self.matrix.has_true_negatives:
            return None, math.nan
        sizes = self.counts.sum(axis=1)
        return self.labels[sizes.argmax()], int(sizes.max()) / self.matrix.n

    @property
    def group_matrices(self) -> dict[str, Any]:
        return {str(name): group.matrix for name, group in self.groups.items()}

    def most_confused(self, most: int = 10) -> list[tuple[Label, Label, int]]:
        """The commonest errors, as (actual, predicted, cases)."""
        return [(self.labels[i], self.labels[j], n) for i, j, n in confusions(self.counts, most)]


def counts_of(matrix: Matrix) -> np.ndarray:
    """Rows are the actual classes. True negatives that nobody counted are 0."""
    if isinstance(matrix, ConfusionMatrix):
        return np.array([[matrix.tp, matrix.fn], [matrix.fp, matrix.tn or 0]], np.int64)
    return matrix.counts


AnyReport = Report | CrossReport | LabelsReport


def analyse(table: Table, choices: Choices, cases: Cases | None = None) -> AnyReport:
    """`cases` saves the work of finding them, for a caller that already has."""
    cases = cases or find_cases(table, choices)
    if "rows" in cases.columns:
        return cross(cases, choices)
    if cases.sets:
        if choices.positive is None:
            return several_labels(cases)
        cases, choices = one_label(cases, choices.positive), replace(choices, positive=None)
    positives = _positives(cases, choices.positive)
    _check_background(cases, positives)
    if "score" in cases.values:
        cases = turned_to_positive(table, cases, positives[0], choices.score_for)
    return _predictions(cases, choices, positives)


def _check_background(cases: Cases, positives: list[Label]) -> None:
    if cases.background is None:
        return
    if "score" in cases.values:
        raise InputError(Option.BACKGROUND, " needs predicted classes, and not ", Option.SCORE)
    if cases.background in positives or cases.labels == [cases.background]:
        raise InputError(Option.BACKGROUND, " stands for nothing there, so it is not looked for.")
    if "rival" in cases.values and _lacks_true_negatives(cases):
        why = f" tests accuracy, which is undefined, because {NO_TRUE_NEGATIVES}."
        raise InputError(Option.COMPARE, why)


def _lacks_true_negatives(cases: Cases) -> bool:
    if cases.background is None:
        return False
    place = cases.labels.index(cases.background) if cases.background in cases.labels else -1
    return not ((cases.values["actual"] == place) & (cases.values["predicted"] == place)).any()


def _predictions(cases: Cases, choices: Choices, positives: list[Label]) -> Report:
    labels, everyone = cases.labels, slice(None)
    sides = {r: cases.values[r] for r in ("actual", "predicted", "rival") if r in cases.values}
    if positives:  # renumber: 0 is the positive class and 1 is the rest
        is_rest = np.array([label not in positives for label in labels])
        labels = _two_names(positives, cases)
        sides = {role: is_rest[codes] for role, codes in sides.items()}
    names, actual = list(map(str, labels)), sides["actual"]
    is_uncounted = _lacks_true_negatives(cases)
    _check_groups(len(cases.labels_of.get("by", ())), len(labels))

    def weights(rows: np.ndarray | slice) -> np.ndarray | None:
        return None if cases.counts is None else cases.counts[rows]

    def scored(rows: np.ndarray | slice, role: str = "score") -> Scores:
        values, name = cases.values[role][rows], cases.columns[role]
        return Scores(~actual[rows], values, counts=weights(rows), names=names, score_name=name)

    scores = threshold = calibration = None
    comparison: Comparison | Rivals | None = None
    cluster = cases.clusters_of(everyone)
    if "predicted" not in sides:
        scores = scored(everyone).with_dropped(cases.dropped)
        if choices.score_for is None:
            check_named_for_positive(cases.columns["score"], labels, scores.auc)
        threshold = _threshold(scores, choices, cases.notes)
        sides["predicted"] = scores.scores < threshold
        if scores.are_probabilities:
            calibration = replace(scores.calibration(), in_clusters=cluster is not None)
        if "compare" in cases.values:
            pair = scores, scored(everyone, "compare")
            comparison = (
                Scores.compare(*pair) if cluster is None else clustered.compare(*pair, cluster)
            )
    predicted = sides["predicted"]
    if "rival" in sides:
        both = cases.columns.get("predicted") or cases.columns["score"], cases.columns["compare"]
        comparison = Rivals.counted(both, (predicted != actual, sides["rival"] != actual), cases)

    def count(rows: np.ndarray | slice) -> Matrix:
        counts, by_cluster = cases.tally(actual, predicted, (len(labels), len(labels)), rows), None
        if (own := cases.clusters_of(rows)) is not None:
            sizes = np.ones(len(own), np.int64) if cases.counts is None else cases.counts[rows]
            by_cluster = count_numbered(
                actual[rows].astype(int), predicted[rows].astype(int), own, sizes
            )
        if not positives:
            background = cases.background if cases.background in labels else None
            many = MulticlassMatrix(counts, labels=labels, background=background)
            return many.without_order().with_clusters(by_cluster)
        two = ConfusionMatrix.from_array(counts, layout="textbook", names=names)
        two = two.with_counts(tn=None) if is_uncounted else two
        return two.with_clusters(by_cluster and by_cluster.of_class(0))

    def shares(rows: np.ndarray | slice) -> dict[str, float]:
        return {
            role.replace("rival", "compare"): float(np.average(~codes[rows], weights=weights(rows)))
            for role, codes in (sides.items() if positives and not is_uncounted else ())
        }

    matrix = count(everyone).with_dropped(cases.dropped)
    per_class = []
    if isinstance(matrix, ConfusionMatrix):
        metrics = estimates.for_two_classes(matrix, log=choices.log_intervals)
        metrics |= estimates.for_scores(scores, cluster) if scores else {}
        metrics |= estimates.for_probabilities(scores) if scores and calibration else {}
    else:
        metrics = estimates.for_many_classes(matrix)
        per_class = [estimates.for_one_class(matrix.one_vs_all(x)) for x in matrix.per_class]
    groups = {}
    for name, rows in cases.rows_by_group().items():
        own = count(rows)
        compared = _compared(own, scores and scored(rows), cases.clusters_of(rows))
        groups[name] = Subgroup(own, compared, shares(rows))
    rates = judged(cases, matrix, {k: x.matrix for k, x in groups.items()}, positives, threshold)
    return Report(
        cases, labels, matrix, scores, threshold, calibration, comparison, metrics, per_class,
        groups, positives, shares(everyone), rates,
    )  # fmt: skip


def _positives(cases: Cases, asked: str | None) -> list[Label]:
    """The class or classes being looked for, or none if all are to be treated alike."""
    labels = cases.labels
    if asked is None and len(labels) == 2 and str(cases.positive) in map(str, labels):
        asked = str(cases.positive)
    conventional: Any = None
    with suppress(ValueError):
        conventional = two_classes(labels, None)[0]
    if asked is not None:
        is_absent = conventional is not None and conventional not in labels
        found = named_classes(
            asked, [*labels, conventional] if is_absent else labels, Option.POSITIVE
        )
        if len(found) > 1 and set(found) >= set(labels):
            raise InputError(Option.POSITIVE, " names every class, so none is left as negative.")
        return found
    if cases.background in labels and len(labels) == 2:
        return [label for label in labels if label != cases.background]
    if conventional is not None:
        return [conventional]
    if "score" in cases.values:
        which = f"Which class does a high score point to? The classes are {listing(labels, 20)}."
        raise Unclear(which, *(Way(quoted(x), {Option.POSITIVE: str(x)}) for x in labels[:8]))
    if len(labels) <= 2:
        doubt = (
            f"No positive class is obvious among {listing(labels)}. For sensitivity, specificity "
            "and the rest, name the class that you are looking for with "
        )
        cases.notes.append(Message(doubt, Option.POSITIVE))
    return []


def _two_names(positives: list[Label], cases: Cases) -> list[Label]:
    positive = positives[0] if len(positives) == 1 else " or ".join(map(str, positives))
    others = [label for label in cases.labels if label not in positives]
    if len(others) == 1:
        return [positive, others[0]]
    if not others and positive == 1:
        return [positive, type(positive)(0)]
    return [positive, f"not {positive}" if len(positives) == 1 else "the rest"]


def _threshold(scores: Scores, choices: Choices, notes: list[str]) -> float:
    low, high = float(scores.scores.min()), float(scores.scores.max())
    if choices.threshold is not None:
        if not low <= choices.threshold <= high:
            notes.append(
                f"The threshold is outside the scores, which run from {low:g} to {high:g}."
            )
        return choices.threshold
    if low >= 0 and high <= 1:
        return 0.5
    if re.search("logit|logodds", name := folded(scores.score_name)):
        notes.append("The scores are log odds, so the threshold is 0: a probability of 50%.")
        return 0.0
    if low >= 0 and high <= 100 and re.search("prob|percent|pct|confidence", name):
        notes.append("The scores seem to be percentages, so the threshold is 50.")
        return 50.0
    place = min(scores.n - 1, scores.by_class[1].size)
    threshold = float(Ranking(scores.scores, scores.counts).score_at(place))
    why = (
        f"The scores run from {low:g} to {high:g}, so they are not probabilities from 0 to 1, "
        "and 0.5 has no special meaning. The threshold used flags about as many cases as are "
        "actually positive."
    )
    notes.append(Message(why, " Set your own with ", Option.THRESHOLD))
    return threshold


def _check_groups(groups: int, classes: int) -> None:
    if groups * classes**2 > _MOST_GROUP_CELLS:
        why = f"{groups} groups of {classes:,} classes are too many to compare."
        raise InputError(
            why, " Name one class with ", Option.POSITIVE, ", or leave out ", Option.BY
        )


def _compared(matrix: Matrix, scores: Scores | None, cluster: np.ndarray | None) -> Estimates:
    """What is set side by side for the groups."""
    if isinstance(matrix, MulticlassMatrix):
        every = estimates.for_many_classes(matrix)
        return {key: every[key] for key in ("accuracy", "macro_f1", "micro_f1") if key in every}
    wanted = _COMPARED if matrix.has_true_negatives else (*_COMPARED, "f1")
    metrics = estimates.for_two_classes(matrix, wanted)
    return metrics | (estimates.for_scores(scores, cluster) if scores else {})
