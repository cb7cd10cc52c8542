"""What this topic's fixed and drawn questions share."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from operator import mul

from ....core.confusion import ConfusionMatrix
from ....core.showing.formatting import decimal, percent
from ...authoring import Lines, Numbers, Share, Wrong, matrix_table, mistakes
from ...scenarios.scores import score_lists
from ...tree_slips import tree_wrongs
from .mistakes import AP_OVER_EVERY_CASE, AUC_BACKWARDS, ROC_AXES_SWAPPED, TIES_MISCOUNTED

Group = Sequence[int]


def point_question(
    positives: Group, negatives: Group, threshold: int, begun: Sequence[Lines] = ()
) -> Numbers:
    tp, fp = (sum(score >= threshold for score in group) for group in (positives, negatives))
    x, y = fp / len(negatives), tp / len(positives)
    cases = len(positives) + len(negatives)
    by_all = "You divided by all the cases. Each rate is a share of one class."
    return Numbers(
        prompt=[
            "A model gives these scores.",
            score_lists(positives, negatives),
            f"Which point (x, y) of the ROC curve belongs to the threshold **{threshold}**?",
            *begun,
        ],
        answer={"x": x, "y": y},
        wrong=[
            Wrong(
                {"x": y, "y": x},
                "The right rates, on the wrong axes: false alarms go across.",
                ROC_AXES_SWAPPED,
            ),
            Wrong(
                {"x": 1 - x},
                "Your x is the specificity. It should be the share of negatives that are flagged.",
                mistakes.COMPLEMENT,
            ),
            Wrong(
                {"x": fp / (tp + fp)},
                "Your x divides the false alarms by everyone flagged. Divide by the negatives.",
                mistakes.FDR_FOR_TYPE_I_RATE,
            ),
            Wrong(
                {
                    "x": sum(score > threshold for score in negatives) / len(negatives),
                    "y": sum(score > threshold for score in positives) / len(positives),
                },
                f"A score of exactly {threshold} is flagged too.",
                mistakes.AT_THE_THRESHOLD,
            ),
        ],
        rarer=[
            Wrong(
                {"x": fp, "y": tp}, "Those are counts. Divide each by the size of its own class."
            ),
            Wrong({"x": fp}, "That is a count. Divide it by the number of negatives."),
            Wrong({"y": tp}, "That is a count. Divide it by the number of positives."),
            Wrong({"x": fp / cases, "y": tp / cases}, by_all, mistakes.WHOLE_TABLE),
            Wrong({"x": fp / cases}, by_all, mistakes.WHOLE_TABLE),
            Wrong({"y": tp / cases}, by_all, mistakes.WHOLE_TABLE),
            Wrong(
                {"x": 1 - x, "y": 1 - y},
                "You counted the scores below the threshold. Those at or above it are flagged.",
                mistakes.THRESHOLD_BACKWARDS,
            ),
            Wrong(
                {"y": 1 - y},
                "That is the share of the positives that are missed.",
                mistakes.COMPLEMENT,
            ),
            Wrong(
                {"y": tp / (tp + fp)},
                "That is precision: you divided by the flagged cases.",
                mistakes.SENSITIVITY_FOR_PRECISION,
            ),
            Wrong(
                {"x": fp / len(positives)},
                "You divided the false alarms by the number of positives.",
            ),
            Wrong(
                {"y": tp / len(negatives)},
                "You divided the true positives by the number of negatives.",
            ),
            Wrong({"x": x + 1 / len(negatives)}, "You flagged one negative too many."),
            Wrong(
                {"x": x - 1 / len(negatives)}, "You flagged one negative too few.", optional=True
            ),
            Wrong({"y": y + 1 / len(positives)}, "You flagged one positive too many."),
            Wrong(
                {"y": y - 1 / len(positives)}, "You flagged one positive too few.", optional=True
            ),
        ],
        hint="x is the share of the negatives that are flagged, and y the share of the positives.",
        solution=f"x is the false positive rate, {fp}/{len(negatives)}. "
        f"y is the sensitivity, {tp}/{len(positives)}.",
    )


def pair_score(win: float, tie: float, loss: float) -> Callable[[Group, Group], float]:
    """The mean over all pairs, with these marks for the positive's win, tie and loss."""

    def mean(positives: Group, negatives: Group) -> float:
        marks = [win if p > n else tie if p == n else loss for p in positives for n in negatives]
        return sum(marks) / len(marks)

    return mean


