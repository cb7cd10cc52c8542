"""Copy the course into a learner's folder, and keep it up to date without touching their work."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from ..classroom.assignment.notebooks import UnreadableError
from ..course import MANIFEST
from ..writing import Ledger, as_bytes
from .site.contents import edition


@dataclass
class Changes:
    """File names, by what happened to them."""

    copied: list[str] = field(default_factory=list)
    refreshed: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)  # the learner's, though ours has changed too


def copy_course(files: Mapping[str, bytes | Path], folder: Path) -> Changes:
    """`files` go by their names in the folder. Ours that are no longer among them are removed."""
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file. Name a folder for the course.")
    folder.mkdir(parents=True, exist_ok=True)
    ledger, changes, ours = Ledger(folder, MANIFEST), Changes(), {}
    editions = ledger.about.setdefault("editions", {})
    for name, shipped in files.items():
        is_new = not ledger.wrote(name, shipped)
        # A notebook that was only run and saved holds no work: its answers are in the record.
        was_only_run = is_new and name in editions and editions[name] == _edition(folder / name)
        if ledger.is_in_the_way(name, shipped) and not was_only_run:
            changes.kept += [name] * is_new
            continue
        ours[name] = shipped
        if name.endswith(".ipynb") and (latest := _edition(shipped)):
            editions[name] = latest
        if not (folder / name).exists():
            changes.copied.append(name)
        elif is_new and (was_only_run or not ledger.is_edited(name)):
            changes.refreshed.append(name)
    ledger.write(ours, remove=[name for name in ledger.names if name not in files])
    return changes


def _edition(notebook: bytes | Path) -> str | None:
    try:
        return edition(as_bytes(notebook))
    except (OSError, UnreadableError):
        return None
