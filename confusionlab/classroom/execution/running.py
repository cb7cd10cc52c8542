"""Run submissions, several at once. A cell that stops its kernel is left out of a fresh start."""

import base64
import contextlib
import re
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Generator, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from dataclasses import asdict, dataclass
from pathlib import Path

from ..assignment.master import Master
from ..assignment.notebooks import Json
from ..submissions.cells import Step
from .confinement import Confinement
from .process import PLOT_SETTINGS, WORK, Kernel, environment, fresh_kernel
from .scoring import TIMED_OUT, found_no_answer

MOST_STARTS = 6
CELLS_WORTH_OF_TIME = 10  # a whole submission gets this many times a cell's limit
SET_UP_SECONDS = 60  # the master's imports are not the student's time
PLOTS = re.compile(r"plot|seaborn")
_LACKS_A_NAME = ("NameError", "AttributeError")

Plans = Mapping[str, Sequence[Step]]


@dataclass(frozen=True)
class Limits:
    timeout: float  # seconds for a cell
    jobs: int
    confinement: Confinement | None


@dataclass(frozen=True)
class Files:
    always: Mapping[str, bytes]  # by their paths in a kernel's home
    for_tests: Mapping[str, str]  # beside the notebook, in base 64


class Run:
    """One submission's steps, and the outcome of each."""

    def __init__(self, steps: Sequence[Step], files: Files, limits: Limits) -> None:
        self.steps, self.files, self.limits = steps, files, limits
        self.seconds_left = CELLS_WORTH_OF_TIME * limits.timeout
        self.outcomes: dict[int, Json] = {}

    def complete(self, is_cancelled: threading.Event) -> list[Json]:
        for _ in range(MOST_STARTS):
            with fresh_kernel(self.files.always, self.limits.confinement, is_cancelled) as kernel:
                for index, kind in self._turns():
                    last = self.outcomes[index] = self._outcome(kernel, index, kind)
                    if "stopped" in last:
                        break
                else:
                    return [self.outcomes[index] for index in range(len(self.steps))]
            if self.seconds_left <= 0:
                break
        return [self.outcomes.get(index, last) for index in range(len(self.steps))]

    def _outcome(self, kernel: Kernel, index: int, kind: str) -> Json:
        step = self.steps[index]
        request: Json = {"kind": kind, "code": step.code, "builtins": step.builtins}
        if step.ask:  # the test's code can hold the answer, so it stays here
            request = {"ask": asdict(step.ask)}
        elif step.test:
            request["files"] = self.files.for_tests
        if all(step.kind == "given" for step in self.steps[: index + 1]):
            return kernel.run(request, max(self.limits.timeout, SET_UP_SECONDS))
        if self.seconds_left <= 0:
            return {"stopped": TIMED_OUT}
        start = time.monotonic()
        outcome = kernel.run(request, self.limits.timeout)
        self.seconds_left -= time.monotonic() - start
        return outcome

    def _turns(self) -> Iterator[tuple[int, str]]:
        """Each step; then cells that needed a name from below, and tests that found no answer."""
        for index, step in enumerate(self.steps):
            if "stopped" not in self.outcomes.get(index, {}):
                yield index, step.kind
        for index, step in enumerate(self.steps):
            if not step.test and self.outcomes[index].get("error") in _LACKS_A_NAME:
                yield index, "again"
        for index, step in enumerate(self.steps):
            if step.test and found_no_answer(self.outcomes[index]):
                yield index, "again"


def run_all(
    master: Master, plans: Plans, limits: Limits
) -> Generator[tuple[str, list[Json] | BaseException], None, None]:
    """Each plan's outcomes as it ends, or the error if its kernel would not start.

    Closing this ends the kernels.
    """
    if limits.confinement:
        limits.confinement.check()
    files, is_cancelled = _files(master, plans), threading.Event()
    with _signals_as_interrupts(), ThreadPoolExecutor(limits.jobs) as pool:
        try:
            waiting = {
                pool.submit(Run(steps, files, limits).complete, is_cancelled): name
                for name, steps in plans.items()
            }
            while waiting:  # with no timeout, Windows would not hear Ctrl-C
                for run in wait(waiting, timeout=0.5, return_when=FIRST_COMPLETED).done:
                    yield waiting.pop(run), run.exception() or run.result()
        finally:
            is_cancelled.set()
            pool.shutdown(cancel_futures=True)


def _files(master: Master, plans: Plans) -> Files:
    shown = master.files(hidden=False, solved=True)
    hidden = {n: content for n, content in master.files(hidden=True).items() if n not in shown}
    plots = any(PLOTS.search(step.code) for steps in plans.values() for step in steps)
    return Files(
        {f"{WORK}/{name}": content for name, content in shown.items()}
        | (_font_cache() if plots else {}),
        {name: base64.b64encode(content).decode() for name, content in hidden.items()},
    )


def _font_cache() -> dict[str, bytes]:
    """It takes seconds to build. Each kernel gets a copy, which it cannot spoil for others."""
    with tempfile.TemporaryDirectory(prefix="hw-") as home:
        words = [sys.executable, "-P", "-c", "import matplotlib.font_manager"]
        subprocess.run(words, env=environment(Path(home)), capture_output=True)
        made = Path(home, PLOT_SETTINGS).glob("*.json")
        return {f"{PLOT_SETTINGS}/{path.name}": path.read_bytes() for path in made}


@contextlib.contextmanager
def _signals_as_interrupts() -> Iterator[None]:
    """Being told to stop must end the kernels too."""
    is_main = threading.current_thread() is threading.main_thread()
    earlier = {
        number: signal.signal(number, signal.default_int_handler)
        for number in signal.Signals
        if is_main and number.name in ("SIGTERM", "SIGHUP")
        if signal.getsignal(number) is not signal.SIG_IGN  # nohup
    }
    try:
        yield
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)
