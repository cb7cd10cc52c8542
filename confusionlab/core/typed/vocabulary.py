"""Which words may stand beside a number: the question's own, and a few that say nothing.

No list could hold every word that makes "137" mean something else, so the list is of the harmless
ones. Any other is asked about, at no cost.
"""

import re

from ..formula import CELLS
from ..metrics import BY_NAME
from ..names import bare
from .sums import FUNCTIONS
from .words import WORD

_SAYING_NOTHING = """about after all almost altogether am among an and ans answer approx
    approximately are around as at average be because been by ca came case cases chance circa col
    column come comes could count defined did do does dollar dollars each equal equals er estimate
    etwa eur euro euros every exactly expect expected final for from gbp get give gives go good got
    guess had has have he hence her here his hmm i'd i'm idk ie if in inf infinite infinity into is
    it it's its just leave leaves like likely lol make makes maybe me mean might must my nan nat
    nats near nearly need needed now number of oh ok okay on one ones only or our out overall people
    per percentage perhaps please pls point points possibly pound pounds prob probability probably
    proportion quid rate ratio result risk roughly round rounded row say score seem seems share she
    should so some sum sure that that's the their them then there there's these they think this
    those thus times to total uh um undefined ungefähr us usd value was we were which who will with
    would yeah yes you"""
_HARMLESS = frozenset([*_SAYING_NOTHING.split(), *FUNCTIONS])
_OF_ONE_CELL = {"positives", "negatives", "misses", "alarms", "alerts", "errors", "mistakes"}
_THINGS = re.compile(r"(people|men|women|children|cases|patients|times|(posi|nega)tives|dollars)$")
_ASIDE = re.compile(r";.*|\bof the \w+|\b(?:if|which|when|using|from|on|with|by)\b\D*$")


def asking(context: str) -> str:
    """The sentence that asks, with any that follow it; or else the last."""
    *_, after_a_table = re.split(r"\d \d+", context)
    before, mark, after = after_a_table.strip().partition("?")
    return before.rpartition(". ")[2] + mark + after


def _plurals(statement: str) -> list[str]:
    after = WORD.findall(re.split(r"\d", statement)[-1])
    return [
        word
        for word in after
        if _THINGS.match(word) or (re.search(r"\w\w[^su']s$", word) and word not in _HARMLESS)
    ]


def names_things(statement: str, context: str) -> bool:
    """Whether what follows the number says what was counted: "63 well patients"."""
    return any(_THINGS.match(word) or word in context for word in _plurals(statement))


def counted(statement: str) -> str:
    """In "63 dogs", the word that keeps 63 from meaning 63%."""
    return next(iter(_plurals(statement)), "")


def _stems(text: str) -> set[str]:
    """Enough of each word to know it with another ending, and the initials of each phrase.

    A metric brings its other names, and the words of what it measures.
    """
    words, joined = re.findall(r"[^\W\d_]+", text), bare(text)
    initials = "".join(word[0] for word in words if word not in ("to", "of", "the"))
    stems = {initials[i : i + size] for size in (2, 3) for i in range(len(initials))}
    named = {each.key for name, each in BY_NAME.items() if name in (joined if name[3:] else words)}
    for name, metric in BY_NAME.items():
        if metric.key in named:
            words += [name, *WORD.findall(metric.question.lower())]
    return stems | set(map(_stem, words))


def _stem(word: str) -> str:
    return word.removesuffix("'s").removesuffix("s")[:4].rstrip("s")


def unknown_word(text: str, context: str) -> str:
    """A word that may change what the number says, for all that we know.

    What the number is of must be in the sentence that asks. A remark, or the things that were
    counted, may come from anywhere in the question.
    """
    harmless = _HARMLESS | set(CELLS) if re.search(r"[-+/*] ?\(?[tf][pn]\b", text) else _HARMLESS
    claims = WORD.findall(_ASIDE.sub(" ", text))
    for word in WORD.findall(text):
        parts = {_stem(part) for part in word.split("-") if part[1:] and part not in harmless}
        is_thing = word.endswith(("s", "en")) and word not in _OF_ONE_CELL
        is_claim = word in claims and not is_thing
        if parts and not parts <= _stems(asking(context) if is_claim else context):
            return word
    return ""
