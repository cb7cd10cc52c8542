"""The decision of lesson 15."""

from ....core.showing.formatting import percent
from ....data import examples
from ...authoring import Wrong
from ...decisions import Call, Decision, Option, decision
from .mistakes import BIAS_AS_CHANCE, REFERENCE_AS_TRUTH, SPECTRUM_IGNORED, UNCHECKED_LEFT_OUT

_TRACED_FLAGGED_ILL, _TRACED_CLEARED_ILL = 138, 7  # invented, as the card says


@decision("the-line-in-the-guide", lesson=15)
def _() -> Decision:
    liver = examples.liver_scan
    flagged, cleared = map(int, examples.liver_scan_everyone.counts[2])  # and never checked

    def sensitivity(flagged_ill: float, cleared_ill: float) -> float:
        """If so many of the unchecked were ill."""
        return (liver.tp + flagged_ill) / (liver.tp + liver.fn + flagged_ill + cleared_ill)

    def misses(rate: float) -> int:
        return round(100 * (1 - rate))

    assumed = cleared * (1 - liver.npv)
    corrected = sensitivity(flagged * liver.precision, assumed)
    worst, best = sensitivity(0, cleared), sensitivity(flagged, 0)
    traced = sensitivity(_TRACED_FLAGGED_ILL, _TRACED_CLEARED_ILL)
    as_corrected, as_range = (
        f"{percent(corrected, 0)}, as corrected",
        f"From {percent(worst, 0)} to {percent(best, 0)}",
    )
    range_counts = misses(best), misses(worst) - misses(best)
    among = "What your guide says of 100 ill patients"
    outcomes = {"Misses to expect": "fn", "Extra misses it warns of": "slate"}
    first = Call(
        prompt="Back to your guide to the liver scan. Nobody can tell you how patients were "
        "picked for checking. **What sensitivity do you print?**",
        among=among,
        outcomes=outcomes,
        options=[
            Option(
                f"{percent(liver.sensitivity, 0)}, as published",
                (misses(liver.sensitivity), 0),
                "That leaves out nearly half of the patients, and the cleared most of all. If the "
                f"unchecked are like the checked, the scan misses {misses(corrected)} in 100, and "
                "your guide has not warned of it.",
            ),
            Option(
                as_corrected,
                (misses(corrected), 0),
                f"Doctors get one figure, and no range. It supposes that about {assumed:.0f} of "
                f"the {cleared} who were cleared and never checked were ill.",
                sound="It is a fair estimate, if I print its assumption beside it.",
                unsound=[
                    Wrong(
                        "It counts all the patients, so it no longer rests on any guess.",
                        "Nobody learnt the truth about the unchecked. It assumes that they are "
                        "like the checked.",
                    ),
                    Wrong(
                        "It is corrected, so it will hold for our milder patients too.",
                        "The sum mends who was checked, and not who was studied.",
                        SPECTRUM_IGNORED,
                    ),
                ],
            ),
            Option(
                as_range,
                range_counts,
                "Doctors are not misled, but they cannot tell a good scan from a poor one.",
                sound="It is all that the counts show, with no guess about the unchecked.",
                unsound=[
                    Wrong(
                        "The study was small, and a larger one like it would narrow the range.",
                        "The width comes from the share who went unchecked. Ten times the "
                        "patients would give the same range.",
                        BIAS_AS_CHANCE,
                    ),
                    Wrong(
                        "Every figure in that range is as likely as any other.",
                        "Its ends need the scan to be wrong, or right, about every unchecked "
                        "patient.",
                    ),
                ],
            ),
        ],
        debrief="You can have a narrow answer with an assumption, or a wide one without. A good "
        "guide might print both.",
    )
    again = Call(
        prompt="Suppose, as an illustration, that the unchecked were all traced a year later. "
        f"Liver disease had shown itself in {_TRACED_FLAGGED_ILL} of the {flagged} who were "
        f"flagged, and in {_TRACED_CLEARED_ILL} of the {cleared} who were cleared. Two doctors "
        "judged each case, with a kappa of 0.9, but from symptoms and not from a biopsy. Adding "
        f"these patients to the table gives {percent(traced, 0)}. **What do you print now?**",
        among=among,
        outcomes=outcomes,
        options=[
            Option(
                as_corrected,
                (misses(corrected), 0),
                f"That needs about {assumed:.0f} of the {cleared} to be ill, and the tracing found "
                f"{_TRACED_CLEARED_ILL}. Unless the tracing overlooked most of them, the "
                "correction invents misses. The study seems to have checked those who looked ill.",
            ),
            Option(
                f"{percent(traced, 0)}: the tracing settles it",
                (misses(traced), 0),
                f"The scan found {liver.tp + _TRACED_FLAGGED_ILL} of the ill, and missed "
                f"{liver.fn + _TRACED_CLEARED_ILL}.",
                sound="Every patient now has an answer, so misses are counted, not assumed.",
                unsound=[
                    Wrong(
                        "It is near the published figure, so leaving patients out does no harm.",
                        "It came out near this time. You could not have known without tracing.",
                        UNCHECKED_LEFT_OUT,
                    ),
                    Wrong(
                        "With so high a kappa, the two doctors' diagnoses must be the truth.",
                        "Kappa shows that they agree. Both would overlook disease that has not "
                        "yet shown itself.",
                        REFERENCE_AS_TRUTH,
                    ),
                ],
            ),
            Option(
                f"About {percent(traced, 0)} or less: tracing can overlook disease",
                (misses(traced), misses(corrected) - misses(traced)),
                "Doctors are warned that there may be more misses. The picture allows for as many "
                "as the correction did.",
                sound="Symptoms are a weaker reference, so some misses may still be uncounted.",
                unsound=[
                    Wrong(
                        "Whatever is wrong with a study, it always makes a test look better.",
                        "Not always. Unequal checking made this scan's specificity look worse.",
                    ),
                    Wrong(
                        "The cleared are still under-counted, so I must scale them up again.",
                        "Every patient is now in the table, so there is nobody left to stand for.",
                    ),
                ],
            ),
        ],
        debrief="A correction is a guess about missing patients, and finding them is better. Both "
        f"lines with {percent(traced, 0)} can be defended. The choice turns on how much liver "
        "disease you think could stay hidden for a year.",
    )
    return first, again
