"""What this topic's fixed and drawn questions share."""

from math import comb

from ....core.confusion import ConfusionMatrix
from ....core.showing.formatting import percent
from ...authoring import Choice, Number, Question, Share, Table, Wrong, matrix_table, mistakes
from .mistakes import (
    OBSERVED_LEFT_OUT,
    P_AS_EFFECT_SIZE,
    P_AS_REPLICATION,
    TAIL_LEFT_OUT,
    WRONG_TAIL,
)


def _ways(positives: int, negatives: int, right: int) -> int:
    """Ways to pick as many as there are positives, and get `right` of them right."""
    return comb(positives, right) * comb(negatives, positives - right)


def counting_question(story: str, positives: int, negatives: int, right: int) -> Question:
    ways = [_ways(positives, negatives, k) for k in range(positives + 1)]
    total, tail = sum(ways), sum(ways[right:])
    terms = [
        f"{comb(positives, k)} × {comb(negatives, positives - k)}"
        for k in range(right, positives + 1)
    ]
    return Number(
        prompt=f"{story} What is the one-sided p-value: the chance of doing at least this well "
        "by guessing?",
        answer=tail / total,
        wrong=[
            Wrong(
                ways[right] / total,
                "That is the chance of exactly this result. Better results count too.",
                TAIL_LEFT_OUT,
            ),
            Wrong(
                sum(ways[right + 1 :]) / total,
                "That is the chance of doing better. The observed result counts too.",
                OBSERVED_LEFT_OUT,
            ),
            Wrong(
                sum(ways[: right + 1]) / total,
                "That is the chance of doing this well or worse. Count the other tail.",
                WRONG_TAIL,
            ),
        ],
        rarer=[
            Wrong(0.05, "That is the usual α, the level that p is compared with."),
            Wrong(tail, "That is the number of ways. Divide it by all the ways."),
            Wrong(
                ways[right],
                "That is the number of ways to get exactly this result. Add the better ones, and "
                "divide by all the ways.",
                TAIL_LEFT_OUT,
            ),
            Wrong(2 * tail / total, "You doubled p, which makes it two-sided."),
            Wrong(1 - tail / total, "That is the chance of doing worse than this.", WRONG_TAIL),
            Wrong(
                tail / (total - tail),
                "You divided by the other ways. Divide by all of them.",
                mistakes.ODDS_FOR_SHARE,
            ),
            Wrong(
                right / positives,
                "That is the share of the picks that were right. p is about a guesser.",
            ),
            *(
                Wrong(
                    sum(ways[k:]) / total,
                    f"That is the chance of {k} or more right.",
                    optional=True,
                )
                for k in range(1, positives + 1)
            ),
            *(
                Wrong(ways[k] / total, f"That is the chance of exactly {k} right.", optional=True)
                for k in range(positives + 1)
            ),
            *(
                Wrong(
                    sum(
                        comb(positives, k) * p**k * (1 - p) ** (positives - k)
                        for k in range(right, positives + 1)
                    ),
                    "You took each pick as a separate toss of a coin. But a pick is not put "
                    "back, so count the ways.",
                )
                for p in (0.5, positives / (positives + negatives))
            ),
            Wrong(
                0.5**right,
                "You took each right pick as a toss of a coin. Count the ways to pick instead.",
            ),
        ],
        hint="Add up the ways to do at least as well, and divide by all the ways. To get k right, "
        f"choose k of the {positives} right ones and the rest from the {negatives} wrong ones. "
        "The box takes `comb(n, k)`, the number of ways to choose k from n, so that is "
        f"`comb({positives}, k) * comb({negatives}, {positives} - k)`.",
        solution=f"There are `comb({positives + negatives}, {positives})` = {total:,} ways to "
        "pick. Multiply the ways to choose the right picks by the ways to choose the wrong ones. "
        f"Those with {right} or more right number {' + '.join(terms)} = {tail}, so p = "
        f"{tail}/{total} = {tail / total:.3g}.",
    )


