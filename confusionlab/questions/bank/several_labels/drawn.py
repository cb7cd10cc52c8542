"""Several labels a case, with new cases for each seed."""

from ....core.showing.formatting import percent
from ...authoring import Draw, Question, Share, Table, Wrong, drawn, mistakes
from .mistakes import ANSWERS_FOR_CASES, PARTLY_RIGHT_AS_EXACT
from .shared import Case, case_table, counting_question

_JOBS = (
    ("photo", ("cat", "dog", "tree")),
    ("recipe", ("egg", "milk", "nuts")),
    ("recording", ("owl", "robin", "wren")),
    ("complaint", ("cost", "delay", "staff")),
)


def _job(draw: Draw) -> tuple[str, str, tuple[str, ...]]:
    noun, labels = draw.pick(_JOBS)
    story = f"A model gives each {noun} any of 3 labels: {labels[0]}, {labels[1]} and {labels[2]}."
    return story, noun, labels


def _cases(draw: Draw, labels: tuple[str, ...], n: int) -> list[Case]:
    truths = [{label for label in labels if draw.chance(0.45)} for _ in range(n)]
    cases = [Case(t, t ^ {label for label in labels if draw.chance(0.25)}) for t in truths]
    draw.require(any(truth & said and truth != said for truth, said in cases))
    return cases


@drawn("count-over-labels", lesson=19, topic="several-labels")
def _(draw: Draw) -> Question:
    story, noun, labels = _job(draw)
    question = counting_question(story, noun, _cases(draw, labels, 4))
    draw.require(question.answer["fp"] != question.answer["fn"])
    return question


@drawn("exact-match-of-cases", lesson=19, topic="several-labels")
def _(draw: Draw) -> Question:
    story, noun, labels = _job(draw)
    n = draw.integer(5, 6)
    cases = _cases(draw, labels, n)
    exact = sum(truth == said for truth, said in cases)
    partly = sum(truth == said or bool(truth & said) for truth, said in cases)
    errors = sum(len(truth ^ said) for truth, said in cases)
    draw.require(exact and partly < n)
    return Share(
        prompt=[story, case_table(noun, cases), "What is its **exact match**?"],
        answer=exact / n,
        wrong=[
            Wrong(
                partly / n,
                f"You counted each {noun} that is partly right. One label missed or added spoils "
                "an exact match.",
                PARTLY_RIGHT_AS_EXACT,
            ),
            Wrong(
                1 - errors / (n * len(labels)),
                "That is the share of yes-or-no answers that are right. Exact match counts whole "
                f"{noun}s.",
                ANSWERS_FOR_CASES,
            ),
        ],
        hint="Count the rows whose two sides are the same, even if both say “nothing”.",
        solution=f"The two sides are the same in {exact} of the {n} rows: "
        f"{exact}/{n} = {percent(exact / n)}.",
    )


@drawn("score-of-saying-nothing", lesson=19, topic="several-labels")
def _(draw: Draw) -> Question:
    story, noun, _ = _job(draw)
    none, one, two = draw.integer(50, 160, 10), draw.integer(15, 45, 5), draw.integer(5, 20, 5)
    n, given = none + one + two, one + 2 * two
    exact, answers = none / n, 1 - given / (3 * n)
    story += (
        f" Of {n} {noun}s, {none} truly have no label, {one} have one and {two} have two. The "
        "model is broken, and never gives any label."
    )
    if draw.chance():
        return Share(
            prompt=[story, "What is its **exact match**?"],
            answer=exact,
            wrong=[
                Wrong(
                    answers,
                    f"That is the share of yes-or-no answers that are right, not of whole {noun}s.",
                    ANSWERS_FOR_CASES,
                )
            ],
            hint=f"For which {noun}s is saying nothing wholly right?",
            solution=f"It is wholly right on those with no label: {none}/{n} = {percent(exact)}.",
        )
    return Share(
        prompt=[story, "What share of its **yes-or-no answers** are right?"],
        answer=answers,
        wrong=[
            Wrong(
                exact,
                f"That is the exact match. Each {noun} needs an answer for every label, and a "
                "label that is rightly left unsaid is a right answer.",
                ANSWERS_FOR_CASES,
            )
        ],
        hint="How many answers are there in all, and how many of them should be yes?",
        solution=f"There are 3 × {n} = {3 * n} answers, and {one} + 2 × {two} = {given} should be "
        f"yes. The rest are right: ({3 * n} − {given})/{3 * n} = {percent(answers)}.",
    )


@drawn("micro-f1-over-labels", lesson=19, topic="several-labels")
def _(draw: Draw) -> Question:
    story, _, labels = _job(draw)
    common = [draw.integer(40, 90, 5), draw.integer(2, 9), draw.integer(2, 9)]
    rare = [[draw.integer(2, 12), draw.integer(1, 9), draw.integer(3, 12)] for _ in range(2)]
    rows = draw.shuffled([common, *rare])
    tp, fp, fn = (sum(column) for column in zip(*rows, strict=True))
    micro = 2 * tp / (2 * tp + fp + fn)
    table = Table(
        row_axis="Label", rows=labels, column_axis="Count", columns=["TP", "FP", "FN"], cells=rows
    )
    return Share(
        prompt=[story, table, "What is its **micro F1**?"],
        answer=micro,
        wrong=[
            Wrong(
                sum(2 * t / (2 * t + p + n) for t, p, n in rows) / len(rows),
                "That is macro F1, the mean of the labels' F1s. Micro adds up the counts first.",
            ),
            Wrong(tp / (tp + fp + fn), "F1 counts TP twice.", mistakes.F1_WITHOUT_THE_TWO),
        ],
        hint="Add up each column, and work out one F1 from the totals.",
        solution=f"The columns add up to TP {tp}, FP {fp} and FN {fn}. So F1 is "
        f"2 × {tp}/(2 × {tp} + {fp} + {fn}) = {micro:.3f}.",
    )
