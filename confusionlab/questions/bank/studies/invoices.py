"""Homework 2: a digit reader put to work where 1 is common and 8 is rare."""

from collections.abc import Sequence

import numpy as np

from ....core.confusion import ConfusionMatrix
from ....core.multiclass import MulticlassMatrix
from ....data import examples
from ....data.columns import Columns
from ...authoring import Draw, Function, Numbers, Question, Share, Wrong, metric_question
from ...authoring import mistakes as m
from ...studies import Study, study

# 500 first digits by Benford's law: digit d has the share log10(1 + 1/d).
FIRST_DIGITS = {1: 151, 2: 88, 3: 62, 4: 48, 5: 40, 6: 33, 7: 29, 8: 26, 9: 23}


@study("invoices")
def _(draw: Draw) -> Study:
    digits = examples.digits
    rows: list[int] = []
    for digit, count in FIRST_DIGITS.items():
        rows += draw.shuffled(np.flatnonzero(digits["actual"] == digit).tolist())[:count]
    rows = draw.shuffled(rows)
    actual, predicted = digits["actual"][rows], digits["predicted"][rows]
    eights = ConfusionMatrix.from_labels(actual == 8, predicted == 8, names=("8", "not 8"))
    # The written question compares these with the whole set's 61% and 5.9%.
    draw.require(eights.precision < 0.4 and eights.false_positive_rate > 0.07)
    story = "Keep 8 as the positive class."
    return Study(
        Columns({"actual": actual, "predicted": predicted}, source=digits.source),
        {
            "rates": (4, _rates(eights)),
            "precision": (5, metric_question(eights, "precision", story, layout=None)),
            "new-base-rate": (5, _new_base_rate(eights)),
            "macro-recall": (7, _macro_recall(draw, actual, predicted)),
            "ppv": (5, PPV),
            "macro-f1": (7, MACRO_F1),
        },
    )


def _rates(eights: ConfusionMatrix) -> Question:
    return Numbers(
        prompt="Take 8 as the positive class, and every other digit as negative. Give the "
        "reader's **sensitivity** and **specificity**.",
        answer={"sensitivity": eights.sensitivity, "specificity": eights.specificity},
        wrong=[
            Wrong(
                {"sensitivity": eights.specificity, "specificity": eights.sensitivity},
                "They are the wrong way round. Sensitivity is about the actual 8s.",
                m.SENSITIVITY_FOR_SPECIFICITY,
            ),
            Wrong(
                {"sensitivity": eights.precision, "specificity": eights.npv},
                "You divided by what the reader said. These two rates divide by the truth.",
                m.PREDICTED_FOR_ACTUAL,
            ),
            Wrong(
                {"sensitivity": eights.precision},
                "For sensitivity you divided by the digits read as 8. Divide by the actual 8s.",
                m.SENSITIVITY_FOR_PRECISION,
            ),
            Wrong(
                {"specificity": eights.false_positive_rate},
                "For specificity you gave the share of other digits that are read as 8.",
                m.COMPLEMENT,
            ),
        ],
        hint="Collapse the table to 8 against all the rest.",
        solution=f"It finds {eights.tp} of {eights.tp + eights.fn} eights, and clears "
        f"{eights.tn} of {eights.tn + eights.fp} other digits.",
    )


def _new_base_rate(eights: ConfusionMatrix) -> Question:
    found, false = 300 * eights.sensitivity, 700 * eights.false_positive_rate
    return Share(
        prompt="Suppose that 30% of the digits were 8s, and that the reader's sensitivity and "
        "specificity for 8 stayed as they are in your sample. What would its **precision** be?",
        answer=found / (found + false),
        tolerance=0.005,  # rounding the specificity to three figures can move the third here
        wrong=[
            Wrong(
                eights.precision,
                "That is its precision in your sample, where 8s are rare. Precision moves with "
                "the base rate.",
                m.BASE_RATE_IGNORED,
            ),
            Wrong(
                eights.sensitivity / (eights.sensitivity + eights.false_positive_rate),
                "That would hold if half the digits were 8s. Weigh each rate by its class's size.",
                m.BASE_RATE_IGNORED,
            ),
            Wrong(
                eights.sensitivity,
                "That is the share of 8s that are found. Precision is a share of the digits "
                "that are read as 8.",
                m.SENSITIVITY_FOR_PRECISION,
            ),
        ],
        hint="Imagine 1,000 digits.",
        solution=f"Of 1,000 digits, {found:.1f} of the 300 eights and {false:.1f} of the 700 "
        "others would be read as 8, on average.",
    )


