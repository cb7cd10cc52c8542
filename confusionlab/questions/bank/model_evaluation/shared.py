"""What this topic's fixed and drawn questions share."""

from ....core.showing.formatting import decimal, percent
from ...authoring import Choice, Count, Wrong
from .mistakes import LEAK_MISSED, OVERLAP_AS_TEST, TRAIN_FOR_TEST, UNSURE_AS_EQUAL, WRONG_LEAK

SAME_PERSON = "Different records of one person are on both sides of the split"
COPIES = "Copies of test rows are in the training set"
CHOSEN = "The test labels helped to make a choice"
FUTURE = "A column would not be known in time"
SOUND = "Nothing: this is a fair test"
# Why each diagnosis does not fit a study that has some other fault, or none.
_NOT_THAT = {
    SAME_PERSON: "Each person here began with just one record.",
    COPIES: "No row here is copied before the split.",
    CHOSEN: "Nothing here is picked by its results on the test cases.",
    FUTURE: "Nothing here says that a column comes from after the moment of prediction.",
}


def leak_question(story: str, fault: str, solution: str) -> Choice:
    wrong = [Wrong(other, why, WRONG_LEAK) for other, why in _NOT_THAT.items() if other != fault]
    if fault != SOUND:
        why = "Go through the steps in order. What does the model get that it would lack in use?"
        wrong.append(Wrong(SOUND, why, LEAK_MISSED))
    return Choice(
        prompt=f"{story} What, if anything, flatters the result?",
        answer=fault,
        wrong=wrong,
        order=[*_NOT_THAT, SOUND],
        hint="Picture the model meeting a new person tomorrow. How does this test differ?",
        solution=solution,
    )


def fold_question(n: int, positives: int, folds: int) -> Count:
    held = positives // folds
    return Count(
        prompt=f"Of {n:,} people, {positives} are positive. You cross-validate with {folds} "
        "stratified folds. In each round, how many **positives** does the model **learn from**?",
        answer=positives - held,
        wrong=[
            Wrong(held, "That many are held out to judge it.", TRAIN_FOR_TEST),
            Wrong(
                positives, "One fold is held out in each round, with its positives.", LEAK_MISSED
            ),
            Wrong(n - n // folds, "That is everyone it learns from. Count only the positives."),
        ],
        rarer=[
            Wrong(n // folds, "That is the size of the held-out fold.", TRAIN_FOR_TEST),
            Wrong((n - n // folds) // 2, "Stratifying keeps the base rate. It does not balance."),
            Wrong(n // folds // 2, "Stratifying keeps the base rate. It does not balance."),
            Wrong((positives - held) * folds, "That adds up all the rounds. Give one."),
        ],
        hint="Stratified folds share the positives out equally. How many folds are learnt from?",
        solution=f"Each fold has {held} positives, and the model learns from {folds - 1} folds: "
        f"{positives - held}. It is judged on only {held}, so expect the rounds to differ.",
    )


def comparison_question(first: float, lead: float, margin: float) -> Choice:
    """Each model's own interval is 0.06 either way, so the two overlap for any lead used here."""
    better, unsure = (
        "The first ranks better, beyond what luck explains",
        "This test cannot say which is better",
    )
    equal, accurate = (
        "The two rank equally well",
        f"The first is right about {percent(lead, 0)} more of the cases",
    )
    is_clear = lead > margin
    a, b = (f"{auc:.2f} ({auc - 0.06:.2f} to {auc + 0.06:.2f})" for auc in (first, first - lead))
    if is_clear:
        why = (
            "Their own intervals overlap, but both met the same cases, so much of their luck is "
            "shared. Read the interval of the difference."
        )
        rivals = [Wrong(unsure, why, OVERLAP_AS_TEST), Wrong(equal, why, OVERLAP_AS_TEST)]
    else:
        rivals = [
            Wrong(better, "It leads in this sample. Does the difference's interval rule out 0?"),
            Wrong(
                equal, "The interval allows no difference, but also a real one.", UNSURE_AS_EQUAL
            ),
        ]
    return Choice(
        prompt=f"Two models are tested on the same patients. With 95% intervals, the first's AUC "
        f"is {a} and the second's is {b}. The paired difference is {lead:.2f} "
        f"({decimal(lead - margin, 2)} to {lead + margin:.2f}). What can you conclude?",
        answer=better if is_clear else unsure,
        wrong=[*rivals, Wrong(accurate, "An AUC is not an accuracy.")],
        hint="Which of the three intervals answers the question?",
        solution="The interval of the difference leaves out 0, and it is the one that uses the "
        "pairing. Whether the lead is worth having is a question for net benefit."
        if is_clear
        else "The interval of the difference includes 0, so either model may be the better. "
        "That is not evidence that they are equal.",
    )
