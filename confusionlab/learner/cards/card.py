"""A card: one question, the controls that answer it, and the reply."""

from collections.abc import Callable
from typing import Any

import ipywidgets as w

from ...explorers.plumbing import make
from ...questions.feedback import GREY, Feedback, Note
from ...questions.skills import SKILLS
from ..memory.events import Kind
from ..memory.record import current
from ..memory.standing import Standing
from ..showing.examples import half_worked
from ..tutor.syllabus import is_own
from ..tutor.task import Task
from .controls import Sliders, controls_for, prompt_of
from .page import Replies, about_the_record, button, mark, prose

_SOLVED_EARLIER = Note("Solved earlier", "That still counts, wherever you move the sliders.", GREY)
_SOLVED_IN_CODE = Feedback("right", "Your function has passed its checks.")
_NOT_YET = Note(
    "Not counted yet",
    "You have seen this one's solution. To count it as done, press **Try one like it**, "
    "and get that right with no help.",
    GREY,
)
_NOT_TODAY = Note(
    "Not counted yet",
    "You have seen this one's solution. It will come in your review from tomorrow, "
    "and counts as done when you get it right there with no help.",
    GREY,
)
_MADE_UP = Note("Done", "You have since got one right with no help.", GREY)


class Card:
    def __init__(
        self,
        task: Task,
        onward: tuple[str, Callable[[], None]],
        on_reply: Callable[[Feedback | None], None],
    ) -> None:
        """`onward` is a last button. `on_reply` hears of each marking; None is for the solution."""
        self.task, self._on_reply, question = task, on_reply, task.question
        self.replies = Replies()
        guarded = self.replies.guarded
        self.controls = controls_for(question, guarded(self._submit), guarded(self._rest))
        self._feedback: Feedback | None = None
        self._marked: Any = None  # what the controls held when they were last marked
        self._opened: set[Kind] = set()
        self._warning = ""
        self.onward = button(onward[0], "cl-onward", guarded(onward[1]))
        row = [
            *self.controls.buttons,
            button(
                "Hint",
                "cl-help" + " cl-gone" * bool(task.teaches),
                guarded(lambda: self._open("hint")),
            ),
            button("Solution", "cl-help", guarded(lambda: self._open("solution"))),
            self.onward,
        ]
        text = prose(prompt_of(question, self.controls))
        text += half_worked(question, task.teaches) if task.teaches else ""
        text += prose(self.controls.advice, "cl-advice")
        parts = [
            make(w.HTML, "cl-prompt", value=text),
            *self.controls.widgets,
            make(w.HBox, "cl-row", children=row),
            self.replies.widget,
        ]
        wide = " cl-wide" * isinstance(self.controls, Sliders)
        self.widget = make(w.VBox, f"cl-card{wide}", children=parts)
        self._is_in_code = not (self.controls.widgets or self.controls.buttons)
        if not task.practice:  # another cell may mark it, or one like it may make up for it
            current().listen(self.widget, self._follow, ("card", task.name))
        self._spoken = _gist(Standing())

    def restore(self) -> None:
        """Come back as the learner left it."""
        standing = self.task.standing()
        self._opened = {kind for kind in ("hint", "solution") if getattr(standing, kind)}
        given = standing.latest.answer if standing.latest else None
        if (left := standing.settings or given) is not None:
            self.controls.restore(left)
        if given is not None and given == self.controls.entered():
            self._mark()
        self._speak()
        if self._feedback is not None:
            self._on_reply(self._feedback)

    def _mark(self) -> Feedback:
        feedback = self.task.mark(self.controls.answer())
        if feedback.status == "unattempted":
            feedback = Feedback("unattempted", self.controls.nothing_yet)
        self._feedback, self._marked = feedback, self.controls.entered()
        self.controls.show(feedback)
        return feedback

    def _submit(self) -> None:
        # Enter and the text that follows it, or a double click. The record may still lack it.
        is_repeat = self._feedback is not None and self._marked == self.controls.entered()
        feedback = self._mark()
        self._speak()  # before the record is written, so that the reply does not wait for a disk
        if feedback.status in ("right", "wrong"):
            self._keep("answer", self._marked, feedback)
            if not is_repeat:
                self._on_reply(feedback)

    def _rest(self) -> None:
        """A challenge is marked right as soon as it is, but wrong only on request."""
        self._keep("settings", self.controls.entered())
        if self.task.question.check(self.controls.answer()).correct:
            self._submit()
        elif self._marked != self.controls.entered():
            self._feedback = None
            self._speak()

    def _open(self, kind: Kind) -> None:
        if kind not in self._opened:
            self._opened.add(kind)
            self._speak()
            self._keep(kind)
            if kind == "solution":
                self._on_reply(None)

    def _keep(self, kind: Kind, entered: Any = None, feedback: Feedback | None = None) -> None:
        self.task.keep(kind, entered, feedback)
        self._speak()

    def _follow(self) -> None:
        standing = self.task.standing()
        if _gist(standing) != self._spoken:
            self._speak()
            if standing.needs_one_like_it:  # its solution may have been opened in another tab
                self._on_reply(None)

    def _speak(self) -> None:
        standing = self.task.standing()
        self._warning = current().take_note() or self._warning
        self._spoken = _gist(standing)
        if self._is_in_code and standing.solved:
            self._feedback = _SOLVED_IN_CODE
        mark(self.widget, "cl-solved", bool(self._feedback) and not standing.needs_one_like_it)
        helps = {
            "hint": Note("Hint", self.task.question.hint),
            "solution": Note("Solution", self.task.question.worked()),
        }
        not_counted = _NOT_TODAY if is_own(self.task.name) else _NOT_YET
        has_moved_on = isinstance(self.controls, Sliders) and self._feedback is None
        self.replies.say(
            _SOLVED_EARLIER if has_moved_on and standing.earned_by else self._feedback,
            *(note for kind, note in helps.items() if kind in self._opened),
            not_counted if standing.needs_one_like_it else None,
            _MADE_UP if standing.earned_by and standing.earned_by.practice else None,
            *_news(self.task),
            about_the_record(self._warning),
        )


def _gist(standing: Standing) -> tuple[bool, ...]:
    return standing.solved, bool(standing.earned_by), standing.needs_one_like_it


def _news(task: Task) -> list[Note]:
    notes = []
    for _, what, name in task.changes:
        if what == "cleared":
            title = task.record.history.slips[name].mistake.title
            notes.append(Note("Off your list to review", f"{title}. You avoided it here.", GREY))
        elif what == "mastered":
            told = f"{SKILLS[name].title}. You have now done that unaided on different days."
            notes.append(Note("Mastered", told, GREY))
        elif what == "earned":
            notes.append(Note("Made up for", "The exercise now counts as done.", GREY))
    return notes
