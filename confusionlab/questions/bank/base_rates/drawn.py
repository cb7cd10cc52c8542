"""Questions with fresh numbers, for practice and homework."""

from dataclasses import replace

from ....core.metrics import METRICS
from ...authoring import SITUATIONS, Count, Draw, Question, Wrong, drawn, metric_question, mistakes
from ...claims import direction_question
from ...scenarios.phrases import in_words
from ...tree_slips import tree_wrongs


def _predictive_value(draw: Draw, key: str, prevalences: range) -> Question:
    """Precision or NPV from three rates, chosen so that 10,000 cases divide into whole ones."""
    situation = draw.pick(SITUATIONS)
    prevalence = situation.percent(draw, "prevalence", prevalences)
    found = situation.percent(draw, "sensitivity", range(70, 99))
    cleared = situation.percent(draw, "specificity", range(80, 99))
    positives, negatives = 100 * prevalence, 100 * (100 - prevalence)
    tp, tn = found * prevalence, cleared * (100 - prevalence)
    matrix = situation.matrix(tp=tp, fn=positives - tp, fp=negatives - tn, tn=tn)
    even = situation.matrix(tp=found, fn=100 - found, fp=100 - cleared, tn=cleared)
    story = (
        f"{situation.intro} Of all the {situation.unit}, {prevalence}% {situation.are[0]}. The "
        f"sensitivity is {found}% and the specificity is {cleared}%."
    )
    question = metric_question(
        matrix, key, story, ask=f"**{in_words(situation, key)}**", layout=None
    )
    ignored = Wrong(
        METRICS[key].value(even.cells),
        f"That would hold if half of the {situation.unit} were positive, but {prevalence}% are.",
        mistakes.BASE_RATE_IGNORED,
    )
    likely = (mistakes.SENSITIVITY_FOR_PRECISION, mistakes.SPECIFICITY_FOR_NPV, mistakes.COMPLEMENT)
    return replace(
        question,
        wrong=[ignored, *(wrong for wrong in question.wrong if wrong.mistake in likely)],
        rarer=[*tree_wrongs(matrix, side=int(key == "npv")), *question.wrong],
        hint=f"Picture 10,000 {situation.unit}. Split them by the truth, then split each group by "
        "the prediction.",
        solution=f"Picture 10,000 {situation.unit}: {prevalence}% of 10,000 = {positives:,} "
        f"{situation.are[0]}. Of those, {found}% of {positives:,} = {tp:,} {situation.get[0]}, and "
        f"{matrix.fn:,} {situation.get[1]}. Of the other {negatives:,}, {cleared}% of "
        f"{negatives:,} = {tn:,} {situation.get[1]}, and {matrix.fp:,} "
        f"{situation.get[0]}.\n\n{question.solution}",
    )


@drawn("ppv-from-base-rate", lesson=5, topic="base-rates")
def _(draw: Draw) -> Question:
    return _predictive_value(draw, "precision", range(1, 11))


@drawn("npv-from-base-rate", lesson=5, topic="base-rates")
def _(draw: Draw) -> Question:
    return _predictive_value(draw, "npv", range(10, 81, 10))


@drawn("metric-when-base-rate-moves", lesson=5, topic="base-rates")
def _(draw: Draw) -> Question:
    situation, key = draw.pick(SITUATIONS), draw.pick(["precision", "npv"])
    before, after = draw.shuffled([draw.integer(1, 5), draw.integer(20, 50, 5)])
    name = METRICS[key].name
    rises = (after > before) == (key == "precision")
    right, wrong = ("TP", "FP") if key == "precision" else ("TN", "FN")
    shift = (
        f"{right} {'grows' if rises else 'shrinks'} and {wrong} {'shrinks' if rises else 'grows'}"
    )
    follow = (
        f"Follow the two cells in {METRICS[key].formula.text()}. Each is a fixed share of its own "
        "actual class."
    )
    mixes = (
        f"Sensitivity and specificity each look inside one actual class, but {name} mixes the two "
        "classes, so their sizes matter."
    )
    return direction_question(
        prompt=f"{situation.intro} The share of {situation.those(situation.are[0])} goes from "
        f"{before}% to {after}%. Sensitivity and specificity are both 90%, before and after.\n\n"
        f"What happens to **{name}**?",
        direction=1 if rises else -1,
        replies={1: (follow, None), 0: (mixes, mistakes.BASE_RATE_IGNORED), -1: (follow, None)},
        hint=f"Fill in a table of 1,000 {situation.unit} for each base rate.",
        solution=f"Among the same number of {situation.unit}, {shift}, and {name} is "
        f"{METRICS[key].formula.text()}.",
    )


@drawn("flags-in-a-crowd", lesson=5, topic="base-rates")
def _(draw: Draw) -> Question:
    situation, n = draw.pick(SITUATIONS), draw.pick((2000, 4000, 10000, 20000))
    base, found, cleared = (
        draw.pick((1, 2, 4, 5, 10)),
        draw.integer(70, 95, 5),
        draw.integer(80, 95, 5),
    )
    positives = n * base // 100
    tp, fp = positives * found // 100, (n - positives) * (100 - cleared) // 100
    return Count(
        prompt=f"{situation.intro} Of {n:,} {situation.unit}, {base}% {situation.are[0]}. The "
        f"sensitivity is {found}% and the specificity is {cleared}%.\n\nOn average, **how many "
        f"{situation.get[0]}** in all, rightly or wrongly?",
        answer=tp + fp,
        wrong=[
            Wrong(
                n * found // 100,
                f"You applied the sensitivity to all the {situation.unit}. Only {base}% of them "
                f"{situation.are[0]}.",
                mistakes.BASE_RATE_IGNORED,
            ),
            Wrong(
                tp,
                f"Those are the true positives. Some {situation.those(situation.are[1])} "
                f"{situation.get[0]} too.",
            ),
            Wrong(fp, "Those are the false positives. Add the true ones."),
            Wrong(
                tp + n - positives - fp,
                "You added the true negatives. The false positives are the rest of that group.",
                mistakes.COMPLEMENT,
            ),
        ],
        rarer=[
            Wrong(
                tp + n * (100 - cleared) // 100,
                "You applied the false positive rate to everyone. Only actual negatives can be "
                "false positives.",
            )
        ],
        hint="Split the crowd by the truth. Then count the positive results in each part.",
        solution=f"Of the {positives:,} actual positives, {found}% {situation.get[0]}: {tp:,}. Of "
        f"the other {n - positives:,}, {100 - cleared}% {situation.get[0]} too: {fp:,}. In all, "
        f"{tp:,} + {fp:,} = {tp + fp:,}.",
    )
