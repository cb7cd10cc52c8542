"""When the names do not settle the columns: what each holds, and a guess for the user to check."""

import re
from collections import Counter
from itertools import permutations
from typing import NamedTuple

from ..core.showing.display import Display
from ..reading.cells import Label, is_missing, meaning, tidy
from ..reading.labels import YES_NO_PAIRS
from ..reading.messages import InputError, Message, Option, clipped
from ..reading.names import is_id, is_named_for, is_tally, role_of
from ..reading.rows import NUMBER
from ..reading.table import Column, Table

_MOST_JUDGED, _MOST_LISTED = 200, 15
# Too vague to choose a column by, but good enough to suggest one.
_HINTS = {
    "actual": {"y", "label", "class", "outcome", "diagnosis", "disease", "biopsy", "human"},
    "predicted": {"model", "test", "classifier", "output", "ai", "flagged"},
    "score": {"risk", "p", "confidence"},
}


class _Profile(NamedTuple):
    name: str
    values: list[str]  # the commonest first
    classes: set[Label]  # empty unless it could be a column of classes
    is_score: bool
    hints: set[str]


class Undecided(InputError):
    """The columns cannot be chosen safely. `guess` has a likely value for each option."""

    def __init__(self, table: Table, known: dict[str, str], *doubt: str) -> None:
        profiles = [_profile(column) for column in list(table.columns.values())[:_MOST_JUDGED]]
        if table.names[:1] == ["column 1"] and "column 2" not in table.names:  # pandas' index
            is_numbers = all(map(str.isdigit, profiles[0].values))
            profiles[0] = profiles[0]._replace(classes=set()) if is_numbers else profiles[0]
        guess = {"matrix": "cross"} if _is_grid(table, profiles, known) else _guess(profiles, known)
        self.guess = {Option[role.upper()]: name for role, name in guess.items()}
        parts = [Message(*doubt, "."), " For any two columns, use ", Option.ROWS, " and "]
        parts += [Option.COLUMNS, "."]
        roles = {role for each in profiles for role in each.hints}
        if not guess and roles and "actual" not in roles:
            parts += [" If the truth is in another file, give both files, joined with ", Option.ON]
            parts += ["."]
        if table.could_be_grid:
            parts += [" If the file is a ready-made table of counts, say so with ", Option.MATRIX]
            parts += ["."]
        if len(table.lines) < 3 and len(table.names) > _MOST_LISTED:
            parts += [" If the cases run along the rows, turn the table: each needs a row."]
        if _is_one_hot(profiles):
            parts += [" Each label seems to have its own columns: report on one label at a time."]
        if len(table.sheets) > 1:
            parts += [" ", table.contents()]
        super().__init__(*parts)
        self.candidates = _candidates(table, profiles, set(guess.values()))


def _words(name: str) -> list[str]:
    return re.findall(r"[A-Z]?[a-z]+|[A-Z]+", name[:100])


def roles_in(name: str) -> set[str]:
    """The roles that any one word of this name means."""
    return {role for word in _words(name) if (role := role_of(word))}


def _profile(column: Column) -> _Profile:
    cells = [
        cell for cell in (tidy(cell[:200]) for cell in column.head(500)) if not is_missing(cell)
    ]
    values = [cell for cell, _ in Counter(cells).most_common()]
    is_numbers = all(map(NUMBER.fullmatch, values))
    has_fractions = is_numbers and any(isinstance(meaning(cell), str) for cell in values)
    words = _words(column.name)
    hints = roles_in(column.name)
    hints |= {role for role in _HINTS if _HINTS[role] & {word.lower() for word in words}}
    repeats = 1 < len(values) <= max(2, min(100, 0.75 * len(cells)))
    is_classes = repeats and not has_fractions and not (is_tally(column.name) or _is_own_id(column))
    is_score = is_numbers and (has_fractions or ("score" in hints and len(values) > 2))
    classes = set(map(meaning, values)) if is_classes else set()
    return _Profile(column.name, values, classes, is_score, hints)


def _is_own_id(column: Column) -> bool:
    """Unlike "class_id" or "churn_idx", which may well be the truth."""
    return is_id(column.name) and not re.search(
        "(?i)label|class|categ|target|pred|true|._idx", column.name
    )


