"""Lessons 06, 07 and 19: F1, floors, several classes or labels, searches and detectors."""

from statistics import fmean, geometric_mean

import numpy as np
import pandas as pd
from sklearn.metrics import average_precision_score

from tests.questions.answers.counting import told
from tests.questions.answers.labels_and_searches import indicators, search
from tests.questions.answers.many_classes import against_the_rest

from . import proves, share


def f1(tp, fp, fn):
    return share(2 * tp, fp + fn)


@proves("f1-from-table", "f1-from-words")
def _(p, right):
    tp, fp, fn, tn = p.cells if p.tables else told(p)
    precision, recall, cleared = share(tp, fp), share(tp, fn), share(tn, fp)
    rates, cells = [precision, recall], [tp, fn, fp, tn]
    return {
        "Solution": [*([] if p.tables else cells), tp, tp, fp, fn, right],
        "arithmetic mean @f1-as-arithmetic-mean": [fmean(rates), *rates],
        "TP counted only once @f1-without-the-two": [share(tp, fp + fn), tp, tp, fp, fn],
        "half of F1 @f1-without-the-two": [right / 2, tp, tp, fp, fn],
        "accuracy @f1-counts-tn": [share(tp + tn, fp + fn), tp, tn, *cells],
        "doubled only on top @f1-without-the-two": [2 * share(tp, fp + fn), tp, tp, fp, fn],
        "no TP underneath": [2 * tp / (fp + fn), tp, fp, fn],
        "whole table @divided-by-whole-table": [2 * tp / sum(cells), tp, *cells],
        "TN added @f1-counts-tn": [f1(tp, fp, fn + tn), tp, tp, fp, fn, tn],
        "TN in place of FN @f1-counts-tn": [f1(tp, fp, tn), tp, tp, fp, tn],
        "TN in place of FP @f1-counts-tn": [f1(tp, tn, fn), tp, tp, fn, tn],
        "without the misses @cell-left-out": [f1(tp, fp, 0), tp, tp, fp],
        "without the false alarms @cell-left-out": [f1(tp, 0, fn), tp, tp, fn],
        "other class's @wrong-positive-class": [f1(tn, fn, fp), tn, tn, fp, fn],
        "precision alone": [precision, tp, tp, fp],
        "recall alone": [recall, tp, tp, fn],
        "the product": [precision * recall, *rates],
        "top of the fraction": [2 * precision * recall, *rates],
        "geometric mean": [geometric_mean(rates), *rates],
        "specificity in place of precision @f1-counts-tn": [
            2 / (1 / recall + 1 / cleared),
            *[recall, cleared] * 2,
        ],
    }


@proves("f1-from-two-rates", "f1-of-always-positive")
def _(p, right):
    is_lazy = "goes wrong" in p.text
    precision, recall = rates = (p.numbers[0], 1) if is_lazy else p.read("precision of # .+ of #")
    top = 2 * precision * recall
    return {
        "Solution": [*rates, *rates, right, *rates, fmean(rates)],
        "arithmetic mean @f1-as-arithmetic-mean": fmean(rates),
        "half of F1 @f1-without-the-two": right / 2,
        "precision alone": precision,
        "recall alone": recall,
        "the product": precision * recall,
        "top of the fraction": top,
        "geometric mean": geometric_mean(rates),
        "bottom of the fraction": precision + recall,
        "brackets": {top / precision + recall, top / recall + precision},
    }


@proves("f1-against-flagging-all")
def _(p, right):
    rate, claimed = p.read(", # .+ an F1 of #")
    tp, fp = 100 * rate, 100 * (1 - rate)
    return {"Solution": [tp, fp, 2 * tp, 2 * tp, fp, f1(tp, fp, 0)], "may sound good": claimed}


@proves("flaw-in-an-f1")
def _(p, right):
    tp, fp, fn, tn = p.cells
    ill, well = tp + fn, fp + tn
    return {
        "That would have": [ill, well, 2 * ill, 2 * ill, well, f1(ill, well, 0)],
        "can hide that": [well, tn],
        "would become": [tn, tn, tn, fp, fn, f1(tn, fn, fp)],
        r"Another (\d+)": int,
    }


