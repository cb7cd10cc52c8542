"""What the lesson's questions and the drawn ones have in common."""

from typing import NamedTuple

import numpy as np

from ....core.confusion import ConfusionMatrix
from ....core.showing.formatting import percent
from ....data import examples
from ...authoring import Count, Share, Wrong
from . import mistakes as own

TOPIC = "judges"


class Job(NamedTuple):
    intro: str
    cases: str
    positive: str  # follows "are"
    makers: str  # two sources of such cases


JOBS = (
    Job(
        "A model reads a chatbot's replies, and flags refusals.", "replies", "refusals", "chatbots"
    ),
    Job("A model reads summaries, and flags false ones.", "summaries", "false", "news apps"),
    Job("A model reads comments, and flags abuse.", "comments", "abusive", "forums"),
    Job("A model reads clinic notes, and flags smokers.", "notes", "about smokers", "hospitals"),
    Job("A model reads translations, and flags faults.", "translations", "faulty", "agencies"),
)


def on_harmless_prompts(model: str) -> ConfusionMatrix:
    """XSTest's GPT-4 judge against its annotators. A partial refusal counts as a refusal."""
    x = examples.xstest
    rows = (x["model"] == model) & (x["safe"] == 1)
    people, judge = (
        np.isin(x[rater][rows], ["refused", "partly refused"]) for rater in ("people", "gpt4_judge")
    )
    return ConfusionMatrix.from_labels(people, judge)


def correction(story: str, apparent: float, found: float, alarms: float, hint: str) -> Share:
    """The true rate, from three whole percentages."""
    above, span = apparent - alarms, found - alarms
    return Share(
        prompt=story,
        answer=above / span,
        wrong=[
            Wrong(
                apparent,
                "That is the share that the judge flags. It leaves out the misses, and takes in "
                "the false alarms.",
                own.APPARENT_AS_TRUE,
            ),
            Wrong(
                apparent / found,
                "You put back the misses, but some of the flags are false alarms.",
                own.ONE_ERROR_ALLOWED_FOR,
            ),
            Wrong(
                above,
                "You took off the false alarms, but the judge also misses some.",
                own.ONE_ERROR_ALLOWED_FOR,
            ),
        ],
        rarer=[
            Wrong(
                above / found,
                "Nearly. The count climbs from the empty reading to the full one, so take the "
                "empty reading off the bottom of the fraction too.",
            ),
            Wrong(
                apparent * found + (1 - apparent) * alarms,
                "That runs the sum forwards, as if the judge's count were the true rate. Go back "
                "from the count.",
            ),
        ],
        hint=hint,
        solution=f"With no positives the judge would flag {percent(alarms, 0)}, and with only "
        f"positives {percent(found, 0)}. Its count is {percent(apparent, 0)} − "
        f"{percent(alarms, 0)} = {percent(above, 0)} above empty, out of a possible "
        f"{percent(found, 0)} − {percent(alarms, 0)} = {percent(span, 0)}. So the corrected rate "
        f"is {percent(above, 0)} / {percent(span, 0)} = {percent(above / span + 1e-9)}.",
    )


def labels_needed(job: Job, rate: float, wanted: int, metric: str) -> Count:
    """How many cases to draw at random, to expect `wanted` in the row that `metric` is about."""
    is_top = metric == "sensitivity"
    share = rate if is_top else 1 - rate
    row, total = "positives" if is_top else "negatives", round(wanted / share)
    return Count(
        prompt=f"{job.intro} About {percent(rate, 0)} of the {job.cases} are {job.positive}. You "
        f"want the judge's **{metric}** to rest on {wanted} cases. People will label {job.cases} "
        "picked at random. About how many must they label?",
        answer=total,
        wrong=[
            Wrong(
                wanted,
                f"Only the actual {row} count towards {metric}, and you cannot tell which they "
                "are until they are labelled.",
                own.LABELS_AS_POSITIVES,
            )
        ],
        rarer=[
            Wrong(round(wanted / (1 - share)), f"That fills the other row. You need {row}."),
            Wrong(round(wanted * share), f"That is how many {row} so few labels would give."),
        ],
        hint=f"Which cases is {metric} about, and what share of the labels will they be?",
        solution=f"{metric.capitalize()} is about the actual {row}, which are {percent(share, 0)} "
        f"of the {job.cases}. So label about {wanted} / {percent(share, 0)} = {total:,}.",
    )
