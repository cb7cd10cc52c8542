"""Core widgets as native elements, under the class names that ipywidgets gives them.

The build and the browser both draw with this, so a page looks the same before Python has loaded.
"""

import math
import re
from collections.abc import Callable, Mapping
from html import escape, unescape
from typing import Any

from .models import State

_BOXES = {"Box": "", "HBox": "widget-hbox", "VBox": "widget-vbox", "GridBox": "widget-gridbox"}
_LABELLED = "widget-inline-hbox"


def tag(name: str, content: str = "", /, **attributes: object) -> str:
    """`content` is HTML already. An attribute that is None or False is left out."""
    written = "".join(
        f" {key.rstrip('_').replace('_', '-')}"
        + ("" if value is True else f'="{escape(str(value))}"')
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    return f"<{name}{written}>" + ("" if name in ("input", "img") else f"{content}</{name}>")


def kind_of(state: State) -> str:
    return state["_view_name"].removesuffix("View")


class Markup:
    def __init__(
        self, states: Mapping[str, State], tidy: Callable[[str], str], *, is_live: bool
    ) -> None:
        """`tidy` fits an HTML widget's content to the page. Only live widgets have ids."""
        self._states, self._tidy, self._is_live = states, tidy, is_live

    def widget(self, key: str, *, with_children: bool = True) -> str:
        if (state := self._states.get(key)) is None:
            return ""
        keys = [_key(child) for child in state.get("children", ())]
        children = [
            self.widget(child) if with_children else tag("div", data_id=child, data_same=True)
            for child in keys
            if child in self._states
        ]
        name, classes, content, attributes = self._parts(state, children)
        layout = self._states.get(_key(state["layout"]), {})
        rules = [f"{k.replace('_', '-')}:{v}" for k, v in layout.items() if v and k[0] != "_"]
        return tag(
            name,
            content,
            class_=" ".join(["jupyter-widgets", *classes.split(), *state["_dom_classes"]]),
            data_kind=kind_of(state),
            data_id=key if self._is_live else None,
            style=";".join(rules) or None,
            title=state.get("tooltip") or None,
            **attributes,
        )

    def _parts(self, state: State, children: list[str]) -> tuple[str, str, str, dict[str, Any]]:
        kind = kind_of(state)
        if kind in ("Button", "ToggleButton", "FileUpload"):
            return _button(state)
        if kind in _BOXES:
            classes, content = f"widget-container widget-box {_BOXES[kind]}", "".join(children)
        elif kind in ("Accordion", "Tab"):
            classes, content = "widget-accordion", _folds(state, children)
        elif kind in ("HTML", "HTMLMath"):
            html = self._tidy(state["value"])
            inside = tag("div", html, class_="widget-html-content", data_html=True)
            classes, content = f"{_LABELLED} widget-html", _label(state) + inside
        elif kind == "Label":
            classes, content = "widget-label", escape(state["value"])
        elif kind == "Checkbox":
            box = _control("input", state, type="checkbox", checked=state["value"], aria_label=None)
            classes = f"{_LABELLED} widget-checkbox"
            content = tag("label", box + tag("span", _words(state)), class_="widget-label-basic")
        elif kind in _CONTROLS:
            classes, draw = _CONTROLS[kind]
            classes, content = f"{_LABELLED} {classes}", _label(state) + draw(state)
        else:
            classes, content = "", f"A page cannot show a {escape(kind)}. Open it as a notebook."
        return "div", classes, content, {}


def message_for(state: State, event: str, value: Any) -> dict[str, Any]:
    """What Jupyter's own view would send, given an event and the value of its element."""
    kind = kind_of(state)
    if kind == "Button" or event == "submit":
        return {"method": "custom", "content": {"event": event}}
    change: State
    if kind in ("Accordion", "Tab"):
        change = {"selected_index": None if state["selected_index"] == int(value) else int(value)}
    elif "index" in state:
        change = {"index": int(value)}
    elif kind == "ToggleButton":
        change = {"value": not state["value"]}
    elif kind.startswith(("Int", "Float")):
        number = float(value or state["value"])
        number = state["base"] ** number if "base" in state else number
        change = {"value": round(number) if kind.startswith("Int") else number}
    else:
        change = {"value": value}
    return {"method": "update", "state": change}


def _key(reference: str) -> str:
    return reference.removeprefix("IPY_MODEL_")


def _words(state: State) -> str:
    text = state.get("description", "")
    return text if state.get("description_allow_html") else escape(text)


def _name(state: State) -> str | None:
    text = state.get("description", "")
    if state.get("description_allow_html"):
        text = unescape(re.sub("<.*?>", "", text))
    return text or state.get("tooltip") or _hint(state)


def _hint(state: State) -> str | None:
    return state.get("placeholder", "").strip("\u200b") or None


def _label(state: State) -> str:
    return _words(state) and tag("label", _words(state), class_="widget-label")


def _control(name: str, state: State, content: str = "", /, **attributes: object) -> str:
    is_eager = state.get("continuous_update", False)
    usual = {"aria_label": _name(state), "disabled": state["disabled"], "data_eager": is_eager}
    return tag(name, content, **usual | attributes, placeholder=_hint(state))


def _button(state: State) -> tuple[str, str, str, dict[str, Any]]:
    kind, attributes = kind_of(state), {"type": "button", "disabled": state["disabled"]}
    classes = "widget-button"
    if kind == "FileUpload":
        classes = "widget-upload"
        attributes |= {"data_accept": state["accept"], "data_multiple": state["multiple"]}
    elif kind == "ToggleButton":
        classes = "widget-toggle-button"
        attributes["aria_pressed"] = str(state["value"]).lower()
    return "button", f"jupyter-button {classes}", _words(state), attributes


def _folds(state: State, children: list[str]) -> str:
    return "".join(
        tag(
            "details",
            tag("summary", escape(title), data_value=place) + child,
            open=place == state["selected_index"],
        )
        for place, (title, child) in enumerate(zip(state["titles"], children, strict=False))
    )


def _slider(state: State) -> str:
    if "index" in state:
        texts, at = state["_options_labels"], state["index"]
        low, high, step, text = 0, len(texts) - 1, 1, texts[at]
    else:
        low, high, step, at = (state[name] for name in ("min", "max", "step", "value"))
        text = format(at, state["readout_format"]).replace("-", "−")
        at = math.log(at, state["base"]) if "base" in state else at
    spoken = text if state["readout"] else None  # or else the box beside it knows better
    ends = {"min": low, "max": high, "step": step or "any"}
    track = _control("input", state, type="range", **ends, value=at, aria_valuetext=spoken)
    readout = tag("div", escape(text), class_="widget-readout", aria_hidden="true")
    return tag("div", track, class_="slider-container") + readout * state["readout"]


def _text(state: State) -> str:
    kind = {"Password": "password", "Text": "text", "Combobox": "text"}.get(kind_of(state))
    form = {"type": kind} if kind else {"type": "number", "step": state["step"] or "any"}
    plain = {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false"}
    return _control("input", state, **form, value=str(state["value"]), **plain)


def _text_area(state: State) -> str:
    text = "\n" + escape(state["value"])  # a browser drops the first line break
    return _control("textarea", state, text, rows=state["rows"])


def _menu(state: State) -> str:
    options = [
        tag("option", escape(text), value=place, selected=place == state["index"])
        for place, text in enumerate(state["_options_labels"])
    ]
    if state["index"] is None:
        options.insert(0, tag("option", selected=True, disabled=True, hidden=True))
    return _control("select", state, "".join(options))


def _one_of(state: State) -> str:
    buttons = (
        tag(
            "button",
            escape(text),
            type="button",
            class_="jupyter-button widget-toggle-button" + " mod-active" * (at == state["index"]),
            aria_pressed=str(at == state["index"]).lower(),
            disabled=state["disabled"],
            data_value=at,
        )
        for at, text in enumerate(state["_options_labels"])
    )
    return tag("div", "".join(buttons), role="group", aria_label=_name(state))


def _progress(state: State) -> str:
    done, whole = state["value"] - state["min"], state["max"] - state["min"]
    return tag("progress", value=done, max=whole, aria_label=_name(state) or "Progress")


_CONTROLS: dict[str, tuple[str, Callable[[State], str]]] = {
    kind: (classes, draw)
    for kinds, classes, draw in [
        ("IntSlider FloatSlider FloatLogSlider", "widget-slider widget-hslider", _slider),
        ("SelectionSlider", "widget-slider widget-hslider", _slider),
        ("Text Password Combobox IntText FloatText", "widget-text", _text),
        ("Textarea", "widget-textarea", _text_area),
        ("Dropdown Select", "widget-dropdown", _menu),
        ("ToggleButtons RadioButtons", "widget-toggle-buttons", _one_of),
        ("Progress", "widget-hprogress", _progress),
    ]
    for kind in kinds.split()
}
