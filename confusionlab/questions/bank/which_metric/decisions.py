"""The decision of lesson 06."""

from ....core.confusion import ConfusionMatrix
from ....core.showing.formatting import percent
from ....data import examples
from ...authoring import Table, Wrong, mistakes
from ...decisions import Call, Decision, Option, decision
from .mistakes import METRIC_UNGUARDED


def _retuned(detector: ConfusionMatrix, precision: float, recall: float) -> ConfusionMatrix:
    """A made-up rival, on the same digits."""
    fives = detector.tp + detector.fn
    tp = round(fives * recall)
    fp = round(tp / precision) - tp
    return ConfusionMatrix(tp=tp, fn=fives - tp, fp=fp, tn=detector.n - fives - fp)


@decision("which-detector-of-fives", lesson=6)
def _() -> Decision:
    geron = examples.five_detector
    eager, careful = _retuned(geron, 0.5, 0.95), _retuned(geron, 0.99, 0.4)
    detectors = {"Géron's": geron, "Eager": eager, "Careful": careful}
    shown = Table(
        row_axis="Detector",
        rows=list(detectors),
        column_axis="Metric",
        columns=["Precision", "Recall", "F1"],
        cells=[
            [f"{percent(d.precision, 0)}", f"{percent(d.recall, 0)}", f"{d.f1:.2f}"]
            for d in detectors.values()
        ],
    )
    among, week = f"Of {geron.n:,} letters", 7
    geron_days, eager_days, careful_days = (d.fn + week * d.fp for d in detectors.values())
    first = Call(
        prompt=[
            "Two more made-up rivals arrive. A missed letter is a day late. A false alarm costs "
            "seconds, since a clerk checks the flagged letters. She has time to check a fifth "
            "of all the post. **Which do you buy?**",
            shown,
        ],
        among=among,
        outcomes={"Missed, and a day late": "fn", "Put back by the clerk": "fp"},
        options=[
            Option(
                "Géron's",
                (geron.fn, geron.fp),
                f"It has the best F1, yet {geron.fn - eager.fn:,} more letters are late than with "
                "Eager. All that you gain is some of the clerk's time.",
            ),
            Option(
                "Eager",
                (eager.fn, eager.fp),
                f"Only {eager.fn} letters are late. It flags "
                f"{percent((eager.tp + eager.fp) / eager.n, 0)} of the post, which the clerk can "
                "manage.",
                sound="It has the best recall, and enough precision for the clerk.",
                unsound=[
                    Wrong(
                        "Misses are the costly error, so only recall matters.",
                        "Then flagging everything would win, and bury the clerk. Recall needs a "
                        "guard.",
                        METRIC_UNGUARDED,
                    ),
                    Wrong(
                        f"Its recall means that {percent(eager.recall, 0)} of its flags are right.",
                        f"Only {percent(eager.precision, 0)} of its flags are right: that is "
                        "precision. Recall is the share of the fives that it finds.",
                        mistakes.SENSITIVITY_FOR_PRECISION,
                    ),
                ],
            ),
            Option(
                "Careful",
                (careful.fn, careful.fp),
                f"The clerk has almost nothing to put back, and {careful.fn:,} letters are late. "
                "You have avoided the cheap error by making the costly one.",
            ),
        ],
        debrief="The best F1 lost, because F1 does not know what your errors cost.",
    )
    again = Call(
        prompt="The clerk retires. Flagged letters now go straight onto the plane, so a false "
        "alarm arrives a week late. A miss still costs a day. **Which do you buy?**",
        among=among,
        outcomes={"Missed, and a day late": "fn", "Flown away, and a week late": "fp"},
        options=[
            Option(
                "Buy Géron's",
                (geron.fn, geron.fp),
                f"The fewest letters are late: {geron.fn + geron.fp:,}. But they lose "
                f"{geron_days:,} days in all, against {careful_days:,} with Careful.",
                sound="Any delay brings a complaint, and it delays fewest letters.",
                unsound=[
                    Wrong(
                        "The best F1 is the best buy, whatever errors cost.",
                        "It was not the best buy while you had a clerk. F1 cannot tell a day's "
                        "delay from a week's, so you must say which you care about.",
                    ),
                    Wrong(
                        "Its F1 rewards all the letters that it rightly ignores.",
                        "Those are true negatives, and F1 leaves them out.",
                        mistakes.F1_COUNTS_TN,
                    ),
                ],
            ),
            Option(
                "Buy Eager",
                (eager.fn, eager.fp),
                f"Half of the letters on the plane should not be there. The post loses "
                f"{eager_days:,} days in all, against {careful_days:,} with Careful.",
            ),
            Option(
                "Buy Careful",
                (careful.fn, careful.fp),
                f"More letters are late than with Géron's, but they lose {careful_days:,} days "
                f"in all, against {geron_days:,}.",
                sound="Its precision is best, and its many misses cost only a day each.",
                unsound=[
                    Wrong(
                        "False alarms are the costly error, so only precision matters.",
                        "A detector that flagged one sure five a year would have perfect "
                        "precision. Guard it with recall.",
                        METRIC_UNGUARDED,
                    ),
                    Wrong(
                        f"Its precision means that it finds {percent(careful.precision, 0)} of the "
                        "fives.",
                        f"It finds {percent(careful.recall, 0)} of them: that is recall. Precision "
                        "is the share of its flags that are right.",
                        mistakes.SENSITIVITY_FOR_PRECISION,
                    ),
                ],
            ),
        ],
        debrief="No detector changed, yet the best buy became the worst. Settle what the errors "
        "cost before you choose the metric.",
    )
    return first, again
