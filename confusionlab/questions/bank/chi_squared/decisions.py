"""The decision of lesson 12."""

from ....core.contingency import ContingencyTable
from ....core.showing.formatting import percent
from ....data import examples
from ...authoring import Wrong
from ...decisions import Call, Decision, Option, decision
from .mistakes import P_AS_STRENGTH

_MEN = 10_000
_OUTCOMES = {"Heart attacks": "wine", "Ulcers": "olive"}
# The trial's final report: New England Journal of Medicine (1989), 321:129–135.
_ULCERS = ContingencyTable([[169, 11037 - 169], [138, 11034 - 138]], rows=("aspirin", "placebo"))


@decision("aspirin-for-a-healthy-man", lesson=12)
def _() -> Decision:
    trial = examples.aspirin
    untreated, treated = _MEN * trial.proportions()[:, 0]
    more, fewer = (round(each) for each in _MEN * _ULCERS.proportions()[:, 0])
    low, high = _ULCERS.interval("relative_risk")
    spared, ulcers = round(untreated) - round(treated), more - fewer
    first = Call(
        prompt="Your patient is much like the men in the trial. Its final report also counted "
        f"gut ulcers: {_ULCERS.counts[0, 0]} on aspirin and {_ULCERS.counts[1, 0]} on the placebo. "
        f"That is a relative risk of {_ULCERS.relative_risk:.2f}, with an interval from {low:.2f} "
        f"to {high:.2f}. **What do you advise?**",
        among=f"Of {_MEN:,} men like him, over five years",
        outcomes=_OUTCOMES,
        options=[
            Option(
                "Take aspirin",
                (treated, more),
                f"At the trial's rates, {spared} fewer men have a heart attack, and {ulcers} more "
                "get an ulcer.",
                sound="The attacks prevented outnumber the extra ulcers, and an attack is worse.",
                unsound=[
                    Wrong(
                        "A p-value below one in a million means that the benefit to him will be "
                        "very large.",
                        f"It means that luck is a poor explanation. The benefit is {spared} "
                        f"attacks in {_MEN:,} men.",
                        P_AS_STRENGTH,
                    ),
                    Wrong(
                        "The interval for ulcers includes 1, so aspirin does not cause them.",
                        f"It also includes {percent(high - 1, 0)} more ulcers. The harm is "
                        "unproved here, which is not the same as absent.",
                    ),
                ],
            ),
            Option(
                "Do without",
                (untreated, fewer),
                f"{spared} more men have a heart attack. But {_MEN - round(untreated):,} would "
                "have had none either way, and they are spared five years of pills.",
                sound="It cuts his risk by less than one point, and it may do him harm.",
                unsound=[
                    Wrong(
                        f"Cramér's V is only {trial.cramers_v:.2f}, so aspirin makes no real "
                        "difference to heart attacks.",
                        "V is small because attacks are rare. Aspirin prevented nearly half.",
                    ),
                    Wrong(
                        "So few of the men had a heart attack that the result could easily be "
                        "luck.",
                        f"{trial.counts[:, 0].sum()} attacks are plenty. The interval for the "
                        "relative risk is far from 1.",
                    ),
                ],
            ),
        ],
        debrief="A p-value cannot weigh good against harm. Counts can, but these are from one old "
        "trial. With later trials and serious bleeding counted, the US Preventive Services Task "
        "Force (2022) advises against starting aspirin at sixty.",
    )
    untreated, treated = untreated / 10, treated / 10
    few = round(untreated) - round(treated)
    again = Call(
        prompt="His son asks too. Suppose that his risk of a heart attack is a tenth of his "
        "father's, while both relative risks, and his risk of an ulcer, are the same. "
        "**What do you advise him?**",
        among=f"Of {_MEN:,} men like the son, over five years",
        outcomes=_OUTCOMES,
        options=[
            Option(
                "Take aspirin",
                (treated, more),
                f"It still nearly halves heart attacks. Now that is {few} fewer, for the same "
                f"{ulcers} more ulcers.",
                sound="He would accept three or four ulcers to avoid one heart attack.",
                unsound=[
                    Wrong(
                        "The relative risk is the same, so he gains just as much as his father.",
                        f"The same share of a smaller risk is a smaller gain: {few} attacks in "
                        f"{_MEN:,}, against {spared}.",
                    ),
                    Wrong(
                        "It nearly halves the risk, so it helps nearly one man in two.",
                        f"It helps nearly half of the {round(untreated)} who would have had an "
                        "attack. The rest had none to prevent.",
                    ),
                ],
            ),
            Option(
                "Do without",
                (untreated, fewer),
                f"{few} more men have a heart attack, and {ulcers} fewer get an ulcer.",
                sound="Ten times as many men must be treated for each attack prevented.",
                unsound=[
                    Wrong(
                        "At a tenth of the risk, aspirin prevents only a tenth as large a share "
                        "of attacks.",
                        "The share prevented is the same. It is the number of attacks that shrank.",
                    ),
                    Wrong(
                        "A trial a tenth the size is not significant, so it would not work for "
                        "him.",
                        "That was about the size of a study. This is about the size of his risk.",
                    ),
                ],
            ),
        ],
        debrief="“Halves heart attacks” is as true of the son as of the father. Always ask: half "
        "of what?",
    )
    return first, again
