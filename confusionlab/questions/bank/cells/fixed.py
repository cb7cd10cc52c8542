"""Exercises for the lessons."""

from ....core.confusion import ConfusionMatrix
from ....data import examples
from ...authoring import (
    Challenge,
    Condition,
    Count,
    Flaw,
    Function,
    Question,
    Share,
    Wrong,
    cells_question,
    fixed,
    matrix_table,
    mistakes,
)

_LIVER = examples.liver_scan


@fixed("spam-last-cell", lesson=2, topic="cells")
def _() -> Question:
    return Count(
        prompt="A filter sorts 200 emails, of which 50 are spam. Spam is positive. It flags 47 "
        "emails, and 42 of those are spam.\n\n"
        "So TP = 42. The other flagged emails are false alarms: FP = 47 − 42 = 5. Now finish the "
        "job: what is **FN**?",
        answer=50 - 42,
        wrong=[
            Wrong(
                5,
                "Those are the false positives: flagged, but not spam. A false negative was "
                "cleared, wrongly.",
                mistakes.FP_FOR_FN,
            ),
            Wrong(
                145,
                "Those were cleared rightly, so they are true negatives. “False” means that the "
                "filter was wrong.",
                mistakes.TRUE_AS_POSITIVE,
            ),
            Wrong(
                3,
                "You took all 47 flagged emails from the 50 spam, but not all of the 47 were spam.",
                mistakes.PREDICTED_FOR_ACTUAL,
            ),
            Wrong(
                153,
                "That is every email that was cleared. Count only those that were cleared wrongly.",
            ),
            Wrong(
                150,
                "Those are all the actual negatives. A false negative is spam that the filter "
                "cleared.",
                mistakes.PREDICTED_FOR_ACTUAL,
            ),
            Wrong(50, "That is all the spam. Take away what the filter caught."),
        ],
        behind=matrix_table(
            ConfusionMatrix(
                tp=42,
                fp=5,
                fn=8,
                tn=145,
                names=("spam", "wanted"),
                predicted_names=("flagged", "delivered"),
            )
        ),
        hint="A false negative is spam that got through. How much spam was there, and how much was "
        "caught?",
        solution="Of the 50 spam emails, 42 were flagged, so FN = 50 − 42 = 8. That leaves TN = "
        "200 − 42 − 5 − 8 = 145.",
    )


@fixed("antigen-name-the-cells", lesson=2, topic="cells")
def _() -> Question:
    story = (
        "A rapid test for COVID-19 was checked against a laboratory test, in people with symptoms."
    )
    return cells_question(examples.antigen_symptoms, story, layout="medical")


def _pairs(actual: list[int], predicted: list[int], pair: tuple[int, int]) -> int:
    return list(zip(actual, predicted, strict=True)).count(pair)


@fixed("write-count-false-alarms", lesson=2, topic="cells")
def _() -> Question:
    return Function(
        prompt="Write a function that counts the **false positives**. It gets two lists of the "
        "same length, with 1 for positive and 0 for negative. So `false_alarms([0, 0, 1], [1, 0, "
        "1])` is 1.",
        answer="""
            def false_alarms(actual, predicted):
                return sum(a == 0 and p == 1 for a, p in zip(actual, predicted))
        """,
        cases=[
            ([1, 0, 0, 1, 0, 0, 0], [1, 1, 0, 0, 1, 0, 0]),
            ([0, 0, 0], [1, 1, 1]),
            ([0, 1, 1, 0, 1, 0, 1, 1, 0, 1, 1, 0], [1, 0, 1, 1, 0, 0, 0, 1, 1, 0, 0, 1]),
            ([1, 1], [0, 0]),
            ([], []),
        ],
        wrong=[
            Wrong(
                lambda a, p: _pairs(a, p, (1, 0)),
                "Your function counts the misses: actually 1, predicted 0.",
                mistakes.FP_FOR_FN,
            ),
            Wrong(lambda a, p: sum(p), "Your function counts every alarm, the true ones too."),
            Wrong(
                lambda a, p: _pairs(a, p, (1, 0)) + _pairs(a, p, (0, 1)),
                "Your function counts both kinds of error.",
            ),
            Wrong(
                lambda a, p: _pairs(a, p, (0, 0)),
                "Your function counts the true negatives: actually 0, predicted 0.",
            ),
        ],
        rarer=[
            Wrong(
                lambda a, p: _pairs(a, p, (1, 1)),
                "Your function counts the true positives: actually 1, predicted 1.",
            ),
            Wrong(
                lambda a, p: sum(p) - sum(a),
                "Your function takes the positives from the alarms, so each miss cancels a false "
                "alarm.",
            ),
            Wrong(
                lambda a, p: _pairs(a, p, (0, 1)) / a.count(0),
                "Your function returns a rate. The question asks for a count.",
            ),
            Wrong(
                lambda a, p: _pairs(a, p, (0, 1)) / len(a),
                "Your function returns a share. The question asks for a count.",
            ),
            Wrong(
                lambda a, p: min(1, _pairs(a, p, (0, 1))),
                "Your function never counts past 1. Add to the count with `+=`, and `return` "
                "after the loop.",
            ),
            Wrong(
                lambda a, p: _pairs(a, p, (0, 0)) + _pairs(a, p, (1, 1)),
                "Your function counts the right answers.",
            ),
        ],
        hint="`for a, p in zip(actual, predicted)` walks along both lists together.",
        solution="A false positive is predicted 1 and actually 0. Python counts `True` as 1, so "
        "`sum` counts the matches.",
    )


