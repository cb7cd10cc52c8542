"""The decision of lesson 13."""

from ....core.confusion import ConfusionMatrix
from ....core.showing.formatting import percent
from ....data import examples
from ...authoring import Wrong, mistakes
from ...decisions import Call, Decision, Option, decision
from .mistakes import ALL_RATES_EQUAL

_EACH = 1000
_AMONG = f"Of {_EACH:,} black and {_EACH:,} white defendants"
_ONE, _RAISE, _LOWER = (
    "Keep one threshold for all",
    "Raise it for black defendants",
    "Lower it for white defendants",
)


def _scored(group: ConfusionMatrix, like: ConfusionMatrix) -> ConfusionMatrix:
    """People with one group's base rate, at another's error rates."""
    positives = round(_EACH * group.prevalence)
    fn = round(positives * like.false_negative_rate)
    fp = round((_EACH - positives) * like.false_positive_rate)
    return ConfusionMatrix(tp=positives - fn, fn=fn, fp=fp, tn=_EACH - positives - fp)


@decision("one-cut-off-or-two", lesson=13)
def _() -> Decision:
    real = examples.compas_by_race
    black, white = (_scored(real[name], real[name]) for name in ("black", "white"))
    raised, lowered = _scored(real["black"], real["white"]), _scored(real["white"], real["black"])
    alarms = (
        f"{percent(black.false_positive_rate, 0)}, against {percent(white.false_positive_rate, 0)}"
    )
    first = Call(
        prompt="Suppose that a flag means being held in jail until trial. You could raise the "
        "threshold for black defendants, so that fewer are flagged. Suppose that their error rates "
        "would then match white defendants', and leave aside whether the law allows it. "
        "**What do you advise?**",
        among=_AMONG,
        outcomes={
            "False alarms, black": "fp",
            "False alarms, white": "fp",
            "Misses, both groups": "fn",
        },
        options=[
            Option(
                _ONE,
                (black.fp, white.fp, black.fn + white.fn),
                "The same score brings the same treatment. But among people who would not be "
                f"re-arrested, black defendants are held far more often: {alarms}.",
                sound="A flag should mean about the same, whoever is standing before the judge.",
                unsound=[
                    Wrong(
                        "Its precision is about equal, so those who would not be re-arrested run "
                        "the same risk of jail.",
                        f"That risk is the false positive rate: {alarms}.",
                        mistakes.FDR_FOR_TYPE_I_RATE,
                    ),
                    Wrong(
                        "With a little more data, the maker can make all three rates equal.",
                        "Not while the base rates differ, unless it raises no false alarms at all.",
                        ALL_RATES_EQUAL,
                    ),
                ],
            ),
            Option(
                _RAISE,
                (raised.fp, white.fp, raised.fn + white.fn),
                f"{black.fp - raised.fp} fewer people are held needlessly, and "
                f"{raised.fn - black.fn} more are freed and re-arrested. Two people with the same "
                "score can now be treated differently because of their race.",
                sound="The risk of being held needlessly should not depend on a person's race.",
                unsound=[
                    Wrong(
                        "Once the error rates are equal, a flag will be equally reliable in the "
                        "two groups.",
                        f"The gap in precision widens, to {percent(raised.precision, 0)} for black "
                        f"defendants and {percent(white.precision, 0)} for white.",
                        ALL_RATES_EQUAL,
                    ),
                    Wrong(
                        "At present, a flag on a black defendant is twice as likely to be wrong.",
                        f"Of their flags, {percent(1 - black.precision, 0)} are wrong, against "
                        f"{percent(1 - white.precision, 0)}. It is the false positive rate that "
                        "doubles.",
                        mistakes.FDR_FOR_TYPE_I_RATE,
                    ),
                ],
            ),
        ],
        debrief="Each choice gives up one kind of fairness, so say which, and who pays. Some "
        "would refuse both, and jail nobody on a score that is wrong so often.",
    )
    misses = (
        f"{percent(white.false_negative_rate, 0)}, against {percent(black.false_negative_rate, 0)}"
    )
    again = Call(
        prompt="The county stops using the score for jail. A flag now brings an offer of help "
        "with housing and work, and there are places to spare. Moving either group's threshold "
        "would make the error rates match. **What do you advise?**",
        among=_AMONG,
        outcomes={"Misses, black": "fn", "Misses, white": "fn", "False alarms, both groups": "fp"},
        options=[
            Option(
                _ONE,
                (black.fn, white.fn, black.fp + white.fp),
                "Among people heading for re-arrest, white defendants go without help more "
                f"often: {misses}.",
                sound="People at the same risk should get the same offer, whatever their race.",
                unsound=[
                    Wrong(
                        "Accuracy is about equal, so each group's needs are missed about equally "
                        "often.",
                        f"Accuracy adds the two errors together. The miss rates are {misses}.",
                        mistakes.ACCURACY_FOR_RATE,
                    ),
                    Wrong(
                        "With one threshold, both groups must have the same error rates.",
                        f"Their scores are spread differently, so the miss rates are {misses}.",
                        ALL_RATES_EQUAL,
                    ),
                ],
            ),
            Option(
                _RAISE,
                (raised.fn, white.fn, raised.fp + white.fp),
                f"The error rates are equal. To get there, you take help from "
                f"{raised.fn - black.fn} people heading for re-arrest, and give it to nobody.",
            ),
            Option(
                _LOWER,
                (black.fn, lowered.fn, black.fp + lowered.fp),
                f"Help reaches {white.fn - lowered.fn} more people heading for re-arrest, and "
                f"{lowered.fp - white.fp} more who were not.",
                sound="The harm is now a miss, and white defendants are missed more often.",
                unsound=[
                    Wrong(
                        "It will make a flag on a white defendant more likely to be right.",
                        f"Their precision falls, from {percent(white.precision, 0)} to "
                        f"{percent(lowered.precision, 0)}. It is their sensitivity that rises.",
                        mistakes.SENSITIVITY_FOR_PRECISION,
                    ),
                    Wrong(
                        "It meets both standards of fairness, since nobody is jailed any more.",
                        "The base rates still differ, so precision does: "
                        f"{percent(black.precision, 0)} and {percent(lowered.precision, 0)}.",
                        ALL_RATES_EQUAL,
                    ),
                ],
            ),
        ],
        debrief="The score did not change, yet the group with a complaint did. You cannot audit a "
        "classifier until you know what happens to the people whom it flags.",
    )
    return first, again
