"""`cl.progress`: what to do now, what to review, and what is done."""

from collections import Counter
from html import escape
from typing import Any

import ipywidgets as w

from ..core.showing.display import plural
from ..explorers.plumbing import close, make
from ..questions.blocks import Lines, as_text
from ..questions.feedback import Note
from .cards.page import Replies, about_the_record, button, mark, output
from .cards.record_card import RecordButtons
from .cards.route_menu import route_menu
from .memory.events import Event
from .memory.history import History
from .memory.record import current
from .memory.standing import Slip
from .outline import Lesson, all_lessons
from .practice import sitting
from .showing.links import link
from .showing.markup import heading, markup, section, slip_line
from .showing.tiles import course_tiles, lesson_tiles
from .tutor.next_step import Doing, Step, left_in, next_step
from .tutor.syllabus import met_skills, route, skills_of, skipped, to_review

_MOST_MISTAKES = 4
_SITTINGS: dict[Doing, str] = {
    "ahead": "Review what I have met",
    "placement": "Placement",
    "final": "Final test",
}


class Progress:
    """The whole course, or one lesson's part of it."""

    def __init__(self, lesson: Lesson | None) -> None:
        self.lesson = lesson

    def heading(self, history: History) -> str:
        if lesson := self.lesson:
            done = f"{history.solved(lesson)} of {len(lesson.required)} exercises done"
            return f"Lesson {lesson.number:02}: {done}"
        way = route(history)
        left = {lesson.number for lesson in way if not history.is_done(lesson)}
        skips = len(left & skipped(history))
        done = f"Your progress: {len(way) - len(left)} of {len(way)} lessons done"
        return f"{done}, and {skips} that you can skip" if skips else done

    def skills(self, history: History) -> str:
        levels = Counter(history.level(skill.name) for skill in skills_of(route(history)))
        if self.lesson or levels["new"] == levels.total():
            return ""
        counts = (f"{levels[level]} {level}" for level in ("mastered", "practised", "new"))
        return f"Skills: {', '.join(counts)}."

    def slips(self, history: History) -> list[Slip]:
        slips = to_review(history, met_skills(history))
        if lesson := self.lesson:
            answers = [history.standing(name).first for name in lesson.exercises]
            here = {first.mistake for first in answers if first}
            return [slip for slip in slips if slip.mistake in here]
        return slips

    def __repr__(self) -> str:
        history = current().history
        step, slips = next_step(history, self.lesson), self.slips(history)
        review = (
            ["To review", Lines([("•", slip.mistake.title) for slip in slips])] if slips else []
        )
        now = f"Next: {step.label}. {step.why}".replace("?.", "?")
        return as_text([self.heading(history), self.skills(history), now, *review])  # type: ignore[list-item]

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        if self.lesson and current().history.last_lesson() != self.lesson:
            current().add(Event("opened", "", self.lesson.number))
        still = "Run the lesson to see your progress here."  # a saved page would go stale
        return output(_ProgressCard(self).widget, still, f"<p>{still}</p>")


