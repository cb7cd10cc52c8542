"""What the user asks for, and the column in each role: as chosen, or else by its name."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ..core.inputs.labels import conventional_positive
from ..core.showing.display import listing
from ..reading.cells import is_missing, meaning, tidy
from ..reading.labels import holds_scores
from ..reading.messages import InputError, Message, Option, quoted
from ..reading.names import role_of, usual_columns
from ..reading.options import Options
from ..reading.rows import NUMBER
from ..reading.table import Column, Table
from .guessing import Undecided, roles_in
from .scoring import add_up_to_one, class_scores, likeliest

ROLES = ("actual", "predicted", "score", "compare", "rows", "columns", "by", "count", "cluster")
SCORES = ("score", "compare")  # the roles that hold measurements
NO_COUNT = "none"  # as the column of counts: each row is one case, whatever it looks like


@dataclass(frozen=True, kw_only=True)
class Choices(Options):
    """What is None is worked out from the file, where that can be done."""

    actual: str | None = None
    predicted: str | None = None
    score: str | None = None
    compare: str | None = None
    rows: str | None = None
    columns: str | None = None
    by: str | None = None
    count: str | None = None
    cluster: str | None = None
    background: str | None = None
    labels_split: str | None = None
    threshold: float | None = None
    positive: str | None = None
    pair: str | None = None
    missing: str | None = None
    score_for: str | None = None
    exact_labels: bool = False
    log_intervals: bool = False

    @classmethod
    def of(cls, values: Mapping[str, Any]) -> "Choices":
        """From each option's keyword, as the command and the form have them."""
        given = {option.keyword: values[option.keyword] for option in Option}
        given["matrix"] = given["matrix"] or "auto"
        return cls(**given)

    @property
    def named(self) -> dict[str, str]:
        """The name given for each role that has one."""
        named = {role: name for role in ROLES if (name := getattr(self, role)) is not None}
        if self.labels_split is not None and self.compare:  # there can be several
            named["compare"], *more = map(str.strip, self.compare.split(","))
            named |= {f"compare {number}": name for number, name in enumerate(more, 2)}
        return {role: name for role, name in named.items() if (role, name) != ("count", NO_COUNT)}


def pick_columns(table: Table, choices: Choices, notes: list[str]) -> dict[str, Column]:
    """Every role but that of a column of counts which nobody has named.

    A column to compare with is the "rival" if it holds classes and not scores.
    """
    _check_table(table)
    columns = {role: table.column(name) for role, name in choices.named.items()}
    taken = [column.name for column in columns.values()]
    if len(set(taken)) < len(taken):
        twice = max(taken, key=taken.count)
        raise InputError(f"Column {quoted(twice)} is chosen twice. ", table.contents())
    has_sides = bool(columns.keys() - {"by", "count", "cluster"})
    for role, name in (table.likely | table.roles).items():
        if name not in taken and (role in ("by", "count") or not has_sides):
            columns.setdefault(role, table.columns[name])
    if columns.keys() & {"rows", "columns"}:
        _check_cross_table(table, choices, columns)
    else:
        _add_predictions(table, choices, columns, notes)
    return columns


def _check_table(table: Table) -> None:
    if not len(table.lines):
        raise InputError(f"{table.source} has a header but no rows. ", table.contents())
    if len(table.names) == 1 and set(table.names[0]) & set(",;\t"):
        raise InputError(
            f"{table.source} has each whole row in one cell, under {quoted(table.names[0])}. "
            "Split it with a spreadsheet's Text to Columns, or name the right ",
            Option.SEPARATOR,
        )


def _check_cross_table(table: Table, choices: Choices, columns: dict[str, Column]) -> None:
    if choices.cluster is not None:
        why = "A cross-table's test takes the cases as independent, and cannot allow for "
        raise InputError(why, Option.CLUSTER, ". Keep one row of each cluster, or name the truth.")
    for name in (*ROLES[:4], "threshold", "positive", "background", "labels_split"):
        if getattr(choices, name) is not None:
            why = "A cross-table has no truth and no prediction, so leave out "
            raise InputError(why, Option[name.upper()])
    for role in {"rows", "columns"} - columns.keys():
        why = "A cross-table needs two columns. Choose the other with "
        raise InputError(why, Option[role.upper()], ". ", table.contents())


