"""The call that a lesson leads up to: what each option brings about, and which reasons hold."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from .blocks import Content
from .draw import Draw
from .kinds.choice import Choice
from .kinds.question import Wrong
from .register import InLessons


@dataclass(frozen=True)
class Option:
    """With no `sound` reason it cannot be defended, and `follows` says why."""

    text: str  # short, since it also heads the option's picture
    counts: Sequence[float]  # one for each of the call's outcomes
    follows: Content
    sound: str = ""
    unsound: Sequence[Wrong] = ()  # tempting reasons for this same option


@dataclass(frozen=True, kw_only=True)
class Call:
    prompt: Content
    among: str  # whom the counts are of: "Of 1,000 visitors like you"
    outcomes: Mapping[str, str]  # words that follow a count, and their colour in the palette
    options: Sequence[Option]
    debrief: Content  # for whoever has given a sound reason, whichever their option

    def __post_init__(self) -> None:
        for option in self.options:
            if len(option.counts) != len(self.outcomes) or min(option.counts) < 0:
                raise ValueError(f"{option.text!r} needs a count for each outcome.")
            if bool(option.sound) != bool(option.unsound):
                raise ValueError(f"{option.text!r} needs a sound reason and others, or neither.")

    def why(self, option: Option) -> Choice:
        """It is the reason that is marked, not the option."""
        question = Choice(
            prompt="You are asked why. **Which reason holds up?**",
            answer=option.sound,
            wrong=option.unsound,
            hint="",
            solution=self.debrief,
        )
        return question.arranged(Draw(option.sound))


Decision = tuple[Call, Call]  # in the second, one fact has changed
DECISIONS = InLessons[Decision]("decision")
decision = DECISIONS.in_lesson  # adds one, for `cl.decision`
