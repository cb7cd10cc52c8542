"""Lessons 14 and 15: odds, likelihood ratios, biased studies and agreement."""

from math import prod

from tests.questions.answers.diagnosis import by_tree

from . import proves, share


@proves("odds-from-a-probability")
def _(p, right):
    (chance,) = p.numbers
    return {
        "Solution": [*[100 * chance, 100 * (1 - chance)] * 2, right],
        "probability again @odds-as-probability": chance,
        "odds against": (1 - chance) / chance,
    }


@proves("probability-from-odds")
def _(p, right):
    a, b = [*p.numbers, 1][:2]
    return {
        "Solution": [a, b, a, a, b, right],
        "still the odds @odds-as-probability": a / b,
        "does not happen @complement": share(b, a),
    }


@proves("odds-from-a-table")
def _(p, right):
    column, sizes = p.matrix[p.read(r"who are (\w+),")], p.matrix.sum(axis=1)
    return {
        "Solution": [*[column.ill, column.well] * 2, right],
        "the probability @odds-as-probability": share(column.ill, column.well),
        "odds of being well": column.well / column.ill,
        "among all the patients": sizes.ill / sizes.well,
    }


def ratio_proof(found, cleared, result):
    plus, minus = (found, 1 - cleared), (1 - found, cleared)
    (ill, well), (other_ill, other_well) = (plus, minus) if result == "flagged" else (minus, plus)
    swapped = cleared / (1 - found) if result == "flagged" else (1 - cleared) / found
    return {
        "Solution": [ill, well, ill, well, ill / well, f"ill are {result}"],
        "other result's ratio @other-results-ratio": other_ill / other_well,
        "upside down @ratio-upside-down": well / ill,
        "sensitivity by specificity @ratio-of-two-results": found / cleared,
        "one error rate by the other @ratio-of-two-results": (1 - found) / (1 - cleared),
        "changed places @sensitivity-for-specificity": swapped,
        "shares are of the ill @ratio-of-two-results": ill / other_ill,
        f"ill who are {result}: the top": ill,
        f"well who are {result}: the bottom": well,
        "subtracted": ill - well,
        "the odds ratio": found * cleared / ((1 - found) * (1 - cleared)),
    }


@proves("likelihood-ratio-from-rates")
def _(p, right):
    return ratio_proof(*p.rates, "flagged" if "LR+" in p.text else "cleared")


@proves("likelihood-ratio-from-table")
def _(p, right):
    m, result = p.matrix, p.read(r"of being (\w+)")
    column, sizes = m[result], m.sum(axis=1)
    turned = (m / m.sum()).loc["ill" if result == "flagged" else "well"]
    top, bottom = share(column.ill, column.well), column.well / sizes.well
    return ratio_proof(m.flagged.ill / sizes.ill, m.cleared.well / sizes.well, result) | {
        "two counts @ratio-of-counts": column.ill / column.well,
        "shares of the flagged and of the cleared @wrong-layout": turned.flagged / turned.cleared,
        "On top you divided @row-for-column": [top / bottom, column.sum(), sizes.ill],
    }


@proves("ratio-for-a-level")
def _(p, right):
    t, sizes = p.table, p.table.sum(axis=1)
    (a, b), (ill, well) = t.borderline, t.borderline / sizes
    pools = ((t.borderline + t[level]) / sizes for level in ("high", "low"))
    return {
        "Solution": [a, sizes.ill, b, sizes.well, ill, well, right],
        "two counts @ratio-of-counts": a / b,
        "upside down @ratio-upside-down": well / ill,
        "pooled two levels @levels-pooled": {pool.ill / pool.well for pool in pools},
        "top of the fraction": ill,
        "not the rest @ratio-of-two-results": ill / (1 - well),
        "borderline patients who are ill @row-for-column": share(a, b),
    }


@proves("odds-ratio-from-likelihood-ratios")
def _(p, right):
    plus, minus = p.numbers
    return {
        "Solution": [plus, minus, plus, minus, right],
        "flagged patient with someone who was not tested": plus,
        "not tested with the cleared": 1 / minus,
        "cleared with the flagged": minus / plus,
        "You multiplied": plus * minus,
        "You subtracted": plus - minus,
        "You added": plus + minus,
    }


