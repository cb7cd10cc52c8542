"""The decision of lesson 09."""

from ....core.showing.formatting import percent
from ....data import examples
from ...authoring import Wrong, mistakes
from ...decisions import Call, Decision, Option, decision
from .mistakes import AP_AGAINST_HALF, AUC_AS_ACCURACY


@decision("whom-the-nurses-visit", lesson=9)
def _() -> Decision:
    health = examples.poor_health
    short, long = health.at(0.1), health.at(0.01)
    poor, better = short.tp + short.fn, short.fp + short.tn
    visits, many = short.tp + short.fp, long.tp + long.fp
    lucky = round(visits * short.prevalence)
    among = f"Of {health.n:,} patients, {poor} of them in poor health"
    outcomes = {
        "In poor health, and reached": "tp",
        "In poor health, but missed": "fn",
        "Reached, but in better health": "fp",
    }
    first = Call(
        prompt="Your nurses have time for about 500 visits this year. Any more would take agency "
        "staff, paid for by cuts elsewhere. Suppose that the model is all that you have to go on. "
        "**Whom do they visit?**",
        among=among,
        outcomes=outcomes,
        options=[
            Option(
                f"No model: {visits} at random",
                (lucky, poor - lucky, visits - lucky),
                f"Most of the model's flags are wrong, but guessing is far worse. You find about "
                f"{lucky} people in poor health, where the same number of visits could find "
                f"{short.tp}.",
            ),
            Option(
                f"The {visits} highest scores",
                (short.tp, short.fn, short.fp),
                f"About one visit in {1 / short.precision:.0f} finds someone in poor health. You "
                f"miss {short.fn} of the {short.tp + short.fn} who are in poor health.",
                sound=f"A precision of {percent(short.precision, 0)} is low, but guessing gets "
                f"{percent(short.prevalence)}.",
                unsound=[
                    Wrong(
                        f"With an AUC of {health.auc:.2f}, about {percent(health.auc, 0)} of the "
                        "visits will be to the right people.",
                        f"That is a share of pairs. Of the visits, {percent(short.precision, 0)} "
                        "are.",
                        AUC_AS_ACCURACY,
                    ),
                    Wrong(
                        f"The false positive rate is {percent(short.false_positive_rate, 0)}, so "
                        "few visits are wasted.",
                        f"That is {percent(short.false_positive_rate, 0)} of {better:,} people: "
                        f"{short.fp} of your {visits} visits.",
                        mistakes.FDR_FOR_TYPE_I_RATE,
                    ),
                ],
            ),
            Option(
                f"The {many:,} highest scores",
                (long.tp, long.fn, long.fp),
                f"This is near the bend of the ROC curve. It finds {long.tp - short.tp} more "
                f"people than the short list, for {many - visits:,} more visits.",
                sound=f"Finding one more is worth {(many - visits) / (long.tp - short.tp):.0f} "
                "visits, even at agency rates.",
                unsound=[
                    Wrong(
                        "The point nearest the top left corner of an ROC curve is always the "
                        "best one.",
                        "The curve knows neither your costs nor how rare poor health is. Here, "
                        f"{percent(1 - long.precision, 0)} of visits find someone in better "
                        "health.",
                        mistakes.BASE_RATE_IGNORED,
                    ),
                    Wrong(
                        f"Its recall is {percent(long.recall, 0)}, so most visits will find "
                        "someone in poor health.",
                        "It reaches most of those in poor health. But only "
                        f"{percent(long.precision, 0)} of its visits find one.",
                        mistakes.SENSITIVITY_FOR_PRECISION,
                    ),
                ],
            ),
        ],
        debrief="The brochure's number could not make this choice. You needed one point on the PR "
        "curve, at the number of visits that you can afford.",
    )
    again = Call(
        prompt="The first contact is now a text message, which asks “How is your health?” and "
        "costs almost nothing. Suppose that people answer truly, and that a nurse visits only "
        "those who say “poor”. **Who gets the text?**",
        among=among,
        outcomes=outcomes,
        options=[
            Option(
                f"The {visits} highest scores",
                (short.tp, short.fn, short.fp),
                f"This list has the best precision. But a false alarm now costs one text, and "
                f"to save those you leave {short.fn} people in poor health unasked.",
            ),
            Option(
                f"The {many:,} highest scores",
                (long.tp, long.fn, long.fp),
                f"You reach {long.tp} of the {poor}, and leave {long.tn:,} people in better "
                "health in peace.",
                sound="It reaches most of them, and needless texts teach people to ignore us.",
                unsound=[
                    Wrong(
                        "Lowering the threshold raises the AUC, so the model now ranks patients "
                        "better.",
                        "The AUC belongs to the whole curve. A threshold only picks a point on it.",
                    ),
                    Wrong(
                        "Anyone whom the model leaves off this list cannot be in poor health.",
                        f"{long.fn} of them are.",
                    ),
                ],
            ),
            Option(
                "No model: everyone",
                (poor, 0, better),
                f"You reach all {poor}, and your nurses have time to visit every one. It takes "
                f"{better:,} needless texts, and you owe the firm nothing.",
                sound="A false alarm costs so little that no miss is worth the saving.",
                unsound=[
                    Wrong(
                        f"An average precision of {health.average_precision:.2f} is far below "
                        "0.5, so the model is worse than guessing.",
                        f"Guessing gets about the prevalence, {short.prevalence:.3f}. The model "
                        "has skill, but you no longer need it.",
                        AP_AGAINST_HALF,
                    ),
                    Wrong(
                        "Reaching everyone gives the best recall and the best precision.",
                        f"Precision falls to the prevalence, {percent(short.prevalence)}.",
                    ),
                ],
            ),
        ],
        debrief="The AUC was the same in both cases. When acting was dear, the model found about "
        f"{short.tp / lucky:.0f} times as many as guessing. When it is nearly free, you may need "
        "no model at all.",
    )
    return first, again
