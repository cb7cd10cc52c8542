"""Drawn comparisons of two classifiers that met different mixes of cases."""

from ....core.showing.formatting import percent
from ...authoring import Draw, Question, Share, Table, Wrong, drawn
from ...claims import choice_question
from .mistakes import MIX_IGNORED

_TASKS = (  # what is done, the unit, the easy kind and the hard kind
    ("Two programs read addresses.", "envelopes", "typed", "handwritten"),
    ("Two apps name the bird in a recording.", "recordings", "quiet", "noisy"),
    ("Two cameras read number plates.", "plates", "clean", "muddy"),
    ("Two programs look for fractures.", "X-rays", "sharp", "blurred"),
)


def _two_trials(
    draw: Draw,
) -> tuple[list[str | Table], tuple[str, str, str], list[tuple[int, int]], list[int]]:
    """The prompt, the unit and kinds, and for A and B two accuracies and the share of hard."""
    story, unit, easy, hard = draw.pick(_TASKS)
    high, low = draw.integer(80, 88, 2), draw.integer(40, 60, 2)
    rates = draw.shuffled(
        [(high, low), (high + draw.integer(4, 8, 2), low + draw.pick((-12, 6, 10)))]
    )
    mixes = draw.shuffled([draw.integer(10, 30, 10), draw.integer(60, 80, 10)])
    cells = [
        [
            f"{on_easy * (100 - mix) // 20} of {5 * (100 - mix)}",
            f"{on_hard * mix // 20} of {5 * mix}",
        ]
        for (on_easy, on_hard), mix in zip(rates, mixes, strict=True)
    ]
    table = Table(
        row_axis="Maker", rows="AB", column_axis="Right answers", columns=(easy, hard), cells=cells
    )
    return (
        [f"{story} Each was tried by its maker, on a different set of 500 {unit}.", table],
        (unit, easy, hard),
        rates,
        mixes,
    )


def _overall(rates: tuple[int, int], mix: int) -> float:
    return (rates[0] * (100 - mix) + rates[1] * mix) / 10_000


@drawn("better-on-each-kind", lesson=13, topic="audit")
def _(draw: Draw) -> Question:
    story, (unit, easy, hard), (a, b), mixes = _two_trials(draw)
    by_total = _overall(a, mixes[0]) < _overall(b, mixes[1])
    wins = [on_a > on_b for on_a, on_b in zip(a, b, strict=True)]
    options = [
        Wrong(
            f"Maker {name}, whatever the mix",
            f"{name} has the higher total, but it was tried on an easier mix. Compare kind by "
            "kind.",
            MIX_IGNORED,
        )
        if k == by_total
        else Wrong(
            f"Maker {name}, whatever the mix",
            f"Compare the two on {easy} {unit}, and again on {hard} ones.",
        )
        for k, name in enumerate("AB")
    ]
    options.append(
        Wrong(
            "It depends on the mix",
            "That needs each to be ahead on one kind. Work out all four shares.",
        )
    )
    return choice_question(
        [
            *story,
            f"Suppose that these rates hold. On one and the same pile of {unit}, **which would be "
            "right more often**?",
        ],
        options[0 if all(wins) else 2 if any(wins) else 1].value,
        options,
        "The totals come from different mixes. Compare the shares within each kind.",
        f"On {easy} {unit}, A gets {a[0]}% and B {b[0]}%. On {hard} ones, A gets {a[1]}% and B "
        f"{b[1]}%. "
        + (
            "One is ahead on both kinds, and so on any mix."
            if wins[0] == wins[1]
            else "Each is ahead on one kind, so the mix decides."
        ),
    )


@drawn("rate-on-the-same-mix", lesson=13, topic="audit")
def _(draw: Draw) -> Question:
    story, (unit, easy, hard), rates, mixes = _two_trials(draw)
    k = draw.integer(0, 1)
    name, other, own, mix = "AB"[k], "BA"[k], rates[k], mixes[1 - k]
    return Share(
        prompt=[
            *story,
            f"What accuracy would you expect of **{name} on the {unit} that {other} was tried "
            "on**?",
        ],
        answer=_overall(own, mix),
        wrong=[
            Wrong(
                _overall(own, mixes[k]), f"That is {name}'s accuracy on its own mix.", MIX_IGNORED
            ),
            Wrong(
                sum(own) / 200, "That would hold if the two kinds were equally common.", MIX_IGNORED
            ),
            Wrong(
                _overall(rates[1 - k], mix),
                f"That is {other}'s accuracy. Use its mix, with {name}'s rates.",
            ),
        ],
        hint=f"Take the two rates from {name}'s row, and the two numbers of {unit} from {other}'s.",
        solution=f"{name} gets {own[0]}% of {easy} {unit} right, and {own[1]}% of {hard} ones. Of "
        f"{other}'s, {mix}% are {hard}. So expect {100 - mix}% × {own[0]}% + {mix}% × {own[1]}% = "
        f"{percent(_overall(own, mix))}.",
    )
