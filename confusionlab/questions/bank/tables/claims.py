"""Drawn claims, sound and flawed, to be told apart."""

from ....core.showing.formatting import percent
from ...authoring import Draw, Question, drawn, mistakes
from ...claims import figure, flaw_question
from ...scenarios.surveys import ALL_SURVEYS, counts_table
from .mistakes import SHARE_OF_ALL


@drawn("flaw-in-a-survey", lesson=1, topic="tables")
def _(draw: Draw) -> Question:
    survey = draw.pick(ALL_SURVEYS)
    table = survey.draw_table(draw)
    counts, claims = table.counts.tolist(), []
    for i, j in ((0, 0), (0, 1), (1, 0), (1, 1)):
        row, column = (
            (survey.in_row[i], sum(counts[i])),
            (survey.in_column[j], counts[0][j] + counts[1][j]),
        )
        (group, size), (trait, other) = draw.shuffled([row, column])
        count = counts[i][j]
        divisor, mistake = draw.pick([(other, mistakes.ROW_FOR_COLUMN), (table.n, SHARE_OF_ALL)])
        why = f"Divide by the {size} who {group}: {count} / {size} = {percent(count / size, 0)}."
        claims.append(
            figure(
                f"Of those who {group}, {{}} {trait}.", count / size, count / divisor, why, mistake
            )
        )
    hint = "For each, add up the group that comes after “of those who”, and divide by that."
    return flaw_question(draw, [survey.story, counts_table(table)], claims, hint)
