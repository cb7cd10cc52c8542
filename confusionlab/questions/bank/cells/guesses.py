"""Lesson 00's opening question."""

from ....core.showing.formatting import percent
from ....data import examples
from ...authoring import Guess, prediction


@prediction("cleared-yet-ill", lesson=0)
def _() -> Guess:
    liver = examples.liver_scan
    return Guess(
        prompt=f"The scan gave the right answer for {percent(liver.accuracy, 0)} of these "
        "patients. Of those that it cleared, what percentage do you think were ill all the same?",
        truth=1 - liver.npv,
        debrief=f"The scan cleared {liver.fn + liver.tn} patients, and {liver.fn} of them were "
        "ill. A test can be right most of the time, and its all-clear still be a poor comfort.",
    )
