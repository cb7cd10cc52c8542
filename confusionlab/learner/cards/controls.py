"""The controls with which each kind of question is answered."""

import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

import ipywidgets as w
import traitlets

from ... import host
from ...explorers.plumbing import Delayed, make
from ...explorers.sliders import CountSlider
from ...explorers.views import explore
from ...questions.blocks import Block, Lines, as_blocks, as_text
from ...questions.feedback import Feedback
from ...questions.kinds.challenge import Challenge
from ...questions.kinds.choice import Choice, Flaw
from ...questions.kinds.numeric import Count, Number, Numbers, Share
from ...questions.kinds.numeric.several import label
from ...questions.kinds.question import Question
from ..memory.events import LONGEST_ANSWER
from .page import button, mark, prose

_PATIENCE = 0.5  # seconds for which a box's text may follow the request to check it
_AT_REST = 0.3  # seconds without a move, after which a challenge's sliders have been let go


class Controls:
    """A question that is answered in a code cell has none."""

    advice = ""
    nothing_yet = ""

    def __init__(self) -> None:
        self.widgets: list[w.Widget] = []
        self.buttons: list[w.Widget] = []  # these stand in the row with Hint and Solution

    def entered(self) -> Any:
        """What the controls hold, as the record keeps it."""

    def answer(self) -> Any:
        """What the controls hold, as the question takes it."""
        return self.entered()

    def restore(self, entered: Any) -> None:
        """Go back to what `entered` once gave."""

    def show(self, feedback: Feedback) -> None:
        """Reflect the marking of the present answer."""


class Boxes(Controls):
    """A box for each number. Enter or Check submits them, and leaving a box does not.

    card.js holds a box's text back until then. Without the script, Enter arrives before the text.
    """

    nothing_yet = "Type your answer in the box first."

    def __init__(
        self, labels: Mapping[str, str], advice: str, submit: Callable[[], None], verb: str
    ) -> None:
        super().__init__()
        self.advice, self._submit = advice, submit
        self._expected_until = 0.0
        self._after_enter = Delayed(_PATIENCE / 2, submit)  # in case no text follows
        self.boxes = {
            name: make(w.Text, "cl-box", description=label, continuous_update=False)
            for name, label in labels.items()
        }
        for box in self.boxes.values():
            box.observe(self._text_came, "value")
            box.on_msg(self._enter)  # the only message that a text box sends
        self.buttons = [*self.boxes.values(), button(verb, "cl-check", self._click)]

    def entered(self) -> Any:
        texts = {name: box.value[:LONGEST_ANSWER] for name, box in self.boxes.items()}
        return texts.get("", texts)

    def answer(self) -> Any:
        texts = {name: box.value for name, box in self.boxes.items()}
        return texts.get("", texts)

    def restore(self, entered: Any) -> None:
        texts = entered if isinstance(entered, dict) else {"": entered}
        for name, box in self.boxes.items():
            box.value = str(texts.get(name, ""))

    def _click(self) -> None:
        self._submit()
        self._expected_until = time.monotonic() + _PATIENCE  # a busy kernel gets the text late

    def _enter(self, *_: Any) -> None:
        self._expected_until = time.monotonic() + _PATIENCE
        self._after_enter()

    def _text_came(self, _: Any) -> None:
        if time.monotonic() < self._expected_until:
            self._submit()


class Options(Controls):
    """A button for each option, so that there is no value to race with the click."""

    def __init__(self, options: Mapping[Any, str], advice: str, submit: Callable[[], None]) -> None:
        super().__init__()
        self.advice, self._submit = advice, submit
        self._chosen: Any = None
        self.options = {
            key: button(as_text(text), "cl-option", partial(self._choose, key))
            for key, text in options.items()
        }
        self.widgets = list(self.options.values())

    def entered(self) -> Any:
        return self._chosen

    def restore(self, entered: Any) -> None:
        self._chosen = entered
        for key, option in self.options.items():
            mark(option, "cl-chosen", key == entered)

    def show(self, feedback: Feedback) -> None:
        for key, option in self.options.items():
            if key == self._chosen:
                option.add_class("cl-right" if feedback.correct else "cl-wrong")

    def _choose(self, key: Any) -> None:
        self.restore(key)
        self._submit()


