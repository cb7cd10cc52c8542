"""Lesson 19's prediction."""

from ....core.showing.formatting import percent
from ....data import examples
from ...authoring import Guess, prediction
from .shared import ecg_read_by


@prediction("ecg-says-nothing", lesson=19)
def _() -> Guess:
    m = ecg_read_by("network")
    counts = m.per_class.values()
    answers, findings = m.n * len(m.labels), sum(c["tp"] + c["fn"] for c in counts)
    right = sum(c["tp"] + c["tn"] for c in counts) / answers
    clear = sum(not truth for truth in examples.ecg["actual"])
    return Guess(
        prompt=f"Each tracing needs {len(m.labels)} yes-or-no answers, one for each finding. The "
        f"network gets {percent(right)} of them right. A lazy reader never looks, and says no to "
        "everything. What percentage of the answers does he get right?",
        truth=1 - findings / answers,
        debrief=f"Only {findings} of the {answers:,} answers should be yes. Even his exact match "
        f"is {percent(clear / m.n, 0)}, since {clear} tracings have none of the findings. Both "
        "figures are mostly true negatives.",
    )
