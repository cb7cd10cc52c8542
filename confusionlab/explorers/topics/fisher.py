"""Four sliders under Fisher's test, for a confusion matrix or any 2×2 table."""

from collections.abc import Callable
from functools import partial
from itertools import product
from typing import Any

from ...core.confusion import ConfusionMatrix
from ...core.contingency import ContingencyTable
from ...core.significance import ALTERNATIVES
from ...pictures.parts.crosstab import with_counts
from ...pictures.topics.fisher import cells_of, fisher_picture
from ..controls import cell_sliders, load_cells, menu
from ..explorer import Explorer, Settings
from ..sliders import CountSlider
from ..views import explorers


def _explorer(
    sliders: dict[str, CountSlider], compute: Callable[[Settings], Any], projector: bool
) -> Explorer:
    picture = partial(fisher_picture, large=projector)
    return Explorer(
        {**sliders, "alternative": menu("Alternative", list(ALTERNATIVES))},
        compute=compute,
        draw=lambda table, s: picture(table, alternative=s.alternative),
        projector=projector,
    )


@explorers.view(ConfusionMatrix, "fisher")
def fisher_on_matrix(cm: ConfusionMatrix, projector: bool) -> Explorer:
    sliders = cell_sliders()
    load_cells(sliders, cm, words=not projector)
    return _explorer(
        sliders, lambda s: cm.with_counts(tp=s.tp, fp=s.fp, fn=s.fn, tn=s.tn), projector
    )


@explorers.view(ContingencyTable, "fisher")
def fisher_on_table(table: ContingencyTable, projector: bool) -> Explorer:
    """The sliders are a, b, c and d, for the table [[a, b], [c, d]]."""
    sliders = {}
    labels = product(table.rows, table.columns)
    for name, count, (row, column) in zip("abcd", cells_of(table), labels, strict=False):
        sliders[name] = CountSlider(f"{row}, {column}")
        sliders[name].load(count, max(2 * count, 10))
    return _explorer(sliders, lambda s: with_counts(table, [[s.a, s.b], [s.c, s.d]]), projector)
