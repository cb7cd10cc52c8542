"""The steps that fixed exercises' solutions and replies state, worked from their prompts.

A bare number is one that the text chooses, such as a crowd to imagine or a slider's setting.
"""

from math import comb, log

from scipy import stats

RASH = [[3, 97], [4, 896]]
Z = stats.norm()


def wilson(right, n):
    return stats.binomtest(right, n).proportion_ci(method="wilson")


def chance(odds):
    return odds / (1 + odds)


# fmt: off
WORKINGS = {
    "two-searches": [1 + sum(other > 70 for other in (95, 85))],
    "students-f1-for-af": [13 - 12, 12 / (12 + 9), 12 / 13, 805 / (805 + 9)],
    "flu-and-coughs": [30 + 2, 30 + 150],
    "liver-outside-the-frame": [32 + 54, 32 + 54 + 1000],
    "penguin-note-flaw": [52 / (44 + 56 + 52), 124 / (44 + 124)],
    "tally-the-forecasts": [10 / 2, 10 / 2 - 1],
    "antigen-error-rate": [2 + 8, 185 + 32],
    "bolts-finish-accuracy": [30 + 410, 15 + 45, 30 / 45, 410 / 455],
    "churn-baseline": [(60 + 740) / 1000],
    "fraud-accuracy-flaw": [500 - 200, 1 - 200 / 100_000, 200 / 100_000],
    "accuracy-from-two-rates": [100 + 900, 0.6 * 100, 0.9 * 900, 0.6 * 100 + 0.9 * 900],
    "antigen-finish-specificity": [32 + 185],
    "leaflet-specificity-flaw": [1 - 0.7],
    "scanner-which-rate": [100 - 93],
    "sensitivity-by-hand": [28 + 2680],
    "doping-finish-the-tree": [1 - 0.96, (1 - 0.96) * 950, 1 - 0.8],
    "good-test-poor-precision": [9 + 32],
    "plagiarism-precision-flaw": [2000 - 50, 100 - 40],
    "shoplifter-precision": [
        200_000, 200_000 / 1000, 0.9 * 200, 200_000 - 200, 0.005 * 199_800, 180 + 999,
    ],
    "finley-finish-f1": [28 / (28 + 72), 28 / (28 + 23), 2680 / (2680 + 72)],
    "high-f1-no-skill": [2 * 225, 2 * 225 + 50],
    "search-f1-flaw": [100 - 60, 100 + 120],
    "birdsong-which-average": [40 - 3],
    "how-many-classifiers": [5],
    "one-vs-all-accuracy-flaw": [1000 - 600, 1 - 600 / 1000, 20 - 2],
    "find-95-percent-of-tumours": [12.7],
    "tumour-cost": [10],
    "tumour-precision": [206 + 163],
    "auc-far-below-half": [1 - 0.1],
    "auc-of-seven-scores": [3, 4, sum(p > n for p in (40, 60, 90) for n in (10, 40, 50, 70))],
    "auc-report": [50_000, 50_000 / 500, round(0.04 * 49_900, -2), 2000 + 100],
    "finish-a-roc-point": [5],
    "roc-point-in-screening": [0.8 * 100 + 0.05 * 9900],
    "a-narrower-margin": [12 / 4, 5, 6, 7, 8],
    "flaw-no-false-alarms": [wilson(15, 15).low],
    "liver-textbook-interval": [
        32 / 86, Z.ppf(0.975), 0.9, Z.ppf(0.95), 0.99, Z.ppf(0.995), Z.cdf(1) - Z.cdf(-1), 5, 2.5,
    ],
    "prove-ninety-percent": [
        next(tp for tp in range(1, 60) if wilson(tp, tp + 1).low >= 0.9), 59 / 60,
    ],
    "false-discoveries-in-a-lab": [0.05 * 2000, 0.95 * 2000, 0.6 * 100, 0.05 * 1900],
    "flaw-no-evidence": [comb(6, 3), comb(3, 2) * comb(3, 1)],
    "ten-cups": [3, 4, 5, 5 + 5],
    "trustworthy-discoveries": [0.001, 0.8, 0.8 * 100, 0.8 * 100 + round(0.001 * 900)],
    "many-tables-false-alarms": [100, 0.05 * 100],
    "rare-rash-which-test": [
        stats.chi2_contingency(RASH, correction=False).pvalue, stats.fisher_exact(RASH).pvalue, 50,
    ],
    "reminders-relative-risk": [(6 / 50) / (30 / 100)],
    "shoppers-flaw": [10.2, 10.0, (0.102 + 0.1) / 2 * 1_000_000],
    "sure-but-slight": [76, 100],
    "flatter-the-keyhole": [87 + 263],
    "audit-report-flaw": [
        1000, 0.8 * 20, 1000 - 20, 16 / 980, 0.8 * 100, 1000 - 100, 80 / 900,
        2 * 80 / 1000, 2 * 16 / 1000,
    ],
    "forced-false-positive-rate": [0.9 * 400, 360 / 0.75, 480 - 360, 1000 - 400, 1 - 0.75],
    "same-errors-two-clinics": [1000],
    "small-group-gap": [0.95, *wilson(4, 5)],
    "borderline-result": [24 / 80, 30 / 200],
    "cleared-but-likely": [
        1 - 0.8, 70, 100 - 70, 70 / 30, 20 / 95, 70 / 30 * 20 / 95, 1 + 70 / 30 * 20 / 95,
    ],
    "finish-the-odds": [20 / 80, 6 * 20 / 80, 1 + 6 * 20 / 80],
    "liver-lr-negative": [27 / (231 + 27), 54 / (32 + 54)],
    "ratio-against-the-tree": [
        0.75 * 40, 1000 - 40, 1 - 0.95, 0.05 * 960, 30 + 48, 40 * 75 / 5, 40 / 1000,
    ],
    "same-swab-twice-flaw": [10, 100 - 10, 9 * 90 / 10],
    "sensitive-but-no-use": [1 - 0.95, 1 / 0.05],
    "agree-without-skill": [45 + 2 + 2],
    "finish-the-correction": [500 / 50, 70 * 2, 4 * 10, 30 * 2, 46 * 10],
    "gallstone-abstract": [210 - 60],
    "moderators-kappa": [
        12 + 67, 0.79, (12 + 8) / 100, (12 + 13) / 100, 0.2 * 0.25, 0.8 * 0.75,
        0.2 * 0.25 + 0.8 * 0.75, 1 - 0.25, 1 - 0.65, 0.79 - 0.65, 0.5,
    ],
    "perfect-test-poor-reference": [1 - 0.6],
    "write-corrected-sensitivity": [1 / 4],
    "finish-a-brier-score": [4, 1 - 0.9, 1 - 0.4, 0.7**2, (1 - 0.4) ** 2],
    "log-loss-of-a-bad-day": [1 - 0.3, 1 - 0.9, 3, 10, log(0.8), log(1 - 0.3), log(1 - 0.9)],
    "net-benefit-at-one-in-five": [100 * 0.2],
    "repair-the-forecasts": [sum(k / 10 * (1 - k / 10) for k in range(1, 10)) / 9],
    "risk-calculator-report": [chance(60 / 40 * 2 / 98)],
    "count-a-fold": [60 / 5, 5 - 1],
    "precision-after-a-balanced-test": [1000, 0.02 * 1000, 1000 - 20, 0.8 * 20, 0.1 * 980, 16 + 98],
}
# fmt: on
