"""Questions with fresh numbers, for practice and homework."""

from ....core.multiclass import MulticlassMatrix
from ....core.showing.formatting import decimal, percent
from ....core.wording import CELL_NAMES
from ...authoring import Count, Draw, Question, Share, Table, Wrong, drawn, mistakes
from ...claims import Claim, direction_question, figure, flaw_question
from .mistakes import MARGIN_FOR_ERRORS, ONE_VS_ALL_AS_OVERALL, TN_AS_DIAGONAL
from .shared import class_table, collapse_question, macro_recall_question

_SORTERS = (
    ("A garden camera names the animal in each photograph.", ("cat", "dog", "fox")),
    ("A machine sorts rubbish for recycling.", ("glass", "paper", "plastic")),
    ("A program sends each message to a help desk.", ("billing", "delivery", "returns")),
    ("An app names a tree from its leaf.", ("ash", "beech", "oak")),
)


def _draw_sorter(draw: Draw) -> tuple[str, MulticlassMatrix]:
    """A large class that is easy, a middling one, and a small one that is hard."""
    story, labels = draw.pick(_SORTERS)
    right = draw.shuffled([draw.integer(60, 120), draw.integer(20, 40), draw.integer(3, 10)])
    counts = [[right[i] if i == j else draw.integer(1, 12) for j in range(3)] for i in range(3)]
    return story, MulticlassMatrix(counts, labels=labels)


@drawn("collapse-one-class", lesson=7, topic="many-classes")
def _(draw: Draw) -> Question:
    story, m = _draw_sorter(draw)
    label = draw.pick(m.labels)
    draw.require(m.one_vs_all(label).fp != m.one_vs_all(label).fn)
    ask = f"Take **{label}** as positive and the rest as negative. What are the four counts?"
    return collapse_question(m, label, story, ask, "tp fp fn tn")


@drawn("rate-of-one-class", lesson=7, topic="many-classes")
def _(draw: Draw) -> Question:
    story, m = _draw_sorter(draw)
    label = draw.pick(m.labels)
    cm = m.one_vs_all(label)
    (rate, line, total), (other, other_line, other_total) = draw.shuffled(
        [("precision", "column", cm.tp + cm.fp), ("recall", "row", cm.tp + cm.fn)]
    )
    return Share(
        prompt=[story, class_table(m), f"What is the **{rate}** for **{label}**?"],
        answer=cm.tp / total,
        wrong=[
            Wrong(
                cm.tp / other_total,
                f"You divided by the {other_line}, which gives {other}.",
                mistakes.SENSITIVITY_FOR_PRECISION,
            ),
            Wrong(cm.tp / cm.n, "You divided by all the cases.", mistakes.WHOLE_TABLE),
        ],
        rarer=[
            Wrong(cm.f1, "That is this class's F1."),
            Wrong(cm.specificity, "That is this class's specificity."),
            Wrong(
                cm.accuracy,
                "That is the accuracy of this class against the rest.",
                mistakes.ACCURACY_FOR_RATE,
            ),
            Wrong(
                m.average(rate, "macro"),
                f"That is the macro {rate}, the mean over all the classes.",
            ),
        ],
        hint="Recall divides by the truth, and precision by the prediction.",
        solution=f"The diagonal cell over the total of its {line}: {cm.tp} / {total} = "
        f"{percent(cm.tp / total)}.",
    )


@drawn("average-the-recalls", lesson=7, topic="many-classes")
def _(draw: Draw) -> Question:
    story, m = _draw_sorter(draw)
    return macro_recall_question(m, story)


