"""Pointers. Those that pygame draws itself are the nearest of the system's."""

from collections.abc import Iterator
from typing import Any

from recess_run.mistakes import unsupported

from .constants import SYSTEM_CURSOR_ARROW, SYSTEM_CURSOR_CROSSHAIR, SYSTEM_CURSOR_HAND


class Cursor:
    def __init__(self, *data: Any) -> None:
        self.data: tuple[Any, ...] = getattr(data[0], "data", data) if data else (0,)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.data)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Cursor) and self.data == other.data


arrow = tri_left = Cursor(SYSTEM_CURSOR_ARROW)
diamond = broken_x = Cursor(SYSTEM_CURSOR_CROSSHAIR)
ball = tri_right = Cursor(SYSTEM_CURSOR_HAND)


def __getattr__(name: str) -> Any:
    if name in ("compile", "load_xbm") or name.endswith("_strings"):
        raise unsupported(f"pygame.cursors.{name}")
    raise AttributeError(f"module 'pygame.cursors' has no attribute {name!r}")
