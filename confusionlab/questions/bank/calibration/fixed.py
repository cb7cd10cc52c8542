"""Exercises for the lessons."""

from statistics import fmean

from ....core.scores import Scores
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
from .mistakes import (
    AUC_AS_CALIBRATION,
    FORECAST_AS_VERDICT,
    NOT_SQUARED,
    OUTCOME_BACKWARDS,
    SUM_FOR_MEAN,
)
from .shared import brier_question, log_loss_question, net_benefit_question


@fixed("finish-a-brier-score", lesson=16, topic="calibration")
def _() -> Question:
    return brier_question(
        [(90, True), (20, False), (70, False), (40, True)],
        "In this illustration, Monday's squared error is (1 − 0.9)² = 0.01, and Tuesday's is "
        "(0 − 0.2)² = 0.04.",
    ).with_rarer(
        Wrong(
            (0.01 + 0.04 + (1 - 0.7) ** 2 + 0.36) / 4,
            "You scored Wednesday as wet. It was dry, which counts as 0.",
            OUTCOME_BACKWARDS,
        )
    )


@fixed("log-loss-of-a-bad-day", lesson=16, topic="calibration")
def _() -> Question:
    return log_loss_question([(80, True), (30, False), (90, False)])


@fixed("net-benefit-at-one-in-five", lesson=16, topic="calibration")
def _() -> Question:
    return net_benefit_question(500, 80, 65, 120, 20)


def _overconfident() -> Scores:
    """Nine groups of 100, in which 10, 20, ... 90 are positive."""
    chances = [0.03, 0.15, 0.33, 0.55, 0.73, 0.86, 0.94, 0.98, 0.995]
    positives = list(range(10, 100, 10))
    return Scores([1] * 9 + [0] * 9, chances * 2, counts=positives + positives[::-1])


@fixed("repair-the-forecasts", lesson=16, topic="calibration")
def _() -> Question:
    scores = _overconfident()
    start = {"mean_forecast": sum(scores.scores[:9]) / 9, "brier": scores.brier, "auc": scores.auc}
    return Challenge(
        prompt="This made-up model ranks its cases well, but its probabilities are off in two "
        "ways. Bring the dots onto the diagonal. Set Stretch first, then Shift.",
        thing=scores,
        view="calibration",
        start=start,
        conditions=[
            Condition(
                "the Brier score is 0.185 or less",
                lambda value: round(value.get("brier", 1), 3) <= 0.185,
                lambda value: f"{value.get('brier', 1):.3f}",
            )
        ],
        answer={**start, "mean_forecast": 0.5, "brier": 0.1833},
        wrong=[
            Wrong(
                {**start, "mean_forecast": 0.6, "brier": 0.2},
                "Half of the cases are positive, and your forecasts average something else. Set "
                "Stretch so that the dots run parallel to the diagonal. Then use Shift to bring "
                "the mean forecast to its tick.",
                when=lambda value: abs(value.get("mean_forecast", 0.5) - 0.5) > 0.025,
            ),
            Wrong(
                {**start, "mean_forecast": 0.5, "brier": 0.2},
                "The mean is about right, so look at the two ends. If the dots make a line flatter "
                "than the diagonal, lower Stretch. If it is steeper, raise it.",
                when=lambda value: "brier" in value,
            ),
        ],
        hint="Its low forecasts are too low and its high ones too high. You need both sliders.",
        solution="Set **Stretch** to 0.5 and **Shift** to −0.5. The model was overconfident, and "
        "too high on average. The Brier score stops near 0.183, not at 0: to go lower, the model "
        "would have to tell the cases apart better.",
    )


@fixed("risk-calculator-report", lesson=16, topic="calibration")
def _() -> Question:
    return Flaw(
        prompt="A made-up report describes a risk calculator. One sentence is flawed. Which?",
        sentences=[
            (
                "Only 2% of patients relapse, so we trained on equal numbers who did and did not.",
                "That says what was done. It has a consequence, which another sentence forgets.",
            ),
            (
                "On new patients, with the usual 2% relapsing, the AUC was 0.85.",
                "A fair test of the ranking, which rebalancing need not harm.",
            ),
            (
                "So a patient who will relapse usually scores higher than one who will not.",
                "That is what an AUC of 0.85 means.",
            ),
            "So a patient who scores 60% can be told that relapse is more likely than not.",
        ],
        mistake=AUC_AS_CALIBRATION,
        hint="What base rate did the model learn?",
        solution="The model learnt from a world in which half relapse, so its risks are far too "
        "high, and the AUC cannot show it. If it was calibrated for that world, about 3% of those "
        "who score 60% will relapse.",
    )


@fixed("what-auc-promises-of-a-forecast", lesson=16, topic="calibration")
def _() -> Question:
    return Choice(
        prompt="A model has an AUC of 0.90. It gives 200 patients a risk of 30% each. From that "
        "alone, how many of them will fall ill?",
        answer="There is no telling",
        wrong=[
            Wrong(
                "About 60",
                "That holds if the model is calibrated. Would the AUC change if every risk were "
                "halved?",
                AUC_AS_CALIBRATION,
            ),
            Wrong(
                "About 54",
                "You took 90% of 60. The AUC is not a share of forecasts that come true.",
                AUC_AS_CALIBRATION,
            ),
            Wrong(
                "About 20",
                "That treats 30% as an all-clear which is right 90% of the time. The AUC is not "
                "an accuracy.",
                FORECAST_AS_VERDICT,
            ),
        ],
        hint="Recall what the AUC is the chance of.",
        solution="The AUC is the chance that an ill patient outscores a well one. It depends on "
        "the order alone. To learn what this model's 30% means, you must count.",
    )


def _errors(actual: list[int], chances: list[float]) -> list[float]:
    return [abs(chance - outcome) for outcome, chance in zip(actual, chances, strict=True)]


@fixed("write-brier", lesson=16, topic="calibration")
def _() -> Question:
    return Function(
        prompt="Write `brier(actual, chances)`. `actual` is a list of 1s and 0s, and `chances` "
        "is a list of probabilities, from 0 to 1. Return the Brier score.",
        answer="""
            def brier(actual, chances):
                return sum((p - y) ** 2 for y, p in zip(actual, chances)) / len(actual)
        """,
        cases=[([1, 0, 0], [0.8, 0.3, 0.6]), ([0, 1, 1, 0], [0.1, 0.5, 0.9, 1.0]), ([1], [0.25])],
        wrong=[
            Wrong(lambda a, c: fmean(_errors(a, c)), "Square each error.", NOT_SQUARED),
            Wrong(
                lambda a, c: sum(error**2 for error in _errors(a, c)),
                "Your function returns the total. Divide it by the number of cases.",
                SUM_FOR_MEAN,
            ),
        ],
        rarer=[
            Wrong(lambda a, c: fmean(_errors(a, c)) ** 2, "Square first, and then average."),
            Wrong(
                lambda a, c: 1 - fmean(error**2 for error in _errors(a, c)),
                "The Brier score is an error, so 0 is best. Do not take it from 1.",
                mistakes.COMPLEMENT,
            ),
        ],
        hint="`zip(actual, chances)` gives each outcome with its forecast.",
        solution="It is the mean squared error, with the outcome written as 1 or 0.",
    )
