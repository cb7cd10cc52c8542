"""What makes an object a value: it never changes, and it equals another with the same content."""

from copy import copy
from typing import Any, NoReturn, Self

import numpy as np


def read_only(array: np.ndarray) -> np.ndarray:
    array.setflags(write=False)
    return array


class Frozen:
    def _set(self, **attributes: object) -> None:
        """Give a new object its attributes."""
        for name, value in attributes.items():
            self.__dict__[name] = read_only(value) if isinstance(value, np.ndarray) else value

    def _with(self, **attributes: object) -> Self:
        other = copy(self)
        other._set(**attributes)
        return other

    def _content(self) -> tuple[object, ...]:
        """Everything that two equal objects have in common."""
        raise NotImplementedError

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(
            f"A {type(self).__name__} cannot be changed, so {name} stays as it is. "
            "Make a new one with the values you want."
        )

    def __delattr__(self, name: str) -> NoReturn:
        self.__setattr__(name, None)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, type(self)):
            return NotImplemented
        return self._content() == other._content()

    def __hash__(self) -> int:
        return hash(self._content())

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._set(**state)  # arrays come back from a pickle writeable


class Counted(Frozen):
    """A table or a set of scores, which knows where its cases came from."""

    source: str
    dropped = 0  # cases left out because a label or a score was missing

    def with_dropped(self, rows: int) -> Self:
        """A copy which says that this many cases were left out before it was counted."""
        return self._with(dropped=rows)
