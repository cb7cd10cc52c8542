"""Exercises for the lessons."""

from ....core.confusion import ConfusionMatrix
from ....data import examples
from ...authoring import (
    Challenge,
    Choice,
    Flaw,
    Function,
    Lines,
    Question,
    Wrong,
    at_least,
    fixed,
    mistakes,
)
from .mistakes import AUC_AS_ACCURACY, AUC_BACKWARDS, LOW_AUC_AS_NOISE, TIES_MISCOUNTED
from .shared import (
    RARER_AUCS,
    WRONG_AUCS,
    auc_question,
    average_precision_question,
    pair_score,
    point_question,
    precision_question,
)


@fixed("finish-a-roc-point", lesson=9, topic="curves")
def _() -> Question:
    begun = Lines(
        [
            ("•", "Positives flagged: 55, 70, 90. So y = 3/4."),
            ("•", "Negatives flagged: … So x = …"),
        ]
    )
    return point_question([30, 55, 70, 90], [10, 25, 40, 45, 60], 55, [begun]).with_wrong(
        Wrong({"x": 1, "y": 3}, "Those are counts. Divide each by the size of its class."),
        Wrong({"x": 1}, "Your x is a count. Divide it by the number of negatives."),
        Wrong(
            {"x": 1 / 9},
            "Your x divides by all the cases. Divide by the negatives.",
            mistakes.WHOLE_TABLE,
        ),
    )


@fixed("auc-of-seven-scores", lesson=9, topic="curves")
def _() -> Question:
    return auc_question([40, 60, 90], [10, 40, 50, 70]).with_wrong(
        Wrong(8.5, "That is the number of wins. Divide it by the number of pairs."),
        Wrong(8.5 / 7, "You divided by the number of scores. Divide by the number of pairs."),
        Wrong(8 / 11, "That leaves out the tied pair. It counts as half a win.", TIES_MISCOUNTED),
    )


@fixed("auc-far-below-half", lesson=9, topic="curves")
def _() -> Question:
    return Choice(
        prompt="On thousands of loans, with “not repaid” as the positive class, a bank's score has "
        "an AUC of 0.1. What does that tell you?",
        answer="The score sorts the loans well, but the unpaid ones get the low scores.",
        wrong=[
            Wrong(
                "The score has almost nothing to do with whether a loan is repaid.",
                "A score with no link would win about half of the pairs, not a tenth.",
                LOW_AUC_AS_NOISE,
            ),
            Wrong(
                "The score puts a tenth of the loans in the right class.",
                "That would be an accuracy, which needs a threshold. AUC counts pairs.",
                AUC_AS_ACCURACY,
            ),
            Wrong(
                "In nine pairs out of ten, the unpaid loan scores higher than the repaid one.",
                "AUC is the share of pairs won by the positive, which is the unpaid loan.",
                AUC_BACKWARDS,
            ),
        ],
        hint="Pick one unpaid loan and one repaid loan. Which usually has the higher score?",
        solution="The repaid loan scores higher in nine pairs out of ten. Put a minus sign before "
        "the score and the AUC is 0.9. Probably it was built to predict the other class.",
    )


@fixed("write-auc", lesson=9, topic="curves")
def _() -> Question:
    return Function(
        prompt="Write a function that returns the **AUC**, ties included. `positives` and "
        "`negatives` are lists of the scores of each class, and neither is empty.",
        answer="""
            def auc(positives, negatives):
                wins = sum(p > n for p in positives for n in negatives)
                ties = sum(p == n for p in positives for n in negatives)
                return (wins + ties / 2) / (len(positives) * len(negatives))
        """,
        cases=[
            ([3, 6, 9], [1, 4, 5, 7]),
            ([2, 5, 8], [2, 5]),
            ([7, 8], [1, 2, 3]),
            ([1], [4, 6]),
            ([5, 5], [5, 5, 5]),
        ],
        wrong=[
            *WRONG_AUCS,
            Wrong(
                lambda high, low: pair_score(1, 0.5, 0)(high, low) * len(high) * len(low),
                "Your function counts the wins. Divide by the number of pairs.",
            ),
        ],
        rarer=RARER_AUCS,
        hint="Go through every pair of a positive and a negative. Count wins and ties separately.",
        solution="AUC is the wins plus half the ties, over the number of pairs.",
    )


