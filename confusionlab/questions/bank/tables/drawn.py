"""Questions with fresh numbers, for practice and homework."""

from ....core.contingency import ContingencyTable
from ....core.showing.formatting import percent
from ...authoring import Count, Draw, Number, Question, Share, Table, Wrong, drawn, mistakes
from ...claims import choice_question
from ...scenarios.surveys import ALL_SURVEYS, SURVEYS, Survey, counts_table
from .mistakes import CELL_FOR_MARGIN, COUNTS_FOR_SHARES, SHARE_OF_ALL
from .shared import Asked, share_question


def _drawn_cell(draw: Draw) -> tuple[Survey, ContingencyTable, int, int]:
    survey = draw.pick(SURVEYS)
    return survey, survey.draw_table(draw), draw.integer(0, 1), draw.integer(0, 1)


@drawn("row-or-column-percentage", lesson=1, topic="tables")
def _(draw: Draw) -> Question:
    survey, table, i, j = _drawn_cell(draw)
    row, column = survey.in_row[i], survey.in_column[j]
    if draw.chance():
        return share_question(table, i, j, "row", survey.story, Asked(row, column))
    return share_question(table, i, j, "column", survey.story, Asked(column, row))


@drawn("add-up-a-margin", lesson=1, topic="tables")
def _(draw: Draw) -> Question:
    survey, table, i, j = _drawn_cell(draw)
    by, line, trait = draw.pick(
        [
            ("row", table.counts[i].tolist(), survey.in_row[i]),
            ("column", table.counts[:, j].tolist(), survey.in_column[j]),
        ]
    )
    one_cell = f"That is one cell. Everyone in the {by} counts, so add up all of its cells."
    return Count(
        prompt=[survey.story, counts_table(table), f"How many **{trait}**?"],
        answer=sum(line),
        wrong=[Wrong(count, one_cell, CELL_FOR_MARGIN) for count in line],
        hint="The question sets one condition, not two, so it asks for a margin.",
        solution=f"Add up that {by}: {line[0]:,} + {line[1]:,} = {sum(line):,}.",
    )


