"""From a typed text to the number that it states.

A number may be stated more than once, but all its statements must agree, so that two guesses are
never one answer.
"""

import math
import re
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from numbers import Rational, Real

from .direction import without_direction
from .notation import notations, plain_signs
from .reading import Kind, Reading, Unit, Unreadable, in_digits, which_of
from .sums import FUNCTIONS, NUMBER, work_out
from .vocabulary import counted, names_things, unknown_word
from .words import WORD, as_arithmetic, changes_it

LONGEST = 200  # characters

_SEPARATOR = re.compile(
    r"(->|=>|[=≈≃→:;]|,(?![^()]*\))|\b(?:or|so|ie|i e|aka|is|equals?|because|since)\b)"
)
_REASON = r"\b(?:because|since)\b"
_REMARK = re.compile(
    r"([^(]*\d[^(=]*?)(?: (?=\()|,? (?:which|with|giving|at(?! least| most))\b|, (?=cost))(.*)"
)
_POINTS = r"(?<=\d) ?((percent(age)? |% ?)?(points?|pts?)|ppt?s?|p\.p)\b(?! \d)"
_CELLS = ("tp", "fp", "fn", "tn", "n")
_HEDGES = {"or", "maybe", "perhaps", "possibly", "probably", "could", "might", "if", "unless"}
_ADVICE = {
    "number": "Type a number, such as 12.5.",
    "share": "Type a share from 0% to 100%, such as 2.5% or 0.025.",
    "count": "Type a whole number, such as 1,200.",
}


def read_number(answer: object, kind: Kind = "number", *, context: str = "") -> Reading:
    """A text or a number as a `Reading`, or `Unreadable`. As a count, "8 of the 50" is 8.

    `context` is the question or the label, whose words may be repeated around the number.
    """
    if isinstance(answer, Rational) and answer.denominator != 1:
        return Reading(float(answer))
    if not isinstance(answer, str | Real | Decimal) or isinstance(answer, bool):
        raise Unreadable
    if len(text := str(answer)) > LONGEST:
        raise Unreadable(f"That is too long: a number has at most {LONGEST} characters.")
    is_typed, is_money = isinstance(answer, str), bool(re.search("[$£€¥]", text))
    ways: dict[str, bool] = {}
    context = " ".join(context.lower().split())
    text = without_direction(plain_signs(text), context)
    text = re.sub(_POINTS, "%" if kind == "share" or "per 100" in context else "", text)
    for way, is_remote in notations(as_arithmetic(text)):
        if is_typed or not ways:
            ways.setdefault(way, is_remote)
    readings, problems = [], []
    for way, is_remote in ways.items():
        try:
            reading = _read_past_remark(way, kind, context)
        except Unreadable as problem:
            problems.append(problem)
            continue
        unit = "things" if is_money and reading.bare else reading.unit
        if not (is_remote and reading.rounding and kind != "count"):  # 2.236 alone is a decimal
            readings.append(replace(reading, unit=unit, typed=is_typed, is_remote=is_remote))
    if not readings:
        raise problems[0]
    readings[0].check_unit(kind)
    return replace(readings[0], others=tuple(readings[1:]))


def read_value(
    text: str,
    kind: Kind = "number",
    *,
    within: tuple[float, float] = (-math.inf, math.inf),
    context: str = "",
    advice: str | None = None,
) -> float:
    """The one finite number that a text stands for, or `Unreadable` with a sentence to show.

    Of two readings, one that lies `within` the expected range is taken. If both do, it asks.
    """
    advice = _ADVICE[kind] if advice is None else advice
    try:
        reading = read_number(text, kind, context=context)
    except Unreadable as problem:
        raise Unreadable(str(problem) or advice) from None
    if reading.unknown:
        raise Unreadable(reading.doubt())
    if reading.unit == "odds":
        raise Unreadable(advice)
    meant = [each for each in reading.open_as(kind) if each.can_be(kind)]
    if kind == "share":
        meant = [each.as_share() for each in meant if each.as_share().value <= 1]
        if reading.bare and reading.value == 1 and reading.rounding == 0.5:
            meant.append(reading.as_percent())
    values = [each.value for each in meant if math.isfinite(each.value)]
    values = [value for value in values if within[0] <= value <= within[1]] or values
    if not values:
        raise Unreadable(advice)
    if len(values) > 1:
        raise Unreadable(which_of(values, kind))
    if kind == "count" and meant[0].is_remote:
        raise Unreadable(f"{advice} If you mean {in_digits(values[0], kind)}, leave out the point.")
    return float(round(values[0])) if kind == "count" else values[0]


def _read_past_remark(text: str, kind: Kind, context: str) -> Reading:
    """In "10 (cost 211)", the second number is of something else that the question speaks of."""
    found = _REMARK.fullmatch(text)
    words = WORD.findall(found[2]) if found and re.search(r"\d", found[2]) else []
    is_named = any(word in _CELLS or (len(word) > 3 and word[:4] in context) for word in words[:3])
    if found and is_named and not _HEDGES.intersection(words):
        with suppress(Unreadable):
            if "(" in found[2]:  # it may be the working, which is more exact
                return _read_text(text, kind, context)
        text = found[1]
    return _read_text(text, kind, context)


