"""Lesson 01: margins, and row and column percentages."""

import re

from . import proves, share


def cell(p, *phrases):
    return p.line(phrases[0])[p.heading(phrases[1])]


def total(p, phrase):
    return p.line(phrase).sum()


def row_shares(p):
    return [x for yes, no in p.table.to_numpy() for x in (yes + no, yes, share(yes, no))]


@proves("add-up-a-margin")
def _(p, right):
    line = p.line(p.read(r"How many (.+?)\?"))
    way = "row" if line.name in p.table.index else "column"
    return {
        r"Solution\D+(\d+)": lambda n: [way, *sorted(line, key=lambda k: k != int(n)), right],
        f"one cell. Everyone in the {way} @cell-for-margin": set(line),
    }


@proves("row-or-column-percentage")
def _(p, right):
    whole, part = p.read(r"Of those who (.+?), what share (.+?)\?")
    both, size, other, n = (
        cell(p, whole, part),
        total(p, whole),
        total(p, part),
        p.table.sum().sum(),
    )
    way = "row" if p.heading(whole) in p.table.index else "column"
    return {
        "Solution": [f"one {way}", size, both, both, size, right, f"a {way} percentage"],
        f"who {part}, which answers @row-for-column": [both / other, other],
        "divided by all @share-of-all": [both / n, n],
        f"all who {part}, out of everyone @cell-for-margin": other / n,
    }


@proves("turn-the-percentage-round")
def _(p, right):
    group = p.read(r"what share (.+?)\?")
    m, a, n, b = p.numbers
    size, rate = p.read(f"Of the # who {group}, #")
    hits = a * m + b * n
    return {
        "Solution": [a, m, a * m, b, n, b * n, hits, size * rate, hits, right],
        f"who {group}. The question turns it round @row-for-column": [rate, rate, size],
        "divided by everyone @share-of-all": size * rate / (m + n),
        "added percentages": rate / (a + b),
    }


@proves("count-from-a-percentage")
def _(p, right):
    group, rate, other = p.read(r"Of those who (.+?), # (.+?)\.")
    size = p.read(f"# {group}[,.]")
    return {
        "Solution": [rate, size, rate, size, right],
        "Hint": rate,
        f"of those who {other}\\. It @row-for-column": [rate * p.read(f"# {other}[,.]"), rate],
        "of everyone @share-of-all": [rate * p.numbers[0], rate],
    }


@proves("count-the-records")
def _(p, right):
    def count(phrase):
        pairs = re.findall(r"\((.+?), (.+?)\)", p.text)
        return sum(any(re.search(rf"\b{word}\b", phrase) for word in pair) for pair in pairs)

    return {
        r"Solution: In all, \d+ (.+?)\.": lambda row: [
            *[count(row), count(row) - right] * 2,
            right,
        ],
        "all who (.+?): @cell-for-margin": count,
    }


@proves("count-with-no-link")
def _(p, right):
    size, count, other, _ = p.numbers
    return {
        "Solution": [count, size, count / size, count / size, other, right],
        "the same count @counts-for-shares": count,
        "That is half": other / 2,
    }


@proves("fill-in-a-cell")
def _(p, right):
    grid = p.table.to_numpy().tolist()
    ((i, j),) = [(i, j) for i in (0, 1) for j in (0, 1) if grid[i][j] == "?"]
    size, known, column = grid[1 - i][2], grid[1 - i][1 - j], grid[2][j]
    rows, columns = p.table.index, p.table.columns
    return {
        "Solution": [size, size, known, size - known, column, size - known, right],
        f"margin: .*{rows[i]}.* both columns @cell-for-margin": grid[i][2],
        f"margin: .*{columns[j]}.* both rows @cell-for-margin": column,
        f"Those .*{rows[1 - i]}.* and .*{columns[j]}": size - known,
        f"Those .*{rows[i]}.* and .*{columns[1 - j]}": grid[i][2] - right,
    }


@proves("gap-between-two-rows")
def _(p, right):
    _, first, a, _, second, b = steps = row_shares(p)
    return {
        "Solution": [*steps, 100 * a, 100 * b, right],
        "gap between the counts @counts-for-shares": abs(first - second),
        f"figure for .*{p.table.index[0]}": 100 * a,
    }


@proves("which-group-is-likelier")
def _(p, right):
    return {"Solution": row_shares(p)}


@proves("flaw-in-a-survey")
def _(p, right):
    def steps(whole, part):
        both, size = cell(p, whole, part), total(p, whole)
        return [size, both, size, both / size, both / size]

    return {r"“Of those who (.+?), \d+% (.+?)\.": steps}
