"""The decision of lesson 17."""

import numpy as np

from ....core.showing.formatting import decimal
from ...authoring import Wrong
from ...decisions import Call, Decision, Option, decision
from .health_plan import adults, risks
from .mistakes import UNSURE_AS_EQUAL

_THRESHOLD = 0.05


@decision("whom-the-nurses-call", lesson=17)
def _() -> Decision:
    people = adults()
    poor = people["poor_health"] == 1
    worth = np.where(poor, 1, -_THRESHOLD / (1 - _THRESHOLD))  # of a call, in hits

    def counts(called: np.ndarray) -> tuple[int, int]:
        return int((called & poor).sum()), int((called & ~poor).sum())

    def net_hits(called: np.ndarray) -> str:
        return f"{worth[called].sum():.0f} net hits"

    def lead(called: np.ndarray, rival: np.ndarray) -> str:
        gains = 100 * worth * (called.astype(int) - rival)
        margin = 1.96 * gains.std(ddof=1) / np.sqrt(len(gains))
        low, mean, high = (decimal(gains.mean() + step, 2) for step in (-margin, 0, margin))
        return f"{mean} net hits per 100 (95% interval {low} to {high})"

    by_age, by_answer = people["age"] >= 50, people["limited"] == 1
    by_model = risks(people, ["age", "income"]) >= _THRESHOLD
    by_refit = risks(people, ["age", "income", "limited"]) >= _THRESHOLD
    among = f"Of {len(poor):,} adults, {poor.sum()} of them in poor health"
    outcomes = {"In poor health, and called": "tp", "Called needlessly": "fp"}
    first = Call(
        prompt="Your manager has seen the first test, whose interval included 0. He doubts that "
        "the model is worth the trouble. **Whom should the nurses call?**",
        among=among,
        outcomes=outcomes,
        options=[
            Option(
                "Those whom the model picks",
                counts(by_model),
                f"That is {net_hits(by_model)}, against {net_hits(by_age)} for the rule. It "
                f"still misses {(poor & ~by_model).sum()} of those in poor health.",
                sound="Tested on all these people, it leads by more than its margin for luck.",
                unsound=[
                    Wrong(
                        "Each split is a fresh study, and so many studies cannot all be wrong.",
                        f"Every split reuses the same {poor.sum()} people in poor health. If "
                        "they are unusual, all the splits are wrong together.",
                    ),
                    Wrong(
                        "On its best split it is far ahead, which shows what it can do.",
                        "The best split is the luckiest. To pick it is to let the test set choose.",
                    ),
                ],
            ),
            Option(
                "Everyone aged 50 or over",
                counts(by_age),
                f"The nurses make {by_age.sum() - by_model.sum()} more calls than with the model, "
                f"and reach {counts(by_model)[0] - counts(by_age)[0]} fewer in poor health. The "
                "first interval was wide because it rested on few people. It did not show a tie.",
                sound="The model has met only old records, which also helped to choose it.",
                unsound=[
                    Wrong(
                        "The first test could not tell them apart, so the model adds nothing.",
                        "That test's interval also included a large gain.",
                        UNSURE_AS_EQUAL,
                    ),
                    Wrong(
                        "The rule makes more calls, so it is bound to find more poor health.",
                        "It finds less. What matters is who is called, as well as how many.",
                    ),
                ],
            ),
        ],
        debrief="The first test had too few people in poor health to tell. With all of them, a "
        "similar lead seems clear of luck. You might still wait, to test it on your own members.",
    )
    again = Call(
        prompt="The joining form now asks, “Are you physically limited?” You could call whoever "
        "says yes, or refit the model with that column too. Cross-validated on everyone, the new "
        f"model leads the question by {lead(by_refit, by_answer)}. **Whom should they call?**",
        among=among,
        outcomes=outcomes,
        options=[
            Option(
                "Those whom the new model picks",
                counts(by_refit),
                f"That is {net_hits(by_refit)}, against {net_hits(by_answer)} for the question.",
                sound="Our best estimate puts it ahead, and it costs little to run.",
                unsound=[
                    Wrong(
                        "It beat a simple rule before, so it is proved better than this one too.",
                        "That was a weaker rule. Against this one, the interval includes 0.",
                    ),
                    Wrong(
                        "It has more columns, so it cannot do worse on new people.",
                        "A model can fit luck in any column. Only a test shows how it does.",
                    ),
                ],
            ),
            Option(
                "Everyone who says yes",
                counts(by_answer),
                f"That is {net_hits(by_answer)}, against {net_hits(by_refit)} for the new model.",
                sound="The lead is uncertain, and one question is easier to keep working.",
                unsound=[
                    Wrong(
                        "The interval includes 0, so the two are equally good.",
                        "It also includes a lead that would be worth having.",
                        UNSURE_AS_EQUAL,
                    ),
                    Wrong(
                        "It reaches more people in poor health, so its net benefit is higher.",
                        "It also makes more needless calls, and every 19 of those cancel a hit.",
                    ),
                ],
            ),
        ],
        debrief="Careful people differ here. A model is good only in comparison with the best "
        "simple thing that you could do instead.",
    )
    return first, again
