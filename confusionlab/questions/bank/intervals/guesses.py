"""Lesson 10's opening question."""

from math import comb

from ....core.showing.formatting import percent
from ....data import examples
from ...authoring import Guess, prediction


@prediction("a-weaker-test-by-luck", lesson=10)
def _() -> Guess:
    antigen = examples.antigen_symptoms
    n, rate = antigen.tp + antigen.fn, 0.7
    chance = sum(comb(n, k) * rate**k * (1 - rate) ** (n - k) for k in range(antigen.tp, n + 1))
    options = {f"About one study in {many:,}": 1 / many for many in (1000, 100, 10)}
    return Guess(
        prompt=f"Imagine a test whose true sensitivity is only {percent(rate, 0)}. How often would "
        f"it flag {antigen.tp} or more of {n} infected swabs, by luck?",
        options=list(options),
        truth=min(options, key=lambda text: abs(options[text] - chance)),
        debrief=f"In the long run it is {percent(chance, 0)} of studies. So a test no better than "
        "yours could easily have given this result.",
    )
