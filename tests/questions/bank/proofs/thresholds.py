"""Lessons 08 and 09: thresholds, costs and curves."""

import re

import numpy as np

from tests.questions.answers.thresholds import cells_at, costs

from . import proves, share
from .cells import swapped_tables
from .metrics import tree_proof


@proves("scores-to-cells")
def _(p, right):
    at, (tp, fp, fn, tn) = p.read("threshold at #"), right.values()
    above = cells_at(*p.scores, at + 0.5)
    return {
        "Solution": [at, tp, fp],
        "a score of exactly @at-the-threshold": [above, at],
        "the positive that scores @at-the-threshold": [{c: above[c] for c in ("tp", "fn")}, at],
        "the negative that scores @at-the-threshold": [{c: above[c] for c in ("fp", "tn")}, at],
        "low scores @threshold-backwards": {"tp": fn, "fp": tn, "fn": tp, "tn": fp},
        r"threshold of (\d+)": lambda other: [cells_at(*p.scores, int(other)), int(other)],
        **swapped_tables(tp, fp, fn, tn),
    }


@proves("rate-at-a-threshold")
def _(p, right):
    at, rate = p.read(r"threshold at #, what is the (\w+)")
    scores = np.array(p.scores[rate == "specificity"])

    def called(flagged):
        return np.mean(flagged if rate == "sensitivity" else ~flagged)

    n = len(scores)
    return {
        "Solution": [
            n,
            right * n,
            at,
            "or more" if rate == "sensitivity" else "under",
            right * n,
            n,
            right,
        ],
        "A score of exactly @at-the-threshold": [called(scores > at), at],
        "low scores positive @threshold-backwards": {called(scores <= at), called(scores < at)},
    }


@proves("threshold-for-a-target")
def _(p, right):
    scores, target = p.scores[0], p.read("at least #")
    n, found = len(scores), round(target * len(scores))
    lower = max(score for score in scores if score < right)
    return {
        "Solution": [target, n, found, *sorted(scores, reverse=True)[:found], right],
        "not the highest @at-the-threshold": right - 1,
        "up from the lowest @threshold-backwards": sorted(scores)[found - 1],
        "That finds": [lower, sum(score >= lower for score in scores), n],
    }


@proves("price-the-errors")
def _(p, right):
    (a, b), (tp, fp, fn, _) = costs(p), p.cells

    def priced(*phrases):
        first, second = (
            getattr(p.cells, p.cell(*x.replace(" but", "").split(", "))) for x in phrases
        )
        return a * first + b * second

    return {
        "Solution": [a, fp, b, fn, right],
        "other's price @costs-swapped": b * fp + a * fn,
        "counts the errors @costs-ignored": fp + fn,
        "misses alone @one-error-priced": b * fn,
        "false alarms alone @one-error-priced": a * fp,
        "both prices": (a + b) * (fp + fn),
        f"charged {a:.0f} for every error": [a * (fp + fn), a],
        f"charged {b:.0f} for every error": [b * (fp + fn), b],
        "one cost from the other": abs(a * fp - b * fn),
        "priced “(.+)” as the false alarms and “(.+)” as": priced,
        "every alarm": a * (tp + fp) + b * fn,
        "every positive": a * fp + b * (tp + fn),
        "only counted the misses @one-error-priced": a * fp + fn,
        "only counted the false alarms @one-error-priced": fp + b * fn,
    }


@proves("cheapest-of-five-thresholds")
def _(p, right):
    (a, b), t = costs(p), p.table.rename(int)
    totals = a * t.FP + b * t.FN
    steps = {k: [k, a, t.FP[k], b, t.FN[k], totals[k]] for k in t.index}
    return {
        "Solution": sum(steps.values(), []),
        "fewest errors @costs-ignored": (t.FP + t.FN).idxmin(),
        "swapped the prices @costs-swapped": (b * t.FP + a * t.FN).idxmin(),
        **{f"costs {a:.0f} × {t.FP[k]:.0f} . {b:.0f} × {t.FN[k]:.0f} ": steps[k] for k in t.index},
        "a total cost": set(totals),
    }


