"""The form of `cl.own_data`: it keeps the controls, the file and the report in step."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import combinations
from types import MappingProxyType
from typing import Any

import ipywidgets as w

from ...core.confusion import ConfusionMatrix
from ...core.contingency import ContingencyTable
from ...core.multiclass import MulticlassMatrix
from ...core.multilabel import MultilabelMatrix
from ...core.scores import Scores
from ...core.typed import Unreadable, read_value
from ...reading import Table, read_files
from ...reading.messages import InputError, Option, Unclear, Way, quoted, worded
from ...report import (
    NO_COUNT,
    ROLES,
    SAMPLE,
    AnyReport,
    Choices,
    Report,
    Undecided,
    analyse,
    as_html,
    as_text,
    find_cases,
)
from ..plumbing import close, live_view
from .controls import ANSWERS, LAYOUT, TICKS, arrange, make_controls, show
from .notices import alert, candidates, download, on_screen, way_button
from .sources import FIRST, SECOND, Sources, refuse_old_chardet
from .views import views_of

Counts = ConfusionMatrix | MulticlassMatrix | MultilabelMatrix | ContingencyTable

_SOURCES = (*FIRST, *SECOND)
_READING = ("sheet", "matrix", *LAYOUT, "totals", "only", "as_counts")
_PREDICTIONS, _CROSS = ("actual", "predicted", "score", "compare", "positive"), ("rows", "columns")
_RULES_OUT: dict[str, tuple[str, ...]] = dict.fromkeys(
    _CROSS, (*_PREDICTIONS, "cluster", "background", "labels_split")
) | {
    "actual": _CROSS,
    "predicted": ("score", "compare", *_CROSS),
    "score": ("predicted", *_CROSS),
}
_MOST_PAIRED = 4  # classes, of which the menu offers any two together as the positive one
_FIRST_ONLY = "A saved notebook keeps only this first report, not one made later with the form."


class OwnData:
    """A file, the choices made about it, and its report. `cl.own_data` makes one."""

    def __init__(self, path: str, second: str, *, choices: Mapping[str, Any]) -> None:
        self._controls = make_controls()
        self._controls["path"].value, self._controls["second_path"].value = path, second
        self._sources = Sources(self._controls)
        self._table: Table | None = None
        self._report: AnyReport | None = None
        self._threshold: float | str | None = None  # as typed; None until the user sets one
        self._problem, self._guessed, self._busy = "", "", False

        self._bar = w.FloatProgress(max=1, description="Reading")
        self._notice, self._screen, self._link = w.HTML(), w.HTML(), w.HTML()
        self._explorer, self._ways = w.VBox(), w.VBox().add_class("cl-ways")
        self._view = w.ToggleButtons(description="Explore the result")
        self._view.observe(self._on_view, "value")
        self._again = w.Button(description="Read again", tooltip="After you have changed the file")
        self._again.on_click(self._on_again)
        below = [self._bar, self._notice, self._screen, self._link, self._view, self._explorer]
        self._widget = arrange(self._controls, self._again, self._ways, below)
        with self._one_update():
            self._start({name: value for name, value in choices.items() if value is not None})
        for name, control in self._controls.items():
            control.observe(partial(self._on_change, name), "value")

    @property
    def controls(self) -> Mapping[str, w.ValueWidget]:
        """Each control by name. Set a control's `.value` to change it."""
        return MappingProxyType(self._controls)

    @property
    def value(self) -> Counts:
        """The table in the report: a ConfusionMatrix if there is a positive class."""
        return self._finished().matrix

    @property
    def scores(self) -> Scores | None:
        """The scores, if a column of scores is chosen."""
        report = self._finished()
        return report.scores if isinstance(report, Report) else None

    @property
    def groups(self) -> dict[str, Counts]:
        """Each group's table, if a column of groups is chosen."""
        return dict(self._finished().group_matrices)

    def __repr__(self) -> str:
        if self._report is None:
            return self._problem
        return f"{self._problem}\n\n" * bool(self._guessed) + as_text(self._report, on_screen)

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        # The report alone is what a reader sees when there is no kernel behind the page.
        shown = self._guessed + (self._screen.value or alert(self._problem))
        return {
            "text/plain": repr(self),
            "text/html": f"<p><em>{_FIRST_ONLY}</em></p>{shown}",
            **live_view(self._widget),
        }

    def _finished(self) -> AnyReport:
        if self._report is None:
            raise ValueError(f"There is no result yet. {self._problem}")
        return self._report

    def _start(self, choices: dict[str, Any]) -> None:
        """Choices made in code are read as the command's are, and then shown in the menus."""
        for name in (*_READING, *ANSWERS, *TICKS, "on"):
            if name in choices:
                self._set(name, choices[name])
        self._threshold = choices.get("threshold")
        given = {key: str(value) for key, value in choices.items() if key in (*ROLES, "positive")}
        named = Choices(**given, labels_split=choices.get("labels_split")).named  # type: ignore[arg-type]
        table = self._read(tuple(named.values()))
        if not self._controls["path"].value and not given.keys() & set(_CROSS):
            given.setdefault("positive", "spam")
        for name, value in given.items():
            is_column = named.get(name) == value  # not "none", nor a list to compare with
            self._set(name, table.column(value).name if is_column else value)
        self._analyse(strictly=True)

    def _set(self, name: str, value: Any) -> None:
        control = self._controls[name]
        if hasattr(control, "offer") and value not in dict(control.options).values():
            control.offer([each for _, each in control.options[1:]] + [value], value)
        control.value = str(value) if isinstance(control, w.Text) else value

    def _on_change(self, name: str, _: object, way: Way | None = None) -> None:
        if self._busy:
            return
        with self._one_update():
            for option, value in way.settings.items() if way else ():
                self._set(option.keyword, value)
            if name in _SOURCES:
                self._take_file(name)
            if name in (*_SOURCES, "sheet", "matrix", "only", "encoding"):
                self._clear(*ROLES, "positive")
                self._threshold = None
            if name in (*_SOURCES, "again", "on", *_READING) or self._table is None:
                self._read()
            if name in _SOURCES and self._sources.files == [(SAMPLE, None)]:
                self._set("positive", "spam")
            self._react(name)
            self._analyse()

    def _choose(self, way: Way) -> None:
        self._on_change(next(iter(way.settings)).keyword, None, way)

    def _on_again(self, _: object) -> None:
        if not (copies := self._sources.copies):
            self._on_change("again", None)
        else:
            self._notice.value = alert(
                f"This report is on the copy of {quoted(copies[0])} that you uploaded. "
                "To see changes that you have made since, upload it again."
            )

    @contextmanager
    def _one_update(self) -> Iterator[None]:
        """A notebook hides a callback's errors, and an old report must not pass for a new one."""
        self._busy, self._report, self._guessed = True, None, ""
        old, self._ways.children = self._ways.children, ()
        for widget in old:
            close(widget)
        try:
            yield
        except Exception as error:
            kind = "" if isinstance(error, ValueError) else f"{type(error).__name__}: "
            self._problem = kind + worded(error, on_screen)
            self._screen.value = alert(self._problem)
            if isinstance(error, Unclear):
                buttons = [way_button(way, self._choose) for way in error.ways]
                self._screen.value = ""
                self._ways.children = [w.HTML(alert(error.question)), *buttons]
            if isinstance(error, Undecided):
                self._screen.value += candidates(error)
            if isinstance(error, InputError) and error.sheets:
                self._controls["sheet"].offer(list(error.sheets), self._controls["sheet"].value)
        finally:
            self._notice.value = self._guessed
            self._link.value = download(self._report) if self._report else ""
            show(self._bar, False)
            show(self._controls["sheet"], len(self._controls["sheet"].options) > 2)
            show(self._controls["threshold"], self._controls["score"].value)
            self._offer_views()
            self._busy = False
        self._on_view(None)

    def _take_file(self, how: str) -> None:
        """No choice about the last file may act, unseen, on this one."""
        self._sources.take(how)
        for name in ("sheet", *ROLES, "positive"):
            self._controls[name].offer([])
        self._clear(*_READING, *ANSWERS, *TICKS, *["on"] * (how in FIRST))

    def _clear(self, *names: str) -> None:
        for control in (self._controls[name] for name in names):
            control.value = None if hasattr(control, "offer") else type(control.value)()

    def _choices(self, **others: Any) -> Choices:
        """An empty box leaves its choice open, as a menu's first entry does."""
        values = {name: control.value for name, control in self._controls.items()}
        return Choices.of({k: None if v == "" else v for k, v in values.items()} | others)

    def _read(self, expected: tuple[str, ...] = ()) -> Table:
        self._table, self._bar.value = None, 0
        refuse_old_chardet()
        files = self._sources.files
        choices = self._choices(threshold=None, **{} if len(files) > 1 else {"on": None})
        show(self._bar, True)
        self._table = table = read_files(files, replace(choices, expected=expected), self._progress)
        self._controls["sheet"].offer(list(table.sheets), table.sheet)
        for role in ROLES:
            names = [NO_COUNT, *table.names] if role == "count" else table.names
            self._controls[role].offer(names, self._controls[role].value)
        return table

    def _progress(self, share: float) -> None:
        self._bar.value = round(share, 2)  # so that at most a hundred messages go to the page

    def _react(self, name: str) -> None:
        value = self._controls[name].value if name in self._controls else None
        if name == "threshold":
            self._threshold = str(value).strip() or None
        elif name in _RULES_OUT and value is not None:
            self._clear(*_RULES_OUT[name])
            self._threshold = self._threshold if name == "actual" else None
        if name in ROLES and value is not None:  # a column moves to its new role
            self._clear(*(r for r in ROLES if r != name and self._controls[r].value == value))
        if name in ("score", "predicted"):
            self._clear("score_for", *["compare"] * (value is None))
        if name in ("actual", "predicted"):
            self._clear("pair")
        if name == "labels_split":
            self._clear("positive")

    def _analyse(self, strictly: bool = False) -> None:
        """`strictly` is for choices made in code: none is dropped, and none is guessed."""
        assert self._table is not None
        has_threshold = self._controls["score"].value or strictly
        choices = self._choices(threshold=_number(self._threshold) if has_threshold else None)
        try:
            cases = find_cases(self._table, choices)
        except Undecided as doubt:
            if strictly:  # a program must not build on a guess
                raise
            self._preselect(doubt, choices)
            return
        for role, name in cases.columns.items():
            # The counts are left automatic, so that the report goes on saying why.
            is_listed = role.startswith("compare") and "compare 2" in cases.columns
            if role != "count" and name in self._table.columns and not is_listed:
                self._controls[role].value = name
        picker, labels = self._controls["positive"], list(map(str, cases.labels))
        if 2 < len(labels) <= _MOST_PAIRED and not cases.sets:
            labels += map(" or ".join, combinations(labels, 2))
        wanted = picker.value
        if wanted not in labels and _lists_only(wanted, labels):
            labels.append(wanted)
        picker.offer(labels, wanted)
        positive = wanted if strictly else picker.value
        report = analyse(self._table, replace(choices, positive=positive), cases)
        if isinstance(report, Report):
            if report.is_binary:
                used = str(report.labels[0])
                picker.offer(
                    labels + [used] * (len(report.positives) > 1 and used not in labels), used
                )
            if report.threshold is not None:
                self._controls["threshold"].value = f"{report.threshold:.10g}"
        self._screen.value = as_html(report, on_screen)
        self._report = report

    def _preselect(self, doubt: Undecided, choices: Choices) -> None:
        """Only for a fresh file: once the user has begun to choose, the menus are theirs."""
        guess = {option.keyword: value for option, value in doubt.guess.items()}
        if not guess or "matrix" in guess or any(getattr(choices, role) for role in ROLES):
            raise doubt
        for name, value in guess.items():
            self._set(name, value)
        picked = ", ".join(f"{quoted(v)} under {on_screen(k)}" for k, v in doubt.guess.items())
        self._problem = f"The columns are a guess, so check the menus: {picked}."
        self._analyse()
        self._guessed = alert(self._problem) + candidates(doubt)

    def _offer_views(self) -> None:
        views, current = list(views_of(self._report)) if self._report else [], self._view.value
        self._view.options = views
        self._view.value = current if current in views else next(iter(views), None)
        show(self._view, len(views) > 1)

    def _on_view(self, _: object) -> None:
        if self._busy:
            return
        old, self._explorer.children = self._explorer.children, ()
        for widget in old:
            close(widget)
        if self._report is None:
            return
        try:
            self._explorer.children = [views_of(self._report)[self._view.value]().widget]
        except Exception as error:
            self._explorer.children = [w.HTML(alert(f"There is no picture of this. {error}"))]


def _lists_only(wanted: str | None, labels: list[str]) -> bool:
    return wanted is not None and set(wanted.split(" or ")) <= set(labels)


def _number(threshold: float | str | None) -> float | None:
    try:
        return read_value(threshold) if isinstance(threshold, str) else threshold
    except Unreadable as error:
        raise InputError(Option.THRESHOLD, f" could not be read. {error}") from None
