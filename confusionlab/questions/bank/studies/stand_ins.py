"""What cards ask where a homework has code: by hand, on one small case, the same idea."""

from math import comb

from ....core.confusion import ConfusionMatrix
from ....core.multiclass import MulticlassMatrix
from ....core.showing.formatting import decimal
from ...authoring import Count, Draw, Lines, Question, Share, Table, Wrong, cells_question
from ...authoring import mistakes as m
from ...blocks import Content
from ...studies import for_homework
from ..accuracy.mistakes import MINORITY_BASELINE
from ..curves.mistakes import AUC_BACKWARDS, TIES_MISCOUNTED
from ..model_evaluation.mistakes import ROWS_AS_PEOPLE, TRAIN_FOR_TEST
from ..significance.mistakes import OBSERVED_LEFT_OUT, TAIL_LEFT_OUT
from ..thresholds.mistakes import COSTS_IGNORED, COSTS_SWAPPED

_SPECIES = ("Adelie", "Chinstrap", "Gentoo")


def _listed(case: str, about: str, columns: list[str], cells: list[list[object]]) -> Table:
    """One row for each case."""
    rows = range(1, len(cells) + 1)
    return Table(row_axis=case, rows=rows, column_axis=about, columns=columns, cells=cells)


@for_homework("cell-from-a-described-table", lesson=2)
def _(draw: Draw) -> Question:
    cells = {"tp": draw.integer(40, 90), "tn": draw.integer(120, 260)}
    cells |= {"fp": draw.integer(8, 39), "fn": draw.integer(8, 39)}
    asked, other, name = draw.pick([("fp", "fn", "positives"), ("fn", "fp", "negatives")])
    rows, columns = draw.shuffled(["the truth", "the test's result"])
    top_right, bottom_left = ("fp", "fn") if rows == "the truth" else ("fn", "fp")
    is_fp = asked == "fp"
    return Count(
        prompt=[
            "A council tests wells for pollution, and “polluted” is the positive class. Its report "
            "has a table with no labels:",
            Lines(
                [
                    ("Top row:", f"{cells['tn']} and {cells[top_right]}"),
                    ("Bottom row:", f"{cells[bottom_left]} and {cells['tp']}"),
                ]
            ),
            f"A footnote says that the rows are {rows} and the columns are {columns}, and that "
            f"“clean” comes first in both. How many **false {name}** are there?",
        ],
        answer=cells[asked],
        wrong=[
            Wrong(
                cells[other],
                "That is the other error. A false positive is a clean well that tests as polluted.",
                m.FP_FOR_FN,
            ),
            Wrong(cells["tp"], "Those polluted wells were found. They are true positives."),
            Wrong(cells["tn"], "Those clean wells tested as clean. They are true negatives."),
        ],
        hint="Draw the table, and write the footnote's labels on it.",
        solution=f"They are the {'clean' if is_fp else 'polluted'} wells that test as "
        f"{'polluted' if is_fp else 'clean'}, at the "
        f"{'top right' if asked == top_right else 'bottom left'}.",
    )


@for_homework("cells-from-a-field-log", lesson=2)
def _(draw: Draw) -> Question:
    positive = draw.pick(_SPECIES)
    actual = [draw.pick(_SPECIES) for _ in range(12)]
    said = [each if draw.chance(0.3) else draw.pick(_SPECIES) for each in actual]
    pairs = list(zip(actual, said, strict=True))
    mixed_up = sum(a != s and positive not in (a, s) for a, s in pairs)
    flags = ([each == positive for each in column] for column in (actual, said))
    matrix = ConfusionMatrix.from_labels(*flags, names=(positive, f"not {positive}"))
    draw.require(mixed_up and min(matrix.cells.values()) and len(set(matrix.cells.values())) == 4)
    story: Content = [
        "A camera names each penguin that walks past, and a biologist checks twelve of them.",
        _listed("Penguin", "Species", ["Actual", "Predicted"], [list(pair) for pair in pairs]),
        f"Every species but {positive} counts as negative.",
    ]
    why = f"A penguin that is not {positive}, and is not called so, is a true negative, even if "
    left_out = Wrong(
        {"tn": matrix.tn - mixed_up}, f"{why}it is given the wrong name.", m.CELL_LEFT_OUT
    )
    return cells_question(matrix, story, layout=None).with_wrong(left_out)


