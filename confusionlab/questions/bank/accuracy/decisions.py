"""The decision of lesson 03."""

from ....core.showing.formatting import percent
from ....data import examples
from ...authoring import Wrong, mistakes
from ...decisions import Call, Decision, Option, decision


@decision("publish-finleys-warnings", lesson=3)
def _() -> Decision:
    finley = examples.finley_tornado
    tornadoes, errors = finley.tp + finley.fn, finley.fn + finley.fp
    warning, silent = (finley.fn, finley.fp), (tornadoes, 0)
    among = f"Of {finley.n:,} forecasts"
    outcomes = {"Tornadoes with no warning": "fn", "False alarms": "fp"}
    first = Call(
        prompt="A warning sends families to the cellar for an hour. A tornado with no warning can "
        "kill them. **Do you publish Finley's warnings?**",
        among=among,
        outcomes=outcomes,
        options=[
            Option(
                "Publish them",
                warning,
                f"People are sheltering when {finley.tp} of the {tornadoes} tornadoes strike. "
                f"They also shelter {finley.fp} times for nothing.",
                sound="He makes more errors, but fewer of the deadly kind.",
                unsound=[
                    Wrong(
                        f"At {percent(finley.accuracy)} accuracy, he must foresee nearly every "
                        "tornado.",
                        f"He missed {finley.fn} of the {tornadoes}. Nearly all of his accuracy "
                        "comes from saying “no tornado” when none came.",
                        mistakes.ACCURACY_AS_SKILL,
                    ),
                    Wrong(
                        "He is wrong less often than if he never warned.",
                        f"He is wrong {errors} times, and never warning only {tornadoes} times. "
                        "Look at what kind of errors they are.",
                    ),
                ],
            ),
            Option(
                "Never warn",
                silent,
                f"Your accuracy rises to {percent(1 - finley.prevalence)}. To spare people "
                f"{finley.fp} trips to the cellar, you let {finley.tp} more tornadoes take them by "
                "surprise.",
            ),
        ],
        debrief="Accuracy charges the same for a wasted hour as for a tornado with no warning. "
        "You do not have to.",
    )
    again = Call(
        prompt="Your advisers fear panic. Suppose that they are right, and a false alarm does as "
        "much harm as a missed tornado. **Do you publish now?**",
        among=among,
        outcomes=outcomes,
        options=[
            Option(
                "Keep publishing",
                warning,
                f"Finley still knows something. But if the two errors do equal harm, you may add "
                f"them up: {errors} for him, against {tornadoes} for silence.",
            ),
            Option(
                "Stop the warnings",
                silent,
                f"You make {tornadoes} errors where Finley makes {errors}.",
                sound="When errors cost the same, the more accurate plan wins.",
                unsound=[
                    Wrong(
                        "He is below the baseline, so his warnings mean nothing.",
                        f"A tornado followed {percent(finley.precision, 0)} of his warnings, and "
                        "under 1% of his other forecasts. He has skill. At this price it does not "
                        "pay.",
                    ),
                    Wrong(
                        f"Never warning is {percent(1 - finley.prevalence)} accurate, so it shows "
                        "more skill.",
                        "It shows none. That is the baseline, which anyone can have without "
                        "looking at the sky.",
                        mistakes.ACCURACY_AS_SKILL,
                    ),
                ],
            ),
        ],
        debrief="The Signal Corps did fear panic. It banned the word “tornado” from forecasts, "
        "and the ban stood until 1938 (Bradford, 1999).",
    )
    return first, again