@proves("best-above-a-floor")
def _(p, right):
    t, (floored, floor, wanted) = p.table, p.read(r"The (\w+) must be at least #.+ best (\w+)")
    errors = {"recall": t.FN, "precision": t.FP}
    rates = {name: share(t.TP, wrong) for name, wrong in errors.items()}
    best = rates[wanted][rates[floored] >= floor].idxmax()

    def steps(name, k):
        return [t.TP[k], t.TP[k], errors[name][k], rates[name][k]]

    each = [x for k in t.index for x in steps(floored, k)]
    return {
        "Solution": [*each, floor, f"{best} has the best {wanted}", *steps(wanted, best)],
        f"best {wanted} of all @metric-unguarded": rates[wanted].max(),
        f"has the best {floored}": [rates[wanted][rates[floored].idxmax()], floor],
        f"right version's {floored} @sensitivity-for-precision": rates[floored][best],
    }


def by_class(p):
    """Each class's four counts against the rest, and its rates."""
    t = pd.DataFrame({name: against_the_rest(p.matrix, name) for name in p.matrix.index}).T
    return t.assign(
        recall=share(t.tp, t.fn),
        precision=share(t.tp, t.fp),
        specificity=share(t.tn, t.fp),
        F1=f1(t.tp, t.fp, t.fn),
    )


def averages(t):
    return {
        r"is (?:the )?macro (\w+)": lambda rate: t[rate].mean(),
        r"is weighted (\w+)": lambda rate: np.average(t[rate], weights=t.tp + t.fn),
    }


@proves("average-the-recalls")
def _(p, right):
    t, n = by_class(p), p.matrix.sum().sum()
    return averages(t) | {
        "Solution": [*np.ravel([t.tp, t.tp + t.fn], "F"), right],
        "large classes count more @macro-for-weighted": t.tp.sum() / n,
        "by the columns @sensitivity-for-precision": t.precision.mean(),
        "added the recalls": {t.recall.sum(), 100 * t.recall.sum()},
        "divided by 2": t.recall.sum() / 2,
        "by all the cases @divided-by-whole-table": (t.tp / n).mean(),
    }


@proves("micro-f1-of-a-matrix")
def _(p, right):
    t = by_class(p)
    tp, errors = t.tp.sum(), t.fp.sum()
    return averages(t) | {
        "Solution": [tp, errors, tp, tp + errors, right],
        "Each error counts twice": f1(tp, errors, 0),
        "TP only once @f1-without-the-two": share(tp, 2 * errors),
    }


@proves("rate-of-one-class")
def _(p, right):
    t, (rate, name) = by_class(p), p.read(r"What is the (\w+) for (\w+)")
    c, n = t.loc[name], p.matrix.sum().sum()
    return averages(t) | {
        "Solution": ["row" if rate == "recall" else "column", c.tp, c.tp / right, right],
        "column, which gives precision @sensitivity-for-precision": c.precision,
        "row, which gives recall @sensitivity-for-precision": c.recall,
        "by all the cases @divided-by-whole-table": c.tp / n,
        r"this class's (\w+)": c.get,
        "the accuracy of this class @accuracy-for-rate": (c.tp + c.tn) / n,
    }


@proves("one-count-of-a-class")
def _(p, right):
    m, t, name = p.matrix, by_class(p), p.read("With “(.+?)”")
    c, rest = t.loc[name], m.drop(index=name, columns=name).to_numpy().ravel()
    parts = {
        "false positives": ["column", *m[name].drop(name)],
        "false negatives": ["row", *m.loc[name].drop(name)],
        "true negatives": rest,
    }
    return {
        "Solution": [*parts[p.read(r"how many (\w+ \w+)")], right],
        "rest of the row @fp-for-fn": c.fn,
        "rest of the column @fp-for-fn": c.fp,
        "whole row @margin-for-errors": c.tp + c.fn,
        "whole column @margin-for-errors": c.tp + c.fp,
        "rest of the diagonal @tn-as-diagonal": t.tp.sum() - c.tp,
        "only the row": c.tn + c.fp,
    }


