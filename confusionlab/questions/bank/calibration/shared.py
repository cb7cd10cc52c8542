"""What this topic's fixed and drawn questions share."""

import math
from collections.abc import Sequence
from statistics import fmean

from ....core.showing.formatting import decimal, percent
from ...authoring import Number, Share, Table, Wrong, mistakes
from .mistakes import (
    FORECAST_AS_FACT,
    FORECAST_AS_VERDICT,
    NOT_SQUARED,
    OUTCOME_BACKWARDS,
    SUM_FOR_MEAN,
    WRONG_WEIGHT,
)

Days = Sequence[tuple[int, bool]]  # the forecast in percent, and whether it rained


def _days_table(days: Days) -> Table:
    return Table(
        row_axis="Day",
        rows=["Monday", "Tuesday", "Wednesday", "Thursday", "Friday"][: len(days)],
        column_axis="Rain",
        columns=["forecast", "weather"],
        cells=[[f"{chance}%", "wet" if wet else "dry"] for chance, wet in days],
    )


def brier_question(days: Days, story: str) -> Number:
    errors = [chance / 100 - wet for chance, wet in days]
    squares = [error**2 for error in errors]
    answer = fmean(squares)
    return Number(
        prompt=[story, _days_table(days), "What is the **Brier score** of all these days?"],
        answer=answer,
        wrong=[
            Wrong(fmean(map(abs, errors)), "You did not square the errors.", NOT_SQUARED),
            Wrong(sum(squares), "That is the total. Divide by the number of days.", SUM_FOR_MEAN),
            Wrong(
                fmean((1 - abs(error)) ** 2 for error in errors),
                "You squared the chance given to what happened. The error is what was left over: "
                "a wet day counts as 1, and a dry day as 0.",
                OUTCOME_BACKWARDS,
            ),
        ],
        rarer=[
            Wrong(
                fmean((1 - chance / 100) ** 2 for chance, _ in days),
                "You measured every forecast from 1. On a dry day, measure it from 0.",
                OUTCOME_BACKWARDS,
            ),
            Wrong(
                fmean((chance / 100) ** 2 for chance, _ in days),
                "You measured every forecast from 0. On a wet day, measure it from 1.",
                OUTCOME_BACKWARDS,
            ),
            Wrong(fmean(map(abs, errors)) ** 2, "Square each error first, and then average."),
            Wrong(fmean(errors) ** 2, "Square each error first, or they cancel each other."),
            Wrong(answer**0.5, "The Brier score takes no square root at the end."),
            Wrong(10_000 * answer, "Write each forecast from 0 to 1 before you square it."),
            Wrong(squares[-1], "That is the last day alone. Average all the days."),
            Wrong(fmean(squares[:-1]), "You left out the last day."),
            Wrong(sum(squares) / (len(days) - 1), f"Divide by all {len(days)} days."),
            Wrong(
                fmean(abs(error) > 0.5 for error in errors),
                "You marked each forecast right or wrong. Measure how far off it was.",
                FORECAST_AS_VERDICT,
            ),
        ],
        hint="A wet day is 1 and a dry day is 0. Square each forecast's distance from that.",
        solution=f"The errors are {', '.join(f'{abs(error):g}' for error in errors)}. The mean of "
        f"their squares is ({' + '.join(f'{square:.2f}' for square in squares)}) / {len(days)} = "
        f"{answer:.4g}.",
    )


def log_loss_question(days: Days) -> Number:
    given = [chance / 100 if wet else 1 - chance / 100 for chance, wet in days]
    answer = -fmean(map(math.log, given))
    return Number(
        prompt=[
            "Here are some made-up forecasts.",
            _days_table(days),
            "What is their **log loss**? Use the natural logarithm, ln.",
        ],
        answer=answer,
        wrong=[
            Wrong(
                -fmean(math.log(chance / 100) for chance, _ in days),
                "You used the chance of rain every day. On a dry day, use the chance of no rain.",
                OUTCOME_BACKWARDS,
            ),
            Wrong(answer * len(days), "That is the total. Take the mean.", SUM_FOR_MEAN),
            Wrong(answer / math.log(10), "You used logarithms to base 10. Use ln."),
        ],
        rarer=[
            Wrong(-answer, "Change the sign: a loss is never below 0."),
            Wrong(answer / math.log(2), "You used logarithms to base 2. Use ln."),
            Wrong(-math.log(fmean(given)), "Take each day's logarithm first, and then average."),
            Wrong(fmean(given), "That is the mean chance given to what happened. Take logarithms."),
            Wrong(fmean((1 - p) ** 2 for p in given), "That is the Brier score."),
            Wrong(
                -fmean(math.log(1 - p) for p in given),
                "You used the chance given to what did not happen.",
                OUTCOME_BACKWARDS,
            ),
        ],
        hint="For each day, find the chance that was given to the weather that came.",
        solution=f"What happened was given {', '.join(f'{p:.1f}' for p in given)}. The mean of −ln "
        f"of those is ({' + '.join(f'{-math.log(p):.4f}' for p in given)}) / {len(days)} = "
        f"{decimal(answer)}.",
    )


