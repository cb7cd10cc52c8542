"""Exercises for the lessons."""

from dataclasses import replace

from ....core.confusion import ConfusionMatrix
from ....core.coverage import standard_error
from ....core.showing.formatting import percent
from ....data import examples
from ...authoring import (
    Challenge,
    Choice,
    Condition,
    Flaw,
    Function,
    Question,
    Wrong,
    fixed,
    mistakes,
)
from .mistakes import (
    INTERVAL_AS_CASES,
    INTERVAL_AS_NEXT_STUDY,
    TEXTBOOK_FOR_WILSON,
    WHOLE_STUDY_AS_N,
)
from .shared import cases_needed_question, count_behind_question, textbook_interval_question


@fixed("liver-textbook-interval", lesson=10, topic="intervals")
def _() -> Question:
    cm = examples.liver_scan
    well = cm.fp + cm.tn
    start = (
        f"Specificity is {cm.tn}/{well} = {cm.specificity:.3f}, and its standard error is "
        f"{standard_error(cm.specificity, well):.4f}."
    )
    question = textbook_interval_question("Here is the liver scan again.", cm, "specificity", start)
    low, high = cm.interval("specificity")
    caveat = "This allows for luck only. It cannot allow for patients whom the study left out."
    return replace(question, solution=f"{question.solution} {caveat}").with_wrong(
        Wrong(
            {"low": low, "high": high},
            "That is Wilson's interval, which a report should use. Here, "
            "work out the textbook one from the standard error.",
        ),
        Wrong(
            {"low": question.answer["high"], "high": question.answer["low"]},
            "The ends are swapped: the low end is the smaller.",
        ),
    )


@fixed("a-narrower-margin", lesson=10, topic="intervals")
def _() -> Question:
    story = (
        "A pilot study of 50 fraudulent payments gives a model's recall as about 75%, give or take "
        "12 points. The bank wants it give or take 4. By the textbook formula, and if recall stays "
        "near 75%, how many fraudulent payments does the full study need?"
    )
    four_times = Wrong(
        200, "Four times the cases halves the margin. This one must fall to a third."
    )
    # Solving the formula afresh gives 450.2, which a planner rounds up.
    return replace(cases_needed_question(story, 50, 3).with_wrong(four_times), tolerance=1)


def _meaning_of_95(cm: ConfusionMatrix, test: str, positives: str, cases: str) -> Choice:
    low, high = cm.interval("sensitivity")
    return Choice(
        prompt=f"The 95% interval for the {test}'s sensitivity is {percent(low, 0)} to "
        f"{percent(high, 0)}. What is the 95% a share of?",
        answer="Studies like this one: those whose own interval holds the true sensitivity.",
        wrong=[
            Wrong(
                "Studies like this one: those whose sensitivity lands inside this interval.",
                "This interval is built round a noisy result, and the next result is noisy too. "
                "It catches the next study's result less often than it catches the true value.",
                INTERVAL_AS_NEXT_STUDY,
            ),
            Wrong(
                f"{positives}: those whose chance of being flagged lies inside this interval.",
                "The interval is about one number, the rate over all such patients. It narrows "
                "as the study grows, though the patients stay as varied as ever.",
                INTERVAL_AS_CASES,
            ),
            Wrong(
                f"{cases}: those that give the right answer.",
                "That is accuracy. The 95% is a level that we chose, whatever the test does.",
            ),
        ],
        hint="In the picture of repeated studies, what stood still and what moved?",
        solution="The true value stands still, and each study makes its own interval. About 95% "
        "of those hold it. We cannot tell whether this one does.",
    )


@fixed("antigen-what-95-percent-means", lesson=10, topic="intervals")
def _() -> Question:
    return _meaning_of_95(examples.antigen_symptoms, "antigen test", "Infected people", "Swabs")


# In no lesson, but learners' saved notebooks ask for it.
@fixed("what-95-percent-means", lesson=10, topic="intervals")
def _() -> Question:
    question = _meaning_of_95(examples.liver_scan, "liver scan", "Ill patients", "Scans")
    caveat = (
        "That promise needs a fair sample. The real study checked flagged patients more often "
        "than cleared ones, and no interval allows for that bias."
    )
    return replace(
        question,
        prompt=f"Suppose that the study's patients were a fair sample. {question.prompt}",
        solution=f"{question.solution} {caveat}",
    )


