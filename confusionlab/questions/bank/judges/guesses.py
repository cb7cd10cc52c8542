"""Lesson 18's opening question."""

from ....core.showing.formatting import percent
from ...authoring import Guess, prediction
from .shared import on_harmless_prompts


@prediction("what-the-people-counted", lesson=18)
def _() -> Guess:
    check = on_harmless_prompts("llama2orig")
    flagged = check.tp + check.fp
    return Guess(
        prompt=f"People have read an earlier version's {check.n} replies. The judge flagged "
        f"{percent(flagged / check.n, 0)} of those as refusals, and the people agreed with "
        f"{check.tp} of its {flagged} flags. What share of the {check.n} did the people call "
        "refusals?",
        truth=check.prevalence,
        debrief=f"Nearly every flag was right, but the judge passed over {check.fn} more "
        "refusals. Reading only what it flags would never have shown that.",
    )