def _macro_recall(draw: Draw, actual: np.ndarray, predicted: np.ndarray) -> Question:
    draw.require(set(predicted) == set(FIRST_DIGITS))  # a stray 0 would add a tenth class
    matrix = MulticlassMatrix.from_labels(actual, predicted)
    return Share(
        prompt="What is the reader's **macro-averaged recall** over the nine digits?",
        answer=matrix.average("recall", "macro"),
        wrong=[
            Wrong(
                matrix.accuracy,
                "That weights each digit by how often it occurs, which gives the accuracy. A "
                "macro average counts every digit the same.",
                m.MACRO_FOR_WEIGHTED,
            ),
            Wrong(
                matrix.average("precision", "macro"),
                "That is the macro-averaged precision. Recall divides by the actual class.",
                m.SENSITIVITY_FOR_PRECISION,
            ),
        ],
        hint="Find nine recalls first.",
        solution="Find the share of each digit that is read rightly, and take their plain mean.",
    )


PPV = Function(
    prompt="`ppv(prevalence, sensitivity, specificity)` takes three numbers from 0 to 1 and "
    "returns the positive predictive value. If the test flags nobody, that is undefined: return "
    '`float("nan")`.',
    answer="""
        def ppv(prevalence, sensitivity, specificity):
            true, false = prevalence * sensitivity, (1 - prevalence) * (1 - specificity)
            return true / (true + false) if true + false else float("nan")
    """,
    cases=[(0.02, 0.85, 0.9), (0.4, 0.6, 0.97), (0.1, 0.7, 1.0), (0.0, 0.9, 0.8), (0.3, 0.0, 1.0)],
    wrong=[
        Wrong(
            lambda _, found, cleared: found / (found + 1 - cleared),
            "Your function treats the two classes as equally common.",
            m.BASE_RATE_IGNORED,
        ),
        Wrong(
            lambda p, found, cleared: p * found / (p * found + (1 - p) * cleared),
            "False positives come from 1 − specificity, not from specificity.",
            m.COMPLEMENT,
        ),
    ],
    hint="What share of everyone is a true positive, and what share a false positive?",
    solution="Divide the share of true positives by the share that is flagged.",
)


def _weighted_f1(counts: Sequence[Sequence[int]]) -> float:
    return MulticlassMatrix(counts).average("f1", "weighted")


def _mean_of_precision_and_recall(counts: Sequence[Sequence[int]]) -> float:
    matrix = MulticlassMatrix(counts)
    return (matrix.average("precision", "macro") + matrix.average("recall", "macro")) / 2


MACRO_F1 = Function(
    prompt="`macro_f1(counts)` takes a k×k confusion matrix as a list of rows, one for each "
    "actual class. It returns the plain mean of the k one-vs-all F1 scores. Every class occurs at "
    "least once, but a class may never be predicted.",
    answer="""
        def macro_f1(counts):
            columns = list(zip(*counts))
            scores = [2 * row[i] / (sum(row) + sum(columns[i])) for i, row in enumerate(counts)]
            return sum(scores) / len(scores)
    """,
    cases=[
        ([[50, 8, 2], [5, 12, 3], [4, 1, 2]],),
        ([[30, 10], [2, 8]],),
        ([[9, 1, 0, 2], [0, 5, 3, 0], [1, 1, 20, 1], [4, 0, 0, 3]],),
        ([[40, 0, 0], [7, 0, 0], [3, 0, 0]],),
    ],
    wrong=[
        Wrong(_weighted_f1, "Your function weights classes by their size.", m.MACRO_FOR_WEIGHTED),
        Wrong(
            _mean_of_precision_and_recall,
            "Your function takes the plain mean of precision and recall. F1 is the harmonic mean.",
            m.F1_AS_ARITHMETIC_MEAN,
        ),
    ],
    hint="F1 in counts, 2TP / (2TP + FP + FN), is defined even for a class never predicted.",
    solution="For each class, 2TP + FP + FN is its row total plus its column total.",
)
