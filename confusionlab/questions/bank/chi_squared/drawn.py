"""Questions with fresh numbers, for practice and homework."""

from ....core.showing.formatting import decimal
from ...authoring import Draw, Number, Question, Wrong, drawn
from ...claims import choice_question
from ...scenarios.surveys import ALL_SURVEYS, SURVEYS, counts_table
from .mistakes import (
    GAP_NOT_SCALED,
    LARGE_N_AS_SAFE,
    OBSERVED_FOR_EXPECTED,
    SQUARE_MISPLACED,
    YATES_UNASKED,
)
from .shared import expected_question, relative_risk_question, residual_question


@drawn("expected-count", lesson=12, topic="chi-squared")
def _(draw: Draw) -> Question:
    survey = draw.pick(SURVEYS)
    return expected_question(
        survey.draw_table(draw), draw.integer(0, 1), draw.integer(0, 1), survey.story
    )


@drawn("pearson-residual", lesson=12, topic="chi-squared")
def _(draw: Draw) -> Question:
    survey = draw.pick(SURVEYS)
    table, i = survey.draw_table(draw), draw.integer(0, 1)
    draw.require(abs(table.residuals[i, 0]) > 1)
    return residual_question(table, i, 0, survey.story)


@drawn("relative-risk", lesson=12, topic="chi-squared")
def _(draw: Draw) -> Question:
    survey = draw.pick(SURVEYS)
    table = survey.draw_table(draw)
    draw.require(table.relative_risk > 1.2)
    ask = (
        f"What is the **relative risk** of “{survey.columns[0]}” for those who "
        f"{survey.in_row[0]}, against those who {survey.in_row[1]}?"
    )
    return relative_risk_question(table, 1, survey.story, ask)


@drawn("chi-squared-of-a-table", lesson=12, topic="chi-squared")
def _(draw: Draw) -> Question:
    survey, share, gap = (
        draw.pick(ALL_SURVEYS),
        draw.pick((20, 25, 30, 40)),
        draw.integer(3, 9) * draw.pick((1, -1)),
    )
    sizes = draw.integer(60, 120, 20), draw.integer(60, 200, 20)
    expected = [size * part // 100 for size in sizes for part in (share, 100 - share)]
    observed = [e + gap * sign for e, sign in zip(expected, (1, -1, -1, 1), strict=True)]
    inverse, size = sum(1 / e for e in expected), abs(gap)
    answer, terms = size**2 * inverse, " + ".join(f"{size**2}/{e}" for e in expected)
    return Number(
        prompt=[
            survey.story,
            counts_table(survey.table([observed[:2], observed[2:]])),
            "What is **χ²**, as you would work it by hand?",
        ],
        answer=answer,
        wrong=[
            Wrong(
                4 * size**2,
                "You added the squared gaps. Divide each by its expected count first.",
                GAP_NOT_SCALED,
            ),
            Wrong(
                sum(size**2 / o for o in observed),
                "You divided by the observed counts. Divide by the expected ones.",
                OBSERVED_FOR_EXPECTED,
            ),
            Wrong(size * inverse, "You did not square the gaps.", SQUARE_MISPLACED),
            Wrong(
                (size - 0.5) ** 2 * inverse,
                "That has a half taken off every gap, as some software does unasked (Yates's "
                "correction). Use the whole gaps.",
                YATES_UNASKED,
            ),
        ],
        hint="Find the four expected counts. In each cell, square the gap and divide by the "
        "expected count. Then add.",
        solution=f"An expected count is row total × column total / n, as in {sizes[0]} × "
        f"{expected[0] + expected[2]} / {sum(sizes)} = {expected[0]}. Row by row, they are "
        f"{', '.join(map(str, expected))}. Every cell is out by {size}, and {size}² is {size**2}. "
        f"χ² = {terms} = {decimal(answer)}.",
    )


@drawn("pearson-or-fisher", lesson=12, topic="chi-squared")
def _(draw: Draw) -> Question:
    survey, is_safe = draw.pick(ALL_SURVEYS), draw.chance()
    sizes, rare = (
        (draw.integer(30, 120, 10), draw.integer(200, 500, 50)),
        (draw.integer(2, 9), draw.integer(8, 40)),
    )
    least = sizes[0] * sum(rare) / sum(sizes)
    draw.require(least > 5.3 if is_safe else least < 4.7)
    table = survey.table([[count, size - count] for count, size in zip(rare, sizes, strict=True)])
    check = "Work out the expected count where the smaller row meets the smaller column."
    options = [
        Wrong("Pearson's will do, since no expected count is below 5", check),
        Wrong(
            "Pearson's will do, since there are hundreds of cases",
            "A large total can still leave one cell expecting very few.",
            LARGE_N_AS_SAFE,
        ),
        Wrong("Fisher's, since an expected count is below 5", check),
        Wrong(
            "Fisher's, since an observed count is in single figures",
            "The rule is about the expected counts, not the observed ones.",
            OBSERVED_FOR_EXPECTED,
        ),
    ]
    return choice_question(
        [
            survey.story,
            counts_table(table),
            "By the rule of thumb, **which test** should you use, and why?",
        ],
        options[0 if is_safe else 2].value,
        options,
        "An expected count is row total × column total / n. Which cell has the smallest?",
        f"The smallest expected count is {sizes[0]} × {sum(rare)} / {sum(sizes)} = {least:.1f}, "
        f"which is {'above' if is_safe else 'below'} 5.",
    )
