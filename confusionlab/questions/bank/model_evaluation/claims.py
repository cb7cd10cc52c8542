"""Drawn plans and reports of a model's evaluation."""

from ....core.showing.formatting import percent
from ...authoring import Draw, Number, Question, Share, Table, Wrong, drawn, mistakes
from ...claims import Claim, choice_question, flaw_question
from .mistakes import LEAK_MISSED, OVERLAP_AS_TEST, ROWS_AS_PEOPLE, TRAIN_FOR_TEST, UNSURE_AS_EQUAL

_RECORDS = (
    ("patients", "X-rays"),
    ("speakers", "recordings"),
    ("customers", "orders"),
    ("students", "essays"),
    ("drivers", "journeys"),
)


@drawn("folds-for-a-job", lesson=17, topic="model-evaluation")
def _(draw: Draw) -> Question:
    (people, rows), n = draw.pick(_RECORDS), draw.integer(200, 600, 100)
    is_repeated, is_rare = draw.pick([(True, False), (False, True), (True, True)])
    each = f"about {draw.integer(5, 30)} {rows} from each" if is_repeated else "one row for each"
    share = f"only {draw.integer(2, 5)}%" if is_rare else "about half"
    rare = "Positives are so rare here that a fold could get almost none."
    same = (
        "Rows from one person would fall on both sides, and the model could recognise the person.",
        ROWS_AS_PEOPLE,
    )
    options = [
        Wrong("Nothing: shuffled rows will do", *(same if is_repeated else (rare, None))),
        Wrong("Stratified folds, but not grouped ones", *same),
        Wrong("Grouped folds, but not stratified ones", rare),
        Wrong(
            "Folds that are both stratified and grouped",
            "That does no harm, but only one of the two is needed here.",
        ),
    ]
    return choice_question(
        f"You have {each} of {n} {people}, and {share} of the {people} are positive. The model "
        f"will be used on new {people}.\n\nWhat is **the least** that these data need of their "
        "folds?",
        options[is_rare + 2 * is_repeated].value,
        options,
        "Grouped folds keep each person's rows together. Stratified folds share out rare "
        "positives.",
        (
            "Each person has several rows, which must stay together. "
            if is_repeated
            else "Each person has one row, so there is nothing to group. "
        )
        + (
            "Positives are rare, so share them out evenly."
            if is_rare
            else "Positives are plentiful, so every fold will get enough."
        ),
    )


@drawn("test-rows-of-known-people", lesson=17, topic="model-evaluation")
def _(draw: Draw) -> Question:
    people, rows = draw.pick(_RECORDS)
    names, cells = ("Ana", "Ben", "Cleo", "Dev", "Eli", "Fay"), []
    for _ in names:
        cells.append(
            draw.pick(
                [
                    (0, draw.integer(2, 9)),
                    (draw.integer(2, 9), 0),
                    (draw.integer(2, 9), draw.integer(1, 6)),
                ]
            )
        )
    leaked = [test for train, test in cells if train and test]
    tested, trained = sum(test for _, test in cells), sum(train for train, _ in cells)
    draw.require(len(leaked) > 1 and sum(leaked) < tested)
    return Share(
        prompt=[
            f"A model is meant for new {people}. Here is how the {rows} of six {people} were "
            "split.",
            Table(
                row_axis="Person",
                rows=names,
                column_axis="Rows in",
                columns=("training set", "test set"),
                cells=cells,
            ),
            "What share of the **test rows** come from someone whom the model has already met?",
        ],
        answer=sum(leaked) / tested,
        wrong=[
            Wrong(0, "No row is in both sets, but some people are.", LEAK_MISSED),
            Wrong(
                sum(train for train, test in cells if test) / trained,
                "That is a share of the training rows.",
                TRAIN_FOR_TEST,
            ),
            Wrong(
                len(leaked) / sum(test > 0 for _, test in cells),
                "That is a share of the people in the test set. Count their rows.",
            ),
        ],
        hint="Find the people who have rows in both sets, and add up their test rows.",
        solution=f"Those in both sets have {' + '.join(map(str, leaked))} = {sum(leaked)} test "
        f"rows. Of all the test rows, that is {sum(leaked)} / {tested} = "
        f"{percent(sum(leaked) / tested)}.",
    )


