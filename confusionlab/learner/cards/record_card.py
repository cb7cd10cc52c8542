"""The buttons that download a record, join another to it, and start afresh."""

import time
from typing import Any

import ipywidgets as w

from ...core.showing.display import plural
from ...course import RECORD
from ...explorers.plumbing import download_link, make
from ...questions.feedback import GREY, Note
from ...questions.kinds.question import quoted
from ..memory.events import NewerRecord, parse
from ..memory.record import current
from .page import Replies, button, mark

_LARGEST = 100_000_000  # bytes; a year of daily rounds takes about one million


class RecordButtons:
    def __init__(self, replies: Replies) -> None:
        self._replies, guarded = replies, replies.guarded
        self.link = make(w.HTML, "cl-download")
        # No `accept`: a phone greys out a kind of file that it does not know.
        self.upload = make(w.FileUpload, "cl-help", description="Load a record", icon="")
        self.upload.observe(guarded(self._uploaded), "value")
        self._sure = button("Yes, start afresh", "cl-help cl-gone", guarded(self._start_afresh))
        self.buttons = [
            button("Download my record", "cl-help", guarded(self._offer_download)),
            self.upload,
            button("Start afresh", "cl-help", guarded(self._ask)),
            self._sure,
        ]

    def _offer_download(self) -> None:
        link = download_link(
            f"Save {RECORD}", current().content(), "application/octet-stream", RECORD
        )
        self.link.value = (
            "The file holds your answers and when you gave them, and no name. It goes nowhere "
            f"unless you hand it in.<br>If nothing was downloaded: {link}{_press_once()}"
        )

    def _uploaded(self, change: Any) -> None:
        files = change.new
        if isinstance(files, dict):  # ipywidgets 7
            files = [{"name": name, **file} for name, file in files.items()]
        for file in files:
            self._replies.say(join(file["name"], bytes(file["content"])))

    def _ask(self) -> None:
        mark(self._sure, "cl-gone", False)
        warning = "This clears your answers in every lesson. " + (
            "The old record is kept, as a file."
            if current().saves
            else "Those that could not be saved will be lost, so download your record first."
        )
        self._replies.say(Note("Start afresh?", warning, GREY))

    def _start_afresh(self) -> None:
        mark(self._sure, "cl-gone", True)
        old = current().content()
        kept = current().start_afresh()
        where = f"The old one is kept as `{kept}`. " if kept else ""
        self._replies.say(Note("A new record", f"{where}Open a lesson again to clear its cards."))
        if old:  # a browser's store is no folder that the learner can look in
            link = download_link(
                "Save the old record", old, "application/octet-stream", kept or RECORD
            )
            self.link.value = f"{link}, if you may want to load it again."


def _press_once() -> str:
    """A widget cannot start a download, so this presses the link before it, but not on a redraw."""
    key = f"sessionStorage['cl-saved-{time.time_ns()}']"
    press = f"if (!{key}) {{ {key} = 1; this.previousSibling.click(); }}"
    return f'<style onload="{press}"></style>'


def join(name: str, content: bytes) -> Note:
    """Add another copy's events to this record. Nothing here is changed or lost."""
    refusal = f"{quoted(name)} is not a record of progress. Choose the file {RECORD}."
    try:
        events, unreadable, cut_short = parse(content if len(content) <= _LARGEST else b"")
    except NewerRecord as problem:
        return Note("Nothing was loaded", f"{quoted(name)} cannot be read here. {problem}", GREY)
    if not events:
        return Note("Nothing was loaded", refusal, GREY)
    added, lost = current().add(*events), unreadable + cut_short
    told = (
        f"Added {plural(added, 'entry', 'entries')} to the record here. "
        "A lesson's cards show them when it is next opened."
        if added
        else "Everything in it was here already."
    )
    damage = f" {plural(lost, 'line')} in it could not be read." if lost else ""
    return Note("Loaded", [told + damage, current().problem])
