"""Lessons 11 and 12: tests, and the strength of a link."""

from math import comb, sqrt

import numpy as np
from scipy import stats

from . import proves, share


def tails(counts, k):
    n = sum(counts)
    return {
        "exactly (?:this result|\\d+ right)\\. (?:A b|B)etter @tail-left-out": counts[k] / n,
        "(?:doing|only) better @observed-left-out": sum(counts[k + 1 :]) / n,
        "or (?:worse|fewer) @wrong-tail": sum(counts[: k + 1]) / n,
    }


@proves("p-from-the-ways", "p-from-shuffles")
def _(p, right):
    counts, k = [*p.table.iloc[:, 0]], int(p.read("gets # of"))
    n, tail = sum(counts), sum(counts[k:])
    slips = {key: [value, k] for key, value in tails(counts, k).items()}
    return {"Solution": [n, k, *counts[k:], tail, tail, n, right], **slips}


@proves("fisher-by-counting")
def _(p, right):
    n, real, _, k = map(int, p.numbers)
    guesser, ways = stats.hypergeom(n, real, real), comb(n, real)
    terms = [x for j in range(k, real + 1) for x in (comb(real, j), comb(n - real, real - j))]
    return {
        "Solution": [n, real, ways, k, *terms, right * ways, right * ways, ways, right],
        "Hint": [real, n - real, real, n - real, real],
        "usual α": 0.05,
        "number of ways to get exactly @tail-left-out": guesser.pmf(k) * ways,
        "the number of ways": right * ways,
        "doubled p": 2 * right,
        "worse than this @wrong-tail": guesser.cdf(k - 1),
        "by the other ways @odds-for-share": right / (1 - right),
        "share of the picks": k / real,
        r"chance of (\d+) or more": lambda j: [guesser.sf(int(j) - 1), int(j)],
        r"chance of exactly (\d+) right": lambda j: [guesser.pmf(int(j)), int(j)],
        "separate toss": {stats.binom.sf(k - 1, real, chance) for chance in (0.5, real / n)},
        "each right pick as a toss": 0.5**k,
        **tails([*guesser.pmf(range(real + 1))], k),
    }


@proves("guessers-who-pass")
def _(p, right):
    chance, n = p.numbers
    return {
        "Solution": [chance, 1 - chance, right / n, n, right],
        "at least as well @complement": n * chance,
        "do worse @complement": n * (1 - chance),
    }


@proves("verdict-from-p")
def _(p, right):
    chance, alpha = p.numbers[:2]
    return {"Solution": [chance, "under α" if chance < alpha else "over α"], "as a decimal": alpha}


@proves("flaw-in-a-p-value")
def _(p, right):
    chance = p.numbers[0]
    verdict = "is significant" if chance <= 0.05 else "is not significant"
    return {"For a guesser": chance, "At α": [0.05, verdict], r"Even a p of ([\d.]+)": float}


@proves("experiments-in-a-cell")
def _(p, right):
    n, real, alpha, power = p.numbers
    size = n - real if "false discoveries" in p.text else real
    return {
        "Solution": [real, n - real, right / size, size, right],
        "of all the ideas @divided-by-whole-table": [n * right / size, right / size],
        "rest of that group @complement": size - right,
        "significant results @alpha-as-fdr": alpha * (real * power + (n - real) * alpha),
    }


@proves("rate-of-a-field")
def _(p, right):
    (tp, fn), (fp, tn) = p.table.to_numpy()
    asked = p.read(r"What is the (.+)\?")
    rates = {
        "power": (tp, fn, "real effects"),
        "Type II error rate": (fn, tp, "real effects"),
        "Type I error rate": (fp, tn, "ideas with no effect"),
        "false discovery rate": (fp, tp, "significant results"),
    }
    named = {
        "alpha-as-fdr": {"Type I error rate", "false discovery rate"},
        "type-i-for-type-ii": {"Type I error rate", "Type II error rate"},
        "complement": {"power", "Type II error rate"},
    }
    part, rest, whole = rates[asked]
    proof = {"Solution": [whole, part + rest, part, part + rest, right]}
    for name, (part, rest, whole) in rates.items():
        slip = "".join(slip for slip, pair in named.items() if pair == {asked, name})
        proof[f"the {name}, a share of the {whole} @{slip}"] = share(part, rest)
    return proof


@proves("false-discoveries")
def _(p, right):
    n, real, alpha, power = p.numbers
    work, useless = n * real, n * (1 - real)
    tp, fp = work * power, useless * alpha
    return {
        "Solution": [work, tp, useless, fp, fp, tp, fp, right],
        "That is α @alpha-as-fdr": alpha,
        "share that are real @complement": share(tp, fp),
        "by all the ideas @divided-by-whole-table": fp / n,
        "real discoveries alone @odds-for-share": fp / tp,
        "α to all the ideas": share(n * alpha, tp),
        "the same size @base-rate-ignored": share(alpha, power),
        "every idea that works": share(fp, work),
        "counted the real effects that are missed @complement": share(fp, work - tp),
        "Type II error rate": 1 - power,
    }


def one_cell(p):
    """The cell asked for: its count, its row's total, its column's, and the grand total."""
    row, column = p.read("the cell “(.+?), (.+?)”")
    t = p.table
    return t.loc[row, column], t.loc[row].sum(), t[column].sum(), t.sum().sum()


def expected_counts(p):
    return p.table * 0 + stats.contingency.expected_freq(p.table)


