"""JupyterLab as a learner wants it: our settings, safe keys, and a hook that tidies what is saved.

This module is also a Jupyter server extension, which `enabled` switches on for one server.
Nothing of the user's, or of their environment's, is written to.
"""

import contextlib
import json
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..writing import write_atomically

# The Run lesson button restarts the kernel because that leaves the reader at the top, where Run All
# jumps to the end. After a slow run, executionProgress redraws the toolbar at each slider message.
DEFAULTS = Path(__file__).with_name("lab_defaults.json")
SCRIPT = Path(__file__).parents[1] / "explorers" / "static" / "notebook.js"
_FOLDER_VARIABLE = "CONFUSIONLAB_LAB_CONFIG"
_WIDGET = "application/vnd.jupyter.widget-view+json"
_SHORTCUTS = "@jupyterlab/shortcuts-extension:shortcuts"
# Where a key lands when a box was missed: "0 0" would restart the kernel, and "x" cut the cell.
_COMMAND_MODE = ".jp-Notebook.jp-mod-commandMode:not(.jp-mod-readWrite)"
_BARE_KEYS = {
    f"{_COMMAND_MODE} :focus": {
        "notebook:change-cell-to-code": "Y",
        "notebook:change-cell-to-markdown": "M",
        "notebook:change-cell-to-raw": "R",
        "notebook:copy-cell": "C",
        "notebook:cut-cell": "X",
        "notebook:paste-cell-below": "V",
        "notebook:delete-cell": "D,D",
        "notebook:insert-cell-above": "A",
        "notebook:insert-cell-below": "B",
        "notebook:insert-heading-above": "Shift A",
        "notebook:insert-heading-below": "Shift B",
        "notebook:merge-cells": "Shift M",
        "notebook:undo-cell-action": "Z",
        "notebook:redo-cell-action": "Shift Z",
        "notebook:toggle-cell-outputs": "O",
        "notebook:toggle-render-side-by-side-current": "Shift R",
        "viewmenu:line-numbering": "Shift L",
    },
    f"{_COMMAND_MODE} .jp-MarkdownCell:focus": {
        f"notebook:change-cell-to-heading-{level}": level for level in "123456"
    },
    "[data-jp-kernel-user]:not(.jp-mod-readWrite) :focus:not(:read-write)": {
        "kernelmenu:restart": "0,0",
        "kernelmenu:interrupt": "I,I",
    },
}


def keep_stills(model: dict[str, Any], **_: object) -> None:
    """A pre-save hook. A widget dies with its kernel, so save only the still that stands for it."""
    if model.get("type") == "notebook":
        for cell in (model.get("content") or {}).get("cells", []):
            for output in cell.get("outputs", []):
                if output.get("data", {}).keys() & {"text/html", "image/png"}:
                    output["data"].pop(_WIDGET, None)


def beneath(theirs: dict[str, Any]) -> dict[str, Any]:
    """Our defaults, wherever the overrides `theirs` say nothing. A list gets both's items."""
    merged = json.loads(DEFAULTS.read_bytes())
    merged[_SHORTCUTS] = {
        "shortcuts": [
            {"command": command, "keys": keys.split(","), "selector": selector, "disabled": True}
            for selector, commands in _BARE_KEYS.items()
            for command, keys in commands.items()
        ]
    }
    for plugin, settings in merged.items():
        for name, value in theirs.get(plugin, {}).items():
            if name == "toolbar":
                items = [*settings.get(name, []), *value]
                value = list({item["name"]: item for item in items}.values())
            elif name == "shortcuts":
                value = [*value, *settings[name]]
            settings[name] = value
    return merged


@contextlib.contextmanager
def enabled() -> Iterator[dict[str, str]]:
    """Yield the environment variables with which a server loads this extension."""
    with tempfile.TemporaryDirectory(prefix="confusionlab-") as folder:
        config = {"ServerApp": {"jpserver_extensions": {__name__: True}}}
        path = Path(folder, "jupyter_server_config.d", "confusionlab.json")
        write_atomically(path, json.dumps(config).encode())
        searched = os.pathsep.join(filter(None, [folder, os.environ.get("JUPYTER_CONFIG_PATH")]))
        yield {"JUPYTER_CONFIG_PATH": searched, _FOLDER_VARIABLE: folder}


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    # Extensions load in alphabetical order, so JupyterLab has not read its overrides yet.
    from jupyterlab_server.settings_utils import _get_overrides

    from .websocket import PromptConnection

    settings, name = server.web_app.settings, "kernel_websocket_connection_class"
    if issubclass(PromptConnection, settings[name]):  # and not a gateway's, or the user's own
        settings[name] = PromptConnection
    theirs, _ = _get_overrides(server.starter_app.app_settings_dir)
    path = Path(os.environ[_FOLDER_VARIABLE], "labconfig", "default_setting_overrides.json")
    write_atomically(path, json.dumps(beneath(theirs)).encode())


async def _start_jupyter_server_extension(server: Any) -> None:
    # Only now, since Jupytext replaces the manager as it loads. A hook of the user's runs too.
    server.contents_manager.register_pre_save_hook(keep_stills)
    _add_script(server.web_app.settings["lab_jinja2_env"])


def _add_script(templates: Any) -> None:
    """JupyterLab has no setting for a script of ours, so it goes into the page's template."""
    from jinja2 import ChoiceLoader, DictLoader

    page = templates.loader.get_source(templates, "index.html")[0]
    script = f"{{% raw %}}<script>{SCRIPT.read_text(encoding='utf-8')}</script>{{% endraw %}}"
    ours = DictLoader({"index.html": page.replace("</head>", f"{script}</head>")})
    templates.loader = ChoiceLoader([ours, templates.loader])
