"""A library's later versions have attributes whose names programs were free to use."""

from collections.abc import Callable
from typing import Any


class soft_property[T]:
    """A property until the program assigns to it, and then a plain attribute."""

    def __init__(self, getter: Callable[[Any], T]) -> None:
        self._getter = getter

    def __get__(self, instance: object, owner: type | None = None) -> T:
        return self._getter(instance) if instance is not None else self  # pyright: ignore[reportReturnType]
