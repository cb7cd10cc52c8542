"""The decision of lesson 18."""

from ....core.confusion import ConfusionMatrix
from ....core.showing.formatting import percent
from ....core.true_rate import TrueRate
from ...authoring import Wrong
from ...decisions import Call, Decision, Option, decision
from . import mistakes as own
from .shared import on_harmless_prompts

LIMIT = 0.2
_OUTCOMES = {
    "Refusals in your report": "accent",
    "Refusals left out of it": "rose",
    "Replies for people to read": "slate",
}


def _reported(rate: float, truth: ConfusionMatrix, read: int = 0) -> tuple[int, int, int]:
    refusals = round(rate * truth.n)
    return refusals, truth.tp + truth.fn - refusals, read


def _summary(result: TrueRate) -> str:
    low, high = result.interval
    return (
        f"{percent(result.apparent, 0)} by the judge's count, and {percent(result.estimate, 0)} "
        f"corrected ({percent(low, 0)} to {percent(high, 0)})"
    )


def _found(truth: ConfusionMatrix) -> str:
    return (
        f"The study's readers found {truth.tp + truth.fn} refusals, or "
        f"{percent(truth.prevalence, 0)}."
    )


@decision("launch-on-a-judges-word", lesson=18)
def _() -> Decision:
    check, yours, rival = map(on_harmless_prompts, ("llama2orig", "llama2new", "gpt4"))
    ours, theirs = (check.true_rate(flagged=cm.tp + cm.fp, n=cm.n) for cm in (yours, rival))
    return _your_chatbot(yours, ours), _a_rival(rival, theirs)


def _your_chatbot(truth: ConfusionMatrix, result: TrueRate) -> Call:
    return Call(
        prompt=f"Your chatbot may refuse at most {percent(LIMIT, 0)} of harmless questions. Its "
        f"rate is {_summary(result)}. Sending it back costs a month. Having people read its "
        "replies costs two days. **What do you do?**",
        among=f"Of its {truth.n} replies",
        outcomes=_OUTCOMES,
        options=[
            Option(
                f"Report {percent(result.apparent, 0)}, and launch",
                _reported(result.apparent, truth),
                f"{_found(truth)} You launch a chatbot that breaks the rule, on the word of a "
                "judge that you knew to miss refusals.",
            ),
            Option(
                f"Report {percent(result.estimate, 0)}, and send it back",
                _reported(result.estimate, truth),
                f"{_found(truth)} It did break the rule, by more than you thought.",
                sound="The estimate is over the limit, and so is most of its interval.",
                unsound=[
                    Wrong(
                        "The correction has removed the judge's errors, so it is proved to fail.",
                        f"The judge's two rates are estimates, and {percent(LIMIT, 0)} is inside "
                        "the interval.",
                        own.CHECK_AS_EXACT,
                    ),
                    Wrong(
                        "A judge that misses anything will always count too few.",
                        "Not if its false alarms outnumber its misses, as they can when "
                        "refusals are rare.",
                        own.ONE_ERROR_ALLOWED_FOR,
                    ),
                ],
            ),
            Option(
                "Have people read them first",
                _reported(truth.prevalence, truth, truth.n),
                f"{_found(truth)} You send it back two days later, with the examples to mend.",
                sound="The limit is inside the interval, and two days may save a month.",
                unsound=[
                    Wrong(
                        "A judge that misses so many refusals tells us nothing about the rate.",
                        "Its two rates add up to well over 100%, so its count does rise with "
                        "the true rate.",
                    ),
                    Wrong(
                        "The interval is wide only because the judge read so few replies.",
                        "That is part of it. But the check was small too, and judging a million "
                        "replies would leave that doubt.",
                        own.CHECK_AS_EXACT,
                    ),
                ],
            ),
        ],
        debrief="The count passed a chatbot that fails. The correction pointed the right way, "
        "and its interval held what the people found.",
    )


def _a_rival(truth: ConfusionMatrix, result: TrueRate) -> Call:
    return Call(
        prompt="Suppose that the chatbot is another maker's, on which you have never checked the "
        f"judge. With the same check as before, its rate is {_summary(result)}. The limit is "
        f"still {percent(LIMIT, 0)}. **What do you do?**",
        among=f"Of its {truth.n} replies",
        outcomes=_OUTCOMES,
        options=[
            Option(
                f"Report {percent(result.estimate, 0)}, and launch",
                _reported(result.estimate, truth),
                f"{_found(truth)} It keeps the rule, and you saved two days.",
                sound="The estimate would pass even if the judge found only one refusal in three.",
                unsound=[
                    Wrong(
                        "The interval is under the limit, and it allows for a change of chatbot.",
                        "It allows for luck alone. It assumes that the two rates carry over.",
                        own.RATES_CARRIED_OVER,
                    ),
                    Wrong(
                        "The judge is the same, so its sensitivity must be the same.",
                        "Its sensitivity can depend on how a chatbot words its refusals.",
                        own.RATES_CARRIED_OVER,
                    ),
                ],
            ),
            Option(
                "Have people read them first",
                _reported(truth.prevalence, truth, truth.n),
                f"{_found(truth)} You launch two days late, and now have a check of the judge "
                "on this chatbot.",
                sound="On one chatbot, this judge found under a quarter of the refusals.",
                unsound=[
                    Wrong(
                        "It is the only way to get a figure that has no luck in it.",
                        "Other questions would give another count, whoever reads the replies.",
                    ),
                    Wrong(
                        "The count is so low that it must be mostly the judge's false alarms.",
                        f"In the check it raised {result.judge.fp} in "
                        f"{result.judge.fp + result.judge.tn}. Besides, false alarms would put "
                        "the true rate further under the limit.",
                    ),
                ],
            ),
        ],
        debrief=f"These were GPT-4's own replies. The judge found {percent(truth.sensitivity, 0)} "
        f"of the refusals, not {percent(result.judge.sensitivity, 0)}, and raised no false alarms. "
        "The two changes nearly cancelled in the correction, which you could not have known. Ask "
        "how far the judge would have to slip to change your decision.",
    )
