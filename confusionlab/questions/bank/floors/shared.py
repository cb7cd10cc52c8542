"""A table of thresholds, from which one is chosen under a floor."""

from collections.abc import Sequence
from typing import NamedTuple

from ....core.showing.formatting import percent
from ...authoring import Count, Table, Wrong
from .mistakes import FLOOR_OVERSHOT


class Row(NamedTuple):
    threshold: int
    tp: int
    fp: int

    def meets(self, floor: int) -> bool:
        return 100 * self.tp >= floor * (self.tp + self.fp)


def choose_under(story: str, rows: Sequence[Row], floor: int) -> Count:
    """The rows run from the highest threshold down, and precision falls along them."""
    place = sum(row.meets(floor) for row in rows) - 1
    best, beyond = rows[place], rows[place + 1]
    table = Table(
        row_axis="Threshold",
        rows=[row.threshold for row in rows],
        column_axis="Alerts",
        columns=["Right", "False"],
        cells=[row[1:] for row in rows],
    )

    def precision(row: Row) -> str:
        return f"{row.tp}/({row.tp} + {row.fp}) = {percent(row.tp / (row.tp + row.fp))}"

    return Count(
        prompt=[
            f"{story} Precision must be at least {floor}% on these cases.",
            table,
            "Which **threshold** finds the most positives while meeting that floor?",
        ],
        answer=best.threshold,
        among=[row.threshold for row in rows],
        wrong=[
            Wrong(
                rows[0].threshold,
                "That has the highest precision, but a lower threshold meets the floor too, and "
                "finds more.",
                FLOOR_OVERSHOT,
            ),
            Wrong(beyond.threshold, f"Its precision is {precision(beyond)}, under the floor."),
        ],
        hint="Work out each row's precision. Of those that are high enough, which finds the most?",
        solution=f"At {best.threshold}, precision is {precision(best)}. The next row down has "
        f"{precision(beyond)}, and it only falls from there. So take {best.threshold}, and check "
        "it on new cases.",
    )