class Sliders(Controls):
    """A challenge's explorer, under its conditions, which tick as it moves."""

    nothing_yet = "Move the controls first."

    def __init__(
        self, challenge: Challenge, submit: Callable[[], None], rest: Callable[[], None]
    ) -> None:
        super().__init__()
        self._challenge = challenge
        thing = challenge.start if challenge.thing is None else challenge.thing
        self.explorer = explore(thing, challenge.view, **challenge.settings)
        self._controls = dict(self.explorer.controls)
        named_cell = challenge.settings.keys() & {"row", "column"}
        for name in self._controls.keys() & {"example", "swap", *named_cell}:
            control = self._controls.pop(name)  # it would change the task
            control.add_class("cl-gone")
            control.disabled = True  # or a table's frame would follow its sliders
        if any(isinstance(control, CountSlider) for control in self._controls.values()):
            self.advice = "You can type a count that is past its slider's end."
        self._conditions = make(w.HTML, "cl-conditions")
        self._tick()
        self._at_rest, self._is_restoring = Delayed(_AT_REST, rest), False
        for control in self._controls.values():
            control.observe(self._moved, "value")
        self.widgets = [self._conditions, self.explorer.widget]
        self.buttons = [button("Check", "cl-check", submit)]

    def report(self) -> Lines:
        return self._challenge.report(self.explorer.value)

    def show(self, feedback: Feedback) -> None:
        """The conditions are on show already, so the reply repeats only those that are not met."""
        if (report := self.report()) in feedback.blocks:
            feedback.blocks.remove(report)
        if feedback.status == "wrong":
            feedback.blocks.insert(0, self._challenge.unmet(self.explorer.value))

    def entered(self) -> Any:
        values = {name: control.value for name, control in self._controls.items()}
        return {k: v.item() if hasattr(v, "item") else v for k, v in values.items()}

    def answer(self) -> Any:
        return self.explorer

    def restore(self, entered: Any) -> None:
        start = self.entered()
        self._move_to(entered if isinstance(entered, dict) else {})
        try:
            repr(self.explorer)
            self._tick()
        except Exception:  # a menu takes None and a slider nan, which an edited record may hold
            self._move_to(start)
            self._tick()

    def _move_to(self, saved: Mapping[str, Any]) -> None:
        self._is_restoring = True
        for name in [*self._controls] * 2:  # twice, since one control may move another
            # A later release may have dropped a step that the record names.
            with suppress(KeyError, TypeError, traitlets.TraitError):
                self._controls[name].value = saved[name]
        self._is_restoring = False

    def _moved(self, _: Any) -> None:
        if not self._is_restoring:
            self._tick()
            self._at_rest()

    def _tick(self) -> None:
        self._conditions.value = prose(self.report())


def controls_for(
    question: Question, submit: Callable[[], None], rest: Callable[[], None]
) -> Controls:
    """`submit` asks for the answer to be marked; `rest` says that sliders have stopped moving."""
    if isinstance(question, Challenge):
        return Sliders(question, submit, rest)
    if isinstance(question, Choice):
        lettered = {key: f"{key}. {text}" for key, text in question.options().items()}
        return Options(lettered, "Choose your answer.", submit)
    if isinstance(question, Flaw):
        numbered = {key: f"({key}) {text}" for key, text in question.options().items()}
        return Options(numbered, "Choose the flawed sentence.", submit)
    if isinstance(question, Numbers):
        labels = {name: label(name) for name in question.answer}
        return Boxes(labels, "Fill in every box. A sum will do.", submit, "Check")
    if isinstance(question, Number):
        return Boxes({"": "Answer"}, _advice(question), submit, "Check")
    in_code, run = Controls(), "Run" if host.name() == "page" else "Shift+Enter"
    in_code.advice = f"Write it in the code cell below, then press **{run}** there."
    return in_code


def prompt_of(question: Question, controls: Controls) -> list[Block]:
    """The prompt, without the options or conditions that the controls show."""
    return as_blocks(question.prompt) if controls.widgets else question.shown()


def _advice(question: Number) -> str:
    if isinstance(question, Share):
        return "A percentage, a decimal or a sum: 2.5%, 0.025 or 1 / (1 + 39)."
    if isinstance(question, Count):
        return "A whole number, or the sum that gives it."
    return "A number to three significant figures, like 4.56, or the sum that gives it."
