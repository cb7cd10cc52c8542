"""Move the cut-off of a ranked list, or add negatives at its foot."""

from ...core.confusion import ConfusionMatrix
from ...core.scores import Scores
from ...pictures.topics.ranked_list import cut_offs, ranked_list
from ..explorer import Explorer, Settings
from ..sliders import StepsSlider
from ..views import explorers

_MORE = (0, 10, 100, 1000, 10_000, 100_000, 1_000_000)


@explorers.view(Scores, "ranking")
def ranking(scores: Scores, projector: bool) -> Explorer:
    """Its value is the matrix in which whatever is shown is predicted positive."""
    cuts = cut_offs(scores)
    at = {cut.tp + cut.fp: cut for cut in cuts}
    start = list(at)[min(3, len(at) - 1)]

    def matrix(s: Settings) -> ConfusionMatrix:
        return at[s.shown].with_counts(tn=at[s.shown].tn + s.more)

    return Explorer(
        {
            "shown": StepsSlider("Results shown", [(f"{n:,}", n) for n in at], start),
            "more": StepsSlider("More negatives", [(f"{n:,}", n) for n in _MORE], 0, "tn"),
        },
        compute=matrix,
        draw=lambda cm, _: ranked_list(cuts, cm, large=projector),
        projector=projector,
    )
