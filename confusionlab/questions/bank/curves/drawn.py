"""Questions with fresh numbers, for practice and homework."""

from ....core.layouts import LAYOUTS
from ....core.showing.formatting import decimal, percent
from ...authoring import (
    SITUATIONS,
    Count,
    Draw,
    Numbers,
    Question,
    Share,
    Table,
    Wrong,
    drawn,
    matrix_table,
    mistakes,
)
from ...scenarios.scores import draw_scorer, draw_scores
from .mistakes import AP_AGAINST_HALF, AUC_BACKWARDS, ROC_AXES_SWAPPED, TIES_MISCOUNTED
from .shared import auc_question, average_precision_question, point_question, precision_question


@drawn("place-a-roc-point", lesson=9, topic="curves")
def _(draw: Draw) -> Question:
    positives, negatives = draw_scores(draw)
    threshold = draw.pick(positives + negatives)
    draw.require(min(positives) < threshold <= min(max(positives), max(negatives)))
    return point_question(positives, negatives, threshold)


@drawn("auc-by-counting-pairs", lesson=9, topic="curves")
def _(draw: Draw) -> Question:
    positives, negatives = draw_scores(draw)
    return auc_question(positives[:3], negatives[:5])


@drawn("roc-point-to-precision", lesson=9, topic="curves")
def _(draw: Draw) -> Question:
    x, y = draw.integer(2, 20), draw.integer(60, 95, 5)
    return precision_question(x, y, draw.integer(20, 200, 20), draw.integer(2000, 20000, 1000))


_AXES = "The ROC curve has the false positive rate across, as x, and the sensitivity up, as y."


@drawn("errors-at-a-roc-point", lesson=9, topic="curves")
def _(draw: Draw) -> Question:
    situation, story = draw_scorer(draw)
    x, y = draw.integer(5, 35, 5), draw.integer(60, 95, 5)
    sizes, side = (draw.integer(40, 200, 20), draw.integer(300, 900, 100)), draw.integer(0, 1)
    size, rate, swapped = sizes[side], (100 - y, x)[side], (100 - x, y)[side]
    asked = ("misses", "false alarms")[side]
    start = (
        f"y is the sensitivity, so {100 - y}% of the positives are missed",
        "x is the false positive rate, a share of the negatives",
    )[side]
    return Count(
        prompt=f"{story} Its ROC curve comes from {sizes[0]} actual positives and {sizes[1]} "
        f"actual negatives. One threshold gives the point ({x / 100:.2f}, {y / 100:.2f}).\n\nHow "
        f"many **{asked}** are there at that threshold?",
        answer=size * rate // 100,
        wrong=[
            Wrong(
                size * swapped // 100, f"You used the other coordinate. {_AXES}", ROC_AXES_SWAPPED
            ),
            Wrong(
                sum(sizes) * rate // 100,
                "You took a share of all the cases. Each axis is a share of one class.",
                mistakes.WHOLE_TABLE,
            ),
        ],
        rarer=[
            Wrong(
                size * (100 - rate) // 100,
                "Those are the cases of that class that are called rightly.",
                mistakes.COMPLEMENT,
            )
        ],
        hint=_AXES,
        solution=f"Here {start}: {rate}% of {size} = {size * rate // 100}.",
    )


@drawn("roc-point-of-a-table", lesson=9, topic="curves")
def _(draw: Draw) -> Question:
    situation, story = draw_scorer(draw)
    cm = situation.draw_matrix(draw)
    x, y = cm.false_positive_rate, cm.sensitivity
    return Numbers(
        prompt=[
            f"{story} One threshold gives this table.",
            matrix_table(cm, draw.pick(list(LAYOUTS))),
            "Which point (**x**, **y**) of the ROC curve is that?",
        ],
        answer={"x": x, "y": y},
        wrong=[
            Wrong({"x": y, "y": x}, f"Those are the wrong way round. {_AXES}", ROC_AXES_SWAPPED),
            Wrong(
                {"x": 1 - x},
                "Your x is the specificity. The curve uses the share of negatives that are "
                "called positive.",
                mistakes.COMPLEMENT,
            ),
            Wrong(
                {"x": cm.fp / (cm.fp + cm.tp)},
                "Your x divides by the predicted positives. Divide by the actual negatives.",
                mistakes.FDR_FOR_TYPE_I_RATE,
            ),
        ],
        hint=_AXES,
        solution=f"Of the actual negatives, x = {cm.fp} / {cm.fp + cm.tn} = {percent(x)} are "
        f"called positive. Of the actual positives, y = {cm.tp} / {cm.tp + cm.fn} = {percent(y)}.",
    )


