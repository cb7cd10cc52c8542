"""Questions with fresh numbers, for practice and homework."""

from ....core.confusion import ConfusionMatrix
from ....core.showing.formatting import percent
from ...authoring import Draw, Question, Share, Table, Wrong, drawn
from .mistakes import MIX_IGNORED
from .shared import SLIPS, forced_rate_question, group_rate_question

_AUDITS = (
    ("A program flags essays for cheating.", ("first language", "second language")),
    ("A scan flags patients for a biopsy.", ("under 50", "50 and over")),
    ("A bank flags payments as fraud.", ("at home", "abroad")),
)


@drawn("error-rate-in-a-group", lesson=13, topic="audit")
def _(draw: Draw) -> Question:
    story, names = draw.pick(_AUDITS)
    groups = {
        name: ConfusionMatrix(
            tp=draw.integer(30, 90),
            fn=draw.integer(5, 40),
            fp=draw.integer(10, 80),
            tn=draw.integer(100, 400),
        )
        for name in names
    }
    return group_rate_question(groups, draw.pick(names), draw.pick(list(SLIPS)), story)


@drawn("rate-that-base-rate-forces", lesson=13, topic="audit")
def _(draw: Draw) -> Question:
    positives, found, right = (
        draw.integer(100, 500, 50),
        draw.integer(6, 9),
        draw.pick((50, 60, 75, 80, 90)),
    )
    draw.require(positives * found * 10 % right == 0)  # a whole number of people are flagged
    return forced_rate_question(positives, found / 10, right / 100)


@drawn("overall-from-case-mix", lesson=13, topic="audit")
def _(draw: Draw) -> Question:
    easy, hard = draw.integer(80, 95, 5), draw.integer(30, 60, 5)
    hard_cases = draw.pick((100, 200, 300, 700, 800, 900))
    easy_right, hard_right = easy * (1000 - hard_cases) // 100, hard * hard_cases // 100
    answer = (easy_right + hard_right) / 1000
    return Share(
        prompt=f"A model is right about {easy}% of photographs taken by day, and {hard}% of those "
        f"taken by night. Of 1,000 new photographs, {hard_cases} are taken by night. What "
        "**accuracy** do you expect?",
        answer=answer,
        wrong=[
            Wrong(
                (easy + hard) / 200,
                "That would be right if day and night were equally common.",
                MIX_IGNORED,
            ),
            Wrong((easy + hard) / 100 - answer, "You gave each rate the other group's size."),
        ],
        behind=Table(
            row_axis="Taken",
            rows=["by day", "by night"],
            column_axis="Answer",
            columns=["right", "wrong"],
            cells=[
                [easy_right, 1000 - hard_cases - easy_right],
                [hard_right, hard_cases - hard_right],
            ],
        ),
        hint="Count the right answers in each group, then add them.",
        solution=f"It is right about {easy}% of {1000 - hard_cases} = {easy_right} by day, and "
        f"{hard}% of {hard_cases} = {hard_right} by night. The accuracy is ({easy_right} + "
        f"{hard_right}) / 1,000 = {percent(answer)}.",
    )
