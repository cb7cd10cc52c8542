"""Exercises for the lessons."""

import math

from ....core.multiclass import MulticlassMatrix
from ....core.showing.formatting import percent
from ....data import examples
from ...authoring import (
    Challenge,
    Choice,
    Condition,
    Flaw,
    Function,
    Question,
    Wrong,
    fixed,
    mistakes,
)
from .mistakes import MARGIN_FOR_ERRORS, ONE_VS_ALL_AS_OVERALL
from .shared import collapse_question, macro_recall_question

_ANIMALS = MulticlassMatrix([[54, 4, 2], [10, 18, 2], [2, 4, 4]], labels=("cat", "dog", "fox"))
_CAMERA = "In this illustration a garden camera names the animal in each of 100 photographs."


@fixed("finish-one-vs-all", lesson=7, topic="many-classes")
def _() -> Question:
    ask = (
        "Take **dog** as positive. Its diagonal cell gives TP = 18, and the rest of its row gives "
        "FN = 10 + 2 = 12. What are **FP** and **TN**?"
    )
    return collapse_question(_ANIMALS, "dog", _CAMERA, ask, "fp tn").with_wrong(
        Wrong(
            {"fp": 12, "tn": 58},
            "You used the row twice. The false alarms are in the rest of the column.",
            mistakes.FP_FOR_FN,
        ),
        Wrong(
            {"fp": 26, "tn": 44},
            "Your FP is the whole column, with the dogs that were found still in it.",
            MARGIN_FOR_ERRORS,
        ),
        Wrong({"tn": 70}, "Your TN is every cat and fox. Take away those that were called dogs."),
        Wrong({"tn": 74}, "Your TN is all that was not called a dog. Take away the missed dogs."),
    )


@fixed("camera-macro-recall", lesson=7, topic="many-classes")
def _() -> Question:
    return macro_recall_question(_ANIMALS, "Here is the garden camera again.").with_wrong(
        Wrong(54 / 60, "That is the recall of the cats alone. Macro averages all three classes.")
    )


@fixed("birdsong-which-average", lesson=7, topic="many-classes")
def _() -> Question:
    return Choice(
        prompt="A program names 40 species of bird from their songs. Three species make up 90% of "
        "the recordings, but finding each species matters equally to the survey. Which number "
        "suits it best?",
        answer="Macro recall",
        wrong=[
            Wrong(
                "Weighted recall",
                "The three common species would carry 90% of the weight.",
                mistakes.MACRO_FOR_WEIGHTED,
            ),
            Wrong(
                "Micro F1",
                "That is accuracy by another name. It can reach 90% while 37 species are never "
                "found.",
                mistakes.ACCURACY_AS_SKILL,
            ),
            Wrong(
                "Macro specificity",
                "A species that is never predicted has a specificity of 100%, so a program that "
                "finds only three would still score well.",
                mistakes.SENSITIVITY_FOR_SPECIFICITY,
            ),
        ],
        hint="Should each recording have one vote, or each species?",
        solution="Recall asks whether a species is found, and macro gives each species one vote. "
        "Read the 40 recalls too: a mean can hide one that is 0.",
    )


@fixed("how-many-classifiers", lesson=7, topic="many-classes")
def _() -> Question:
    return Choice(
        prompt="A report assesses a program that sorts letters into five languages. It prints five "
        "one-vs-all 2×2 tables. What are they?",
        answer="One set of predictions, counted in five ways",
        wrong=[
            Wrong(
                "The results of five rival classifiers",
                "Each table comes from the same 5×5 matrix. Only the class that is called "
                "positive changes.",
                mistakes.CLASSES_FOR_CLASSIFIERS,
            ),
            Wrong(
                "Five separate groups of letters, one for each language",
                "Every letter is in every table: as an actual positive in one, and as an actual "
                "negative in the other four.",
            ),
        ],
        hint="What does each table add up to?",
        solution="All five tables hold the same letters and the same predictions. Each asks about "
        "one language against the rest.",
    )


def _row_for_column(counts: list[list[int]], i: int) -> int:
    return sum(counts[i]) - counts[i][i]


def _whole_column(counts: list[list[int]], i: int) -> int:
    return sum(row[i] for row in counts)


