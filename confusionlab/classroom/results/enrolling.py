"""Sort a class's files into one entry for each student. The evidence is each file's name, the id
typed inside it, and the roster."""

from collections import defaultdict
from dataclasses import replace
from operator import attrgetter
from pathlib import PurePosixPath

from ...questions.assigned import normal_id
from ..assignment.master import Master
from ..submissions.archive import File
from ..submissions.identity import read_name, shared_names
from ..submissions.roster import Roster
from .flagging import of_files, with_ids_checked
from .students import Student, Work


def enrol(
    master: Master, files: list[File], roster: Roster | None
) -> tuple[list[Student], list[File]]:
    """Every student, in the roster's order, and the files that belong to nobody.

    Files from several sources come in the order in which those were graded.
    """
    names = {normal_id(name): name for name in (roster.students if roster else [])}
    listed, strays = list(names), []
    rows: dict[str, list[Work]] = {key: [] for key in listed}

    def hand_to(who: str, work: Work) -> None:
        names.setdefault(normal_id(who), who)
        rows.setdefault(normal_id(who), []).append(work)

    works = _without_corrected(master, _examine(master, files))
    typed = {w.name.account.key: w.typed for w in works if w.name.account and w.typed}
    for work in sorted(works, key=lambda work: (not work.typed, not work.file.named_as_notebook)):
        account = work.name.account
        who = _owner(work, work.typed or (typed.get(account.key) if account else None), roster)
        if work.file.named_as_notebook or account or normal_id(who) in rows:
            hand_to(who, work)
        else:
            strays.append(work.file)
    for key in list(rows):
        rows[key], leaving = _part_namesakes(names[key], rows[key], roster)
        for who, work in leaving:
            hand_to(who, work)

    age = {source: n for n, source in enumerate(dict.fromkeys(file.source for file in files))}
    students = []
    for key in [*listed, *sorted(key for key in rows.keys() - set(listed) if rows[key])]:
        standing = _standing(sorted(rows[key], key=lambda work: age[work.file.source]))
        student = Student(names[key], _once_each(names[key], standing))
        student = replace(student, late=_lateness(student, roster))
        students.append(student.flagged(of_files(master, student)))
    return with_ids_checked(master, students, roster), strays


def _examine(master: Master, files: list[File]) -> list[Work]:
    notebooks: dict[str, list[PurePosixPath]] = defaultdict(list)
    for file in files:
        notebooks[file.source] += [file.path] if file.named_as_notebook else []
    folder = master.path.resolve().parent.name  # nbgrader's name for the assignment
    shared = {source: {folder, *shared_names(paths)} for source, paths in notebooks.items()}
    names = (read_name(file.path, master.name, shared[file.source]) for file in files)
    return [Work.of(master, *pair) for pair in zip(files, names, strict=True)]


def _without_corrected(master: Master, works: list[Work]) -> list[Work]:
    """A file whose id was corrected replaces its old self. Another student's, saved under the
    same name, does not."""
    places = [(work.file.source, work.file.path) for work in works]
    present = {places[i]: i for i, w in enumerate(works) if w.has_answers and not w.file.gone}
    kept = dict(enumerate(works))
    for index, old in enumerate(works):
        now = present.get(places[index]) if old.file.gone else None
        if now is not None and _is_corrected(master, old, new := kept[now]):
            kept[now] = replace(new, typed_before=(*new.typed_before, old.typed or ""))
            del kept[index]
    return list(kept.values())


def _is_corrected(master: Master, old: Work, new: Work) -> bool:
    if not old.name.guesses or any(old.written(p) != new.written(p) for p in master.written):
        return False
    ids = [work.typed or "" for work in (old, new)]
    is_theirs = old.name.account or ids[0] in ("", ids[1]) or any(map(old.name.mentions, ids))
    return bool(is_theirs) or _but_for_the_id(old) == _but_for_the_id(new)


def _but_for_the_id(work: Work) -> object:
    return work.submission.steps("") if work.submission else work.cards and work.cards.answers


def _owner(work: Work, typed: str | None, roster: Roster | None) -> str:
    """The gradebook row for a file. Where the roster knows the file's name, that decides."""
    if roster:
        if student := roster.named_by(work.name):
            return student
        if work.name.account and roster.is_from_site_of(work.name.account):
            return work.name.account.numbered  # whatever id it has, it is not that student's
        typed = roster.find(typed or "") or typed
    return typed or work.name.label


def _part_namesakes(
    student: str, works: list[Work], roster: Roster | None
) -> tuple[list[Work], list[tuple[str, Work]]]:
    """Two accounts on a site are two people. The files that stay in this row, and those of
    people with no better claim to it than the others, each with the name of its own row."""
    claims: dict[tuple[str, str], tuple[bool, bool]] = {}
    for work in works:
        if account := work.name.account:
            is_named = bool(roster and roster.named_by(work.name) == student)
            claim = is_named, normal_id(work.typed or "") == normal_id(student)
            claims[account.key] = max(claim, claims.get(account.key, claim))
    # Moodle gives a person a new number in each place for handing in, such as one for late work.
    sources = {work.file.source for work in works}
    if len(claims) < 2 or (len(sources) >= len(claims) and all(c[1] for c in claims.values())):
        return works, []
    first, second = sorted(claims, key=claims.__getitem__, reverse=True)[:2]
    stays = first if claims[first] > claims[second] else None
    staying = [w for w in works if not w.name.account or w.name.account.key == stays]
    others = [(w.name.account, w) for w in works if w.name.account]
    return staying, [(account.numbered, work) for account, work in others if account.key != stays]


def _standing(works: list[Work]) -> list[Work]:
    """Which of a student's files still count, given the oldest source's first.

    A source gives way to a later one with the same notebook, as a zip does to its unzipped
    folder. A file that was removed, or left out before, counts only if the student has no other.
    """

    def likeness(work: Work) -> object:
        return work.file.path.name, repr(work.file.notebook), work.file.problem

    latest = {likeness(work): work.file.source for work in works}
    repeated = [work for work in works if latest[likeness(work)] != work.file.source]
    outdated = {work.file.source for work in repeated if work.has_answers}
    kept = [
        w for w in works if latest[likeness(w)] == w.file.source and w.file.source not in outdated
    ]
    for is_spare in (attrgetter("file.gone"), attrgetter("file.passed_over")):
        others = [work for work in kept if not is_spare(work)]
        kept = others if any(work.has_answers for work in others) else kept
    return kept


def _once_each(student: str, works: list[Work]) -> list[Work]:
    """The file to hand in and the saved notebook are no duplicates, if they agree."""
    seen, counted = [], []
    for work in works:
        if (cards := work.cards) and (work.name.account or work.name.mentions(student)):
            alike = normal_id(cards.student), cards.seed, cards.answers
            work = replace(work, cards=None) if alike in seen else work
            seen.append(alike)
        counted.append(work)
    return counted


def _lateness(student: Student, roster: Roster | None) -> str:
    member = roster.members.get(student.id) if roster else None
    accounts = (work.name.account for work in student.gradable or student.works)
    is_late = any(account.late for account in accounts if account)
    return member.late if member and member.late else "yes" if is_late else ""