@fixed("write-coverage", lesson=10, topic="intervals")
def _() -> Question:
    return Function(
        prompt="`intervals` is a list of one or more `(low, high)` pairs, one from each study. "
        "Return their coverage: the share that hold the true value, `truth`. An end counts as "
        "inside.",
        answer="""
            def coverage(intervals, truth):
                return sum(low <= truth <= high for low, high in intervals) / len(intervals)
        """,
        cases=[
            ([(0.6, 0.9), (0.7, 0.95), (0.85, 0.99), (0.5, 0.82)], 0.8),
            ([(0.1, 0.3), (0.4, 0.6), (0.7, 0.9)], 0.5),
            ([(1.0, 1.0), (1.0, 1.0)], 0.95),
            ([(0.76, 1.0), (0.65, 0.99)], 1.0),
            ([(0.0, 0.24)], 0.0),
        ],
        wrong=[
            Wrong(
                lambda pairs, truth: sum(low <= truth <= high for low, high in pairs),
                "That is how many hold the true value. Coverage is a share.",
            ),
            Wrong(
                lambda pairs, truth: sum(low < truth < high for low, high in pairs) / len(pairs),
                "An interval that ends exactly at the true value holds it: use `<=`.",
            ),
            Wrong(
                lambda pairs, truth: sum(low <= truth for low, _ in pairs) / len(pairs),
                "An interval can also miss by lying wholly below the true value.",
            ),
            Wrong(
                lambda pairs, truth: sum(not a <= truth <= b for a, b in pairs) / len(pairs),
                "That is the share that miss the true value.",
                mistakes.COMPLEMENT,
            ),
        ],
        rarer=[
            Wrong(
                lambda pairs, truth: sum(low < truth < high for low, high in pairs),
                "That is a count, and it leaves out the ends. Coverage is a share.",
            ),
            Wrong(
                lambda pairs, truth: sum(truth in pair for pair in pairs) / len(pairs),
                "`in` asks whether the true value is one of the two ends. Compare it with them.",
            ),
        ],
        hint="`low <= truth <= high` is True or False, and `sum` counts the Trues.",
        solution="Count the intervals that hold the true value, and divide by how many there are.",
    )


@fixed("prove-ninety-percent", lesson=10, topic="intervals")
def _() -> Question:
    def low(cm: ConfusionMatrix) -> float:
        return cm.interval("sensitivity")[0]

    start = examples.antigen_no_symptoms
    return Challenge(
        prompt="A maker wants to claim 90% sensitivity from few infected swabs. Find a result that "
        "supports it.",
        start=start,
        view="intervals",
        conditions=[
            Condition(
                "the 95% interval for sensitivity starts at 90% or above",
                lambda cm: low(cm) >= 0.9,
                lambda cm: percent(low(cm)),
            ),
            Condition(
                "at most 60 swabs are infected",
                lambda cm: cm.tp + cm.fn <= 60,
                lambda cm: f"{cm.tp + cm.fn:,}",
            ),
            Condition("the test misses at least one", lambda cm: cm.fn >= 1),
        ],
        answer=start.with_counts(tp=59, fn=1),
        wrong=[
            Wrong(
                start.with_counts(tp=17, fn=1),
                "The observed sensitivity reaches 90%, but lower true values could easily have "
                "given it. Watch the lower end of the interval.",
                when=lambda cm: cm.sensitivity >= 0.9 > low(cm),
            ),
            Wrong(
                start.with_counts(tn=1000),
                "Uninfected swabs say nothing about sensitivity. Move the infected row.",
                WHOLE_STUDY_AS_N,
                when=lambda cm: (cm.tp, cm.fn) == (start.tp, start.fn),
            ),
        ],
        hint="Use all the infected swabs that you are allowed. To pass a slider's end, type in its "
        "box.",
        solution="Set FN to 1, and type 59 in the box for TP; 52 is the least that works. To show "
        "90% with so few swabs, a study must observe about 98%.",
    )


@fixed("flaw-no-false-alarms", lesson=10, topic="intervals")
def _() -> Question:
    return Flaw(
        prompt="One sentence of this invented report is flawed. Which?",
        sentences=[
            (
                "We tried the camera on 200 cracked bottles and 15 sound ones.",
                "Unequal groups are allowed; each rate has its own n.",
            ),
            ("It shipped all 15 sound bottles, an observed specificity of 100%.", "15/15 is 100%."),
            "With no errors there, we know its specificity more precisely than its sensitivity.",
            (
                "It scrapped 180 of the cracked: sensitivity 90%, 95% interval 85% to 93%.",
                "That is Wilson's interval for 180 of 200, which need not be symmetric.",
            ),
            (
                "Blurred bottles were left out, so it may do worse on the real line.",
                "An interval allows for luck, and not for a sample that is too easy.",
            ),
        ],
        mistake=TEXTBOOK_FOR_WILSON,
        hint="How many bottles does each rate rest on?",
        solution="Wilson's interval for 15 of 15 runs from 80% to 100%, more than twice as wide "
        "as that for sensitivity. The textbook formula would make a perfect score look certain.",
    )


@fixed("swabs-behind-precision", lesson=10, topic="intervals")
def _() -> Question:
    story = "Here is the antigen test in people without symptoms."
    return count_behind_question(story, examples.antigen_no_symptoms, "precision")


@fixed("small-group-gap", lesson=13, topic="intervals")
def _() -> Question:
    return Choice(
        prompt="A scan finds 900 of 1,000 ill adults and 4 of 5 ill children. What should the "
        "audit say about children?",
        answer="There are too few to tell: the sensitivity could be much lower, or as high",
        wrong=[
            Wrong(
                "The scan is 10 points less sensitive for them",
                "One more child found would have made it 100%. Think how wide the interval is.",
            ),
            Wrong(
                "The gap is not significant, so the scan works equally well for them",
                "Five children could hide a very large gap. Failing to show a difference does not "
                "show that there is none.",
            ),
            Wrong(
                "The overall sensitivity is 90%, so that is theirs too",
                "The overall rate is nearly all adults.",
                mistakes.POOLED_FOR_GROUP,
            ),
        ],
        hint="What is the 95% interval for 4 out of 5?",
        solution="The Wilson interval for 4 of 5 runs from 38% to 96%. Report it, and test more "
        "children.",
    )
