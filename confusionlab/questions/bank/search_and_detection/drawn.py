"""Searches and detectors, with new numbers for each seed."""

from ....core.showing.formatting import percent
from ...authoring import Claim, Draw, Question, Share, Wrong, drawn, flaw_question, mistakes
from ...claims import figure
from .mistakes import BACKGROUND_AS_CLASS, BACKGROUND_LEFT_OUT, UNCOUNTED_AS_ZERO, UNFOUND_LEFT_OUT
from .shared import Counts, detector_rate, detector_table, mean_of_searches

_DETECTORS = (
    ("A road camera finds cars and vans.", ("car", "van")),
    ("A drone finds sheep and goats on a hillside.", ("sheep", "goat")),
    ("A program finds cysts and stones on kidney scans.", ("cyst", "stone")),
    ("A camera finds dents and cracks in steel sheet.", ("dent", "crack")),
)
_SOUGHT = ("articles", "court cases", "recipes", "emails", "patents")


def _detector(draw: Draw) -> tuple[str, tuple[str, str], Counts]:
    story, classes = draw.pick(_DETECTORS)
    counts = [
        [draw.integer(40, 95, 5), draw.integer(2, 9), draw.integer(8, 30)],
        [draw.integer(2, 9), draw.integer(25, 70, 5), draw.integer(8, 30)],
        [draw.integer(6, 25), draw.integer(6, 25), 0],
    ]
    return story, classes, counts


@drawn("rate-of-a-detector", lesson=19, topic="search-and-detection")
def _(draw: Draw) -> Question:
    return detector_rate(*_detector(draw), draw.integer(0, 1), draw.pick(["recall", "precision"]))


@drawn("macro-recall-of-a-detector", lesson=19, topic="search-and-detection")
def _(draw: Draw) -> Question:
    story, classes, counts = _detector(draw)
    hits, sizes = [counts[k][k] for k in range(2)], [sum(row) for row in counts[:2]]
    total = hits[0] / sizes[0] + hits[1] / sizes[1]
    return Share(
        prompt=[story, detector_table(classes, counts), "What is its **macro recall**?"],
        answer=total / 2,
        wrong=[
            Wrong(
                total / 3,
                "You averaged in a recall of 0 for background, which is not a class.",
                BACKGROUND_AS_CLASS,
            ),
            Wrong(
                sum(counts[k][k] / sum(counts[k][:2]) for k in range(2)) / 2,
                "You left out the background column. What was never found was missed.",
                BACKGROUND_LEFT_OUT,
            ),
        ],
        hint="Work out a recall along the whole row of each real class, then take the mean.",
        solution=f"The rows of the real classes add up to {sizes[0]} and {sizes[1]}. The mean of "
        f"their recalls is ({hits[0]}/{sizes[0]} + {hits[1]}/{sizes[1]})/2 = {percent(total / 2)}.",
    )


@drawn("flaw-in-a-detectors-report", lesson=19, topic="search-and-detection")
def _(draw: Draw) -> Question:
    things = draw.pick(["potholes", "faces", "nests", "craters"])
    tp, fp, fn = draw.integer(40, 90), draw.integer(5, 40), draw.integer(5, 40)
    precision, recall, f1 = tp / (tp + fp), tp / (tp + fn), 2 * tp / (2 * tp + fp + fn)
    uncounted = "needs the true negatives, which nobody counted. That does not make them 0."
    claims = [
        Claim(
            "Its accuracy cannot be worked out.",
            f"Its accuracy is {percent(tp / (tp + fp + fn), 0)}.",
            f"Accuracy {uncounted}",
            UNCOUNTED_AS_ZERO,
        ),
        Claim(
            "Its specificity cannot be worked out.",
            "Its specificity is 0%.",
            f"Specificity {uncounted}",
            UNCOUNTED_AS_ZERO,
        ),
        Claim(
            f"Its F1 is {f1:.2f}.",
            "Its F1 cannot be worked out.",
            f"F1 needs no true negatives: 2 × {tp}/(2 × {tp} + {fp} + {fn}) = {f1:.2f}.",
            mistakes.F1_COUNTS_TN,
        ),
        *(
            figure(
                f"Its {name} is {{}}.",
                right,
                wrong,
                f"Its {name} is {tp}/({tp} + {errors}) = {percent(right, 0)}.",
                mistakes.SENSITIVITY_FOR_PRECISION,
            )
            for name, right, wrong, errors in (
                ("precision", precision, recall, fp),
                ("recall", recall, precision, fn),
            )
        ),
    ]
    story = (
        f"A detector marks {things} in photographs. It finds {tp}, misses {fn}, and marks {fp} "
        "places where there is none."
    )
    return flaw_question(draw, story, claims, "Which cells are known, and which does each need?")


def _search(draw: Draw) -> tuple[str, list[int], int]:
    """The story, the ranks of the relevant results, and how many relevant items there are."""
    ranks = sorted(draw.shuffled(range(1, 11))[:3])
    relevant = len(ranks) + draw.integer(1, 4)
    story = (
        f"An archive holds {relevant} {draw.pick(_SOUGHT)} that are relevant to a search. The "
        f"search returns 10 results, and the relevant ones among them have ranks {ranks[0]}, "
        f"{ranks[1]} and {ranks[2]}."
    )
    return story, ranks, relevant


@drawn("rate-at-a-cut-off", lesson=19, topic="search-and-detection")
def _(draw: Draw) -> Question:
    story, ranks, relevant = _search(draw)
    k, rate = draw.integer(3, 8), draw.pick(["precision", "recall"])
    found = sum(rank <= k for rank in ranks)
    draw.require(found)
    whole, other = (k, relevant) if rate == "precision" else (relevant, k)
    rule = "Precision is out of those shown. Recall is out of all that are relevant."
    wrong = [Wrong(found / other, rule, mistakes.SENSITIVITY_FOR_PRECISION)]
    if rate == "recall":
        why = "You left out the relevant ones that the search never returned. They are misses."
        wrong.append(Wrong(found / len(ranks), why, UNFOUND_LEFT_OUT))
    return Share(
        prompt=[story, f"Only the top {k} are shown. What is the **{rate}**?"],
        answer=found / whole,
        wrong=wrong,
        hint="Count the relevant results that are shown. Out of what?",
        solution=f"Relevant results in the top {k}: {found}. So {rate} is "
        f"{found}/{whole} = {percent(found / whole)}.",
    )


@drawn("average-precision-with-misses", lesson=19, topic="search-and-detection")
def _(draw: Draw) -> Question:
    story, ranks, relevant = _search(draw)
    total = sum(found / rank for found, rank in enumerate(ranks, 1))
    precisions = " + ".join(f"{found}/{rank}" for found, rank in enumerate(ranks, 1))
    return Share(
        prompt=[story, "What is its **average precision**?"],
        answer=total / relevant,
        wrong=[
            Wrong(
                total / len(ranks),
                "You averaged over the relevant results that came back. Each one that never came "
                "back counts too, as 0.",
                UNFOUND_LEFT_OUT,
            )
        ],
        hint="Note the precision at each relevant result. What do the others in the archive get?",
        solution="Add the precisions at the relevant results, and divide by all that are relevant: "
        f"({precisions})/{relevant} = {total / relevant:.3f}.",
    )


@drawn("mean-of-two-searches", lesson=19, topic="search-and-detection")
def _(draw: Draw) -> Question:
    scores = sorted(draw.shuffled(range(10, 100, 5))[:8], reverse=True)
    searches = draw.shuffled([scores[:4], scores[4:]])
    return mean_of_searches(searches, (draw.integer(1, 4), draw.integer(1, 4)))