class _ProgressCard:
    """It follows the record. A sitting takes its place, since what it lists would be a hint."""

    def __init__(self, progress: Progress) -> None:
        self._progress, lesson = progress, progress.lesson
        self.replies = Replies()
        guarded = self.replies.guarded
        self._top, self._rest = make(w.HTML, "cl-prompt"), make(w.HTML, "cl-prompt")
        self._go = button("", "cl-onward cl-default", guarded(lambda: self._open(self._step.doing)))
        self._instead = make(w.HTML, "cl-prompt")
        self._record = RecordButtons(self.replies)
        review, *tests = [
            button(label, "cl-help cl-onward", guarded(lambda doing=doing: self._open(doing)))
            for doing, label in _SITTINGS.items()
        ]
        rows = [[*tests, *([] if lesson else route_menu())], self._record.buttons]
        self._more = [make(w.HBox, "cl-row cl-quiet", children=row) for row in rows]
        self._unfold = button("Tests and my record", "cl-help", lambda: self._fold(False))
        self._fold(lesson is not None)
        parts = [
            self._top,
            make(w.HBox, "cl-row", children=[self._go, self._instead]),
            self._rest,
            make(w.HBox, "cl-row cl-quiet", children=[review, self._unfold]),
            *self._more,
            self._record.link,
            self.replies.widget,
        ]
        self._card = make(w.VBox, "cl-card cl-progress", children=parts)
        self.widget = make(w.VBox, "cl-stack cl-flush", children=[self._card])
        self._refresh()
        current().listen(
            self.widget, guarded(self._refresh), ("progress", lesson and lesson.number)
        )
        if problem := current().problem:
            self.replies.say(about_the_record(problem))

    def _fold(self, is_folded: bool) -> None:
        mark(self._unfold, "cl-gone", not is_folded)
        for row in self._more:
            mark(row, "cl-gone", is_folded)

    def _refresh(self) -> None:
        if len(self.widget.children) > 1:
            return  # it is out of sight
        progress, history = self._progress, current().history
        self._step = step = next_step(history, progress.lesson)
        told = "".join(f"<p>{escape(x)}</p>" for x in (progress.skills(history), step.why) if x)
        self._top.value = markup(heading(progress.heading(history)) + told)
        self._go.description = step.label
        mark(self._go, "cl-gone", step.doing in ("part", "exercise"))
        self._instead.value = markup(_link(history, step, progress.lesson))
        slips = progress.slips(history)
        lines = [slip_line(slip) for slip in slips[:_MOST_MISTAKES]]
        lines += [f"And {more} more." for more in [len(slips) - len(lines)] if more]
        lesson, lost = progress.lesson, current().unreadable
        tiles = lesson_tiles(history, lesson) if lesson else course_tiles(history)
        damage = f"<p>{plural(lost, 'line')} of your record could not be read.</p>"
        self._rest.value = markup(
            section("To review: slips made, or not spotted", lines) + tiles + damage * bool(lost)
        )
        self._record.link.value = ""  # it would offer a record that is out of date

    def _open(self, doing: Doing) -> None:
        deck = sitting(doing)
        if isinstance(deck, Note):
            self.replies.say(deck)
            return
        back = button("Back to my progress", "cl-help cl-onward", self.replies.guarded(self._back))
        row = make(w.HBox, "cl-row cl-quiet", children=[back])
        self.widget.children = [deck.widget, row]
        self.replies.say()

    def _back(self) -> None:
        before, self.widget.children = self.widget.children, [self._card]
        self._refresh()
        for widget in before:
            if widget is not self._card:
                close(widget)


def _link(history: History, step: Step, here: Lesson | None) -> str:
    """The step itself, where it is to go somewhere, or else what can be done instead."""
    if here and step.doing == "exercise":
        name = next(iter(left_in(history, here).values()))
        card = f"[...document.querySelectorAll('.cl-exercise-{name}')].find(c => c.offsetParent)"
        go = f"const c = {card}; c?.scrollIntoView(); c?.querySelector('input, button').focus()"
        return f'<button class="cl-go" onclick="{escape(go)}">{step.label}</button>'
    if (part := step.part) is None:
        return ""
    if step.doing == "part":
        return link(step.label, part.file, classes="cl-go")
    name = f"lesson {part.name}" if part.kind == "lesson" else part.title
    return f"or, if it is all new, {link(f'open {name}', part.file)}"


def progress(*, lesson: int | None = None) -> Progress:
    """What to do now, the mistakes to review, and what you have done; or one lesson's part."""
    if lesson is None:
        return Progress(None)
    known = {each.number: each for each in all_lessons()}
    if isinstance(lesson, bool) or not isinstance(lesson, int) or lesson not in known:
        raise ValueError(f"lesson must be a number from 0 to {max(known)}, not {lesson!r}.")
    return Progress(known[lesson])