@proves("saving-from-a-threshold")
def _(p, right):
    fewer, kind, more = p.read("# fewer (.+?) and # more")
    saved, paid = costs(p)[:: -1 if kind == "misses" else 1]
    gain, loss = fewer * saved, more * paid
    return {
        "Solution": [fewer, saved, gain, more, paid, loss, gain, loss, right],
        f"saving on {kind} @one-error-priced": gain,
        "other's cost @costs-swapped": abs(fewer * paid - more * saved),
        "number of errors @costs-ignored": abs(fewer - more),
    }


@proves("when-the-costs-change")
def _(p, right):
    a, b, c, d = p.numbers[2:]
    return {"Solution": [b / a, d / c]}


@proves("cost-to-report")
def _(p, right):
    tuned = p.table["validation set"]
    return {
        "Solution": [int(tuned.idxmin()), right],
        "cases that chose it @judged-where-tuned": tuned.min(),
        "lowest cost on the test set @judged-where-tuned": p.table["test set"].min(),
    }


@proves("cost-to-expect")
def _(p, right):
    (a, b), tuned, n = costs(p), p.read(r"cheapest in (\w+)"), p.read("There are #")
    ((fp, fn),), times = p.table.drop(tuned).to_numpy(), p.read("the next #") / n
    totals, fair = a * p.table.FP + b * p.table.FN, a * fp + b * fn
    return {
        "Solution": [fp, a, fn, b, fair, times, times, fair, right],
        f"used {tuned} @judged-where-tuned": times * totals[tuned],
        "both months @judged-where-tuned": times * totals.mean(),
        "Scale it up": [fair, n],
    }


@proves("flaw-in-a-threshold")
def _(p, right):
    return {"A fair estimate": p.read("and # on a second batch of #")[::-1]}


@proves("roc-point-of-a-table", "place-a-roc-point")
def _(p, right):
    (x, y), at = right.values(), None if p.tables else p.read("the threshold #")
    tp, fp, fn, tn = p.cells if p.tables else cells_at(*p.scores, at).values()
    ill, well = tp + fn, fp + tn
    across, up = {"x": fp / (ill + well)}, {"y": tp / (ill + well)}

    def above():
        cells = cells_at(*p.scores, at + 0.5)
        return [{"x": cells["fp"] / well, "y": cells["tp"] / ill}, at]

    return {
        "Solution": [fp, well, x, tp, ill, y] if p.tables else [fp, well, tp, ill],
        "wrong (?:way round|axes) @roc-axes-swapped": {"x": y, "y": x},
        "x is the specificity @complement": {"x": tn / well},
        "x divides @fdr-for-type-i-rate": {"x": share(fp, tp)},
        "score of exactly @at-the-threshold": above,
        "Those are counts": {"x": fp, "y": tp},
        "a count.* negatives": {"x": fp},
        "a count.* positives": {"y": tp},
        "by all the cases @divided-by-whole-table": (across, up, across | up),
        "below the threshold @threshold-backwards": {"x": tn / well, "y": fn / ill},
        "that are missed @complement": {"y": fn / ill},
        "That is precision @sensitivity-for-precision": {"y": share(tp, fp)},
        "false alarms by the number of positives": {"x": fp / ill},
        "true positives by the number of negatives": {"y": tp / well},
        "negative too many": {"x": (fp + 1) / well},
        "negative too few": {"x": (fp - 1) / well},
        "positive too many": {"y": (tp + 1) / ill},
        "positive too few": {"y": (tp - 1) / ill},
    }


@proves("errors-at-a-roc-point")
def _(p, right):
    ill, well, x, y = p.numbers[2:]
    is_misses = "many misses" in p.text
    size, rate, other = (ill, 1 - y, 1 - x) if is_misses else (well, x, y)
    return {
        "Solution": [*[rate] * is_misses, rate, size, right],
        "other coordinate @roc-axes-swapped": size * other,
        "all the cases @divided-by-whole-table": (ill + well) * rate,
        "called rightly @complement": size - right,
    }


