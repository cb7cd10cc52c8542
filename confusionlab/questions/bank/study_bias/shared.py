"""Rebuilding a table, and correcting one."""

from ....core.confusion import ConfusionMatrix
from ....core.metrics import METRICS
from ....core.showing.formatting import percent
from ...authoring import Numbers, Share, Table, Wrong, mistakes
from . import mistakes as own


def rebuild(story: str, cm: ConfusionMatrix) -> Numbers:
    ill, well = cm.tp + cm.fn, cm.fp + cm.tn

    # A slip starts from the rates as they are printed.
    found, cleared = (float(percent(rate)[:-1]) / 100 for rate in (cm.sensitivity, cm.specificity))
    tp, tn, of_everyone = round(cleared * ill), round(found * well), round(cleared * cm.n)
    return Numbers(
        prompt=f"{story} The abstract says: “Of {cm.n} patients, {ill} had the condition. "
        f"Sensitivity was {percent(cm.sensitivity)} and specificity was "
        f"{percent(cm.specificity)}.” Rebuild the **four counts**, in whole patients.",
        answer=cm.cells,
        wrong=[
            Wrong(
                {"tp": tp, "fn": ill - tp, "fp": well - tn, "tn": tn},
                "You applied each rate to the other group. Sensitivity is about the ill.",
                mistakes.SENSITIVITY_FOR_SPECIFICITY,
            ),
            Wrong(
                {"fp": cm.fn, "fn": cm.fp},
                "Your errors have changed places. A false negative is ill, but cleared.",
                mistakes.FP_FOR_FN,
            ),
            Wrong(
                {"fp": cm.tn, "tn": cm.fp},
                "Specificity is the share of the well who are cleared, not flagged.",
                mistakes.COMPLEMENT,
            ),
            Wrong(
                {"fp": cm.n - of_everyone, "tn": of_everyone},
                "You applied the specificity to all the patients. It is a share of the well.",
                mistakes.WHOLE_TABLE,
            ),
        ],
        hint="How many were well? Apply each rate to its own group, and round to whole patients.",
        solution=f"{percent(cm.sensitivity)} of the {ill} ill is {cm.tp}, which leaves {cm.fn} "
        f"missed. {percent(cm.specificity)} of the {well} well is {cm.tn}, which leaves {cm.fp} "
        "false alarms.",
    )


