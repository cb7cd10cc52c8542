"""Collect the files that a class handed in. Archives are read in memory and never unpacked."""

import io
import re
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePath, PurePosixPath
from typing import IO

import chardet

from ..assignment.notebooks import Notebook, UnreadableError, encodable, read_notebook

MAX_MEGABYTES = 100
SAYS_UTF8 = 0x800  # a flag of the zip format
LITTER = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini"}


@dataclass(frozen=True)
class File:
    path: PurePosixPath  # within the folder or archive
    notebook: Notebook | None = None
    problem: str = ""  # why there is no notebook; completes "The file ..."
    content: bytes = b""  # where files of another kind are collected
    source: str = ""  # the folder or archive, where a class has come in several
    gone: bool = False  # it is no longer there, and this is the copy that was kept
    passed_over: bool = False  # an earlier run left it out

    @property
    def named_as_notebook(self) -> bool:
        return NOTEBOOKS.names(self.path)


@dataclass(frozen=True)
class Kind:
    """Which files to collect, and what to make of each."""

    noun: str
    extension: str
    read: Callable[[PurePosixPath, bytes], File]

    def names(self, path: PurePath) -> bool:
        """Browsers and mail programs add .json or .txt to a name."""
        return bool(re.search(rf"\.{self.extension}(\.json|\.txt)?$", path.name, re.IGNORECASE))


NOTEBOOKS = Kind("notebook", "ipynb", lambda path, content: File(path, read_notebook(content)))


def collect(source: Path, *, skip: Path | None, kind: Kind = NOTEBOOKS) -> list[File]:
    """Every file but litter and the results folder `skip`, in order of name."""
    if source.is_dir():
        files = list(_from_folder(source.resolve(), skip and skip.resolve(), kind))
    elif not source.exists():
        raise ValueError(f"There is no folder or zip file at {source}.")
    elif kind.names(source):
        files = list(_read(PurePosixPath(encodable(source.name)), partial(_open, source), kind))
    else:
        try:
            files = list(_from_zip(source, PurePosixPath(), kind))
        except zipfile.BadZipFile:
            raise ValueError(f"{source} is not a zip file, or was cut short.") from None
    return sorted(files, key=lambda file: file.path)


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")


def _from_folder(folder: Path, skip: Path | None, kind: Kind) -> Iterator[File]:
    if skip and skip.exists() and folder.samefile(skip):  # on macOS, Work and work are one folder
        raise ValueError("--out is the submissions folder. Give the results a folder of their own.")
    for path in folder.rglob("*"):
        is_result = skip and skip.is_relative_to(folder) and path.is_relative_to(skip)
        if path.is_file() and not is_result:
            name = PurePosixPath(encodable(path.relative_to(folder).as_posix()))
            yield from _read(name, partial(_open, path), kind)


def _from_zip(source: Path | IO[bytes], within: PurePosixPath, kind: Kind) -> Iterator[File]:
    with zipfile.ZipFile(source) as archive:
        for entry in archive.infolist():
            name = _entry_name(entry).replace("\\", "/")  # as PowerShell writes them
            parts = [part for part in name.split("/") if part.strip(".")]
            if parts and not name.endswith("/"):
                yield from _read(within.joinpath(*parts), partial(archive.open, entry), kind)


def _entry_name(entry: zipfile.ZipInfo) -> str:
    """Where a zip does not say how a name is encoded, macOS means UTF-8 and Windows does not."""
    if entry.flag_bits & SAYS_UTF8 or entry.filename != entry.orig_filename:
        return entry.filename
    name = entry.filename.encode("cp437")
    found = chardet.detect(name, include_encodings=["utf-8", "cp437"], no_match_encoding="cp437")
    return name.decode(found["encoding"] or "cp437")


def _read(path: PurePosixPath, opener: Callable[[], IO[bytes]], kind: Kind) -> Iterator[File]:
    if any(part.startswith((".", "~$")) or part.lower() in LITTER for part in path.parts):
        return
    zips = [part for part in path.parts if part.lower().endswith(".zip")]
    is_students_zip = zips == [path.name]  # one level deep, so that a zip of zips must end
    if not is_students_zip and not kind.names(path):
        yield File(path, problem=f"is not a {kind.noun} (.{kind.extension})")
        return
    try:
        with opener() as stream:
            content = stream.read(MAX_MEGABYTES * 2**20 + 1)
        if len(content) > MAX_MEGABYTES * 2**20:
            raise UnreadableError(f"is larger than {MAX_MEGABYTES} MB")
        if is_students_zip:
            inside = list(_from_zip(io.BytesIO(content), path, kind))
            yield from inside or [File(path, None, "is empty")]
        else:
            yield kind.read(path, content)
    except UnreadableError as error:
        yield File(path, problem=str(error))
    except Exception as error:  # each compression method, and a password, has its own error
        yield File(path, problem=f"could not be opened ({error})")
