"""Lesson 11's two predictions."""

from ....core.showing.formatting import percent
from ....data import examples
from ...authoring import Guess, prediction


@prediction("three-cups-by-luck", lesson=11)
def _() -> Guess:
    p = examples.tea_tasting.to_contingency_table().fisher(alternative="greater").pvalue
    options = {f"About one time in {many}": 1 / many for many in (4, 20, 70)}
    return Guess(
        prompt="Someone who can taste nothing picks four cups at random. "
        "How often are three or more of them right?",
        options=list(options),
        truth=min(options, key=lambda text: abs(options[text] - p)),
        debrief=f"A guesser does at least as well as she did {percent(p, 0)} of the time. She may "
        "have the skill, but three cups out of four are weak evidence of it.",
    )


@prediction("false-among-discoveries", lesson=11)
def _() -> Guess:
    science = examples.thousand_experiments
    return Guess(
        prompt=f"Scientists test {science.n:,} ideas, of which {percent(science.prevalence, 0)} "
        f"are real. Their tests have {percent(science.sensitivity, 0)} power, and a Type I error "
        f"rate of exactly α = {percent(science.false_positive_rate, 0)}. What percentage of their "
        "significant results are false?",
        truth=science.false_discovery_rate,
        debrief=f"The {science.tp + science.fn} real ideas give {science.tp} true discoveries. "
        f"The other {science.fp + science.tn} give {science.fp} false ones. So {science.fp} of the "
        f"{science.tp + science.fp} significant results are false.",
    )
