"""Lessons 03 to 05: shares of a table, and predictive values from a base rate."""

from tests.questions.answers.counting import told
from tests.questions.answers.prompts import Cells

from . import proves, share

ALL = "tp fn fp tn"
FRACTIONS = {
    "accuracy": ("tp tn", ALL),
    "error rate": ("fp fn", ALL),
    "prevalence": ("tp fn", ALL),
    "sensitivity": ("tp", "tp fn"),
    "specificity": ("tn", "tn fp"),
    "false positive rate": ("fp", "tn fp"),
    "false negative rate": ("fn", "tp fn"),
    "precision": ("tp", "tp fp"),
    "NPV": ("tn", "tn fn"),
    "false discovery rate": ("fp", "tp fp"),
}
ALIASES = {
    "recall": "sensitivity",
    "Type I error rate": "false positive rate",
    "Type II error rate": "false negative rate",
    "positive predictive value": "precision",
    "negative predictive value": "NPV",
}
MISTAKEN = {
    "accuracy-for-error": {"accuracy", "error rate"},
    "sensitivity-for-specificity": {"sensitivity", "specificity"},
    "type-i-for-type-ii": {"false positive rate", "false negative rate"},
    "sensitivity-for-precision": {"sensitivity", "precision"},
    "specificity-for-npv": {"specificity", "NPV"},
    "ppv-for-npv": {"precision", "NPV"},
    "fdr-for-type-i-rate": {"false positive rate", "false discovery rate"},
}


def mistake(asked, given):
    for name, pair in MISTAKEN.items():
        if pair == {asked, given}:
            return name
    if FRACTIONS[asked][1] == FRACTIONS[given][1]:
        return "complement"
    return "accuracy-for-rate" if given == "accuracy" else ""


def counts(cells, names):
    return [getattr(cells, name) for name in names.split()]


def divided(cells, top, bottom):
    top, bottom = sum(counts(cells, top)), sum(counts(cells, bottom))
    return [top / bottom, top, bottom]


def written(cells, name):
    """The figures of `(12 + 30) / (12 + 3 + 5 + 30) = 84%`."""
    top, bottom = FRACTIONS[ALIASES.get(name, name)]
    return [*counts(cells, top), *counts(cells, bottom), divided(cells, top, bottom)[0]]


def fraction_proof(cells, asked, first=()):
    top, bottom = FRACTIONS[asked]
    rest = bottom.replace(top, "")
    proof = {"cells": cells}
    proof["Solution"] = [*first, *divided(cells, top, bottom)[1:], *written(cells, asked)]
    for given, fraction in FRACTIONS.items():
        proof[f"is (?:the )?{given}[:,] @{mistake(asked, given)}"] = divided(cells, *fraction)
    for side, column in ("positives", "tp fp"), ("negatives", "tn fn"):
        for given in (name for name in FRACTIONS if FRACTIONS[name] == (top, column)):
            key = f"a share of the predicted {side} @{mistake(asked, given)}"
            proof[key] = divided(cells, top, column)
    rates = share(cells.tp, cells.fn), share(cells.tn, cells.fp)
    return proof | {
        "share of the whole table @divided-by-whole-table": divided(cells, top, ALL),
        # Two neighbours in the right row: nothing suggests that the axes were misread.
        "ratio of two cells(?!.*axes) @odds-for-share": lambda: divided(cells, top, rest),
        "all-clears that are wrong @complement": divided(cells, "fn", "tn fn"),
        f"one kind of right answer.* the {cells.tp:.0f} “ @cell-left-out": divided(
            cells, "tp", ALL
        ),
        "one kind of right answer @cell-left-out": divided(cells, "tn", ALL),
        "positives that were found @cell-left-out": divided(cells, "tp", ALL),
        "only the false alarms @cell-left-out": divided(cells, "fp", ALL),
        "only the misses @cell-left-out": divided(cells, "fn", ALL),
        "share predicted positive @predicted-for-actual": divided(cells, "tp fp", ALL),
        "plain mean": [sum(rates) / 2, *rates],
    }


def asked_for(p):
    name = p.read(r"What is the (.+?)\?")
    return ALIASES.get(name, name)


@proves(
    *(f"{name}-from-table" for name in ("accuracy", "error-rate", "prevalence", "npv")),
    *(f"{name}-from-table" for name in ("sensitivity", "specificity", "precision", "recall")),
    "type-i-rate-from-table",
    "type-ii-rate-from-table",
    "rate-after-a-swap",
)
def _(p, right):
    return fraction_proof(p.cells, asked_for(p))


@proves("accuracy-from-words", "rate-from-words")
def _(p, right):
    return fraction_proof(told(p), asked_for(p), counts(told(p), ALL))


def claimed(cells, name):
    return [*written(cells, name), written(cells, name)[-1]]


@proves("flaw-in-a-precision", "flaw-in-an-accuracy")
def _(p, right):
    tp, fp, fn, tn = cells = p.cells
    baseline = (fp + tn) / sum(cells)
    return {
        "The baseline": [fp + tn, sum(cells), baseline, baseline],
        "“The ([\\w ]+) is \\d": lambda name: claimed(cells, name),
        "mostly true negatives": [tp, tp + fn],
        "and the guesser": [tp + tn, fp + tn],
    }


@proves("baseline-from-table")
def _(p, right):
    tp, fp, fn, tn = p.cells
    n, sizes = sum(p.cells), p.matrix.sum(axis=1)
    predicted = tp + fp if p.role(sizes.idxmax()) == "positive" else fn + tn
    return {
        "Solution": [n, sizes.max(), sizes.max(), n, right, tp, tn, n, (tp + tn) / n],
        "the accuracy of": (tp + tn) / n,
        f"“{sizes.idxmin()}”, the rarer @minority-baseline": sizes.min() / n,
        "You counted @baseline-from-predictions": predicted / n,
    }


