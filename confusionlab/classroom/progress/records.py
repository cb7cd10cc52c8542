"""Read the records that were handed in. One that is damaged never stops the rest."""

from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from ...core.showing.display import plural
from ...course import RECORD
from ...learner.memory.events import Event, NewerRecord, identity, parse
from ...learner.memory.history import History
from ..submissions.archive import File, Kind, collect
from ..submissions.identity import read_name

_STEM = Path(RECORD).stem
_SET_ASIDE = (f"{_STEM}-earlier-", f"{_STEM}-damaged-")
RECORDS = Kind("record of progress", "jsonl", lambda path, content: File(path, content=content))


@dataclass(frozen=True)
class Learner:
    name: str
    path: PurePosixPath
    history: History


def read_class(source: Path, *, skip: Path | None) -> tuple[list[Learner], list[tuple[str, str]]]:
    """The learners in order of name, and each file that needs a look, with why."""
    files = collect(source, skip=skip, kind=RECORDS)
    folders = {file.path.parent for file in files if RECORDS.names(file.path)} - {PurePosixPath()}
    found, notes = [], []
    for file in files:
        if not RECORDS.names(file.path) and folders & set(file.path.parents):
            continue  # somebody handed in their whole work folder
        events, problem = _events(file)
        if events:
            found.append(Learner(_name(file.path), file.path, History(events)))
        if problem:
            notes.append((str(file.path), problem))

    kept: list[Learner] = []
    identities: list[set[tuple[object, ...]]] = []
    for learner in sorted(found, key=lambda each: -len(each.history.events)):
        events = learner.history.events
        own = set(map(identity, events))
        # Two downloads of one record share events, where namesakes' records do not.
        sharing = [n for n, known in enumerate(identities) if not own.isdisjoint(known)]
        if (n := next((n for n in sharing if kept[n].name == learner.name), None)) is not None:
            joined = parse(b"".join(e.line() for e in (*kept[n].history.events, *events))).events
            kept[n] = replace(kept[n], history=History(joined))
            identities[n] |= own
            notes.append(
                (str(learner.path), f"is another copy of {kept[n].path}, and is joined to it")
            )
            continue
        longer = [kept[n] for n in sharing if own <= identities[n]]
        if longer and learner.history.first_attempts:
            notes.append((str(learner.path), f"has the same answers and times as {longer[0].path}"))
        kept.append(learner)
        identities.append(own)
    uses = Counter(learner.name for learner in kept)
    named = [replace(x, name=f"{x.name} ({x.path})") if uses[x.name] > 1 else x for x in kept]
    return sorted(named, key=lambda learner: learner.name.casefold()), sorted(notes)


def _events(file: File) -> tuple[list[Event], str]:
    if file.problem:
        return [], file.problem
    if any(mark in file.path.name for mark in _SET_ASIDE):
        return [], "is an old record that was set aside, and is not counted"
    try:
        events, unreadable, cut_short = parse(file.content)
    except NewerRecord:
        return [], "was written by a later confusionlab: upgrade to read it"
    if not events:
        return [], "is damaged, or is no record" if file.content.strip() else "is empty"
    unreadable += cut_short
    lost = f"is damaged: {plural(unreadable, 'line')} could not be read, and the rest count"
    return events, lost if unreadable else ""


def _name(path: PurePosixPath) -> str:
    """A record holds no name, so it comes from the file's, or its folder's."""
    stem = path.name[: path.name.lower().rindex(".jsonl")]
    parts = [part for part in path.parent.parts if part != "confusionlab-course"]
    return read_name(PurePosixPath(*parts, f"{stem}.txt"), _STEM).label.replace(f"{stem}.txt", stem)