@fixed("shortlist-for-poor-health", lesson=9, topic="curves")
def _() -> Question:
    health = examples.poor_health
    good = health.at(0.1)
    return Challenge(
        prompt="Nurses will visit everyone whom the health model flags. Leave the copies at × 1, "
        "and move the threshold until:",
        start=health.at(0.02),
        thing=health,
        view="curves",
        settings={"threshold": 0.02},
        conditions=[at_least("precision", 0.15), at_least("recall", 0.2)],
        answer=good,
        wrong=[
            Wrong(
                ConfusionMatrix(tp=good.tp, fp=2 * good.fp, fn=good.fn, tn=2 * good.tn),
                "Copies of the negatives only add false alarms. Put them back to × 1.",
                when=lambda cm: cm.n > health.n,
            ),
            Wrong(
                health.at(0.01),
                "A lower threshold adds to the list, and mostly adds false alarms.",
                mistakes.THRESHOLD_BACKWARDS,
                when=lambda cm: cm.tp > health.at(0.02).tp,
            ),
            Wrong(
                health.at(0.5),
                "That list is too short: it leaves out too many of those in poor health.",
                when=lambda cm: cm.recall < 0.2,
            ),
            Wrong(
                health.at(0.05),
                "That list still holds too many false alarms. Go higher.",
                when=lambda cm: cm.precision < 0.15,
            ),
        ],
        hint="Watch the dot on the precision-recall curve, and take it to the left. You can type "
        "in the box beside the slider.",
        solution="Set **Threshold** to 0.1, with **Copies of each negative** at × 1. The ROC curve "
        "squeezes such choices against its left edge, where they are hard to tell apart.",
    )


@fixed("auc-report", lesson=9, topic="curves")
def _() -> Question:
    return Flaw(
        prompt="One sentence of this invented report is flawed. Which?",
        sentences=[
            (
                "One part in 500 is faulty, so guessing has an average precision near 0.002.",
                "Guessing has a precision equal to the prevalence.",
            ),
            (
                "At our threshold the ROC curve is at x = 4%, so we pass 96% of the sound parts.",
                "x is the false positive rate, which is 1 − specificity.",
            ),
            "So only 4% of the parts that we reject are sound.",
            (
                "Our AUC is 0.95: a faulty part outscores a sound one in about 95% of pairs.",
                "That is what AUC means.",
            ),
            (
                "Doubling every score would leave the AUC as it is.",
                "AUC depends only on the order of the scores.",
            ),
        ],
        mistake=mistakes.FDR_FOR_TYPE_I_RATE,
        hint="Take 50,000 parts. How many are faulty, and how many sound ones are rejected?",
        solution="The 4% is a share of the sound parts, not of the rejected ones. Of 50,000 parts, "
        "100 are faulty and about 2,000 sound ones are rejected. Even if every faulty part is "
        "caught, 2,000 of the 2,100 rejects are sound.",
    )


@fixed("roc-point-in-screening", lesson=9, topic="curves")
def _() -> Question:
    return precision_question(
        5, 80, 100, 9900, "Use natural frequencies, as in lesson 05. "
    ).with_wrong(
        Wrong(
            80 / 495,
            "You divided the true alarms by the false ones. Divide by all the alarms.",
            mistakes.ODDS_FOR_SHARE,
        ),
        Wrong(
            80 / 10_000,
            "You divided by all the cases. Divide by those that are flagged.",
            mistakes.WHOLE_TABLE,
        ),
        Wrong(575 / 10_000, "That is the share of cases flagged. What share of those are right?"),
    )


@fixed("average-precision-of-eight", lesson=9, topic="curves")
def _() -> Question:
    story = (
        "In an illustration, a model ranks eight parts from the highest score down. An engineer "
        "then finds out which are cracked, the positive class."
    )
    ranked = ["cracked" if place in (1, 3, 4, 7) else "sound" for place in range(1, 9)]
    return average_precision_question(story, ranked, "cracked")
