"""Questions with fresh numbers, for practice and homework."""

from ....core.showing.formatting import percent
from ...authoring import Draw, Question, Share, Wrong, drawn
from . import mistakes as own
from .shared import kappa_of_shares, kappa_of_table

_RATINGS = (
    "two doctors each say whether the same X-rays show a fracture",
    "two moderators each say whether the same posts are abusive",
    "two teachers each say whether the same essays deserve a distinction",
    "two inspectors each say whether the same welds are faulty",
)


def _story(draw: Draw) -> str:
    return f"In this illustration {draw.pick(_RATINGS)}."


@drawn("kappa-from-table", lesson=15, topic="agreement")
def _(draw: Draw) -> Question:
    n, both = draw.pick([100, 200]), draw.integer(8, 25)
    only_a, only_b = draw.integer(3, 14), draw.integer(3, 14)
    return kappa_of_table(_story(draw), both, only_a, only_b, n - both - only_a - only_b)


@drawn("kappa-from-agreement", lesson=15, topic="agreement")
def _(draw: Draw) -> Question:
    chance = draw.integer(56, 86)
    seen = draw.integer(chance + 3, 96)
    story = (
        f"{_story(draw)} They agree on {seen}%. Chance alone would have them agree on {chance}%. "
        "What is **kappa**?"
    )
    return kappa_of_shares(story, seen / 100, chance / 100)


@drawn("agreement-by-chance", lesson=15, topic="agreement")
def _(draw: Draw) -> Question:
    a, b = draw.integer(10, 40, 5) / 100, draw.integer(10, 40, 5) / 100
    yes, no = a * b, (1 - a) * (1 - b)
    return Share(
        prompt=f"{_story(draw)} One says yes to {percent(a, 0)}, and the other to {percent(b, 0)}. "
        "If their answers were unrelated, on what share would they **agree by chance**?",
        answer=yes + no,
        wrong=[
            Wrong(yes, "They also agree when both say no.", own.CHANCE_ON_ONE_ANSWER),
            Wrong(no, "They also agree when both say yes.", own.CHANCE_ON_ONE_ANSWER),
            Wrong(0.5, "That holds if one of them says yes half of the time.", own.CHANCE_AS_HALF),
        ],
        rarer=[
            Wrong(a + b, "You added their shares. For both to say yes, multiply."),
            Wrong((a + b) / 2, "That is how often they say yes, on average."),
            Wrong(1 - abs(a - b), "That is the most that they could agree, not what chance gives."),
        ],
        hint="Multiply to find how often both say yes. Do the same for no.",
        solution=f"Both say yes to {percent(a, 0)} of {percent(b, 0)}, which is {percent(yes, 2)}. "
        f"Both say no to {percent(1 - a, 0)} of {percent(1 - b, 0)}, which is {percent(no, 2)}. In "
        f"all, {percent(yes, 2)} + {percent(no, 2)} = {percent(yes + no, 2)}.",
    )
