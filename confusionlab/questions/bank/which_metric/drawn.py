"""Questions with fresh numbers, for practice and homework."""

from ....core.showing.formatting import percent
from ...authoring import SITUATIONS, Choice, Draw, Question, Share, Table, Wrong, drawn, mistakes
from ...builders import ERROR_RATE_TITLES, RATE_TITLES, sentence_question
from ...claims import choice_question
from .mistakes import METRIC_UNGUARDED


@drawn("metric-in-a-sentence", lesson=5, topic="which-metric")
def _(draw: Draw) -> Question:
    return sentence_question(draw, RATE_TITLES | {"precision": "Precision", "npv": "NPV"})


@drawn("error-rate-in-a-sentence", lesson=5, topic="which-metric")
def _(draw: Draw) -> Question:
    return sentence_question(
        draw, ERROR_RATE_TITLES | {"false_discovery_rate": "The false discovery rate"}
    )


_SUITS = {
    "Recall": (
        "Recall falls with every miss and ignores false alarms, so it comes first when a miss is "
        "much the worse error."
    ),
    "Precision": (
        "Precision falls with false alarms and ignores misses, so it comes first when a false "
        "alarm is much the worse error."
    ),
    "F1": (
        "F1 charges for both errors and ignores true negatives, so it suits a search among "
        "countless negatives."
    ),
    "Accuracy": (
        "Accuracy is the share of all cases that are right, so it suits errors that cost the same."
    ),
}
_JOBS = (
    (
        "Recall",
        "A scan flags aircraft wings for cracks. A flagged wing gets an hour's inspection. A "
        "crack that is missed can bring the aircraft down.",
    ),
    (
        "Recall",
        "A heel-prick test flags babies for a treatable disease. A flag means a second test. A "
        "baby who is missed suffers lasting harm.",
    ),
    (
        "Recall",
        "A program flags documents that a court has ordered a firm to hand over. An extra one "
        "takes a minute to read. One left out brings a heavy fine.",
    ),
    (
        "Precision",
        "A program flags accounts as fake, and they are deleted for good with no appeal. A fake "
        "that stays does little harm.",
    ),
    (
        "Precision",
        "A robot flags plants as weeds, and burns them, in a bed of rare orchids. A weed that it "
        "leaves can be pulled later.",
    ),
    (
        "Precision",
        "An app flags wild berries as safe to eat. Passing over a safe berry costs nothing. "
        "Eating an unsafe one can kill.",
    ),
    (
        "F1",
        "A program flags the names of drugs among millions of words. A name overlooked and a "
        "word wrongly marked are both a nuisance.",
    ),
    (
        "F1",
        "A search flags the few photographs of one street in a vast archive. Its users mind "
        "wrong results as much as missing ones.",
    ),
    (
        "F1",
        "A program flags pairs of records that are the same customer, among billions of pairs "
        "that are not. Both of its errors matter.",
    ),
    (
        "Accuracy",
        "A camera flags shoes as left and not right. Half are of each kind, and either error "
        "takes ten seconds to put right.",
    ),
    (
        "Accuracy",
        "A machine flags letters as local and not distant. The two are about equally common, and "
        "either error delays a letter by a day.",
    ),
    (
        "Accuracy",
        "A scanner flags pages as upside down. About half of them are, and either error takes "
        "one click to mend.",
    ),
)


@drawn("metric-for-a-job", lesson=6, topic="which-metric")
def _(draw: Draw) -> Question:
    answer, story = draw.pick(_JOBS)
    swapped = {"Recall", "Precision"}
    options = [
        Wrong(
            name,
            f"{why} Is that so here?",
            mistakes.SENSITIVITY_FOR_PRECISION if {name, answer} == swapped else None,
        )
        for name, why in draw.shuffled(_SUITS.items())
    ]
    hint = (
        "Say which error is the costly one, if either is. Then find the metric that falls when "
        "it is made."
    )
    return choice_question(
        [story, "Which metric would you **look at first**?"], answer, options, hint, _SUITS[answer]
    )


