"""The words around a number. Some are arithmetic, and some change it."""

import re

WORD = re.compile(r"(?!(?<=[\d.])e[+-]?\d)[^\W\d_]+(?:['-][^\W\d_]+)*'?")

_UNITS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_SPELLED = {word: n for n, word in enumerate(_UNITS.split())} | {"none": 0, "nought": 0}
_SPELLED |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
_SIZES = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_ORDINALS = "half third quarter fifth sixth seventh eighth ninth tenth"
_PARTS = {word: n for n, word in enumerate(_ORDINALS.split(), 2)}
_REWRITES = (
    (r"\b(math|np)\.log\(", "ln("),
    (r"\bln of\b", "ln"),
    (r"\b(using|with) ln\b(?! ?[\d(.])", " "),
    (r"\b(f-?1|type[- ]?[12]|95 ?% (ci|confidence|interval)|(one|two)[- ](sided|tailed))\b", " "),
    (r"(\bto |(?<![\d.,]))\d ?(d\.?p|s\.?f|decimals?( places?)?|sig\w*\.? fig\w*)\b\.?", " "),
    (r"\bor so\b|give or take$|^#|^\*\*|\*\*$|^c\. ", " "),
    (r"\b(math|np)\.|\.{2,}|[?!]+$|(?<=[a-z%)])\.(?!\d)|(?<=\d)\.$", " "),
    (r"(?<=\d) ?k\b", " thousand"),
    (r"-?ish\b|\b(just|a bit|a little|slightly) (over|under|above|below)\b", " "),
    (r"\(((out )?of [^()]*)\)", r"\1"),
    (
        r"\b(per ?cento?|pct|pro[zc]ent|po(ur|r) ?ci?ento?)\b|(?<=\d) ?(pc|per ?cent(age)?)\b",
        "%",
    ),
    (r"^% ?([\d.,]+)$", r"\1%"),
    (r"‰|\bp(er|ro) ?mille?\b", " per 1000"),
    (r"(?<=[\d)])(:| : )(?=[\d(])|(?<=\d) to (?=1$)|(?<=^1) to (?=\d)", "∶"),  # odds, or a division
    (r"√|\bsquare root of\b", "sqrt"),
    (r"\bc\(", "comb("),
    (r"\bplus\b", "+"),
    (r"\bminus\b ?|(^|(?<=[=:≈] )|(?<=about )|(?<=is )|(?<='s ))negative (?=\d|ln)", "-"),
    (r"\bdivided by\b|(?<=[\d)]) over\b", "/"),
    (r"(?<=[\d)%]) ?(x|times|multiplied by) ?(?=[\d(.]|sqrt|ln)", "*"),
    (r"^[*x] ?([\d.,]+)$|(?<=\d) ?(?:\*|x|-?fold)$", r"\1 times"),  # 2.5×
    (r"^([a-z ]+) - ", r"\1: "),
    (r" -+ (?=[a-z ]+$)", " "),
)
_CHANGES_IT = re.compile(
    r"\b(not|\w+n'?t(?<=n't)|isnt|never|than|under|over|above|below|between|least|most|up to|except"
    r"|log|exp|root|twice|double|triple|(all|anything) but)\b.*\d"
    r"|\b(no|(complement|opposite|inverse|reciprocal|square|rest|remainder) of) [\d.]"
    r"|\d ?(m|bn|mil|dozen|squared|cubed|halved|doubled|inverted|factorial"
    r"|hundreds|thousands|millions|\w+(?<!mon)ths)\b|[<>≤≥≠±]"
    r"|[\d%] (more|less|fewer|too)\b|\b(and|at) (up|over|above|more|under|below|less|least|most)\b"
    r"|\bis(n't| not) (it|right|correct|the answer)$|[\d%] is (wrong|incorrect)$"
    r"|\b(nicht|keine?|pas|non(?!-)|não|niet|nie|inte|ikke|не|değil|weniger|mehr|moins|menos|más)\b"
)


def as_arithmetic(text: str) -> str:
    """With signs and digits for the words that stand for them."""
    for pattern, plain in _REWRITES:
        text = re.sub(pattern, plain, text).strip()
    text = re.sub(r"(\d+) and a half", r"\1.5", _spelled(text))
    return re.sub(
        rf"(?:(\d+)[- ]|\ban? )?\b({'|'.join(_PARTS)})s?\b",
        lambda found: f"{found[1] or 1}/{_PARTS[found[2]]}",
        text,
    )


def _spelled(text: str) -> str:
    def number(found: re.Match[str]) -> str:
        total = group = 0.0
        for word in re.findall(r"[a-z]+|[\d.]+", found[0]):
            if word in _SIZES:
                group = (group or 1) * _SIZES[word]
                if word != "hundred":
                    total, group = total + group, 0
            elif word not in ("a", "and"):
                group += _SPELLED[word] if word in _SPELLED else float(word)
        return f"{total + group:.15g}"

    tens, units, sizes = "|".join(_TENS.split()), "|".join(_UNITS.split()[1:10]), "|".join(_SIZES)
    small = rf"(?:(?:{tens})[- ](?:{units})|{'|'.join(_SPELLED)})\b"
    large = rf"(?:(?:{small}|a|(?<![.,])\d+(?:\.\d+)?) )?(?:{sizes})\b"
    text = re.sub(rf"\b(?:{large}(?: (?:and )?(?:{large}|{small}))*|{small})", number, text)
    return re.sub(
        r"(\d*) ?\bpoint((?: \d+)+)", lambda found: f"{found[1]}.{found[2].replace(' ', '')}", text
    )


def changes_it(text: str) -> bool:
    """Whether it holds such words as "not" or "less than"."""
    return bool(_CHANGES_IT.search(text))
