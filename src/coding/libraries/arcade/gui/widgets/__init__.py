"""Arcade 2.6 has every widget here, and 3 has them in the modules beside this one."""

from typing import Any

from .._names import HOMES, look_up

__all__ = [*HOMES]  # pyright: ignore[reportUnsupportedDunderAll]


def __getattr__(name: str) -> Any:
    return look_up(__name__, name)
