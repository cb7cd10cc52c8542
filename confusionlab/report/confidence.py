"""Which class is a score the confidence in: the positive, the negative or the predicted one?"""

import math
import re
from dataclasses import replace

import numpy as np

from ..reading.cells import Label, meaning
from ..reading.labels import MISSING, TooManyClasses, find_classes, find_spellings, holds_scores
from ..reading.messages import InputError, Message, Option, Unclear, Way, quoted
from ..reading.names import is_named_for, usual_columns
from ..reading.table import Column, Table
from .cases import Cases

SCORE_FOR = ("positive", "negative", "predicted")  # the class in which a score is the confidence


def turned_to_positive(table: Table, cases: Cases, positive: Label, said: str | None) -> Cases:
    """With scores such that a higher one makes the positive class likelier, labelled or not."""
    rest, given = cases.unlabelled, cases.values["score"]
    rows = cases.kept if rest is None else cases.kept | rest.rows
    is_labelled, scores = cases.kept[rows], np.empty(rows.sum())
    scores[is_labelled], scores[~is_labelled] = given, rest.values["score"] if rest else []
    turned = _turned(table, replace(cases, kept=rows), scores, positive, said)
    rest = rest and rest._replace(values=rest.values | {"score": turned[~is_labelled]})
    return replace(cases, values=cases.values | {"score": turned[is_labelled]}, unlabelled=rest)


def _turned(
    table: Table, cases: Cases, scores: np.ndarray, positive: Label, said: str | None
) -> np.ndarray:
    name = cases.columns["score"]
    if said not in (*SCORE_FOR, None):
        raise InputError(Option.SCORE_FOR, f" must be one of {', '.join(SCORE_FOR)}.")
    if said == "positive":
        return scores
    low, high = scores.min(), scores.max()
    whole = 1 if low >= 0 and high <= 1 else 100 if low >= 50 and high <= 100 else 0
    other_way = np.round(whole - scores, 15) + 0.0
    if said == "negative":
        cases.notes.append(f"Turned {quoted(name)} round, as the score for the negative class.")
        return other_way
    is_named = bool(re.search("conf|certain|max|top", name, re.IGNORECASE))
    is_high = bool(whole) and 2 * low >= whole
    if not (said or is_named or is_high) or not (predicted := _predictions(table, cases, positive)):
        if said:
            raise InputError(Option.SCORE_FOR, " needs a column with a name such as 'predicted'.")
        return scores
    column, is_flagged, is_cleared, classes = predicted
    flagged, cleared = scores[is_flagged], scores[is_cleared]
    is_cut = flagged.min(initial=math.inf) >= cleared.max(initial=-math.inf)
    if not said and is_cut and not (is_named and is_high and cleared.size):
        return scores  # the predictions are these scores, cut at a threshold
    its = f"{quoted(name)} seems to be the confidence in the class under {quoted(column.name)}"
    as_it_is = Way(f"It is the score for {quoted(positive)}", {Option.SCORE_FOR: "positive"})
    if classes > 2:
        why = f"{its}. With {classes} classes, that gives no score for {quoted(positive)}."
        raise Unclear(why, as_it_is)
    if not said and not (is_named and is_high):
        turn = Way("It is the confidence in the prediction", {Option.SCORE_FOR: "predicted"})
        raise Unclear(f"{its}, whichever that is. Is it?", turn, as_it_is)
    if (lacking := ~(is_flagged | is_cleared)).any():
        where = column.where(int(np.flatnonzero(cases.kept)[lacking.argmax()]))
        raise InputError(f"{its}, but that is missing at {where}. Fill it in, or remove the row.")
    turned = f"{its}, so it was turned round where that is not {quoted(positive)}."
    cases.notes.append(Message(turned, " If it is not, choose positive with ", Option.SCORE_FOR))
    return np.where(is_flagged, scores, other_way)


def _predictions(
    table: Table, cases: Cases, positive: Label
) -> tuple[Column, np.ndarray, np.ndarray, int] | None:
    """The file's own predicted classes: the positive rows, the others, and how many classes."""
    used, actual = cases.columns.values(), table.columns[cases.columns["actual"]]
    names = usual_columns([name for name in table.names if name not in used], "predicted")
    if not (names := [name for name in names if not holds_scores(table.columns[name], actual)]):
        return None
    column = table.columns[names[0]]
    try:
        classes = find_classes([find_spellings(actual), find_spellings(column)])
    except TooManyClasses:
        return None
    truth, codes = (each[cases.kept] for each in classes.codes)
    wanted = [i for i, x in enumerate(classes.labels) if meaning(str(x)) == meaning(str(positive))]
    if not np.isin(codes[codes != MISSING], truth).any():
        return None
    is_flagged = np.isin(codes, wanted)
    used_classes = len(set(np.union1d(truth, codes)) - {MISSING})
    return column, is_flagged, ~is_flagged & (codes != MISSING), used_classes


def check_named_for_positive(name: str, labels: list[Label], auc: float) -> None:
    """`labels` are the positive class and the negative one."""
    if is_named_for(name, labels[1]) and not is_named_for(name, labels[0]) and auc < 0.5:
        raise Unclear(
            f"By its name, {quoted(name)} is the score for {quoted(labels[1])}, but the positive "
            f"class is {quoted(labels[0])}. Which class does a high score point to?",
            Way(f"{quoted(labels[1])}, so turn it round", {Option.SCORE_FOR: "negative"}),
            Way(quoted(labels[0]), {Option.SCORE_FOR: "positive"}),
        )
