"""A slider that lowers the threshold past one score at a time."""

from ...core.scores import Scores
from ...pictures.topics.staircase import staircase, steps, threshold_text
from ..explorer import Explorer
from ..sliders import StepsSlider
from ..views import explorers


@explorers.view(Scores, "staircase")
def step_by_step(scores: Scores, projector: bool) -> Explorer:
    stops = scores.thresholds[steps(scores)].tolist()
    # A slider's texts must differ, so of thresholds that read alike only the lowest is a stop.
    options = {threshold_text(stop): stop for stop in stops}
    return Explorer(
        {"threshold": StepsSlider("Lower the threshold", options.items(), stops[-1])},
        compute=lambda s: scores.at(s.threshold),
        draw=lambda _, s: staircase(scores, s.threshold, large=projector),
        projector=projector,
    )
