"""What to do about the totals in a file: leave them out, or ask."""

from collections.abc import Callable, Collection, Iterable, Sequence

import numpy as np

from ..core.inputs.coding import Coded
from ..core.inputs.totals import Total, find_totals
from ..core.showing.display import listing
from .cells import is_missing, tidy
from .messages import Option, Unclear, Way, quoted


def coded(cells: Iterable[str]) -> Coded:
    """A column of labels as the search for totals takes it. A missing label is blank."""
    spelt = ["" if is_missing(label) else label for label in map(tidy, cells)]
    labels = {label: i for i, label in enumerate(dict.fromkeys(spelt))}
    return Coded(np.array([labels[label] for label in spelt], dtype=np.int32), list(labels))


def total_rows(
    axes: Sequence[Coded],
    counts: np.ndarray,
    choice: str | None,
    where: Callable[[int], str],
    notes: list[str],
    *,
    keys: int = 0,
    named: Collection[str] = (),
) -> np.ndarray:
    """Which rows to leave out. `choice` settles those that could be classes: "drop" or "keep"."""
    classes: set[str] = set()
    while True:
        totals = find_totals(axes, counts, keys=keys, named=named, classes=classes)
        if not (unsure := [total for total in totals if not total.is_sure]) or choice == "drop":
            break
        if choice is None:
            raise _question(unsure[0], counts, where)
        # With this one among the classes, the other totals may add up after all.
        classes.add(min(unsure, key=lambda total: counts[total.rows].sum()).label)
    left_out = np.zeros(len(counts), dtype=bool)
    for total in totals:
        left_out[total.rows] = True
    if totals:
        names = listing(list(dict.fromkeys(total.label or "(blank)" for total in totals)))
        agree = "" if any(total.slip for total in totals) else ", which agree with the counts"
        notes.append(f"Left out the totals ({names}){agree}.")
    return left_out


def _question(total: Total, counts: np.ndarray, where: Callable[[int], str]) -> Unclear:
    label = quoted(total.label)
    if total.slip is None:
        return Unclear(
            f"The counts of {label} are the sums of others, from {where(total.rows[0])} on. Is it "
            "a total, or a class?",
            Way("A total, to be left out", {Option.TOTALS: "drop"}),
            Way("A class", {Option.TOTALS: "keep"}),
        )
    row, right = total.slip
    return Unclear(
        f"The total at {where(row)} is {counts[row]:,.0f}, but its counts add up to {right:,}: it "
        f"is out by {abs(counts[row] - right):,.0f}. Correct the file, or say which to believe.",
        Way("The counts are right, so leave out the totals", {Option.TOTALS: "drop"}),
        Way(f"{label} is a class", {Option.TOTALS: "keep"}),
    )
