"""Exercises for the lessons."""

from ....core.confusion import ConfusionMatrix
from ....data import examples
from ...authoring import (
    EDGE_TABLES,
    ORDINARY_TABLES,
    Challenge,
    Condition,
    Flaw,
    Function,
    Question,
    Share,
    Wrong,
    at_least,
    fixed,
    matrix_table,
    metric_function,
    metric_question,
    mistakes,
)
from .mistakes import BASELINE_FROM_PREDICTIONS


@fixed("bolts-finish-accuracy", lesson=3, topic="accuracy")
def _() -> Question:
    bolts = ConfusionMatrix(
        tp=30,
        fp=45,
        fn=15,
        tn=410,
        names=("cracked", "sound"),
        predicted_names=("flagged", "cleared"),
        unit="bolts",
    )
    ask = (
        "The bottom of the fraction is all the bolts: 30 + 15 + 45 + 410 = 500. "
        "Find what goes on top, and divide. What is the **accuracy**?"
    )
    return metric_question(
        bolts,
        "accuracy",
        "In this illustration a camera inspects bolts for cracks.",
        ask=ask,
        letters=True,
    ).with_wrong(
        Wrong(
            410 / 500,
            "You counted only the sound bolts that were cleared. Flagging a cracked bolt is right "
            "too.",
            mistakes.CELL_LEFT_OUT,
        ),
        Wrong(
            30 / 45,
            "That is only about the cracked bolts. Accuracy counts the right answers among all "
            "500.",
        ),
    )


@fixed("antigen-error-rate", lesson=3, topic="accuracy")
def _() -> Question:
    story = "A rapid test for COVID-19 was used on swabs from people with symptoms."
    return metric_question(
        examples.antigen_symptoms, "error_rate", story, layout="sklearn"
    ).with_wrong(
        Wrong(
            8 / 40,
            "That is the share of the infected who were missed. Count both kinds of error, out of "
            "all the swabs.",
        ),
        Wrong(
            10 / 217,
            "You divided the wrong answers by the right ones. Divide by all the swabs.",
            mistakes.ODDS_FOR_SHARE,
        ),
    )


@fixed("churn-baseline", lesson=3, topic="accuracy")
def _() -> Question:
    cm = ConfusionMatrix(
        tp=60,
        fp=140,
        fn=60,
        tn=740,
        names=("leaves", "stays"),
        predicted_names=("flagged", "cleared"),
        unit="customers",
    )
    return Share(
        prompt=[
            "In this illustration a phone company's model flags customers who are about to leave.",
            matrix_table(cm, "textbook"),
            "What is the **baseline**: the accuracy of always guessing the larger class?",
        ],
        answer=1 - cm.prevalence,
        wrong=[
            Wrong(
                cm.accuracy,
                "That is the model's accuracy, and also the share that it cleared. The baseline "
                "ignores the model: look at the actual totals.",
            ),
            Wrong(
                cm.prevalence,
                "That is what you score by always guessing “leaves”, the smaller class.",
                mistakes.COMPLEMENT,
            ),
            Wrong(
                0.5,
                "That is what a coin scores. You can do better by knowing which class is larger.",
            ),
            Wrong(
                cm.tn / cm.n,
                "Always guessing “stays” is also right about the stayers whom the model flagged.",
                mistakes.CELL_LEFT_OUT,
            ),
        ],
        hint="Which class is actually larger, and how many customers are in it?",
        solution="140 + 740 = 880 of the 1,000 customers stay, so always guessing “stays” scores "
        "88%. The model's is 80%, though it does find half of those who leave.",
    )


@fixed("write-baseline", lesson=3, topic="accuracy")
def _() -> Question:
    return Function(
        prompt="Write a function that returns the **baseline**, as a number from 0 to 1. Either "
        "class may be the larger. The table is never empty.",
        answer="""
            def baseline(tp, fp, fn, tn):
                return max(tp + fn, fp + tn) / (tp + fp + fn + tn)
        """,
        cases=[table for table in ORDINARY_TABLES + EDGE_TABLES if any(table)],
        wrong=[
            Wrong(
                lambda tp, fp, fn, tn: (fp + tn) / (tp + fp + fn + tn),
                "Your function always guesses negative, but sometimes the positives are the larger "
                "class.",
            ),
            Wrong(
                lambda tp, fp, fn, tn: max(tp + fp, fn + tn) / (tp + fp + fn + tn),
                "Your function compares the predicted totals. The baseline depends on the actual "
                "ones.",
                BASELINE_FROM_PREDICTIONS,
            ),
            Wrong(
                lambda tp, fp, fn, tn: (tp + tn) / (tp + fp + fn + tn),
                "That is the classifier's own accuracy.",
            ),
            Wrong(
                lambda tp, fp, fn, tn: max(tp + fn, fp + tn),
                "That is the size of the larger class. Divide it by all the cases.",
            ),
            Wrong(
                lambda tp, fp, fn, tn: (tp + fn) / (tp + fp + fn + tn),
                "That is the prevalence, which is the baseline only when positives are the larger "
                "class.",
            ),
        ],
        rarer=[
            Wrong(
                lambda tp, fp, fn, tn: max(tp + fp, fn + tn),
                "That is the larger predicted total. Take the larger actual one, and divide.",
                BASELINE_FROM_PREDICTIONS,
            ),
            Wrong(
                lambda tp, fp, fn, tn: max(tp + fn, fp + tn) / min(tp + fn, fp + tn),
                "Your function divides by the smaller class. Divide by all the cases.",
                mistakes.ODDS_FOR_SHARE,
            ),
            Wrong(
                lambda tp, fp, fn, tn: max(tp, tn) / (tp + fp + fn + tn),
                "Your function compares the right answers alone. A class holds its errors too.",
                mistakes.CELL_LEFT_OUT,
            ),
            Wrong(
                lambda *cells: max(cells) / sum(cells),
                "Your function takes the largest cell. A class is two cells together.",
                mistakes.CELL_LEFT_OUT,
            ),
            Wrong(
                lambda tp, fp, fn, tn: max(tp + tn, fp + fn) / (tp + fp + fn + tn),
                "Your function compares the right answers with the wrong ones, not the two "
                "classes.",
            ),
            Wrong(
                lambda tp, fp, fn, tn: min(tp + fn, fp + tn) / (tp + fp + fn + tn),
                "Your function guesses the smaller class.",
            ),
        ],
        hint="Count the actual positives and the actual negatives. `max` picks the larger.",
        solution="Guessing one class is right for every case in that class and no other, so the "
        "baseline is the larger row total over the grand total.",
    )


