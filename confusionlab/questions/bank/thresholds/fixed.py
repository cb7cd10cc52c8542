"""Exercises for the lessons."""

from collections.abc import Callable
from operator import ge, gt, le, lt

from ....data import examples
from ...authoring import (
    Challenge,
    Choice,
    Code,
    Flaw,
    Function,
    Question,
    Wrong,
    at_least,
    fixed,
    metric_question,
    mistakes,
)
from .mistakes import (
    COSTS_IGNORED,
    COSTS_SWAPPED,
    JUDGED_WHERE_TUNED,
    ONE_ERROR_PRICED,
    THRESHOLD_AS_FIXED,
)
from .shared import cost_question, threshold_question


@fixed("tumour-cost", lesson=8, topic="thresholds")
def _() -> Question:
    cm = examples.tumours.at(14)
    story = "Another clinic sets the threshold at 14, and has its own prices."
    begun = Code(f"false alarms: 3 × {cm.fp} = {3 * cm.fp}\nmisses:       ...\ntotal:        ...")
    return cost_question(cm, 3, 20, story, [begun]).with_wrong(
        Wrong(cm.fp + 10 * cm.fn, "Those are the lesson's prices. This clinic has its own."),
        Wrong(3 * cm.fp + 10 * cm.fn, "You priced a miss at 10. This clinic has its own price."),
        Wrong(
            3 * cm.fp + cm.fn, "You added the number of misses. Price them first.", COSTS_IGNORED
        ),
        Wrong(3 * cm.fp + 20, "You paid for one miss. Each of them costs 20."),
    )


@fixed("ten-scores-to-cells", lesson=8, topic="thresholds")
def _() -> Question:
    return threshold_question([35, 60, 75, 90], [10, 20, 45, 60, 65, 80], 60).with_wrong(
        Wrong(
            {"fp": 2, "tn": 4},
            "The negative with a score of exactly 60 is flagged too.",
            mistakes.AT_THE_THRESHOLD,
        )
    )


@fixed("dearer-false-alarms", lesson=8, topic="thresholds")
def _() -> Question:
    return Choice(
        prompt="A filter gives each email a spam score, and blocks those at or above a threshold. "
        "Spam is the positive class. The owner learns that a blocked real email costs far more "
        "than she had thought. What should she do, and what will follow?",
        answer="Raise the threshold. More spam will get through.",
        wrong=[
            Wrong(
                "Lower the threshold. Fewer real emails will be blocked.",
                "A lower threshold blocks every email that was blocked before, and more.",
                mistakes.THRESHOLD_BACKWARDS,
            ),
            Wrong(
                "Lower the threshold. Less spam will get through.",
                "That would suit dearer misses. A blocked real email is a false alarm.",
                COSTS_SWAPPED,
            ),
            Wrong(
                "Nothing. The scores have not changed, so the best threshold has not.",
                "The scores say what each threshold would do. The costs say which is best.",
                THRESHOLD_AS_FIXED,
            ),
        ],
        hint="Is a blocked real email a miss or a false alarm? Which way makes fewer of those?",
        solution="A blocked real email is a false alarm. A higher threshold blocks fewer emails of "
        "both kinds, so she pays for fewer false alarms with more misses.",
    )


def _rightly(fp: int, fn: int, cost_fp: float, cost_fn: float) -> float:
    return cost_fp * fp + cost_fn * fn


def _pricing(
    price: Callable[[int, int, float, float], float],
    is_false_alarm: Callable[[float, float], bool] = ge,
    is_miss: Callable[[float, float], bool] = lt,
) -> Callable[..., float]:
    """A `total_cost` that counts or prices FP and FN in its own way."""

    def total_cost(
        positives: list[float],
        negatives: list[float],
        threshold: float,
        cost_fp: float,
        cost_fn: float,
    ) -> float:
        fp = sum(is_false_alarm(score, threshold) for score in negatives)
        fn = sum(is_miss(score, threshold) for score in positives)
        return price(fp, fn, cost_fp, cost_fn)

    return total_cost


