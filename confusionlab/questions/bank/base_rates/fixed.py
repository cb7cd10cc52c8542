"""Exercises for the lessons."""

from ....core.confusion import ConfusionMatrix
from ...authoring import (
    Challenge,
    Choice,
    Function,
    Question,
    Share,
    Wrong,
    at_least,
    at_most,
    fixed,
    matrix_table,
    mistakes,
)
from ...tree_slips import tree_slips, tree_wrongs


@fixed("doping-finish-the-tree", lesson=5, topic="base-rates")
def _() -> Question:
    cm = ConfusionMatrix(tp=40, fp=38, fn=10, tn=912)
    return Share(
        prompt="In this illustration 5% of athletes dope. A test has 80% sensitivity and 96% "
        "specificity.\n\n"
        "Imagine 1,000 athletes: 50 dope and 950 are clean. The test flags 80% of the 50, which is "
        "40. Now count the clean athletes whom it flags. What share of the **flagged** athletes "
        "dope?",
        answer=cm.precision,
        wrong=[
            Wrong(
                cm.sensitivity,
                "That is the share of dopers who are flagged. Turn the question round, and count "
                "the clean athletes who are flagged too.",
                mistakes.SENSITIVITY_FOR_PRECISION,
            ),
            Wrong(
                cm.specificity,
                "That is the share of clean athletes who are cleared. How many clean athletes are "
                "flagged?",
                mistakes.BASE_RATE_IGNORED,
            ),
            Wrong(
                40 / 1000,
                "You divided by a whole crowd, most of whom are not flagged. Divide by those who "
                "are flagged.",
                mistakes.WHOLE_TABLE,
            ),
            Wrong(
                40 / (40 + 912),
                "You flagged 96% of the clean athletes. Specificity is the share that are cleared.",
                mistakes.COMPLEMENT,
            ),
            Wrong(
                cm.false_discovery_rate,
                "That is the share of the flagged who are clean.",
                mistakes.COMPLEMENT,
            ),
            Wrong(
                78 / 1000,
                "That is the share of all the athletes who are flagged. How many of those dope?",
            ),
            Wrong(
                40 / (40 + 190),
                "You flagged 20% of the clean athletes. Their rate comes from the specificity, not "
                "the sensitivity.",
                mistakes.SENSITIVITY_FOR_SPECIFICITY,
            ),
        ],
        rarer=tree_wrongs(cm),
        behind=matrix_table(cm),
        hint="The test flags 100% − 96% of the 950 clean athletes.",
        solution="It flags 4% of 950, which is 38 clean athletes. So 40 of the 40 + 38 = 78 "
        "flagged athletes dope: 51.3%.",
    )


@fixed("shoplifter-precision", lesson=5, topic="base-rates")
def _() -> Question:
    cm = ConfusionMatrix(tp=180, fp=999, fn=20, tn=198801)
    return Share(
        prompt="In this illustration a shop's camera looks for known shoplifters, who are 1 in "
        "1,000 of its visitors. It flags 90% of them, and 0.5% of everyone else. What is its "
        "**precision**?",
        answer=cm.precision,
        wrong=[
            Wrong(
                cm.sensitivity,
                "That is its recall: you divided by the shoplifters. Divide by everyone who is "
                "flagged.",
                mistakes.SENSITIVITY_FOR_PRECISION,
            ),
            Wrong(
                cm.tp / cm.fp,
                "You divided the true alarms by the false ones. Divide by all the alarms.",
                mistakes.ODDS_FOR_SHARE,
            ),
            Wrong(
                0.9 / 0.905,
                "That would be right if half the visitors were shoplifters. Apply each rate to its "
                "own group.",
                mistakes.BASE_RATE_IGNORED,
            ),
            Wrong(
                cm.false_discovery_rate,
                "That is the false discovery rate: the share of alarms that are false.",
                mistakes.COMPLEMENT,
            ),
            Wrong(
                cm.tp / cm.n,
                "You divided by all the visitors. Divide by those who are flagged.",
                mistakes.WHOLE_TABLE,
            ),
        ],
        rarer=tree_wrongs(cm),
        behind=matrix_table(cm),
        hint="Imagine 200,000 visitors, so that every count is a whole number.",
        solution="Of 200,000 visitors, 200 are shoplifters and 180 of those are flagged. So are "
        "0.5% of the other 199,800, which is 999. Precision is 180 / 1,179 = 15.3%.",
    )


