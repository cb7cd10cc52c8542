"""The bank: every named question, gathered from the modules in `bank/`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from .draw import Draw
from .kinds.question import Question
from .register import Register, load_bank

Drawn = TypeVar("Drawn", bound=Callable[[Draw], Question])
Fixed = TypeVar("Fixed", bound=Callable[[], Question])


@dataclass(frozen=True)
class Entry:
    name: str
    lesson: int
    topic: str
    build: Callable[[Draw], Question]
    is_drawn: bool
    module: str

    def question(self, seed: int | str = 0) -> Question:
        """The same question for the same seed, always. A fixed entry ignores the seed."""
        if not self.is_drawn:
            draw = Draw(self.name)
            return self.build(draw).without_ties().arranged(draw)
        draw = Draw(f"{self.name}:{seed}")
        return draw.until(self.build, lambda q: not q.is_ambiguous(), self.name).arranged(draw)


_ENTRIES = Register[Entry]("exercise")


def drawn(name: str, *, lesson: int, topic: str) -> Callable[[Drawn], Drawn]:
    """Add a question with fresh numbers for each seed, for practice and homework."""

    def register(build: Drawn) -> Drawn:
        _ENTRIES.add(name, Entry(name, lesson, topic, build, True, build.__module__))
        return build

    return register


def fixed(name: str, *, lesson: int, topic: str) -> Callable[[Fixed], Fixed]:
    """Add a question whose numbers never change, for a lesson."""

    def register(build: Fixed) -> Fixed:
        _ENTRIES.add(name, Entry(name, lesson, topic, lambda _: build(), False, build.__module__))
        return build

    return register


def all_entries() -> list[Entry]:
    load_bank()
    return sorted(_ENTRIES.values(), key=lambda entry: (entry.lesson, entry.name))


def find_entry(name: str) -> Entry:
    return _ENTRIES.find(name)
