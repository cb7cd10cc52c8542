"""Pearson's test on a table whose cells, and whose whole sample, can be made larger or smaller."""

from typing import Any

from ...core.confusion import ConfusionMatrix
from ...core.contingency import ContingencyTable
from ...pictures.drawing.marks import Picture
from ...pictures.topics.chi_squared import chi_squared, scale_text, scaled, scales_for
from ..controls import cell_sliders, load_cells, menu
from ..explorer import Explorer, Settings
from ..sliders import StepsSlider
from ..table_editor import TableEditor
from ..views import explorers


def _scale_slider(scales: list[float]) -> Any:
    return StepsSlider("Sample size", [(scale_text(scale), scale) for scale in scales], 1, "wine")


def _beside(projector: bool) -> dict[str, Any]:
    options = [("residuals", "residuals"), ("sample size", "sample-size")]
    return {"beside": menu("Show", options)} if projector else {}


@explorers.view(ContingencyTable, "chi-squared")
def explore_table(table: ContingencyTable, projector: bool) -> Explorer:
    editor, scales = TableEditor(table), scales_for(table)
    scale = _scale_slider(scales)
    menus = {} if editor.is_small else editor.menus

    def draw(_: ContingencyTable, s: Settings) -> Picture:
        chosen, beside = editor.picked if menus else None, getattr(s, "beside", None)
        return chi_squared(editor.table(), s.scale, scales=scales, chosen=chosen, beside=beside)

    return Explorer(
        {**editor.sliders, "scale": scale, **menus, **_beside(projector)},
        compute=lambda s: scaled(editor.table(), s.scale),
        draw=draw,
        projector=projector,
        reactions=editor.reactions,
        reset=editor.reset,
    )


@explorers.view(ConfusionMatrix, "chi-squared")
def explore_matrix(cm: ConfusionMatrix, projector: bool) -> Explorer:
    sliders, scales = cell_sliders(), scales_for(cm.to_contingency_table())
    load_cells(sliders, cm, words=not projector)

    def base(s: Settings) -> ContingencyTable:
        return cm.with_counts(tp=s.tp, fp=s.fp, fn=s.fn, tn=s.tn).to_contingency_table()

    def compute(s: Settings) -> ConfusionMatrix:
        (tp, fn), (fp, tn) = scaled(base(s), s.scale).counts.tolist()
        return cm.with_counts(tp=tp, fp=fp, fn=fn, tn=tn)

    def draw(now: ConfusionMatrix, s: Settings) -> Picture:
        beside = getattr(s, "beside", None)
        return chi_squared(base(s), s.scale, scales=scales, matrix=now, beside=beside)

    controls = {**sliders, "scale": _scale_slider(scales), **_beside(projector)}
    return Explorer(controls, compute=compute, draw=draw, projector=projector)
