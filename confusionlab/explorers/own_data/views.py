"""The explorers that `cl.own_data` offers under each kind of report."""

from collections.abc import Callable, Mapping
from functools import partial

from ...core.metrics import METRICS
from ...core.multiclass import MulticlassMatrix
from ...core.multilabel import MultilabelMatrix
from ...pictures.topics.class_groups import QUESTIONS, classes_by_group
from ...pictures.topics.four_cells import VIEWS, four_cells
from ...report import AnyReport, CrossReport, LabelsReport
from ..controls import menu
from ..explorer import Explorer
from ..views import explore

Views = dict[str, Callable[[], Explorer]]


def views_of(report: AnyReport) -> Views:
    if isinstance(report, CrossReport):
        return _of_cross_table(report)
    if isinstance(report, LabelsReport):
        return {"Labels": partial(_of_each_label, report.matrix)}
    views: Views = {"Matrix": partial(explore, report.matrix)}
    if not report.is_binary:
        views["Averages"] = partial(explore, report.matrix, "averages")
    elif report.matrix.has_true_negatives:
        views["Base rates"] = partial(explore, report.matrix, "base-rates")
    if report.scores:
        views["Threshold"] = partial(explore, report.scores, threshold=report.threshold)
        views["Curves"] = partial(explore, report.scores, "curves", threshold=report.threshold)
    if report.calibration and not report.calibration.in_clusters:
        views["Calibration"] = partial(explore, report.scores, "calibration")
    if groups := report.group_matrices:
        metric = "false_positive_rate" if report.matrix.has_true_negatives else "precision"
        of_two = partial(explore, groups, "groups", metric=metric)
        views["Groups"] = of_two if report.is_binary else partial(_of_many_classes, groups)
    return views


def _of_cross_table(report: CrossReport) -> Views:
    table, groups = report.matrix, report.group_matrices
    views: Views = {
        "Mosaic": partial(explore, table),
        "Chi-squared": partial(explore, table, "chi-squared"),
    }
    if report.pooled.is_exact:
        views["Fisher's test"] = partial(explore, table, "fisher")
    if len(groups) == 2 and table.counts.shape == (2, 2):
        views["Groups"] = partial(explore, groups, "simpson")
    return views


def _of_each_label(matrix: MultilabelMatrix) -> Explorer:
    return Explorer(
        {"label": menu("Label", [(str(label), label) for label in matrix.labels])},
        compute=lambda settings: matrix.one_vs_all(settings.label),
        draw=lambda table, _: four_cells(table, VIEWS["f1"], metric=METRICS["f1"]),
        projector=False,
    )


def _of_many_classes(groups: Mapping[str, MulticlassMatrix]) -> Explorer:
    return Explorer(
        {"metric": menu("Metric", [(key.title(), key) for key in QUESTIONS])},
        compute=lambda _: dict(groups),
        draw=lambda _, settings: classes_by_group(groups, settings.metric),
        projector=False,
    )
