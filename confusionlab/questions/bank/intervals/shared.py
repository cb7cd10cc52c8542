"""What this topic's fixed and drawn questions share."""

from ....core.confusion import ConfusionMatrix
from ....core.coverage import standard_error
from ....core.metrics import METRICS
from ...authoring import Count, Numbers, Question, Wrong, matrix_table, mistakes
from ...confusions import mistake_between
from .mistakes import ONE_STANDARD_ERROR, ROOT_LEFT_OUT, WHOLE_STUDY_AS_N, WIDTH_AS_ONE_OVER_N

_RATES = ("sensitivity", "specificity", "precision", "npv", "accuracy")
# The rate that has the same cell on top, and divides by the other margin.
_MIRRORS = {"sensitivity": "precision", "specificity": "npv"}
_MIRRORS |= {second: first for first, second in _MIRRORS.items()}


def textbook_interval_question(
    story: str, cm: ConfusionMatrix, key: str, start: str = ""
) -> Numbers:
    """`start` is working that the learner is given."""
    metric = METRICS[key]
    share, n = metric.value(cm.cells), metric.formula.below.value(cm.cells)
    error = standard_error(share, n)

    def ends(margin: float) -> dict[str, float]:
        return {"low": share - margin, "high": share + margin}

    def around(rate: float, cases: int) -> dict[str, float]:
        margin = 1.96 * standard_error(rate, cases)
        return {"low": rate - margin, "high": rate + margin}

    whole_study = Wrong(
        ends(1.96 * standard_error(share, cm.n)),
        f"You used all {cm.n:,} {cm.unit}. Only the denominator of "
        f"{metric.name} tells you anything about it.",
        WHOLE_STUDY_AS_N,
    )
    if 3.6 < cm.n / n < 4.4:  # four times the cases halves the margin, so two slips look alike
        whole_study = Wrong(
            whole_study.value,
            "Your interval is about half as wide as it should be. Go the whole margin, 1.96 "
            f"standard errors, each way. And n is the denominator of {metric.name}, not all "
            f"{cm.n:,} {cm.unit}.",
            None if start else WHOLE_STUDY_AS_N,
        )
    ask = f"What are the low and high ends of the textbook 95% interval for {metric.name}?"
    return Numbers(
        prompt=[story, matrix_table(cm), f"{start} {ask}".strip()],
        answer=ends(1.96 * error),
        wrong=[
            Wrong(
                ends(error),
                "You left out the 1.96. One standard error each way covers only about 68% of "
                "studies.",
                ONE_STANDARD_ERROR,
            ),
            Wrong(
                ends(1.96 * error**2),
                "That is far too narrow: the standard error has a square root.",
                ROOT_LEFT_OUT,
            ),
            whole_study,
        ],
        also_right=[(ends(2 * error), "You used 2 for 1.96, which is near enough in practice.")],
        rarer=[
            Wrong(
                ends(1.645 * error),
                "You went 1.645 standard errors each way, which gives a 90% interval.",
            ),
            Wrong(
                ends(2.576 * error),
                "You went 2.576 standard errors each way, which gives a 99% interval.",
            ),
            Wrong(ends(0.98 * error), "You halved the margin. The whole of it goes on each side."),
            Wrong(ends(3.92 * error), "You went the interval's whole width each way."),
            Wrong(
                ends(0.95 * error),
                "You multiplied the standard error by 0.95. For 95%, the multiplier is 1.96.",
            ),
            Wrong(ends(1.96), "You went 1.96 each way. Go 1.96 standard errors."),
            Wrong(
                ends(1.96 * error / n**0.5),
                "You divided by √n once too often. The standard error already holds it.",
            ),
            Wrong(
                ends(1.96 * standard_error(share, share * n)),
                "Your n is the numerator. A rate's n is its denominator.",
            ),
            *(
                Wrong(
                    ends(gap),
                    f"You went {100 * gap:g} points each way. The margin comes from the standard "
                    "error.",
                )
                for gap in (0.05, 0.025)
            ),
            Wrong(
                ends(-1.96 * error), "The two ends are right, but the smaller one is the low end."
            ),
            Wrong(
                {"low": -1.96 * error, "high": 1.96 * error},
                "That is the margin alone. Put it on each side of the rate.",
            ),
            Wrong(
                around(1 - share, n),
                f"That interval is for 1 − {metric.name}.",
                mistakes.COMPLEMENT,
            ),
            *(
                Wrong(
                    around(other.value(cm.cells), other.formula.below.value(cm.cells)),
                    f"That is the interval for {other.name}.",
                    mistake_between(key, other.key),
                )
                for other in map(METRICS.__getitem__, _RATES)
                if other is not metric
            ),
            Wrong(
                dict(zip(("low", "high"), cm.interval(key), strict=True)),
                "That is Wilson's interval. The question asks for the textbook one.",
            ),
        ],
        hint="Go 1.96 standard errors each way. In √(rate × (1 − rate) / n), n is the denominator.",
        solution=f"The {metric.name} is {metric.formula.text(cm.cells)} = {share:.3f}. The "
        f"standard error is √({share:.3f} × {1 - share:.3f} / {n}) = {error:.4f}. The interval is "
        f"{share:.3f} ± 1.96 × {error:.4f}.",
    )


