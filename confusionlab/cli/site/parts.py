"""Fetch the site's parts with the user's own pip and npm, check them, and keep them."""

import re
import shutil
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from ...writing import checksum, write_atomically

PYODIDE = "314.0.8"
PYODIDE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
WHEELS = Path(__file__).with_name("wheels.txt")
_FOR_THE_BROWSER = [
    *("--python-version=3.14", "--implementation=cp", "--only-binary=:all:"),
    *("--platform=pyemscripten_2026_0_wasm32", "--platform=win_amd64"),
]


def check_tools() -> None:
    """Name everything that is missing at once, before any work is done."""
    missing = []
    if not all(map(find_spec, ("jupyterlite_core", "latex2mathml", "platformdirs"))):
        missing.append('JupyterLite (in the course\'s folder, run: pip install ".[site]")')
    if not find_spec("pip"):
        missing.append("pip (run: python -m ensurepip)")
    if not (shutil.which("node") and shutil.which("npm")):
        missing.append("Node.js with npm (from nodejs.org, or your package manager)")
    if missing:
        raise ValueError(f"To build the site, install {' and '.join(missing)}.")


def run_tool(purpose: str, *command: str | Path, cwd: Path | None = None) -> None:
    """Run a program quietly. If it fails, the error ends with its last words."""
    program = shutil.which(command[0]) or command[0]  # npm is npm.cmd on Windows
    done = subprocess.run(
        [program, *command[1:]],
        cwd=cwd,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    if done.returncode:
        last_words = "\n".join(line[:300] for line in done.stdout.strip().splitlines()[-12:])
        raise ValueError(f"Could not {purpose}. It ended with:\n{last_words}")


def pinned_wheels() -> dict[str, str]:
    """Each wheel's hash, by the name of its distribution."""
    pins = WHEELS.read_text(encoding="utf-8")
    return dict(re.findall(r"^(\w+)==\S+ --hash=sha256:(\w+)$", pins, re.MULTILINE))


def fetch_wheels(cache: Path) -> dict[str, Path]:
    pins = pinned_wheels()
    options = ["--no-deps", "--require-hashes", *_FOR_THE_BROWSER, "--requirement", str(WHEELS)]
    files = _fetch(cache, pins, "pip", [sys.executable, "-m", "pip", "download", *options])
    return dict(zip(pins, files, strict=True))


def fetch_pyodide(cache: Path) -> Path:
    command = ["npm", "pack", "--ignore-scripts", f"pyodide@{PYODIDE}"]
    return _fetch(cache, {"pyodide": PYODIDE_SHA256}, "npm", command)[0]


def _fetch(cache: Path, pins: dict[str, str], tool: str, command: list[str]) -> list[Path]:
    """The pinned files. If one is missing, `command` is run to download into its own folder."""
    store = cache / "downloads"
    kept = _by_checksum(store)
    if not kept.keys() >= set(pins.values()):
        print(f"  downloading with {tool}", flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            run_tool(f"download the site's parts with {tool}", *command, cwd=Path(scratch))
            fresh = _by_checksum(Path(scratch))
            for name, pin in pins.items():
                if pin not in fresh:
                    raise ValueError(
                        f"What {tool} fetched for {name} does not have the pinned hash, so it was "
                        f"not used. Check which registry {tool} is set to use."
                    )
                kept[pin] = store / fresh[pin].name
                write_atomically(kept[pin], fresh[pin].read_bytes())
    return [kept[pin] for pin in pins.values()]


def _by_checksum(folder: Path) -> dict[str, Path]:
    return {checksum(path.read_bytes()): path for path in folder.glob("[!.]*") if path.is_file()}
