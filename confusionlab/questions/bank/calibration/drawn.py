"""Questions with fresh numbers, for practice and homework."""

from ....core.showing.formatting import percent
from ...authoring import Draw, Number, Question, Share, Wrong, drawn, mistakes
from .mistakes import NOT_SQUARED, OUTCOME_BACKWARDS
from .shared import Days, brier_question, dot_question, log_loss_question, net_benefit_question


def _days(draw: Draw, count: int) -> Days:
    chances = draw.shuffled((10, 20, 30, 40, 60, 70, 80, 90))[:count]
    days = [(chance, draw.chance(chance / 100)) for chance in chances]
    draw.require(len({wet for _, wet in days}) == 2)
    return days


@drawn("brier-of-four-days", lesson=16, topic="calibration")
def _(draw: Draw) -> Question:
    return brier_question(_days(draw, 4), "Here are some made-up forecasts.")


@drawn("log-loss-of-three-days", lesson=16, topic="calibration")
def _(draw: Draw) -> Question:
    return log_loss_question(_days(draw, 3))


@drawn("place-a-calibration-dot", lesson=16, topic="calibration")
def _(draw: Draw) -> Question:
    groups = {}
    for chance in (20, 40, 60, 80):
        size = draw.integer(40, 160, 10)
        back = round(size * (chance + draw.integer(-16, 14)) / 100)
        groups[chance] = back, size - back
    story = "In an illustration, a model forecasts whether patients will come back to hospital."
    return dot_question(groups, draw.pick(list(groups)), story)


@drawn("net-benefit-of-a-model", lesson=16, topic="calibration")
def _(draw: Draw) -> Question:
    n, threshold = draw.pick((400, 500, 1000)), draw.pick((10, 20, 25, 40))
    ill = draw.integer(80, 150, 10)
    tp, fp = draw.integer(50, ill - 10), draw.integer(36, 144, 36)
    draw.require(tp - fp * threshold / (100 - threshold) >= n / 50)
    return net_benefit_question(n, ill, tp, fp, threshold)


@drawn("threshold-from-a-trade", lesson=16, topic="calibration")
def _(draw: Draw) -> Question:
    alarms = draw.pick((2, 3, 4, 5, 7, 9))
    return Share(
        prompt=f"A doctor would accept up to {alarms} needless biopsies for each cancer found, "
        "and no more. Her model's risks are calibrated. At what **threshold probability** should "
        "she start to order biopsies?",
        answer=1 / (alarms + 1),
        wrong=[
            Wrong(
                1 / alarms,
                "Those are the odds. Count the patient with cancer among the biopsies too.",
                mistakes.ODDS_FOR_SHARE,
            ),
            Wrong(
                alarms / (alarms + 1),
                "That is the share of needless biopsies at the threshold. The more of them she "
                "accepts, the lower her threshold.",
                mistakes.THRESHOLD_BACKWARDS,
            ),
        ],
        rarer=[Wrong(0.5, "That would suit a doctor who weighs the two errors equally.")],
        hint="Picture a group of patients in which the trade is only just worth it.",
        solution=f"She breaks even with one cancer in {alarms + 1} biopsies: a risk of "
        f"{percent(1 / (alarms + 1))}.",
    )


@drawn("brier-of-the-base-rate", lesson=16, topic="calibration")
def _(draw: Draw) -> Question:
    wet = draw.pick((12, 15, 20, 25, 30, 35, 40))
    p = wet / 100
    return Number(
        prompt=f"It rains on {wet} of 100 days. A lazy forecaster says {wet}% on every one of "
        "them. What is his **Brier score**?",
        answer=p * (1 - p),
        wrong=[
            Wrong(0, "He is calibrated, but each day is still wet or dry, so each has an error."),
            Wrong(2 * p * (1 - p), "You did not square the errors.", NOT_SQUARED),
            Wrong(
                p**3 + (1 - p) ** 3,
                "You swapped the two errors. His low forecast is far off on the wet days.",
                OUTCOME_BACKWARDS,
            ),
        ],
        rarer=[
            Wrong((p**2 + (1 - p) ** 2) / 2, "Wet and dry days are not equally common."),
            Wrong(p**2 + (1 - p) ** 2, "Weigh each squared error by its share of the days."),
            Wrong(p**2, "That is the squared error of a dry day. Count the wet days too."),
            Wrong((1 - p) ** 2, "That is the squared error of a wet day. Count the dry days too."),
            Wrong(0.25, "That is the score for always saying 50%."),
        ],
        hint="Work out the squared error of one wet day, and of one dry day.",
        solution=f"({wet} × {1 - p:.2f}² + {100 - wet} × {p:.2f}²) / 100 = "
        f"{p * (1 - p):.4g}. That is the score to beat.",
    )
