"""Questions with fresh numbers, for practice and homework."""

from ....core.showing.formatting import percent
from ...authoring import SITUATIONS, Count, Draw, Lines, Question, Share, Table, Wrong, drawn
from ...claims import direction_question
from ...mistakes import AT_THE_THRESHOLD, THRESHOLD_BACKWARDS
from ...scenarios.phrases import RATES, RATES_HINT
from ...scenarios.scores import draw_scorer, draw_scores, score_lists
from .mistakes import COSTS_IGNORED, COSTS_SWAPPED, ONE_ERROR_PRICED, THRESHOLD_AS_FIXED
from .shared import cost_question, prices, threshold_question


@drawn("price-the-errors", lesson=8, topic="thresholds")
def _(draw: Draw) -> Question:
    situation = draw.pick(SITUATIONS)
    cost_fp, cost_fn = draw.shuffled([draw.integer(1, 4), draw.integer(5, 50, 5)])
    return cost_question(situation.draw_matrix(draw), cost_fp, cost_fn, situation.intro)


@drawn("scores-to-cells", lesson=8, topic="thresholds")
def _(draw: Draw) -> Question:
    positives, negatives = draw_scores(draw)
    threshold = draw.pick(positives + negatives)
    draw.require(min(positives) < threshold <= max(negatives))
    return threshold_question(positives, negatives, threshold)


@drawn("cheapest-of-five-thresholds", lesson=8, topic="thresholds")
def _(draw: Draw) -> Question:
    thresholds = range(draw.integer(10, 50, 10), 100, 10)[:5]
    fp = sorted((draw.integer(1, 120) for _ in thresholds), reverse=True)
    fn = sorted(draw.integer(1, 120) for _ in thresholds)
    cost_fp, cost_fn = draw.shuffled([1, draw.integer(2, 6)])

    def totals(each_fp: int, each_fn: int) -> list[int]:
        return [each_fp * alarms + each_fn * misses for alarms, misses in zip(fp, fn, strict=True)]

    def cheapest(each_fp: int, each_fn: int) -> int:
        costs = totals(each_fp, each_fn)
        draw.require(costs.count(min(costs)) == 1)
        return thresholds[costs.index(min(costs))]

    counts = list(zip(fp, fn, strict=True))
    table = Table(
        row_axis="Threshold",
        rows=thresholds,
        column_axis="Errors",
        columns=["FP", "FN"],
        cells=counts,
    )
    bills = {
        at: f"{cost_fp} × {alarms} + {cost_fn} × {misses} = {cost_fp * alarms + cost_fn * misses}"
        for at, (alarms, misses) in zip(thresholds, counts, strict=True)
    }
    return Count(
        prompt=[
            "A model was tried at five thresholds.",
            table,
            f"{prices(cost_fp, cost_fn)} Which **threshold** is cheapest?",
        ],
        answer=cheapest(cost_fp, cost_fn),
        wrong=[
            Wrong(
                cheapest(1, 1),
                "That makes the fewest errors, but they differ in price.",
                COSTS_IGNORED,
            ),
            Wrong(
                cheapest(cost_fn, cost_fp),
                "You swapped the prices. A miss is an FN.",
                COSTS_SWAPPED,
            ),
        ],
        rarer=[
            *(
                Wrong(at, f"That threshold costs {bill}. Another costs less.", optional=True)
                for at, bill in bills.items()
            ),
            *(
                Wrong(total, "That is a total cost. Give the threshold.")
                for total in totals(cost_fp, cost_fn)
            ),
        ],
        hint="Work out the total cost of each row.",
        solution=Lines([(f"At {at}:", bill) for at, bill in bills.items()]),
    )


def _spread_scores(draw: Draw) -> tuple[list[int], list[int]]:
    """Ten positives and ten negatives, with no two scores of a class alike."""
    return draw.shuffled(range(36, 99, 2))[:10], draw.shuffled(range(6, 71, 2))[:10]


@drawn("rate-at-a-threshold", lesson=8, topic="thresholds")
def _(draw: Draw) -> Question:
    _, story = draw_scorer(draw)
    groups, side = _spread_scores(draw), draw.integer(0, 1)
    scores = groups[side][: draw.integer(7, 10)]
    threshold, n = draw.pick(scores), len(scores)
    above, below = sum(s > threshold for s in scores), sum(s < threshold for s in scores)
    right, strictly, backwards = (
        (below, below + 1, above) if side else (above + 1, above, below + 1)
    )
    draw.require(right > n / 2 and strictly > 0)
    lists = score_lists(groups[0], scores) if side else score_lists(scores, groups[1])
    return Share(
        prompt=[story, lists, f"With the threshold at {threshold}, what is the **{RATES[side]}**?"],
        answer=right / n,
        wrong=[
            Wrong(
                strictly / n,
                f"A score of exactly {threshold} reaches the threshold, and so is called positive.",
                AT_THE_THRESHOLD,
            ),
            Wrong(
                backwards / n,
                "You called the low scores positive. It is the high ones.",
                THRESHOLD_BACKWARDS,
            ),
        ],
        hint=f"{RATES_HINT} A score at or above the threshold is called positive.",
        solution=f"Of the {n} actual {('positives', 'negatives')[side]}, {right} score "
        f"{'under ' + str(threshold) if side else str(threshold) + ' or more'}, and so are called "
        f"rightly: {right} / {n} = {percent(right / n)}.",
    )


