"""Questions on a likelihood ratio, and on the probability that it leads to."""

import math
from collections.abc import Sequence

from ....core.confusion import ConfusionMatrix
from ....core.showing.formatting import percent
from ...authoring import Number, Share, Table, Wrong, matrix_table, mistakes
from ...blocks import Content
from . import mistakes as own


def chance(odds: float) -> float:
    return odds / (1 + odds)


def after(before: float, ratio: float) -> float:
    return chance(before / (1 - before) * ratio)


def ratio_of_rates(story: Content, sensitivity: float, specificity: float, flagged: bool) -> Number:
    """LR+ if `flagged`, and otherwise LR−. The story must ask for it."""
    name, result = ("LR+", "flagged") if flagged else ("LR−", "cleared")
    plus, minus = (sensitivity, 1 - specificity), (1 - sensitivity, specificity)
    (ill, well), (other_ill, other_well) = (plus, minus) if flagged else (minus, plus)
    same_result = f"Both shares must be of the same result: the share who are {result}."
    return Number(
        prompt=story,
        answer=ill / well,
        wrong=[
            Wrong(
                other_ill / other_well,
                f"That is the other result's ratio. {name} is about those who are {result}.",
                own.OTHER_RESULTS_RATIO,
            ),
            Wrong(
                well / ill,
                "Your fraction is upside down. The share of the ill always goes on top.",
                own.RATIO_UPSIDE_DOWN,
            ),
            Wrong(
                sensitivity / specificity,
                f"You divided sensitivity by specificity. {same_result}",
                own.RATIO_OF_TWO_RESULTS,
            ),
        ],
        rarer=[
            Wrong(
                other_ill / well if flagged else ill / other_well,
                f"You divided one error rate by the other. {same_result}",
                own.RATIO_OF_TWO_RESULTS,
            ),
            Wrong(
                other_well / other_ill,
                f"Sensitivity and specificity have changed places. {same_result}",
                mistakes.SENSITIVITY_FOR_SPECIFICITY,
            ),
            Wrong(
                ill / other_ill,
                "Both of your shares are of the ill. The one underneath must be of the well.",
                own.RATIO_OF_TWO_RESULTS,
            ),
            Wrong(ill, f"That is the share of the ill who are {result}: the top of the fraction."),
            Wrong(well, f"That is the share of the well who are {result}: the bottom."),
            Wrong(ill - well, "You subtracted the two shares. Divide one by the other."),
            Wrong(
                (plus[0] / plus[1]) / (minus[0] / minus[1]),
                "That is the odds ratio, LR+ divided by LR−. It belongs to neither result.",
            ),
        ],
        hint=f"What share of the ill are {result}? What share of the well? Divide the first by "
        "the second.",
        solution=f"{percent(ill)} of the ill are {result}, and {percent(well)} of the well. "
        f"{name} is {percent(ill)} / {percent(well)} = {ill / well:.3g}.",
    )


def _counts_not_rates(ill: int, well: int) -> Wrong:
    return Wrong(
        ill / well,
        "You divided two counts, so your answer depends on how many ill patients the study had. "
        "First make each count a share of its own group.",
        own.RATIO_OF_COUNTS,
    )


def ratio_of_table(story: str, cm: ConfusionMatrix, flagged: bool, layout: str) -> Number:
    ask = f"What is **{'LR+' if flagged else 'LR−'}**, the likelihood ratio of being "
    ask += "flagged?" if flagged else "cleared?"
    prompt: Content = [story, matrix_table(cm, layout), ask]
    question = ratio_of_rates(prompt, cm.sensitivity, cm.specificity, flagged)
    by_column = Wrong(
        cm.precision / (1 - cm.npv) if flagged else (1 - cm.precision) / cm.npv,
        "You took shares of the flagged and of the cleared. Take shares of the ill and the well.",
        mistakes.WRONG_LAYOUT,
    )
    ill, well = (cm.tp, cm.fp) if flagged else (cm.fn, cm.tn)
    top_by_result = Wrong(
        ill / (ill + well) / (well / (cm.fp + cm.tn)),
        f"On top you divided by the {ill + well:,} with this result. Divide by the "
        f"{cm.tp + cm.fn:,} who are ill.",
        mistakes.ROW_FOR_COLUMN,
    )
    counts = _counts_not_rates(ill, well)
    return question.with_wrong(counts).with_rarer(by_column, top_by_result)


