"""A sprite's place, size and hit box."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from recess_run.soft import soft_property

from ._polygons import Outline, Polygon, polygon_of
from ._version import IS_THREE, TURN
from .hitbox import HitBox
from .types.rect import LRBT, Rect

if TYPE_CHECKING:
    from .texture import Texture

_UNIT_SQUARE = (-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)


class _Scale(float):
    """2.6's one number, which a program for 3 that was taken for 2.6 can read as a pair."""

    def __getitem__(self, index: int) -> float:
        return (float(self), float(self))[index]


class Body:
    # What changes in every frame is a plain attribute, so that moving a sprite calls nothing.
    center_x: float = 0.0
    center_y: float = 0.0
    angle: float = 0.0

    _width: float = 0
    _height: float = 0
    _scale_xy: tuple[float, float] = (1.0, 1.0)
    _texture: "Texture | None" = None
    _hit_texture: "Texture | None" = None
    """The first that it had, from which its hit box comes."""
    _hit_points: Outline | None = None
    _reach: float = 0
    """No part of its picture or hit box is further from its centre."""
    _polygon: Polygon
    _polygon_angle: float | None = None

    def _resize(self, width: float, height: float) -> None:
        self._width, self._height = width, height
        self._polygon_angle = None
        self._reach = math.hypot(width, height) / 2
        if self._hit_points or self._hit_texture is not self._texture:
            corners = self._hit_polygon().corners
            self._reach = max(self._reach, *(math.hypot(x, y) for x, y in corners))

    def _stretch(self) -> tuple[float, float]:
        texture = self._texture
        return (
            (self._width / texture.width, self._height / texture.height)
            if texture
            else self._scale_xy
        )

    def _hit_polygon(self) -> Polygon:
        angle = self.angle
        if angle != self._polygon_angle:
            if self._hit_points or self._hit_texture:
                self._polygon = polygon_of(self.get_hit_box(), *self._stretch(), angle * TURN)
            else:
                self._polygon = polygon_of(_UNIT_SQUARE, self._width, self._height, angle * TURN)
            self._polygon_angle = angle
        return self._polygon

    def get_hit_box(self) -> Outline:
        """Around its centre, before it is scaled or turned."""
        if self._hit_points:
            return self._hit_points
        if self._hit_texture:
            return self._hit_texture.hit_box_points
        return tuple((x * self._width, y * self._height) for x, y in _UNIT_SQUARE)

    def set_hit_box(self, points: Any) -> None:
        self._hit_points = tuple((x, y) for x, y in points or ())
        self._resize(self._width, self._height)

    def get_adjusted_hit_box(self) -> list[tuple[float, float]]:
        return [(self.center_x + x, self.center_y + y) for x, y in self._hit_polygon().corners]

    def sync_hit_box_to_texture(self) -> None:
        self._hit_texture = self._texture
        self.set_hit_box(())

    set_points = set_hit_box
    get_points = get_adjusted_hit_box
    points = soft_property(get_adjusted_hit_box)

    @property
    def hit_box(self) -> HitBox:
        return HitBox(self.get_hit_box(), self.position, self._stretch(), -self.angle * TURN)

    @hit_box.setter
    def hit_box(self, points: Any) -> None:
        self.set_hit_box(points)

    @property
    def position(self) -> tuple[float, float]:
        return self.center_x, self.center_y

    @position.setter
    def position(self, point: Sequence[float]) -> None:
        self.center_x, self.center_y = point[0], point[1]

    _position = position

    def set_position(self, center_x: float, center_y: float) -> None:
        self.center_x, self.center_y = center_x, center_y

    @property
    def radians(self) -> float:
        return math.radians(self.angle)

    @radians.setter
    def radians(self, radians: float) -> None:
        self.angle = math.degrees(radians)

    @property
    def left(self) -> float:
        return self.center_x + self._hit_polygon().left

    @left.setter
    def left(self, x: float) -> None:
        self.center_x = x - self._hit_polygon().left

    @property
    def right(self) -> float:
        return self.center_x + self._hit_polygon().right

    @right.setter
    def right(self, x: float) -> None:
        self.center_x = x - self._hit_polygon().right

    @property
    def bottom(self) -> float:
        return self.center_y + self._hit_polygon().bottom

    @bottom.setter
    def bottom(self, y: float) -> None:
        self.center_y = y - self._hit_polygon().bottom

    @property
    def top(self) -> float:
        return self.center_y + self._hit_polygon().top

    @top.setter
    def top(self, y: float) -> None:
        self.center_y = y - self._hit_polygon().top

    @soft_property
    def rect(self) -> Rect:
        return LRBT(self.left, self.right, self.bottom, self.top)

    @soft_property
    def collision_radius(self) -> float:
        return max(self._width, self._height)

    def _set_size(self, width: float, height: float) -> None:
        self._resize(width, height)
        if IS_THREE:
            self._scale_xy = self._stretch()

    @property
    def width(self) -> float:
        return self._width

    @width.setter
    def width(self, width: float) -> None:
        self._set_size(width, self._height)

    @property
    def height(self) -> float:
        return self._height

    @height.setter
    def height(self, height: float) -> None:
        self._set_size(self._width, height)

    @property
    def size(self) -> Any:
        return vars(self).get("size", (self._width, self._height))

    @size.setter
    def size(self, size: Any) -> None:
        # In 2.6 the name is free, and programs keep a number of their own in it.
        if IS_THREE and hasattr(size, "__len__"):
            self._set_size(*size)
        else:
            vars(self)["size"] = size

    @property
    def scale(self) -> Any:
        return self._scale_xy if IS_THREE else _Scale(self._scale_xy[0])

    @scale.setter
    def scale(self, scale: Any) -> None:
        x, y = (scale, scale) if isinstance(scale, int | float) else scale
        self._scale_xy = x, y
        texture = self._texture
        self._resize(
            *((texture.width * x, texture.height * y) if texture else (self._width, self._height))
        )

    @property
    def scale_x(self) -> float:
        return self._scale_xy[0]

    @scale_x.setter
    def scale_x(self, scale: float) -> None:
        self.scale = scale, self._scale_xy[1]

    @property
    def scale_y(self) -> float:
        return self._scale_xy[1]

    @scale_y.setter
    def scale_y(self, scale: float) -> None:
        self.scale = self._scale_xy[0], scale

    def add_scale(self, factor: float) -> None:
        self.scale = self.scale_x + factor, self.scale_y + factor

    def multiply_scale(self, factor: float) -> None:
        self.scale = self.scale_x * factor, self.scale_y * factor

    def rescale_relative_to_point(self, point: Sequence[float], factor: float) -> None:
        self.multiply_scale(factor)
        self.center_x = point[0] + (self.center_x - point[0]) * factor
        self.center_y = point[1] + (self.center_y - point[1]) * factor
