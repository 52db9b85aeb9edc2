"""A widget's `rect`. In 2.6 its x and y are a corner, and in 3 they are the centre."""

from typing import Any, NamedTuple

from .._version import IS_THREE
from ..types.rect import LBWH


class CornerRect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    left = property(lambda self: self.x)
    right = property(lambda self: self.x + self.width)
    bottom = property(lambda self: self.y)
    top = property(lambda self: self.y + self.height)
    center_x = property(lambda self: self.x + self.width / 2)
    center_y = property(lambda self: self.y + self.height / 2)
    center = property(lambda self: (self.center_x, self.center_y))
    position = property(lambda self: (self.x, self.y))
    size = property(lambda self: (self.width, self.height))

    def collide_with_point(self, x: float, y: float) -> bool:
        return self.x <= x <= self.right and self.y <= y <= self.top

    def point_in_rect(self, point: Any) -> bool:
        return self.collide_with_point(point[0], point[1])

    def move(self, dx: float = 0, dy: float = 0) -> "CornerRect":
        return self._replace(x=self.x + dx, y=self.y + dy)

    def scale(self, scale: float) -> "CornerRect":
        return CornerRect(*(int(number * scale) for number in self))

    def resize(self, width: float | None = None, height: float | None = None) -> "CornerRect":
        return self._replace(width=width or self.width, height=height or self.height)

    def align_left(self, value: float) -> "CornerRect":
        return self.move(dx=value - self.left)

    def align_right(self, value: float) -> "CornerRect":
        return self.move(dx=value - self.right)

    def align_bottom(self, value: float) -> "CornerRect":
        return self.move(dy=value - self.bottom)

    def align_top(self, value: float) -> "CornerRect":
        return self.move(dy=value - self.top)

    def align_center_x(self, value: float) -> "CornerRect":
        return self.move(dx=value - self.center_x)

    def align_center_y(self, value: float) -> "CornerRect":
        return self.move(dy=value - self.center_y)

    def align_center(self, center_x: float, center_y: float) -> "CornerRect":
        return self.align_center_x(center_x).align_center_y(center_y)


def rect_at(left: float, bottom: float, width: float, height: float) -> Any:
    return (LBWH if IS_THREE else CornerRect)(left, bottom, width, height)
