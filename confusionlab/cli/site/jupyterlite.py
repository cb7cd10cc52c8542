"""Build JupyterLite around the course's files, and point it at our own Python."""

import json
import sys
import tempfile
from collections.abc import Iterable, Mapping
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from ...writing import write_atomically
from .. import lab
from .bytecode import LOCK
from .cache import Recipe, cache_folder, files_in, made, place_of
from .contents import edition
from .notebook_runtime import KERNEL, STARTUP, WIDGETS, notebook_runtime
from .pages import STATIC, Files
from .parts import WHEELS, fetch_wheels, run_tool

RUNTIME = "static/pyodide"
_SETTINGS: dict[str, dict[str, Any]] = {
    # A tab is closed or reloaded far more lightly than JupyterLab is.
    "@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": 5},
    "@jupyterlab/notebook-extension:tracker": {
        "kernelShutdown": True,  # each kernel holds a whole Python in the tab's memory
        "autoStartDefaultKernel": True,  # homework asks for "python3", and the site's is "python"
    },
}


def lab_files(
    files: Mapping[str, bytes], self_running: Iterable[str], earlier: Mapping[str, list[str]]
) -> Files:
    """The app around these files. `earlier` has the editions that earlier builds published."""
    runtime = notebook_runtime()
    packages = list(json.loads((runtime / LOCK).read_bytes())["packages"])
    configuration = _configuration(packages)
    app_version = version("jupyterlite-core")
    recipe: Recipe = [Path(__file__), WHEELS, app_version, json.dumps(configuration)]
    place = place_of("jupyterlite", [*recipe, *(part for item in files.items() for part in item)])
    app = files_in(made(place, partial(_build_app, files, configuration), keep=2) / "site")

    course = {
        "selfRunning": sorted(self_running),
        "editions": {name: edition(files[name]) for name in files if name.endswith(".ipynb")},
        "earlier": earlier,
        "appVersion": app_version,
    }
    settings = json.dumps(course).replace("<", r"\u003c")
    page = app["lab/index.html"].read_text(encoding="utf-8")
    # Ours must have put the browser's storage in order before the app looks at it.
    page = page.replace("await import(", "await import('./before.js'); await import(", 1)
    page = page.replace("<head>", f"<head><script>window.course = {settings};</script>", 1)
    scripts = '<script src="notebook.js"></script><script type="module" src="lessons.js"></script>'
    page = page.replace("</head>", f"{scripts}</head>")
    return {
        **app,
        **{f"{RUNTIME}/{name}": path for name, path in files_in(runtime).items()},
        f"{RUNTIME}/notebook-python.mjs": STATIC / "notebook-python.mjs",
        f"{RUNTIME}/shelves.js": STATIC / "page/shelves.js",
        **{f"lab/{name}": STATIC / name for name in ("before.js", "lessons.js")},
        "lab/notebook.js": lab.SCRIPT,
        "lab/index.html": page.encode(),
    }


def _build_app(files: Mapping[str, bytes], configuration: dict[str, Any], folder: Path) -> None:
    wheels = fetch_wheels(cache_folder())
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        recipe = Path(scratch)
        for name, content in files.items():
            write_atomically(recipe / "files" / name, content)
        options = {
            "output_dir": str(folder / "site"),
            "apps": ["lab"],
            "contents": ["files"],
            "ignore_contents": [],
            "federated_extensions": [str(wheels[KERNEL]), str(wheels[WIDGETS])],
            "ignore_sys_prefix": True,  # the builder's own extensions are no part of the course
            "no_sourcemaps": True,
            "disable_addons": [
                f"jupyterlite-pyodide-kernel-{name}" for name in ("piplite", "pyodide", "lock")
            ],
        }
        _write_json(recipe / "jupyter_lite_config.json", {"LiteBuildConfig": options})
        _write_json(recipe / "jupyter-lite.json", configuration)
        run_tool("build JupyterLite", sys.executable, "-m", "jupyterlite_core", "build", cwd=recipe)


def _configuration(packages: list[str]) -> dict[str, Any]:
    kernel = {
        "pyodideUrl": f"./{RUNTIME}/notebook-python.mjs",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {"packages": packages, "env": {"PYTHONSTARTUP": str(STARTUP)}},
    }
    data = {
        "appName": "confusionlab",
        "exposeAppInBrowser": True,  # for lessons.js
        # Forget which notebooks were open, or each visit would start a Python for every one.
        "enableMemoryStorage": True,
        "workspacesStorageDrivers": ["memoryStorageDriver"],
        "contentsStorageDrivers": ["asyncStorage"],
        "settingsOverrides": _SETTINGS | lab.beneath(_SETTINGS),
        "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel},
    }
    return {"jupyter-lite-schema-version": 0, "jupyter-config-data": data}


def _write_json(path: Path, value: object) -> None:
    path.write_text(json.dumps(value), encoding="utf-8")
