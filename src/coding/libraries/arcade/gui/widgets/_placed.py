"""Where a widget is, how large it is, and how large it asks to be."""

from typing import Any, Self

from pyglet.math import Vec2

from ...window_commands import get_window
from .._rect import rect_at

Hint = Any
"""A width and a height, either of which may be None; or None."""


def _along(axis: int, share: float) -> Any:
    """A place on a widget: that share of the way across it, or up it."""

    def read(self: "Placed") -> float:
        return self._corner[axis] + self._extent[axis] * share

    def write(self: "Placed", value: float) -> None:
        self._corner[axis] += value - read(self)

    return property(read, write)


def _side(axis: int) -> Any:
    def write(self: "Placed", value: float) -> None:
        self._extent[axis] = value

    return property(lambda self: self._extent[axis], write)


def _pair(first: Any, second: Any) -> Any:
    def write(self: "Placed", value: Any) -> None:
        first.fset(self, value[0])
        second.fset(self, value[1])

    return property(lambda self: Vec2(first.fget(self), second.fget(self)), write)


class Placed:
    _corner: list[float]
    _extent: list[float]
    _border_width: float
    _padding: list[float]
    """Top, right, bottom and left."""
    size_hint: Hint
    size_hint_min: Hint
    size_hint_max: Hint

    left, center_x, right = _along(0, 0), _along(0, 0.5), _along(0, 1)
    bottom, center_y, top = _along(1, 0), _along(1, 0.5), _along(1, 1)
    x, y, width, height = left, bottom, _side(0), _side(1)
    position, center, size = _pair(x, y), _pair(center_x, center_y), _pair(width, height)
    content_width = property(lambda self: self._content()[2])
    content_height = property(lambda self: self._content()[3])
    content_size = property(lambda self: self._content()[2:])
    content_rect = property(lambda self: rect_at(*self._content()))

    @property
    def rect(self) -> Any:
        return rect_at(*self._corner, *self._extent)

    @rect.setter
    def rect(self, rect: Any) -> None:
        self._corner, self._extent = [rect.left, rect.bottom], [rect.width, rect.height]

    def _margin(self, axis: int) -> float:
        """What the border and the padding take of the width or the height."""
        return 2 * self._border_width + self._padding[1 - axis] + self._padding[3 - axis]

    def _content(self) -> tuple[float, float, float, float]:
        (x, y), (width, height), edge = self._corner, self._extent, self._border_width
        corner = x + edge + self._padding[3], y + edge + self._padding[2]
        return *corner, width - self._margin(0), height - self._margin(1)

    def _covers(self, x: float, y: float) -> bool:
        (left, bottom), (width, height) = self._corner, self._extent
        return left <= x <= left + width and bottom <= y <= bottom + height

    def _place(self, left: float, bottom: float) -> None:
        self._corner = [round(left), round(bottom)]

    def move(self, dx: float = 0, dy: float = 0) -> None:
        self._corner = [self._corner[0] + dx, self._corner[1] + dy]

    def scale(self, factor: float) -> None:
        self.rect = self.rect.scale(factor)

    def resize(self, *, width: Any = None, height: Any = None, **anchor: Any) -> None:
        self.rect = self.rect.resize(width, height, **anchor)

    def center_on_screen(self) -> Self:
        self.center = get_window().width / 2, get_window().height / 2
        return self

    def _length_in(self, axis: int, room: float) -> float:
        """The width or height that it asks for where there is that much room."""
        share = self.size_hint and self.size_hint[axis]
        if share is None:
            return self._extent[axis]
        least = self.size_hint_min and self.size_hint_min[axis]
        most = self.size_hint_max and self.size_hint_max[axis]
        return round(max(least or 0, min(share * room, most) if most else share * room))

    def _fit_in(self, width: float, height: float) -> None:
        self._extent = [self._length_in(0, width), self._length_in(1, height)]