@drawn("turn-the-percentage-round", lesson=1, topic="tables")
def _(draw: Draw) -> Question:
    survey = draw.pick(SURVEYS)
    sizes = [draw.integer(40, 400, 20) for _ in range(2)]
    rates = [draw.integer(10, 90, 5) for _ in range(2)]
    first, second = (size * rate // 100 for size, rate in zip(sizes, rates, strict=True))
    group, trait = survey.in_row[0], survey.in_column[0]
    facts = " ".join(
        f"Of the {size} who {row}, {rate}% {trait}."
        for size, row, rate in zip(sizes, survey.in_row, rates, strict=True)
    )
    return Share(
        prompt=[f"{survey.story} {facts}", f"Of those who **{trait}**, what share **{group}**?"],
        answer=first / (first + second),
        wrong=[
            Wrong(
                rates[0] / 100,
                f"That {rates[0]}% is a share of the {sizes[0]} who {group}. The question turns it "
                f"round: its whole is all those who {trait}, from both groups.",
                mistakes.ROW_FOR_COLUMN,
            ),
            Wrong(
                first / sum(sizes),
                f"You divided by everyone. Keep only those who {trait}.",
                SHARE_OF_ALL,
            ),
            Wrong(
                rates[0] / sum(rates),
                "You added percentages of two groups that differ in size. Turn them into counts.",
            ),
        ],
        behind=Table(
            row_axis="Group",
            rows=survey.rows,
            column_axis="Outcome",
            columns=survey.columns,
            cells=[[first, sizes[0] - first], [second, sizes[1] - second]],
        ),
        hint="Turn each percentage back into a count, and draw the table.",
        solution=f"{rates[0]}% of {sizes[0]} is {first}; {rates[1]}% of {sizes[1]} is {second}. "
        f"So {first + second} {trait}, and {first} / {first + second} = "
        f"{percent(first / (first + second))}.",
    )


@drawn("fill-in-a-cell", lesson=1, topic="tables")
def _(draw: Draw) -> Question:
    survey, i, j = draw.pick(ALL_SURVEYS), draw.integer(0, 1), draw.integer(0, 1)
    counts = survey.draw_table(draw).counts.tolist()
    rows, columns = [sum(row) for row in counts], [sum(c) for c in zip(*counts, strict=True)]
    given, beside, answer = counts[1 - i][1 - j], counts[1 - i][j], counts[i][j]
    cells: list[list[object]] = [["", "", rows[0]], ["", "", rows[1]], [*columns, sum(rows)]]
    cells[1 - i][1 - j], cells[i][j] = given, "?"
    table = Table(
        row_axis=survey.titles[0],
        rows=(*survey.rows, "total"),
        column_axis=survey.titles[1],
        columns=(*survey.columns, "total"),
        cells=cells,
    )
    row, column = survey.in_row[i], survey.in_column[j]
    return Count(
        prompt=[
            f"{survey.story} Three cells have been rubbed out.",
            table,
            f"How many **{row} and {column}**?",
        ],
        answer=answer,
        wrong=[
            Wrong(rows[i], f"That is a margin: all who {row}, in both columns.", CELL_FOR_MARGIN),
            Wrong(
                columns[j], f"That is a margin: all who {column}, in both rows.", CELL_FOR_MARGIN
            ),
            Wrong(beside, f"Those {survey.in_row[1 - i]} and {column}. One more step is needed."),
            Wrong(
                counts[i][1 - j],
                f"Those {row} and {survey.in_column[1 - j]}. One more step is needed.",
            ),
        ],
        hint="Start with a row or a column in which only one cell is missing.",
        solution=f"Of the {rows[1 - i]} who {survey.in_row[1 - i]}, {rows[1 - i]} − {given} = "
        f"{beside} {column}. The rest of that column {row}: {columns[j]} − {beside} = {answer}.",
    )


@drawn("count-the-records", lesson=1, topic="tables")
def _(draw: Draw) -> Question:
    survey, i, j = draw.pick(ALL_SURVEYS), draw.integer(0, 1), draw.integer(0, 1)
    records = [(draw.integer(0, 1), draw.integer(0, 1)) for _ in range(draw.integer(14, 20))]
    in_row = [b for a, b in records if a == i]
    cell, in_column = in_row.count(j), sum(b == j for _, b in records)
    draw.require(cell > 1 and len(in_row) < len(records) and in_column < len(records))
    row, column = survey.in_row[i], survey.in_column[j]
    listed = " ".join(f"({survey.rows[a]}, {survey.columns[b]})" for a, b in records)
    return Count(
        prompt=[
            f"{survey.story} Each pair in brackets is one person.",
            listed,
            f"In the contingency table, what count goes in the cell for those who **{row} and "
            f"{column}**?",
        ],
        answer=cell,
        wrong=[
            Wrong(
                len(in_row),
                f"That is all who {row}: a margin. A cell meets two conditions.",
                CELL_FOR_MARGIN,
            ),
            Wrong(
                in_column,
                f"That is all who {column}: a margin. A cell meets two conditions.",
                CELL_FOR_MARGIN,
            ),
        ],
        hint="Go along the list, and make a tally mark only when both halves of a pair fit.",
        solution=f"In all, {len(in_row)} {row}. Leave out the {len(in_row) - cell} of them who "
        f"{survey.in_column[1 - j]}: {len(in_row)} − {len(in_row) - cell} = {cell}.",
    )


@drawn("count-from-a-percentage", lesson=1, topic="tables")
def _(draw: Draw) -> Question:
    survey, n, share = draw.pick(ALL_SURVEYS), draw.integer(400, 800, 100), draw.integer(15, 60, 5)
    row, column = (
        (draw.pick(survey.in_row), draw.integer(100, 300, 20)),
        (survey.in_column[0], draw.integer(80, 200, 20)),
    )
    (group, size), (trait, other) = draw.shuffled([row, column])
    both = size * share // 100
    draw.require(both < other and size + other - both < n)
    return Count(
        prompt=f"{survey.story} Of {n} people, {row[1]} {row[0]}, and {column[1]} {column[0]}. Of "
        f"those who {group}, {share}% {trait}.\n\nHow many **{row[0]} and {column[0]}**?",
        answer=both,
        wrong=[
            Wrong(
                other * share // 100,
                f"You took {share}% of those who {trait}. It is a share of those who {group}.",
                mistakes.ROW_FOR_COLUMN,
            ),
            Wrong(
                n * share // 100,
                f"You took {share}% of everyone. It is a share of those who {group}.",
                SHARE_OF_ALL,
            ),
        ],
        hint=f"Ask “{share}% of whom?” The words after “of those who” name the group.",
        solution=f"The {share}% is a share of the {size} who {group}: {share}% of {size} = {both}.",
    )


def _two_groups(draw: Draw, shares: list[int]) -> tuple[Survey, list[int], list[int], Table]:
    """Rows of unlike size, with these percentages in the first column. Gives sizes, then counts."""
    survey = draw.pick(ALL_SURVEYS)
    sizes = draw.shuffled([draw.integer(40, 100, 20), draw.integer(160, 400, 20)])
    counts = [size * share // 100 for size, share in zip(sizes, shares, strict=True)]
    table = survey.table([[count, size - count] for count, size in zip(counts, sizes, strict=True)])
    return survey, sizes, counts, counts_table(table)


def _row_shares(survey: Survey, sizes: list[int], counts: list[int]) -> str:
    return " ".join(
        f"Of the {size} who {group}, {count} {survey.in_column[0]}: {percent(count / size, 0)}."
        for group, size, count in zip(survey.in_row, sizes, counts, strict=True)
    )


@drawn("which-group-is-likelier", lesson=1, topic="tables")
def _(draw: Draw) -> Question:
    first, gap = draw.integer(20, 45, 5), draw.pick((-1, 0, 1))
    shares = [first, first + gap * draw.integer(10, 15, 5)]
    survey, sizes, counts, table = _two_groups(draw, shares)
    draw.require(counts[0] != counts[1])
    options = [
        Wrong(
            f"Those who {group}",
            "That group has the larger count, but it is also the larger group. Compare shares.",
            COUNTS_FOR_SHARES,
        )
        if count == max(counts)
        else Wrong(f"Those who {group}", "Work out each row's percentage, and compare them.")
        for group, count in zip(survey.in_row, counts, strict=True)
    ]
    options.append(
        Wrong(
            "Neither: the shares are the same",
            "Divide each count by its own row's total. The two differ.",
        )
    )
    return choice_question(
        [
            survey.story,
            table,
            f"In which group is it **more common** to find people who {survey.in_column[0]}?",
        ],
        options[{-1: 0, 1: 1, 0: 2}[gap]].value,
        options,
        "The groups differ in size, so turn each count into a share of its own row.",
        _row_shares(survey, sizes, counts),
    )


@drawn("gap-between-two-rows", lesson=1, topic="tables")
def _(draw: Draw) -> Question:
    shares = [draw.integer(25, 60, 5), draw.integer(5, 40, 5)]
    draw.require(shares[0] > shares[1])
    survey, sizes, counts, table = _two_groups(draw, shares)
    return Number(
        prompt=[
            survey.story,
            table,
            f"In each row, work out how many people in every 100 {survey.in_column[0]}. **How "
            f"much higher** is that number for those who {survey.in_row[0]}?",
        ],
        answer=shares[0] - shares[1],
        unit="per 100",
        wrong=[
            Wrong(
                abs(counts[0] - counts[1]),
                "That is the gap between the counts, and the groups differ in size.",
                COUNTS_FOR_SHARES,
            ),
            Wrong(
                shares[0],
                f"That is the figure for those who {survey.in_row[0]}. Take away the other row's.",
            ),
        ],
        hint="“In every 100” is a percentage. Find each row's, then subtract.",
        solution=f"{_row_shares(survey, sizes, counts)} The gap is {shares[0]} − {shares[1]} = "
        f"{shares[0] - shares[1]}.",
    )


@drawn("count-with-no-link", lesson=1, topic="tables")
def _(draw: Draw) -> Question:
    share = draw.integer(10, 45, 5)
    survey, sizes, counts, _ = _two_groups(draw, [share, share])
    trait = survey.in_column[0]
    return Count(
        prompt=f"{survey.story} Of the {sizes[0]} who {survey.in_row[0]}, {counts[0]} {trait}. "
        f"Another {sizes[1]} {survey.in_row[1]}.\n\nSuppose that the two things are "
        f"**independent**. Leaving luck aside, how many of those {sizes[1]} {trait}?",
        answer=counts[1],
        wrong=[
            Wrong(
                counts[0],
                "That is the same count. Independence means the same share.",
                COUNTS_FOR_SHARES,
            ),
            Wrong(
                sizes[1] // 2,
                "That is half. Independence means the same share in each group, which need not "
                "be a half.",
            ),
        ],
        hint="If the two are independent, knowing someone's group tells you nothing: each group "
        "has the same share.",
        solution=f"In the first group the share is {counts[0]} / {sizes[0]} = {share}%. The "
        f"second has the same share: {share}% of {sizes[1]} = {counts[1]}.",
    )
