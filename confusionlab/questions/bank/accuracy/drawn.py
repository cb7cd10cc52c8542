"""Questions with fresh numbers, for practice and homework."""

from ....core.layouts import LAYOUTS
from ....core.showing.formatting import percent
from ...authoring import (
    SITUATIONS,
    Count,
    Draw,
    Question,
    Share,
    Wrong,
    drawn,
    matrix_table,
    mistakes,
)
from ...builders import table_question, words_question
from ...claims import choice_question
from ...scenarios.phrases import RATES_HINT, two_rates
from .mistakes import BASELINE_FROM_PREDICTIONS, CLASS_SIZES_IGNORED, MINORITY_BASELINE


@drawn("baseline-from-table", lesson=3, topic="accuracy")
def _(draw: Draw) -> Question:
    situation, layout = draw.pick(SITUATIONS), draw.pick(list(LAYOUTS))
    matrix = situation.draw_matrix(draw)
    sizes = [matrix.tp + matrix.fn, matrix.fp + matrix.tn]
    most = sizes.index(max(sizes))
    predicted = [matrix.tp + matrix.fp, matrix.fn + matrix.tn][most]
    ask = "What accuracy would you get by **always guessing the commoner class**?"
    return Share(
        prompt=[situation.story, matrix_table(matrix, layout), ask],
        answer=sizes[most] / matrix.n,
        wrong=[
            Wrong(
                matrix.accuracy,
                f"That is the accuracy of {situation.system}. The guesser takes no notice of it.",
            ),
            Wrong(
                sizes[1 - most] / matrix.n,
                f"That comes from always guessing “{situation.actual[1 - most]}”, the rarer class.",
                MINORITY_BASELINE,
            ),
            Wrong(
                predicted / matrix.n,
                f"You counted the {situation.those(situation.get[most])}. The guesser is right "
                f"about those {situation.pronoun} really {situation.are[most]}.",
                BASELINE_FROM_PREDICTIONS,
            ),
        ],
        hint="Add up each actual class. The guesser gets all of one right, and none of the other.",
        solution=f"Of {matrix.n} {situation.unit}, {sizes[most]} {situation.are[most]}. Always "
        f"guessing that scores {sizes[most]} / {matrix.n} = {percent(sizes[most] / matrix.n)}, "
        f"against ({matrix.tp} + {matrix.tn}) / {matrix.n} = {percent(matrix.accuracy)} for "
        f"{situation.system}.",
    )


@drawn("accuracy-against-baseline", lesson=3, topic="accuracy")
def _(draw: Draw) -> Question:
    situation, rare = draw.pick(SITUATIONS), draw.integer(3, 12)
    accuracy = 100 - rare + draw.pick([-4, -2, -1, 0, 1, 2])
    verdicts = ["More accurate", "Exactly as accurate", "Less accurate"]
    answer = verdicts[0 if accuracy > 100 - rare else 1 if accuracy == 100 - rare else 2]
    why = f"Always guessing “{situation.actual[1]}” is wrong only about the {rare}%."
    return choice_question(
        prompt=f"{situation.story} Only {rare}% of the {situation.unit} {situation.are[0]}, and "
        f"{situation.system} has an accuracy of {accuracy}%. How does it compare with always "
        f"guessing “{situation.actual[1]}”?",
        answer=answer,
        options=[
            Wrong(verdict, why, mistakes.ACCURACY_AS_SKILL if verdict == verdicts[0] else None)
            for verdict in verdicts
        ],
        hint=f"Picture 100 {situation.unit}. How many would that guess get right?",
        solution=f"The guess scores {100 - rare}% with no skill, and {situation.system} scores "
        f"{accuracy}%. Accuracy means little until you know that baseline.",
    )


@drawn("accuracy-from-rates", lesson=4, topic="accuracy")
def _(draw: Draw) -> Question:
    situation = draw.pick(SITUATIONS)
    (found, cleared), both = two_rates(draw)
    hundreds = draw.pick([1, 2, 3, 7, 8])
    tp, tn = found * hundreds, cleared * (10 - hundreds)
    return Share(
        prompt=f"{situation.intro} It is known that {situation.system} has {both}.\n\n"
        f"Of 1,000 {situation.unit}, {hundreds}00 {situation.are[0]}. What **accuracy** would you "
        "expect on them?",
        answer=(tp + tn) / 1000,
        wrong=[
            Wrong(
                (found + cleared) / 200,
                "That is the plain mean of the two rates. The larger class counts for more.",
                CLASS_SIZES_IGNORED,
            ),
            Wrong(
                (cleared * hundreds + found * (10 - hundreds)) / 1000,
                f"You applied the specificity to the {situation.those(situation.are[0])}. "
                f"{RATES_HINT}",
                mistakes.SENSITIVITY_FOR_SPECIFICITY,
            ),
        ],
        behind=matrix_table(
            situation.matrix(tp=tp, fn=100 * hundreds - tp, fp=1000 - 100 * hundreds - tn, tn=tn)
        ),
        hint="Count the true positives and the true negatives first.",
        solution=f"TP is {found}% of {hundreds}00 = {tp}, and TN is {cleared}% of "
        f"{10 - hundreds}00 = {tn}. The share that are right is ({tp} + {tn}) / 1,000 = "
        f"{percent((tp + tn) / 1000)}.",
    )


@drawn("accuracy-from-table", lesson=3, topic="accuracy")
def _(draw: Draw) -> Question:
    return table_question(draw, "accuracy")


@drawn("error-rate-from-table", lesson=3, topic="accuracy")
def _(draw: Draw) -> Question:
    return table_question(draw, "error_rate")


@drawn("prevalence-from-table", lesson=3, topic="accuracy")
def _(draw: Draw) -> Question:
    return table_question(draw, "prevalence")


@drawn("accuracy-from-words", lesson=3, topic="accuracy")
def _(draw: Draw) -> Question:
    return words_question(draw, "accuracy", "error rate")


@drawn("cell-from-accuracy", lesson=3, topic="accuracy")
def _(draw: Draw) -> Question:
    situation, n, wrong = draw.pick(SITUATIONS), draw.integer(200, 900, 100), draw.integer(6, 30)
    errors = n * wrong // 100
    known = draw.integer(2, errors - 2)
    given, asked = draw.shuffled(["false positives", "false negatives"])
    name, share = draw.pick([("accuracy", 100 - wrong), ("error rate", wrong)])
    return Count(
        prompt=f"{situation.intro} On {n} {situation.unit}, the {name} is {share}%, and there are "
        f"{known} {given}.\n\nHow many **{asked}** are there?",
        answer=errors - known,
        wrong=[
            Wrong(
                errors,
                f"That is all the errors, with the {given} still among them.",
                mistakes.CELL_LEFT_OUT,
            ),
            Wrong(
                n - errors - known,
                "You started from the right answers. Both kinds of false result are among the "
                "wrong ones.",
                mistakes.ACCURACY_FOR_ERROR,
            ),
        ],
        hint="First find how many predictions were wrong. They are of two kinds.",
        solution=f"The wrong predictions are {wrong}% of {n}, which is {errors}. Take away the "
        f"{given}: {errors} − {known} = {errors - known}.",
    )
