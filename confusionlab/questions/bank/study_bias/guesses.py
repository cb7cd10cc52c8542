"""Lesson 15's opening question."""

from ....core.showing.formatting import percent
from ....data import examples
from ...authoring import Guess, prediction


@prediction("the-unchecked-patients", lesson=15)
def _() -> Guess:
    liver, truth = examples.liver_scan, "Sensitivity falls, and specificity rises"
    return Guess(
        prompt=f"Among the checked, sensitivity was {percent(liver.sensitivity)} and specificity "
        f"{percent(liver.specificity)}. What do you expect once we allow for the others?",
        options=[
            "Neither changes much",
            "Both fall",
            "Sensitivity rises, and specificity falls",
            truth,
        ],
        truth=truth,
        debrief="The table was short of cleared patients. If they are like the cleared who were "
        "checked, putting them back adds misses, which lowers sensitivity, and true negatives, "
        "which raises specificity.",
    )
