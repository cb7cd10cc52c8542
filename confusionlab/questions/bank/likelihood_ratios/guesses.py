"""Lesson 14's opening question."""

from ....core.showing.formatting import percent
from ....data import examples
from ...authoring import Guess, prediction


@prediction("who-gains-most", lesson=14)
def _() -> Guess:
    patients = {"Ana": 0.02, "Ben": 0.3, "Cleo": 0.9}
    ends = {name: examples.ferritin.post_test(before) for name, before in patients.items()}
    options = {
        name: f"{name}, who began at {percent(before, 0)}" for name, before in patients.items()
    }
    moves = (
        f"{name} goes from {percent(patients[name], 0)} to {percent(ends[name], 0)}"
        for name in patients
    )
    return Guess(
        prompt="All three are flagged. Whose chance of iron deficiency rises by the most "
        "percentage points?",
        options=[*options.values(), "All rise equally: it is the same test"],
        truth=options[max(patients, key=lambda name: ends[name] - patients[name])],
        debrief=f"{'. '.join(moves)}. A result moves you most when you were in doubt.",
    )