@proves("expected-count")
def _(p, right):
    seen, row, column, n = one_cell(p)
    return {
        "Solution": [row, column, n, right],
        "count observed @observed-for-expected": seen,
        "equally among the cells @expected-as-even": n / 4,
        "split the row equally @expected-as-even": row / 2,
        "column evenly @expected-as-even": column / 2,
        "Divide it by the grand total": row * column,
        "share of everyone": right / n,
        "of the cell “(.+), (.+)”": lambda *place: expected_counts(p).loc[place],
        "observed − expected": seen - right,
        "expected − observed": right - seen,
    }


@proves("pearson-residual")
def _(p, right):
    seen, row, column, n = one_cell(p)
    due, residuals = row * column / n, (p.table - expected_counts(p)) / expected_counts(p) ** 0.5
    gap = seen - due
    return {
        "Solution": [row, column, n, due, seen, due, due, right],
        "raw gap @gap-not-scaled": gap,
        "divided by the expected count @square-misplaced": gap / due,
        "adds to χ² @square-misplaced": right**2,
        "sign is wrong @observed-for-expected": -right,
        "root of the observed @observed-for-expected": gap / sqrt(seen),
        "That is the expected count": due,
        "That is expected − observed @gap-not-scaled": -gap,
        "the squared gap @square-misplaced": gap**2,
        "squared the gap @square-misplaced": gap**2 / sqrt(due),
        "by the observed count @observed-for-expected": gap / seen,
        "observed / expected": seen / due,
        "brackets": seen - due / sqrt(due),
        "bottom of the fraction": sqrt(due),
        "of the cell “(.+), (.+)”": lambda *place: residuals.loc[place],
        "whole table": stats.chi2_contingency(p.table, correction=False).statistic,
        "spreads the cases evenly @expected-as-even": {
            (seen - e) / sqrt(e) for e in (n / 4, row / 2, column / 2)
        },
    }


@proves("chi-squared-of-a-table")
def _(p, right):
    seen, due = p.table.to_numpy().ravel(), expected_counts(p).to_numpy().ravel()
    gaps = abs(seen - due)
    first = [seen[0] + seen[1], seen[0] + seen[2], seen.sum(), due[0]]
    terms = np.ravel([gaps**2, due], "F")
    return {
        "Solution": [*first, *due, gaps[0], gaps[0], gaps[0] ** 2, *terms, right],
        "added the squared gaps @gap-not-scaled": sum(gaps**2),
        "by the observed @observed-for-expected": sum(gaps**2 / seen),
        "did not square @square-misplaced": sum(gaps / due),
        "Yates @yates-unasked": stats.chi2_contingency(p.table, correction=True).statistic,
    }


@proves("pearson-or-fisher")
def _(p, right):
    row, column, n = p.table.sum(axis=1).min(), p.table.sum().min(), p.table.sum().sum()
    least = expected_counts(p).min().min()
    return {"Solution": [row, column, n, least, 5, "above" if least > 5 else "below"], "": 5}


@proves("same-shares-more-cases")
def _(p, right):
    n, chi, v, more = p.numbers[-4:]
    times = more / n
    return {
        "Solution": [times, times, chi, right]
        if "its χ²" in p.text
        else [times, chi * times, more, v],
        "no stronger, but @p-as-strength": chi,
        "squared gaps grow @gap-not-scaled": chi * times**2,
        "made V grow @p-as-strength": {v * times, sqrt(chi * times / n)},
    }


@proves("relative-risk")
def _(p, right):
    outcome, *groups = p.read(r"of “(.+?)” for those who (.+?), against those who (.+?)\?")
    (a, b), (c, d) = ((line[outcome], *line.drop(outcome)) for line in map(p.line, groups))
    first, second = share(a, b), share(c, d)
    return {
        "Solution": [a, a + b, first, c, c + d, second, right],
        "odds ratio, upside down @odds-ratio-for-relative-risk": (c / d) / (a / b),
        "odds ratio @odds-ratio-for-relative-risk": (a / b) / (c / d),
        f"upside down: “{p.heading(groups[0])}”": second / first,
        "compared counts": a / c,
        "difference between the risks, in points": 100 * abs(first - second),
        "difference between the risks": abs(first - second),
        "other outcome, upside down": (1 - second) / (1 - first),
        "other outcome": (1 - first) / (1 - second),
        "took 1 away": right - 1,
        "relative reduction": 1 - min(first, second) / max(first, second),
        "down the columns": share(a, c) / share(b, d),
        "with everyone": first / share(a + c, b + d),
    }


@proves("number-needed-to-treat")
def _(p, right):
    m, a, n, b = p.numbers
    points = 100 * (b / n - a / m)
    return {
        "Solution": [a / m, b / n, points, points, right],
        "absolute risk reduction": points,
        "the relative risk": (a / m) / (b / n),
        "treated group's risk alone": m / a,
    }


@proves("flaw-in-a-link")
def _(p, right):
    m, a, n, b = p.numbers[:4]
    treated, others = a / m, b / n
    points = 100 * (others - treated)
    return {
        "goes only from": [others, treated],
        "the same percentages": 200,
        "goes on top": [treated, others, *[treated / others] * 2],
        "their difference": [
            b,
            n,
            others,
            a,
            m,
            treated,
            100 * others,
            100 * treated,
            points,
            points,
        ],
        "spares": [points, points, 100 / points, 100 / points],
    }
