"""Numbered versions to print, and a separate key."""

from ...core.showing.formatting import points_text
from ...core.showing.pages import render
from ...questions.quiz.file import Quiz
from ..assignment.notebooks import digest
from .items import blank_label, items

ADVICE = "Versions: {variants}. Print each file from a browser, one-sided. Keep the key private."


def export(quiz: Quiz, variants: int) -> dict[str, bytes]:
    groups = [(slot.points, items(slot, variants, "paper")) for slot in quiz.slots]
    versions = []
    for n in range(variants):
        questions = [(points, each[n % len(each)]) for points, each in groups]
        # Printed on both, so that a key from another export is not taken for this one's.
        code = digest([(item.prompt, item.answer) for _, item in questions])[:4].upper()
        versions.append((f"Version {n + 1} · code {code}", questions))
    values = {"quiz": quiz, "versions": versions}
    values |= {"blank_label": blank_label, "points_text": points_text}
    return {
        f"{quiz.name}-{page}.html": render(__package__, f"{page}.html", **values).encode()
        for page in ("paper", "key")
    }
