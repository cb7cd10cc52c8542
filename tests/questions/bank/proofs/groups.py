"""Lessons 13, 17 and 18: audits, the fair testing of a model, and judges."""

from math import sqrt

from tests.questions.answers.inference import trials
from tests.questions.answers.prompts import Cells

from . import proves, share
from .metrics import FRACTIONS, claimed, divided


def cells_of(counts):
    return Cells(**counts.rename(str.lower))


@proves("error-rate-in-a-group")
def _(p, right):
    rate, group = p.read(r"What is the (.+?) in the group “(.+?)”")
    tp, fp, fn, _ = cells_of(p.table.loc[group])
    pooled = divided(cells_of(p.table.sum()), *FRACTIONS[rate])[0]
    return {
        "Solution": right,
        "both groups together @pooled-for-group": pooled,
        "share found @complement": share(tp, fn),
        "everyone flagged @fdr-for-type-i-rate": share(fp, tp),
    }


@proves("gap-between-two-groups")
def _(p, right):
    first, second = (cells_of(row) for _, row in p.table.iterrows())
    asked = FRACTIONS[p.read(r"is the (false \w+ rate)")]
    (a, m, of_m), (b, n, of_n) = divided(first, *asked), divided(second, *asked)

    def gap(name):
        return 100 * abs(divided(first, *FRACTIONS[name])[0] - divided(second, *FRACTIONS[name])[0])

    return {
        "Solution": [m, of_m, a, n, of_n, b, right],
        "both together @pooled-for-group": 100 * (a - (m + n) / (of_m + of_n)),
        r"gap in the (false \w+ rate) @fp-for-fn": gap,
        "two counts": abs(m - n),
    }


@proves("flaw-in-an-audit")
def _(p, right):
    return {"“In “(.+?)”, the (.+?) is": lambda k, name: claimed(cells_of(p.table.loc[k]), name)}


@proves("which-standard-is-met")
def _(p, right):
    steps = []
    for _, row in p.table.iterrows():
        for name in ("false negative rate", "false positive rate", "precision"):
            rate, *counts = divided(cells_of(row), *FRACTIONS[name])
            steps += [*counts, rate]
    return {"Solution": steps}


@proves("rate-of-the-other-group")
def _(p, right):
    n, errors, _, first, rate = p.numbers
    left = [errors - rate * first, n - first]
    return {
        "Solution": [rate, first, rate * first, *left, *left, right],
        "both groups together @pooled-for-group": errors / n,
        "both groups' cases @divided-by-whole-table": left[0] / n,
    }


@proves("rate-that-base-rate-forces")
def _(p, right):
    found, precision, n, ill = p.numbers
    tp, fp = found * ill, right * (n - ill)
    return {
        "Solution": [tp, precision, tp + fp, fp, fp, n - ill, right],
        "1 − precision @fdr-for-type-i-rate": 1 - precision,
        "by everyone @divided-by-whole-table": fp / n,
        "share of the true positives": tp * (1 - precision) / (n - ill),
    }


@proves("where-the-gap-goes")
def _(p, right):
    *bases, found, held = p.numbers
    steps = []
    for ill, well in ((1000 * base, 1000 * (1 - base)) for base in bases):
        steps += [found, ill, tp := found * ill]
        if "Where is the precision" in p.text:
            steps += [held, well, fp := held * well, tp, tp + fp, share(tp, fp)]
        else:
            steps += [tp, 100 * (1 - held), 100 * held, fp := tp / held - tp, fp, well, fp / well]
    return {"Solution": steps}


@proves("overall-from-case-mix")
def _(p, right):
    day, night, n, nights = p.numbers
    days = n - nights
    hits = [day * days, night * nights]
    return {
        "Solution": [day, days, hits[0], night, nights, hits[1], *hits, n, right],
        "equally common @case-mix-ignored": (day + night) / 2,
        "other group's size": (day * nights + night * days) / n,
    }


@proves("better-on-each-kind")
def _(p, right):
    return {"Solution": [*trials(p)[0].T.ravel()]}


@proves("rate-on-the-same-mix")
def _(p, right):
    (rates, sizes), k = trials(p), "AB".index(p.read(r"expect of (\w)"))
    mixes = sizes / sizes.sum(axis=1, keepdims=True)
    (a, b), (easy, hard) = rates[k], mixes[1 - k]
    return {
        "Solution": [a, b, hard, easy, a, hard, b, right],
        f"{'AB'[k]}'s accuracy on its own mix @case-mix-ignored": rates[k] @ mixes[k],
        "equally common @case-mix-ignored": (a + b) / 2,
        f"That is {'BA'[k]}'s accuracy": rates[1 - k] @ mixes[1 - k],
    }


