"""Bytes as text: Unicode or Windows-1252 by itself, and any other code page by asking."""

import re
from typing import BinaryIO

from .messages import InputError, Option, Unclear, Way, quoted

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
CODE_PAGES = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp932": "Japanese",
    "gb18030": "Chinese",
}
_WORD = re.compile(rb"[A-Za-z\x80-\xff]+")
_BLOCK = 1 << 16


def find_encoding(file: BinaryIO, source: str) -> str:
    """Judged by the accented words alone: chardet would lose them among ids and numbers."""
    from chardet import detect  # slow to load

    blocks = iter(lambda: file.read(_BLOCK), b"")
    part = next((x for x in blocks if not x.isascii() or b"\0" in x), b"") + next(blocks, b"")
    words = [word for word in dict.fromkeys(_WORD.findall(part)) if not word.isascii()]
    is_wide = b"\0" in part  # as UTF-16 is
    sample, pages = (part, ()) if is_wide else (b" ".join(words), CODE_PAGES)
    found = detect(sample, include_encodings=[*_UNICODE, *pages, "cp1252"], compat_names=False)
    if (encoding := found["encoding"]) in _UNICODE:
        return str(encoding)
    if is_wide:
        advice = "Save the table as CSV or .xlsx or, if it is text, use "
        raise InputError(f"{source} is not text, by the look of it. {advice}", Option.ENCODING)
    # A few labels are too little to choose a code page by, but enough to cast doubt on one.
    if sample.decode(encoding or "ascii", "replace") == sample.decode("cp1252", "backslashreplace"):
        return "cp1252"
    shown = b" ".join(words[:3])
    readings = {page: shown.decode(page, "replace") for page in CODE_PAGES}
    raise Unclear(
        f"{source} is not in UTF-8, and does not say which encoding it has. Save it again as "
        "CSV UTF-8, or choose the one that spells its words right.",
        *(
            Way(f"{quoted(text)} ({CODE_PAGES[page]})", {Option.ENCODING: page})
            for page, text in readings.items()
            if "\ufffd" not in text
        ),
    )