@fixed("write-total-cost", lesson=8, topic="thresholds")
def _() -> Question:
    return Function(
        prompt="Write a function that returns the **total cost** of a threshold. `positives` and "
        "`negatives` are lists of the scores of each class.",
        answer="""
            def total_cost(positives, negatives, threshold, cost_fp, cost_fn):
                fp = sum(score >= threshold for score in negatives)
                fn = sum(score < threshold for score in positives)
                return cost_fp * fp + cost_fn * fn
        """,
        cases=[
            ([3, 6, 8, 9], [1, 2, 6, 7], 5, 2, 10),
            ([4, 5, 9], [1, 5, 8], 5, 3, 7),
            ([4, 7], [1, 5, 8], 0, 2, 5),
            ([4, 7], [1, 5, 8], 10, 2, 5),
            ([], [2, 6], 4, 3, 5),
        ],
        wrong=[
            Wrong(
                _pricing(lambda fp, fn, cost_fp, cost_fn: cost_fn * fp + cost_fp * fn),
                "Each error has the other's price. `cost_fp` is for a flagged negative.",
                COSTS_SWAPPED,
            ),
            Wrong(
                _pricing(lambda fp, fn, *_: fp + fn),
                "Your function counts the errors without pricing them.",
                COSTS_IGNORED,
            ),
            Wrong(
                _pricing(_rightly, gt, le),
                "Your function clears a score that equals the threshold. It should be flagged.",
                mistakes.AT_THE_THRESHOLD,
            ),
            Wrong(
                _pricing(_rightly, gt, lt),
                "A negative whose score equals the threshold is flagged, so it is a false alarm.",
                mistakes.AT_THE_THRESHOLD,
            ),
            Wrong(
                _pricing(_rightly, ge, le),
                "A positive whose score equals the threshold is flagged, so it is not a miss.",
                mistakes.AT_THE_THRESHOLD,
            ),
        ],
        rarer=[
            Wrong(
                _pricing(_rightly, lt, ge),
                "Your function counts the right answers. A score at or above the threshold is "
                "flagged.",
                mistakes.THRESHOLD_BACKWARDS,
            ),
            Wrong(
                _pricing(_rightly, le, gt),
                "Your function flags the low scores. A score at or above the threshold is flagged.",
                mistakes.THRESHOLD_BACKWARDS,
            ),
            Wrong(
                _pricing(_rightly, lambda *_: True, lambda *_: True),
                "Your function charges for every case. Only the errors cost anything.",
            ),
            Wrong(
                _pricing(lambda fp, fn, a, b: a * fp),
                "Your function prices the false alarms alone.",
                ONE_ERROR_PRICED,
            ),
            Wrong(
                _pricing(lambda fp, fn, a, b: b * fn),
                "Your function prices the misses alone.",
                ONE_ERROR_PRICED,
            ),
            Wrong(
                _pricing(lambda fp, fn, a, b: (a + b) * (fp + fn)),
                "Your function charges both prices for every error.",
            ),
            Wrong(
                lambda high, low, *rest: (
                    _pricing(_rightly)(high, low, *rest) / (len(high) + len(low))
                ),
                "Your function returns the cost per case. The question asks for the total.",
            ),
        ],
        hint="Count the flagged negatives and the cleared positives. Then price them.",
        solution="FP are the negatives at or above the threshold, and FN the positives below it.",
    )


@fixed("find-95-percent-of-tumours", lesson=8, topic="thresholds")
def _() -> Question:
    tumours = examples.tumours
    return Challenge(
        prompt="A clinic cannot agree on costs, so it sets targets. Ignore the picture's costs. "
        "Move the threshold, typing it in its box for the last small steps, until:",
        start=tumours.at(15),
        thing=tumours,
        view="threshold",
        settings={"threshold": 15},
        conditions=[at_least("sensitivity", 0.95), at_least("specificity", 0.6)],
        answer=tumours.at(12.7),
        wrong=[
            Wrong(
                tumours.at(17),
                "You raised the threshold, which finds fewer of the malignant samples.",
                mistakes.THRESHOLD_BACKWARDS,
                when=lambda cm: cm.tp < tumours.at(15).tp,
            ),
            Wrong(
                tumours.at(10),
                "That finds enough, but flags too many benign samples. Come back up.",
                when=lambda cm: cm.sensitivity >= 0.95,
            ),
            Wrong(
                tumours.at(13),
                "That still misses too many malignant samples. Go lower.",
                when=lambda cm: cm.sensitivity < 0.95,
            ),
        ],
        hint="Find the highest threshold that meets the first target. You can type in the box "
        "beside the slider.",
        solution="Set **Threshold** to 12.7: only a narrow band meets both. When costs are "
        "unknown, it is usual to fix one rate and do your best on the other.",
    )


@fixed("tuned-threshold-report", lesson=8, topic="thresholds")
def _() -> Question:
    return Flaw(
        prompt="One sentence of this invented report on a fraud score is flawed. Which?",
        sentences=[
            (
                "We priced a missed fraud at 200 and a needless check at 5.",
                "Costs are a judgement, and stating them lets others question it.",
            ),
            (
                "We tried every threshold on 400 past payments and kept the cheapest.",
                "That is a sound way to choose.",
            ),
            (
                "It is less accurate than our old threshold, but we still prefer it.",
                "With unequal costs, more errors can cost less.",
            ),
            (
                "Prices of 40 and 1 would have led to the same threshold.",
                "Only the ratio of the costs matters, and it is the same.",
            ),
            "Its cost of 600 on those payments is a fair estimate for the next 400.",
        ],
        mistake=JUDGED_WHERE_TUNED,
        hint="Which payments were used for what?",
        solution="The threshold was chosen because it did well on those very payments, partly by "
        "luck. A fair estimate needs payments that played no part in the choice.",
    )


@fixed("tumour-precision", lesson=8, topic="thresholds")
def _() -> Question:
    return metric_question(
        examples.tumours.at(12),
        "precision",
        "With the threshold at 12, very few malignant samples are missed.",
        ask="Of the samples predicted malignant, what share are malignant?",
    )
