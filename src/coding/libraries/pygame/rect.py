"""Rectangles of whole numbers. Games move thousands a frame, so the common cases come first."""

from typing import Any

from ._box import NOT_A_PAIR, Box, overlap
from ._reading import NOT_A_RECT, read_pair, read_rect, whole

Pair = tuple[int, int]

_NOT_ASSIGNABLE = "invalid rect assignment"
_blank = object.__new__


def rect_of(thing: Any, complaint: str = NOT_A_RECT) -> tuple[int, int, int, int]:
    """The x, y, width and height of anything that pygame takes for a rectangle."""
    kind = type(thing)
    if kind is Rect:
        return thing._x, thing._y, thing._w, thing._h
    if kind is tuple or kind is list:
        if len(thing) == 4:
            x, y, w, h = thing
            if type(x) is int and type(y) is int and type(w) is int and type(h) is int:
                return x, y, w, h
            try:
                return _cut(x), _cut(y), _cut(w), _cut(h)
            except TypeError:
                raise TypeError(complaint) from None
        if len(thing) == 1 and kind is tuple:
            return rect_of(thing[0], complaint)
    elif isinstance(thing, Rect):
        return thing._x, thing._y, thing._w, thing._h
    elif not hasattr(kind, "__getitem__") and type(rect := getattr(thing, "rect", None)) is Rect:
        return rect._x, rect._y, rect._w, rect._h
    return read_rect(thing, _cut, complaint)


def new_rect(x: int, y: int, w: int, h: int) -> "Rect":
    """Checks nothing: the four must be ints."""
    rect = _blank(Rect)
    rect._x = x
    rect._y = y
    rect._w = w
    rect._h = h
    return rect


def _cut(value: Any) -> int:
    return value if type(value) is int else whole(value)


def _assigned(value: Any) -> int:
    try:
        return whole(value)
    except TypeError:
        raise TypeError(_NOT_ASSIGNABLE) from None


def _pair_of(thing: Any, complaint: str = _NOT_ASSIGNABLE) -> Pair:
    if type(thing) is tuple and len(thing) == 2:
        x, y = thing
        if type(x) is int and type(y) is int:
            return thing
    return read_pair(thing, _cut, complaint)


class Rect(Box):
    __slots__ = ()

    def __init__(self, *rect: Any) -> None:
        self._x, self._y, self._w, self._h = rect_of(rect)

    def __repr__(self) -> str:
        return f"<rect({self._x}, {self._y}, {self._w}, {self._h})>"

    def _read(self, thing: Any, complaint: str = NOT_A_RECT) -> tuple[int, int, int, int]:
        return rect_of(thing, complaint)

    def _pair(self, thing: Any) -> Pair:
        return _pair_of(thing[0] if len(thing) == 1 else thing, NOT_A_PAIR)

    def colliderect(self, *rect: Any) -> bool:
        w, h = self._w, self._h
        if len(rect) == 1 and type(other := rect[0]) is Rect:
            if w > 0 and h > 0 and (wide := other._w) > 0 and (high := other._h) > 0:
                return -wide < other._x - self._x < w and -high < other._y - self._y < h
        x, y, wide, high = rect_of(rect)
        return overlap(self._x, self._y, w, h, x, y, wide, high)

    @property
    def x(self) -> int:
        return self._x

    @x.setter
    def x(self, value: Any) -> None:
        self._x = value if type(value) is int else _assigned(value)

    @property
    def y(self) -> int:
        return self._y

    @y.setter
    def y(self, value: Any) -> None:
        self._y = value if type(value) is int else _assigned(value)

    @property
    def w(self) -> int:
        return self._w

    @w.setter
    def w(self, value: Any) -> None:
        self._w = value if type(value) is int else _assigned(value)

    @property
    def h(self) -> int:
        return self._h

    @h.setter
    def h(self, value: Any) -> None:
        self._h = value if type(value) is int else _assigned(value)

    left, top, width, height = x, y, w, h

    @property
    def right(self) -> int:
        return self._x + self._w

    @right.setter
    def right(self, value: Any) -> None:
        self._x = (value if type(value) is int else _assigned(value)) - self._w

    @property
    def bottom(self) -> int:
        return self._y + self._h

    @bottom.setter
    def bottom(self, value: Any) -> None:
        self._y = (value if type(value) is int else _assigned(value)) - self._h

    @property
    def centerx(self) -> int:
        return self._x + (self._w >> 1)

    @centerx.setter
    def centerx(self, value: Any) -> None:
        self._x = (value if type(value) is int else _assigned(value)) - (self._w >> 1)

    @property
    def centery(self) -> int:
        return self._y + (self._h >> 1)

    @centery.setter
    def centery(self, value: Any) -> None:
        self._y = (value if type(value) is int else _assigned(value)) - (self._h >> 1)

    @property
    def topleft(self) -> Pair:
        return self._x, self._y

    @topleft.setter
    def topleft(self, value: Any) -> None:
        self._x, self._y = _pair_of(value)

    @property
    def midtop(self) -> Pair:
        return self._x + (self._w >> 1), self._y

    @midtop.setter
    def midtop(self, value: Any) -> None:
        x, y = _pair_of(value)
        self._x, self._y = x - (self._w >> 1), y

    @property
    def topright(self) -> Pair:
        return self._x + self._w, self._y

    @topright.setter
    def topright(self, value: Any) -> None:
        x, y = _pair_of(value)
        self._x, self._y = x - self._w, y

    @property
    def midleft(self) -> Pair:
        return self._x, self._y + (self._h >> 1)

    @midleft.setter
    def midleft(self, value: Any) -> None:
        x, y = _pair_of(value)
        self._x, self._y = x, y - (self._h >> 1)

    @property
    def center(self) -> Pair:
        return self._x + (self._w >> 1), self._y + (self._h >> 1)

    @center.setter
    def center(self, value: Any) -> None:
        x, y = _pair_of(value)
        self._x, self._y = x - (self._w >> 1), y - (self._h >> 1)

    @property
    def midright(self) -> Pair:
        return self._x + self._w, self._y + (self._h >> 1)

    @midright.setter
    def midright(self, value: Any) -> None:
        x, y = _pair_of(value)
        self._x, self._y = x - self._w, y - (self._h >> 1)

    @property
    def bottomleft(self) -> Pair:
        return self._x, self._y + self._h

    @bottomleft.setter
    def bottomleft(self, value: Any) -> None:
        x, y = _pair_of(value)
        self._x, self._y = x, y - self._h

    @property
    def midbottom(self) -> Pair:
        return self._x + (self._w >> 1), self._y + self._h

    @midbottom.setter
    def midbottom(self, value: Any) -> None:
        x, y = _pair_of(value)
        self._x, self._y = x - (self._w >> 1), y - self._h

    @property
    def bottomright(self) -> Pair:
        return self._x + self._w, self._y + self._h

    @bottomright.setter
    def bottomright(self, value: Any) -> None:
        x, y = _pair_of(value)
        self._x, self._y = x - self._w, y - self._h

    @property
    def size(self) -> Pair:
        return self._w, self._h

    @size.setter
    def size(self, value: Any) -> None:
        self._w, self._h = _pair_of(value)


RectType = Rect


def __getattr__(name: str) -> Any:
    if name in ("FRect", "FRectType"):
        from ._frect import FRect

        return FRect
    raise AttributeError(f"module 'pygame.rect' has no attribute '{name}'")