@for_homework("baseline-of-four-classes", lesson=3)
def _(draw: Draw) -> Question:
    birds = ["Penguin", "Petrel", "Shag", "Skua"]
    counts = draw.shuffled([draw.integer(120, 260), *(draw.integer(15, 90) for _ in range(3))])
    most, total = max(counts), sum(counts)
    cells = [[count] for count in counts]
    return Share(
        prompt=[
            "A camera has photographed these birds.",
            Table(
                row_axis="Bird", rows=birds, column_axis="Photos", columns=["Count"], cells=cells
            ),
            "A lazy classifier never looks, and gives every photo the same label. What is the "
            "**highest accuracy** that it can reach?",
        ],
        answer=most / total,
        wrong=[
            Wrong(
                min(counts) / total,
                "That comes from always naming the rarest bird. Name the commonest.",
                MINORITY_BASELINE,
            ),
            Wrong(1 - most / total, "That is how often it is wrong.", m.ACCURACY_FOR_ERROR),
            Wrong(1 / 4, "That would hold if the four birds were equally common."),
        ],
        hint="A fixed label is right for every photo of that bird, and for no other.",
        solution=f"Always saying {birds[counts.index(most)]} is right {most} times in {total}.",
    )


@for_homework("macro-f1-of-three-digits", lesson=7)
def _(draw: Draw) -> Question:
    right = [draw.integer(40, 70), draw.integer(10, 25), draw.integer(3, 8)]
    counts = [[right[i] if i == j else draw.integer(0, 9) for j in range(3)] for i in range(3)]
    matrix, digits = MulticlassMatrix(counts), [1, 4, 7]
    below = [sum(counts[i]) + sum(row[i] for row in counts) for i in range(3)]
    scores = ", ".join(f"{2 * tp}/{total}" for tp, total in zip(right, below, strict=True))
    return Share(
        prompt=[
            "A program reads three digits.",
            Table(
                row_axis="Actual",
                rows=digits,
                column_axis="Predicted",
                columns=digits,
                cells=counts,
            ),
            "What is its **macro-averaged F1**?",
        ],
        answer=matrix.average("f1", "macro"),
        as_percent=False,
        wrong=[
            Wrong(
                matrix.average("f1", "weighted"),
                "You weighted each digit by its size. A macro average counts each the same.",
                m.MACRO_FOR_WEIGHTED,
            ),
            Wrong(matrix.average("recall", "macro"), "That is the mean of the recalls alone."),
        ],
        rarer=[
            Wrong(matrix.accuracy, "That is the accuracy, which is also the micro-averaged F1."),
            Wrong(matrix.average("precision", "macro"), "That is the mean of the precisions."),
        ],
        hint="For each digit, 2TP + FP + FN is its row total plus its column total.",
        solution=f"Each digit's F1 is 2TP / (2TP + FP + FN): {scores}. Their plain mean is "
        f"{decimal(matrix.average('f1', 'macro'))}.",
    )


@for_homework("cost-of-ten-scores", lesson=8)
def _(draw: Draw) -> Question:
    scores = draw.shuffled(range(10, 22))[:10]
    cases = [(score, draw.chance((score - 7) / 18)) for score in scores]
    threshold, alarm, miss = (
        sorted(scores)[draw.integer(3, 6)],
        draw.integer(2, 3),
        draw.integer(7, 12),
    )

    def errors(lowest_flagged: int) -> tuple[int, int]:
        return (
            sum(score >= lowest_flagged and not ill for score, ill in cases),
            sum(score < lowest_flagged and ill for score, ill in cases),
        )

    (fp, fn), (fp_above, fn_above) = errors(threshold), errors(threshold + 1)
    draw.require(fp and fn)
    cells: list[list[object]] = [[score, "malignant" if ill else "benign"] for score, ill in cases]
    return Count(
        prompt=[
            f"A tumour is flagged if its radius is {threshold} or more. A false alarm costs "
            f"{alarm}, and a miss costs {miss}.",
            _listed("Tumour", "Findings", ["Radius", "Truth"], cells),
            "What is the **total cost** of the errors?",
        ],
        answer=alarm * fp + miss * fn,
        wrong=[
            Wrong(
                miss * fp + alarm * fn, "You charged each error the other's cost.", COSTS_SWAPPED
            ),
            Wrong(fp + fn, "That is the number of errors. Each has its price.", COSTS_IGNORED),
            Wrong(
                alarm * fp_above + miss * fn_above,
                f"The tumour with a radius of exactly {threshold} is flagged too.",
                m.AT_THE_THRESHOLD,
            ),
        ],
        hint="Count the benign tumours that are flagged, and the malignant ones that are not.",
        solution=f"The cost is {alarm} × {fp} for false alarms and {miss} × {fn} for misses.",
    )


