"""What the modules in `bank/` add under a name: questions, guesses, decisions and studies."""

from collections.abc import Callable
from difflib import get_close_matches
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TypeVar

BANK = Path(__file__).parent / "bank"

T = TypeVar("T")


@cache
def load_bank() -> dict[str, Exception]:
    """Import every bank module. Returns those that failed: one fault must not stop every lesson."""
    failures = {}
    for path in sorted(BANK.rglob("*.py")):
        parts = path.relative_to(BANK).with_suffix("").parts
        if not any(part.startswith((".", "__")) for part in parts):  # an editor's copies, say
            try:
                import_module(".".join([".bank", *parts]), __package__)
            except Exception as error:
                failures["/".join(parts)] = error
    return failures


class Register(dict[str, T]):
    def __init__(self, noun: str) -> None:
        super().__init__()
        self._noun = noun

    def add(self, name: str, thing: T) -> None:
        if name in self:
            raise ValueError(f"Another {self._noun} is already called {name!r}.")
        self[name] = thing

    def find(self, name: str) -> T:
        noun = self._noun
        if not isinstance(name, str):
            raise TypeError(f"Give the {noun}'s name in quotes, not {name!r}.")
        failures = load_bank()
        if name in self:
            return self[name]
        key = "-".join(name.lower().replace("_", " ").split())
        near = get_close_matches(key, self) or [known for known in self if key in known][:3]
        advice = f"Did you mean {' or '.join(map(repr, near))}?" if near else "Check its name."
        faults = "".join(f" The bank's {m}.py failed to load: {e!r}." for m, e in failures.items())
        raise ValueError(f"There is no {noun} called {name!r}. {advice}{faults}")


class InLessons(Register[tuple[int, Callable[[], T]]]):
    """Each has its lesson, and is made only when it is asked for."""

    def in_lesson(self, name: str, *, lesson: int) -> Callable[[Callable[[], T]], Callable[[], T]]:
        """Decorates the function that makes it."""

        def register(make: Callable[[], T]) -> Callable[[], T]:
            self.add(name, (lesson, make))
            return make

        return register

    def made(self, name: str) -> tuple[int, T]:
        lesson, make = self.find(name)
        return lesson, make()
