"""Predictions that a lesson asks for before it teaches, and what each turns out to be."""

from collections.abc import Sequence
from dataclasses import dataclass

from .blocks import Content
from .register import InLessons


@dataclass(frozen=True, kw_only=True)
class Guess:
    """A percentage to type, or one of `options` to click. Nobody marks it."""

    prompt: Content
    truth: float | str  # a share from 0 to 1, or the text of an option
    debrief: Content  # a sentence or two, shown with the truth
    options: Sequence[str] = ()

    def __post_init__(self) -> None:
        fits = self.truth in self.options if self.options else 0 <= float(self.truth) <= 1
        if not fits:
            raise ValueError(f"{self.truth!r} is neither a share nor one of the options.")


GUESSES = InLessons[Guess]("guess")
prediction = GUESSES.in_lesson  # adds one, for `cl.guess`
