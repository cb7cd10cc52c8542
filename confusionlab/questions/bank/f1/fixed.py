"""Exercises for the lessons."""

from dataclasses import replace

from ....core.confusion import ConfusionMatrix
from ....data import examples
from ...authoring import (
    Challenge,
    Condition,
    Flaw,
    Number,
    Question,
    Share,
    Wrong,
    at_least,
    fixed,
    metric_function,
    metric_question,
    mistakes,
)
from ...builders import two_rate_wrongs


@fixed("finley-finish-f1", lesson=6, topic="f1")
def _() -> Question:
    ask = "The top of the fraction is 2 × TP = 56. Find its bottom, and divide. What is his **F1**?"
    story = "Here are Finley's tornado forecasts."
    question = metric_question(examples.finley_tornado, "f1", story, ask=ask, letters=True)
    return question.with_wrong(
        Wrong(151, "That is the bottom of the fraction. Now divide 56 by it."),
        Wrong(56 / 123, "TP is doubled at the bottom too.", mistakes.F1_WITHOUT_THE_TWO),
        Wrong(56 / 95, "You divided by the errors alone. 2 × TP goes at the bottom too."),
        Wrong(
            56 / 2803, "You divided by the whole table, but F1 leaves TN out.", mistakes.WHOLE_TABLE
        ),
        Wrong(28 / 100, "That is his precision. F1 counts the misses too."),
        Wrong(28 / 51, "That is his recall. F1 counts the false alarms too."),
    )


@fixed("cautious-f1", lesson=6, topic="f1")
def _() -> Question:
    p, r = 0.9, 0.3
    return Share(
        prompt="A cautious classifier has a precision of 90% and a recall of 30%. What is its "
        "**F1**?",
        answer=2 * p * r / (p + r),
        as_percent=False,
        wrong=[
            Wrong(
                (p + r) / 2,
                "That is the arithmetic mean. F1 lies nearer the smaller of the two.",
                mistakes.F1_AS_ARITHMETIC_MEAN,
            ),
            Wrong(
                p * r / (p + r),
                "That is below both numbers, and a mean lies between them. A factor is missing.",
                mistakes.F1_WITHOUT_THE_TWO,
            ),
            Wrong(p * r, "That is their product. F1 lies between the two."),
            Wrong(2 * p * r, "That is the top of the fraction. Divide it by P + R."),
            Wrong(
                (1 / p + 1 / r) / 2, "That is the mean of 1/P and 1/R. Turn it upside down again."
            ),
        ],
        rarer=two_rate_wrongs(p, r),
        hint="Use the form that needs only P and R.",
        solution="F1 = 2 × 0.9 × 0.3 / (0.9 + 0.3) = 0.54 / 1.2 = 0.45.",
    )


@fixed("write-careful-f1", lesson=6, topic="f1")
def _() -> Question:
    def from_the_rates(tp: int, fp: int, fn: int, tn: int) -> float:
        p, r = tp / (tp + fp), tp / (tp + fn)
        return 2 * p * r / (p + r)

    breaks_at_zero = Wrong(
        from_the_rates,
        "With errors and no true positives, F1 is 0. Only the form in counts works there: its "
        "denominator is not 0.",
        mistakes.DIVISION_BY_ZERO,
        when=lambda case: case[0] == 0 < case[1] + case[2],
    )
    return replace(
        metric_function("f1").with_wrong(breaks_at_zero),
        prompt="Write a function that returns **F1**. Choose its form with care: it must give 0 "
        'when there are errors and TP is 0, and `float("nan")` only when it is 0/0.',
        hint="Which of the three forms still works at TP = 0? When is even its denominator 0?",
    )


@fixed("high-f1-no-skill", lesson=6, topic="f1")
def _() -> Question:
    return Challenge(
        prompt="Get a fine F1 with no skill at all.",
        start=examples.mammography,
        view="f1",
        conditions=[
            at_least("F1", 0.9),
            Condition("everybody is flagged", lambda cm: cm.fn + cm.tn == 0),
            Condition(
                "at least 50 women have no cancer",
                lambda cm: cm.fp + cm.tn >= 50,
                lambda cm: f"{cm.fp + cm.tn}",
            ),
        ],
        answer=ConfusionMatrix(tp=225, fp=50, fn=0, tn=0),
        wrong=[
            Wrong(
                ConfusionMatrix(tp=10, fp=990, fn=0, tn=0),
                "Recall is perfect, and precision now equals the prevalence. What must you change "
                "about the women?",
                when=lambda cm: cm.fn + cm.tn == 0 and cm.fp >= 50,
            )
        ],
        hint="With FN and TN at 0, F1 is 2 TP / (2 TP + FP). You can type a number beyond the end "
        "of a slider.",
        solution="Set **FN** and **TN** to 0, **FP** to 50 and **TP** to 225. F1 is 450 / 500 = "
        "0.9. Where positives are common, a high F1 is free.",
    )


@fixed("search-f1-flaw", lesson=6, topic="f1")
def _() -> Question:
    return Flaw(
        prompt="One sentence of this made-up report on a search tool is flawed. Which?",
        sentences=[
            (
                "The tool returned 100 documents, and 60 of them were among the 120 relevant ones.",
                "That gives the counts: TP 60, FP 40, FN 60.",
            ),
            ("Its precision is 60% and its recall is 50%.", "60 / 100 and 60 / 120."),
            (
                "Its F1 is about 0.545, a little under their arithmetic mean.",
                "120 / 220 is 0.545, and the arithmetic mean is 0.55.",
            ),
            "We then added a million irrelevant documents, and since it rightly ignored them all, "
            "its F1 rose.",
        ],
        mistake=mistakes.F1_COUNTS_TN,
        hint="Which cell do the new documents go in?",
        solution="They are all true negatives, which F1 does not use. It stays at 0.545, while "
        "accuracy climbs to nearly 100%.",
    )


@fixed("one-class-f1", lesson=7, topic="f1")
def _() -> Question:
    p, r = 0.95, 0.25
    f1 = 2 * p * r / (p + r)
    return Number(
        prompt="Against the rest, one class has a precision of 0.95 and a recall of 0.25. What is "
        "its **F1**?",
        answer=f1,
        wrong=[
            Wrong(
                (p + r) / 2,
                "That is the plain mean. F1 lies nearer the lower of the two.",
                mistakes.F1_AS_ARITHMETIC_MEAN,
            ),
            Wrong(
                f1 / 2,
                "That is the product over the sum, which is half of F1.",
                mistakes.F1_WITHOUT_THE_TWO,
            ),
            Wrong(p * r, "That is their product. F1 lies between the two."),
            Wrong(2 * p * r, "That is the top of the fraction. Divide it by precision + recall."),
            Wrong(100 * f1, "That is F1 as a percentage. Give it as a number from 0 to 1."),
        ],
        rarer=two_rate_wrongs(p, r),
        hint="F1 is the harmonic mean of precision and recall.",
        solution="2 × 0.95 × 0.25 / (0.95 + 0.25) = 0.396.",
    )


fixed("write-f1", lesson=6, topic="f1")(lambda: metric_function("F1 score"))
