"""The decision of lesson 14."""

from ....core.showing.formatting import percent
from ....data import examples
from ...authoring import Wrong, mistakes
from ...decisions import Call, Decision, Option, decision
from .mistakes import CONDITION_TURNED, LEVELS_POOLED
from .shared import after

_GOOD, _HARM = 3, 2  # of iron, to a deficient patient and to any other


@decision("iron-for-ben", lesson=14)
def _() -> Decision:
    ferritin = examples.ferritin
    deficient, others = examples.ferritin_levels.counts
    in_band = deficient[2] / deficient.sum()
    ratio = in_band / (others[2] / others.sum())
    low, high = (round(100 * after(before, ratio)) for before in (0.3, 0.7))
    among = "Of 100 patients with Ben's story and a ferritin of 46 to 100"
    outcomes = {"Deficient, and given no iron": "fn", "Given iron needlessly": "fp"}
    treat, wait = "Give him iron", "No iron; look for another cause"

    def balance(ill: int) -> str:
        return (
            f"would do {_GOOD * ill} units of good to the {ill} who are deficient, and "
            f"{_HARM * (100 - ill)} units of harm to the other {100 - ill}"
        )

    first = Call(
        prompt="Ben began at 30%, and you treat above 40%. His ferritin comes back at 60, and "
        "the laboratory has flagged it as low. **What do you do?**",
        among=among,
        outcomes=outcomes,
        options=[
            Option(
                treat,
                (0, 100 - low),
                f"Iron {balance(low)}. The average flag would take Ben to "
                f"{percent(ferritin.post_test(0.3), 0)}, but his is not an average flag. Find "
                "60 in the table of levels.",
            ),
            Option(
                wait,
                (low, 0),
                f"Iron {balance(low)}. You still miss those {low}, so see him again.",
                sound=f"His level's ratio is {ratio:.2f}, which takes him down to {low}%.",
                unsound=[
                    Wrong(
                        f"Only {percent(in_band, 0)} of the deficient have such a level, so that "
                        "is his chance.",
                        "That is the chance of the result, given the illness. Turn it round.",
                        CONDITION_TURNED,
                    ),
                    Wrong(
                        "He began below 40%, so no result could have justified iron.",
                        "A very low level would have. That is why he was worth testing.",
                    ),
                ],
            ),
        ],
        debrief="The laboratory flagged him, yet his chance went down. Use the number, and not "
        "only the flag. A level's ratio is an average too, but even a ratio of 1 would leave him "
        "under 40%.",
    )
    again = Call(
        prompt="Ben now mentions that he has been losing blood for months. Had you known, you "
        "would have begun at 70%. His ferritin is still 60. **What do you do?**",
        among=among,
        outcomes=outcomes,
        options=[
            Option(
                treat,
                (0, 100 - high),
                f"Iron {balance(high)}. The bleeding needs looking into as well.",
                sound=f"The result lowers his chance, but only to {high}%.",
                unsound=[
                    Wrong(
                        "He was flagged, which takes him to "
                        f"{percent(ferritin.post_test(0.7), 0)}.",
                        "That uses the ratio for all flags together. His own level's is "
                        f"{ratio:.2f}.",
                        LEVELS_POOLED,
                    ),
                    Wrong(
                        "His story raises the result's likelihood ratio above 1.",
                        "We use the same ratio as before. His story changes the odds that it "
                        "multiplies.",
                    ),
                    Wrong(
                        f"The test finds {percent(ferritin.sensitivity, 0)} of the deficient, so "
                        "that is his chance.",
                        "Sensitivity starts from the truth. You start from his story and result.",
                        mistakes.SENSITIVITY_FOR_PRECISION,
                    ),
                ],
            ),
            Option(
                wait,
                (high, 0),
                f"Iron {balance(high)}. The result speaks against deficiency, but too weakly: "
                f"odds of 70 to 30, times {ratio:.2f}, leave him above your threshold.",
            ),
        ],
        debrief="One result led to opposite decisions. It takes three things to decide: where "
        "the patient began, the result's ratio, and your threshold.",
    )
    return first, again
