"""The decision of lesson 04."""

from ....core.showing.formatting import percent
from ....data import examples
from ...authoring import Wrong, mistakes
from ...decisions import Call, Decision, Option, decision


@decision("visit-after-a-negative-swab", lesson=4)
def _() -> Decision:
    swab, visitors = examples.antigen_no_symptoms, 1000
    infected = round(visitors * swab.prevalence)
    well = visitors - infected
    missed = round(infected * swab.false_negative_rate)
    alarms = round(well * swab.false_positive_rate)
    new_missed, new_alarms = round(infected * 0.1), round(well * 0.1)
    among = f"Of {visitors:,} visitors, {infected} of them infected"
    outcomes = {"Infected, and let in": "fn", "Well, but no visit today": "fp"}
    first = Call(
        prompt="Visitors come to your care home with no symptoms. Suppose that the same share "
        "are infected as on those campuses. The swab takes a quarter of an hour, and PCR takes "
        "until tomorrow. **Who may come in?**",
        among=among,
        outcomes=outcomes,
        options=[
            Option(
                "Everyone, with no test",
                (infected, 0),
                f"All {infected} infected visitors come in. The swab would have stopped "
                f"{infected - missed} of them, for the price of {alarms} visits that were safe.",
                sound=f"It takes {visitors:,} swabs to stop {infected - missed} people, and the "
                "residents need that staff time.",
                unsound=[
                    Wrong(
                        "The swab finds fewer than half of the infected, so it is worse than "
                        "tossing a coin.",
                        "A coin would flag half of the well too. The swab flags "
                        f"{percent(swab.sensitivity, 0)} of the infected and "
                        f"{percent(swab.false_positive_rate, 0)} of the well, so it knows "
                        "something. Judge a test by both rows.",
                    ),
                    Wrong(
                        f"With a sensitivity of {percent(swab.sensitivity, 0)}, the swab would "
                        "turn away most of the well visitors by mistake.",
                        "Sensitivity says nothing about the well. Their rate is the specificity, "
                        f"which is {percent(swab.specificity, 0)}.",
                        mistakes.SENSITIVITY_FOR_SPECIFICITY,
                    ),
                ],
            ),
            Option(
                "Those whose swab is negative",
                (missed, alarms),
                f"The swab stops {infected - missed} of the {infected} infected visitors. The "
                f"other {missed} come in, each holding a negative result.",
                sound="It flags a far larger share of the infected than of the well.",
                unsound=[
                    Wrong(
                        f"It is {percent(swab.accuracy, 0)} accurate, so hardly any of the "
                        "infected visitors will get past it.",
                        f"Nearly all of that accuracy comes from the well. Of the {infected} "
                        f"infected, {missed} get past it.",
                        mistakes.ACCURACY_FOR_RATE,
                    ),
                    Wrong(
                        f"Its specificity is {percent(swab.specificity, 0)}, so it picks out "
                        "nearly every visitor who carries the virus.",
                        "Specificity is the share of the **well** who are cleared. The share of "
                        "the infected who are found is the sensitivity: "
                        f"{percent(swab.sensitivity, 0)}.",
                        mistakes.SENSITIVITY_FOR_SPECIFICITY,
                    ),
                ],
            ),
            Option(
                "Nobody, until PCR clears them",
                (0, well),
                f"If PCR is right, no infected visitor comes in. But {well} well visitors must "
                "come back tomorrow, and some will not.",
                sound="The swab misses over half of the infected, and they are the danger.",
                unsound=[
                    Wrong(
                        "The swab raises so many false alarms that most of the well would have "
                        "had to wait anyway.",
                        f"It flags only {alarms} of the {well} well visitors. Its weakness is in "
                        "the other row: the misses.",
                        mistakes.FP_FOR_FN,
                    ),
                    Wrong(
                        "The swab tells me nothing at all about who is infected.",
                        f"It flags {percent(swab.sensitivity, 0)} of the infected and only "
                        f"{percent(swab.false_positive_rate, 0)} of the well. It is weak, but not "
                        "blind.",
                    ),
                ],
            ),
        ],
        debrief="Careful people choose differently here, since it depends on what a visit is "
        "worth. But they argue from the same two numbers: the share of the infected who are "
        "found, and the share of the well who are cleared.",
    )
    new_accuracy = 1 - (new_missed + new_alarms) / visitors
    again = Call(
        prompt="Suppose that you do swab at the door, and a second brand goes on sale at the same "
        "price. In this illustration its sensitivity is 90% and its specificity is 90%. That makes "
        f"it {percent(new_accuracy, 0)} accurate on your visitors, against "
        f"{percent(swab.accuracy, 0)} for the first. **Which do you buy?**",
        among=among,
        outcomes=outcomes,
        options=[
            Option(
                "The first swab",
                (missed, alarms),
                f"Compared with the new one, it saves {new_alarms - alarms} visits and lets in "
                f"{missed - new_missed} more infected people.",
                sound="It has the higher specificity, so it turns fewer of the well away.",
                unsound=[
                    Wrong(
                        "It is the more accurate, so it keeps more of the infected out.",
                        f"It lets in {missed}, and the less accurate swab lets in {new_missed}. "
                        "Accuracy adds the two kinds of error together, as if they were alike.",
                        mistakes.ACCURACY_FOR_RATE,
                    ),
                    Wrong(
                        "It has the higher specificity, so it misses fewer infections.",
                        "Higher specificity means fewer false alarms. Misses go with sensitivity.",
                        mistakes.SENSITIVITY_FOR_SPECIFICITY,
                    ),
                ],
            ),
            Option(
                "The new swab",
                (new_missed, new_alarms),
                f"It stops {missed - new_missed} more of the infected, and turns away "
                f"{new_alarms - alarms} more of the well.",
                sound="It is more sensitive, and a miss does more harm than a false alarm.",
                unsound=[
                    Wrong(
                        "It is more sensitive, so it is the better test for every visitor.",
                        f"Not for the well: {new_alarms} are turned away, against {alarms}. "
                        "Sensitivity is about the infected alone.",
                    ),
                    Wrong(
                        "Its two rates are equal, so it makes as many misses as false alarms.",
                        f"The rates are shares of different groups. 10% of {infected} is "
                        f"{new_missed}, and 10% of {well} is {new_alarms}.",
                    ),
                ],
            ),
        ],
        debrief="Neither swab is better in both rows, so no single number can choose for you. "
        "Many would buy the less accurate one, because a miss can cost a resident's life and a "
        "false alarm costs a visit.",
    )
    return first, again
