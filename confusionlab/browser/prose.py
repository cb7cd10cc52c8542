"""Markdown as HTML, with its formulas as MathML, which needs neither a script nor a font."""

import re
from collections.abc import Mapping
from html import unescape

import mistune
from latex2mathml.converter import convert

from .markup import tag

# Code, and whatever is marked as no formula, is matched only to be passed over.
_FORMULA = re.compile(
    r"(?P<fence>`+|~~~+).+?(?P=fence)|<div class=\"[^\"]*mathjax_ignore.+?</div>|\\\\?\$"
    r"|\$\$(?P<block>.+?)\$\$|\$(?P<inline>[^\s$](?:[^$\n]*?[^\s$])?)\$(?!\d)",
    re.S,
)
_HEADING = re.compile(r"<h([1-6])>(.*?)</h\1>")
_QUOTES = re.compile(r"<(code|pre|style)\b.*?</\1>|<.*?>|(?P<mark>&quot;|')", re.S)
_CAPITALS = re.compile(r"(<mi>[A-Z]</mi>){2,}")
_THOUSANDS = re.compile("</mn><mrow><mo>&#x0002C;</mo></mrow><mn>")
_markdown = mistune.create_markdown(escape=False, plugins=["table", "strikethrough"])


def as_html(text: str, attachments: Mapping[str, Mapping[str, str]] | None = None) -> str:
    formulas: list[str] = []

    def set_aside(found: re.Match[str]) -> str:
        if not (found["block"] or found["inline"]):
            return found[0]
        formulas.append(_formula(found["block"] or found["inline"], bool(found["block"])))
        return f"\ue000{len(formulas) - 1}\ue001"  # characters that no text has

    html = _HEADING.sub(_with_id, str(_markdown(_FORMULA.sub(set_aside, text))))
    html = _QUOTES.sub(_curled, html)
    html = re.sub("\ue000(\\d+)\ue001", lambda found: formulas[int(found[1])], html)
    for name, forms in (attachments or {}).items():
        for kind, content in forms.items():
            html = html.replace(f'"attachment:{name}"', f'"data:{kind};base64,{"".join(content)}"')
    html = html.replace("<pre><code", '<pre class="scrolls"><code')
    return re.sub("<table.*?</table>", r'<div class="scrolls">\g<0></div>', html, flags=re.S)


def words_of(html: str) -> str:
    return unescape(re.sub("<.*?>|\ue000\\d+\ue001", "", html))


def _formula(latex: str, is_block: bool) -> str:
    mathml = convert(latex, display="block" if is_block else "inline")
    mathml = _CAPITALS.sub(lambda run: tag("mi", words_of(run[0])), mathml)  # TP is no product
    # Between two texts, Chromium gives a sign no room.
    mathml = mathml.replace("<mtext>", '<mi mathvariant="normal">').replace("</mtext>", "</mi>")
    mathml = _THOUSANDS.sub(",", mathml)  # or 2,708 would be spaced as a list
    return tag("span", mathml, class_="formula scrolls") if is_block else mathml


def _curled(found: re.Match[str]) -> str:
    if not found["mark"]:
        return found[0]
    before = found.string[: found.start()]
    opens = re.search(r"(^|[\s(\[“]|<[a-z][^<>]*>)\Z", before[-200:])
    return ("‘’" if found["mark"] == "'" else "“”")[not opens]


def _with_id(heading: re.Match[str]) -> str:
    """The id that JupyterLab gives it, so that one link serves for both."""
    return tag(f"h{heading[1]}", heading[2], id=words_of(heading[2]).replace(" ", "-"))