@drawn("threshold-for-a-target", lesson=8, topic="thresholds")
def _(draw: Draw) -> Question:
    _, story = draw_scorer(draw)
    (positives, negatives), found = _spread_scores(draw), draw.integer(6, 9)
    ranked = sorted(positives, reverse=True)
    answer = ranked[found - 1]
    return Count(
        prompt=[
            story,
            score_lists(positives, negatives),
            "What is the **highest threshold** at which these cases give a sensitivity of at "
            f"least {10 * found}%?",
        ],
        answer=answer,
        wrong=[
            Wrong(
                answer - 1,
                "That works, but is not the highest. A score that equals the threshold reaches it.",
                AT_THE_THRESHOLD,
            ),
            Wrong(
                ranked[-found],
                "You counted up from the lowest score. It is the high scores that are called "
                "positive.",
                THRESHOLD_BACKWARDS,
            ),
            Wrong(
                ranked[found], f"That finds {found + 1} of the 10, so a higher threshold would do."
            ),
        ],
        hint="Only the actual positives matter. Count down from their highest score.",
        solution=f"You must find {10 * found}% of 10 = {found} positives. From the top they score "
        f"{', '.join(map(str, ranked[:found]))}. The last of those must reach it, so the "
        f"threshold = {answer}.",
    )


@drawn("when-the-threshold-moves", lesson=8, topic="thresholds")
def _(draw: Draw) -> Question:
    _, story = draw_scorer(draw)
    before, after = draw.shuffled(range(20, 90, 10))[:2]
    # What each does when the threshold rises.
    thing, way = draw.pick([
        ("sensitivity", -1), ("specificity", 1), ("number of false negatives", 1),
        ("number of false positives", -1), ("number of true negatives", 1),
        ("number of true positives", -1), ("number of actual positives", 0), ("prevalence", 0),
    ])  # fmt: skip
    is_raised = after > before
    way *= 1 if is_raised else -1
    moved = "from positive to negative" if is_raised else "from negative to positive"
    backwards = (
        "It would if the threshold had moved the other way. A higher one calls fewer cases "
        "positive."
    )
    return direction_question(
        f"{story} On the same cases, the threshold is moved from {before} to {after}. Some cases "
        f"of each class score between the two.\n\nWhat happens to the **{thing}**?",
        way,
        {-way: (backwards, THRESHOLD_BACKWARDS)} if way else {},
        "Think of the cases between the two thresholds. What were they called before, and what "
        "now? Has the truth about them changed?",
        f"The prediction for the cases between the two changes {moved}, and their actual class "
        f"stays as it was. So the {thing} {('stays the same', 'rises', 'falls')[way]}.",
    )


@drawn("when-the-costs-change", lesson=8, topic="thresholds")
def _(draw: Draw) -> Question:
    _, story = draw_scorer(draw)
    alarm, miss, times = draw.pick((5, 10, 20)), draw.pick((30, 50, 100)), draw.pick((5, 10))
    draw.require(alarm * times != miss)
    old, new = draw.pick(
        [
            ((1, 1), (times, 1)),
            ((1, 1), (1, times)),
            ((times, 1), (1, 1)),
            ((1, times), (1, 1)),
            ((1, 1), (times, times)),
            ((times, times), (1, 1)),
        ]
    )
    change = new[0] * old[1] - new[1] * old[0]
    way = (change > 0) - (change < 0)
    replies = {
        -way: (
            "That buys fewer of the error that now matters less. A lower threshold means fewer "
            "misses and more false alarms.",
            THRESHOLD_BACKWARDS,
        ),
        0: (
            "The scores are the same, but the best threshold comes from the costs.",
            THRESHOLD_AS_FIXED,
        ),
    }
    return direction_question(
        f"{story} A false alarm used to cost {alarm * old[0]} and a miss {miss * old[1]}. Now a "
        f"false alarm costs {alarm * new[0]} and a miss {miss * new[1]}.\n\nWhat should you "
        "expect of the **cheapest threshold**?",
        way,
        replies if way else {},
        "Only the ratio of the costs matters. How many false alarms was a miss worth before, and "
        "how many now?",
        f"A miss used to cost {miss * old[1] / (alarm * old[0]):g} times as much as a false "
        f"alarm, and now costs {miss * new[1] / (alarm * new[0]):g} times as much. "
        + (
            "So the same threshold is the cheapest.",
            "So accept more misses to avoid false alarms: raise it.",
            "So accept more false alarms to avoid misses: lower it.",
        )[way],
    )


@drawn("saving-from-a-threshold", lesson=8, topic="thresholds")
def _(draw: Draw) -> Question:
    _, story = draw_scorer(draw)
    is_lowered, saved, added = draw.chance(), draw.integer(8, 25), draw.integer(26, 60)
    dear, cheap = draw.pick((10, 12, 15, 20, 25)), draw.integer(2, 4)
    fewer, more = ("misses", "false alarms")[:: 1 if is_lowered else -1]
    answer = saved * dear - added * cheap
    draw.require(answer > 0)
    return Count(
        prompt=f"{story} {prices(*((cheap, dear) if is_lowered else (dear, cheap)))} "
        f"{'Lowering' if is_lowered else 'Raising'} the threshold would give {saved} fewer "
        f"{fewer} and {added} more {more}.\n\nBy how much would the **total cost fall**?",
        answer=answer,
        wrong=[
            Wrong(
                saved * dear,
                f"That is the saving on {fewer}. The extra {more} cost something too.",
                ONE_ERROR_PRICED,
            ),
            Wrong(
                added * dear - saved * cheap, "You gave each error the other's cost.", COSTS_SWAPPED
            ),
            Wrong(
                added - saved,
                "That is the change in the number of errors. Price each kind first.",
                COSTS_IGNORED,
            ),
        ],
        hint="Price the errors that you are spared, and then those that you add.",
        solution=f"You save {saved} × {dear} = {saved * dear}, and pay {added} × {cheap} = "
        f"{added * cheap}. The cost falls by {saved * dear} − {added * cheap} = {answer}.",
    )