@drawn("flaw-in-a-write-up", lesson=17, topic="model-evaluation")
def _(draw: Draw) -> Question:
    (people, rows), n, times = (
        draw.pick(_RECORDS),
        draw.integer(2000, 9000, 500),
        draw.pick((5, 10, 20)),
    )
    kept, models = draw.integer(10, 40, 10), draw.integer(20, 80, 10)
    claims = [
        Claim(
            f"We set aside a fifth of the {people}, with all their {rows}, as the test set.",
            f"We shuffled the {rows}, and set aside a fifth of them as the test set.",
            "Each person's rows must stay on one side, or the model can recognise the person.",
            ROWS_AS_PEOPLE,
        ),
        Claim(
            f"We copied each positive row {times} times, within the training rows only.",
            f"We copied each positive row {times} times, before making any split.",
            "Copies made before a split land on both sides of it.",
            LEAK_MISSED,
        ),
        Claim(
            f"We kept the {kept} columns that best matched the labels in the training rows.",
            f"We kept the {kept} columns that best matched the labels in the whole data set.",
            "Picking columns is learning, so it must not see the test labels.",
            LEAK_MISSED,
        ),
        Claim(
            f"Of {models} models, we took the best in cross-validation, and report its test AUC.",
            f"Of {models} models, we took the best on the test set, and report its test AUC.",
            "The winner is partly the luckiest, so the cases that choose it cannot judge it.",
            LEAK_MISSED,
        ),
        Claim(
            "One column was recorded a week before the prediction is needed.",
            "One column was recorded a week after the prediction is needed.",
            "A model may use only what will be known in time.",
            LEAK_MISSED,
        ),
    ]
    story = (
        f"A team has several {rows} from each of {n:,} {people}, and builds a model for new "
        f"{people}. These sentences are from its report, in no special order."
    )
    return flaw_question(
        draw,
        story,
        claims,
        "Does any step give the model something in its test that it will not have in use?",
    )


@drawn("gain-on-the-same-cases", lesson=17, topic="model-evaluation")
def _(draw: Draw) -> Question:
    (people, _), n = draw.pick(_RECORDS), draw.pick((200, 250, 400, 500))
    won, lost, neither = draw.integer(24, 50), draw.integer(5, 18), draw.integer(15, 45)
    both, is_turned = n - won - lost - neither, draw.chance()
    axes, cells = ("Model", "Simple rule"), [[both, won], [lost, neither]]
    if is_turned:
        axes, cells = axes[::-1], [[both, lost], [won, neither]]
    return Number(
        prompt=[
            f"A model and a simple rule are tried on the same {n} {people}. Each person is "
            "counted once, by how both did.",
            Table(
                row_axis=axes[0],
                rows=("right", "wrong"),
                column_axis=axes[1],
                columns=("right", "wrong"),
                cells=cells,
            ),
            "By how many **percentage points** is the model's accuracy above the rule's?",
        ],
        answer=100 * (won - lost) / n,
        unit="per 100",
        wrong=[
            Wrong(
                100 * won / n,
                "That counts those whom only the model gets right. Take away those whom only the "
                "rule does.",
            ),
            Wrong(
                100 * (won + lost) / n,
                "That is how often the two disagree. The disagreements go both ways.",
            ),
            Wrong(won - lost, f"That is a count of {people}. Make it a share of them all."),
        ],
        hint="Where both are right or both wrong, neither gains. Look at the other two cells.",
        solution=f"Only the model is right about {won}, and only the rule about {lost}. The rest "
        f"cancel. The gain is 100 × ({won} − {lost}) / {n} = {100 * (won - lost) / n:.3g} points.",
    )


@drawn("flaw-in-a-comparison", lesson=17, topic="model-evaluation")
def _(draw: Draw) -> Question:
    (people, _), rule, is_clear = draw.pick(_RECORDS), draw.integer(68, 78), draw.chance()
    lead, margin = (
        (draw.integer(4, 6), draw.integer(2, 3))
        if is_clear
        else (draw.integer(1, 2), draw.integer(3, 5))
    )
    model, simple, gap = (
        f"{mid / 100:.2f} ({(mid - half) / 100:.2f} to {(mid + half) / 100:.2f})".replace("-", "−")
        for mid, half in ((rule + lead, 5), (rule, 5), (lead, margin))
    )
    shown, unsure = (
        "The model has been shown to rank better.",
        "This test cannot say which ranks better.",
    )
    claims = [
        Claim(
            shown,
            unsure,
            "The interval of the difference lies wholly above 0, though the separate intervals "
            "overlap.",
            OVERLAP_AS_TEST,
        )
        if is_clear
        else Claim(
            unsure,
            "The two have been shown to rank equally well.",
            "The interval of the difference holds 0, but a real lead for either side fits it too.",
            UNSURE_AS_EQUAL,
        ),
        Claim(
            "A test of the difference should allow for the cases being the same.",
            "A test of the difference should treat the two results as independent.",
            "On the same cases, much of their luck is shared. A paired test allows for that.",
            mistakes.PAIRED_AS_INDEPENDENT,
        ),
        Claim(
            "The overlap of the two separate intervals does not settle the matter.",
            "The overlap of the two separate intervals rules out a real difference.",
            "Go by the interval of the difference.",
            OVERLAP_AS_TEST,
        ),
        Claim(
            "These figures do not say which does more good at our threshold.",
            "Whichever has the higher AUC must do more good at our threshold.",
            "AUC sums up every threshold. For one of them, compare net benefits.",
        ),
    ]
    story = (
        f"A model and a simple rule are tried on the same {people}. With 95% intervals, the "
        f"model's AUC is {model} and the rule's is {simple}. The paired difference is {gap}."
    )
    return flaw_question(
        draw, story, claims, "Which of the three intervals is about the comparison? Does it hold 0?"
    )
