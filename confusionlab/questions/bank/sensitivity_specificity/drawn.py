"""Questions with fresh numbers, for practice and homework."""

from dataclasses import replace

from ....core.layouts import LAYOUTS
from ....core.showing.formatting import percent
from ...authoring import (
    SITUATIONS,
    Choice,
    Count,
    Draw,
    Question,
    Wrong,
    drawn,
    metric_question,
    mistakes,
)
from ...builders import (
    ERROR_RATE_TITLES,
    RATE_TITLES,
    sentence_question,
    table_question,
    told_question,
)
from ...claims import choice_question
from ...scenarios.phrases import CLASSES, RATES, RATES_HINT, two_rates


@drawn("rate-in-a-sentence", lesson=4, topic="sensitivity-specificity")
def _(draw: Draw) -> Question:
    return sentence_question(draw, RATE_TITLES | ERROR_RATE_TITLES)


@drawn("rate-from-words", lesson=4, topic="sensitivity-specificity")
def _(draw: Draw) -> Question:
    situation = draw.pick(SITUATIONS)
    matrix = situation.draw_matrix(draw)
    facts = []
    for are, counts in zip(
        situation.are, [(matrix.tp, matrix.fn), (matrix.fp, matrix.tn)], strict=True
    ):
        told = draw.integer(0, 1)
        facts.append(
            f"Of {sum(counts)} {situation.those(are)}, {counts[told]} {situation.get[told]}."
        )
    story = f"{situation.intro}\n\n{' '.join(draw.shuffled(facts))}"
    return told_question(matrix, draw.pick(RATES), story)


@drawn("rate-after-a-swap", lesson=4, topic="sensitivity-specificity")
def _(draw: Draw) -> Question:
    situation, layout, asked = draw.pick(SITUATIONS), draw.pick(list(LAYOUTS)), draw.pick(RATES)
    matrix = situation.draw_matrix(draw).swap_positive()
    story = f"{situation.story} This time the positive class is **“{situation.actual[1]}”**."
    question = metric_question(matrix, asked, story, layout=layout)
    reminder = f" It would be the {asked} if “{situation.actual[0]}” were the positive class."
    wrong = [
        replace(w, why=w.why + reminder) if w.mistake == mistakes.SENSITIVITY_FOR_SPECIFICITY else w
        for w in question.wrong
    ]
    return replace(question, wrong=wrong)


@drawn("errors-from-rates", lesson=4, topic="sensitivity-specificity")
def _(draw: Draw) -> Question:
    situation, side = draw.pick(SITUATIONS), draw.integer(0, 1)
    rates, both = two_rates(draw, situation)
    hundreds = draw.integer(2, 9)
    group, error = situation.those(situation.are[side]), situation.get[1 - side]
    return Count(
        prompt=f"{situation.intro} It is known that {situation.system} has {both}.\n\n"
        f"Take {hundreds}00 {group}. On average, how many of them **{error}**?",
        answer=hundreds * (100 - rates[side]),
        wrong=[
            Wrong(
                hundreds * (100 - rates[1 - side]),
                f"You used the {RATES[1 - side]}, which is about "
                f"{situation.those(situation.are[1 - side])}. These are {CLASSES[side]}.",
                mistakes.SENSITIVITY_FOR_SPECIFICITY,
            ),
            Wrong(
                hundreds * rates[side],
                f"That is how many {situation.get[side]}, and rightly so. You want the rest.",
                mistakes.COMPLEMENT,
            ),
        ],
        rarer=[
            Wrong(
                hundreds * rates[1 - side],
                f"You applied the {RATES[1 - side]}, which is about the other class, and counted "
                "right answers.",
                mistakes.SENSITIVITY_FOR_SPECIFICITY,
            ),
            Wrong(100 - rates[side], f"That is how many in every 100. There are {hundreds}00."),
            Wrong(
                hundreds * (200 - sum(rates)),
                "You added both error rates. Only one applies to this class.",
            ),
            *(
                Wrong(rate, "That is a percentage that the question gives. A count is wanted.")
                for rate in rates
            ),
        ],
        hint=RATES_HINT,
        solution=f"These are {CLASSES[side]}, so the {RATES[side]} applies: {rates[side]}% are "
        f"handled rightly, and the other {100 - rates[side]}% {error}: {100 - rates[side]}% of "
        f"{hundreds}00 = {hundreds * (100 - rates[side])}.",
    )