@fixed("smoke-alarm-flaw", lesson=2, topic="cells")
def _() -> Question:
    return Flaw(
        prompt="A made-up report on a hotel's smoke alarms takes “fire” as positive. One sentence "
        "is flawed. Which?",
        sentences=[
            (
                "The alarms rang 40 times, and 4 of those were fires, so there were 36 false "
                "positives.",
                "Rang, but no fire: 40 − 4 = 36 false positives.",
            ),
            (
                "Once there was a fire and no alarm rang, which is a Type II error.",
                "A miss is a false negative, or Type II error.",
            ),
            "Adding the true and false positives, the hotel had 40 actual positives.",
            (
                "The one miss may matter more than all the false alarms.",
                "The counts do not say what each error costs, and a missed fire can cost a great "
                "deal.",
            ),
        ],
        mistake=mistakes.PREDICTED_FOR_ACTUAL,
        hint="Which two cells hold the real fires?",
        solution="TP + FP = 40 counts the **predicted** positives: the times an alarm rang. The "
        "actual positives are the fires, TP + FN = 4 + 1 = 5.",
    )


@fixed("liver-row-percentage", lesson=2, topic="cells")
def _() -> Question:
    return Share(
        prompt=[
            matrix_table(_LIVER, "textbook"),
            "What share of the **cleared** patients were ill? Decide first whether that is a row "
            "or a column percentage.",
        ],
        answer=1 - _LIVER.npv,
        wrong=[
            Wrong(
                _LIVER.false_negative_rate,
                "That is the row percentage: the share of the ill who were cleared.",
                mistakes.ROW_FOR_COLUMN,
            ),
            Wrong(
                _LIVER.fn / _LIVER.n,
                "You divided by all the patients, not only the cleared ones.",
                mistakes.WHOLE_TABLE,
            ),
            Wrong(
                _LIVER.npv, "That is the share of the cleared who were well.", mistakes.COMPLEMENT
            ),
            Wrong(
                _LIVER.fn / _LIVER.tn,
                "You divided by the cleared who were well. Divide by all who were cleared.",
                mistakes.ODDS_FOR_SHARE,
            ),
        ],
        hint="The group that follows “of” is the one to divide by.",
        solution="The cleared patients are a column: 27 + 54 = 81. Of them 27 were ill, which is "
        "33.3%.",
    )


@fixed("start-count-the-flagged", lesson=0, topic="cells")
def _() -> Question:
    return Count(
        prompt=[matrix_table(_LIVER, "textbook"), "How many patients did the scan **flag**?"],
        answer=_LIVER.tp + _LIVER.fp,
        wrong=[
            Wrong(
                _LIVER.tp,
                "Those are the flagged patients who were ill. The scan also flagged some who were "
                "well.",
            ),  # the lesson asks for this slip, so it is not held against the learner
            Wrong(
                _LIVER.tp + _LIVER.fn,
                "That is how many were ill, flagged or not. Add down the column, not along the "
                "row.",
                mistakes.PREDICTED_FOR_ACTUAL,
            ),
        ],
        hint="Two of the four counts are flagged patients.",
        solution="The scan flagged 231 ill patients and 32 well ones: 263 in all.",
    )


@fixed("start-share-of-the-well", lesson=0, topic="cells")
def _() -> Question:
    return Share(
        prompt=[
            matrix_table(_LIVER, "textbook"),
            "Of the patients who were **well**, what share did the scan clear?",
        ],
        answer=_LIVER.specificity,
        wrong=[
            Wrong(
                _LIVER.tn / _LIVER.n,
                "You divided by all 344 patients. The question is only about those who were well.",
                mistakes.WHOLE_TABLE,
            ),
            Wrong(
                _LIVER.npv,
                "You divided by everyone who was cleared. Divide by everyone who was well.",
                mistakes.ROW_FOR_COLUMN,
            ),
            Wrong(
                _LIVER.false_positive_rate,
                "That is the share of the well who were flagged.",
                mistakes.COMPLEMENT,
            ),
        ],
        hint="Use only the row of well patients.",
        solution="54 of the 32 + 54 = 86 well patients were cleared, and 54 / 86 = 62.8%.",
    )


@fixed("start-flag-everyone", lesson=0, topic="cells")
def _() -> Question:
    return Challenge(
        prompt="Use the sliders below to build a broken scan that flags every patient.",
        start=_LIVER,
        view="counts",
        conditions=[
            Condition("nobody is cleared", lambda cm: cm.fn + cm.tn == 0),
            Condition("some patients are ill and some are well", lambda cm: 0 < cm.prevalence < 1),
        ],
        answer=ConfusionMatrix(tp=258, fp=86, fn=0, tn=0),
        wrong=[
            Wrong(
                ConfusionMatrix(tp=258, fp=32, fn=0, tn=54),
                "It flags every ill patient, but it still clears some who are well.",
                when=lambda cm: cm.fn == 0 < cm.tn,
            )
        ],
        hint="Two sliders count cleared patients.",
        solution="Drag “ill, but cleared” and “well, cleared” to 0. The top bar says that the scan "
        "finds 100% of the ill. Yet this scan tells you nothing: one perfect number is never "
        "enough.",
    )
