"""`cl.decision`: make the call, see what follows, give a reason, and make it again."""

from collections.abc import Callable
from typing import Any

import ipywidgets as w

from .. import host
from ..explorers.plumbing import close, make
from ..pictures.drawing.svg import STYLE, to_svg
from ..pictures.parts.consequences import consequences, people_a_dot
from ..questions.blocks import Block, Lines, as_blocks, as_text, panel
from ..questions.decisions import DECISIONS, Call, Option
from ..questions.feedback import BLUE, GREY, Feedback, Note
from .cards.controls import Options
from .cards.page import Replies, about_the_record, mark, output, prose
from .memory.events import Event
from .memory.record import current

_CHOOSE = "Make the call. You will see what would follow, and you may change your mind."
_THINK_AGAIN = "No sound reason supports this one. Look at the pictures, and choose again."


class Decision:
    def __init__(self, name: str) -> None:
        self.name = name
        self.lesson, self.calls = DECISIONS.made(name)

    def _shown(self) -> list[Block]:
        call = self.calls[0]
        return [*as_blocks(call.prompt), Lines([("•", option.text) for option in call.options])]

    def __repr__(self) -> str:
        return as_text(["Your decision", *self._shown()])

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        stack = make(w.VBox, "cl-stack")

        def ask_again() -> None:
            if len(stack.children) == 1:
                again = CallCard(f"{self.name}/again", self.lesson, self.calls[1], lambda: None)
                stack.children += (again.widget,)
                again.restore()

        first = CallCard(self.name, self.lesson, self.calls[0], ask_again)
        stack.children = [first.widget]
        first.restore()
        still = panel("Your decision", self._shown(), BLUE, "Run the lesson to answer here.")
        return output(stack, repr(self), still)


class CallCard:
    """One call. Its reasons appear once an option that has some is chosen."""

    def __init__(self, name: str, lesson: int, call: Call, when_sound: Callable[[], None]) -> None:
        self._name, self._lesson, self._call, self._when_sound = name, lesson, call, when_sound
        self.follows, self.verdict = Replies(), Replies()
        self._options = {option.text: option for option in call.options}
        texts = {text: text for text in self._options}
        self.choices = Options(texts, _CHOOSE, self.follows.guarded(self._choose))
        self.reasons: Options | None = None
        self._why = make(w.VBox, "cl-reasons")
        opening = ["**Now one fact changes.**"] if name.endswith("/again") else []
        prompt = prose([*opening, *as_blocks(call.prompt)]) + prose(_CHOOSE, "cl-advice")
        parts = [make(w.HTML, "cl-prompt", value=prompt), *self.choices.widgets]
        parts += [self.follows.widget, self._why, self.verdict.widget]
        self.widget = make(w.VBox, "cl-card cl-decision", children=parts)

    def restore(self) -> None:
        """Come back as the learner left it."""
        history = current().history
        for text in history.guesses(self._name)[-1:]:
            if isinstance(text, str) and text in self._options:
                self.choices.restore(text)
                self._show(self._options[text])
        standing = history.standing(self._name)
        if (
            self.reasons
            and standing.latest
            and standing.latest.answer in list(self.reasons.options)
        ):
            self.reasons.restore(standing.latest.answer)
            self._judge()
        if standing.solved:
            self._when_sound()

    def _choose(self) -> None:
        text = self.choices.entered()
        self._show(self._options[text])
        if current().history.guesses(self._name)[-1:] != [text]:
            self._keep(Event("guess", self._name, self._lesson, text))

    def _show(self, option: Option) -> None:
        self.follows.widget.value = what_follows(self._call, option)
        self.verdict.say(None if option.sound else Note("Hard to defend", _THINK_AGAIN, GREY))
        mark(self.widget, "cl-solved", False)
        before, self.reasons, self._why.children = self._why.children, None, []
        if option.sound:
            why = self._call.why(option)
            texts = {text: text for text in why.options().values()}
            self.reasons = Options(texts, "", self.verdict.guarded(self._give_reason))
            asked = make(w.HTML, "cl-prompt", value=prose(why.prompt))
            self._why.children = [asked, *self.reasons.widgets]
        for widget in before:
            close(widget)

    def _judge(self) -> Feedback:
        assert self.reasons
        why = self._call.why(self._options[self.choices.entered()])
        feedback = why.judge(self.reasons.entered())
        self.reasons.show(feedback)
        self.verdict.say(Reasoned(feedback))
        mark(self.widget, "cl-solved", feedback.correct)
        return feedback

    def _give_reason(self) -> None:
        assert self.reasons
        feedback, given = self._judge(), self.reasons.entered()
        right, mistake = bool(feedback), feedback.named_mistake
        self._keep(
            Event("answer", self._name, self._lesson, given, right, mistake, aid="", avoided=[])
        )
        if feedback:
            self._when_sound()

    def _keep(self, event: Event) -> None:
        current().add(event)
        if note := about_the_record(current().take_note()):
            self.verdict.widget.value += note._repr_html_()


class Reasoned(Feedback):
    """A verdict on the reason, in words that cannot be taken for one on the choice."""

    def __init__(self, feedback: Feedback) -> None:
        super().__init__(feedback.status, feedback.blocks)
        self._heading = "✓ That reason holds" if feedback else "✗ That reason does not hold"


def what_follows(call: Call, option: Option) -> str:
    counts = {each.text: each.counts for each in call.options}
    pictures = consequences(counts, call.outcomes, option.text, host.width())
    dot = people_a_dot(counts)
    scale = f" A dot stands for {dot:,}, rounded up." if dot > 1 else ""
    return (
        Note("What would follow", option.follows)._repr_html_()
        + prose(f"The option that you chose has the thick frame.{scale} **{call.among}:**")
        + f'<style>{STYLE}</style><div class="cl-consequences">'
        + "".join(to_svg(picture, styled=False) for picture in pictures)
        + "</div>"
    )


def decision(name: str) -> Decision:
    """The call that a lesson leads up to, as a card. It is the reason that is marked."""
    return Decision(name)
