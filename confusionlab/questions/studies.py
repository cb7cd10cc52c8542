"""Homework tasks in which several questions share one student's sample of real data.

They need a notebook to work in, so they are kept apart from the entries that practice draws on.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from ..core.scores import Scores
from ..data.columns import Columns
from .draw import Draw
from .entries import Drawn, Entry, find_entry
from .kinds.question import Question
from .register import Register, load_bank


@dataclass(frozen=True)
class Study:
    data: Columns
    questions: Mapping[str, tuple[int, Question]]  # name -> (lesson, question)

    def is_clear(self) -> bool:
        return not any(question.is_ambiguous() for _, question in self.questions.values())


Build = Callable[[Draw], Study]
STUDIES = Register[Build]("study")
_FOR_HOMEWORK: dict[str, Entry] = {}


def study(name: str) -> Callable[[Build], Build]:
    """Add a study. Homework calls its questions "name/part"."""

    def register(build: Build) -> Build:
        STUDIES.add(name, build)
        return build

    return register


def for_homework(name: str, *, lesson: int) -> Callable[[Drawn], Drawn]:
    """Add a drawn question that practice does not ask."""

    def register(build: Drawn) -> Drawn:
        _FOR_HOMEWORK[name] = Entry(name, lesson, "homework", build, True, build.__module__)
        return build

    return register


def homework_entry(name: str) -> Entry:
    load_bank()
    return _FOR_HOMEWORK.get(name) or find_entry(name)


@lru_cache(maxsize=16)
def draw_study(name: str, seed: str) -> Study:
    """The same sample for the same seed, and one on which every mistake can be told apart."""
    return Draw(f"{name}:{seed}").until(STUDIES.find(name), Study.is_clear, name)


def sample(draw: Draw, data: Columns, size: int, names: list[str]) -> Columns:
    """`size` different rows of the named columns, in random order."""
    rows = draw.shuffled(range(len(data[names[0]])))[:size]
    return Columns({name: data[name][rows] for name in names}, source=data.source)


def tune_and_test(
    draw: Draw, scores: Scores, half: int, actual: str, score: str
) -> tuple[Columns, Scores, Scores]:
    """A sample in two equal parts: its rows, under these two names, and then each part's scores."""
    every = Columns({actual: scores.actual, score: scores.scores})
    rows = sample(draw, every, 2 * half, [actual, score])
    data = Columns({"part": ["tune"] * half + ["test"] * half, **rows}, source=scores.source)
    tune, test = (Scores(rows[actual][p], rows[score][p]) for p in (slice(half), slice(half, None)))
    return data, tune, test
