"""pygame-ce's rectangle, which keeps fractions."""

from typing import Any

from ._box import Box
from ._reading import read_pair

_NOT_ASSIGNABLE = "invalid rect assignment"


def _real(value: Any) -> float:
    if type(value) is float:
        return value
    if not hasattr(value, "__float__"):
        raise TypeError(_NOT_ASSIGNABLE)
    return float(value)


def _across(share: float) -> Any:
    def place(self: Box, value: Any) -> None:
        self._x = _real(value) - self._w * share

    return property(lambda self: self._x + self._w * share, place)


def _down(share: float) -> Any:
    def place(self: Box, value: Any) -> None:
        self._y = _real(value) - self._h * share

    return property(lambda self: self._y + self._h * share, place)


def _length(slot: str) -> Any:
    return property(
        lambda self: getattr(self, slot), lambda self, value: setattr(self, slot, _real(value))
    )


def _both(first: Any, second: Any) -> Any:
    def place(self: Box, value: Any) -> None:
        x, y = read_pair(value, _real, _NOT_ASSIGNABLE)
        first.fset(self, x)
        second.fset(self, y)

    return property(lambda self: (first.fget(self), second.fget(self)), place)


class FRect(Box):
    __slots__ = ()
    _number = staticmethod(_real)

    def __init__(self, *rect: Any) -> None:
        self._x, self._y, self._w, self._h = self._read(rect or (0, 0, 0, 0))

    def __repr__(self) -> str:
        return f"FRect({self._x}, {self._y}, {self._w}, {self._h})"

    x = left = _across(0)
    y = top = _down(0)
    w = width = _length("_w")
    h = height = _length("_h")
    centerx, right = _across(0.5), _across(1)
    centery, bottom = _down(0.5), _down(1)
    size = _both(w, h)
    topleft, midtop, topright = _both(left, top), _both(centerx, top), _both(right, top)
    midleft, center, midright = _both(x, centery), _both(centerx, centery), _both(right, centery)
    bottomleft, midbottom = _both(left, bottom), _both(centerx, bottom)
    bottomright = _both(right, bottom)