@drawn("rate-for-a-goal", lesson=4, topic="sensitivity-specificity")
def _(draw: Draw) -> Question:
    situation, side = draw.pick(SITUATIONS), draw.integer(0, 1)
    cells = ("fn", "fp")
    return Choice(
        prompt=f"{situation.intro} The people in charge want this to happen as seldom as possible."
        f"\n\n**{situation.event(cells[side])}**\n\nWhich must be high?",
        answer=RATES[side].capitalize(),
        wrong=[
            Wrong(
                RATES[1 - side].capitalize(),
                f"High {RATES[1 - side]} guards against the other error. "
                f"{situation.event(cells[1 - side])}",
                mistakes.SENSITIVITY_FOR_SPECIFICITY,
            )
        ],
        order=["Sensitivity", "Specificity"],
        hint=f"Is that case actually positive or actually negative? {RATES_HINT}",
        solution=f"That error happens to {situation.those(situation.are[side])}, the "
        f"{CLASSES[side]}. {RATES[side].capitalize()} is the share of them handled rightly.",
    )


@drawn("rate-that-moves", lesson=4, topic="sensitivity-specificity")
def _(draw: Draw) -> Question:
    situation, side, get = draw.pick(SITUATIONS), draw.integer(0, 1), draw.integer(0, 1)
    moves = ["rises", "falls"] if get == side else ["falls", "rises"]
    rate, other = RATES[side].capitalize(), RATES[1 - side].capitalize()
    elsewhere = (
        f"{other} counts only {situation.those(situation.are[1 - side])}, and nothing has changed "
        "for them."
    )
    verdict = (
        f"For {CLASSES[side]}, “{situation.said[get]}” is {'right' if get == side else 'wrong'}"
    )
    return Choice(
        prompt=f"{situation.intro}\n\nAfter a change, more of the "
        f"{situation.those(situation.are[side])} {situation.get[get]}. All else is as before. "
        "What happens?",
        answer=f"{rate} {moves[0]}",
        wrong=[
            Wrong(f"{rate} {moves[1]}", f"The right rate, but the wrong way. {verdict}."),
            *(
                Wrong(f"{other} {move}", elsewhere, mistakes.SENSITIVITY_FOR_SPECIFICITY)
                for move in moves
            ),
        ],
        hint=RATES_HINT,
        solution=f"Only the {CLASSES[side]} are affected, so only {RATES[side]} can move. "
        f"{verdict}.",
    )


@drawn("sensitivity-from-table", lesson=4, topic="sensitivity-specificity")
def _(draw: Draw) -> Question:
    return table_question(draw, "sensitivity")


@drawn("specificity-from-table", lesson=4, topic="sensitivity-specificity")
def _(draw: Draw) -> Question:
    return table_question(draw, "specificity")


@drawn("rate-of-nobody", lesson=4, topic="sensitivity-specificity")
def _(draw: Draw) -> Question:
    situation, present, asked = draw.pick(SITUATIONS), draw.integer(0, 1), draw.integer(0, 1)
    n = draw.pick((20, 25, 50))
    right = draw.integer(round(0.6 * n), n - 2)
    rate, figure_ = RATES[asked], f"{percent(right / n, 0)}"
    group = situation.those(situation.are[asked])
    if asked == present:
        about = f"The {rate} is about the {group}, and there are {n} of them."
        options = [Wrong(text, about) for text in ("0%", figure_, "100%", "It is undefined")]
        answer, working = (
            figure_,
            f"{about} Of those, {right} {situation.get[asked]}: {right} / {n} = {figure_}.",
        )
    else:
        options = [
            Wrong(
                "0%",
                f"That would mean that there were some {group}, and every one was got wrong.",
                mistakes.UNDEFINED_AS_ZERO,
            ),
            Wrong(figure_, f"That is the {RATES[present]}.", mistakes.SENSITIVITY_FOR_SPECIFICITY),
            Wrong(
                "100%",
                f"None of the {group} was got wrong, but how many were there to divide by?",
                mistakes.DIVISION_BY_ZERO,
            ),
            Wrong("It is undefined", ""),
        ]
        answer, working = (
            "It is undefined",
            f"The {rate} is about the {group}, and there are none. 0 / 0 has no value, so this "
            "trial says nothing about it.",
        )
    story = (
        f"{situation.intro} In a small trial, all {n} {situation.unit} {situation.are[present]}, "
        f"and {right} of them {situation.get[present]}."
    )
    return choice_question(
        [story, f"What is the **{rate}** in this trial?"], answer, options, RATES_HINT, working
    )
