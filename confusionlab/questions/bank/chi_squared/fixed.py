"""Exercises for the lessons."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from ....core.contingency import ContingencyTable
from ....core.intervals import wilson
from ....core.showing.formatting import decimal, percent
from ....core.significance import p_text
from ...authoring import (
    Challenge,
    Choice,
    Condition,
    Count,
    Flaw,
    Function,
    Question,
    Wrong,
    fixed,
    mistakes,
)
from ...scenarios.surveys import counts_table
from .mistakes import (
    GAP_NOT_SCALED,
    LARGE_N_AS_SAFE,
    OBSERVED_FOR_EXPECTED,
    P_AS_STRENGTH,
    SQUARE_MISPLACED,
)
from .shared import expected_question, expected_working, relative_risk_question, residual_question

_CLINIC_STORY = "An illustration: a clinic tries two ways to remind patients of an appointment."
_CLINIC = ContingencyTable(
    [[30, 70], [24, 126], [6, 44]],
    rows=("none", "text", "call"),
    columns=("missed", "came"),
    row_title="Reminder",
    column_title="Appointment",
)


@fixed("reminders-expected", lesson=12, topic="chi-squared")
def _() -> Question:
    return expected_question(_CLINIC, 1, 0, _CLINIC_STORY).with_wrong(
        Wrong(150 * 60, "That is row total × column total. Now divide by n."),
        Wrong(150 * 60 / 210, "You added the two totals to get n. It is the sum of all six cells."),
        Wrong(60 / 300, "That is the share of everyone who missed. Take that share of the row."),
    )


@fixed("call-residual", lesson=12, topic="chi-squared")
def _() -> Question:
    return residual_question(_CLINIC, 2, 0, _CLINIC_STORY)


@fixed("call-relative-risk", lesson=12, topic="chi-squared")
def _() -> Question:
    ask = "What is the **relative risk** of a missed appointment with a call, against no reminder?"
    return relative_risk_question(_CLINIC, 0, "Here is the clinic again.", ask, top=2).with_wrong(
        Wrong(0.16 / 0.30, "You compared a text with no reminder. Use the row “call”."),
        Wrong(0.12 / 0.16, "You compared a call with a text. Compare it with the row “none”."),
        Wrong(0.12, "That is the risk with a call. Divide it by the risk with no reminder."),
        Wrong(0.30 - 0.12, "That is the absolute risk reduction. Divide the risks instead."),
    )


# The next two are in no lesson, but learners' saved notebooks ask for them.
@fixed("reminders-residual", lesson=12, topic="chi-squared")
def _() -> Question:
    question = residual_question(_CLINIC, 0, 0, _CLINIC_STORY)
    luck = (
        "Sharing the column equally among the three rows also gives 20, but only because this row "
        "happens to hold a third of the patients."
    )
    return replace(question, solution=f"{question.solution} {luck}")


@fixed("reminders-relative-risk", lesson=12, topic="chi-squared")
def _() -> Question:
    ask = (
        "What is the **relative risk** of a missed appointment with no reminder, against a call? "
        "The treated group usually goes on top, but here put the risk with no reminder on top."
    )
    question = relative_risk_question(_CLINIC, 2, "Here is the clinic again.", ask)
    usual = "A trial's report would put the treated group on top, and give 0.40."
    return replace(question, solution=f"{question.solution} {usual}").with_wrong(
        Wrong(0.30 / 0.16, "You compared no reminder with a text. Use the row “call”."),
        Wrong(0.30, "That is the risk with no reminder. Divide it by the risk with a call."),
    )


@fixed("rare-rash-which-test", lesson=12, topic="chi-squared")
def _() -> Question:
    table = ContingencyTable(
        [[3, 97], [4, 896]],
        rows=("new", "old"),
        columns=("rash", "no rash"),
        row_title="Cream",
        column_title="Skin",
    )
    return Choice(
        prompt=[
            "An illustration: 1,000 people each use one of two creams.",
            counts_table(table),
            "Which test should you use to ask whether the rash is related to the cream?",
        ],
        answer="Fisher's, because one expected count is far below 5.",
        wrong=[
            Wrong(
                "Pearson's, because 1,000 people are plenty.",
                "The total does not decide it. Work out the smallest expected count.",
                LARGE_N_AS_SAFE,
            ),
            Wrong(
                "Fisher's, because two observed counts are below 5.",
                "The rule of thumb is not about observed counts. A cell that expects 50 may hold "
                "0, and Pearson's test copes well.",
                OBSERVED_FOR_EXPECTED,
            ),
            Wrong(
                "Both, and report the smaller p.",
                "Choosing a test by its result raises the rate of false alarms. Choose first.",
            ),
        ],
        hint="Look at the cell where the smaller row meets the smaller column.",
        solution=f"{expected_working(table, 0, 0)} That is too few for Pearson's approximation, "
        f"which gives {p_text(table.chi_squared().pvalue)} where Fisher's test gives "
        f"{p_text(table.fisher().pvalue)}.",
    )


def _adding_up(term: Callable[[float, float], float]) -> Callable[..., float]:
    def statistic(observed: Sequence[float], expected: Sequence[float]) -> float:
        return sum(map(term, observed, expected))

    return statistic


@fixed("write-chi-squared", lesson=12, topic="chi-squared")
def _() -> Question:
    return Function(
        prompt="Write a function that returns **χ²**. It is given two flat lists, with one number "
        "for each cell: the observed counts and the expected counts. Pair them with `zip`.",
        answer="""
            def chi_squared(observed, expected):
                return sum((o - e) ** 2 / e for o, e in zip(observed, expected))
        """,
        cases=[
            ([30, 70, 24, 126, 6, 44], [20, 80, 30, 120, 10, 40]),
            ([3, 1, 1, 3], [2, 2, 2, 2]),
            ([10, 30, 20, 60], [10, 30, 20, 60]),
            ([5, 0, 0, 5], [2.5, 2.5, 2.5, 2.5]),
        ],
        wrong=[
            Wrong(
                _adding_up(lambda o, e: (o - e) ** 2),
                "You added up the squared gaps. Divide each by its expected count first.",
                GAP_NOT_SCALED,
            ),
            Wrong(
                _adding_up(lambda o, e: (o - e) / math.sqrt(e)),
                "You added up the residuals, which partly cancel. Square them first.",
                SQUARE_MISPLACED,
            ),
            Wrong(
                _adding_up(lambda o, e: (o - e) ** 2 / o),
                "You divided by the observed counts. Divide by the expected ones.",
                OBSERVED_FOR_EXPECTED,
            ),
            Wrong(
                _adding_up(lambda o, e: ((o - e) / e) ** 2),
                "You squared the expected count too. Square only the gap.",
                SQUARE_MISPLACED,
            ),
        ],
        rarer=[
            Wrong(
                _adding_up(lambda o, e: (o - e) / e),
                "The square is missing, so the gaps partly cancel.",
                SQUARE_MISPLACED,
            ),
            Wrong(
                _adding_up(lambda o, e: (o - e) ** 2 / math.sqrt(e)),
                "You divided the squared gap by √expected. Divide it by the expected count.",
                SQUARE_MISPLACED,
            ),
            Wrong(
                _adding_up(lambda o, e: o - e),
                "You added up the raw gaps, which cancel.",
                GAP_NOT_SCALED,
            ),
            Wrong(
                _adding_up(lambda o, e: (o**2 - e**2) / e),
                "You squared each count. Square their difference.",
                SQUARE_MISPLACED,
            ),
            Wrong(
                lambda o, e: sum((a - b) ** 2 for a, b in zip(o, e, strict=True)) / sum(e),
                "You divided once, by the total. Divide each squared gap by its own expected "
                "count.",
                GAP_NOT_SCALED,
            ),
            Wrong(
                lambda o, e: _adding_up(lambda a, b: (a - b) / b)(o, e) ** 2,
                "You squared the total. Square each gap.",
                SQUARE_MISPLACED,
            ),
        ],
        hint="For each pair, square the gap and divide by the expected count. Add them up.",
        solution="Each cell adds (observed − expected)² / expected, which is its residual squared.",
    )


@fixed("sure-but-slight", lesson=12, topic="chi-squared")
def _() -> Question:
    return Challenge(
        prompt="Make a link that luck can hardly explain, and that is very weak.",
        start=ContingencyTable(
            [[60, 40], [40, 60]],
            rows=["north", "south"],
            columns=["yes", "no"],
            row_title="Area",
            column_title="Vote",
        ),
        view="chi-squared",
        conditions=[
            Condition(
                "p is below 0.001",
                lambda table: table.chi_squared().pvalue < 0.001,
                lambda table: p_text(table.chi_squared().pvalue),
            ),
            Condition(
                "Cramér's V is below 0.05",
                lambda table: table.cramers_v < 0.05,
                lambda table: decimal(table.cramers_v),
            ),
        ],
        answer=ContingencyTable([[6000, 5500], [5500, 6000]]),
        wrong=[
            Wrong(
                ContingencyTable([[90, 10], [10, 90]]),
                "You made the link stronger, and it must be weak. There is another way to lower p.",
                P_AS_STRENGTH,
                when=lambda table: table.cramers_v > 0.25,
            ),
            Wrong(
                ContingencyTable([[6000, 4000], [4000, 6000]]),
                "More cases in the same proportions lower p, but do not change V. Make the two "
                "rows more alike as well.",
                when=lambda table: table.cramers_v >= 0.05 and table.n >= 400,
            ),
        ],
        hint="Use the cells to set V. Then find the control that moves p and leaves V alone.",
        solution="Set **north, no** to 76, so that the rows are nearly alike, and **Sample size** "
        "to × 100. With enough cases, any link at all gives a tiny p.",
    )


@fixed("shoppers-flaw", lesson=12, topic="chi-squared")
def _() -> Question:
    return Flaw(
        prompt="An illustration. One sentence of this report is flawed. Which?",
        sentences=[
            "The colour of a button has a powerful effect on buying.",
            (
                "We showed a green button to 1,000,000 visitors and a blue one to another "
                "1,000,000, at random; 10.2% and 10.0% of them bought something.",
                "Each visitor is counted once, in one cell.",
            ),
            (
                "Every expected count is large, so we used Pearson's test.",
                "The smallest is 101,000.",
            ),
            (
                "If colour made no difference, a gap this wide would be very rare (p < 0.00001).",
                "That is what a p-value says.",
            ),
        ],
        mistake=P_AS_STRENGTH,
        hint="Which number in the report says how large the effect is?",
        solution="A tiny p is evidence that there is an effect, not that it is large. The relative "
        "risk is 10.2 / 10.0 = 1.02. The p-value is tiny because the sample is huge.",
    )


@fixed("many-tables-false-alarms", lesson=12, topic="chi-squared")
def _() -> Question:
    return Count(
        prompt="An analyst runs Pearson's test on 400 large tables, and flags each one whose p is "
        "below α = 0.05. In fact, rows and columns are unrelated in all 400. About how many "
        "tables will be flagged?",
        answer=20,
        wrong=[
            Wrong(0, "Luck alone sometimes gives a small p. α says how often."),
            Wrong(380, "That is how many will rightly be cleared.", mistakes.COMPLEMENT),
            Wrong(5, "α is 5 in every 100, and there are 400 tables."),
        ],
        rarer=[
            Wrong(10, "You halved α. All of it is the chance of a false alarm."),
            Wrong(200, "That is half of the tables. α is far smaller than a half."),
            Wrong(1, "That is how many in every 20 tables."),
        ],
        hint="On large tables, α is the test's Type I error rate.",
        solution="About 5% of tables with no link come out significant: 0.05 × 400 = 20, all false "
        "alarms.",
    )


@fixed("overlap-or-difference", lesson=12, topic="chi-squared")
def _() -> Question:
    low, high = ContingencyTable([[60, 140], [40, 160]]).interval("risk_difference")
    first, second = (" to ".join(percent(end, 0) for end in wilson(k, 200)) for k in (60, 40))
    return Choice(
        prompt="An illustration. Of 200 patients picked at random to get no reminder, 60 miss "
        f"their appointment (95% interval {first}). Of 200 who get a text, 40 do ({second}). The "
        f"difference is 10 points, with an interval from {100 * low:.0f} to {100 * high:.0f}. "
        "What does the trial show?",
        answer="Texts seem to help, though perhaps only a little.",
        wrong=[
            Wrong(
                "Nothing yet, since the two groups' intervals overlap.",
                "For the true rates to meet, both groups would need a lot of luck at once, in "
                "opposite directions. The interval for the difference allows for that.",
            ),
            Wrong(
                "Texts make no difference, since both true rates could be 25%.",
                "Even a difference that luck could explain is not shown to be 0. Is 0 inside the "
                "interval for this one?",
            ),
            Wrong(
                "Texts cut missed appointments by at least 10 points.",
                "That is the estimate, and the truth may lie on either side of it.",
            ),
        ],
        hint="Which of the three intervals is about the comparison?",
        solution="The interval for the difference leaves out 0, so luck is a poor explanation, "
        "although the groups' own intervals overlap. Its low end is a very small benefit.",
    )