def post_test_proof(before, ratios, first=()):
    ratio, odds = prod(ratios), before / (1 - before)
    right, after = by_tree(before, ratio), odds * ratio
    start = [*first, 100 * before, 100 * (1 - before), odds]
    return {
        "Solution": [*start, odds, *ratios, after, after, after, right],
        "multiplied the probability @ratio-on-probability": before * ratio,
        "odds after the test @odds-as-probability": after,
        "pre-test probability for the odds @ratio-on-probability": share(before * ratio, 1),
        "That is the chance of being well @complement": 1 - right,
        "even odds @base-rate-ignored": by_tree(0.5, ratio),
        "divided the odds @ratio-upside-down": by_tree(before, 1 / ratio),
        "odds are upside down": by_tree(1 - before, ratio),
        "probability before the test": before,
        "odds before the test": odds,
        "That is the likelihood ratio": ratio,
        "added the ratio to the odds": share(odds + ratio, 1),
        "not a percentage to add": before + ratio / 100,
        "added the ratios @ratios-added": by_tree(before, sum(ratios)),
        "only one of the results": {by_tree(before, each) for each in ratios},
    }


@proves("post-test-from-ratio", "two-results-in-a-row")
def _(p, right):
    return post_test_proof(p.numbers[0], p.numbers[1:])


@proves("post-test-from-rates")
def _(p, right):
    (found, cleared, before), result = p.numbers, p.read(r"and the patient is (\w+)")
    ill, well = (found, 1 - cleared) if result == "flagged" else (1 - found, cleared)
    turned = "sensitivity-for-precision" if result == "flagged" else "condition-turned"
    return post_test_proof(before, [ill / well], [ill, well, ill / well]) | {
        "other result's ratio @other-results-ratio": by_tree(before, 1 - ill, 1 - well),
        f"ill who are {result} @{turned}": ill,
        "sensitivity over specificity @ratio-of-two-results": by_tree(before, found, cleared),
    }


@proves("flaw-in-a-diagnosis")
def _(p, right):
    found, cleared, before = p.numbers[:3]
    plus, minus = found / (1 - cleared), (1 - found) / cleared

    def steps(start, ratio):
        odds, after = [100 * start, 100 * (1 - start)], start / (1 - start) * ratio
        return [*odds, *odds, ratio, after, after, 1 + after, by_tree(start, ratio)]

    flag = [100 * found, 100 * (1 - cleared), plus]
    return {
        "One flag takes": [*flag, *steps(before, plus), by_tree(before, plus)],
        "two together": [*flag, plus**2, *steps(before, plus**2), by_tree(before, plus**2)],
        r"began at (\d+)": lambda high: [
            *(100 * (1 - found), 100 * cleared, minus),
            *(*steps(int(high) / 100, minus), int(high) / 100),
        ],
        "If she is ill": found,
    }


@proves("table-from-abstract")
def _(p, right):
    (n, ill, found, cleared), (tp, fn, fp, tn) = p.numbers, right.values()
    well = n - ill
    swapped = {"tp": cleared * ill, "fn": (1 - cleared) * ill}
    swapped |= {"tn": found * well, "fp": (1 - found) * well}
    return {
        "Solution": [found, ill, tp, fn, cleared, well, tn, fp],
        "the other group @sensitivity-for-specificity": swapped,
        "changed places @fp-for-fn": {"fp": fn, "fn": fp},
        "cleared, not flagged @complement": {"fp": tn, "tn": fp},
        "all the patients @divided-by-whole-table": {"fp": (1 - cleared) * n, "tn": cleared * n},
    }


@proves("correct-for-verification")
def _(p, right):
    (tp, fn), (fp, tn), (flagged, cleared) = p.table.to_numpy()
    a, b = 1 + flagged / (tp + fp), 1 + cleared / (fn + tn)
    is_sensitivity = "sensitivity" in p.text

    def rate(tp, fn, fp, tn):
        return share(tp, fn) if is_sensitivity else share(tn, fp)

    def scaled(a, b):
        return rate(a * tp, b * fn, a * fp, b * tn)

    factors = [a * (tp + fp), tp + fp, a, b * (fn + tn), fn + tn, b]
    part, rest = (a * tp, b * fn) if is_sensitivity else (b * tn, a * fp)
    return {
        "Solution": [*factors, a * tp, b * fn, a * fp, b * tn, part, part, rest, right],
        "among the checked, who @unchecked-left-out": scaled(1, 1),
        "right about everyone @unchecked-as-right": rate(tp + flagged, fn, fp, tn + cleared),
        "share of a column @row-for-column": rate(tp, fp, fn, tn),
        "none of the unchecked @unchecked-as-well": rate(tp, fn, fp + flagged, tn + cleared),
        "all of the unchecked": rate(tp + flagged, fn + cleared, fp, tn),
        "one column @one-result-scaled": {scaled(a, 1), scaled(1, b)},
        "changed places": scaled(b, a),
        "unchecked alone": scaled(a - 1, b - 1),
        "the other rate @sensitivity-for-specificity": rate(b * tn, a * fp, b * fn, a * tp),
    }


