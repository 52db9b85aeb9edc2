"""Buttons, labels and other widgets, as Arcade 2.6 and 3 spell them."""

from typing import Any

from ._names import HOMES, look_up

__all__ = [*HOMES]  # pyright: ignore[reportUnsupportedDunderAll]


def __getattr__(name: str) -> Any:
    return look_up(__name__, name)


def __dir__() -> list[str]:
    return [*HOMES]
