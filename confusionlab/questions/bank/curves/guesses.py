"""Lesson 09's two predictions."""

from ....core.showing.formatting import percent
from ....data import examples
from ...authoring import Guess, prediction


@prediction("malignant-is-larger", lesson=9)
def _() -> Guess:
    tumours = examples.tumours
    accuracy = tumours.at(tumours.best_threshold()).accuracy
    return Guess(
        prompt=f"At its most accurate threshold, the radius puts {percent(accuracy, 0)} of the "
        "samples in the right class. Now pick one malignant sample and one benign sample at "
        "random. How often does the malignant one have the larger radius?",
        truth=tumours.auc,
        debrief=f"It is tempting to say {percent(accuracy, 0)} again, or less because there are "
        "two samples to get right. But a pair can be in the right order even when both samples are "
        "on the same side of the threshold.",
    )


@prediction("flags-for-poor-health", lesson=9)
def _() -> Guess:
    cm = examples.poor_health.at(0.02)
    return Guess(
        prompt="Flag everyone who scores 0.02 or more, and the model finds "
        f"{percent(cm.sensitivity, 0)} of those in poor health, with a false positive rate of only "
        f"{percent(cm.false_positive_rate, 0)}. What percentage of its flags are right?",
        truth=cm.precision,
        debrief=f"A small share of {cm.fp + cm.tn:,} negatives is {cm.fp:,} false alarms, against "
        f"{cm.tp} true positives. It is lesson 05's base rate again, and the ROC curve hides it.",
    )