def _may_be_truth(column: _Profile) -> bool:
    words = set(re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", column.name).lower()))
    says_predicted = any(role_of(word) in ("predicted", "score") for word in words)
    is_model = "predicted" in column.hints and "actual" not in column.hints
    return bool(column.classes) and not (says_predicted or is_model)


def _yes(column: _Profile) -> set[Label]:
    """The class that means yes, if the column's classes are one of the usual pairs."""
    return {pair[0] for pair in YES_NO_PAIRS if column.classes == set(pair)}


def _share_classes(first: _Profile, second: _Profile) -> bool:
    if _yes(first) and _yes(second):
        return True
    return 2 * len(first.classes & second.classes) > len(first.classes | second.classes)


def _is_grid(table: Table, profiles: list[_Profile], known: dict[str, str]) -> bool:
    def is_classes(each: _Profile) -> bool:
        """In a few rows, counts can pass for classes: but they seldom repeat, or stay small."""
        is_large = any(isinstance(label, int) and label > 9 for label in each.classes)
        is_counts = len(each.classes) == len(table.lines) or (is_large and len(table.lines) < 10)
        return bool(each.classes) and (each.classes == {0, 1} or not is_counts)

    return (
        table.could_be_grid
        and len(table.lines) > 1
        and not known
        and sum(map(is_classes, profiles)) < 2
    )


def _is_one_hot(profiles: list[_Profile]) -> bool:
    flags = [each for each in profiles if each.classes == {0, 1}]
    stems = (
        {_without_roles(each.name) for each in flags if role in each.hints}
        for role in ("actual", "predicted")
    )
    return len(set.intersection(*stems)) > 1


def _without_roles(name: str) -> str:
    """ "cat", of both "label_cat" and "cat_pred"."""
    hints = set().union(*_HINTS.values())
    parts = re.findall(r"[A-Z]?[a-z]+|[A-Z]+|\d+", name[:100])
    return "".join(x.lower() for x in parts if not role_of(x) and x.lower() not in hints)


def _guess(profiles: list[_Profile], known: dict[str, str]) -> dict[str, str]:
    """The pair that has most to be said for it; of equals, the first."""
    others = {name for role, name in known.items() if role not in ("actual", "predicted", "score")}
    free = [each for each in profiles if each.name not in others]
    pairs: list[tuple[float, dict[str, str]]] = []
    for truth, other in permutations(free, 2):
        if not _may_be_truth(truth) and known.get("actual") != truth.name:
            continue
        role = "predicted" if _share_classes(truth, other) else "score"
        if role == "score" and not (len(truth.classes) == 2 and other.is_score):
            continue
        yes = _yes(truth)
        merit: float = 2 * ("actual" in truth.hints) + 2 * (role in other.hints)
        merit -= 2 * ("actual" in other.hints) + 2 * bool(truth.hints & {"predicted", "score"})
        pair = {"actual": truth.name, role: other.name}
        if role == "score":
            positive = next((v for v in truth.values if meaning(v) in yes), truth.values[-1])
            pair |= {} if yes else {"positive": positive}  # the rarer class
            # Of a probability for each class, as from predict_proba, take the positive one's.
            named = [v for v in truth.values if is_named_for(other.name, v)]
            merit += 0.125 * (named == [positive]) - 0.125 * (bool(named) and positive not in named)
        fits = all(pair.get(key) == name for key, name in known.items() if name not in others)
        if fits and (role == "predicted" or merit > 0 or len(free) < 4):
            pairs.append((merit + (role == "predicted") / 2 + bool(yes) / 4, pair))
    if pairs:
        return max(pairs, key=lambda each: each[0])[1]
    classes = [each.name for each in free if each.classes]
    is_open = len(classes) > 1 and known.keys() <= {"by", "count"}
    is_open &= not any("predicted" in each.hints for each in free if each.name in classes[:2])
    return {"rows": classes[0], "columns": classes[1]} if is_open else {}


def _kind(column: _Profile) -> str:
    if column.is_score:
        return "scores"
    if is_tally(column.name):
        return "counts"
    if len(column.values) > 10 and all(map(NUMBER.fullmatch, column.values)):
        return "numbers"
    return f"{len(column.classes)} classes" if column.classes else ""


def _candidates(table: Table, profiles: list[_Profile], guessed: set[str]) -> Display:
    def rank(each: _Profile) -> tuple[bool, ...]:
        is_usable = bool(each.classes) or each.is_score
        return each.name in guessed, is_usable, bool(each.hints), len(each.classes) == 2

    best = {each.name for each in sorted(profiles, key=rank, reverse=True)[:_MOST_LISTED]}
    rows = [["Column", "Could be", "Some values"]]
    for each in profiles:
        if each.name in best:
            values = ", ".join(clipped(value, 20) for value in each.values[:3])
            rows.append([each.name, _kind(each), values])
    left_out = len(table.names) - len(best)
    notes = [f"The other {left_out:,} columns are less likely."] if left_out else []
    return Display(f"The columns of {table.source}", rows, notes=notes)
