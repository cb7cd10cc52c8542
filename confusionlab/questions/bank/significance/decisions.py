"""The decision of lesson 11."""

from math import comb

from ....core.showing.formatting import percent
from ...authoring import Wrong, mistakes
from ...decisions import Call, Decision, Option, decision
from .mistakes import NOT_SIGNIFICANT_AS_NO_EFFECT, P_AS_EFFECT_SIZE

_SKILL = 9  # the odds ratio of a table with three cups in four right
_OUTCOMES = {"Skilled, and hired": "tp", "Skilled, but turned down": "fn", "Guessers hired": "fp"}


def _passes(picks: int, needed: int, odds_ratio: float = 1) -> float:
    """The chance of `needed` or more right picks, among twice as many cups as picks."""
    ways = [comb(picks, right) ** 2 * odds_ratio**right for right in range(picks + 1)]
    return sum(ways[needed:]) / sum(ways)


def _hiring(skilled: int, guessers: int, picks: int, needed: int, times: int = 1) -> list[int]:
    hired = round(skilled * _passes(picks, needed, _SKILL) ** times)
    return [hired, skilled - hired, round(guessers * _passes(picks, needed) ** times)]


@decision("hire-the-taster", lesson=11)
def _() -> Decision:
    needed = next(right for right in range(21) if _passes(20, right) <= 0.05)
    lenient, strict = _hiring(100, 100, 4, 3), _hiring(100, 100, 4, 4)
    longer, p = _hiring(100, 100, 20, needed), _passes(4, 3)
    first = Call(
        prompt=f"She got three of her four picks right: p = {p:.2f}. Whatever you do for her, you "
        "must do for every applicant. Suppose that half of them are guessers, and that the rest "
        "get about three cups in four right. **Do you hire her?**",
        among="Of 200 applicants, 100 of them skilled",
        outcomes=_OUTCOMES,
        options=[
            Option(
                "Yes: three right will do",
                lenient,
                f"You get {lenient[0]} of the skilled, and {lenient[2]} guessers with them.",
                sound="Letting one guesser in four through is a fair price for losing few tasters.",
                unsound=[
                    Wrong(
                        f"The chance that she is only guessing is her p-value, {p:.2f}, and that "
                        "is low enough.",
                        "p says how often a guesser does this well. The chance that she is one "
                        "depends also on how common guessers are, and how the skilled do.",
                        mistakes.P_AS_CHANCE_OF_NULL,
                    ),
                    Wrong(
                        "A guesser would get two right, so three shows that she has some skill.",
                        f"Guessers average two, but {percent(p, 0)} of them get three or more.",
                    ),
                ],
            ),
            Option(
                "No: she needed all four",
                strict,
                f"Hardly a guesser gets in. But you turn down {strict[1]} of the 100 skilled: the "
                f"test's power is only {percent(_passes(4, 4, _SKILL), 0)}.",
                sound="Guessers do as well too often, and a bad hire costs more than a lost one.",
                unsound=[
                    Wrong(
                        "Her result is not significant, which shows that she cannot taste the "
                        "difference.",
                        f"On eight cups, {strict[1]} skilled tasters in 100 get a result that is "
                        "not significant.",
                        NOT_SIGNIFICANT_AS_NO_EFFECT,
                    ),
                    Wrong(
                        "Her p-value is large, so any skill that she has must be slight.",
                        "p mixes skill with the number of cups. The same accuracy on forty would "
                        "give a tiny p.",
                        P_AS_EFFECT_SIZE,
                    ),
                ],
            ),
            Option(
                "Start again, with forty cups",
                longer,
                f"At α = 5% she needs {needed} right picks of 20. You get {longer[0]} of the "
                "skilled and hardly a guesser, but each applicant takes all afternoon.",
                sound="More cups raise the power, with no need to raise α.",
                unsound=[
                    Wrong(
                        "With enough cups, anyone's p will fall below 5% in the end.",
                        "Only a skilled taster's tends to. On a set number of cups, at most 5% "
                        "of guessers pass, however many cups there are.",
                    ),
                    Wrong(
                        "With forty cups, a fail will prove that she is guessing.",
                        f"It would be better evidence, but {longer[1]} skilled tasters in 100 "
                        "still fail.",
                        NOT_SIGNIFICANT_AS_NO_EFFECT,
                    ),
                ],
            ),
        ],
        debrief="On eight cups you can only choose which error to make. To make both rare, you "
        "need more cups.",
    )
    once, twice = (_hiring(10, 990, 20, needed, times) for times in (1, 2))
    p, passed = _passes(20, needed), once[0] + once[2]
    again = Call(
        prompt="You advertise the job widely, and now only 1 applicant in 100 is skilled. You test "
        f"them all on forty cups, at α = 5%. A pass mark of {needed - 1} would let in "
        f"{percent(_passes(20, needed - 1))} of guessers, so it is {needed}, which lets in "
        f"{percent(p)}. A man passes. **Do you hire him?**",
        among="Of 1,000 applicants, 10 of them skilled",
        outcomes=_OUTCOMES,
        options=[
            Option(
                "Yes: he passed",
                once,
                f"You hire {passed} people, each with a significant result, and {once[2]} of them "
                "cannot taste the difference.",
                sound=f"About {percent(once[0] / passed, 0)} of those who pass are skilled, which "
                "is enough for a trial month.",
                unsound=[
                    Wrong(
                        "We test at α = 5%, so at most 5% of the people whom we hire are guessers.",
                        f"At most 5% of the guessers are hired. Of the {passed} hired, "
                        f"{once[2]} are guessers.",
                        mistakes.ALPHA_AS_FDR,
                    ),
                    Wrong(
                        f"He passed, so the chance that he was guessing is only {percent(p)}.",
                        f"That is the share of guessers who do so well, and there are 990 of "
                        f"them. They make up {once[2]} of the {passed} who pass.",
                        mistakes.P_AS_CHANCE_OF_NULL,
                    ),
                ],
            ),
            Option(
                "Only if he passes again",
                twice,
                f"A second afternoon for {passed} people usually clears out every guesser. "
                f"You keep {twice[0]} of the {once[0]} skilled.",
                sound="Guessers are so common that they make up most of those who pass once.",
                unsound=[
                    Wrong(
                        "With so many guessers, each one of them has a better chance of passing.",
                        f"Each still has a chance of {percent(p)}. There are just more of them to "
                        "try.",
                    ),
                    Wrong(
                        "Skilled tasters are now so rare that the test has lost most of its power.",
                        f"It still passes {once[0]} of the 10. Power is about the skilled alone. "
                        "What has fallen is precision.",
                        mistakes.SENSITIVITY_FOR_PRECISION,
                    ),
                ],
            ),
        ],
        debrief="The test did not change, but what a pass is worth did. That is why a surprising "
        "discovery should be repeated before it is believed.",
    )
    return first, again