@proves("accuracy-against-baseline")
def _(p, right):
    rare, accuracy = p.numbers
    return {"Solution": [1 - rare, accuracy], "wrong only about": rare}


@proves("cell-from-accuracy")
def _(p, right):
    n, _, known = p.numbers
    errors = right + known
    return {
        "Solution": [errors / n, n, errors, errors, known, right],
        "all the errors @cell-left-out": errors,
        "from the right answers @accuracy-for-error": n - errors - known,
    }


@proves("accuracy-from-rates")
def _(p, right):
    (found, cleared), (n, ill) = p.rates, p.numbers[-2:]
    tp, tn = found * ill, cleared * (n - ill)
    return {
        "Solution": [found, ill, tp, cleared, n - ill, tn, tp, tn, n, right],
        "plain mean @class-sizes-ignored": (found + cleared) / 2,
        "applied the specificity @sensitivity-for-specificity": (cleared * ill + found * (n - ill))
        / n,
    }


@proves("errors-from-rates")
def _(p, right):
    n, group = p.read(r"Take # \w+ (?:that|who) (.+?)\.")
    step = 1 if p.role(group) == "positive" else -1
    (own, other), (name, other_name) = p.rates[::step], ["sensitivity", "specificity"][::step]
    return {
        "Solution": [f"the {name} applies", own, 1 - own, 1 - own, n, right],
        f"used the {other_name} @sensitivity-for-specificity": n * (1 - other),
        "rightly so @complement": n * own,
        f"applied the {other_name} @sensitivity-for-specificity": n * other,
        "in every 100": [100 * (1 - own), n],
        "both error rates": n * (1 - own + 1 - other),
        "a percentage that the question gives": {100 * own, 100 * other},
    }


@proves("flaw-in-two-rates")
def _(p, right):
    rates = dict(zip(("sensitivity", "specificity"), p.rates, strict=True))

    def steps(name, truth, verdict):
        is_right = p.cell(truth, verdict) in ("tp", "tn")
        return [rates[name], 1 - rates[name], rates[name] if is_right else 1 - rates[name]]

    return {r"The (\w+) is about.*“Of the \w+ \w+ (.+?), \d+% (.+?)\.": steps}


@proves("rate-of-nobody")
def _(p, right):
    n, hits = p.numbers[:2]
    return {"Solution": [n, hits, hits, n, hits / n], "and there are": n}


@proves("flags-in-a-crowd")
def _(p, right):
    n, rate, found, cleared = p.numbers
    ill, well = n * rate, n * (1 - rate)
    tp, fp = ill * found, well * (1 - cleared)
    return {
        "Solution": [ill, found, tp, well, 1 - cleared, fp, tp, fp, right],
        "sensitivity to all @base-rate-ignored": [n * found, rate],
        "Those are the true positives": tp,
        "Those are the false positives": fp,
        "added the true negatives @complement": tp + well * cleared,
        "false positive rate to everyone": tp + n * (1 - cleared),
    }


def tree_proof(size, found, cleared, name="precision"):
    """For NPV, the negatives are the group of this `size`, and the two rates change places."""
    words = {
        "precision": ("positives", "negatives", "sensitivity", "specificity", "flagged"),
        "NPV": ("negatives", "positives", "specificity", "sensitivity", "cleared"),
    }
    own, others, rate, other_rate, picked = words[name]
    rest = 1 - size
    tp, fn, fp, tn = size * found, size * (1 - found), rest * (1 - cleared), rest * cleared
    return {
        f"error rate of the {others} to everyone": share(tp, 1 - cleared),
        f"the {rate}, a share of the {own} @{mistake(name, rate)}": found,
        f"the {other_rate}, a share of the {others} @base-rate-ignored": cleared,
        f"{picked} the {others} at the {other_rate} @complement": share(tp, tn),
        f"the {rate} for both @sensitivity-for-specificity": share(tp, rest * (1 - found)),
        "other's rate @sensitivity-for-specificity": share(size * cleared, rest * (1 - found)),
        "other's size": share(rest * found, size * (1 - cleared)),
        f"{picked} all the {own}": share(size, fp),
        f"bottom of your fraction counts all the actual {own}": tp / (size + fp),
        f"rightly {picked} by the wrongly @odds-for-share": tp / fp,
        f"share of everyone who is {picked}": tp + fp,
        "the accuracy: @accuracy-for-rate": tp + tn,
        "other predictive value @ppv-for-npv": share(tn, fn),
        "brackets round its bottom": tp / tp + fp,
        "multiplied the two rates @base-rate-ignored": found * cleared,
        "as if they were counts @base-rate-ignored": share(found, cleared),
    }


@proves("ppv-from-base-rate", "npv-from-base-rate")
def _(p, right):
    rate, found, cleared = p.numbers
    ill, well = 10_000 * rate, 10_000 * (1 - rate)
    tp, tn = ill * found, well * cleared
    cells = Cells(tp=tp, fn=ill - tp, fp=well - tn, tn=tn)
    first = [rate, ill, found, ill, tp, cells.fn, well, cleared, well, tn, cells.fp]
    is_ppv = p.role(p.read(r"what share (.+?)\?")) == "positive"
    name, tree = (
        ("precision", (rate, found, cleared)) if is_ppv else ("NPV", (1 - rate, cleared, found))
    )
    even = {"if half of @base-rate-ignored": [share(tree[1], 1 - tree[2]), rate]}
    return even | tree_proof(*tree, name) | fraction_proof(cells, name, first)
