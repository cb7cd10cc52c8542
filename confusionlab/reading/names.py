"""The names that people give to their columns."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

# A name is a telling word, perhaps among words that tell nothing: "y_true", "Predicted class".
_TELLING = {
    "actual": "actual actuals actually true truth groundtruth gt gold goldstandard reference "
    "ref observed obs expected real target targets",
    "predicted": "predicted prediction predictions pred preds predict hat estimate estimated guess",
    "score": "score scores probability probabilities prob probs proba predictedprobability "
    "predictedprob predictedproba predictproba predprob predproba predictedscore predictionscore "
    "predictionprobability predscore riskscore predictedrisk logit logits",
}
_FILLER = "(?:y|label|labels|class|classes|value|values|category|outcome|result|model|status)*"
_PATTERNS = {
    role: re.compile(f"{_FILLER}(?:{'|'.join(words.split())}){_FILLER}")
    for role, words in _TELLING.items()
}
# These count only when no column has a better name.
_VAGUE = {
    "actual": {"y", "ytest", "label", "labels", "class", "outcome", "diagnosis", "disease"},
    "predicted": {"output", "testresult", "test"},
    "score": {"risk", "p"},
}
_AXES = {"actual": {"disease", "condition"}, "predicted": {"test", "testresult"}}
_CELL = re.compile(
    r"(?:n|num)?(t|f)(?:rue|alse)?(p|n)(?:s|os|ositives?|eg|egatives?)?(?:\1\2|count)?"
)
_ID = re.compile(r"(.*[\W_])?(ids?|idx|index|uuid|guid|file|filename|path)|unnamed: 0|.*[a-z]I[Dd]")
# A rate beside a matrix, and the classes that its rows are if that rate stands to the right.
_RATES = {
    "actual": "recall|sensitivity|tpr|classerror|producers?(accuracy)?|omission(error)?",
    "predicted": "precision|ppv|users?accuracy|commission(error)?",
    "": "f1|f1?(score|measure)|specificity|npv|fpr|fnr|(overall|perclass)?acc(uracy)?|iou|kappa"
    "|errorrate",
}
_TALLY = re.compile(
    "(sample|case|total)?(counts?|cnt|freq|frequency|weights?|wt|size|tally)|n|nn|0|total|cases"
    "|countof.+|(n|num|number|numberof)(cases|obs|rows|samples|patients|people)|proportion"
)


def folded(name: str) -> str:
    """A name without its case, accents, spaces and punctuation."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    return "".join(filter(str.isalnum, letters))


@lru_cache(maxsize=4096)
def role_of(name: str) -> str | None:
    """Which of "actual", "predicted" and "score" this name plainly means."""
    key = folded(name[:60])
    return next((role for role, pattern in _PATTERNS.items() if pattern.fullmatch(key)), None)


def axis_role(title: str) -> str | None:
    """Which of "actual" and "predicted" the title of a matrix's rows or columns means."""
    plain = role_of(title)
    return next((role for role in _AXES if role == plain or folded(title) in _AXES[role]), None)


def cell_of(name: str) -> str | None:
    """Which of "tp", "fp", "fn" and "tn" this name means."""
    match = _CELL.fullmatch(folded(name[:60]))
    return match[1] + match[2] if match else None


def four_cells(names: list[str]) -> list[tuple[str, str]]:
    """Each of "tp", "fp", "fn" and "tn" with its column, if each has just one. "tn" may lack."""
    cells = [(cell, name) for name in names if (cell := cell_of(name))]
    is_whole = sorted(cell for cell, _ in cells) in (["fn", "fp", "tn", "tp"], ["fn", "fp", "tp"])
    return cells if is_whole else []


def is_id(name: str) -> bool:
    name = name[:100].strip()
    return bool(_ID.fullmatch(name) or _ID.fullmatch(name.lower()))


@lru_cache(maxsize=4096)
def rate_role(label: str) -> str | None:
    """None unless this names a rate. Then the side that it is a share of, or "" for neither."""
    key = folded(label[:60])
    return next((role for role, x in _RATES.items() if re.fullmatch(f"(class)?({x})", key)), None)


def is_tally(name: str) -> bool:
    """Is this what a column of counts is called? pandas calls one that has no name 0."""
    return bool(_TALLY.fullmatch(folded(name[:60])))


def is_plainly_tally(name: str) -> bool:
    """A weight, a size or a total may as well be something measured about one case."""
    return is_tally(name) and not re.fullmatch("weight|size|0|total|proportion", folded(name))


def is_pivot_heading(name: str) -> bool:
    """Is this what Excel calls the values of a pivot table?"""
    return name.casefold().startswith(("count of ", "sum of "))


def is_percentage(label: str) -> bool:
    """Is this a row or column such as "% agree"? A band such as "5 to 10%" is a category."""
    return bool(re.search(r"%|\b(per ?cent|pct\b)", label, re.I)) and not re.search(r"\d", label)


def is_named_for(name: str, label: object) -> bool:
    """Does a column's name end in this class, as "prob_1" and "P(spam)" do?"""
    ending = rf"(?<![^\W_])(?<!-){re.escape(str(label))}\W*$"
    return bool(re.search(ending, name[:200], re.I))


def usual_columns(names: Iterable[str], role: str) -> list[str]:
    """The columns whose names suggest this role."""
    names = list(names)
    plain = [name for name in names if role_of(name) == role]
    return plain or [name for name in names if folded(name) in _VAGUE[role]]


def names_a_table(cells: list[str], expected: Iterable[str]) -> bool:
    """Is this row surely a header, because it has the columns that a report needs?"""
    wanted = set(map(folded, expected))
    found = {role_of(cell) for cell in cells} - {None}
    asked = {folded(cell) for cell in cells if not role_of(cell) and not cell.isdigit()} & wanted
    return len(found) + len(asked - {""}) >= 2
