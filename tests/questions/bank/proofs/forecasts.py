"""Lesson 16: calibration, scores for forecasts, and net benefit."""

import numpy as np

from . import proves, share


def days(p):
    return p.table.forecast.to_numpy(float), (p.table.weather == "wet").to_numpy(float)


@proves("brier-of-four-days")
def _(p, right):
    said, wet = days(p)
    errors, n = abs(said - wet), len(said)
    return {
        "Solution": [*errors, *errors**2, n, right],
        "did not square @errors-not-squared": errors.mean(),
        "the total @sum-for-mean": sum(errors**2),
        "chance given to what happened @outcome-backwards": np.mean((1 - errors) ** 2),
        "every forecast from 1 @outcome-backwards": np.mean((1 - said) ** 2),
        "every forecast from 0 @outcome-backwards": np.mean(said**2),
        "and then average": errors.mean() ** 2,
        "cancel each other": np.mean(said - wet) ** 2,
        "no square root": right**0.5,
        "from 0 to 1": np.mean((100 * errors) ** 2),
        "last day alone": errors[-1] ** 2,
        "left out the last day": np.mean(errors[:-1] ** 2),
        "Divide by all": [sum(errors**2) / (n - 1), n],
        "right or wrong @forecast-as-verdict": np.mean(errors > 0.5),
    }


@proves("log-loss-of-three-days")
def _(p, right):
    said, wet = days(p)
    given = np.where(wet, said, 1 - said)
    return {
        "Solution": [*given, *-np.log(given), len(given), right],
        "chance of rain every day @outcome-backwards": -np.log(said).mean(),
        "the total @sum-for-mean": -np.log(given).sum(),
        "base 10": [-np.log10(given).mean(), 10],
        "base 2": -np.log2(given).mean(),
        "Change the sign": -right,
        "and then average": -np.log(given.mean()),
        "mean chance given": given.mean(),
        "Brier": np.mean((said - wet) ** 2),
        "did not happen @outcome-backwards": -np.log(1 - given).mean(),
    }


@proves("brier-of-a-pile")
def _(p, right):
    said, n, yes = p.numbers
    no, miss = n - yes, 1 - said
    return {
        "Solution": [miss, yes, said, no, yes, miss**2, no, said**2, n, right],
        "did not square @errors-not-squared": (yes * miss + no * said) / n,
        "the sum @sum-for-mean": right * n,
        "other outcome @outcome-backwards": (yes * said**2 + no * miss**2) / n,
        "squared the gap": (said - yes / n) ** 2,
    }


@proves("brier-of-the-base-rate")
def _(p, right):
    wet, n, said = p.numbers
    dry, miss = n - wet, 1 - said
    return {
        "Solution": [wet, miss, dry, said, n, right],
        "He is calibrated": 0,
        "did not square @errors-not-squared": (wet * miss + dry * said) / n,
        "swapped the two errors @outcome-backwards": (wet * said**2 + dry * miss**2) / n,
        "not equally common": (said**2 + miss**2) / 2,
        "Weigh each": said**2 + miss**2,
        "of a dry day": said**2,
        "of a wet day": miss**2,
        "always saying": [0.5**2, 0.5],
    }


@proves("cases-that-forecasts-promise")
def _(p, right):
    said, sizes = (
        np.array([int(k[:-1]) / 100 for k in p.table.index]),
        p.table.iloc[:, 0].to_numpy(),
    )
    return {
        "Solution": [*np.ravel([said, sizes, said * sizes], "F"), *(said * sizes), right],
        "for a yes @forecast-as-verdict": [sizes[said > 0.5].sum(), 0.5],
        "plain mean": said.mean() * sizes.sum(),
    }


@proves("place-a-calibration-dot")
def _(p, right):
    said = p.read("the dot for #")
    (back, away), totals = p.table.loc[f"{said:.0%}"], p.table.sum()
    words = ["below", "too high"] if right < said else ["above", "too low"]
    return {
        "Solution": [back, back + away, right, *words],
        "how far across @forecast-as-fact": said,
        "all who came back @row-for-column": back / totals["came back"],
        "did not come back @complement": share(away, back),
        "whole row @odds-for-share": back / away,
        "all the patients @pooled-for-group": share(*totals),
        "from the diagonal": abs(said - right),
    }


@proves("too-high-or-too-low")
def _(p, right):
    said, n, yes = p.numbers[:3]
    return {"Solution": [said, yes, n, yes / n], "set it beside": said}


@proves("flaw-in-a-forecast")
def _(p, right):
    _, n, said, yes = p.numbers[:4]
    return {"height is what happened": [yes, n, yes / n, said, yes / n], "": said}


@proves("threshold-from-a-trade")
def _(p, right):
    (needless,) = p.numbers
    return {
        "Solution": [needless + 1, right],
        "the odds @odds-for-share": 1 / needless,
        "share of needless @threshold-backwards": share(needless, 1),
        "equally": 0.5,
    }


@proves("price-in-a-threshold")
def _(p, right):
    t, hits = p.numbers
    a, b = 100 * t, 100 * (1 - t)
    return {
        "Solution": [t, a, b, a, hits, hits, b, a, right],
        "threshold itself @wrong-weight": [hits / t, a, b],
        "a whole hit @wrong-weight": [hits, 0.5],
    }


@proves("net-benefit-of-a-model")
def _(p, right):
    t, n, ill, tp, fp, _ = p.numbers
    odds, weight = [100 * t, 100 * (1 - t)], t / (1 - t)
    net = tp - fp * weight

    def per_100(hits, alarms, weight):
        return 100 * (hits - alarms * weight) / n

    return {
        "Solution": [*odds, tp, fp, *odds, net, n, right],
        "by the threshold\\. @wrong-weight": [per_100(tp, fp, t), *odds],
        "a whole hit @wrong-weight": per_100(tp, fp, 1),
        "upside down @wrong-weight": per_100(tp, fp, 1 / weight),
        "not for 100 @sum-for-mean": [net, n],
        "per patient": net / n,
        "hits alone": per_100(tp, 0, 0),
        "not added": per_100(tp, fp, -weight),
        "threshold's odds @wrong-weight": per_100(tp, fp, 1 - t),
        "not by the ill": 100 * net / ill,
        "not by those flagged": 100 * net / (tp + fp),
        "treating everyone": per_100(ill, n - ill, weight),
        "Only the ill who are flagged": per_100(ill, fp, weight),
        "not for misses": per_100(tp, ill - tp, weight),
        "not the hits": per_100(tp * weight, fp, weight),
    }


@proves("best-of-three-policies")
def _(p, right):
    n, ill, t, tp, fp = p.numbers
    odds, weight = [100 * t, 100 * (1 - t)], t / (1 - t)
    follow, flag_all = tp - fp * weight, ill - (n - ill) * weight
    return {"Solution": [*odds, tp, fp, *odds, follow, ill, n - ill, *odds, flag_all]}