@fixed("accurate-and-useless", lesson=3, topic="accuracy")
def _() -> Question:
    return Challenge(
        prompt="Invent an inbox where a filter that catches no spam still looks excellent. Any "
        "number of emails will do.",
        start=ConfusionMatrix(
            tp=60,
            fp=40,
            fn=20,
            tn=280,
            names=("spam", "wanted"),
            predicted_names=("blocked", "delivered"),
            unit="emails",
        ),
        view="accuracy",
        conditions=[
            at_least("accuracy", 0.95),
            Condition("no spam is caught", lambda cm: cm.tp == 0),
            Condition(
                "at least 20 emails are spam",
                lambda cm: cm.tp + cm.fn >= 20,
                lambda cm: f"{cm.tp + cm.fn}",
            ),
        ],
        answer=ConfusionMatrix(tp=0, fp=0, fn=20, tn=380),
        wrong=[
            Wrong(
                ConfusionMatrix(tp=0, fp=0, fn=27, tn=54),
                "The filter catches nothing, but too few of its answers are right. Add wanted "
                "emails that it lets through: you can type a number beyond the end of a slider.",
                when=lambda cm: cm.tp == 0 and cm.fn >= 20,
            )
        ],
        hint="With TP at 0, only one cell can earn any accuracy. Type a large number into it.",
        solution="One way: set **TP** and **FP** to 0, **FN** to 20 and **TN** to 380. Letting "
        "everything through is then right 95% of the time. The rarer the spam, the better doing "
        "nothing looks.",
    )


@fixed("fraud-accuracy-flaw", lesson=3, topic="accuracy")
def _() -> Question:
    return Flaw(
        prompt="One sentence of this made-up sales pitch is flawed. Which?",
        sentences=[
            (
                "We tried our fraud detector on 100,000 payments, of which 200 were frauds.",
                "That only describes the data: a prevalence of 0.2%.",
            ),
            ("It was wrong about 500 payments, an error rate of 0.5%.", "500 / 100,000 is 0.5%."),
            ("Its accuracy is therefore 99.5%.", "Accuracy is 1 − error rate."),
            "With accuracy that high, it must be catching most of the frauds.",
        ],
        mistake=mistakes.ACCURACY_AS_SKILL,
        hint="Could all 200 frauds be among the 500 errors?",
        solution="The 500 errors could be 200 misses and 300 false alarms, with no fraud caught. "
        "They could also be 500 false alarms, with every fraud caught. Accuracy cannot tell you "
        "which. Approving every payment would have scored 99.8%.",
    )


@fixed("accuracy-from-two-rates", lesson=4, topic="accuracy")
def _() -> Question:
    cm = ConfusionMatrix(tp=60, fp=90, fn=40, tn=810)
    return Share(
        prompt="A test has 60% sensitivity and 90% specificity. It is used on 100 ill people and "
        "900 well people. What is its **accuracy**?",
        answer=cm.accuracy,
        wrong=[
            Wrong(
                cm.balanced_accuracy,
                "That is halfway between the two rates, which would be right if the two groups "
                "were the same size.",
            ),
            Wrong(
                (90 + 540) / 1000,
                "You used 90% on the ill and 60% on the well.",
                mistakes.SENSITIVITY_FOR_SPECIFICITY,
            ),
            Wrong(
                cm.error_rate, "That is the share that it gets wrong.", mistakes.ACCURACY_FOR_ERROR
            ),
            Wrong(
                cm.tn / cm.n,
                "You left out the ill people whom it gets right.",
                mistakes.CELL_LEFT_OUT,
            ),
            Wrong(
                cm.specificity,
                "That is its score on the well alone, and also the baseline. Count the ill too.",
            ),
            Wrong(
                0.6 * 0.9,
                "You multiplied the two rates. Apply each to its own group, and add the counts.",
            ),
        ],
        behind=matrix_table(cm),
        hint="How many of the ill does it get right? How many of the well?",
        solution="It is right about 60 of the ill and 810 of the well: 870 of 1,000, or 87%. The "
        "baseline is 90%.",
    )


fixed("write-accuracy", lesson=3, topic="accuracy")(lambda: metric_function("accuracy"))
fixed("write-error-rate", lesson=3, topic="accuracy")(lambda: metric_function("error_rate"))
fixed("write-prevalence", lesson=3, topic="accuracy")(lambda: metric_function("prevalence"))