@fixed("write-false-positives", lesson=7, topic="many-classes")
def _() -> Question:
    return Function(
        prompt="Write `false_positives(counts, i)`: the FP of class number `i`, counting from 0. "
        "`counts` is a list of rows, one for each actual class, so `counts[i][i]` is that class's "
        "TP.",
        answer="""
            def false_positives(counts, i):
                return sum(row[i] for row in counts) - counts[i][i]
        """,
        cases=[
            (_ANIMALS.counts.tolist(), 0),
            (examples.job_classes.counts.tolist(), 3),
            ([[5, 0], [2, 0]], 1),
            (_ANIMALS.counts.tolist(), 1),
        ],
        wrong=[
            Wrong(
                _row_for_column,
                "You went along the row, which holds the misses.",
                mistakes.FP_FOR_FN,
            ),
            Wrong(
                _whole_column,
                "That is the whole column, with the right answers still in it.",
                MARGIN_FOR_ERRORS,
            ),
            Wrong(
                lambda counts, i: sum(counts[i]),
                "That is the whole row: the actual cases of the class. False alarms are in its "
                "column.",
                MARGIN_FOR_ERRORS,
            ),
        ],
        rarer=[
            Wrong(
                lambda counts, i: _whole_column(counts, i - 1) - counts[i - 1][i - 1],
                "Your function counts the classes from 1. They count from 0.",
            ),
            Wrong(
                lambda counts, i: sum(row[i] for row in counts[i + 1 :]),
                "Your function reads the column only below the diagonal.",
            ),
            Wrong(lambda counts, i: counts[i][i], "That is the class's TP."),
            Wrong(
                lambda counts, i: (
                    _row_for_column(counts, i) + _whole_column(counts, i) - counts[i][i]
                ),
                "Your function counts the misses as well as the false alarms.",
            ),
            Wrong(
                lambda counts, i: sum(map(sum, counts)) - counts[i][i],
                "That is every case but the class's TP. Keep to its column.",
            ),
            Wrong(
                lambda counts, i: sum(sum(row) - row[k] for k, row in enumerate(counts)),
                "That is every error in the table. Keep to the class's column.",
            ),
            Wrong(
                lambda counts, i: (
                    sum(map(sum, counts)) - sum(counts[i]) - _whole_column(counts, i) + counts[i][i]
                ),
                "That is the class's TN.",
            ),
        ],
        hint="`[row[i] for row in counts]` is column `i`.",
        solution="Column `i` is everything predicted to be that class. Take away those that were.",
    )


def _macro_lead(m: MulticlassMatrix) -> float:
    return m.average("recall", "macro") - m.average("recall", "weighted")


def _jobs_with(row: int, times: int) -> MulticlassMatrix:
    counts = examples.job_classes.counts.copy()
    counts[row] *= times
    return MulticlassMatrix(counts, labels=examples.job_classes.labels)


@fixed("macro-above-weighted", lesson=7, topic="many-classes")
def _() -> Question:
    return Challenge(
        prompt="This model sorts computing jobs into very fast, fast, moderate and long. Its "
        "macro recall is below its weighted recall. Turn that round, by changing the size of one "
        "class.",
        start=examples.job_classes,
        view="averages",
        settings={"metric": "recall"},
        conditions=[
            Condition(
                "macro recall is at least 10 points above weighted recall",
                lambda m: _macro_lead(m) >= 0.1,
                lambda m: " against ".join(
                    percent(m.average("recall", how)) for how in ("macro", "weighted")
                ),
            )
        ],
        answer=_jobs_with(2, times=10),
        wrong=[
            Wrong(
                _jobs_with(0, times=10),
                "That widens the gap the other way. Macro stays put, so it is weighted that must "
                "fall.",
                when=lambda m: _macro_lead(m) < _macro_lead(examples.job_classes),
            ),
            Wrong(
                _jobs_with(0, times=0),
                "A class with no cases has an undefined recall, and then so has the macro average.",
                when=lambda m: math.isnan(_macro_lead(m)),
            ),
            Wrong(
                _jobs_with(3, times=100),
                "Weighted recall has fallen, but not far enough. Is yours the class with the "
                "lowest recall, and is it common enough?",
                when=lambda m: _macro_lead(m) > _macro_lead(examples.job_classes),
            ),
        ],
        hint="The weighted average moves towards the recall of whichever class you make common.",
        solution="Set **Class** to “moderate”, which has the lowest recall, and **Cases of this "
        "class** to × 10. Macro is lower only when the larger classes tend to score better.",
    )


@fixed("one-vs-all-accuracy-flaw", lesson=7, topic="many-classes")
def _() -> Question:
    return Flaw(
        prompt="A made-up report describes a model that sorts 1,000 parcels among 20 depots. One "
        "sentence is flawed. Which?",
        sentences=[
            (
                "The 20 one-vs-all accuracies average 96%.",
                "That can be so: each depot's table is mostly true negatives.",
            ),
            "Only about 4% of parcels go to the wrong depot.",
            ("The diagonal of its matrix adds up to 600.", "That is a count of the right answers."),
            (
                "Its micro F1 is therefore 0.6.",
                "With one label for each case, micro F1 is accuracy.",
            ),
        ],
        mistake=ONE_VS_ALL_AS_OVERALL,
        hint="Where does a parcel that goes to the wrong depot appear in the other 18 depots' "
        "tables?",
        solution="400 of 1,000 parcels go astray: 40%. Each of them is still a true negative for "
        "18 depots, which is why one-vs-all accuracy looks so good.",
    )
