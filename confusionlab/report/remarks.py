"""What a careful reader would say about the numbers."""

import math
from collections.abc import Iterator

import numpy as np

from ..core.by_class import ByClass
from ..core.confusion import ConfusionMatrix
from ..core.metrics import METRICS
from ..core.showing.display import listing, plural
from ..core.showing.formatting import percent
from ..core.two_rates import gap_interval
from ..reading.messages import Message, Option, quoted
from .analysis import Report
from .cases import Cases
from .estimates import Estimate

FEW = 30  # with fewer cases, a 95% interval for a share can be over 35 points wide
_RESTS_ON = {
    "sensitivity": "actual positive",
    "specificity": "actual negative",
    "precision": "predicted positive",
    "npv": "predicted negative",
}
_SAID_BY = {"false_positive_rate": "Specificity", "false_negative_rate": "Sensitivity"}


def remarks(report: Report) -> list[str]:
    found = [*(report.judged.remarks if report.judged else ())]
    if report.judged is None or report.judged.overall.n < report.cases.dropped:
        found += left_out(report.cases)
    found += [*_against_baseline(report), *_clusters(report)]
    if isinstance(report.matrix, ConfusionMatrix):
        found += _thin_metrics(report.matrix)
        found += _undefined(report)
        if len(others := [x for x in report.cases.labels if x not in report.positives]) > 1:
            found.append(f"Counted together as the negative class: {listing(others)}.")
    else:
        found += thin_classes(report.matrix, "class")
        found += report.matrix.remarks
        if report.matrix.has_true_negatives:
            found += _undefined(report, only=("mcc", "kappa"))
    if report.scores and report.scores.auc < 0.5:
        found += report.scores.remarks
    if (other := report.cases.values.get("compare")) is not None and len(np.unique(other)) == 2:
        two = f"{quoted(report.cases.columns['compare'])} has only two values, so its AUC is its "
        advice = "balanced accuracy. To compare classes with classes, use "
        found.append(Message(two, advice, Option.PREDICTED))
    return [*found, *_calibration(report), *_between_groups(report)]


def left_out(cases: Cases) -> Iterator[str]:
    if cases.dropped:
        some = plural(cases.dropped, "row" if cases.counts is None else "case")
        yield (
            f"Left out {some} of {cases.dropped + cases.n:,} for a missing value "
            f"({cases.gaps}). If those cases differ from the rest, the results can mislead."
        )


def _clusters(report: Report) -> Iterator[str]:
    if (matrix := report.matrix).clusters is None:
        return
    if isinstance(matrix, ConfusionMatrix):  # a larger matrix has these among its own remarks
        yield from matrix.cautions or filter(None, map(matrix.caution, _RESTS_ON))
    thin = [name for name, group in report.groups.items() if group.matrix.cautions]
    if thin and not matrix.cautions:
        yield f"These groups have too few clusters to trust their intervals: {listing(thin)}."
    if report.scores:
        yield "With clusters, average precision and calibration are given no interval."


def _calibration(report: Report) -> Iterator[str]:
    """Only the plainest fault is named: too high, or too low, on the whole."""
    if (bins := report.calibration) is None:
        return
    forecast, prevalence = (
        float(bins.predicted @ bins.counts) / report.matrix.n,
        report.metrics["prevalence"],
    )
    if forecast < prevalence.low or forecast > prevalence.high:
        yield (
            f"As probabilities, the scores run {'high' if forecast > prevalence.value else 'low'}: "
            f"they average {percent(forecast)}, but {prevalence.written} of the cases are positive."
        )
    if math.isinf(report.metrics["log_loss"].value):
        yield "Log loss is infinite, because a score of exactly 0 or 1 turned out wrong."


def _against_baseline(report: Report) -> Iterator[str]:
    accuracy, (label, baseline) = report.metrics["accuracy"], report.baseline
    guessing = f"always guessing {quoted(label)} ({percent(baseline)})"
    if accuracy.value <= baseline:
        yield f"Accuracy ({percent(accuracy.value)}) is no better than the baseline of {guessing}."
    elif accuracy.low <= baseline:
        yield (
            f"Accuracy ({percent(accuracy.value)}) is above the baseline of {guessing}, "
            "but the baseline is inside its 95% interval."
        )


def _thin_metrics(matrix: ConfusionMatrix) -> Iterator[str]:
    if matrix.n < FEW:
        yield f"Every metric rests on very few cases: {matrix.n} in all."
        return
    for key, noun in _RESTS_ON.items():
        cases = METRICS[key].formula.below.value(matrix.cells)
        if 0 < cases < FEW:
            yield f"{METRICS[key].title} rests on very few cases: {plural(cases, noun)}."


def thin_classes(matrix: ByClass, noun: str) -> Iterator[str]:
    if thin := [x for x, cells in matrix.per_class.items() if 0 < cells["tp"] + cells["fn"] < FEW]:
        yield (
            f"Recall rests on very few cases (under {FEW}) for {listing(thin)}. "
            f"A macro average gives such a {noun} as much weight as any other."
        )


def _undefined(report: Report, only: tuple[str, ...] = ()) -> Iterator[str]:
    by_reason: dict[str, list[str]] = {}
    for key, estimate in report.metrics.items():
        if math.isnan(estimate.value) and (key in only or not only):
            by_reason.setdefault(estimate.why_undefined, []).append(estimate.title)
    for reason, titles in by_reason.items():
        yield f"{', '.join(titles)}: undefined, because {reason}."


def _between_groups(report: Report) -> Iterator[str]:
    groups = report.groups
    if small := [name for name, group in groups.items() if group.matrix.n < FEW]:
        yield f"These groups have very few cases (under {FEW}): {listing(small)}."
    if len(groups) < 2:
        return
    largest = sorted(groups, key=lambda name: groups[name].matrix.n)[-2:]
    for key, first in next(iter(groups.values())).metrics.items():
        if first.title in _SAID_BY.values():
            continue
        known = {name: group.metrics[key] for name, group in groups.items()}
        known = {name: each for name, each in known.items() if not math.isnan(each.value)}
        # A gap between the two largest groups touches the most cases, so it is named first.
        pair = sorted((name for name in largest if name in known), key=lambda n: -known[n].value)
        least, most = _gap(*(known[name] for name in pair)) if len(pair) == 2 else (0, 0)
        if least > 0:
            scale, unit, places = (100, " points", 1) if first.is_share else (1, "", 3)
            ends = f"{scale * least:.{places}f} to {scale * most:.{places}f}{unit}"
            evidence = f"The 95% interval for the gap is {ends}."
        elif len(known) > 2:  # a gap that was picked from many must pass a stricter test
            pair = [max(known, key=lambda n: known[n].low), min(known, key=lambda n: known[n].high)]
            if not known[pair[0]].low > known[pair[1]].high:
                continue
            evidence = f"It is the clearest gap among {len(known):,} groups, so luck may add to it."
        else:
            continue
        top, bottom = pair
        also = f", so {_SAID_BY[key].lower()} is lower" if key in _SAID_BY else ""
        yield (
            f"{first.title} is higher in {quoted(top)} ({known[top].written}) than in "
            f"{quoted(bottom)} ({known[bottom].written}){also}. {evidence}"
        )


def _gap(higher: Estimate, lower: Estimate) -> tuple[float, float]:
    return gap_interval(*((each.value, each.low, each.high) for each in (higher, lower)))
