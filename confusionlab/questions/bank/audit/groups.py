"""Drawn audits of two groups."""

from ....core.confusion import ConfusionMatrix
from ....core.formula import CELLS
from ....core.metrics import METRICS
from ....core.showing.formatting import percent
from ...authoring import (
    SITUATIONS,
    Draw,
    Number,
    Question,
    Share,
    Situation,
    Table,
    Wrong,
    drawn,
    mistakes,
)
from ...claims import choice_question, figure, flaw_question
from .mistakes import ALL_RATES_EQUAL

_SPLITS = (("North", "South"), ("East", "West"), ("Site A", "Site B"), ("Town", "Country"))
_ERRORS = ("false negative rate", "false positive rate")


def _groups(draw: Draw) -> tuple[Situation, str, tuple[str, str]]:
    situation, names = draw.pick(SITUATIONS), draw.pick(_SPLITS)
    return (
        situation,
        f"{situation.intro} An audit compares two places where this is done, “{names[0]}” and "
        f"“{names[1]}”.",
        names,
    )


def _table(names: tuple[str, str], matrices: list[ConfusionMatrix]) -> Table:
    cells = [[matrix.cells[cell] for cell in CELLS] for matrix in matrices]
    return Table(
        row_axis="Group",
        rows=names,
        column_axis="Cell",
        columns=[cell.upper() for cell in CELLS],
        cells=cells,
    )


@drawn("gap-between-two-groups", lesson=13, topic="audit")
def _(draw: Draw) -> Question:
    situation, story, names = _groups(draw)
    side, matrices = draw.integer(0, 1), [situation.draw_matrix(draw) for _ in names]
    parts = [[(m.fn, m.tp + m.fn), (m.fp, m.fp + m.tn)] for m in matrices]
    (a, b), (c, d) = (part[side] for part in parts)
    gap, (other, another) = a / b - c / d, (part[1 - side][0] / part[1 - side][1] for part in parts)
    draw.require(gap > 0.05)
    return Number(
        prompt=[
            story,
            _table(names, matrices),
            f"By how many **percentage points** is the {_ERRORS[side]} higher in “{names[0]}” "
            f"than in “{names[1]}”?",
        ],
        answer=100 * gap,
        unit="per 100",
        wrong=[
            Wrong(
                100 * (a / b - (a + c) / (b + d)),
                "You compared the first group with both together. Compare it with the second.",
                mistakes.POOLED_FOR_GROUP,
            ),
            Wrong(
                100 * abs(other - another),
                f"That is the gap in the {_ERRORS[1 - side]}.",
                mistakes.FP_FOR_FN,
            ),
        ],
        rarer=[
            Wrong(
                abs(a - c),
                "That is the gap between two counts. Make each a share of its own group first.",
            )
        ],
        hint="In each group, divide the errors by that group's actual "
        f"{('positives', 'negatives')[side]}.",
        solution=f"The rates are {a} / {b} = {percent(a / b, 2)} and {c} / {d} = "
        f"{percent(c / d, 2)}. Their difference is {percent(gap).removesuffix('%')} points.",
    )


@drawn("rate-of-the-other-group", lesson=13, topic="audit")
def _(draw: Draw) -> Question:
    situation, story, names = _groups(draw)
    side, large, small = (
        draw.integer(0, 1),
        draw.integer(600, 1800, 100),
        draw.integer(100, 300, 50),
    )
    low, high = draw.integer(2, 8), draw.integer(16, 40, 2)
    known, rest = large * low // 100, small * high // 100
    return Share(
        prompt=f"{story} Of the {large + small:,} {situation.those(situation.are[side])}, "
        f"{known + rest} {situation.get[1 - side]}. Of the same {large + small:,}, there are "
        f"{large:,} in “{names[0]}”, where the {_ERRORS[side]} is {low}%.\n\nWhat is the "
        f"**{_ERRORS[side]} in “{names[1]}”**?",
        answer=high / 100,
        wrong=[
            Wrong(
                (known + rest) / (large + small),
                "That is the rate for both groups together.",
                mistakes.POOLED_FOR_GROUP,
            ),
            Wrong(
                rest / (large + small),
                "You divided this group's errors by both groups' cases.",
                mistakes.WHOLE_TABLE,
            ),
        ],
        hint="Count the first group's errors. The rest of the errors, and the rest of the cases, "
        "belong to the second.",
        solution=f"The first group has {low}% of {large:,} = {known} of the errors. That leaves "
        f"{rest} errors among {small} cases: {rest} / {small} = {high}%.",
    )


