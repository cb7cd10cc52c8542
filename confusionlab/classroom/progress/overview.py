"""The class at a glance: who has done what, and what to teach again."""

import re
from collections import Counter
from functools import cache

from ...core.showing.display import plural
from ...core.showing.formatting import percent
from ...course import notebooks_folder
from ...learner.memory.history import History, bank_name
from ...learner.outline import Lesson, all_lessons
from ...questions.skills import SKILLS, skill_of
from ..assignment.notebooks import encodable
from ..course.gaps import lessons_named
from ..results.csv_text import CONTROL, csv_bytes
from ..results.pages import lesson_title, page
from ..results.summary import MOST_MISTAKES, CommonMistake, tallied
from .records import Learner
from .skills import before_and_after_in_words, skill_rows, tested

STAGES = ("done", "begun")
MOST_EXERCISES = 3  # named beside a mistake

Notes = list[tuple[str, str]]


@cache
def _question_title(name: str) -> str:
    for lesson in all_lessons():
        if name in lesson.exercises:
            return f"Lesson {lesson.number:02}, exercise {lesson.exercises.index(name) + 1}"
    skill, (source, colon, _) = skill_of(bank_name(name)), name.partition(":")
    where = (
        source.replace("hw", "Homework ", 1).replace("quiz-", "Quiz ", 1) if colon else "Practice"
    )
    return f"{where}: {skill.title}" if skill else where


def first_mistakes(learners: list[Learner]) -> list[CommonMistake]:
    """The named mistakes of first attempts, by how many learners made each."""
    made = (
        (event.mistake.title, event.mistake.lesson, learner.path, _question_title(event.name))
        for learner in learners
        for event in learner.history.first_attempts
        if event.mistake
    )
    return tallied(made, MOST_EXERCISES)[:MOST_MISTAKES]


@cache
def _lectures() -> dict[int, str]:
    decks = sorted(notebooks_folder().glob("lectures/*.ipynb"))
    return {n: deck.name.split("-")[0] for deck in decks for n in lessons_named(deck.read_bytes())}


def taught_in(lesson: int) -> str:
    lecture = _lectures().get(lesson)
    return lesson_title(lesson) + (f"; lecture {lecture}" if lecture else "")


def _stage(history: History, lesson: Lesson) -> str:
    if lesson not in history.lessons_met([lesson]):
        return "not begun"
    return "done" if history.is_done(lesson) else "begun"


def _quizzes(history: History) -> dict[str, int]:
    """How many questions are done in each of an instructor's own that has been tried."""
    done: dict[str, int] = {}
    for name, standing in history.standings.items():
        if (found := re.match(r"quiz-([^:]+):", name)) and standing.is_tried:
            done[found[1]] = done.get(found[1], 0) + history.is_earned(name)
    return done


def _headline(learners: list[Learner]) -> str:
    attempts = [event.right for each in learners for event in each.history.first_attempts]
    text = f"{plural(len(learners), 'record')}."
    if attempts:
        share = percent(sum(attempts) / len(attempts), 0)
        text += f" Of {plural(len(attempts), 'first attempt')}, {share} were right."
    return f"{text} {before_and_after_in_words(learners)}".strip()


def text(learners: list[Learner], notes: Notes) -> str:
    lines, longest = [_headline(learners), ""], max(len(each.name) for each in learners)
    for each in learners:
        stages = [(f"{n.number:02}", _stage(each.history, n)) for n in all_lessons()]
        told = [
            f"{stage} {' '.join(numbers)}"
            for stage in STAGES
            if (numbers := [number for number, reached in stages if reached == stage])
        ]
        told += [f"quiz {name}: {done} right" for name, done in _quizzes(each.history).items()]
        lines.append(f"{each.name:{min(longest, 40)}}  {'; '.join(told) or 'no exercise tried'}")
    if mistakes := first_mistakes(learners):
        lines += ["", "Commonest first mistakes, by how many made them:"]
        lines += [f"{m.students:4}  {m.title} ({taught_in(m.lesson or 0)})" for m in mistakes]
    if rows := skill_rows(learners):
        lines += ["", "Skills, by how many have mastered and only practised each:"]
        lines += [
            f"{r.levels['mastered']:4}{r.levels['practised']:4}  {r.skill.title}" for r in rows
        ]
    if notes:
        lines += ["", "Files that need a look:", *(f"  {path} {why}." for path, why in notes)]
    return encodable(CONTROL.sub(" ", "\n".join(lines)))  # a record is anybody's text


def _cells(history: History) -> list[str]:
    """Skills mastered, known at the placement and right in the final test; and the last day."""
    tests = tested(history)
    known = tests.known & tests.asked if tests.known and tests.asked else tests.known
    return [
        str(sum(history.level(name) == "mastered" for name in SKILLS)),
        "" if known is None else str(len(known)),
        "" if tests.right is None else f"{len(tests.right)} of {len(tests.asked)}",
        history.events[-1].at[:10],
    ]


def files(learners: list[Learner], notes: Notes) -> dict[str, bytes]:
    met = [x for x in all_lessons() if any(each.history.lessons_met([x]) for each in learners)]
    stages = [[_stage(each.history, lesson) for lesson in met] for each in learners]
    solved = [[each.history.solved(lesson) for lesson in met] for each in learners]
    done = [_quizzes(each.history) for each in learners]
    quizzes = sorted(set().union(*done))
    more = [
        [*(str(own.get(name, "")) for name in quizzes), *_cells(each.history)]
        for each, own in zip(learners, done, strict=True)
    ]
    rows = [
        (each.name, list(zip(met, stage, counts, strict=True)), cells)
        for each, stage, counts, cells in zip(learners, stages, solved, more, strict=True)
    ]
    html = page(
        "progress.html",
        "The class's progress",
        headline=_headline(learners),
        mistakes=[(m, percent(m.students / len(learners), 0)) for m in first_mistakes(learners)],
        lesson_title=taught_in,
        size=len(learners),
        stages=[(x, Counter(row[n] for row in stages)) for n, x in enumerate(met)],
        skills=skill_rows(learners),
        quizzes=quizzes,
        rows=rows,
        notes=notes,
    )
    headings = [f"lesson {lesson.number:02} (of {len(lesson.required)})" for lesson in met]
    headings += [f"quiz {name}" for name in quizzes]
    headings += ["skills mastered", "skills at placement", "skills in final", "last active"]
    sheet = [
        [each.name, *map(str, counts), *cells, str(each.path)]
        for each, counts, cells in zip(learners, solved, more, strict=True)
    ]
    return {
        "progress.html": html,
        "progress.csv": csv_bytes([["student", *headings, "file"], *sheet]),
    }
