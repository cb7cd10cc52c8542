"""A student, the files that they handed in, and whatever needs a person's eye."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ...questions.hand_in import Cards
from ..assignment.master import Master, Part
from ..assignment.notebooks import Json, digest
from ..execution.scoring import Verdict
from ..submissions.archive import File
from ..submissions.cells import Step, Submission
from ..submissions.identity import FileName

MISSING = "missing"
UNREADABLE = "unreadable"
WRONG_ASSIGNMENT = "wrong assignment"
NO_ANSWERS = "no answers"
NOTHING_TO_MARK = (MISSING, UNREADABLE, WRONG_ASSIGNMENT, NO_ANSWERS)
DUPLICATE = "duplicate"
OTHER_VERSION = "other version"
NOT_RUN = "not run"
NO_ID = "no id"
ID_MISMATCH = "id mismatch"
ANSWER_ELSEWHERE = "answer elsewhere"
ANSWER_CHANGED = "answer changed"
REMARK = ""  # goes into the notes, but is no status
MOST_NAMED = 4


def briefly(items: Iterable[str], between: str = " ") -> str:
    """The first few, and how many more there are: a folder can hold thousands of files."""
    every = list(items)
    rest = [f"({len(every) - MOST_NAMED:,} more)"] if len(every) > MOST_NAMED else []
    return between.join(every[:MOST_NAMED] + rest)


@dataclass(frozen=True)
class Written:
    """A written answer."""

    text: str
    digest: str

    @classmethod
    def of(cls, text: str) -> "Written":
        return cls(text, digest(text.split())[:10])


@dataclass(frozen=True)
class Work:
    """One file that was handed in. If it answers this assignment, it has code or cards."""

    file: File
    name: FileName
    submission: Submission | None = None
    cards: Cards | None = None
    typed: str | None = None
    typed_before: tuple[str, ...] = ()  # in the same file, until the id was corrected
    steps: Sequence[Step] = ()
    outcomes: Sequence[Json] = ()  # of the steps
    verdicts: Sequence[Verdict] | None = None
    carried: Mapping[str, Written] | None = None  # in place of either: see format1.py

    @classmethod
    def of(cls, master: Master, file: File, name: FileName) -> "Work":
        if not file.notebook:
            return cls(file, name)
        if cards := file.notebook.cards:
            counts = cards.assignment == master.name and cards.answers
            typed = " ".join(cards.student.split())
            return cls(file, name, cards=cards if counts else None, typed=typed)
        submission = Submission(master, file.notebook)
        is_ours = submission.is_this_assignment()
        return cls(file, name, submission if is_ours else None, typed=submission.typed_id())

    @property
    def has_answers(self) -> bool:
        return bool(self.submission or self.cards) or self.carried is not None

    def written(self, part: Part) -> Written:
        if self.submission:
            return Written.of(self.submission.written_answer(part))
        if self.cards:
            answer = self.cards.answers.get(part.name, "")
            text = answer if isinstance(answer, str) else "\n".join(answer.values())
            return Written.of(text.strip())
        return (self.carried or {}).get(part.name, Written.of(""))

    @property
    def auto_points(self) -> float:
        return sum(verdict.points or 0 for verdict in self.verdicts or ())


Flag = tuple[str, str]  # a status, and the reason in a sentence


@dataclass(frozen=True)
class Student:
    id: str
    works: Sequence[Work] = ()
    flags: Mapping[str, str] = field(default_factory=dict)  # status -> the reasons
    marks: Mapping[str, float] = field(default_factory=dict)  # for written answers, by grade_id
    comments: Mapping[str, str] = field(default_factory=dict)
    late: str = ""  # as the course site says it

    @property
    def gradable(self) -> list[Work]:
        return [work for work in self.works if work.has_answers]

    @property
    def work(self) -> Work | None:
        """The file that counts. Of several, none does until the instructor has chosen."""
        return self.gradable[0] if len(self.gradable) == 1 and DUPLICATE not in self.flags else None

    @property
    def verdicts(self) -> Sequence[Verdict] | None:
        return self.work.verdicts if self.work else None

    def flagged(self, found: Iterable[Flag]) -> "Student":
        flags = dict(self.flags)
        for status, reason in found:
            if reason not in (so_far := flags.setdefault(status, "")):
                flags[status] = f"{so_far} {reason}".strip()
        return replace(self, flags=flags)

    def where(self, work: Work) -> str:
        """A file's name, after its folder's if this student's files came in several."""
        source = work.file.source
        is_alone = self.works[0].file.source == self.works[-1].file.source
        return str(work.file.path) if is_alone else f"{Path(source).name}/{work.file.path}"
