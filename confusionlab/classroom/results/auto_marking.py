"""Give every file its verdicts. Cards are marked afresh; a piece of code is run only once.

What came of a run is stored under a digest of all that it depends on, so a changed answer, test or
data file runs again and nothing else does.
"""

import sys
from collections.abc import Collection, Mapping, Sequence
from contextlib import closing
from dataclasses import astuple, dataclass, replace
from importlib.util import find_spec

from tqdm import tqdm

from ... import __version__
from ...core.showing.display import plural
from ...writing import checksum
from ..assignment.notebooks import Json, digest
from ..execution import proving, running
from ..execution.confinement import CannotConfineError
from ..execution.marker import Marker
from ..submissions.cells import Step
from . import totals
from .csv_text import number
from .results_folder import ResultsFolder
from .students import NOT_RUN, OTHER_VERSION, Student, Work, briefly

Result = list[Json] | BaseException  # the outcomes, or why Python did not start


@dataclass(frozen=True)
class AutoMarked:
    students: list[Student]
    ran: int  # notebooks that were run this time
    reused: int  # and those whose stored results still held


def with_verdicts(
    marker: Marker,
    students: list[Student],
    folder: ResultsFolder,
    limits: running.Limits,
    free: Collection[str],
) -> AutoMarked:
    runs = _Runs(marker, folder, limits)
    students = [_with_steps(marker, student) for student in students]
    works = [w for s in students if OTHER_VERSION not in s.flags for w in s.gradable]
    coded = [work for work in works if work.submission]
    names = [runs.name(work.steps) for work in coded]
    known = {name: found for name in names if (found := runs.recall(name)) is not None}
    plans = {name: work.steps for name, work in zip(names, coded, strict=True) if name not in known}
    tries_blank = proving.needs_blank_run(marker.master, free)
    try:
        if coded:  # a card has no code of the master's to go wrong, and is never right untouched
            runs.prove_master(free, tries_blank)
        results = {**known, **runs.run(plans)}
    except CannotConfineError as why:
        files = briefly((str(work.file.path) for work in coded), ", ")
        raise ValueError(
            f"No code was run and nobody was graded, as code cannot be confined here: {why}. "
            f"It is in {plural(len(coded), 'notebook')}: {files}. With --unconfined it runs all "
            "the same, and can then read and change your files and use the network: do that in a "
            "container or a spare account. Cards need neither, so you can also --leave-out these."
        ) from None
    return AutoMarked(
        [s if OTHER_VERSION in s.flags else _scored(marker, s, runs, results) for s in students],
        ran=sum(name in plans and isinstance(results[name], list) for name in names),
        reused=sum(name in known for name in names),
    )


def _with_steps(marker: Marker, student: Student) -> Student:
    def planned(work: Work) -> Work:
        whose = student.id if work.typed is None else work.typed
        return replace(work, steps=marker.steps(work.submission, whose) if work.submission else ())

    return replace(student, works=list(map(planned, student.works)))


def _scored(
    marker: Marker, student: Student, runs: "_Runs", results: Mapping[str, Result]
) -> Student:
    works, flags = [], []
    for work in student.works:
        result = results[runs.name(work.steps)] if work.submission else None
        try:
            if work.cards:
                work = replace(work, verdicts=marker.of_cards(work.cards))
            elif isinstance(result, BaseException):
                flags.append((NOT_RUN, f"Python did not start ({result}). Grade again."))
            elif result is not None:
                work = replace(work, outcomes=result, verdicts=marker.of_run(work.steps, result))
        except (ValueError, RuntimeError) as error:  # one id's trouble must not stop the class
            flags.append((NOT_RUN, f"This id's questions could not be drawn: {error}"))
        works.append(work)
    return replace(student, works=works).flagged(flags)


class _Runs:
    def __init__(self, marker: Marker, folder: ResultsFolder, limits: running.Limits) -> None:
        self._marker, self._folder, self._limits = marker, folder, limits
        files = marker.master.files(hidden=True)
        self._checksums = {name: checksum(content) for name, content in files.items()}

    def name(self, steps: Sequence[Step]) -> str:
        is_confined = self._limits.confinement is not None
        return digest(__version__, self._checksums, is_confined, list(map(astuple, steps)))[:32]

    def recall(self, name: str) -> list[Json] | None:
        record = self._folder.recall(name)
        if record is None or "outcomes" not in record:
            return None
        outcomes = record["outcomes"]
        was_stopped = any("stopped" in outcome for outcome in outcomes)
        has_more_time = was_stopped and record["timeout"] != self._limits.timeout
        is_installed = any(_is_installed(o["package"]) for o in outcomes if "package" in o)
        return None if has_more_time or is_installed else outcomes

    def _keep(self, name: str, outcomes: list[Json]) -> None:
        self._folder.remember(name, {"timeout": self._limits.timeout, "outcomes": outcomes})

    def prove_master(self, free: Collection[str], tries_blank: bool) -> None:
        """Run the answer key and the blank handout side by side, once for each version."""
        marker, limits = self._marker, self._limits
        key = proving.own_steps(marker, solved=True)
        blank = proving.own_steps(marker, solved=False) if tries_blank else ()
        plans = {f"key-{self.name(key)}": key}
        if tries_blank:
            plans[f"blank-{self.name(blank)}"] = blank
        known = {name: found for name in plans if (found := self.recall(name)) is not None}
        if new := {name: plans[name] for name in plans if name not in known}:
            known |= proving.run_together(marker.master, new, limits.timeout, limits.confinement)
        of_key, *of_blank = (known[name] for name in plans)
        proving.check_key(marker, key, of_key)
        for name in new:
            self._keep(name, known[name])
        for outcomes in of_blank:
            proving.check_blank(marker, blank, outcomes, free)

    def run(self, plans: running.Plans) -> dict[str, Result]:
        """Each is stored as it ends, so that a run which is stopped can carry on."""
        results: dict[str, Result] = {}
        if plans:
            with closing(running.run_all(self._marker.master, plans, self._limits)) as ended:
                for name, result in tqdm(ended, total=len(plans), unit=" notebooks", disable=None):
                    results[name] = result
                    if not isinstance(result, BaseException):
                        self._keep(name, result)
        return results


def _is_installed(package: str) -> bool:
    return package in sys.modules or find_spec(package) is not None


def note_changed_points(folder: ResultsFolder, students: list[Student]) -> list[str]:
    """Store the automatic points, and say whose differ from the last that were stored."""
    before = (folder.recall("points") or {}).get("students", {})
    now = {s.id: points for s in students if (points := number(totals.auto_points(s)))}
    folder.remember("points", {"students": before | now})
    moved = [f"{s} ({before[s]} to {now[s]})" for s in now if before.get(s, now[s]) != now[s]]
    who = plural(len(moved), "student")
    return [f"Automatic points changed for {who}: {briefly(moved, ', ')}."] if moved else []
