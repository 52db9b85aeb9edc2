"""Pointers. Those that pygame draws itself are the nearest of the system's."""

from collections.abc import Iterator, Sequence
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


def compile(
    strings: Sequence[str], black: str = "X", white: str = ".", xor: str = "o"
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Gives the bits of the data and of the mask, eight to a number."""
    signs = "".join(strings)

    def bits(chosen: str) -> tuple[int, ...]:
        digits = "".join("01"[sign in chosen] for sign in signs)
        return tuple(int(digits[at : at + 8], 2) for at in range(0, len(digits), 8))

    return bits(black + xor), bits(black + white)


def __getattr__(name: str) -> Any:
    if name == "load_xbm" or name.endswith("_strings"):
        raise unsupported(f"pygame.cursors.{name}")
    raise AttributeError(f"module 'pygame.cursors' has no attribute {name!r}")