def false_discoveries_question(
    story: str, n: int, real: float, power: float, alpha: float
) -> Question:
    cm = ConfusionMatrix.from_rates(n=n, prevalence=real, sensitivity=power, specificity=1 - alpha)
    return Share(
        prompt=f"{story} Of {n:,} ideas, {percent(real, 0)} really work. Each is tested with a "
        f"Type I error rate of α = {percent(alpha, 0)} and a power of {percent(power, 0)}. What "
        "share of the significant results should we expect to be false alarms?",
        answer=cm.false_discovery_rate,
        wrong=[
            Wrong(
                alpha,
                "That is α, the share of the useless ideas that come out significant. You are "
                "asked for a share of the significant results.",
                mistakes.ALPHA_AS_FDR,
            ),
            Wrong(cm.precision, "That is the share that are real.", mistakes.COMPLEMENT),
            Wrong(cm.fp / n, "You divided by all the ideas.", mistakes.WHOLE_TABLE),
            Wrong(
                cm.fp / cm.tp,
                "You divided by the real discoveries alone. The false ones are significant too.",
                mistakes.ODDS_FOR_SHARE,
            ),
        ],
        rarer=[
            Wrong(
                n * alpha / (n * alpha + cm.tp),
                "You applied α to all the ideas. Only those that do not work can give a false "
                "alarm.",
            ),
            Wrong(
                alpha / (alpha + power),
                "You treated the two groups of ideas as the same size.",
                mistakes.BASE_RATE_IGNORED,
            ),
            Wrong(
                cm.fp / (cm.fp + cm.tp + cm.fn),
                "You took every idea that works as significant. Only some are: that is the power.",
            ),
            Wrong(
                cm.fp / (cm.fp + cm.fn),
                "You counted the real effects that are missed. Power is the share that are found.",
                mistakes.COMPLEMENT,
            ),
            Wrong(
                1 - power,
                "That is the Type II error rate: the share of real effects that are missed.",
            ),
        ],
        behind=matrix_table(cm),
        hint="Fill in the table. Power is a share of the ideas that work, and α of the rest.",
        solution=f"{cm.tp + cm.fn:,} ideas work, and {cm.tp} of them come out significant. "
        f"{cm.fp + cm.tn:,} do not, and {cm.fp} of those come out significant. The false "
        f"discovery rate is {cm.fp}/({cm.tp} + {cm.fp}) = {percent(cm.false_discovery_rate)}.",
    )


def meaning_question(story: str, p: float) -> Question:
    return Choice(
        prompt=f"{story} Fisher's one-sided test gives p = {p:g}. What does that say?",
        answer=f"Mere guessing would do at least this well {percent(p, 0)} of the time.",
        wrong=[
            Wrong(
                f"There is a {percent(p, 0)} chance that it was mere guessing.",
                "p is worked out by assuming guessing, so it cannot be the chance of guessing. "
                "That would need a base rate, as precision does.",
                mistakes.P_AS_CHANCE_OF_NULL,
            ),
            Wrong(
                f"In the long run, about {percent(p, 0)} of the picks will be wrong.",
                "p does not measure skill. Slight skill gives a tiny p in a large enough study.",
                P_AS_EFFECT_SIZE,
            ),
            Wrong(
                f"A repeat of the study has a {percent(1 - p, 0)} chance of being significant.",
                "That chance depends on how much skill there really is, which p does not tell us.",
                P_AS_REPLICATION,
            ),
        ],
        hint="What did we assume when we shuffled the cups?",
        solution="p assumes the null hypothesis, and gives the chance of a result at least this "
        "good. It runs from hypothesis to data, and not back.",
    )


def tail_question(story: str, what: str, counts: list[int], right: int) -> Number:
    """`counts[k]` of the `what` get k right."""
    total, tail = sum(counts), counts[right:]
    table = Table(
        row_axis="Right",
        rows=range(len(counts)),
        column_axis="Number of",
        columns=[what],
        cells=[[count] for count in counts],
    )
    return Share(
        prompt=[story, table, "What is the one-sided **p-value**?"],
        answer=sum(tail) / total,
        as_percent=False,
        wrong=[
            Wrong(
                tail[0] / total,
                f"That counts exactly {right} right. A better result would have impressed us too.",
                TAIL_LEFT_OUT,
            ),
            Wrong(
                sum(tail[1:]) / total,
                f"That counts only better results. Count {right} right as well.",
                OBSERVED_LEFT_OUT,
            ),
            Wrong(
                sum(counts[: right + 1]) / total,
                f"That counts {right} or fewer right. We want results at least as good.",
                WRONG_TAIL,
            ),
        ],
        hint=f"p is the share of all the {what} that do at least as well as the result observed.",
        solution=f"There are {total:,} {what} in all. Those with {right} or more right number "
        f"{' + '.join(map(str, tail))} = {sum(tail)}. So p = {sum(tail)} / {total:,} = "
        f"{sum(tail) / total:.3g}.",
    )
