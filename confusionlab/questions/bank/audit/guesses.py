"""Lesson 13's two predictions."""

from ....core.showing.formatting import percent
from ....data import examples
from ...authoring import Guess, prediction


@prediction("flagged-but-not-rearrested", lesson=13)
def _() -> Guess:
    black, white = examples.compas_by_race["black"], examples.compas_by_race["white"]
    return Guess(
        prompt=f"Of flagged black defendants, {percent(black.precision, 0)} were re-arrested. Of "
        f"flagged white defendants, {percent(white.precision, 0)} were. Now take those who were "
        f"**not** re-arrested. Among white defendants, {percent(white.false_positive_rate)} of "
        "them had been flagged. What percentage do you expect among black defendants?",
        truth=black.false_positive_rate,
        debrief="The precisions are close, so it is natural to expect the false positive rates "
        "to be close too. Yet one is nearly twice the other. Precision divides by a column, "
        "and this rate by a row.",
    )


@prediction("which-stone-treatment", lesson=13)
def _() -> Guess:
    stones = examples.kidney_stones
    (opened, _), (keyhole, _) = totals = stones["small"].counts + stones["large"].counts
    truth = "On neither size"
    return Guess(
        prompt=f"Each treatment had {totals[0].sum()} patients. Open surgery succeeded {opened} "
        f"times, and keyhole surgery {keyhole} times. Every stone was either small or large. "
        "On which did keyhole have the higher success rate?",
        options=["On both sizes", "On one size only", truth],
        truth=truth,
        debrief="It seems that the overall winner must win somewhere. It need not, "
        "if it was given the easier patients.",
    )