def cases_needed_question(story: str, cases: int, narrower: int) -> Count:
    return Count(
        prompt=story,
        answer=cases * narrower**2,
        wrong=[
            Wrong(
                cases * narrower,
                f"With {narrower} times the cases, the margin is divided by only √{narrower}.",
                WIDTH_AS_ONE_OVER_N,
            ),
            Wrong(cases * (narrower**2 - 1), "That is how many more. The question asks for all."),
        ],
        rarer=[
            Wrong(narrower, "That is how many times narrower the interval must be."),
            Wrong(
                round(cases * narrower**0.5),
                "You took the square root of the factor. Square it instead.",
            ),
            Wrong(cases * narrower * 2, "You doubled the factor. Square it instead."),
            Wrong(cases * narrower**3, "You cubed the factor. Square it instead."),
            Wrong(cases * narrower**4, "You squared the factor twice."),
            Wrong(narrower**2, "That is how many times as many cases. Multiply by the pilot's."),
            Wrong(
                cases * (narrower - 1),
                "That is how many more, if the margin fell in step with n.",
                WIDTH_AS_ONE_OVER_N,
            ),
            *(
                Wrong(
                    round(cases / fewer), "You divided, but a narrower interval needs more cases."
                )
                for fewer in (narrower, narrower**2)
            ),
            *(
                Wrong(cases * k**2, f"That many cases would divide the margin by {k}.")
                for k in range(2, 9)
            ),
        ],
        hint="The margin falls with the square root of the number of cases.",
        solution=f"To divide the margin by {narrower}, multiply the cases by {narrower}² = "
        f"{narrower**2}: {narrower**2} × {cases} = {cases * narrower**2:,}.",
    )


def count_behind_question(story: str, cm: ConfusionMatrix, key: str) -> Question:
    metric = METRICS[key]
    mirror = METRICS[_MIRRORS[key]]
    size, other = (each.formula.below.value(cm.cells) for each in (metric, mirror))
    who = cm.wording.phrase(metric.formula.below.cells)
    ask = f"An interval for {metric.name} rests on how many {cm.unit}? That is its n."
    return Count(
        prompt=[story, matrix_table(cm), ask],
        answer=size,
        wrong=[
            Wrong(
                other,
                f"That is the denominator of {mirror.name}.",
                mistake_between(key, mirror.key),
            ),
            Wrong(cm.n, "That is the whole study. This rate uses part of it.", WHOLE_STUDY_AS_N),
            Wrong(metric.formula.above.value(cm.cells), "That is the numerator alone."),
        ],
        hint=f"A rate's n is its denominator. {metric.question}",
        solution=f"{metric.title} is {metric.formula.text()}, so it rests on the {size} "
        f"counted as “{who}”, however large the rest of the study is.",
    )
