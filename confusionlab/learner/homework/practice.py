"""A homework's cards for a learner with no instructor, who hands it in to themselves."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

import ipywidgets as w

from ...questions.blocks import Block, Content, Lines
from ...questions.feedback import Feedback, Note
from ..cards.controls import Options
from ..cards.page import about_the_record, button, mark
from ..memory.events import Event
from ..memory.record import current
from ..tutor.task import Task
from .answer_cards import QuestionCard
from .last_card import LastCard
from .sheet import Sheet
from .view import NOT_SAVING, View, row, text

_HANDED_IN = "handed-in"
_MARKS = "Marks, one each: "


def score_in(events: Iterable[Event], homework: str) -> tuple[float, float] | None:
    """The best points, and those possible, of a hand-in that left no marked question blank."""
    scores = []
    for event in events:
        if event.name == f"{homework}:{_HANDED_IN}" and event.right:
            try:
                earned, possible = map(float, str(event.answer).split("/"))
            except ValueError:
                continue
            scores.append((earned, possible))
    return max(scores, default=None)


def _task(sheet: Sheet, part: str) -> Task:
    name = sheet.paper.parts[part].question
    return Task(
        f"{sheet.paper.name}:{name}", sheet.assigned.lesson(name) or 0, sheet.question(part)
    )


def _marking(sheet: Sheet, part: str) -> Feedback | None:
    """Of the answer as it stands, if that is what was handed in."""
    task, answer = _task(sheet, part), sheet.answers.get(part)
    latest = task.standing().latest
    if latest is None or sheet.is_blank(part) or str(latest.answer) != str(answer):
        return None
    return task.question.grade(answer)


def _saw_solution_first(task: Task) -> bool:
    events = (event for event in current().events() if event.name == task.name)
    return any(e.kind == "solution" for e in takewhile(lambda event: not event.right, events))


def _last_hand_in(sheet: Sheet) -> Event | None:
    name = f"{sheet.paper.name}:{_HANDED_IN}"
    return next((e for e in reversed(current().events()) if e.name == name), None)


class PracticeStart(View):
    heading = "Practice"

    def still(self) -> Content:
        return (
            "Your answers are kept as you type. Nothing is marked until you ask, on the last card."
        )

    def draw(self) -> Sequence[w.Widget]:
        for part, asked in self.sheet.paper.parts.items():  # the record may be all that was brought
            latest = asked.question and _task(self.sheet, part).standing().latest
            if latest and latest.answer is not None and part not in self.sheet.answers:
                given = latest.answer
                self.sheet.answers[part] = given if isinstance(given, dict) else str(given)
        return [text(self.still()), self.replies.widget]


class PracticeCard(QuestionCard):
    def still(self) -> Content:
        return self.sheet.question(self.name).shown()

    def draw(self) -> Sequence[w.Widget]:
        self._task = _task(self.sheet, self.name)
        self._is_handed_in = bool(_last_hand_in(self.sheet))
        self._solution = button("Solution", "cl-help", self.replies.guarded(self._open_solution))
        *parts, reply = super().draw()
        return [*parts, reply, row(self._solution)]

    def speak(self) -> None:
        feedback = _marking(self.sheet, self.name)
        is_open = self._task.standing().solution
        if feedback is not None:
            feedback.blocks = feedback.blocks if feedback.correct else feedback.final
            if isinstance(self.controls, Options):
                self.controls.show(feedback)
        mark(self.box, "cl-solved", bool(feedback))
        mark(self._solution, "cl-gone", bool(not self._is_handed_in or is_open or feedback))
        self.replies.say(
            self.reply() if feedback is None else feedback,
            Note("Solution", self._task.question.worked()) if is_open else None,
            None if self.sheet.drafts.is_saving else NOT_SAVING,
        )

    def _open_solution(self) -> None:
        self._task.keep("solution")
        self.speak()


class ScoreCard(LastCard):
    heading = "Hand it in to yourself"

    def still(self) -> Content:
        return "This card marks your answers, and then shows a model argument."

    def draw(self) -> Sequence[w.Widget]:
        handed_in = _last_hand_in(self.sheet)
        label = "Mark it again" if handed_in else "Mark my homework"
        self._button = button(label, "cl-check", self.replies.guarded(self._hand_in))
        to_do = self.start_following()
        if handed_in:
            self._speak()
        return [to_do, row(self._button), self.replies.widget]

    def _tasks(self) -> dict[str, Task]:
        return {n: _task(self.sheet, n) for n, p in self.sheet.paper.parts.items() if p.question}

    def _hand_in(self) -> None:
        sheet, tasks = self.sheet, self._tasks()
        for part, task in tasks.items():
            if not self.lacking[part]:
                answer = sheet.answers[part]
                task.keep("answer", answer, task.question.grade(answer))
        earned, possible, _ = self._score()
        is_whole = not any(self.lacking[part] for part in tasks)
        lesson = max(task.lesson for task in tasks.values())
        name = f"{sheet.paper.name}:{_HANDED_IN}"
        current().add(Event("ended", name, lesson, f"{earned:g}/{possible:g}", is_whole))
        for view in sheet.views.values():
            if isinstance(view, PracticeCard):
                view.redraw()
        self._button.description = "Mark it again"
        self._speak()

    def _score(self) -> tuple[float, float, list[tuple[str, str]]]:
        """The points earned, those possible, and a line for each answer that earned none."""
        earned, possible, lost = 0.0, 0.0, []
        for name, task in self._tasks().items():
            part, feedback = self.sheet.paper.parts[name], _marking(self.sheet, name)
            possible += part.points
            if feedback is None:  # what is lacking is listed above
                lost += [] if self.lacking[name] else [("○", f"{part.title} (changed since)")]
            elif not feedback.correct:
                lost.append(("✗", f"{part.title} (not right)"))
            elif _saw_solution_first(task):
                lost.append(("○", f"{part.title} (right after seeing the solution)"))
            else:
                earned += part.points
        return earned, possible, lost

    def _speak(self) -> None:
        earned, possible, lost = self._score()
        again = (
            "A card whose answer is not right now says why. You can change an answer and mark "
            "again, but one whose solution you have opened earns no points."
        )
        rest = (
            "Every marked answer is right."
            if earned == possible
            else "Answer the rest, and mark again."
        )
        score = Note(
            f"You scored {earned:g} of {possible:g}", [Lines(lost), again] if lost else rest
        )
        parts = self.sheet.paper.parts
        guides = [part for name, part in parts.items() if part.guide and not self.lacking[name]]
        self.replies.say(
            score,
            *(Note(f"A model answer to “{part.title}”", _guide(part.guide)) for part in guides),
            about_the_record(current().take_note()),
        )


def _guide(guide: str) -> list[Block]:
    """The model, and what a marker looks for, as a list that the learner can go through."""
    model, _, marks = guide.partition(_MARKS)
    wanted = marks.strip(" .\n").replace("the student's own", "your own").split("; ")
    lines = [("•", f"{each[0].upper()}{each[1:]}.") for each in wanted if each]
    ask = "**Mark your own argument.** It earns a point for each of these, beside the score above."
    return [model.strip(), ask, Lines(lines)] if lines else [model.strip()]
