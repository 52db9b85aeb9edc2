"""Pupils' arguments as the numbers that pygame makes of them."""

from typing import Any

from pygame.rect import Rect, rect_of

Box = tuple[int, int, int, int]

INT_LIMIT = 2**31
_NEAR = 2**29
"""Python compares ints as small as this more quickly."""


def whole(number: Any) -> int:
    """As C does it: towards zero, and the least int for what will not fit."""
    try:
        return int(number) if -INT_LIMIT <= number < INT_LIMIT else -INT_LIMIT
    except TypeError:
        raise TypeError(f"a number is required, not {type(number).__name__}") from None


def pair(thing: Any, complaint: str, kind: type[Exception] = TypeError) -> tuple[Any, Any]:
    try:
        if len(thing) == 2:
            return thing[0] + 0, thing[1] + 0
        if len(thing) == 1 and isinstance(thing, tuple):
            return pair(thing[0], complaint, kind)
    except (TypeError, KeyError):
        pass
    raise kind(complaint)


def whole_pair(thing: Any, complaint: str, kind: type[Exception] = TypeError) -> tuple[int, int]:
    try:
        if len(thing) == 2:
            x, y = thing[0], thing[1]
            if abs(x) < _NEAR and abs(y) < _NEAR:
                return int(x), int(y)
    except (TypeError, KeyError):
        pass
    x, y = pair(thing, complaint, kind)
    return whole(x), whole(y)


def box_of(thing: Any, complaint: str, kind: type[Exception] = TypeError) -> Box:
    if type(thing) is Rect:
        return thing._x, thing._y, thing._w, thing._h
    try:
        return rect_of(thing)
    except TypeError:
        raise kind(complaint) from None


def swapped(pixel: int) -> int:
    """Between our order of channels, which is the canvas's, and that of pygame's mapped ints."""
    return pixel & 0xFF00FF00 | (pixel & 0xFF) << 16 | pixel >> 16 & 0xFF


def signed(pixel: int) -> int:
    return pixel - 2 * INT_LIMIT if pixel >= INT_LIMIT else pixel