@for_homework("auc-of-three-grades", lesson=9)
def _(draw: Draw) -> Question:
    ill = [draw.integer(1, 3), draw.integer(2, 6), draw.integer(5, 9)]
    well = [draw.integer(8, 14), draw.integer(3, 7), draw.integer(1, 3)]
    wins = sum(count * sum(well[:grade]) for grade, count in enumerate(ill))
    ties = sum(a * b for a, b in zip(ill, well, strict=True))
    pairs = sum(ill) * sum(well)
    auc = (wins + ties / 2) / pairs
    return Share(
        prompt=[
            "A pathologist grades tumours from 1 to 3. A higher grade is more suspicious.",
            Table(
                row_axis="Truth",
                rows=["malignant", "benign"],
                column_axis="Grade",
                columns=[1, 2, 3],
                cells=[ill, well],
            ),
            "Think of every pair of one malignant and one benign tumour. What is the **AUC** of "
            "the grade?",
        ],
        answer=auc,
        as_percent=False,
        wrong=[
            Wrong(wins / pairs, "You counted a tie as a loss. It is half a win.", TIES_MISCOUNTED),
            Wrong(
                (wins + ties) / pairs, "You counted a tie as a win. It is half.", TIES_MISCOUNTED
            ),
            Wrong(
                1 - auc, "You counted the pairs in which the benign one is higher.", AUC_BACKWARDS
            ),
        ],
        hint="Each malignant tumour beats the benign ones of a lower grade, and ties with its own.",
        solution=f"Of the {sum(ill)} × {sum(well)} = {pairs} pairs, the malignant tumour wins "
        f"{wins} and ties {ties}. So AUC = ({wins} + {ties}/2) / {pairs} = {decimal(auc)}.",
    )


@for_homework("fisher-tail-of-a-table", lesson=11)
def _(draw: Draw) -> Question:
    a, b, c, d = draw.integer(2, 5), draw.integer(1, 2), draw.integer(1, 2), draw.integer(3, 5)
    ways = [comb(a + b, a + k) * comb(c + d, c - k) for k in range(min(b, c) + 1)]
    every = comb(a + b + c + d, a + c)
    return Share(
        prompt=[
            "A small study tries a test.",
            Table(
                row_axis="Actual",
                rows=["ill", "well"],
                column_axis="Test",
                columns=["flagged", "cleared"],
                cells=[[a, b], [c, d]],
            ),
            f"Suppose that the test had picked its {a + c} people at random. What is the chance "
            f"that **{a} or more** of them would be ill? This is Fisher's one-sided p-value.",
        ],
        answer=sum(ways) / every,
        as_percent=False,
        wrong=[
            Wrong(
                ways[0] / every,
                "That is the chance of this one table. Add the more extreme ones.",
                TAIL_LEFT_OUT,
            ),
            Wrong(
                sum(ways[1:]) / every, "You left out the table that was seen.", OBSERVED_LEFT_OUT
            ),
        ],
        hint="Count the ways to pick that many ill people, and the rest from the well.",
        solution=f"There are {every:,} ways to pick {a + c} people from {a + b + c + d}. Those "
        f"with {a} or more ill people number {' + '.join(map(str, ways))} = {sum(ways)}.",
    )


@for_homework("test-rows-seen-before", lesson=17)
def _(draw: Draw) -> Question:
    people = ["Ada", "Ben", "Cy", "Dee", "Eli", "Flo", "Gus"]
    rows = [(draw.pick((0, 0, 2, 3, 4, 5)), draw.integer(0, 4)) for _ in people]
    draw.require(all(map(any, rows)))
    train, test = map(sum, zip(*rows, strict=True))
    both = [row for row in rows if all(row)]
    seen = sum(tested for _, tested in both)
    draw.require(len(both) >= 2 and seen < test)
    return Share(
        prompt=[
            "A clinic's records have one row for each visit. The rows were split at random.",
            Table(
                row_axis="Patient",
                rows=people,
                column_axis="Rows in",
                columns=["training", "test"],
                cells=rows,
            ),
            "What share of the **test rows** belong to a patient whom the model met in training?",
        ],
        answer=seen / test,
        wrong=[
            Wrong(
                len(both) / sum(tested > 0 for _, tested in rows),
                "You counted patients. Count rows: one patient may have several.",
                ROWS_AS_PEOPLE,
            ),
            Wrong(
                sum(trained for trained, _ in both) / train,
                "That is the share of the training rows.",
                TRAIN_FOR_TEST,
            ),
            Wrong(1 - seen / test, "That is the share whose patient is new.", m.COMPLEMENT),
        ],
        hint="Keep the patients who have rows in both parts.",
        solution=f"Of the {test} test rows, {seen} belong to patients with a row in training. "
        "After a split by patient, none would.",
    )
