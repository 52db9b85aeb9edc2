"""Buttons and keys, with pygame's numbers."""

from enum import IntEnum
from typing import Any

from pygame import constants

MUSIC_END = 99


class mouse(IntEnum):
    LEFT = 1
    MIDDLE = 2
    RIGHT = 3
    WHEEL_UP = 4
    WHEEL_DOWN = 5


def numbered(prefix: str) -> dict[str, int]:
    """A name cannot begin with a digit, so those keep their prefix."""
    found = {name: n for name, n in vars(constants).items() if name.startswith(prefix)}
    return {
        (name if name[len(prefix)].isdigit() else name.removeprefix(prefix).upper()): number
        for name, number in found.items()
    }


KEY_NUMBERS = numbered("K_")

keys: Any = IntEnum("keys", KEY_NUMBERS)
keymods: Any = IntEnum("keymods", numbered("KMOD_"))