def ratio_of_level(story: str, ill: Sequence[int], well: Sequence[int]) -> Number:
    """The middle one of three levels."""
    top, bottom = ill[1] / sum(ill), well[1] / sum(well)
    table = Table(
        row_axis="Actual",
        rows=["ill", "well"],
        column_axis="Result",
        columns=["high", "borderline", "low"],
        cells=[ill, well],
    )
    pooled = "You pooled two levels, as a cut-off would. Use the borderline column alone."
    return Number(
        prompt=[story, table, "What is the likelihood ratio of a **borderline** result?"],
        answer=top / bottom,
        wrong=[
            _counts_not_rates(ill[1], well[1]),
            Wrong(
                bottom / top,
                "Your fraction is upside down. The share of the ill goes on top.",
                own.RATIO_UPSIDE_DOWN,
            ),
            Wrong(sum(ill[:2]) / sum(ill) / (sum(well[:2]) / sum(well)), pooled, own.LEVELS_POOLED),
        ],
        rarer=[
            Wrong(sum(ill[1:]) / sum(ill) / (sum(well[1:]) / sum(well)), pooled, own.LEVELS_POOLED),
            Wrong(top, "That is the share of the ill with this result: the top of the fraction."),
            Wrong(
                top / (1 - bottom),
                "Underneath goes the share of the well who have this result, not the rest.",
                own.RATIO_OF_TWO_RESULTS,
            ),
            Wrong(
                ill[1] / (ill[1] + well[1]),
                "That is the share of borderline patients who are ill, which depends on the "
                "study's prevalence. Take shares of each row.",
                mistakes.ROW_FOR_COLUMN,
            ),
        ],
        hint="Add up each row. What share of the ill are borderline, and what share of the well?",
        solution=f"{ill[1]} of the {sum(ill)} ill are borderline, and {well[1]} of the "
        f"{sum(well)} well. The ratio is {percent(top)} / {percent(bottom)} = {top / bottom:.3g}.",
    )


def post_test(story: Content, before: float, ratios: Sequence[float], first: str = "") -> Share:
    """The probability after results with these ratios. `first` is working that finds them."""
    ratio, odds = math.prod(ratios), before / (1 - before)
    answer = after(before, ratio)
    slips = [
        Wrong(
            before * ratio,
            "You multiplied the probability. A likelihood ratio multiplies the odds.",
            own.RATIO_ON_PROBABILITY,
        ),
        Wrong(
            odds * ratio,
            "Those are the odds after the test. Turn them back into a probability.",
            own.ODDS_AS_PROBABILITY,
        ),
        Wrong(
            chance(before * ratio),
            "You took the pre-test probability for the odds. First divide it by the chance of "
            "being well.",
            own.RATIO_ON_PROBABILITY,
        ),
        Wrong(1 - answer, "That is the chance of being well.", mistakes.COMPLEMENT),
    ]
    return Share(
        prompt=story,
        answer=answer,
        # A number above 1 may be a percentage without its sign, so that reading is tried first.
        wrong=[slip for slip in slips if slip.value < 0.99],
        rarer=[
            *(slip for slip in slips if slip.value >= 0.99),
            Wrong(
                chance(ratio),
                "That holds for a patient who began at even odds. Start from this patient's.",
                mistakes.BASE_RATE_IGNORED,
            ),
            Wrong(
                after(before, 1 / ratio),
                "You divided the odds by the ratio. Multiply, whichever the result.",
                own.RATIO_UPSIDE_DOWN,
            ),
            Wrong(chance(ratio / odds), "Your odds are upside down. They are ill to well."),
            Wrong(before, "That is the probability before the test. The result changes it."),
            Wrong(odds, "Those are the odds before the test. Two steps remain."),
            Wrong(ratio, "That is the likelihood ratio. Now multiply the odds by it."),
            Wrong(chance(odds + ratio), "You added the ratio to the odds. Multiply them."),
            Wrong(before + ratio / 100, "A ratio is not a percentage to add. Multiply the odds."),
        ],
        hint="Turn the probability into odds, ill to well. Multiply. Then the probability is "
        "odds / (1 + odds).",
        solution=f"{first}The odds before are {100 * before:g} / {100 - 100 * before:g} = "
        f"{odds:.4g}. They become {' × '.join(f'{each:.4g}' for each in (odds, *ratios))} = "
        f"{odds * ratio:.4g}. The probability is {odds * ratio:.4g} / (1 + {odds * ratio:.4g}) = "
        f"{percent(answer)}.",
    )


def post_test_from_rates(story: str, before: int, found: int, cleared: int, flagged: bool) -> Share:
    """The three numbers are percentages."""
    plus, minus = (found, 100 - cleared), (100 - found, cleared)
    (ill, well), other = (plus, minus) if flagged else (minus, plus)
    name, result = ("LR+", "flagged") if flagged else ("LR−", "cleared")
    question = post_test(
        f"{story} Its sensitivity is {found}% and its specificity is {cleared}%. A patient's "
        f"pre-test probability is {before}%, and the patient is **{result}**. What is the "
        "probability now that the patient is ill?",
        before / 100,
        [ill / well],
        f"{name} is {ill}% / {well}% = {ill / well:.4g}. ",
    )
    return question.with_wrong(
        Wrong(
            after(before / 100, other[0] / other[1]),
            f"You used the other result's ratio. This patient was {result}.",
            own.OTHER_RESULTS_RATIO,
        )
    ).with_rarer(
        Wrong(
            ill / 100,
            f"That is the share of the ill who are {result}. The question runs the other way.",
            mistakes.SENSITIVITY_FOR_PRECISION if flagged else own.CONDITION_TURNED,
        ),
        Wrong(
            after(before / 100, found / cleared),
            f"Your ratio is sensitivity over specificity. Use the share {result} in both groups.",
            own.RATIO_OF_TWO_RESULTS,
        ),
    )