@drawn("micro-f1-of-a-matrix", lesson=7, topic="many-classes")
def _(draw: Draw) -> Question:
    story, m = _draw_sorter(draw)
    errors = m.n - m.right
    return Share(
        prompt=[story, class_table(m), "What is the **micro F1**?"],
        answer=m.average("f1", "micro"),
        wrong=[
            Wrong(m.average("f1", "macro"), "That is macro F1. Micro adds up the counts first."),
            Wrong(
                2 * m.right / (2 * m.right + errors),
                "Each error counts twice: as one class's FN and as another's FP.",
            ),
        ],
        rarer=[
            Wrong(m.average(metric, how), f"That is {how} {name}. Micro adds up the counts first.")
            for metric, name in (("f1", "F1"), ("recall", "recall"), ("precision", "precision"))
            for how in ("macro", "weighted")
        ]
        + [
            Wrong(
                m.right / (m.right + 2 * errors),
                "You counted TP only once. F1 doubles it.",
                mistakes.F1_WITHOUT_THE_TWO,
            )
        ],
        hint="Add up TP, FP and FN over the classes. What do you notice about FP and FN?",
        solution=f"Total TP is {m.right}, and total FP and FN are both {errors}. So micro F1 is "
        f"the accuracy: {m.right} / {m.n} = {percent(m.accuracy)}.",
    )


@drawn("one-count-of-a-class", lesson=7, topic="many-classes")
def _(draw: Draw) -> Question:
    story, m = _draw_sorter(draw)
    label, cell = draw.pick(m.labels), draw.pick(("fp", "fn", "tn"))
    cm = m.one_vs_all(label)
    if cell == "tn":
        wrong = [
            Wrong(
                m.right - cm.tp,
                "That is only the rest of the diagonal. A mix-up between the other two classes "
                f"is still rightly “not {label}”.",
                TN_AS_DIAGONAL,
            ),
            Wrong(cm.tn + cm.fp, "That leaves out only the row. Leave out the column too."),
        ]
        where = f"outside both the row and the column for “{label}”"
    else:
        (line, other), swapped = (
            ("column", "row") if cell == "fp" else ("row", "column"),
            cm.fp + cm.fn - cm.cells[cell],
        )
        wrong = [
            Wrong(
                swapped,
                f"That is the rest of the {other}, which holds the other kind of error.",
                mistakes.FP_FOR_FN,
            ),
            Wrong(
                cm.tp + cm.cells[cell],
                f"That is the whole {line}. Its diagonal cell is not an error.",
                MARGIN_FOR_ERRORS,
            ),
        ]
        where = f"in the {line} for “{label}”, off the diagonal"
    k = m.labels.index(label)
    is_in = {"fp": (False, True), "fn": (True, False), "tn": (False, False)}[cell]
    parts = [m.counts[i, j] for i in range(3) for j in range(3) if (i == k, j == k) == is_in]
    return Count(
        prompt=[
            story,
            class_table(m),
            f"With “{label}” as positive and the rest as negative, how many "
            f"**{CELL_NAMES[cell]}s** are there?",
        ],
        answer=cm.cells[cell],
        wrong=wrong,
        hint=f"Draw a line along the row for “{label}” and another down its column. Four regions "
        "are left.",
        solution=f"The {CELL_NAMES[cell]}s are {where}: {' + '.join(map(str, parts))} = "
        f"{cm.cells[cell]}.",
    )


@drawn("flaw-in-many-classes", lesson=7, topic="many-classes")
def _(draw: Draw) -> Question:
    story, m = _draw_sorter(draw)
    first, second, third = draw.shuffled(m.labels)
    a, b, c = (m.one_vs_all(label) for label in (first, second, third))
    claims = [
        figure(
            f"For “{first}” against the rest, there are {{}} true negatives.",
            a.tn,
            m.right - a.tp,
            f"All {a.tn} cases outside that class's row and column are its true negatives, "
            "mix-ups included.",
            TN_AS_DIAGONAL,
        ),
        figure(
            f"For “{second}” against the rest, there are {{}} false positives.",
            b.fp,
            b.fp + b.tp,
            f"They are the {b.fp} in that class's column, without its diagonal cell.",
            MARGIN_FOR_ERRORS,
        ),
        figure(
            "Of all the cases, {} are given the wrong class.",
            1 - m.right / m.n,
            1 - c.accuracy,
            f"Off the diagonal are {m.n - m.right} of {m.n}. One class's table shows fewer "
            "errors, since it forgives mix-ups among the others.",
            ONE_VS_ALL_AS_OVERALL,
        ),
        figure(
            f"The recall for “{third}” is {{}}.",
            c.recall,
            c.precision,
            f"Recall divides by the row: {c.tp} / {c.tp + c.fn} = {percent(c.recall, 0)}.",
            mistakes.SENSITIVITY_FOR_PRECISION,
        ),
        Claim(
            "The three one-vs-all tables all describe one classifier.",
            "The three one-vs-all tables describe three classifiers.",
            "Each table counts the same predictions in its own way.",
            mistakes.CLASSES_FOR_CLASSIFIERS,
        ),
    ]
    return flaw_question(
        draw,
        [story, class_table(m)],
        claims,
        "For one class, its row holds the misses and its column the false alarms. Only the "
        "diagonal is right.",
    )


