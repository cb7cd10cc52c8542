"""Drawn claims, sound and flawed, to be told apart."""

from ....core.layouts import LAYOUTS
from ....core.showing.formatting import percent
from ...authoring import SITUATIONS, Draw, Question, drawn, matrix_table, mistakes
from ...blocks import Content
from ...claims import Claim, figure, flaw_question, metric_claim
from .mistakes import BASELINE_FROM_PREDICTIONS, MINORITY_BASELINE


@drawn("flaw-in-an-accuracy", lesson=3, topic="accuracy")
def _(draw: Draw) -> Question:
    situation, n = draw.pick(SITUATIONS), draw.pick((500, 1000))
    positives = n * draw.integer(8, 16) // 100
    tp, fp = round(positives * draw.uniform(0.15, 0.4)), draw.integer(4, 40)
    matrix = situation.matrix(tp=tp, fn=positives - tp, fp=fp, tn=n - positives - fp)
    baseline, these = 1 - positives / n, situation.those(situation.are[0])
    draw.require(abs(matrix.accuracy - baseline) > 0.012)
    slip, mistake = draw.pick(
        [(positives / n, MINORITY_BASELINE), (1 - (tp + fp) / n, BASELINE_FROM_PREDICTIONS)]
    )
    beats = "{} is {} accurate than always guessing “{}”."
    more, less = (
        beats.format(situation.system.capitalize(), way, situation.actual[1])
        for way in ("more", "less")
    )
    is_ahead = matrix.accuracy > baseline
    claims = [
        metric_claim(draw, matrix, draw.pick(("accuracy", "error rate"))),
        metric_claim(draw, matrix, "prevalence"),
        figure(
            "The baseline is {}.",
            baseline,
            slip,
            f"The baseline is the larger actual class's share: {n - positives} / {n:,} = "
            f"{percent(baseline, 0)}.",
            mistake,
        ),
        Claim(
            f"Most of the {these} {situation.get[1]}.",
            f"With so few errors, most of the {these} {situation.get[0]}.",
            f"Only {tp} of those {positives} {situation.get[0]}. The right answers are mostly "
            "true negatives.",
            mistakes.ACCURACY_AS_SKILL,
        ),
        Claim(
            more if is_ahead else less,
            less if is_ahead else more,
            f"It is right {matrix.tp + matrix.tn} times, and the guesser {n - positives} times.",
            None if is_ahead else mistakes.ACCURACY_AS_SKILL,
        ),
    ]
    story: Content = [situation.intro, matrix_table(matrix, draw.pick(list(LAYOUTS)))]
    return flaw_question(
        draw,
        story,
        claims,
        "Add up each actual class first, and ask what guessing the larger would get.",
    )
