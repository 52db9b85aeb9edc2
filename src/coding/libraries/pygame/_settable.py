"""An attribute that older pygames lack, so a program may have one of its own by that name."""

from collections.abc import Callable
from typing import Any


class Settable[T]:
    """As a property, until the program assigns to it."""

    def __init__(self, read: Callable[[Any], T]) -> None:
        self._read = read

    def __get__(self, thing: object, _kind: object = None) -> Any:
        return self if thing is None else self._read(thing)