def dot_question(groups: dict[int, tuple[int, int]], chance: int, story: str) -> Share:
    """`groups` gives, for each forecast in percent, those who came back and those who did not."""
    back, away = groups[chance]
    all_back, all_away = map(sum, zip(*groups.values(), strict=True))
    answer = back / (back + away)
    side, fault = ("above", "low") if answer > chance / 100 else ("below", "high")
    table = Table(
        row_axis="Forecast",
        rows=[f"{each}%" for each in groups],
        column_axis="Patient",
        columns=["came back", "did not"],
        cells=list(groups.values()),
    )
    return Share(
        prompt=[story, table, f"On a calibration plot, how high is the dot for **{chance}%**?"],
        answer=answer,
        wrong=[
            Wrong(
                chance / 100,
                "That is how far across the dot is. Its height is what happened.",
                FORECAST_AS_FACT,
            ),
            Wrong(
                back / all_back,
                "You divided by all who came back. Divide by all who got this forecast.",
                mistakes.ROW_FOR_COLUMN,
            ),
            Wrong(1 - answer, "That is the share who did not come back.", mistakes.COMPLEMENT),
        ],
        rarer=[
            Wrong(back / away, "Divide by the whole row.", mistakes.ODDS_FOR_SHARE),
            Wrong(
                all_back / (all_back + all_away),
                "That is the share of all the patients. Each forecast has a dot of its own.",
                mistakes.POOLED_FOR_GROUP,
            ),
            Wrong(abs(answer - chance / 100), "That is the dot's distance from the diagonal."),
        ],
        hint="Of the patients who got that forecast, what share came back?",
        solution=f"{back} / {back + away} = {percent(answer)}. The dot is {side} the diagonal: "
        f"too {fault} a forecast, unless by luck.",
    )


def net_benefit_question(n: int, ill: int, tp: int, fp: int, threshold: int) -> Number:
    t = threshold / 100
    odds = t / (1 - t)

    def per_100(weight: float) -> float:
        return 100 * (tp - fp * weight) / n

    answer = per_100(odds)
    return Number(
        prompt=f"In an illustration, a clinic treats anyone whose risk is {threshold}% or more. "
        f"Of {n:,} patients, {ill} are ill. A model flags {tp} of the ill and {fp} of the well. "
        "What is its **net benefit per 100 patients**?",
        unit="per 100",
        answer=answer,
        wrong=[
            Wrong(
                per_100(t),
                f"You weighed a false alarm by the threshold. Use its odds: {threshold} to "
                f"{100 - threshold}.",
                WRONG_WEIGHT,
            ),
            Wrong(per_100(1), "You let one false alarm cancel a whole hit.", WRONG_WEIGHT),
            Wrong(
                per_100(1 / odds),
                "The odds are upside down. A low threshold says that a false alarm matters little.",
                WRONG_WEIGHT,
            ),
            Wrong(tp - fp * odds, f"That is for all {n:,} patients, not for 100.", SUM_FOR_MEAN),
        ],
        rarer=[
            Wrong(answer / 100, "That is the net benefit per patient. Give it per 100."),
            Wrong(per_100(0), "That counts the hits alone. Charge for the false alarms."),
            Wrong(per_100(-odds), "False alarms are taken away, not added."),
            Wrong(per_100(1 - t), "Weigh a false alarm by the threshold's odds.", WRONG_WEIGHT),
            Wrong(answer * n / ill, "Divide by all the patients, not by the ill."),
            Wrong(answer * n / (tp + fp), "Divide by all the patients, not by those flagged."),
            Wrong(100 * (ill - (n - ill) * odds) / n, "That is for treating everyone."),
            Wrong(100 * (ill - fp * odds) / n, "Only the ill who are flagged count as hits."),
            Wrong(100 * (tp - (ill - tp) * odds) / n, "Charge for false alarms, not for misses."),
            Wrong(per_100(1) * odds, "Weigh only the false alarms, not the hits."),
        ],
        hint="Turn the threshold into odds. Each false alarm cancels that much of a hit.",
        solution=f"A false alarm weighs {threshold}/{100 - threshold}. So {tp} − {fp} × "
        f"{threshold}/{100 - threshold} = {tp - fp * odds:.4g} net hits in {n:,} patients, or "
        f"{answer:.3g} per 100.",
    )
