"""The placement and the final test on the page: an opening, the questions, and the result."""

from collections.abc import Callable

import ipywidgets as w

from ...explorers.plumbing import make
from ...questions.feedback import Feedback
from ..memory.events import Kind
from ..memory.record import current
from ..showing import results
from ..showing.markup import heading, markup
from ..tutor.exams import Exam, Final, Placement
from ..tutor.task import Task
from .controls import Options, controls_for, prompt_of
from .drill import Deck
from .page import Replies, about_the_record, button, prose
from .route_menu import route_menu

_RESUME = "You can stop at any point, and carry on later from the same question."


class _Question:
    """It takes one answer, and says only if that cannot be read."""

    def __init__(self, task: Task, way_past: str, done: Callable[[], None]) -> None:
        self.task, self._done = task, done
        self.replies = Replies()
        submit = self.replies.guarded(self._submit)
        # With no second try, a pick is only kept when Next is pressed.
        is_picked = hasattr(task.question, "options")
        self.controls = controls_for(task.question, _nothing if is_picked else submit, _nothing)
        if isinstance(self.controls, Options):
            self.controls.buttons = [button("Next", "cl-check", submit)]
            self.controls.nothing_yet = "Choose one first."
        self.controls.buttons[-1].description = "Next"
        self.controls.buttons[-1].add_class("cl-onward")
        past = button(
            way_past, "cl-help cl-onward", self.replies.guarded(lambda: self._keep("passed"))
        )
        text = prose(prompt_of(task.question, self.controls))
        parts = [
            make(w.HTML, "cl-prompt", value=text + prose(self.controls.advice, "cl-advice")),
            *self.controls.widgets,
            make(w.HBox, "cl-row", children=[*self.controls.buttons, past]),
            self.replies.widget,
        ]
        self.widget = make(w.VBox, "cl-card", children=parts)
        self.replies.say(about_the_record(current().take_note()))

    def _submit(self) -> None:
        feedback = self.task.mark(self.controls.answer())
        if feedback.status in ("right", "wrong"):
            self._keep("answer", feedback)
        elif feedback.status == "unattempted":
            self.replies.say(Feedback("unattempted", self.controls.nothing_yet))
        else:
            self.replies.say(feedback)

    def _keep(self, kind: Kind, feedback: Feedback | None = None) -> None:
        if not self.task.is_tried:  # a box's text may arrive after the click that sent it
            self.task.keep(kind, None if feedback is None else self.controls.entered(), feedback)
            self._done()


def _nothing() -> None:
    pass


class _ExamDeck(Deck):
    way_past: str
    at_most = ""

    def __init__(self, exam: Exam, title: str) -> None:
        super().__init__(title)
        self.exam = exam
        self._next()

    def _next(self) -> None:
        exam = self.exam
        if task := exam.next():
            self.question = _Question(task, self.way_past, self._next)
            place = f"question {len(exam.answers) + 1} of {self.at_most}{exam.length}"
            self._show(self.question.widget, place)
        elif exam.record.history.results(exam.sitting):
            self._show(self._page(self._result(), ("Take it again", self._open), lead=False))
        else:
            self._open()

    def _begin(self) -> None:
        if not self.exam.events:  # or another tab has begun
            self.exam.begin()
        self._next()

    def _open(self) -> None:
        raise NotImplementedError

    def _result(self) -> str:
        raise NotImplementedError


class PlacementDeck(_ExamDeck):
    way_past, at_most = "I have not met this yet", "at most "

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(Placement(current(), seed), "Placement")

    def _open(self) -> None:
        about = (
            f"At most {self.exam.length} questions, each chosen by your answers so far. "
            "Then you are told which lessons you can skip, and where to start.\n\n"
            "Some will be on things that you have never seen. Press **I have not met this yet** "
            f"for those, since a guess only muddles the result. {_RESUME}"
        )
        html = markup(heading("Find where to start")) + prose(about)
        self._show(self._page(html, ("Start", self._begin)))

    def _result(self) -> str:
        return results.placement_page(current().history)


class FinalDeck(_ExamDeck):
    way_past = "I do not know"

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(Final(current(), seed), "Final test")

    def _open(self) -> None:
        def describe() -> None:
            about = (
                f"{self.exam.length} questions with fresh numbers, one for each skill, in a mixed "
                "order. There is no hint, and no verdict until the end. Then you get a page to "
                f"print, with every answer worked.\n\n{_RESUME}"
            )
            text.value = markup(heading("See what you can do")) + prose(about)

        page = self._page("", ("Start", self._begin))
        text, *rest = page.children
        page.children = [text, *route_menu(), *rest]
        describe()
        current().listen(text, describe, "final")
        self._show(page)

    def _result(self) -> str:
        return results.final_page(current().history)