@proves("gain-on-the-same-cases")
def _(p, right):
    t = p.table if p.table.index.name == "Model" else p.table.T
    model, rule, n = t.loc["right", "wrong"], t.loc["wrong", "right"], t.sum().sum()
    return {
        "Solution": [model, rule, model, rule, n, right],
        "only the model gets right": 100 * model / n,
        "disagree": 100 * (model + rule) / n,
        "a count of": model - rule,
    }


@proves("test-rows-of-known-people")
def _(p, right):
    train, test = p.table["training set"], p.table["test set"]
    both = (train > 0) & (test > 0)
    return {
        "Solution": [*test[both], test[both].sum(), test[both].sum(), test.sum(), right],
        "No row is in both @leak-missed": 0,
        "of the training rows @train-for-test": train[both].sum() / train.sum(),
        "of the people in the test set": both.sum() / (test > 0).sum(),
    }


@proves("chance-of-a-twin-in-training")
def _(p, right):
    scans, test = p.numbers
    others = int(scans) - 1
    return {
        "Solution": [others, *[test] * others, right],
        "one other scan": 1 - test,
        "none of them @complement": test**others,
        "One scan is known": [1 - test**scans, others],
        "all the others are": (1 - test) ** others,
        "swapped the two sets @train-for-test": 1 - (1 - test) ** others,
        "split by patient @rows-as-people": 0,
    }


@proves("positives-to-learn-from")
def _(p, right):
    n, ill, folds = p.numbers
    return {
        "Solution": [ill / folds, folds - 1, right, ill / folds],
        "held out to judge @train-for-test": ill / folds,
        "with its positives @leak-missed": ill,
        "everyone it learns from": n - n / folds,
        "size of the held-out fold @train-for-test": n / folds,
        "does not balance": {(n - n / folds) / 2, n / folds / 2},
        "all the rounds": right * folds,
    }


@proves("flaw-in-a-write-up")
def _(p, right):
    return {r"sound version: \D+(\d+)": int}  # a number that the report chose


@proves("count-that-a-judge-will-give", "which-way-is-the-count-off")
def _(p, right):
    found, cleared, n, ill = p.numbers
    tp, fp = found * ill, (1 - cleared) * (n - ill)
    alarms = [1 - cleared, n - ill, fp]
    way = "about right" if abs(tp + fp - ill) < 1 else "too low" if tp + fp < ill else "too high"
    return {
        "Solution: Hits": [found, ill, tp, *alarms, tp, fp, right],
        "Solution": [1 - found, ill, ill - tp, *alarms, way],
        "perfect judge @apparent-as-true": ill,
        "Those are its hits @one-error-allowed-for": tp,
        "added the false alarms @one-error-allowed-for": ill + fp,
    }


@proves("correct-a-judges-count")
def _(p, right):
    full, cleared, seen = p.numbers
    empty = 1 - cleared
    gain, room = seen - empty, full - empty
    return {
        "Solution": [empty, full, seen, empty, gain, full, empty, room, gain, room, right],
        "share that the judge flags @apparent-as-true": seen,
        "put back the misses @one-error-allowed-for": seen / full,
        "took off the false alarms @one-error-allowed-for": gain,
        "off the bottom of the fraction too": gain / full,
        "runs the sum forwards": seen * full + (1 - seen) * empty,
    }


@proves("one-judge-two-sources")
def _(p, right):
    first, second, seen = p.numbers
    way = "fewer" if second < first else "more"
    return {
        "Solution": [seen, second, right],
        f"for the first. It finds {way} @judge-same-for-all": seen / first,
        "all that it missed @apparent-as-true": seen,
        "average of the two @judge-same-for-all": 2 * seen / (first + second),
    }


@proves("cases-for-people-to-label")
def _(p, right):
    rate, wanted = p.numbers
    rate, side = (rate, "positives") if "sensitivity" in p.text else (1 - rate, "negatives")
    return {
        "Solution": [rate, wanted, rate, right],
        f"Only the actual {side} @labels-for-both-rates": wanted,
        f"other row. You need {side}": wanted / (1 - rate),
        f"how many {side} so few": wanted * rate,
    }


@proves("cases-that-clusters-are-worth")
def _(p, right):
    n, _, clusters, effect = p.numbers
    return {
        "Solution": [n, effect, right],
        "share no luck @clusters-ignored": n,
        "as alike as copies @cluster-as-one-case": clusters,
        "less, not more": n * effect,
    }


@proves("margin-with-clusters")
def _(p, right):
    _, n, margin, _, worth = p.numbers
    return {
        "Solution": [n, worth, n / worth, margin, n / worth, right],
        "fresh evidence @clusters-ignored": margin,
        "under a square root": margin * n / worth,
        "make a margin wider": margin / sqrt(n / worth),
    }


@proves("can-this-count-be-corrected")
def _(p, right):
    return {"Solution": [*p.rates, sum(p.rates)]}


@proves("flaw-in-a-judges-report")
def _(p, right):
    return {"allow for luck": [p.read("check it on #"), p.read("judges # more")]}
