"""The decision of lesson 01."""

from ....core.contingency import ContingencyTable
from ....core.showing.formatting import percent
from ....data import examples
from ...authoring import Table, Wrong, mistakes
from ...decisions import Call, Decision, Option, decision


@decision("which-box-of-tubes", lesson=1)
def _() -> Decision:
    birds, order = examples.penguins, 40
    table = ContingencyTable.from_observations(birds["species"], birds["island"])
    adelies = dict(zip(table.columns, table.counts[0].tolist(), strict=True))
    tubes = dict(zip(table.columns, table.counts.sum(axis=0).tolist(), strict=True))
    all_adelies = sum(adelies.values())
    shown = Table(
        row_axis="Tubes",
        rows=["Adelie", "All species"],
        column_axis="Box",
        columns=table.columns,
        cells=[list(adelies.values()), list(tubes.values())],
    )

    def sent(box: str) -> tuple[int, int]:
        right = round(order * adelies[box] / tubes[box])
        return right, order - right

    def saved(box: str) -> tuple[int, int]:
        return adelies[box], all_adelies - adelies[box]

    def of_box(box: str) -> str:
        return (
            f"{adelies[box]} of its {tubes[box]} tubes, or {percent(adelies[box] / tubes[box], 0)}"
        )

    first = Call(
        prompt=[
            f"Another laboratory wants {order} tubes of **Adelie** blood today. You must pick "
            "them blind, from one box. **Which box?**",
            shown,
        ],
        among=f"Of the {order} tubes that you send, on average",
        outcomes={"Adelie": "accent", "Wrong species": "rose"},
        options=[
            Option(
                "Torgersen",
                sent("Torgersen"),
                "Every tube is Adelie. You cannot pick a wrong one.",
                sound="Of the tubes in that box, all are Adelie.",
                unsound=[
                    Wrong(
                        "Of the Adelie tubes, all are in that box.",
                        f"That turns the sentence round. Of the {all_adelies} Adelie tubes, only "
                        f"{adelies['Torgersen']} are there.",
                        mistakes.ROW_FOR_COLUMN,
                    ),
                    Wrong(
                        "It holds more Adelie tubes than any other box.",
                        f"Dream holds more: {adelies['Dream']} against {adelies['Torgersen']}. "
                        "What matters is what else your hand could land on.",
                    ),
                ],
            ),
            Option(
                "Dream",
                sent("Dream"),
                "Dream has the most Adelie tubes, but your hand may land on any tube in the box. "
                f"Adelies are only {of_box('Dream')}.",
            ),
            Option(
                "Biscoe",
                sent("Biscoe"),
                f"It is the largest box, but Adelies are only {of_box('Biscoe')}.",
            ),
        ],
        debrief="You pick from a box, so the box is the group to divide by: a column percentage.",
    )
    again = Call(
        prompt="Before you send anything, the freezer fails. You can rescue one box, and test its "
        "species later. Your own research needs Adelie blood. **Which box do you save?**",
        among=f"Of the {all_adelies} Adelie tubes",
        outcomes={"Saved": "accent", "Lost": "slate"},
        options=[
            Option(
                "Save Torgersen",
                saved("Torgersen"),
                "The box is 100% Adelie, yet it saves only "
                f"{percent(adelies['Torgersen'] / all_adelies, 0)} of the Adelie tubes. Dream "
                f"saves {adelies['Dream'] - adelies['Torgersen']} more.",
                sound="It saves nearly as many as Dream, and none needs testing.",
                unsound=[
                    Wrong(
                        "It is all Adelie, so no Adelie blood is lost.",
                        f"{saved('Torgersen')[1]} Adelie tubes are lost. “Of the box” and “of the "
                        "Adelies” are different groups.",
                        mistakes.ROW_FOR_COLUMN,
                    ),
                    Wrong(
                        "Its percentage of Adelies is highest, so it saves the most.",
                        f"It is a high percentage of a small box: {adelies['Torgersen']} tubes, "
                        f"against Dream's {adelies['Dream']}.",
                        mistakes.ROW_FOR_COLUMN,
                    ),
                ],
            ),
            Option(
                "Save Dream",
                saved("Dream"),
                f"You save {percent(adelies['Dream'] / all_adelies, 0)} of the Adelie tubes, which "
                "is more than any other box would. You must then sort them from the Chinstraps.",
                sound="Of the Adelie tubes, it holds the largest share.",
                unsound=[
                    Wrong(
                        "Of the tubes in that box, the largest share are Adelie.",
                        f"Adelies are only {of_box('Dream')}. But you are not picking blind now, "
                        "so read across the Adelie row.",
                        mistakes.ROW_FOR_COLUMN,
                    ),
                    Wrong(
                        "It is a larger box than Torgersen, so it must hold more.",
                        "Biscoe is larger still, and holds the fewest Adelie tubes. A box's total "
                        "counts every species.",
                    ),
                ],
            ),
            Option(
                "Save Biscoe",
                saved("Biscoe"),
                f"You save the most tubes, but the fewest that you need: {adelies['Biscoe']}. "
                "The rest are from Gentoos.",
            ),
        ],
        debrief="The table did not change, but the question did. Now it starts “Of the Adelie "
        "tubes”: a row percentage.",
    )
    return first, again
