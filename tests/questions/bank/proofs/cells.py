"""Lesson 02: the four cells, their layouts and the two errors."""

from tests.questions.answers.cells import cell_asked_for
from tests.questions.answers.counting import NAMES, captioned, told
from tests.questions.answers.prompts import CELL_OF, Cells

from . import proves

TOTALS = {
    "actual positives": ("tp", "fn"),
    "actual negatives": ("tn", "fp"),
    "predicted positives": ("tp", "fp"),
    "predicted negatives": ("tn", "fn"),
}
TEXTBOOK = {
    ("top", "left"): "tp",
    ("top", "right"): "fn",
    ("bottom", "left"): "fp",
    ("bottom", "right"): "tn",
}
SWAPS = {"fn fp": "fp-for-fn", "fn tn": "true-as-positive", "tn tp": "wrong-positive-class"}


def cells_called(p, phrase):
    """The cells of "spam, but delivered", "actually spam", "blocked" or "predicted rightly"."""
    if phrase.startswith("predicted "):
        return {"rightly": ("tp", "tn"), "wrongly": ("fp", "fn")}[phrase.split()[1]]
    roles = set(map(p.role, phrase.removeprefix("actually ").replace(" but", "").split(", ")))
    return [cell for both, cell in CELL_OF.items() if roles <= both]


def by_position(p):
    """The counts that stand where the textbook has TP, FN, FP and TN."""
    return dict(zip(TEXTBOOK.values(), p.table.to_numpy().ravel(), strict=True))


def swap(*cells):
    return SWAPS.get(" ".join(sorted(cells)), "")


def swapped_tables(tp, fp, fn, tn):
    return {
        "swapped the (?:two )?errors @fp-for-fn": {"fp": fn, "fn": fp},
        "true negative is @true-as-positive": {"fn": tn, "tn": fn},
        "as (?:the )?positive @wrong-positive-class": {"tp": tn, "fp": fn, "fn": fp, "tn": tp},
    }


@proves("cells-from-table")
def _(p, right):
    first = "first" if p.role(p.table.index[0]) in ("positive", "flagged") else "last"
    layout = (
        f"rows are the {p.table.index.name.lower()} class, and the positive class comes {first}"
    )
    return {
        "Solution": [*p.cells],
        f"by position.*{layout} @wrong-layout": by_position(p),
        **swapped_tables(*p.cells),
    }


@proves("one-cell-from-table")
def _(p, right):
    return {"Solution": right} | {
        f"those are the {name} @{swap(cell, cell_asked_for(p))}": [getattr(p.cells, cell)] * 2
        for name, cell in NAMES.items()
    }


@proves("cell-from-words")
def _(p, right):
    cells, asked = told(p), cell_asked_for(p)
    return {"cells": cells, "Solution": right} | {
        f": the {name} @{swap(cell, asked)}": [getattr(cells, cell)] * 2
        for name, cell in NAMES.items()
    }


@proves("cell-from-bare-array")
def _(p, right):
    tn, fp, fn, tp = array = p.numbers[-4:]
    return {
        "cells": Cells(tp, fp, fn, tn),
        "Solution": right,
        "textbook layout @wrong-layout": array[[*TEXTBOOK.values()].index(cell_asked_for(p))],
    }


@proves("cell-from-a-caption")
def _(p, right):
    places = {cell: place for place, cell in captioned(p).items()}
    return {
        "Solution": [" ".join(places[cell_asked_for(p)]), right],
        "this course's layout @wrong-layout": by_position(p)[cell_asked_for(p)],
        "those are the (.+)\\.": lambda name: p.table.loc[places[NAMES[name]]],
    }


@proves("copy-into-another-layout")
def _(p, right):
    place = tuple(p.read(r"in the (\w+) (\w+) cell"))
    return {
        "Solution": right,
        f"{' '.join(place)} now @wrong-layout": by_position(p)[TEXTBOOK[place]],
        "“(.+)”, which belong": lambda name: [getattr(p.cells, *cells_called(p, name))] * 2,
    }


@proves("class-total-from-table")
def _(p, right):
    by, side = p.read(r"How many (\w+) (\w+)")
    other = f"{'actual' if by == 'predicted' else 'predicted'} {side}"
    counts = {name: [getattr(p.cells, c) for c in cells] for name, cells in TOTALS.items()}
    return {
        "Solution": [*counts[f"{by} {side}"] * 2, right],
        f"Those are the {other} @predicted-for-actual": sum(counts[other]),
        f"only the true {side} @cell-left-out": counts[other][0],
    }


@proves("flaw-in-four-counts")
def _(p, right):
    def steps(name):
        counts = [getattr(p.cells, cell) for cell in TOTALS.get(name) or [NAMES[name]]]
        return [*counts, *[sum(counts)] * len(counts)]

    return {r"“There are \d+ (\w+ \w+)": steps}


@proves("error-count-from-table")
def _(p, right):
    return {
        "Solution": right,
        "a false alarm, which is a Type I error @type-i-for-type-ii": [p.cells.fp] * 2,
        "a miss, which is a Type II error @type-i-for-type-ii": [p.cells.fn] * 2,
        "both kinds": p.cells.fp + p.cells.fn,
    }


@proves("error-count-from-totals")
def _(p, right):
    n, positives, flagged, tp = p.numbers
    fp, fn = flagged - tp, positives - tp
    sizes = {"positive": positives, "flagged": flagged}
    return {
        "cells": Cells(tp, fp, fn, n - flagged - fn),
        "Solution": [tp + right, tp, right],
        "Those are the Type I errors @type-i-for-type-ii": [fp, fp],
        "Those are the Type II errors @type-i-for-type-ii": [fn, fn],
        r"all the \w+ \w+ (.+?)\.": lambda group: sizes[p.role(group)],
    }


@proves("error-rate-from-rates")
def _(p, right):
    found, cleared = p.rates
    return {
        "Solution": [1 - right, right],
        "1 − specificity, the Type I error @type-i-for-type-ii": 1 - cleared,
        "1 − sensitivity, the Type II error @type-i-for-type-ii": 1 - found,
        "the sensitivity: actual positives @complement": found,
        "the specificity: actual negatives @complement": cleared,
    }