WRONG_AUCS = (
    Wrong(
        pair_score(0, 0.5, 1), "That counts the pairs in which the negative wins.", AUC_BACKWARDS
    ),
    Wrong(pair_score(1, 0, 0), "That gives a tie nothing. It counts as half.", TIES_MISCOUNTED),
    Wrong(pair_score(1, 1, 0), "That takes a tie as a win. It counts as half.", TIES_MISCOUNTED),
)


def _tallied(score: Callable[[int, int, int, int], float]) -> Callable[[Group, Group], float]:
    """An AUC from the numbers of wins, ties, pairs and cases."""

    def auc(positives: Group, negatives: Group) -> float:
        pairs = [(p, n) for p in positives for n in negatives]
        wins, ties = sum(p > n for p, n in pairs), sum(p == n for p, n in pairs)
        return score(wins, ties, len(pairs), len(positives) + len(negatives))

    return auc


def _zipped(
    tie: float, whole: Callable[[int, int], int], positives: Group, negatives: Group
) -> float:
    marks = ((p > n) + tie * (p == n) for p, n in zip(positives, negatives, strict=False))
    return sum(marks) / whole(len(positives), len(negatives))


RARER_AUCS = (
    Wrong(
        _tallied(lambda w, t, pairs, _: w + t / 2),
        "That counts the wins. Divide by the number of pairs.",
    ),
    Wrong(
        _tallied(lambda w, t, pairs, _: w),
        "That counts the outright wins. Add half the ties, and divide by the number of pairs.",
    ),
    Wrong(
        _tallied(lambda w, t, _, cases: (w + t / 2) / cases),
        "You divided by the number of cases. Divide by the number of pairs.",
    ),
    Wrong(
        _tallied(lambda w, t, pairs, _: w / max(1, pairs - t)),
        "You left the tied pairs out. Each counts as half.",
        TIES_MISCOUNTED,
    ),
    Wrong(
        _tallied(lambda w, t, pairs, _: (pairs - w - t) / pairs),
        "That is the share of pairs in which the negative wins outright.",
        AUC_BACKWARDS,
    ),
    Wrong(
        _tallied(lambda w, t, pairs, _: (pairs - w) / pairs),
        "That is the share of pairs in which the negative wins or ties.",
        AUC_BACKWARDS,
    ),
    Wrong(
        _tallied(lambda w, t, _, cases: w / cases),
        "You divided the outright wins by the number of cases. Divide by the number of pairs.",
    ),
    *(
        Wrong(
            partial(_zipped, tie, whole),
            "You paired the scores off, first with first, like a zip. Every positive must meet "
            "every negative.",
        )
        for tie in (0.5, 0)
        for whole in (min, mul)
    ),
)


def auc_question(positives: Group, negatives: Group) -> Share:
    wins = sum(p > n for p in positives for n in negatives)
    ties = sum(p == n for p in positives for n in negatives)
    pairs = len(positives) * len(negatives)
    auc = (wins + ties / 2) / pairs

    def worked(slips: Sequence[Wrong]) -> list[Wrong]:
        printed = sorted(positives), sorted(negatives)
        return [replace(slip, value=slip.value(*printed)) for slip in slips]

    return Share(
        prompt=[
            "A model gives these scores.",
            score_lists(positives, negatives),
            "What is its **AUC**?",
        ],
        answer=auc,
        as_percent=False,
        wrong=worked(WRONG_AUCS),
        rarer=[
            Wrong(0.5, "That is the AUC of guessing. Count this model's wins."),
            *worked(RARER_AUCS),
            *(
                Wrong(
                    auc + step / pairs,
                    f"You counted too {'many' if step > 0 else 'few'} wins. Take each positive in "
                    "turn, and count the negatives below it. A tie is half.",
                    optional=True,
                )
                for step in (-1, 1, -1.5, 1.5)
            ),
        ],
        hint="For each positive, count the negatives that it beats. Divide by the number of pairs.",
        solution=f"Of the {len(positives)} × {len(negatives)} = {pairs} pairs, the positive wins "
        f"{wins} and ties {ties}. So AUC = ({wins} + {ties}/2) / {pairs} = {decimal(auc)}.",
    )