@proves("roc-point-to-precision")
def _(p, right):
    x, y, ill, well = p.numbers
    tp, fp = y * ill, x * well
    return tree_proof(share(ill, well), y, 1 - x) | {
        "Solution": [y, ill, tp, x, well, fp, tp, tp + fp, right],
        "the sensitivity\\. @sensitivity-for-precision": y,
        "the specificity\\. @fdr-for-type-i-rate": 1 - x,
        "the same size @base-rate-ignored": share(y, x),
        "flags that are false alarms @complement": share(fp, tp),
    }


@proves("auc-by-counting-pairs")
def _(p, right):
    ill, well = p.scores
    gaps = np.subtract.outer(ill, well)
    wins, ties, losses, pairs = (gaps > 0).sum(), (gaps == 0).sum(), (gaps < 0).sum(), gaps.size
    zipped, cases = np.sign(gaps.diagonal()), len(ill) + len(well)
    return {
        "Solution": [len(ill), len(well), pairs, wins, ties, wins, ties, pairs, right],
        "wins outright @auc-backwards": losses / pairs,
        "wins or ties @auc-backwards": (losses + ties) / pairs,
        "negative wins @auc-backwards": (losses + ties / 2) / pairs,
        "a tie nothing @ties-miscounted": wins / pairs,
        "a tie as a win @ties-miscounted": (wins + ties) / pairs,
        "tied pairs out @ties-miscounted": share(wins, losses),
        "AUC of guessing": 0.5,
        "counts the wins": wins + ties / 2,
        "counts the outright wins": wins,
        "outright wins by the number of cases": wins / cases,
        "by the number of cases": (wins + ties / 2) / cases,
        "like a zip": {
            (sum(zipped > 0) + tie * sum(zipped == 0)) / n
            for tie in (0, 0.5)
            for n in (len(zipped), pairs)
        },
        "too few wins": {right - k / 2 / pairs for k in range(1, 5)},
        "too many wins": {right + k / 2 / pairs for k in range(1, 5)},
    }


@proves("auc-from-three-grades")
def _(p, right):
    (_, b, c), (d, e, _) = ill, well = p.table.to_numpy()
    pairs, wins, ties = ill.sum() * well.sum(), b * d + c * (d + e), ill @ well
    sums = [ill.sum(), well.sum(), pairs, b, d, c, d + e, wins, *(ill * well), ties]
    return {
        "Solution": [*sums, wins, ties, pairs, right],
        "nothing for a tie @ties-miscounted": wins / pairs,
        "tie as a win @ties-miscounted": (wins + ties) / pairs,
        "negative scores higher @auc-backwards": 1 - right,
    }


@proves("what-an-auc-says")
def _(p, right):
    return {"No information": 0.5, "pairs": p.read("AUC is #")}


@proves("average-precision-of-a-ranking")
def _(p, right):
    listed = re.findall(r"\d\. ([a-z ]+?)(?= \d\.| What)", p.text)
    truth = np.array([p.role(name) == "positive" for name in listed])
    found, places = truth.cumsum(), np.arange(len(truth)) + 1
    precisions, fractions = found / places, np.ravel([found[truth], places[truth]], "F")
    return {
        "Solution": [*places[truth], *fractions, *fractions, truth.sum(), right],
        "after every case @ap-over-every-case": precisions.mean(),
        "by all the cases @ap-over-every-case": precisions[truth].sum() / len(truth),
        "last positive": precisions[truth][-1],
        "the prevalence": truth.mean(),
        "sum of the precisions": precisions[truth].sum(),
        "averaged the recalls @sensitivity-for-precision": found[truth].mean() / truth.sum(),
    }


@proves("average-precision-of-guessing")
def _(p, right):
    ill, well = p.numbers
    return {
        "Solution": [ill, ill + well, right],
        "rival's AUC @ap-against-half": 0.5,
        "share of negatives @complement": share(well, ill),
        "by the negatives @odds-for-share": ill / well,
    }


@proves("flaw-in-two-curves")
def _(p, right):
    ill, well, _, x, y = p.numbers[2:7]
    tp, fp = y * ill, x * well
    return {
        "beside": [x, well, fp, y, ill, tp, fp, tp + fp, share(fp, tp), x, share(fp, tp)],
        "the recall is": y,
        "Guessing gets": [ill, ill + well, share(ill, well)],
    }