def _is_rival(columns: dict[str, Column]) -> bool:
    cells = [cell for cell in map(tidy, set(columns["compare"].head())) if not is_missing(cell)]
    if "score" in columns:
        return not any(map(NUMBER.fullmatch, cells))
    classes = set(map(meaning, columns["actual"].head()))
    is_numbers = all(map(NUMBER.fullmatch, cells)) and len(cells) > 2 * len(classes)
    return not (is_numbers or holds_scores(columns["compare"], columns["actual"]))


def _positives_own(each: dict[str, Column], choices: Choices, is_wanted: object) -> Column | None:
    """Of two probabilities, the positive class's gives the likelier class and the AUC too."""
    if not each or not (len(each) == 2 or is_wanted):
        return None
    positive = choices.positive or conventional_positive(list(each))
    own = next((c for label, c in each.items() if meaning(label) == meaning(positive or "")), None)
    return own if is_wanted or add_up_to_one(list(each.values()), choices.decimal) else None


def _for_auc(scores: list[str]) -> Message:
    return Message(f"For AUC and average precision, choose {listing(scores)} with ", Option.SCORE)


def _add_predictions(
    table: Table, choices: Choices, columns: dict[str, Column], notes: list[str]
) -> None:
    free = [name for name in table.names if all(name != c.name for c in columns.values())]

    def by_name(role: str, what: str, options: str) -> Column:
        if len(usual := usual_columns(free, role)) == 1:
            return table.columns[usual[0]]
        usual = usual or [name for name in free if role in roles_in(name)]
        doubt = f"{listing(usual)} could each hold {what}" if usual else f"No name suggests {what}"
        doubt = doubt.replace(" could each ", " may ") if len(usual) == 1 else doubt
        known = {role: column.name for role, column in columns.items()}
        raise Undecided(table, known, f"{doubt}. Choose the column with ", options)

    if "actual" not in columns:
        columns["actual"] = by_name("actual", "the actual classes", Option.ACTUAL)
    actual = columns["actual"]
    if choices.labels_split is not None:
        for name in ("score", "threshold", "score_for", "pair", "background"):
            if getattr(choices, name) is not None:
                why = " is for one class a case, unlike "
                raise InputError(Option[name.upper()], why, Option.LABELS_SPLIT)
        if "predicted" not in columns:
            columns["predicted"] = by_name("predicted", "the predictions", Option.PREDICTED)
        for role in [role for role in columns if role.startswith("compare")]:
            columns[role.replace("compare", "rival")] = columns.pop(role)
        return
    if "compare" in columns and _is_rival(columns):
        columns["rival"] = columns.pop("compare")
    if "predicted" not in columns and "score" not in columns:
        scores, predictions = usual_columns(free, "score"), usual_columns(free, "predicted")
        options = Message(Option.PREDICTED, ", or with ", Option.SCORE, " if it holds scores")
        # Predicted classes come first, unless another choice shows that scores are wanted.
        wants_scores = choices.threshold is not None or "compare" in columns or choices.score_for
        has_classes = any(role_of(name) for name in predictions)
        each = {} if has_classes and not wants_scores else class_scores(table, actual, free)
        if own := _positives_own(each, choices, wants_scores):
            columns["score"] = own
        elif each:
            columns["predicted"] = likeliest(each, choices.decimal, notes)
            if own := _positives_own(each, choices, is_wanted=True):
                notes.append(_for_auc([own.name]))
        elif scores and (wants_scores or not predictions):
            columns["score"] = by_name("score", "the predictions", options)
        elif holds_scores(column := by_name("predicted", "the predictions", options), actual):
            notes.append(f"Took {quoted(column.name)} as scores, since it holds fractions.")
            columns["score"] = column
        else:
            columns["predicted"] = column
            if scores and (choices.positive or len(set(map(meaning, actual.head())) - {""}) <= 2):
                notes.append(_for_auc(scores))
    elif "predicted" in columns and holds_scores(columns["predicted"], actual):
        looks = f"Column {quoted(columns['predicted'].name)} looks like scores, not classes."
        raise InputError(looks, " Choose it with ", Option.SCORE)
    if "compare" in columns and "score" not in columns:
        looks = f"Column {quoted(columns['compare'].name)} holds scores, so it needs others to be "
        raise InputError(looks, "compared with. Choose their column with ", Option.SCORE)
    for option in (Option.THRESHOLD, Option.SCORE_FOR):
        if getattr(choices, option.keyword) is not None and "score" not in columns:
            raise InputError(option, " applies to scores. Choose their column with ", Option.SCORE)
    if choices.threshold is not None and not math.isfinite(choices.threshold):
        raise InputError(Option.THRESHOLD, f" must be a finite number, not {choices.threshold}.")
