"""Which seed an export uses: one that is private by default, and the same the next time."""

import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ...questions.quiz.file import PRIVATE, Quiz, read_quiz, seed_in

Origin = Mapping[str, Any]  # what an export was made from, as its folder's ledger keeps it

# An origin that lists no questions was dealt from these.
_FIRST_BANK = Path(__file__).with_name("first_bank.txt")
TARGETS = {  # and how the name of each one's file ends
    "moodle": "-moodle.xml",
    "canvas": "-canvas.zip",
    "paper": "-paper.html",
    "notebook": ".ipynb",
}


def origin_of(quiz: Quiz) -> Origin:
    return {"title": quiz.title, "seed": quiz.seed, "bank": " ".join(quiz.bank)}


def quiz_to_export(path: Path, seed: str | None, to: str, origins: Mapping[str, Origin]) -> Quiz:
    """As this target's earlier export, even one with no seed; or else as another's with one."""
    made = {target: origins.get(path.stem + ending, {}) for target, ending in TARGETS.items()}
    earlier = made.get(to) or next((one for one in made.values() if one.get("seed")), {})
    if seed is None:
        seed = seed_in(path) or earlier.get("seed", PRIVATE + secrets.token_hex(6))
    if seed != earlier.get("seed"):
        return read_quiz(path, seed)
    # The bank grows, and a pick would then fall on other questions.
    bank = earlier.get("bank") or _FIRST_BANK.read_text(encoding="utf-8")
    return read_quiz(path, seed, bank.split())
