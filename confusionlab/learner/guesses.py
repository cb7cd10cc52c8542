"""`cl.guess`: a prediction to commit to, and later the truth beside it."""

from html import escape
from typing import Any

import ipywidgets as w

from ..core.showing.formatting import percent
from ..core.typed import Unreadable, read_value
from ..explorers.plumbing import make
from ..questions.blocks import Block, Lines, as_blocks, as_html, as_text, panel
from ..questions.feedback import BLUE, GREY, Note
from ..questions.guesses import GUESSES, Guess
from .cards.controls import Boxes, Controls, Options
from .cards.page import Replies, about_the_record, button, mark, output, prose
from .memory.events import Event
from .memory.record import current

_A_PERCENTAGE = "Type a percentage, from 0% to 100%."


def _in_words(value: float | str) -> str:
    if isinstance(value, str):
        return value
    return f"{100 * value:.2g}%" if 0 < value < 0.01 else percent(value).replace(".0%", "%")


class Prediction:
    """Shown, it takes the guess. Later in the lesson, `reveal()` sets it beside the truth."""

    def __init__(self, name: str, lesson: int, guess: Guess) -> None:
        self.name, self.lesson, self.guess = name, lesson, guess

    def reveal(self) -> "Reveal":
        """The truth, once there is a guess to compare it with."""
        return Reveal(self)

    def made(self) -> list[float | str]:
        """The learner's guesses, in order: shares, or the texts of options."""
        kept = current().history.guesses(self.name)
        if self.guess.options:
            return [made for made in kept if made in self.guess.options]
        return [made for made in kept if isinstance(made, float) and 0 <= made <= 1]

    def _shown(self) -> list[Block]:
        options = (
            [Lines([("•", text) for text in self.guess.options])] if self.guess.options else []
        )
        return [*as_blocks(self.guess.prompt), *options]

    def __repr__(self) -> str:
        return as_text(["Guess first", *self._shown()])

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        still = panel("Guess first", self._shown(), BLUE, "Run the lesson to answer here.")
        return output(_GuessCard(self).widget, repr(self), still)


class _GuessCard:
    def __init__(self, prediction: Prediction) -> None:
        self._prediction, guess = prediction, prediction.guess
        self.replies = Replies()
        commit = self.replies.guarded(self._commit)
        self.controls: Controls
        if guess.options:
            options = {text: text for text in guess.options}
            self.controls = Options(options, "Choose one. Nobody marks it.", commit)
        else:
            advice = f"{_A_PERCENTAGE} Nobody marks it."
            self.controls = Boxes({"": "Your guess"}, advice, commit, "Keep my guess")
        parts = [
            make(
                w.HTML,
                "cl-prompt",
                value=prose(guess.prompt) + prose(self.controls.advice, "cl-advice"),
            ),
            *self.controls.widgets,
            make(w.HBox, "cl-row", children=self.controls.buttons),
            self.replies.widget,
        ]
        self.widget = make(w.VBox, "cl-card", children=parts)
        if made := prediction.made():
            self.controls.restore(_in_words(made[-1]))
        self._warning = ""
        self._speak()

    def _commit(self) -> None:
        prediction, entered = self._prediction, self.controls.answer()
        try:
            value = entered if prediction.guess.options else self._share(entered)
        except Unreadable as problem:
            self.replies.say(Note("Not kept yet", str(problem), GREY))
            return
        if prediction.made()[-1:] != [value]:
            current().add(Event("guess", prediction.name, prediction.lesson, value))
        self._speak()

    def _share(self, text: str) -> float:
        context = as_text(self._prediction.guess.prompt)
        return read_value(text, "share", context=context, advice=_A_PERCENTAGE)

    def _speak(self) -> None:
        self._warning = current().take_note() or self._warning
        notes = [
            Note(f"Your guess: {as_text(_in_words(made))}", "Read on. The lesson comes back to it.")
            for made in self._prediction.made()[-1:]
        ]
        self.replies.say(*notes, about_the_record(self._warning))


class Reveal:
    def __init__(self, prediction: Prediction) -> None:
        self._prediction, self._guess = prediction, prediction.guess
        self._is_open = False

    def _comparison(self) -> str:
        made, truth = self._prediction.made(), self._guess.truth
        rows = [("You guessed", guess) for guess in made[:1]]
        rows += [("Then you said", guess) for guess in made[-1:] if guess != made[0]]
        lines = "".join(_line(*row) for row in [*rows, ("It turned out", truth)])
        return f'<div class="cl-beside">{lines}</div>{prose(self._guess.debrief)}'

    def _refresh(self) -> None:
        is_shown = self._is_open or bool(self._prediction.made())
        waiting = prose("You have not made your guess yet. It is further up the page.")
        self._text.value = self._comparison() if is_shown else waiting
        mark(self._anyway, "cl-gone", is_shown)

    def _open(self) -> None:
        self._is_open = True
        self._refresh()

    def __repr__(self) -> str:
        return "Back to your guess. Run the lesson to see it beside the truth."

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        self._text = make(w.HTML, "cl-reply")
        self._anyway = button("Show the answer anyway", "cl-help", self._open)
        self._refresh()
        current().listen(self._text, self._refresh, ("reveal", self._prediction.name))
        row = make(w.HBox, "cl-row", children=[self._anyway])
        card = make(w.VBox, "cl-card", children=[self._text, row])
        truth = as_html([f"**{_in_words(self._guess.truth)}**", *as_blocks(self._guess.debrief)])
        still = f"<details><summary>What it turned out to be</summary>{truth}</details>"
        return output(card, repr(self), still)


def _line(label: str, value: float | str) -> str:
    """A label and a value; a share is drawn as a bar too, on a track that stands for 100%."""
    words = f"<b>{escape(as_text(_in_words(value)))}</b>"
    if not isinstance(value, str):
        words = f'<span class="cl-track"><i style="width:{100 * value:.1f}%"></i></span>{words}'
    return f"<span>{label}</span><div>{words}</div>"


def guess(name: str) -> Prediction:
    """A prediction to commit to. `cl.guess(name).reveal()` later shows what it turned out to be."""
    return Prediction(name, *GUESSES.made(name))