def correct(story: str, cm: ConfusionMatrix, scales: tuple[int, int], key: str) -> Share:
    """`cm` holds one in `scales[0]` of the flagged, and one in `scales[1]` of the cleared."""
    up_flagged, up_cleared = scales
    flagged, cleared = (up_flagged - 1) * (cm.tp + cm.fp), (up_cleared - 1) * (cm.fn + cm.tn)

    def scaled(left: float, right: float) -> float:
        cells = {"tp": cm.tp * left, "fp": cm.fp * left, "fn": cm.fn * right, "tn": cm.tn * right}
        return METRICS[key].value(cells)

    def adding(**more: int) -> float:
        return METRICS[key].value({cell: n + more.get(cell, 0) for cell, n in cm.cells.items()})

    full = cm.with_counts(
        tp=cm.tp * up_flagged, fp=cm.fp * up_flagged, fn=cm.fn * up_cleared, tn=cm.tn * up_cleared
    )
    table = Table(
        row_axis="Diagnosis",
        rows=["ill", "well", "never checked"],
        column_axis="Test",
        columns=["flagged", "cleared"],
        cells=[[cm.tp, cm.fn], [cm.fp, cm.tn], [flagged, cleared]],
    )
    one_side = "You scaled up one column. Each has unchecked patients, so each needs its factor."
    return Share(
        prompt=[
            f"{story} Only the test's result decided how likely a patient was to be checked.",
            table,
            f"Estimate the **{key}** among all the patients.",
        ],
        answer=scaled(*scales),
        wrong=[
            Wrong(
                scaled(1, 1),
                "That is the rate among the checked, who include too few of the cleared.",
                own.UNCHECKED_LEFT_OUT,
            ),
            Wrong(
                adding(tp=flagged, tn=cleared),
                "You took the test to be right about everyone who was not checked. It errs among "
                "them as it does among the checked.",
                own.UNCHECKED_AS_RIGHT,
            ),
            Wrong(
                cm.precision if key == "sensitivity" else cm.npv,
                "That is a share of a column. Scale the columns up, then take a share of a row.",
                mistakes.ROW_FOR_COLUMN,
            ),
        ],
        rarer=[
            Wrong(
                adding(fp=flagged, tn=cleared),
                "You assumed that none of the unchecked were ill. Some of them are.",
                own.UNCHECKED_AS_WELL,
                optional=True,
            ),
            Wrong(scaled(1, up_cleared), one_side, own.ONE_RESULT_SCALED),
            Wrong(scaled(up_flagged, 1), one_side, own.ONE_RESULT_SCALED),
            Wrong(scaled(up_cleared, up_flagged), "Your two factors have changed places."),
            Wrong(
                scaled(up_flagged - 1, up_cleared - 1),
                "That is the rate among the unchecked alone. Add the checked back in.",
            ),
            Wrong(
                adding(tp=flagged, fn=cleared),
                "You assumed that all of the unchecked were ill. Share them out.",
                optional=True,  # for specificity, it is the rate among the checked
            ),
            Wrong(
                full.specificity if key == "sensitivity" else full.sensitivity,
                "The correction is right, but that is the other rate.",
                mistakes.SENSITIVITY_FOR_SPECIFICITY,
            ),
        ],
        hint="In each column, how many patients does one checked patient stand for? Multiply, "
        "then work out the rate as usual.",
        solution=f"Each checked patient stands for {full.tp + full.fp} / {cm.tp + cm.fp} = "
        f"{up_flagged} of the flagged, or {full.fn + full.tn} / {cm.fn + cm.tn} = {up_cleared} of "
        f"the cleared. Multiplying each column by its factor gives TP {full.tp}, FN {full.fn}, FP "
        f"{full.fp} and TN {full.tn}, and {key} is {METRICS[key].formula.text()} = "
        f"{METRICS[key].formula.text(full.cells)} = {percent(scaled(*scales))}.",
    )


def poor_reference(ill: int, well: int, found: int) -> Share:
    """A perfect test, judged by a reference that finds `found` per cent of the ill."""
    missed = ill * (100 - found) // 100
    return Share(
        prompt=f"In this illustration {ill} patients are ill and {well} are well. A new test is "
        f"right about every one of them. It is judged against an old test that finds only {found}% "
        "of the ill, and never flags the well. What **specificity** will the study report for the "
        "new test?",
        answer=well / (well + missed),
        wrong=[
            Wrong(
                1.0,
                "That is its true specificity. But the study calls “well” everyone whom the old "
                "test clears.",
                own.REFERENCE_AS_TRUTH,
            ),
            Wrong(found / 100, "That is the old test's sensitivity. Count those whom it clears."),
            Wrong(
                missed / (well + missed),
                "That is the false positive rate that the study will report.",
                mistakes.COMPLEMENT,
            ),
        ],
        rarer=[
            Wrong(1 - missed / well, "The ill whom the old test misses are added to the well."),
            Wrong(
                1 - missed / (ill + well),
                "That is the accuracy that the study will report.",
                mistakes.ACCURACY_FOR_RATE,
            ),
            Wrong(well / (ill + well), "Divide by those whom the old test clears, not everyone."),
        ],
        hint="How many does the old test clear? How many of those does the new test clear?",
        solution=f"The old test clears the {well} well and {100 - found}% of {ill} = {missed} of "
        f"the ill. The new test rightly flags those {missed}, and is blamed for them: {well} / "
        f"({well} + {missed}) = {percent(well / (well + missed))}.",
    )
