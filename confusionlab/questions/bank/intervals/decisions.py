"""The decision of lesson 10."""

from ....core.confusion import ConfusionMatrix
from ....core.showing.formatting import percent
from ....data import examples
from ...authoring import Wrong
from ...decisions import Call, Decision, Option, decision
from .mistakes import ESTIMATE_AS_TRUTH, INTERVAL_AS_CASES, WHOLE_STUDY_AS_N, WIDTH_AS_ONE_OVER_N

_INFECTED, _PRESENT = 1000, 0.7
_AMONG = f"Of {_INFECTED:,} infected patients, at each end of the interval"
_OUTCOMES = {"Missed, at the hopeful end": "fn", "Missed, at the gloomy end": "fn"}


def _missed(study: ConfusionMatrix) -> tuple[int, int]:
    low, high = study.interval("sensitivity")
    return round(_INFECTED * (1 - high)), round(_INFECTED * (1 - low))


@decision("switch-to-the-new-swab", lesson=10)
def _() -> Decision:
    study, now = examples.antigen_symptoms, round(_INFECTED * (1 - _PRESENT))
    best, worst = _missed(study)
    first = Call(
        prompt=f"Your own test finds {percent(_PRESENT, 0)} of infections. The new one found "
        f"{study.tp} of {study.tp + study.fn}. Suppose that its patients were like yours, that the "
        "two tests raise false alarms equally often, and that a larger study would take six "
        "months. **Do you sign for a year?**",
        among=_AMONG,
        outcomes=_OUTCOMES,
        options=[
            Option(
                "Switch now",
                (best, worst),
                f"You might find {now - best} more infections in every {_INFECTED:,}. You might "
                f"also miss {worst - now} more, and be tied to that for a year.",
                sound="It could be a little worse than ours, but it could be a great deal better.",
                unsound=[
                    Wrong(
                        f"The study has shown that it finds {percent(study.sensitivity, 0)} of "
                        "infections, which beats ours.",
                        f"It found {percent(study.sensitivity, 0)} of those swabs. Its true rate "
                        "could be below yours.",
                        ESTIMATE_AS_TRUTH,
                    ),
                    Wrong(
                        f"The study had {study.n} swabs, which is enough to pin its sensitivity "
                        "down.",
                        f"Only the {study.tp + study.fn} infected swabs say anything about "
                        "sensitivity.",
                        WHOLE_STUDY_AS_N,
                    ),
                ],
            ),
            Option(
                "Wait for a larger study",
                (now, now),
                f"You know where you stand. But if the new test really finds "
                f"{percent(study.sensitivity, 0)}, waiting misses "
                f"{round(_INFECTED * (study.sensitivity - _PRESENT))} infections in every "
                f"{_INFECTED:,} that it would have found.",
                sound="A test no better than ours could well have given that result.",
                unsound=[
                    Wrong(
                        f"Its interval includes {percent(_PRESENT, 0)}, which shows that it is no "
                        "better than ours.",
                        "The interval also includes 85%. The study has not shown that it is "
                        "better, which is far from showing that it is not.",
                    ),
                    Wrong(
                        "A study of twice the size will halve the width of the interval.",
                        "That takes about four times the size.",
                        WIDTH_AS_ONE_OVER_N,
                    ),
                ],
            ),
        ],
        debrief="The new test is the better bet, but it has not been shown to be better. Whether "
        "a good bet is enough depends on what it costs to be wrong, and what it costs to wait.",
    )
    large = study.with_counts(tp=296, fn=104)
    best, worst = _missed(large)
    low, high = large.interval("sensitivity")
    again = Call(
        prompt="Suppose that the study had gone on to ten times the size, and had found "
        f"{large.tp} of {large.tp + large.fn} in all. That is {percent(large.sensitivity, 0)}, "
        f"with an interval from {percent(low, 0)} to {percent(high, 0)}. No more studies are "
        "coming. **Do you sign?**",
        among=_AMONG,
        outcomes=_OUTCOMES,
        options=[
            Option(
                "Switch now",
                (best, worst),
                f"You might find {now - best} more infections in every {_INFECTED:,}. At the "
                f"gloomy end, you now miss only {worst - now} more.",
                sound="There is little left to lose, and still something to gain.",
                unsound=[
                    Wrong(
                        f"With so many swabs, we know that its sensitivity is exactly "
                        f"{percent(large.sensitivity, 0)}.",
                        "The interval has narrowed, but it has not closed.",
                        ESTIMATE_AS_TRUTH,
                    ),
                    Wrong(
                        f"Of our infected patients, 95% will have at least a {percent(low, 0)} "
                        "chance of being found.",
                        "The interval is about one number, the rate over all of them. Some "
                        "infections may be far harder to find than others.",
                        INTERVAL_AS_CASES,
                    ),
                ],
            ),
            Option(
                "Keep your own test",
                (now, now),
                "Nobody needs retraining. But if the new test really finds "
                f"{percent(large.sensitivity, 0)}, you go on missing "
                f"{round(_INFECTED * (large.sensitivity - _PRESENT))} infections in every "
                f"{_INFECTED:,} that it would have found.",
                sound="The gain may be nothing, and retraining is sure to cost something.",
                unsound=[
                    Wrong(
                        f"The interval still includes {percent(_PRESENT, 0)}, so we know no more "
                        "than we did.",
                        "It is about a third as wide. A large loss no longer fits the data, and "
                        "nor does a very large gain.",
                    ),
                    Wrong(
                        f"It fell from {percent(study.sensitivity, 0)} to "
                        f"{percent(large.sensitivity, 0)}, so the test must be getting worse.",
                        f"Luck is enough: {percent(large.sensitivity, 0)} was well inside the "
                        "first interval.",
                        ESTIMATE_AS_TRUTH,
                    ),
                ],
            ),
        ],
        debrief=f"Both intervals include {percent(_PRESENT, 0)}, yet they say different things. Do "
        "not ask only whether an interval crosses a line. Ask what each end of it would mean for "
        "you.",
    )
    return first, again