@drawn("auc-from-three-grades", lesson=9, topic="curves")
def _(draw: Draw) -> Question:
    situation = draw.pick(SITUATIONS)
    positives = [draw.integer(1, 2), draw.integer(2, 4), draw.integer(4, 7)]
    negatives = [draw.integer(5, 9), draw.integer(2, 5), draw.integer(1, 3)]
    wins = positives[1] * negatives[0] + positives[2] * (negatives[0] + negatives[1])
    ties = sum(p * n for p, n in zip(positives, negatives, strict=True))
    pairs = sum(positives) * sum(negatives)
    auc = (wins + ties / 2) / pairs
    return Share(
        prompt=[
            f"{situation.intro} A person also scores some {situation.unit} from 1 "
            "(surely negative) to 3 (surely positive).",
            Table(
                row_axis="Actual",
                rows=situation.actual,
                column_axis="Score",
                columns=(1, 2, 3),
                cells=[positives, negatives],
            ),
            "What is the **AUC** of that person's scores?",
        ],
        answer=auc,
        as_percent=False,
        wrong=[
            Wrong(wins / pairs, "You gave nothing for a tie. It counts as half.", TIES_MISCOUNTED),
            Wrong(
                (wins + ties) / pairs,
                "You counted each tie as a win. It counts as half.",
                TIES_MISCOUNTED,
            ),
            Wrong(
                1 - auc, "You counted the pairs in which the negative scores higher.", AUC_BACKWARDS
            ),
        ],
        hint="Pair each positive with each negative. A positive beats all the negatives with a "
        "lower score, and ties with those in its own column.",
        solution=f"There are {sum(positives)} × {sum(negatives)} = {pairs} pairs. The positive "
        f"wins {positives[1]} × {negatives[0]} + {positives[2]} × {negatives[0] + negatives[1]} = "
        f"{wins} of them. The ties are "
        f"{' + '.join(str(p * n) for p, n in zip(positives, negatives, strict=True))} = {ties}. "
        f"AUC = ({wins} + {ties} / 2) / {pairs} = {decimal(auc)}.",
    )


@drawn("average-precision-of-a-ranking", lesson=9, topic="curves")
def _(draw: Draw) -> Question:
    situation, _ = draw_scorer(draw)
    n = draw.integer(7, 9)
    places = sorted(draw.shuffled(range(1, n))[: draw.integer(3, 4)])
    draw.require(places[0] <= 2)
    story = f"{situation.intro} Here are {n} {situation.unit}, ranked from the highest score down."
    return average_precision_question(
        story, [situation.actual[k not in places] for k in range(1, n + 1)], situation.actual[0]
    )


@drawn("average-precision-of-guessing", lesson=9, topic="curves")
def _(draw: Draw) -> Question:
    situation, _ = draw_scorer(draw)
    positives, negatives = draw.integer(60, 400, 20), draw.integer(1200, 3000, 100)
    base = positives / (positives + negatives)
    return Share(
        prompt=f"{situation.intro} A trial has {positives} {situation.those(situation.are[0])} "
        f"and {negatives:,} {situation.pronoun} {situation.are[1]}. A rival gives every case a "
        "random score.\n\nAbout what **average precision** will the rival get?",
        answer=base,
        as_percent=False,
        wrong=[
            Wrong(
                0.5,
                "That is the rival's AUC. Its precision depends on how common positives are.",
                AP_AGAINST_HALF,
            ),
            Wrong(
                1 - base,
                "That is the share of negatives, and so of random flags that are wrong.",
                mistakes.COMPLEMENT,
            ),
        ],
        rarer=[
            Wrong(
                positives / negatives,
                "You divided by the negatives. Divide by all the cases.",
                mistakes.ODDS_FOR_SHARE,
            )
        ],
        hint="Flag some cases at random. What share of them will be positive?",
        solution="A random flag is right as often as positives occur, at any threshold. So "
        f"expect about the prevalence: {positives} / {positives + negatives:,} = {decimal(base)}.",
    )
