"""Lesson 05's opening question."""

from ....core.showing.formatting import percent
from ....data import examples
from ...authoring import Guess, prediction


@prediction("flagged-at-screening", lesson=5)
def _() -> Guess:
    screening = examples.mammography
    options = {f"About {percent(share, 0)}": share for share in (0.9, 0.8, 0.1, 0.01)}
    return Guess(
        prompt="How likely is it that she has cancer? Do not calculate: say what you would "
        "tell her.",
        options=list(options),
        truth=min(options, key=lambda text: abs(options[text] - screening.precision)),
        debrief=f"She is one of {screening.tp + screening.fp} flagged women, "
        f"and {screening.tp} of them have cancer.",
    )