@drawn("flaw-in-an-audit", lesson=13, topic="audit")
def _(draw: Draw) -> Question:
    situation, story, names = _groups(draw)
    matrices = [situation.draw_matrix(draw) for _ in names]
    pooled = situation.matrix(**{cell: sum(m.cells[cell] for m in matrices) for cell in CELLS})
    claims = []
    for name in (*_ERRORS, "precision", "accuracy"):
        k, metric = draw.integer(0, 1), METRICS[name.replace(" ", "_")]
        value = metric.value(matrices[k].cells)
        why = (
            f"In that group alone it is {metric.formula.text(matrices[k].cells)} = "
            f"{percent(value, 0)}. The rate for both groups together is another number."
        )
        claims.append(
            figure(
                f"In “{names[k]}”, the {name} is {{}}.",
                value,
                metric.value(pooled.cells),
                why,
                mistakes.POOLED_FOR_GROUP,
            )
        )
    return flaw_question(
        draw,
        [story, _table(names, matrices)],
        claims,
        "Work each rate out from that group's row alone.",
    )


@drawn("which-standard-is-met", lesson=13, topic="audit")
def _(draw: Draw) -> Question:
    situation, story, names = _groups(draw)
    met, found = draw.integer(0, 3), draw.integer(60, 90, 10)
    sizes = [(100, 400), (200, 800) if met == 2 else (300, 200)]
    first = draw.integer(12, 28, 2)
    second = (first // 2, 3 * first, 2 * first, first)[met]
    matrices = [
        situation.matrix(tp=p * found // 100, fn=p * (100 - found) // 100, fp=fp, tn=n - fp)
        for (p, n), fp in zip(sizes, (first, second), strict=True)
    ]

    matrices = draw.shuffled(matrices)
    check = (
        "Equal error rates needs both error rates to match, and predictive parity needs "
        "precision to match."
    )
    options = [
        Wrong("Equal error rates only", check),
        Wrong("Predictive parity only", check),
        Wrong(
            "Both",
            "These groups have different base rates. Can both standards hold then?",
            ALL_RATES_EQUAL,
        ),
        Wrong("Neither", check),
    ]
    working = " ".join(
        f"In “{name}”, the false negative rate is {m.fn} / {m.tp + m.fn} = "
        f"{percent(m.false_negative_rate, 0)}, the false positive rate {m.fp} / {m.fp + m.tn} = "
        f"{percent(m.false_positive_rate, 0)} and precision {m.tp} / {m.tp + m.fp} = "
        f"{percent(m.precision, 0)}."
        for name, m in zip(names, matrices, strict=True)
    )
    return choice_question(
        [story, _table(names, matrices), "Which **standard of fairness** do these counts meet?"],
        options[met].value,
        options,
        check,
        working,
    )


@drawn("where-the-gap-goes", lesson=13, topic="audit")
def _(draw: Draw) -> Question:
    situation, story, names = _groups(draw)
    bases = draw.shuffled([draw.integer(10, 20, 5), draw.integer(35, 50, 5)])
    found, other = draw.integer(60, 90, 5), draw.integer(70, 90, 5)
    asked, held = draw.shuffled(["precision", "false positive rate"])
    stated = other if held == "precision" else 100 - other

    def working(name: str, base: int) -> str:
        tp, negatives = base * found / 10, 1000 - 10 * base
        if asked == "precision":
            fp = negatives * stated / 100
            alarms, top, bottom = f"{stated}% of {negatives}", tp, tp + fp
        else:
            fp = tp * (100 - stated) / stated
            alarms, top, bottom = f"{tp:g} × {100 - stated} / {stated}", fp, negatives
        return (
            f"In 1,000 cases of “{name}”, expect {found}% of {10 * base} = {tp:g} hits and "
            f"{alarms} = {fp:.4g} false alarms, so it is {top:.4g} / {bottom:.4g} = "
            f"{percent(top / bottom, 0)}."
        )

    if asked == "precision":
        why = (
            "The group with the higher base rate has more hits, and fewer negatives to raise "
            "false alarms on."
        )
    else:
        why = (
            "The group with the higher base rate has more hits, so more false alarms, and fewer "
            "negatives to share them among."
        )
    options = [
        Wrong(
            f"In “{name}”",
            "Picture 1,000 cases of each group, and count the hits and false alarms.",
        )
        for name in names
    ]
    options.append(
        Wrong(
            "It is the same in both",
            "The base rates differ, so the rates cannot all match.",
            ALL_RATES_EQUAL,
        )
    )
    return choice_question(
        f"{story} Their base rates are {bases[0]}% and {bases[1]}%. In both, the sensitivity is "
        f"{found}% and the {held} is {stated}%.\n\nWhere is the **{asked}** higher?",
        options[bases[1] > bases[0]].value,
        options,
        "Picture 1,000 cases of each group. Count the hits first, and then the false alarms.",
        " ".join([why, *map(working, names, bases)]),
    )