def _read_text(text: str, kind: Kind, context: str) -> Reading:
    if aside := re.fullmatch(r"(.*[\w%])(?<!sqrt)(?<!ln)(?<!\dx) \((.*)\)", text):  # 80% (4/5)
        text = f"{aside[1]}; {aside[2]}"
    if not re.search(r"\bor\b", text):  # what leads to a conclusion is only working
        ends = re.split(r"\b(?:so|therefore|hence)\b", text)[-1], re.split(_REASON, text)[0]
        text = min((end for end in ends if re.search(r"\d", end)), key=len, default=text)
    if changes_it(text):
        raise Unreadable
    pieces = _SEPARATOR.split(text)
    is_hedged = "or" in pieces
    readings, things = [], []
    for piece, after in zip(pieces[::2], [*pieces[1::2], ""], strict=True):
        if reading := _read_piece(piece.strip(), kind == "count", context):
            readings.append(reading)
            is_bare_share = kind == "share" and reading.as_share() is not reading
            things.append(counted(piece) if is_bare_share else "")
        elif is_hedged and after != "=" and piece.strip() and (readings or after == "or"):
            raise Unreadable  # "8 or more"
        elif re.search(r"\d", piece) and not (after == "=" and WORD.search(piece)):
            raise Unreadable  # but "1 - specificity =" is only a name
    if not readings:
        raise Unreadable
    unknown = things[0] if all(things) else unknown_word(text, context)
    return replace(_agreed(readings, is_hedged), unknown=unknown)


def _agreed(readings: list[Reading], is_hedged: bool) -> Reading:
    if stated := next((reading for reading in readings if reading.unit == "percent"), None):
        readings = [_on_scale_of(stated, reading) for reading in readings]
    best = min(readings, key=lambda reading: (reading.rounding, reading.bare))
    for other in readings:
        if not _restates(other, best, is_hedged):
            raise Unreadable(
                f"That holds two different numbers, {best.value:.4g} and {other.value:.4g}. "
                "Give only the one that you mean."
            )
    if stated and not best.bare:
        return replace(best, unit="percent")
    is_division = best.unit == "odds" and len(readings) > 1  # 54:86 = 0.628
    return replace(best, unit="plain") if is_division else best


def _on_scale_of(percentage: Reading, reading: Reading) -> Reading:
    """In `(90 + 60) / 2 = 75%`, the sum was worked in percent."""
    is_in_percent = not reading.rounding and _restates(percentage, reading.as_percent(), False)
    return reading.as_percent() if is_in_percent else reading


def _restates(other: Reading, best: Reading, is_hedged: bool) -> bool:
    if other is best or (math.isnan(other.value) and math.isnan(best.value)):
        return True
    if is_hedged and other.bare == best.bare and best.rounding:  # "0.6 or 0.63"
        return other.value == best.value
    pairs = [(other, best)]
    if other.bare != best.bare:  # "4/5 = 80"
        pairs.append((other.as_percent(), best) if other.bare else (other, best.as_percent()))
    for a, b in pairs:
        size = abs(b.value)
        rounding = max(a.rounding, b.rounding, 2e-3 * min(1, size))
        if abs(a.value - b.value) <= 1.001 * min(rounding, size * (0.02 if is_hedged else 0.12)):
            return True
    return False


def _read_piece(text: str, is_count: bool, context: str) -> Reading | None:
    if not re.search(r"\d", text):
        if re.search(r"\b(undefined|not defined|nan|not a number)\b", text):
            return Reading(math.nan)
        if re.fullmatch(r"\+?(inf|infinite|infinity|∞)", text):
            return Reading(math.inf)
        return None
    if any(name not in FUNCTIONS for name in re.findall(r"([a-z]+)\(", text)):
        return None
    is_counted = names_things(text, context)
    # 8 in a million is a rate, unless the question is about a million.
    rate = re.search(r"\b(?:in|per)\b[a-z ]*(100+)\b", text)
    is_count = is_count and not (
        rate and rate[1] not in re.findall(r"\d+", context.replace(",", ""))
    )
    text = re.sub(r"^(\d+/\d+) of\b(?=[a-z ]*\d)", r"\1*", text)
    text = re.sub(r"\b(out of|of|in|per)\b(?=[a-z ]*[\d(])", "@", text)
    text = WORD.sub(lambda word: word[0] if word[0] in FUNCTIONS else " ", text)
    text = re.sub("@( ?@)+", "@", " ".join(text.replace("()", "").split())).lstrip("@ ")
    part = re.fullmatch(rf"({NUMBER}) ?(%?) ?@ ?({NUMBER})", text)
    if part and bool(part[2]) != is_count:  # "63% of the 86" as a share, "8 of the 50" as a count
        if is_count and float(part[1]) > float(part[3]):
            raise Unreadable(f"There cannot be {part[1]} out of {part[3]}. Give the count alone.")
        text = part[1] + part[2]
    text = re.sub("% ?@", "%*", text).replace("@", "/")
    if plain := re.fullmatch(rf"\(?([+-]?) ?({NUMBER}) ?(%|/ ?100+)?\)?", text):
        if math.isinf(value := float(plain[1] + plain[2])):
            raise Unreadable("That number is too large to work out.")
        rounding = float(f"0.5e{Decimal(plain[2]).as_tuple().exponent}")
        reading = Reading(value, rounding, "things" if is_counted else "bare")
        # 63 in 100 is rounded, as 63% is.
        return reading.per(float(plain[3].strip("/ %") or 100)) if plain[3] else reading
    return _read_sum(text)


def _read_sum(text: str) -> Reading | None:
    is_odds = re.fullmatch(rf"{NUMBER}∶{NUMBER}", text)
    text = text.replace("∶", "/")
    if (result := work_out(text)) is None:
        return None
    top, _, bottom = text.partition("/")
    makes_percent = re.search(r"\* ?100$|^100 ?\*", text)
    unit: Unit = "odds" if is_odds else "bare" if makes_percent else "plain"
    return Reading(
        result,
        unit="percent" if re.fullmatch(r"[\d. ]+%( ?[-+][\d. ]+%)+", text) else unit,
        bracketed=work_out(f"({top})/({bottom})"),
        lacks_brackets=bool(re.fullmatch(r"[\d. +]+/[\d. ]+\+[\d. +]+", text)),
    )
