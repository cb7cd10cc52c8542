"""Drawn questions on judging a threshold by cases that did not choose it."""

from ...authoring import Count, Draw, Question, Table, Wrong, drawn
from ...claims import Claim, figure, flaw_question
from ...mistakes import THRESHOLD_BACKWARDS
from ...scenarios.scores import draw_scorer
from .mistakes import JUDGED_WHERE_TUNED, THRESHOLD_AS_FIXED
from .shared import prices

_FAIRLY = (
    "Some of a threshold's success on the cases that chose it is luck, which new cases will not "
    "repeat."
)


@drawn("cost-to-report", lesson=8, topic="thresholds")
def _(draw: Draw) -> Question:
    _, story = draw_scorer(draw)
    thresholds, best, base = range(30, 80, 10), draw.integer(1, 3), draw.integer(150, 400, 10)
    chosen = [base + 25 * abs(k - best) + draw.integer(0, 20) for k in range(5)]
    judged = [base + 30 + 10 * abs(k - best) + draw.integer(0, 50) for k in range(5)]
    draw.require(len({*chosen, *judged}) == 10 and judged[best] != min(judged))
    return Count(
        prompt=[
            f"{story} The cases are split into two halves, and a program prints the total cost of "
            "five thresholds on each.",
            Table(
                row_axis="Threshold",
                rows=thresholds,
                column_axis="Cost",
                columns=("validation set", "test set"),
                cells=list(zip(chosen, judged, strict=True)),
            ),
            "Choose a threshold in the proper way. What cost should you **report** for it?",
        ],
        answer=judged[best],
        wrong=[
            Wrong(
                chosen[best],
                f"That is the right threshold's cost on the cases that chose it. {_FAIRLY}",
                JUDGED_WHERE_TUNED,
            ),
            Wrong(
                min(judged),
                "You picked the lowest cost on the test set, so those cases have now both chosen "
                "and judged.",
                JUDGED_WHERE_TUNED,
            ),
        ],
        hint="One set chooses the threshold, and the other only judges it.",
        solution=f"The validation set chooses: its cheapest threshold is {thresholds[best]}. Keep "
        "to that, even though another looks better on the test set. There, its cost = "
        f"{judged[best]}.",
    )


@drawn("cost-to-expect", lesson=8, topic="thresholds")
def _(draw: Draw) -> Question:
    situation, story = draw_scorer(draw)
    n, times, alarm, miss = (
        draw.integer(200, 500, 100),
        draw.pick((3, 4, 5, 10)),
        draw.integer(1, 3),
        draw.pick((8, 10, 20)),
    )
    tuned = draw.integer(15, 40), draw.integer(2, 6)
    fresh = tuned[0] + draw.integer(-4, 8), tuned[1] + draw.integer(2, 6)
    low, cost = (fp * alarm + fn * miss for fp, fn in (tuned, fresh))
    first, second = draw.shuffled(("March", "April"))
    cells = {first: tuned, second: fresh}
    return Count(
        prompt=[
            f"{story} {prices(alarm, miss)} There are {n} {situation.unit} from each of two "
            "similar months. The threshold is the one, out of a hundred tried, that was cheapest "
            f"in {first}.",
            Table(
                row_axis="Month",
                rows=("March", "April"),
                column_axis="Errors",
                columns=("FP", "FN"),
                cells=[cells["March"], cells["April"]],
            ),
            f"What is a **fair estimate** of its total cost on the next {n * times:,} "
            f"{situation.unit}?",
        ],
        answer=cost * times,
        wrong=[
            Wrong(low * times, f"You used {first}. {_FAIRLY}", JUDGED_WHERE_TUNED),
            Wrong(
                (low + cost) * times // 2,
                f"You used both months, but {first} chose the threshold, and so flatters it.",
                JUDGED_WHERE_TUNED,
            ),
            Wrong(cost, f"That is for {n} {situation.unit}. Scale it up."),
        ],
        hint="Which month had no say in the threshold?",
        solution=f"Only {second} had no say in the choice. Its cost is {fresh[0]} × {alarm} + "
        f"{fresh[1]} × {miss} = {cost}. For {times} times as many cases, {times} × {cost} = "
        f"{cost * times:,}.",
    )


@drawn("flaw-in-a-threshold", lesson=8, topic="thresholds")
def _(draw: Draw) -> Question:
    situation, story = draw_scorer(draw)
    n, low = draw.integer(200, 600, 100), draw.integer(200, 600, 10)
    cost = low + draw.integer(40, 120, 10)
    claims = [
        figure(
            f"A fair estimate of the cost on the next {n} is {{}}.",
            cost,
            low,
            f"Only the second batch had no say in the choice. {_FAIRLY}",
            JUDGED_WHERE_TUNED,
        ),
        Claim(
            "If we tuned it again on the second batch, we would need a third to judge it.",
            "If we tuned it again on the second batch, that batch could still judge it.",
            "Cases that help to choose a threshold can no longer judge it.",
            JUDGED_WHERE_TUNED,
        ),
        Claim(
            "The cost could have risen even if the two batches came from the same source.",
            "The rise in cost shows that the two batches came from different sources.",
            _FAIRLY,
            JUDGED_WHERE_TUNED,
        ),
        Claim(
            "If the price of a miss changes, the threshold should be chosen again.",
            "If the price of a miss changes, the same threshold must still be cheapest.",
            "The cheapest threshold depends on the ratio of the two costs.",
            THRESHOLD_AS_FIXED,
        ),
        Claim(
            "A lower threshold could not give more misses.",
            "A lower threshold could not give more false alarms.",
            "Lowering it only moves cases from predicted negative to predicted positive.",
            THRESHOLD_BACKWARDS,
        ),
    ]
    story = (
        f"{story} A team tries every threshold on a batch of {n} {situation.unit}. The cheapest "
        f"costs {low} there, and {cost} on a second batch of {n}."
    )
    return flaw_question(
        draw, story, claims, "Ask which cases chose the threshold, and what else it depends on."
    )
