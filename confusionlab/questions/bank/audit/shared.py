"""What this topic's fixed and drawn questions share."""

from collections.abc import Mapping

from ....core.confusion import ConfusionMatrix
from ....core.metrics import METRICS
from ....core.showing.formatting import percent
from ...authoring import Share, Table, Wrong, matrix_table, mistakes

# What a learner may work out instead of each error rate.
SLIPS = {
    "false_positive_rate": (
        "false_discovery_rate",
        "You divided by everyone flagged: that is 1 − precision.",
        mistakes.FDR_FOR_TYPE_I_RATE,
    ),
    "false_negative_rate": (
        "sensitivity",
        "That is the share found, not the share missed.",
        mistakes.COMPLEMENT,
    ),
}


def group_rate_question(
    groups: Mapping[str, ConfusionMatrix], name: str, key: str, story: str
) -> Share:
    cm, metric = groups[name], METRICS[key]
    cells = [[g.tp, g.fn, g.fp, g.tn] for g in groups.values()]
    tp, fn, fp, tn = map(sum, zip(*cells, strict=True))
    table = Table(
        row_axis="Group",
        rows=list(groups),
        column_axis="Cell",
        columns=("TP", "FN", "FP", "TN"),
        cells=cells,
    )
    slip, why, mistake = SLIPS[key]
    return Share(
        prompt=[story, table, f"What is the **{metric.name}** in the group “{name}”?"],
        answer=getattr(cm, key),
        wrong=[
            Wrong(
                getattr(ConfusionMatrix(tp=tp, fp=fp, fn=fn, tn=tn), key),
                "That is the rate for both groups together.",
                mistakes.POOLED_FOR_GROUP,
            ),
            Wrong(getattr(cm, slip), why, mistake),
        ],
        hint=f"Use that group's row alone. {metric.question}",
        solution=f"In that group, {metric.formula.text()} = {percent(getattr(cm, key))}.",
    )


def forced_rate_question(positives: int, sensitivity: float, precision: float) -> Share:
    hits, negatives = round(positives * sensitivity), 1000 - positives
    false_alarms = round(hits / precision) - hits
    return Share(
        prompt=f"A classifier is tuned to have {percent(sensitivity, 0)} sensitivity and "
        f"{percent(precision, 0)} precision in every group. One group has 1,000 people, of whom "
        f"{positives} are actual positives. What must its **false positive rate** be?",
        answer=false_alarms / negatives,
        wrong=[
            Wrong(
                1 - precision,
                "That is 1 − precision, a share of those flagged.",
                mistakes.FDR_FOR_TYPE_I_RATE,
            ),
            Wrong(
                false_alarms / 1000,
                "You divided the false alarms by everyone, not by the actual negatives.",
                mistakes.WHOLE_TABLE,
            ),
        ],
        rarer=[
            Wrong(
                hits * (1 - precision) / negatives,
                "You took the false alarms as a share of the true positives. Precision is a "
                "share of everyone flagged.",
            )
        ],
        behind=matrix_table(
            ConfusionMatrix(
                tp=hits, fp=false_alarms, fn=positives - hits, tn=negatives - false_alarms
            )
        ),
        hint="Count the true positives. Precision then tells you how many were flagged in all.",
        solution=f"There are {hits} true positives. They are {percent(precision, 0)} of those "
        f"flagged, so {hits + false_alarms} are flagged and {false_alarms} are false alarms: "
        f"{false_alarms} / {negatives} = {percent(false_alarms / negatives)}.",
    )
