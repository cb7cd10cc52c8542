"""What the package is running in. Nothing else guesses whether a reader is there, or their screen.

A host that we make says what it is, with `declare`, before the first cell runs. Any other, such as
Colab or VS Code, is a notebook if its front end says that a person is at it; otherwise a script.
"""

import os
import sys
from collections.abc import Callable
from typing import Literal
from weakref import WeakMethod

# "notebook" is JupyterLab, Colab, VS Code or Voilà; "script" is also nbval, the build, the grader.
Name = Literal["script", "notebook", "jupyterlite", "page"]

_name: Name | None = None
_width: int | None = None
_listeners: list[WeakMethod[Callable[[], None]]] = []


def declare(name: Name, *, width: int | None = None) -> None:
    global _name, _width
    _name, _width = name, width


def load_ipython_extension(_: object) -> None:
    """How the kernel of `start` or `present` says what it is."""
    declare("notebook")


def name() -> Name:
    """Ask first while a cell runs, since a widget's message does not say who sent it."""
    global _name
    _name = _name or ("notebook" if _front_end_has_reader() else "script")
    return _name


def has_reader() -> bool:
    return name() != "script"


def width() -> int | None:
    """The room for a picture in CSS pixels, or None if the host has not said."""
    return _width


def resize(pixels: int) -> None:
    """For the host to call when the room changes, as when a phone is turned."""
    global _width
    if pixels != _width:
        _width = pixels
        _listeners[:] = [reference for reference in _listeners if reference()]
        for reference in list(_listeners):
            if listener := reference():
                listener()


def when_resized(method: Callable[[], None]) -> None:
    """Call this bound method after each change of `width`, for as long as its object lives."""
    _listeners.append(WeakMethod(method))


def _front_end_has_reader() -> bool:
    if "IPython" not in sys.modules:
        return False
    from IPython.core.getipython import get_ipython

    kernel = getattr(get_ipython(), "kernel", None)
    if kernel is None:
        return False
    # Voilà names itself. Of the rest, only one with a person at it offers to answer `input()`.
    request = kernel.get_parent().get("content", {})
    return "VOILA_KERNEL_ID" in os.environ or bool(request.get("allow_stdin"))