@drawn("guard-for-a-metric", lesson=6, topic="which-metric")
def _(draw: Draw) -> Question:
    situation = draw.pick(SITUATIONS)
    everything, nothing = (f"all the {situation.unit} {get}" for get in situation.get)
    few = f"only the few surest {situation.unit} {situation.get[0]}"
    # The target, a trick that meets it, the guard, and two numbers that the trick does not harm.
    target, trick, guard, unharmed = draw.pick(
        [
            (
                "recall",
                everything,
                "Specificity",
                ("The false negative rate", "The number of true positives"),
            ),
            (
                "specificity",
                nothing,
                "Recall",
                ("The false positive rate", "The number of true negatives"),
            ),
            ("precision", few, "Recall", ("The false discovery rate", "Specificity")),
            (
                "false negative rate",
                everything,
                "Specificity",
                ("Recall", "The number of false negatives"),
            ),
            (
                "false positive rate",
                nothing,
                "Recall",
                ("Specificity", "The number of false positives"),
            ),
        ]
    )
    bound = (
        f"at most {draw.integer(1, 5)}%"
        if "false" in target
        else f"at least {draw.integer(95, 99)}%"
    )
    return Choice(
        prompt=f"{situation.intro} A supplier will be paid if the {target} is {bound}.\n\nWhich "
        "second number would **guard** that target against a cheap trick?",
        answer=guard,
        wrong=[
            *(
                Wrong(other, f"Suppose that {trick}. That would look excellent too.")
                for other in unharmed
            ),
            Wrong(
                "None is needed: so strict a target cannot be met by a trick",
                f"Suppose that {trick}. What is the {target} then?",
                METRIC_UNGUARDED,
            ),
        ],
        hint=f"How could the {target} be made to look perfect by a useless classifier? Which "
        "error would that cause?",
        solution=f"If {trick}, the target is met and the classifier is useless. {guard} would "
        "collapse, and so exposes the trick.",
    )


@drawn("best-above-a-floor", lesson=6, topic="which-metric")
def _(draw: Draw) -> Question:
    situation, positives = draw.pick(SITUATIONS), draw.pick((50, 100, 200))
    found = sorted(draw.shuffled(range(50, 100, 4))[:4])
    alarms = sorted(draw.shuffled(range(2, 90, 3))[:4])
    rows = [
        (positives * f // 100, positives * a // 100, positives * (100 - f) // 100)
        for f, a in zip(found, alarms, strict=True)
    ]
    rates = {
        "recall": [tp / (tp + fn) for tp, _, fn in rows],
        "precision": [tp / (tp + fp) for tp, fp, _ in rows],
    }
    floored, wanted = draw.shuffled(rates)
    floor, order = draw.integer(60, 90, 5), draw.shuffled(range(4))
    draw.require(all(abs(100 * rate - floor) > 0.9 for rate in rates[floored]))
    kept = [k for k in order if 100 * rates[floored][k] > floor]
    draw.require(2 <= len(kept) <= 3)
    best, names = max(kept, key=rates[wanted].__getitem__), dict(zip(order, "ABCD", strict=True))

    def working(k: int, rate: str, places: int) -> str:
        tp, fp, fn = rows[k]
        return (
            f"{tp} / ({tp} + {fn if rate == 'recall' else fp}) = {percent(rates[rate][k], places)}"
        )

    listed = ", ".join(f"{working(k, floored, 0)} for {names[k]}" for k in order)
    return Share(
        prompt=[
            f"{situation.intro} Four versions are tried on the same {situation.unit}.",
            Table(
                row_axis="Version",
                rows="ABCD",
                column_axis="Cell",
                columns=("TP", "FP", "FN"),
                cells=[rows[k] for k in order],
            ),
            f"The {floored} must be at least {floor}%. Among the versions that reach that, what "
            f"is the **best {wanted}**?",
        ],
        answer=rates[wanted][best],
        wrong=[
            Wrong(
                max(rates[wanted]),
                f"That is the best {wanted} of all, but that version's {floored} is too low.",
                METRIC_UNGUARDED,
            ),
            Wrong(
                rates[wanted][max(kept, key=rates[floored].__getitem__)],
                f"That version has the best {floored}, which need only reach {floor}%.",
            ),
            Wrong(
                rates[floored][best],
                f"That is the right version's {floored}.",
                mistakes.SENSITIVITY_FOR_PRECISION,
            ),
        ],
        hint=f"Work out each version's {floored} first, and cross out those that fall short.",
        solution=f"The {floored} is {listed}. Of those that reach {floor}%, {names[best]} has the "
        f"best {wanted}: {working(best, wanted, 1)}.",
    )