@proves("collapse-one-class")
def _(p, right):
    tp, fp, fn, tn = right.values()
    n = tp + fp + fn + tn
    return {
        "Solution": [tp, fn, fp, tn],
        "False alarms are in the column @fp-for-fn": {"fp": fn, "fn": fp},
        "rest of the diagonal @tn-as-diagonal": {"tn": np.trace(p.matrix) - tp},
        "diagonal cell is not an error @margin-for-errors": {"fp": fp + tp, "fn": fn + tp},
        "only FP and FN": {"tn": n - fp - fn},
        "only the row": {"tn": n - tp - fn},
        "only the column": {"tn": n - tp - fp},
        "everything but TP": {"tn": n - tp},
        "TP away twice": {"tn": n - (tp + fn) - (tp + fp)},
        "whole column @margin-for-errors": {"fp": tp + fp},
        "whole row @margin-for-errors": {"fn": tp + fn},
        "rest of the row @fp-for-fn": {"fp": fn},
        "rest of the column @fp-for-fn": {"fn": fp},
    }


@proves("flaw-in-many-classes")
def _(p, right):
    t, n = by_class(p), p.matrix.sum().sum()
    return {
        "recall for “(.+?)”": lambda k: [t.tp[k], t.tp[k] + t.fn[k], *[t.recall[k]] * 2],
        "“For “(.+?)”.* false positives": lambda k: [t.fp[k]] * 2,
        "“For “(.+?)”.* true negatives": lambda k: [t.tn[k]] * 2,
        "Off the diagonal": [t.fp.sum(), n, t.fp.sum() / n],
    }


@proves("average-from-a-report")
def _(p, right):
    rows = p.table.to_numpy()
    scores, sizes = rows.T

    def steps(first, second):  # the classes come in any order
        key = 0 if "macro" in p.text else 1
        said = [float(first), float(second)]
        order = sorted(rows, key=lambda row: [*said, row[key]].index(row[key]))
        if key == 0:
            return [*(score for score, _ in order), len(rows), right]
        return [*(x for row in order for x in row[::-1]), sizes.sum(), right]

    return {
        r"Solution.*\(([\d.]+).*? \+ ([\d.]+)": steps,
        "is the macro @macro-for-weighted": scores.mean(),
        "is the weighted @macro-for-weighted": np.average(scores, weights=sizes),
    }


@proves("count-over-labels")
def _(p, right):
    truth, said = indicators(p.table)
    rows = [(truth & said).sum(1), (said > truth).sum(1), (truth > said).sum(1)]
    spoilt = (truth != said).any(axis=1)
    tp = truth[~spoilt].sum()
    return {
        "Solution": [x for row in rows for x in (*row, row.sum())],
        "wholly wrong @set-as-class": {
            "tp": tp,
            "fp": said[spoilt].sum(),
            "fn": truth[spoilt].sum(),
        },
        "has an error too @set-as-class": {"tp": tp},
        "An FP is @fp-for-fn": {"fp": right["fn"], "fn": right["fp"]},
    }


@proves("exact-match-of-cases")
def _(p, right):
    truth, said = indicators(p.table)
    n, partly = len(truth), (truth & said).any(axis=1) | (truth == said).all(axis=1)
    return {
        "Solution": [right * n, n, right * n, n, right],
        "partly right @partly-right-as-exact": partly.mean(),
        "yes-or-no answers @answers-for-cases": 1 - (truth != said).sum() / (3 * n),
    }


@proves("score-of-saying-nothing")
def _(p, right):
    labels, n, none, one, two = p.numbers
    answers, yes = labels * n, one + 2 * two
    by_answer = [labels, n, answers, one, two, yes, answers, yes, answers, right]
    return {
        "Solution": [none, n, right] if "exact match" in p.text else by_answer,
        "That is the exact match @answers-for-cases": none / n,
        "yes-or-no answers @answers-for-cases": 1 - yes / answers,
    }


