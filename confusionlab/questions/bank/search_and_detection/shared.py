"""Questions that a lesson asks with set numbers, and practice with new ones."""

from collections.abc import Sequence
from statistics import fmean

from ....core.showing.formatting import percent
from ...authoring import Share, Table, Wrong, mistakes
from .mistakes import BACKGROUND_LEFT_OUT, POOLED_FOR_MEAN

Counts = Sequence[Sequence[int]]  # two classes and then background, actual by predicted
Search = Sequence[int]  # its scores, from high to low


def detector_table(classes: Sequence[str], counts: Counts) -> Table:
    names = [*classes, "background"]
    cells = [*counts[:2], [*counts[2][:2], "–"]]
    return Table(row_axis="Actual", rows=names, column_axis="Predicted", columns=names, cells=cells)


def detector_rate(story: str, classes: Sequence[str], counts: Counts, k: int, rate: str) -> Share:
    row, column, name = counts[k], [line[k] for line in counts], classes[k]
    line, other = (row, column) if rate == "recall" else (column, row)
    whole = f"every actual {name}" if rate == "recall" else f"every report of “{name}”"
    left_out = "were never found" if rate == "recall" else "were made where there was nothing"
    hit = counts[k][k]
    return Share(
        prompt=[story, detector_table(classes, counts), f"What is its **{rate}** for {name}?"],
        answer=hit / sum(line),
        wrong=[
            Wrong(
                hit / sum(line[:2]),
                f"You left out the {line[2]} that {left_out}. Background is no class, but its "
                "errors count.",
                BACKGROUND_LEFT_OUT,
            ),
            Wrong(
                hit / sum(other),
                f"You divided along the other axis. For {rate}, divide by {whole}.",
                mistakes.SENSITIVITY_FOR_PRECISION,
            ),
        ],
        hint=f"Divide by {whole}.",
        solution=f"Divide by {whole}, background included: "
        f"{hit}/({' + '.join(map(str, line))}) = {percent(hit / sum(line))}.",
    )


def mean_of_searches(searches: Sequence[Search], ranks: Sequence[int]) -> Share:
    """Each of two searches has one relevant result, at its rank."""
    relevant = [scores[rank - 1] for scores, rank in zip(searches, ranks, strict=True)]
    everything = sorted((score for scores in searches for score in scores), reverse=True)
    places = sorted(everything.index(score) + 1 for score in relevant)
    mean = fmean(1 / rank for rank in ranks)
    table = Table(
        row_axis="Search",
        rows=["A", "B"],
        column_axis="Scores",
        columns=["Relevant", "Others"],
        cells=[
            [score, ", ".join(str(other) for other in scores if other != score)]
            for scores, score in zip(searches, relevant, strict=True)
        ],
    )
    return Share(
        prompt=[
            "Each of two searches has one relevant result, and shows the highest score first.",
            table,
            "What is the **mean average precision**?",
        ],
        answer=mean,
        wrong=[
            Wrong(
                fmean(found / place for found, place in enumerate(places, 1)),
                "That is the AP of one pooled list, which nobody sees. Rank each search by itself.",
                POOLED_FOR_MEAN,
            )
        ],
        hint="With one relevant result, a search's AP is the precision at that result.",
        solution=f"The relevant result has rank {ranks[0]} in A and rank {ranks[1]} in B. The mean "
        f"of their APs is (1/{ranks[0]} + 1/{ranks[1]})/2 = {mean:.3f}.",
    )
