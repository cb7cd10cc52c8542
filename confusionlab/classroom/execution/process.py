"""One kernel in a folder of its own, watched for time and memory. Nothing that it says is trusted.

It is reached through its standard input and output, so it has no port that another could use.
"""

import contextlib
import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import psutil

from ...writing import write_atomically
from ..assignment.notebooks import Json, encodable
from . import installers
from .confinement import Confinement, import_path
from .scoring import CRASHED, OUT_OF_MEMORY, TIMED_OUT

MEMORY = 2 * 2**30
LONGEST_REPLY = 2**18  # bytes
WATCH_SECONDS = 0.2
START_SECONDS = 120
WORK, PLOT_SETTINGS = "work", "matplotlib"  # folders in a kernel's home
TAG = "CONFUSIONLAB_SUBMISSION"  # inherited by every process that a submission starts
SYSTEM_VARIABLES = (
    *("SYSTEMROOT", "SYSTEMDRIVE", "WINDIR", "COMSPEC", "PATHEXT", "PROCESSOR_ARCHITECTURE"),
    *("LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"),
)
_TEXTS_OF_A_REPORT = ("status", "question", "given", "message", "mistake", "title")


class Kernel:
    def __init__(self, child: "subprocess.Popen[bytes]", is_cancelled: threading.Event) -> None:
        self._child, self._is_cancelled = child, is_cancelled
        self.process = psutil.Process(child.pid)
        self._talk: threading.Thread | None = None

    def run(self, request: Json, seconds: float) -> Json:
        """The outcome of one step. If it says why it was "stopped", the kernel cannot go on."""
        replies: list[bytes] = []
        # In a thread, since either end of a pipe can block, and Windows cannot poll one.
        self._talk = threading.Thread(target=self._exchange, args=(request, replies), daemon=True)
        self._talk.start()
        deadline = time.monotonic() + seconds
        while True:
            self._talk.join(WATCH_SECONDS)
            if self._is_cancelled.is_set():
                raise KeyboardInterrupt
            if not self._talk.is_alive():
                break
            if why := self._trouble(deadline):
                return {"stopped": why}
        try:
            outcome = _well_formed(json.loads(replies[0]), is_ask=bool(request.get("ask")))
        except (LookupError, ValueError, TypeError, RecursionError):
            return {"stopped": CRASHED}
        if outcome.get("error", "").endswith("MemoryError"):
            return {"stopped": OUT_OF_MEMORY}  # whatever filled the memory is still there
        return outcome

    def _exchange(self, request: Json, replies: list[bytes]) -> None:
        assert self._child.stdin and self._child.stdout
        with contextlib.suppress(OSError):
            self._child.stdin.write(json.dumps(request).encode() + b"\n")
            self._child.stdin.flush()
            replies.append(self._child.stdout.readline(LONGEST_REPLY))

    def _trouble(self, deadline: float) -> str:
        if self._child.poll() is not None:
            return CRASHED
        used = 0
        for process in _family(self.process):
            with contextlib.suppress(psutil.Error):
                used += process.memory_info().rss
        return OUT_OF_MEMORY if used > MEMORY else TIMED_OUT if time.monotonic() > deadline else ""

    def close(self) -> None:
        self._child.wait()
        if self._talk:
            self._talk.join(WATCH_SECONDS)
        if not (self._talk and self._talk.is_alive()):  # closing a pipe waits for its reader
            for pipe in filter(None, (self._child.stdin, self._child.stdout)):
                with contextlib.suppress(OSError):
                    pipe.close()


def _well_formed(reply: Any, is_ask: bool) -> Json:
    """Only what an outcome may hold, each part of the type that it should have."""
    if "error" not in reply:
        if is_ask:
            return {"answer": dict(reply["answer"])}
        return {"value": repr(float(str(reply["value"])))} if "value" in reply else {}
    outcome: Json = {name: encodable(str(reply[name]))[:300] for name in ("error", "detail")}
    if "package" in reply and str(reply["package"]).isidentifier():
        outcome["package"] = str(reply["package"])
    if "report" in reply and not is_ask:
        report = {name: encodable(str(reply["report"][name])) for name in _TEXTS_OF_A_REPORT}
        lesson = reply["report"]["lesson"]
        outcome["report"] = report | {"lesson": lesson if isinstance(lesson, int) else None}
    return outcome


@contextlib.contextmanager
def fresh_kernel(
    files: Mapping[str, bytes], confinement: Confinement | None, is_cancelled: threading.Event
) -> Iterator[Kernel]:
    """A kernel whose home holds `files`. Afterwards nothing of it is left."""
    with tempfile.TemporaryDirectory(prefix="hw-", ignore_cleanup_errors=True) as name:
        home = Path(name)
        (home / WORK).mkdir()
        for file, content in files.items():
            write_atomically(home / file, content)
        installers.disarm(home)
        words = [sys.executable, "-P", "-m", f"{__package__}.kernel", str(MEMORY)]
        older = set(psutil.pids())
        child = subprocess.Popen(
            confinement.command(home, words) if confinement else words,
            cwd=home / WORK,
            env=environment(home),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        kernel = Kernel(child, is_cancelled)
        try:
            if why := kernel.run({"kind": "given", "code": ""}, START_SECONDS).get("stopped"):
                raise RuntimeError(why)  # which is no fault of the submission
            yield kernel
        finally:
            _kill(kernel.process, str(home), older)
            kernel.close()


def environment(home: Path) -> dict[str, str]:
    """What Python needs to start, and nothing else of the instructor's."""
    return {
        **{name: os.environ[name] for name in SYSTEM_VARIABLES if name in os.environ},
        **dict.fromkeys((TAG, "HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"), str(home)),
        **dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1"),
        **installers.SETTINGS,
        "PATH": os.pathsep.join(map(str, _program_folders())),
        "PYTHONPATH": os.pathsep.join(map(str, [home / installers.FOLDER, *import_path()])),
        "USER": "student",  # a confined process has no list of users to find itself in
        "PYTHONUTF8": "1",
        "PYTHONHASHSEED": "0",  # so that regrading gives the same result
        "MPLBACKEND": "agg",
        "MPLCONFIGDIR": str(home / PLOT_SETTINGS),
    }


def _program_folders() -> list[Path | str]:
    own = Path(sys.executable).parent
    if sys.platform != "win32":
        return [own, os.defpath]
    # There, os.defpath names no real folder, and conda's libraries are found through PATH.
    return [
        own,
        Path(sys.base_prefix, "Library", "bin"),
        Path(os.environ["SYSTEMROOT"], "System32"),
    ]


def _family(process: psutil.Process) -> list[psutil.Process]:
    try:
        return [process, *process.children(recursive=True)]
    except psutil.Error:
        return []


def _kill(kernel: psutil.Process, tag: str, older: set[int]) -> None:
    """End the kernel's group, its descendants, and any of its processes that left both."""
    doomed = _family(kernel)
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            os.killpg(kernel.pid, signal.SIGKILL)
    for pid in set(psutil.pids()) - older:
        with contextlib.suppress(psutil.Error, OSError):  # Windows has refusals of its own
            if (process := psutil.Process(pid)).environ().get(TAG) == tag:
                doomed.append(process)
    for process in doomed:
        with contextlib.suppress(psutil.Error):
            process.kill()