def precision_question(x: int, y: int, positives: int, negatives: int, story: str = "") -> Share:
    """`x` and `y` are percentages, which must come to whole cases."""
    tp, fp = positives * y // 100, negatives * x // 100
    matrix = ConfusionMatrix(tp=tp, fp=fp, fn=positives - tp, tn=negatives - fp)
    return Share(
        prompt=f"{story}A model's ROC curve passes through x = {x}%, y = {y}%. At that threshold "
        f"it is used on {positives:,} positives and {negatives:,} negatives. "
        "What **precision** should you expect?",
        answer=tp / (tp + fp),
        wrong=[
            Wrong(
                y / 100,
                "That is the sensitivity. Precision divides by everyone who is flagged.",
                mistakes.SENSITIVITY_FOR_PRECISION,
            ),
            Wrong(
                1 - x / 100,
                "That is the specificity. x is a share of the negatives, not of those flagged.",
                mistakes.FDR_FOR_TYPE_I_RATE,
            ),
            Wrong(
                y / (x + y),
                "That would hold if the classes were the same size. Turn the rates into counts.",
                mistakes.BASE_RATE_IGNORED,
            ),
            Wrong(
                fp / (tp + fp),
                "That is the share of the flags that are false alarms.",
                mistakes.COMPLEMENT,
            ),
        ],
        # With so few positives the accuracy is nearly the specificity, which is the likelier slip.
        rarer=[
            replace(slip, optional=True) if slip.mistake == mistakes.ACCURACY_FOR_RATE else slip
            for slip in tree_wrongs(matrix)
        ],
        behind=matrix_table(matrix),
        hint="y is a share of the positives and x a share of the negatives. Find TP and FP.",
        solution=f"TP is {y}% of {positives:,} = {tp:,}. FP is {x}% of {negatives:,} = {fp:,}. "
        f"Precision = {tp:,} / {tp + fp:,} = {percent(tp / (tp + fp))}.",
    )


def average_precision_question(story: str, ranked: Sequence[str], positive: str) -> Share:
    """`ranked` holds the actual classes, from the highest score down."""
    places = [place for place, name in enumerate(ranked, 1) if name == positive]
    precisions = [found / place for found, place in enumerate(places, 1)]
    everywhere = [ranked[:k].count(positive) / k for k in range(1, len(ranked) + 1)]
    answer = sum(precisions) / len(places)
    fractions = [f"{found}/{place}" for found, place in enumerate(places, 1)]
    return Share(
        prompt=[
            story,
            Lines([(f"{k}.", name) for k, name in enumerate(ranked, 1)]),
            "What is the **average precision**?",
        ],
        answer=answer,
        as_percent=False,
        wrong=[
            Wrong(
                sum(everywhere) / len(ranked),
                "You noted the precision after every case. Note it only when you find a positive.",
                AP_OVER_EVERY_CASE,
            ),
            Wrong(
                sum(precisions) / len(ranked),
                "You divided by all the cases. There is one precision for each positive.",
                AP_OVER_EVERY_CASE,
            ),
            Wrong(
                precisions[-1],
                "That is the precision when the last positive is found. Average it with the "
                "earlier ones.",
            ),
        ],
        rarer=[
            Wrong(
                len(places) / len(ranked),
                "That is the prevalence, which takes no notice of the order.",
            ),
            Wrong(
                sum(precisions), "That is the sum of the precisions. Divide by how many there are."
            ),
            Wrong(
                (len(places) + 1) / 2 / len(places),
                "You averaged the recalls. Divide by the cases flagged so far.",
                mistakes.SENSITIVITY_FOR_PRECISION,
            ),
        ],
        hint="Go down the list. At each positive, ask: of the cases so far, what share are "
        "positive? Then take the mean of those shares.",
        solution=f"The positives are in places {', '.join(map(str, places))}. As each is found, "
        f"the precision is {', '.join(fractions)}. Their mean is ({' + '.join(fractions)}) / "
        f"{len(places)} = {decimal(answer)}.",
    )
