"""Drawn questions on odds."""

from ....core.layouts import LAYOUTS
from ....core.showing.formatting import percent
from ...authoring import Draw, Number, Question, Share, Wrong, drawn, matrix_table, mistakes
from ...scenarios.clinics import clinic, draw_patients
from .mistakes import ODDS_AS_PROBABILITY

_EVENTS = (
    "rain tomorrow",
    "a late train",
    "a win for the home team",
    "frost tonight",
    "a full car park",
    "a seed sprouting",
    "a loan being repaid",
)
_ODDS = "Odds are the cases in which it happens, divided by the cases in which it does not."


@drawn("odds-from-a-probability", lesson=14, topic="likelihood-ratios")
def _(draw: Draw) -> Question:
    p = draw.pick([each for each in range(10, 95, 5) if each != 50])
    return Number(
        prompt=f"The chance of {draw.pick(_EVENTS)} is {p}%. What are the **odds** of it, as one "
        "number?",
        answer=p / (100 - p),
        wrong=[
            Wrong(p / 100, f"That is the probability again. {_ODDS}", ODDS_AS_PROBABILITY),
            Wrong(
                (100 - p) / p,
                "Those are the odds against it. Put the chance that it happens on top.",
            ),
        ],
        hint=_ODDS,
        solution=f"In 100 cases it happens in {p}, and not in {100 - p}. The odds are {p} / "
        f"{100 - p} = {p / (100 - p):.3g}.",
    )


@drawn("probability-from-odds", lesson=14, topic="likelihood-ratios")
def _(draw: Draw) -> Question:
    a: float
    if draw.chance():
        a, b = draw.pick(
            ((1, 4), (2, 3), (3, 2), (2, 5), (3, 7), (7, 2), (5, 3), (1, 9), (4, 5), (9, 4))
        )
    else:
        a, b = draw.pick((0.15, 0.2, 0.25, 0.4, 0.6, 0.8, 1.5, 2, 2.5, 3, 4, 7)), 1
    stated = f"{a} to {b}" if b > 1 else f"{a}"
    return Share(
        prompt=f"The odds in favour of {draw.pick(_EVENTS)} are {stated}. What is its "
        "**probability**?",
        answer=a / (a + b),
        wrong=[
            Wrong(
                a / b,
                "Those are still the odds. A probability divides by all the cases.",
                ODDS_AS_PROBABILITY,
            ),
            Wrong(b / (a + b), "That is the chance that it does not happen.", mistakes.COMPLEMENT),
        ],
        hint=f"{_ODDS} How many cases is that in all?",
        solution=f"The odds are {a} for it to {b} against. The probability is {a} / ({a} + {b}) = "
        f"{percent(a / (a + b))}.",
    )


@drawn("odds-from-a-table", lesson=14, topic="likelihood-ratios")
def _(draw: Draw) -> Question:
    matrix, flagged = draw_patients(draw), draw.chance()
    (ill, well), result = (
        ((matrix.tp, matrix.fp), "flagged") if flagged else ((matrix.fn, matrix.tn), "cleared")
    )
    return Number(
        prompt=[
            clinic(draw),
            matrix_table(matrix, draw.pick(list(LAYOUTS))),
            f"Among the patients who are {result}, what are the **odds of being ill**, as one "
            "number?",
        ],
        answer=ill / well,
        wrong=[
            Wrong(
                ill / (ill + well),
                "That is the probability. Odds divide the ill by the well.",
                ODDS_AS_PROBABILITY,
            ),
            Wrong(well / ill, "Those are the odds of being well."),
            Wrong(
                (matrix.tp + matrix.fn) / (matrix.fp + matrix.tn),
                f"Those are the odds among all the patients. Keep only the {result}.",
            ),
        ],
        hint=_ODDS,
        solution=f"Of the {result}, {ill} are ill and {well} are well. The odds are {ill} / "
        f"{well} = {ill / well:.3g}.",
    )
