"""The decision of lesson 07."""

from ....core.multiclass import MulticlassMatrix
from ....core.showing.formatting import percent
from ....data import examples
from ...authoring import Table, Wrong, mistakes
from ...decisions import Call, Decision, Option, decision

HOME, TIMES = 7, 10  # in the second call, this district's post is so many times as common
OUTCOMES = {
    "Sevens sent astray": "accent",
    "Twos and nines sent astray": "rose",
    "Other digits sent astray": "slate",
}


def _at_home(reader: MulticlassMatrix) -> MulticlassMatrix:
    counts = reader.counts.copy()
    counts[HOME] *= TIMES
    return MulticlassMatrix(counts, labels=reader.labels)


def _astray(reader: MulticlassMatrix) -> tuple[int, int, int]:
    missed = [reader.one_vs_all(digit).fn for digit in reader.labels]
    home, worst = missed[HOME], missed[2] + missed[9]
    return home, worst, sum(missed) - home - worst


def _recalls(reader: MulticlassMatrix) -> list[float]:
    return [reader.one_vs_all(digit).recall for digit in reader.labels]


@decision("which-postcode-reader", lesson=7)
def _() -> Decision:
    data = examples.digits
    yours, rival = (
        MulticlassMatrix.from_labels(data["actual"], data[column])
        for column in ("predicted", "predicted_2")
    )
    yours_home, rival_home = _at_home(yours), _at_home(rival)
    rows = {"Macro average": [m.average("recall", "macro") for m in (yours, rival)]}
    rows["Sevens"] = [_recalls(m)[HOME] for m in (yours, rival)]
    rows["Worst digit"] = [min(_recalls(m)) for m in (yours, rival)]
    yours_worst, rival_worst = rows["Worst digit"]
    ahead = sum(mine > its for mine, its in zip(_recalls(yours), _recalls(rival), strict=True))
    shown = Table(
        row_axis="Recall",
        rows=list(rows),
        column_axis="Reader",
        columns=["Yours", "Rival"],
        cells=[[f"{percent(recall, 0)}" for recall in row] for row in rows.values()],
    )
    first = Call(
        prompt=[
            "A rival reader is tried on the same digits. Your ten districts get about equal "
            "amounts of post, and each expects a decent service. **Which reader?**",
            shown,
        ],
        among=f"Of {yours.n:,} letters",
        outcomes=OUTCOMES,
        options=[
            Option(
                "Switch to the rival",
                _astray(rival),
                f"About as many letters go astray: {sum(_astray(rival))} against "
                f"{sum(_astray(yours))}. But they are spread more evenly.",
                sound="The averages are close, and its worst class is far better.",
                unsound=[
                    Wrong(
                        "Its macro recall is higher, so every district is better served.",
                        f"District 7 falls from {percent(rows['Sevens'][0], 0)} to "
                        f"{percent(rows['Sevens'][1], 0)}. An average can rise while a class "
                        "falls.",
                    ),
                    Wrong(
                        "Its macro recall promises each district "
                        f"{percent(rows['Macro average'][1], 0)}.",
                        "That is the mean of ten recalls. One district gets "
                        f"{percent(rival_worst, 0)}.",
                    ),
                ],
            ),
            Option(
                "Keep your reader",
                _astray(yours),
                f"It serves {ahead} districts better than the rival would. But districts 2 and 9 "
                "each lose about a third of their letters, and the average hid them.",
                sound="A switch gains little overall, and district 7 would pay for it.",
                unsound=[
                    Wrong(
                        "The averages are close, so the two make much the same mistakes.",
                        f"Yours sends {_astray(yours)[1]} twos and nines astray, and the rival "
                        f"{_astray(rival)[1]}. An average does not say where the errors fall.",
                    ),
                    Wrong(
                        "It reads sevens far better, so it loses fewer letters in all.",
                        f"It loses {sum(_astray(yours))}, and the rival {sum(_astray(rival))}. "
                        "Sevens are only a tenth of the post.",
                    ),
                ],
            ),
        ],
        debrief="Two classifiers with almost the same average can fail quite different people.",
    )
    again = Call(
        prompt=f"You move to an office in district 7, where sevens are {TIMES} times as common as "
        "before. Each reader's recall for each digit stays the same. **Which reader now?**",
        among=f"Of {yours_home.n:,} letters",
        outcomes=OUTCOMES,
        options=[
            Option(
                "The rival",
                _astray(rival_home),
                f"{sum(_astray(rival_home))} letters go astray, against "
                f"{sum(_astray(yours_home))} with yours. But no district's recall is as low as "
                f"{percent(yours_worst, 0)}.",
                sound="Small districts count too, and its worst recall is far better.",
                unsound=[
                    Wrong(
                        "Its macro recall is still higher, so it loses fewer letters.",
                        "Macro recall ignores how common each digit is. Letters are counted by "
                        f"weighted recall: {percent(rival_home.accuracy, 0)} for the rival, and "
                        f"{percent(yours_home.accuracy, 0)} for yours.",
                        mistakes.MACRO_FOR_WEIGHTED,
                    ),
                    Wrong(
                        "No recall has changed, so no average can have changed.",
                        "Macro recall has not. But weighted recall follows the common class, and "
                        f"yours has risen to {percent(yours_home.accuracy, 0)}.",
                        mistakes.MACRO_FOR_WEIGHTED,
                    ),
                ],
            ),
            Option(
                "Your old reader",
                _astray(yours_home),
                f"{sum(_astray(yours_home))} letters go astray, against "
                f"{sum(_astray(rival_home))} with the rival. Districts 2 and 9 still lose a third "
                "of theirs.",
                sound="Every letter counts equally, and its weighted recall is higher.",
                unsound=[
                    Wrong(
                        "With so many sevens, its macro recall is now the higher one.",
                        "Macro recall gives the sevens one vote in ten, however many there are. "
                        "It has not moved.",
                        mistakes.MACRO_FOR_WEIGHTED,
                    ),
                    Wrong(
                        "Its accuracy has risen, so it now reads every digit better.",
                        "It reads each digit just as before. It is only given more of one that it "
                        "is good at.",
                    ),
                ],
            ),
        ],
        debrief="Macro recall barely tells the readers apart, and weighted recall clearly prefers "
        "yours. To choose an average is to choose what counts equally: districts or letters.",
    )
    return first, again
