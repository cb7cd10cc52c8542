"""Homework 1: a survey of penguins, and two rules that guess the species from the island."""

from collections import Counter
from collections.abc import Sequence

from ....core.confusion import ConfusionMatrix
from ....data import examples
from ...authoring import Count, Draw, Function, Numbers, Question, Share, Wrong, cells_question
from ...authoring import mistakes as m
from ...studies import Study, sample, study
from ..accuracy.mistakes import MINORITY_BASELINE
from ..tables.mistakes import CELL_FOR_MARGIN, SHARE_OF_ALL

SIZE = 120
NAMES = ("Adelie", "not Adelie")


@study("penguins")
def _(draw: Draw) -> Study:
    data = sample(draw, examples.penguins, SIZE, ["species", "island"])
    species, island = data["species"], data["island"]
    adelie = ConfusionMatrix.from_labels(species == "Adelie", island != "Biscoe", names=NAMES)
    chinstrap = ConfusionMatrix.from_labels(species == "Chinstrap", island == "Dream")
    # The written question says that the second rule barely beats never saying Chinstrap.
    draw.require(0 < chinstrap.tp - chinstrap.fp <= 6)
    draw.require(len({adelie.tp, adelie.fp, adelie.fn, adelie.tn}) == 4)
    first_rule = "The first rule says Adelie for every penguin that is **not on Biscoe**."
    pairs = Counter(zip(species, island, strict=True))
    return Study(
        data,
        {
            "count": (1, _count(pairs)),
            "share": (1, _share(pairs)),
            "cells": (2, cells_question(adelie, first_rule, layout=None)),
            "baseline": (3, _against_baseline(chinstrap)),
            "count-cells": (2, COUNT_CELLS),
            "baseline-accuracy": (3, BASELINE_ACCURACY),
        },
    )


def _totals(pairs: Counter[tuple[str, str]]) -> tuple[int, int, int]:
    """Adelie penguins on Dream, all Adelie penguins, and all penguins on Dream."""
    adelie = sum(n for (species, _), n in pairs.items() if species == "Adelie")
    dream = sum(n for (_, island), n in pairs.items() if island == "Dream")
    return pairs["Adelie", "Dream"], adelie, dream


def _count(pairs: Counter[tuple[str, str]]) -> Question:
    both, adelie, dream = _totals(pairs)
    return Count(
        prompt="How many of your penguins are **Adelie penguins on Dream**?",
        answer=both,
        wrong=[
            Wrong(
                adelie,
                "That is a margin: the Adelie penguins on all three islands.",
                CELL_FOR_MARGIN,
            ),
            Wrong(
                dream, "That is a margin: the penguins of any species on Dream.", CELL_FOR_MARGIN
            ),
        ],
        hint="Count the rows in which both things hold.",
        solution=f"{both} of your penguins are both Adelie and on Dream.",
    )


def _share(pairs: Counter[tuple[str, str]]) -> Question:
    both, adelie, dream = _totals(pairs)
    return Share(
        prompt="You land on Dream. **Of your penguins on Dream**, what share are Adelie?",
        answer=both / dream,
        wrong=[
            Wrong(
                both / adelie,
                "That is the share of the Adelie penguins that are on Dream. The group after "
                "“of” is the one to divide by.",
                m.ROW_FOR_COLUMN,
            ),
            Wrong(
                both / SIZE,
                "You divided by all your penguins, but only those on Dream are asked about.",
                SHARE_OF_ALL,
            ),
        ],
        hint="Keep only the penguins on Dream.",
        solution=f"Of the {dream} on Dream, {both} are Adelie.",
    )


