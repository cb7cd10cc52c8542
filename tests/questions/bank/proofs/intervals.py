"""Lesson 10: intervals."""

from math import sqrt

from scipy import stats

from tests.questions.answers.intervals import fraction, interval

from . import proves
from .metrics import FRACTIONS, divided, mistake, written


@proves("count-behind-an-interval")
def _(p, right):
    asked = p.read(r"interval for (\w+)")
    return {
        "Solution": right,
        "whole study @whole-study-as-n": sum(p.cells),
        "numerator alone": fraction(p)[0],
    } | {
        f"denominator of {name} @{mistake(asked, name)}": divided(p.cells, *cells)[2]
        for name, cells in FRACTIONS.items()
    }


@proves("textbook-interval")
def _(p, right):
    (hits, n), asked, everyone = fraction(p), p.read(r"interval for (\w+)"), sum(p.cells)
    rate, spread = hits / n, sqrt(hits / n * (1 - hits / n))
    error, margin = spread / sqrt(n), 1.96 * spread / sqrt(n)

    def ends(margin, centre=rate):
        return {"low": centre - margin, "high": centre + margin}

    def covered(z):
        return 2 * stats.norm.cdf(z) - 1

    others = {}
    for name in ("sensitivity", "specificity", "precision", "NPV", "accuracy"):
        other, _, size = divided(p.cells, *FRACTIONS[name])
        named = "" if name == "accuracy" else mistake(asked, name)
        others[f"interval for {name} @{named}"] = ends(
            1.96 * sqrt(other * (1 - other) / size), other
        )
    whole_study = ends(1.96 * spread / sqrt(everyone))
    return others | {
        "Solution": [*written(p.cells, asked), rate, 1 - rate, n, error, rate, 1.96, error],
        "Hint": 1.96,
        "left out the 1.96 @one-standard-error": [ends(error), 1.96, covered(1)],
        "has a square root @standard-error-without-root": ends(1.96 * error**2),
        "You used all @whole-study-as-n": [whole_study, everyone],
        "about half as wide @whole-study-as-n": [whole_study, 1.96, everyone],
        r"went (\S+) standard": lambda z: [ends(float(z) * error), float(z), covered(float(z))],
        "halved the margin": ends(margin / 2),
        "whole width each way": ends(2 * margin),
        "standard error by 0.95": [ends(0.95 * error), 0.95, 0.95, 1.96],
        "went 1.96 each way": [ends(1.96), 1.96, 1.96],
        "once too often": ends(margin / sqrt(n)),
        "n is the numerator": ends(1.96 * spread / sqrt(hits)),
        r"went (\S+) points": lambda points: [ends(float(points) / 100), float(points)],
        "smaller one is the low end": ends(-margin),
        "margin alone": ends(margin, 0),
        f"for 1 − {asked} @complement": ends(margin, 1 - rate),
        "Wilson's": interval(hits, n, "wilson"),
    }


@proves("margin-from-words")
def _(p, right):
    everyone, n, hits = p.numbers[:3]
    rate, error = hits / n, right / 1.96
    return {
        "Solution": [hits, n, rate, rate, 1 - rate, n, error, 1.96, error, right],
        "one standard error @one-standard-error": [error, 0.95, 1.96],
        "square root @standard-error-without-root": 1.96 * error**2,
        "n to be all @whole-study-as-n": [right * sqrt(n / everyone), everyone],
        "whole width": 2 * right,
    }


@proves("margin-after-more-cases")
def _(p, right):
    before, margin, after = p.numbers
    times = after / before
    return {
        "Solution": [times, times, sqrt(times), margin, sqrt(times), right],
        "You divided by @width-as-one-over-n": [margin / times, times],
        "make the margin smaller": margin * sqrt(times),
    }


@proves("cases-for-a-narrower-margin")
def _(p, right):
    (n,) = p.numbers
    k = sqrt(right / n)
    return {
        "Solution": [k, k, k**2, k**2, n, right],
        "divided by only @width-as-one-over-n": [k * n, k, k],
        "how many more, if @width-as-one-over-n": k * n - n,
        "how many more": right - n,
        "times narrower": k,
        "square root of the factor": n * sqrt(k),
        "doubled the factor": n * 2 * k,
        "cubed the factor": n * k**3,
        "squared the factor twice": n * k**4,
        "times as many cases": k**2,
        "You divided": {n / k, n / k**2},
        r"would divide the margin by (\d+)": lambda by: [n * int(by) ** 2, int(by)],
    }


@proves("size-of-a-whole-study")
def _(p, right):
    n, rate = p.numbers
    positives = right * rate
    k = sqrt(positives / n)
    return {
        "Solution": [k, k**2, positives, 1 / rate, positives, 1 / rate, right],
        "times the positives @width-as-one-over-n": [k * n / rate, k],
        "how many positives @whole-study-as-n": [positives, rate],
    }


@proves("intervals-that-miss")
def _(p, right):
    teams, level = p.numbers
    return {
        "Solution": [level, 1 - level, right / teams, teams, right],
        "will hold it @complement": teams * level,
        "will miss it @complement": teams * (1 - level),
        "unlucky sample": 0 if "will miss" in p.text else teams,
    }


@proves("claim-against-an-interval")
def _(p, right):
    return {"": p.read("above #")}


@proves("flaw-in-an-interval")
def _(p, right):
    few, n, hits = p.numbers[:3]
    rate = hits / n
    error = stats.bernoulli(rate).std() / sqrt(n)
    steps = [hits, n, rate, rate, 1 - rate, n, error, 100 * error]
    return {
        "Wilson's": [few, few, interval(few, few, "wilson")["low"], 0.9],
        "rests on": [n, few],
        "bottom of its own fraction": n,
        "standard error": [*steps, 1.96, 0.95, 196 * error],
    }
