"""Kappa, and the slips on the way to it."""

from ...authoring import Number, Table, Wrong
from ...blocks import Content
from . import mistakes as own


def kappa(seen: float, chance: float) -> float:
    return (seen - chance) / (1 - chance)


def kappa_of_shares(story: Content, seen: float, chance: float, first: str = "") -> Number:
    """`first` is working that finds the two shares."""
    gain = seen - chance
    room = "Divide the gain by the room that chance leaves: 100% minus the chance agreement."
    return Number(
        prompt=story,
        answer=kappa(seen, chance),
        wrong=[
            Wrong(
                seen,
                "That is the plain agreement, some of which chance would give.",
                own.AGREEMENT_AS_KAPPA,
            ),
            Wrong(gain, f"That is the gain over chance. {room}", own.KAPPA_NOT_SCALED),
            Wrong(
                kappa(seen, 0.5),
                "You took chance agreement to be 50%. It depends on how often each says yes.",
                own.CHANCE_AS_HALF,
            ),
        ],
        rarer=[
            Wrong(chance, "That is the agreement expected by chance. Compare it with theirs."),
            Wrong(gain / chance, f"You divided by the chance agreement. {room}"),
            Wrong(gain / seen, f"You divided by their agreement. {room}"),
            Wrong(gain / (1 - seen), f"You divided by their disagreement. {room}"),
            Wrong(seen / chance, "You divided one agreement by the other. First subtract."),
            Wrong(
                1 - seen, "That is how often they disagree. Compare their agreement with chance."
            ),
            Wrong(seen / (1 - chance), "Take chance away on top of the fraction too."),
            Wrong(1 - kappa(seen, chance), "That is the part of the gap that is still open."),
        ],
        hint="Kappa is (agreement − chance) / (100% − chance). By chance, both say yes as often "
        "as their two shares of yes multiplied, and likewise for no.",
        solution=f"{first}They gain {seen:.4g} − {chance:.4g} = {gain:.4g} over chance, out of a "
        f"possible 1 − {chance:.4g} = {1 - chance:.4g}. Kappa is {gain:.4g} / {1 - chance:.4g} = "
        f"{kappa(seen, chance):.3f}.",
    )


def kappa_of_counts(story: Content, both: int, only_a: int, only_b: int, neither: int) -> Number:
    n = both + only_a + only_b + neither
    a, b, seen = (both + only_a) / n, (both + only_b) / n, (both + neither) / n
    yes, no = a * b, (1 - a) * (1 - b)
    first = (
        f"They agree on {both + neither} / {n} = {seen:.4g}. One says yes to {both + only_a} / {n} "
        f"= {a:.4g} and the other to {both + only_b} / {n} = {b:.4g}. By chance both say yes, or "
        f"both no, to {a:.4g} × {b:.4g} + {1 - a:.4g} × {1 - b:.4g} = {yes + no:.4g}. "
    )
    half = "Chance agrees in two ways: both say yes, or both say no. You counted only one."
    return kappa_of_shares(story, seen, yes + no, first).with_rarer(
        Wrong(kappa(seen, yes), half, own.CHANCE_ON_ONE_ANSWER),
        Wrong(kappa(seen, no), half, own.CHANCE_ON_ONE_ANSWER),
        Wrong(kappa(both / n, yes + no), "They also agree when both say no."),
    )


def kappa_of_table(story: str, both: int, only_a: int, only_b: int, neither: int) -> Number:
    table = Table(
        row_axis="Rater A",
        rows=["yes", "no"],
        column_axis="Rater B",
        columns=["yes", "no"],
        cells=[[both, only_a], [only_b, neither]],
    )
    return kappa_of_counts([story, table, "What is **kappa**?"], both, only_a, only_b, neither)
