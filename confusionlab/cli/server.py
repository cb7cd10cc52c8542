"""Run a Jupyter server (JupyterLab or Voilà) as a child, and stop it when we are stopped."""

import contextlib
import json
import os
import signal
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from .. import host

# The servers' flags that take no value. After any other flag, the next word is its value.
SWITCHES = {
    *("--allow-root", "--autoreload", "--classic-tree", "--collaborative", "--core-mode"),
    *("--custom-css", "--debug", "--dev-mode", "--expose-app-in-browser"),
    *("--extensions-in-dev-mode", "--generate-config", "--no-browser", "--show-config"),
    *("--show-config-json", "--show-margins", "--skip-dev-build", "--splice-source", "--token"),
    *("--script", "--no-script", "--watch", "-y"),
}
_MAY_TAKE_A_VALUE = {"--autoreload", "--token"}
STOP_SIGNALS = [signal.Signals[n] for n in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, n)]
SECONDS_TO_STOP = 20
# On Windows terminate() kills outright, so the server first gets time to answer the same Ctrl-C.
SECONDS_TO_NOTICE = 8 if sys.platform == "win32" else 0


def split_flags(words: Sequence[str]) -> tuple[list[str], list[str]]:
    """Separate a command's arguments and --help from a server's flags and their values."""
    ours, theirs = _split(words, SWITCHES)
    # Each command has one argument, so a second must be a value.
    return (ours, theirs) if len(ours) < 2 else _split(words, SWITCHES - _MAY_TAKE_A_VALUE)


def _split(words: Sequence[str], switches: set[str]) -> tuple[list[str], list[str]]:
    ours: list[str] = []
    theirs: list[str] = []
    value_is_due = False
    for word in words:
        is_flag = word.startswith("-") and not word[1:].isdigit()
        foreign = word not in ("-h", "--help") if is_flag else value_is_due
        if word != "--":
            (theirs if foreign else ours).append(word)
        value_is_due = is_flag and foreign and "=" not in word and word not in switches | {"--"}
    return ours, theirs


def with_defaults(defaults: Sequence[str], given: Sequence[str]) -> list[str]:
    """A server refuses a flag that is given twice, so the user's replaces ours."""
    names = {word.partition("=")[0] for word in given}
    return [*(flag for flag in defaults if flag.partition("=")[0] not in names), *given]


def run_server(module: str, arguments: Sequence[str], **variables: str) -> int:
    """Run `python -m module arguments` until it ends or we are told to stop; return its status.

    `variables` join its environment.
    """
    with tempfile.TemporaryDirectory(prefix="confusionlab-") as folder, _stop_requests() as stop:
        command = [sys.executable, "-m", module, *arguments]
        server = subprocess.Popen(command, env=_environment(Path(folder), variables))
        while not stop:
            with contextlib.suppress(subprocess.TimeoutExpired):
                return server.wait(0.2)
        with contextlib.suppress(subprocess.TimeoutExpired):
            server.wait(SECONDS_TO_NOTICE)
        server.terminate()
        try:
            server.wait(SECONDS_TO_STOP)
        except subprocess.TimeoutExpired:
            server.kill()
            server.wait()
        return 0


@contextlib.contextmanager
def _stop_requests() -> Iterator[list[int]]:
    """Yield a list that collects stop signals. One that is ignored, as under nohup, stays so."""
    received: list[int] = []
    before = {
        number: signal.signal(number, lambda number, _: received.append(number))
        for number in STOP_SIGNALS
        if number == signal.SIGINT or signal.getsignal(number) != signal.SIG_IGN
    }
    try:
        yield received
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _environment(folder: Path, variables: dict[str, str]) -> dict[str, str]:
    """Make "python3" mean this Python, activated or not, whatever other kernels the user has."""
    kernel = folder / "kernels" / "python3" / "kernel.json"
    kernel.parent.mkdir(parents=True)
    launch = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    specification = {
        "argv": [*launch, f"--ext={host.__name__}"],
        "display_name": "Python 3 (ipykernel)",
        "language": "python",
    }
    kernel.write_text(json.dumps(specification), encoding="utf-8")
    environment = os.environ | variables
    for name, first in (("JUPYTER_PATH", str(folder)), ("PATH", sysconfig.get_path("scripts"))):
        environment[name] = os.pathsep.join(filter(None, [first, environment.get(name)]))
    return environment
