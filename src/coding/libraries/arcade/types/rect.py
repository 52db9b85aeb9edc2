"""Arcade 3's rectangle, which cannot be changed, and the ways to make one."""

import math
from typing import Any, NamedTuple

from pyglet.math import Vec2


class Rect(NamedTuple):
    left: float
    right: float
    bottom: float
    top: float
    width: float
    height: float
    x: float
    y: float

    center_x = property(lambda self: self.x)
    center_y = property(lambda self: self.y)
    center = position = property(lambda self: Vec2(self.x, self.y))
    bottom_left = property(lambda self: Vec2(self.left, self.bottom))
    bottom_right = property(lambda self: Vec2(self.right, self.bottom))
    top_left = property(lambda self: Vec2(self.left, self.top))
    top_right = property(lambda self: Vec2(self.right, self.top))
    bottom_center = property(lambda self: Vec2(self.x, self.bottom))
    top_center = property(lambda self: Vec2(self.x, self.top))
    center_left = property(lambda self: Vec2(self.left, self.y))
    center_right = property(lambda self: Vec2(self.right, self.y))
    size = property(lambda self: Vec2(self.width, self.height))
    area = property(lambda self: self.width * self.height)
    aspect_ratio = property(lambda self: self.width / self.height)
    lbwh = property(lambda self: (self.left, self.bottom, self.width, self.height))
    lrbt = property(lambda self: (self.left, self.right, self.bottom, self.top))
    xywh = property(lambda self: (self.x, self.y, self.width, self.height))
    xyrr = property(lambda self: (self.x, self.y, self.width / 2, self.height / 2))
    viewport = lbwh_int = property(lambda self: tuple(map(int, self.lbwh)))

    def at_position(self, position: Any) -> "Rect":
        return XYWH(position[0], position[1], self.width, self.height)

    def move(self, dx: float = 0.0, dy: float = 0.0) -> "Rect":
        return XYWH(self.x + dx, self.y + dy, self.width, self.height)

    def resize(
        self, width: float | None = None, height: float | None = None, anchor: Any = (0.5, 0.5)
    ) -> "Rect":
        width = self.width if width is None else width
        height = self.height if height is None else height
        left = self.left + (self.width - width) * anchor[0]
        return LBWH(left, self.bottom + (self.height - height) * anchor[1], width, height)

    def scale(self, new_scale: float, anchor: Any = (0.5, 0.5)) -> "Rect":
        return self.scale_axes((new_scale, new_scale), anchor)

    def scale_axes(self, new_scale: Any, anchor: Any = (0.5, 0.5)) -> "Rect":
        return self.resize(self.width * new_scale[0], self.height * new_scale[1], anchor)

    def min_size(
        self, width: float | None = None, height: float | None = None, anchor: Any = (0.5, 0.5)
    ) -> "Rect":
        return self.resize(max(width or 0, self.width), max(height or 0, self.height), anchor)

    def max_size(
        self, width: float | None = None, height: float | None = None, anchor: Any = (0.5, 0.5)
    ) -> "Rect":
        width, height = width or math.inf, height or math.inf
        return self.resize(min(width, self.width), min(height, self.height), anchor)

    def align_left(self, value: float) -> "Rect":
        return self.move(dx=value - self.left)

    def align_right(self, value: float) -> "Rect":
        return self.move(dx=value - self.right)

    def align_bottom(self, value: float) -> "Rect":
        return self.move(dy=value - self.bottom)

    def align_top(self, value: float) -> "Rect":
        return self.move(dy=value - self.top)

    def align_x(self, value: float) -> "Rect":
        return self.move(dx=value - self.x)

    def align_y(self, value: float) -> "Rect":
        return self.move(dy=value - self.y)

    align_center = at_position
    align_center_x = align_x
    align_center_y = align_y

    def union(self, other: "Rect") -> "Rect":
        left, bottom = min(self.left, other.left), min(self.bottom, other.bottom)
        return LRBT(left, max(self.right, other.right), bottom, max(self.top, other.top))

    def intersection(self, other: "Rect") -> "Rect | None":
        left, bottom = max(self.left, other.left), max(self.bottom, other.bottom)
        shared = LRBT(left, min(self.right, other.right), bottom, min(self.top, other.top))
        return shared if shared.width > 0 and shared.height > 0 else None

    __or__ = union
    __and__ = intersection

    def overlaps(self, other: "Rect") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.bottom < other.top and other.bottom < self.top

    def point_in_rect(self, point: Any) -> bool:
        return self.left <= point[0] <= self.right and self.bottom <= point[1] <= self.top

    def __contains__(self, key: Any) -> bool:
        return self.point_in_rect(key)

    def __bool__(self) -> bool:
        return bool(self.width or self.height)

    def position_to_uv(self, point: Any) -> Vec2:
        return (Vec2(*point) - self.bottom_left) / self.size

    def uv_to_position(self, uv: Any) -> Vec2:
        return self.bottom_left + self.size * uv

    def to_points(self) -> tuple[Vec2, Vec2, Vec2, Vec2]:
        return self.bottom_left, self.top_left, self.top_right, self.bottom_right


def LRBT(left: float, right: float, bottom: float, top: float) -> Rect:
    width, height = right - left, top - bottom
    return Rect(left, right, bottom, top, width, height, left + width / 2, bottom + height / 2)


def LBWH(left: float, bottom: float, width: float, height: float) -> Rect:
    x, y = left + width / 2, bottom + height / 2
    return Rect(left, left + width, bottom, bottom + height, width, height, x, y)


def XYWH(x: float, y: float, width: float, height: float, anchor: Any = (0.5, 0.5)) -> Rect:
    return LBWH(x - width * anchor[0], y - height * anchor[1], width, height)


def XYRR(x: float, y: float, half_width: float, half_height: float) -> Rect:
    return XYWH(x, y, half_width * 2, half_height * 2)


Viewport = LBWH