def _report(draw: Draw, metric: str, scores: list[int]) -> tuple[list[str | Table], list[int]]:
    """A metric for each class, in hundredths from the largest class down. Gives the sizes too."""
    story, labels = draw.pick(_SORTERS)
    sizes = [draw.integer(300, 700, 100), draw.pick((100, 150, 200)), draw.pick((20, 40, 50))]
    cells = draw.shuffled(
        [f"{score / 100:.2f}", size] for score, size in zip(scores, sizes, strict=True)
    )
    return [
        story,
        Table(
            row_axis="Class",
            rows=labels,
            column_axis="Report",
            columns=(metric, "actual cases"),
            cells=cells,
        ),
    ], sizes


@drawn("average-from-a-report", lesson=7, topic="many-classes")
def _(draw: Draw) -> Question:
    metric, scores = draw.pick(("recall", "precision", "F1")), draw.shuffled(range(30, 100, 10))[:3]
    report, sizes = _report(draw, metric, scores)
    pairs = list(zip(scores, sizes, strict=True))
    values = {
        "macro": sum(scores) / 300,
        "weighted": sum(s * n for s, n in pairs) / sum(sizes) / 100,
    }
    plain = " + ".join(f"{s / 100:g}" for s in scores)
    weighed = " + ".join(f"{n} × {s / 100:g}" for s, n in pairs)
    sums = {
        "macro": f"Each class has one vote: ({plain}) / 3",
        "weighted": f"Each class has a vote for each of its cases: ({weighed}) / {sum(sizes)}",
    }
    asked, other = draw.shuffled(values)
    return Share(
        prompt=[*report, f"What is the **{asked} {metric}**?"],
        answer=values[asked],
        as_percent=False,
        wrong=[
            Wrong(
                values[other],
                f"That is the {other} average. Macro gives each class one vote, and weighted "
                "gives each case one.",
                mistakes.MACRO_FOR_WEIGHTED,
            )
        ],
        hint="Does this average give one vote to each class, or to each case?",
        solution=f"{sums[asked]} = {decimal(values[asked])}.",
    )


@drawn("when-a-class-grows", lesson=7, topic="many-classes")
def _(draw: Draw) -> Question:
    story, labels = draw.pick(_SORTERS)
    best, middle, worst = draw.shuffled(labels)
    recalls = {
        best: draw.integer(88, 98),
        middle: draw.integer(65, 75),
        worst: draw.integer(25, 50),
    }
    label, average = draw.pick((best, worst)), draw.pick(("macro", "weighted", "micro"))
    way = 0 if average == "macro" else 1 if label == best else -1
    votes = (
        f"The {average} recall gives each case one vote, so it moves towards the recall of the "
        "class that grows."
    )
    if average == "macro":
        votes = "Macro gives each class one vote, however many cases it has."
    listed = ", ".join(f"{recalls[name]}% for “{name}”" for name in labels)
    return direction_question(
        f"{story} Its recall is {listed}. Then “{label}” becomes "
        f"{draw.pick(('three', 'five', 'ten'))} times as common, while each class keeps its "
        f"recall.\n\nWhat happens to the **{average} recall**?",
        way,
        dict.fromkeys(
            (1, -1),
            (
                "That needs an average in which larger classes count for more.",
                mistakes.MACRO_FOR_WEIGHTED,
            ),
        )
        if average == "macro"
        else {0: ("That would hold if each class had one vote.", mistakes.MACRO_FOR_WEIGHTED)},
        "Does this average give one vote to each class, or to each case? Is the class that grows "
        "the best or the worst?",
        f"{votes} No class's recall has changed.",
    )
