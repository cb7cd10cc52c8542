"""The decision of lesson 05."""

from ....core.confusion import ConfusionMatrix
from ....core.showing.formatting import percent
from ....data import examples
from ...authoring import Wrong, mistakes
from ...decisions import Call, Decision, Option, decision

LIKELY = "“It is probably cancer. We must check.”"
UNLIKELY = "“It is probably not cancer, but we must check.”"
NOTHING = "“It is a false alarm. Go home.”"
OUTCOMES = {
    "Expects cancer, has none": "fp",
    "Expects none, has cancer": "rose",
    "Sent home with cancer": "wine",
}


@decision("what-to-tell-her", lesson=5)
def _() -> Decision:
    screening = examples.mammography
    clinic = ConfusionMatrix.from_rates(
        n=screening.n,
        prevalence=0.4,
        sensitivity=screening.sensitivity,
        specificity=screening.specificity,
    )
    flagged, clinic_flagged = screening.tp + screening.fp, clinic.tp + clinic.fp
    first = Call(
        prompt="Your patient is still waiting. She came for routine screening, with no "
        "symptoms. **What do you tell her?**",
        among=f"Of the {flagged} who are flagged among {screening.n:,} women like her",
        outcomes=OUTCOMES,
        options=[
            Option(
                LIKELY,
                (screening.fp, 0, 0),
                f"You would be wrong {screening.fp} times in {flagged}. Those women go home to "
                "tell their families of a cancer that they do not have.",
            ),
            Option(
                UNLIKELY,
                (0, screening.tp, 0),
                f"You are right {screening.fp} times in {flagged}, and the check finds the "
                f"{screening.tp} cancers.",
                sound="Cancer is rare here, so false alarms outnumber true ones.",
                unsound=[
                    Wrong(
                        "The mammogram wrongly flags most women who are well.",
                        f"It flags {percent(screening.false_positive_rate, 0)} of the well. Most "
                        "**flags** are wrong, which is a share of another group.",
                        mistakes.FDR_FOR_TYPE_I_RATE,
                    ),
                    Wrong(
                        "Its precision is low, so it misses most of the cancers.",
                        f"It finds {percent(screening.sensitivity, 0)} of them. Precision is "
                        "lowered by false alarms, and says nothing of how many cancers are missed.",
                        mistakes.SENSITIVITY_FOR_PRECISION,
                    ),
                ],
            ),
            Option(
                NOTHING,
                (0, 0, screening.tp),
                f"You are usually right, but {screening.tp} cancers go untreated. The flag raised "
                f"her chance from {percent(screening.prevalence, 0)} to "
                f"{percent(screening.precision, 0)}, which is too much to ignore.",
            ),
        ],
        debrief="Give her the counts too: “Of ten women with your result, about one has cancer.”",
    )
    again = Call(
        prompt="The next woman is flagged too, but she came with a hard, growing lump. Suppose "
        f"that {percent(clinic.prevalence, 0)} of such women have cancer, and that the mammogram's "
        f"two rates stay the same. Imagine {clinic.n:,} of them. **What do you tell her?**",
        among=f"Of the {clinic_flagged} who are flagged among {clinic.n:,} women like her",
        outcomes=OUTCOMES,
        options=[
            Option(
                LIKELY,
                (clinic.fp, 0, 0),
                f"The mammogram flags {clinic.tp} of the {clinic.tp + clinic.fn} with cancer, and "
                f"{clinic.fp} of the {clinic.fp + clinic.tn} without. So you are right "
                f"{percent(clinic.precision, 0)} of the time.",
                sound="Cancer is common here, so true alarms outnumber false ones.",
                unsound=[
                    Wrong(
                        f"The sensitivity is {percent(clinic.sensitivity, 0)}, so that is her "
                        "chance of having cancer.",
                        "It comes close this time, by accident. The same argument would have told "
                        f"the first woman {percent(clinic.sensitivity, 0)}, when her chance was "
                        f"{percent(screening.precision, 0)}.",
                        mistakes.SENSITIVITY_FOR_PRECISION,
                    ),
                    Wrong(
                        "Where cancer is common, the test flags a smaller share of the well.",
                        f"It still flags {percent(clinic.false_positive_rate, 0)} of the well. "
                        "There are fewer well women to flag, and far more with cancer.",
                        mistakes.FDR_FOR_TYPE_I_RATE,
                    ),
                ],
            ),
            Option(
                UNLIKELY,
                (0, clinic.tp, 0),
                f"That was true of the first woman. Here {clinic.tp} of the {clinic_flagged} who "
                "are flagged have cancer, so your comfort would usually be false.",
            ),
            Option(
                NOTHING,
                (0, 0, clinic.tp),
                f"Only {clinic.fp} of these {clinic_flagged} alarms are false. You would send "
                f"{clinic.tp} women home with cancer.",
            ),
        ],
        debrief="Two women had the same result from the same test, and needed opposite news. "
        "Before you read a result, ask who was tested.",
    )
    return first, again
