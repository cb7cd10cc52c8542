"""Drawn claims, sound and flawed, to be told apart."""

from ....core.showing.formatting import percent
from ...authoring import Draw, Question, drawn, mistakes
from ...claims import Claim, figure, flaw_question, sound_question
from ...scenarios.scores import draw_scorer
from .mistakes import AP_AGAINST_HALF, AUC_AS_ACCURACY, AUC_BACKWARDS, LOW_AUC_AS_NOISE


@drawn("what-an-auc-says", lesson=9, topic="curves")
def _(draw: Draw) -> Question:
    _, story = draw_scorer(draw)
    is_low = draw.chance(0.4)
    auc = draw.integer(10, 25) if is_low else draw.integer(72, 94)
    pairs = "In {}% of pairs of a positive and a negative, the positive scores higher."
    claims = [
        Claim(
            pairs.format(auc),
            pairs.format(100 - auc),
            "AUC is the share of such pairs that the positive wins.",
            AUC_BACKWARDS,
        ),
        Claim(
            "Its accuracy cannot be worked out from this.",
            f"It is right about {auc}% of the cases.",
            "Accuracy depends on a threshold and on the prevalence. AUC uses neither.",
            AUC_AS_ACCURACY,
        ),
        Claim(
            "Moving the threshold would leave the AUC as it is.",
            "Moving the threshold could raise the AUC.",
            "The curve already holds every threshold.",
        ),
        Claim(
            "Halving every score would leave the AUC as it is.",
            "Halving every score would lower the AUC.",
            "AUC depends only on the order of the scores.",
        ),
    ]
    if is_low:
        why = (
            "No information gives 0.5. Far below that, the score ranks the classes well, but "
            "backwards."
        )
        claims.append(
            Claim(
                f"Used backwards, the score would have an AUC of {1 - auc / 100:.2f}.",
                "The score holds no information about the class.",
                why,
                LOW_AUC_AS_NOISE,
            )
        )
    story += f" On thousands of cases, with no ties, its AUC is {auc / 100:.2f}."
    return sound_question(
        draw,
        story,
        claims,
        "AUC is about pairs, one case from each class, and about nothing but their order.",
    )


@drawn("flaw-in-two-curves", lesson=9, topic="curves")
def _(draw: Draw) -> Question:
    _, story = draw_scorer(draw)
    positives, negatives = draw.pick((100, 200)), draw.integer(8000, 20000, 2000)
    x, y = draw.integer(4, 10), draw.integer(70, 90, 5)
    tp, fp = positives * y // 100, negatives * x // 100
    base, ap = positives / (positives + negatives), tp / (tp + fp) + draw.uniform(0.08, 0.15)
    claims = [
        figure(
            "At that point, {} of the predicted positives are false alarms.",
            fp / (tp + fp),
            x / 100,
            f"There are {x}% of {negatives:,} = {fp:,} false alarms beside {y}% of {positives} = "
            f"{tp} true positives, and {fp:,} / {tp + fp:,} = {percent(fp / (tp + fp), 0)}. The "
            f"{x}% is a share of the actual negatives.",
            mistakes.FDR_FOR_TYPE_I_RATE,
        ),
        figure(
            "At that point, the recall is {}.",
            y / 100,
            tp / (tp + fp),
            "Recall is sensitivity, the height of the ROC curve.",
            mistakes.SENSITIVITY_FOR_PRECISION,
        ),
        Claim(
            "Its average precision is well above that of guessing.",
            "Its average precision is well below that of guessing.",
            f"Guessing gets about the prevalence, which is {positives} / {positives + negatives:,} "
            f"= {base:.3f}.",
            AP_AGAINST_HALF,
        ),
        Claim(
            "With ten times the negatives, the ROC curve would stay about the same.",
            "With ten times the negatives, the ROC curve would sink.",
            "Each of its axes is a share of one class, so the classes' sizes do not matter.",
        ),
        Claim(
            "Where positives are commoner, its average precision would be higher.",
            "Where positives are commoner, its average precision would be the same.",
            "With the same sensitivity and false positive rate, precision rises with the "
            "prevalence.",
            mistakes.BASE_RATE_IGNORED,
        ),
    ]
    story = (
        f"{story} On {positives} positives and {negatives:,} negatives, its average precision is "
        f"{ap:.2f}. Its ROC curve passes through ({x / 100:.2f}, {y / 100:.2f})."
    )
    return flaw_question(
        draw,
        story,
        claims,
        "Turn the point into counts. Which numbers depend on how rare the positives are?",
    )