def _against_baseline(matrix: ConfusionMatrix) -> Question:
    never = 1 - matrix.prevalence
    return Numbers(
        prompt="The second rule says Chinstrap for every penguin **on Dream**, and not Chinstrap "
        "for the rest. Give the accuracy of that **rule**, and the accuracy of **never** saying "
        "Chinstrap.",
        answer={"rule": matrix.accuracy, "never": never},
        wrong=[
            Wrong(
                {"rule": matrix.error_rate, "never": 1 - never},
                "Those are the shares that are wrong. Accuracy is the share that is right.",
                m.ACCURACY_FOR_ERROR,
            ),
            Wrong(
                {"never": 1 - never},
                "That is the share of Chinstraps. Never saying Chinstrap is right about the rest.",
                MINORITY_BASELINE,
            ),
            Wrong(
                {"rule": matrix.tp / SIZE},
                "You counted only the Chinstraps found. A right “not Chinstrap” counts as well.",
                m.CELL_LEFT_OUT,
            ),
        ],
        hint="A prediction is right if it is a true positive or a true negative.",
        solution=f"The rule is right for {matrix.tp + matrix.tn} of {SIZE} penguins, and never "
        f"saying Chinstrap for {matrix.fp + matrix.tn}.",
    )


def _cells_in_order(order: str) -> object:
    def count(actual: Sequence[object], predicted: Sequence[object], positive: object) -> object:
        pairs = zip(actual, predicted, strict=True)
        found = Counter((a == positive, p == positive) for a, p in pairs)
        where = {"tp": (True, True), "fp": (False, True), "fn": (True, False), "tn": (False, False)}
        return tuple(found[where[cell]] for cell in order.split())

    return count


COUNT_CELLS = Function(
    prompt="`count_cells(actual, predicted, positive)` takes two lists of labels and the label "
    "that is positive. It returns four counts, in the order `(tp, fp, fn, tn)`. There may be more "
    "than two labels: every label but `positive` is negative.",
    answer="""
        def count_cells(actual, predicted, positive):
            pairs = [(a == positive, p == positive) for a, p in zip(actual, predicted)]
            order = [(True, True), (False, True), (True, False), (False, False)]
            return tuple(pairs.count(cell) for cell in order)
    """,
    cases=[
        (list("yyyynnnnnn"), list("ynnnyynnnn"), "y"),
        ([1, 1, 1, 0, 0, 0, 0], [1, 1, 0, 1, 1, 1, 0], 0),
        (list("aabbccc"), list("abcabbc"), "a"),
        (["well"] * 3, ["well"] * 3, "ill"),
    ],
    wrong=[
        Wrong(
            _cells_in_order("tp fn fp tn"),
            "Your two errors are swapped. A false positive is predicted positive.",
            m.FP_FOR_FN,
        ),
        Wrong(
            _cells_in_order("tp fp tn fn"),
            "Your two negatives are swapped. “True” means that the prediction was right.",
            m.TRUE_AS_POSITIVE,
        ),
    ],
    hint="Walk along both lists with `zip`.",
    solution="Ask two things of each pair: is it actually positive, and is it predicted so?",
)
BASELINE_ACCURACY = Function(
    prompt="`baseline_accuracy(actual)` takes a list of labels, of any number of classes. It "
    "returns the accuracy, from 0 to 1, of always guessing the commonest one.",
    answer="""
        def baseline_accuracy(actual):
            return max(actual.count(label) for label in set(actual)) / len(actual)
    """,
    cases=[(list("nnynnnnnyn"),), ([1, 1, 0, 1],), (list("abcabacdaa"),), (list("abc"),), ([0],)],
    wrong=[
        Wrong(
            lambda actual: min(Counter(actual).values()) / len(actual),
            "Your function guesses the rarest class. The baseline guesses the commonest.",
            MINORITY_BASELINE,
        ),
        Wrong(
            lambda actual: 1 - max(Counter(actual).values()) / len(actual),
            "Your function gives the baseline's error rate.",
            m.ACCURACY_FOR_ERROR,
        ),
    ],
    hint="The guess is right for every case of that class, and for no other.",
    solution="It is the commonest class's share of the cases.",
)