@proves("micro-f1-over-labels")
def _(p, right):
    t, (tp, fp, fn) = p.table, p.table.sum()
    return {
        "Solution": [tp, fp, fn, tp, tp, fp, fn, right],
        "macro F1": f1(t.TP, t.FP, t.FN).mean(),
        "counts TP twice @f1-without-the-two": share(tp, fp + fn),
    }


@proves("rate-of-a-detector")
def _(p, right):
    rate, name = p.read(r"What is its (\w+) for (\w+)")
    line, other = [p.matrix.loc[name], p.matrix[name]][:: 1 if rate == "recall" else -1]
    tp, lost = line[name], line["background"]
    why = "never found" if rate == "recall" else "made where there was nothing"
    return {
        "Solution": [tp, *line, right],
        f"left out the .* {why} @background-left-out": [tp / (line.sum() - lost), lost],
        "other axis @sensitivity-for-precision": tp / other.sum(),
    }


@proves("macro-recall-of-a-detector")
def _(p, right):
    counts = p.matrix.drop("background").to_numpy(float)
    found, sizes = counts.diagonal(), counts.sum(axis=1)
    return {
        "Solution": [*sizes, *np.ravel([found, sizes], "F"), right],
        "a recall of 0 @background-as-class": fmean([*(found / sizes), 0]),
        "background column @background-left-out": fmean(found / counts[:, :-1].sum(axis=1)),
    }


@proves("flaw-in-a-detectors-report")
def _(p, right):
    tp, fn, fp = p.numbers[:3]
    return {
        "Its precision": [tp, tp, fp, *[share(tp, fp)] * 2],
        "Its recall": [tp, tp, fn, *[share(tp, fn)] * 2],
        "Its F1": [tp, tp, fp, fn, *[f1(tp, fp, fn)] * 2],
    }


@proves("rate-at-a-cut-off")
def _(p, right):
    (results, relevant), top = search(p), p.read("top #")
    hits = results[: int(top)].sum()
    own, other = (relevant, top) if "the recall" in p.text else (top, relevant)
    return {
        "Solution": [top, hits, hits, own, right],
        "out of those shown @sensitivity-for-precision": hits / other,
        "never returned @unfound-left-out": hits / results.sum(),
    }


@proves("average-precision-with-misses")
def _(p, right):
    relevant, _, *ranks = p.numbers
    return {
        "Solution": [*(x for pair in enumerate(ranks, 1) for x in pair), relevant, right],
        "that came back @unfound-left-out": right * relevant / len(ranks),
    }


@proves("mean-of-two-searches")
def _(p, right):
    lists = [[row.Relevant, *map(int, row.Others.split(", "))] for row in p.table.itertuples()]
    ranks = [sum(score >= scores[0] for score in scores) for scores in lists]
    truth = [k == 0 for scores in lists for k in range(len(scores))]
    return {
        "Solution": [*ranks, 1, ranks[0], 1, ranks[1], right],
        "pooled list @pooled-for-mean": average_precision_score(truth, sum(lists, [])),
    }


@proves("threshold-under-a-floor")
def _(p, right):
    rates = share(p.table["Right"], p.table["False"]).rename(int)
    below = max(rates.index[rates.index < right])

    def steps(threshold):
        tp, fp = p.table.loc[str(threshold)]
        return [tp, tp, fp, share(tp, fp)]

    return {
        "Solution": [right, *steps(right), *steps(below), right],
        "highest precision @floor-overshot": rates.idxmax(),
        "under the floor": [below, *steps(below)],
    }


@proves("false-alerts-within-a-floor")
def _(p, right):
    floor, tp = p.numbers
    return {
        "Solution": [tp, floor, tp / floor, tp / floor, tp, right],
        "Hint": floor,
        "share of the right alerts @odds-for-share": tp * (1 - floor),
        "all the alerts": tp / floor,
    }


@proves("flaw-in-a-floor")
def _(p, right):
    floor, _, tp, positives = p.numbers[:4]
    return {"Recall is": [tp, positives, *[tp / positives] * 2], "On new cases": floor}
