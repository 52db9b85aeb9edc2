"""Reads numbers, pairs and rectangles from all the forms in which pygame takes them."""

from collections.abc import Callable
from typing import Any

Number = Callable[[Any], Any]

NOT_A_RECT = "Argument must be rect style object"
_LEAST = -(2**31)


def whole(value: Any) -> int:
    """As C makes an int: fractions are cut off, and what does not fit becomes the least int."""
    if isinstance(value, float):
        return int(value) if -2147483649.0 < value < 2147483648.0 else _LEAST
    if not hasattr(value, "__index__") or not -(2**63) <= value.__index__() < 2**63:
        raise TypeError
    return (value.__index__() - _LEAST) % 2**32 + _LEAST


def is_sequence(thing: Any) -> bool:
    kind = type(thing)
    return hasattr(kind, "__getitem__") and hasattr(kind, "__len__") and not isinstance(thing, dict)


def read_pair(thing: Any, number: Number, complaint: str) -> tuple[Any, Any]:
    while isinstance(thing, tuple) and len(thing) == 1:
        thing = thing[0]
    try:
        if len(thing) == 2:
            return number(thing[0]), number(thing[1])
    except (TypeError, KeyError):
        pass
    raise TypeError(complaint)


def read_rect(thing: Any, number: Number, complaint: str = NOT_A_RECT) -> tuple[Any, Any, Any, Any]:
    """Takes four numbers, two pairs, or something with a `rect`."""
    if is_sequence(thing):
        if len(thing) == 4:
            try:
                return number(thing[0]), number(thing[1]), number(thing[2]), number(thing[3])
            except TypeError:
                raise TypeError(complaint) from None
        if len(thing) == 2:
            return *read_pair(thing[0], number, complaint), *read_pair(thing[1], number, complaint)
        if len(thing) == 1 and isinstance(thing, tuple):
            return read_rect(thing[0], number, complaint)
    rect = getattr(thing, "rect", None)
    if rect is None:
        raise TypeError(complaint)
    return read_rect(rect() if callable(rect) else rect, number, complaint)