@fixed("write-ppv-from-rates", lesson=5, topic="base-rates")
def _() -> Question:
    return Function(
        prompt="Write a function that returns the **precision** from three rates, each from 0 to "
        "1. Work with shares of the population, and do not round. Somebody is always flagged.",
        answer="""
            def ppv(prevalence, sensitivity, specificity):
                found = prevalence * sensitivity
                false_alarms = (1 - prevalence) * (1 - specificity)
                return found / (found + false_alarms)
        """,
        cases=[
            (0.01, 0.9, 0.91),
            (0.3, 0.8, 0.6),
            (0.5, 0.7, 1.0),
            (0.0, 0.9, 0.9),
            (1.0, 0.4, 0.8),
        ],
        wrong=[
            Wrong(
                lambda p, se, sp: se / (se + 1 - sp),
                "Your function treats the two groups as the same size.",
                mistakes.BASE_RATE_IGNORED,
            ),
            Wrong(
                lambda p, se, sp: p * se / (p * se + (1 - p) * sp),
                "Your function flags the well at the rate of the specificity. That is the share "
                "who are cleared.",
                mistakes.COMPLEMENT,
            ),
            Wrong(
                lambda p, se, sp: p * se / (p * se + 1 - sp),
                "Your function applies the false positive rate to everyone. Only the well can get "
                "a false alarm.",
            ),
            Wrong(
                lambda p, se, sp: p * se,
                "That is the share of everyone who is a true positive. Divide by the share who are "
                "flagged.",
                mistakes.WHOLE_TABLE,
            ),
        ],
        rarer=tree_slips(),
        hint="Follow the tree. What share of everyone is ill and flagged? What share is well and "
        "flagged?",
        solution="This is Bayes' rule: the tree, with a crowd of size 1.",
    )


@fixed("good-test-poor-precision", lesson=5, topic="base-rates")
def _() -> Question:
    return Challenge(
        prompt="Build an airport scanner that is both sensitive and specific, and whose alarms are "
        "still mostly false.",
        start=ConfusionMatrix(
            tp=80,
            fp=20,
            fn=20,
            tn=80,
            names=("weapon", "harmless"),
            predicted_names=("flagged", "cleared"),
            unit="bags",
        ),
        view="precision",
        conditions=[
            at_least("sensitivity", 0.9),
            at_least("specificity", 0.9),
            at_most("precision", 0.25),
        ],
        answer=ConfusionMatrix(tp=9, fp=32, fn=1, tn=400),
        wrong=[
            Wrong(
                ConfusionMatrix(tp=231, fp=5, fn=20, tn=54),
                "The scanner is good, but it has too few false alarms for each true one. Make "
                "weapons rarer, or bring specificity nearer 90%.",
                mistakes.BASE_RATE_IGNORED,
                when=lambda cm: min(cm.sensitivity, cm.specificity) >= 0.9,
            )
        ],
        hint="Make the top row small and the bottom row large. You can type a number beyond the "
        "end of a slider.",
        solution="One way: set **TP** to 9, **FN** to 1, **FP** to 32 and **TN** to 400. Only 9 of "
        "the 41 alarms are true. The scanner is good; weapons are rare.",
    )


@fixed("detector-in-a-rarer-world", lesson=6, topic="base-rates")
def _() -> Question:
    return Choice(
        prompt="The detector moves to a pile in which 5s are ten times rarer. Its "
        "sensitivity and specificity stay the same. What happens?",
        answer="Precision falls, recall stays the same, and F1 falls",
        wrong=[
            Wrong(
                "Precision, recall and F1 all stay the same",
                "The two rates stay, but there are now fewer true alarms for each false one.",
                mistakes.BASE_RATE_IGNORED,
            ),
            Wrong(
                "Recall falls, precision stays the same, and F1 falls",
                "Recall is sensitivity, which we were told stays the same.",
                mistakes.SENSITIVITY_FOR_PRECISION,
            ),
            Wrong(
                "Precision falls, but recall and F1 stay the same",
                "F1 ignores TN, but it is a mean of precision and recall, so it moves when one of "
                "them does.",
            ),
        ],
        hint="Which of the metrics takes one cell from each row?",
        solution="Recall stays inside one row. Precision falls with the base rate, and takes F1 "
        "with it. So compare F1 scores only at the same prevalence.",
    )