@proves("scale-up-a-column")
def _(p, right):
    n, checked, ill, well = p.numbers
    seen, other = (ill, well) if p.text.endswith("are ill.") else (well, ill)
    return {
        "Solution": [n, checked, n / checked, seen, n / checked, right],
        "only those who were checked @unchecked-left-out": seen,
        "to be well @unchecked-as-well": lambda: [seen + n - checked] * (seen == well < other),
        "to be right @unchecked-as-right": seen + n - checked,
        "among the unchecked": right - seen,
    }


@proves("sensitivity-from-those-checked")
def _(p, right):
    _, a, _, b, tp, fn = p.numbers
    return {
        "Solution": [tp, a, a * tp, fn, b, b * fn, a * tp, a * tp, b * fn, right],
        "the checked only @unchecked-left-out": share(tp, fn),
        "only the cleared @one-result-scaled": share(tp, b * fn),
        "only the flagged @one-result-scaled": share(a * tp, fn),
    }


@proves("sensitivity-in-another-clinic")
def _(p, right):
    published, severe, mild, _, here = p.numbers
    return {
        "Solution": [100 * here, 100 * (1 - here), here, severe, 1 - here, mild, right],
        "hospital's figure @spectrum-ignored": published,
        "if half": (severe + mild) / 2,
    }


@proves("judged-by-a-poor-reference")
def _(p, right):
    ill, well, found = p.numbers
    missed = ill * (1 - found)
    return {
        "Solution": [well, 1 - found, ill, missed, missed, well, well, missed, right],
        "true specificity @reference-as-truth": 1,
        "old test's sensitivity": found,
        "false positive rate @complement": share(missed, well),
        "are added to the well": (well - missed) / well,
        "the accuracy @accuracy-for-rate": 1 - missed / (ill + well),
        "not everyone": share(well, ill),
    }


@proves("agreement-by-chance")
def _(p, right):
    a, b = p.numbers
    yes, no = a * b, (1 - a) * (1 - b)
    return {
        "Solution": [a, b, yes, 1 - a, 1 - b, no, yes, no, right],
        "when both say no @chance-on-one-answer": yes,
        "when both say yes @chance-on-one-answer": no,
        "half of the time @chance-as-half": 0.5,
        "added their shares": a + b,
        "on average": (a + b) / 2,
        "the most that": min(a, b) + min(1 - a, 1 - b),
    }


def kappa(seen, chance):
    return 1 - (1 - seen) / (1 - chance)


def kappa_proof(seen, chance, first=()):
    gain, room = seen - chance, 1 - chance
    return {
        "Solution": [*first, seen, chance, gain, chance, room, gain, room, kappa(seen, chance)],
        "plain agreement @agreement-as-kappa": seen,
        "That is the gain @kappa-not-scaled": gain,
        "to be 50% @chance-as-half": [kappa(seen, 0.5), 0.5],
        "expected by chance": chance,
        "by the chance agreement": gain / chance,
        "by their agreement": gain / seen,
        "by their disagreement": gain / (1 - seen),
        "one agreement by the other": seen / chance,
        "how often they disagree": 1 - seen,
        "on top of the fraction too": seen / room,
        "still open": (1 - seen) / room,
    }


@proves("kappa-from-agreement")
def _(p, right):
    return kappa_proof(*p.numbers)


@proves("kappa-from-table")
def _(p, right):
    n = p.table.sum().sum()
    (both, only_a), (only_b, neither) = p.table.to_numpy() / n
    seen, a, b = both + neither, both + only_a, both + only_b
    yes, no = a * b, (1 - a) * (1 - b)
    first = [seen * n, n, seen, a * n, n, a, b * n, n, b, a, b, 1 - a, 1 - b, yes + no]
    return kappa_proof(seen, yes + no, first) | {
        "counted only one @chance-on-one-answer": {kappa(seen, yes), kappa(seen, no)},
        "also agree when both say no": kappa(both, yes + no),
    }
