"""The truth in one file and the predictions in another, as one table."""

import re
from dataclasses import replace

import numpy as np

from ..core.showing.display import listing, plural
from .messages import InputError, Option, Unclear, Way, quoted
from .names import folded, is_id, role_of
from .table import BETWEEN, Column, Table

BY_ORDER = "order"  # in place of a column: the first row goes with the first, and so on


def join(first: Table, second: Table, on: str | None) -> Table:
    """The rows keep the first file's order. Where the names of columns clash, it has the truth."""
    if _says_predicted(first.source) and not _says_predicted(second.source):
        first, second = second, first
    notes = [*first.notes, *second.notes]
    on = on or _shared_id(first, second)
    if on == BY_ORDER and on not in first.names:
        if len(first.lines) != len(second.lines):
            raise InputError(
                f"{first.source} has {plural(len(first.lines), 'row')} and {second.source} has "
                f"{len(second.lines):,}, so they cannot be paired by their order."
            )
        theirs = dict(second.columns)
        notes.append("Paired the rows of the two files by their order.")
    else:
        names = (on, on) if on in first.names or "=" not in on else on.split("=", 1)
        key, other = first.column(names[0]), second.column(names[1])
        order = _partners(key, other, first.source, second.source)
        theirs = {n: _reordered(c, order) for n, c in second.columns.items() if c is not other}
        notes.append(f"Joined the two files on {quoted(key.name)}.")
    ours = dict(first.columns)
    # With the same name on both sides, as "label", only the file says which is the truth.
    alike = {folded(name): name for name in ours}
    clashes = {name: alike[folded(name)] for name in theirs if folded(name) in alike}
    differ = [name for name, mine in clashes.items() if list(ours[mine]) != list(theirs[name])]
    answers = [name for name in differ or clashes if not is_id(name)]
    has_roles = any(
        role_of(name) in ("predicted", "score") for name in theirs if name not in clashes
    )
    roles = {}
    for name, mine in clashes.items():
        column = theirs.pop(name)
        if name in differ or (answers == [name] and not has_roles):
            new = f"{name} ({second.source})"
            theirs[new] = replace(column, name=new)
            roles = {"actual": mine, "predicted": new} if answers == [name] else {}
    source = f"{first.source} and {second.source}"
    return Table(source, ours | theirs, first.lines, notes, likely={} if has_roles else roles)


def _says_predicted(source: str) -> bool:
    return bool(re.search("pred|submi|output", source, re.IGNORECASE))


def _shared_id(first: Table, second: Table) -> str:
    theirs = set(map(folded, second.names))
    shared = [name for name in first.names if folded(name) in theirs]
    if len(ids := [name for name in shared if is_id(name)]) == 1:
        return ids[0]
    unique = [n for n in shared if len(set(cells := first.columns[n].head())) == len(cells)]
    ways = [Way(f"The same {quoted(name)}", {Option.ON: name}) for name in unique[:5]]
    for mine in filter(is_id, first.names[:20]):
        pairs = [other for other in second.names[:20] if is_id(other) and mine not in shared]
        ways += [Way(f"{quoted(mine)} is {quoted(x)}", {Option.ON: f"{mine}={x}"}) for x in pairs]
    if len(first.lines) == len(second.lines):
        ways.append(Way("They are in the same order", {Option.ON: BY_ORDER}))
    if ways:
        raise Unclear(f"Which rows of {first.source} and {second.source} belong together?", *ways)
    raise InputError(
        f"{first.source} has {listing(first.names, 20)}, and {second.source} has "
        f"{listing(second.names, 20)}. Name the id in each, as in id=case, with ",
        Option.ON,
    )


def _partners(key: Column, other: Column, first: str, second: str) -> np.ndarray:
    """For each row of the first file, its row in the second."""
    ours, theirs = _ids(key), _ids(other)
    orders = []
    for column, ids, source in ((key, ours, first), (other, theirs, second)):
        order = ids.argsort(kind="stable")
        if (ranked := ids[order])[0] == "":
            raise InputError(f"{source} has no id at {column.where(order[0])}. Fill it in.")
        if (twice := np.flatnonzero(ranked[1:] == ranked[:-1])).size:
            a, b = order[twice[0] : twice[0] + 2]
            raise InputError(
                f"{source} has the id {quoted(ids[a])} twice, at {column.where(a)} and "
                f"{column.where(b)}. Each case needs an id of its own."
            )
        orders.append(order)
    if not np.array_equal(ours[orders[0]], theirs[orders[1]]):
        sides = ((key, ours, theirs, first, second), (other, theirs, ours, second, first))
        for column, ids, rest, here, there in sides:
            known = set(rest.tolist())
            if lone := [i for i, each in enumerate(ids.tolist()) if each not in known]:
                raise InputError(
                    f"{here} has {plural(len(lone), 'id')} with no partner in {there}, first "
                    f"{quoted(ids[lone[0]])} at {column.where(lone[0])}. Give both files the same "
                    "cases: leaving some out could flatter the result."
                )
    partners = np.empty_like(orders[1])
    partners[orders[0]] = orders[1]
    return partners


def _ids(column: Column) -> np.ndarray:
    """pandas writes the id 7 as 7.0 once its column has held a gap."""
    if not len(column):
        raise InputError(f"There are no rows under {quoted(column.name)}.")
    blocks = (re.sub(r"(?<=\d)\.0(?=\0|$)", "", b) if ".0" in b else b for b in column.blocks)
    cells = [cell.strip() for block in blocks for cell in block.split(BETWEEN)]
    return np.array(cells, dtype=np.dtypes.StringDType())


def _reordered(column: Column, order: np.ndarray) -> Column:
    cells = np.array(list(column), dtype=object)[order]
    return Column.of(column.name, cells, column.lines[order], column.line_word)
