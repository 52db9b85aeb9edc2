"""Arcade 3's camera, whose position is the middle of what it shows."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pyglet.math import Vec2
from recess_run.mistakes import unsupported

from .._viewing import Lens, lens_for
from ..types.rect import LBWH, XYWH, Rect
from ._base import Projector


@dataclass
class CameraData:
    position: Sequence[float] = (0.0, 0.0, 0.0)
    up: Sequence[float] = (0.0, 1.0, 0.0)
    forward: Sequence[float] = (0.0, 0.0, -1.0)
    zoom: float = 1.0


def _spot(across: float, up: float) -> Any:
    """A point of what is shown, in the world. Assigning to it moves the camera."""

    def get(camera: "Camera2D") -> Vec2:
        offset = camera.projection.uv_to_position((across, up))
        return camera.position + offset.rotate(-math.radians(camera.angle))

    def move(camera: "Camera2D", point: Sequence[float]) -> None:
        camera.position += Vec2(point[0], point[1]) - get(camera)

    return property(get, move)


class Camera2D(Projector):
    def __init__(
        self,
        viewport: Rect | None = None,
        position: Sequence[float] | None = None,
        up: Sequence[float] = (0.0, 1.0),
        zoom: float = 1.0,
        projection: Rect | None = None,
        near: float = -100.0,
        far: float = 100.0,
        *,
        scissor: Rect | None = None,
        render_target: object = None,
        window: Any = None,
    ) -> None:
        super().__init__(window)
        if render_target:
            raise unsupported("Camera2D(render_target=…)")
        self.viewport = viewport or LBWH(0, 0, *self._window.get_size())
        self.scissor = scissor
        self._projection = projection or XYWH(0, 0, *self.viewport.size)
        self.view_data = CameraData(up=(up[0], up[1], 0.0), zoom=zoom)
        self.position = self.viewport.size / 2 if position is None else position

    @property
    def position(self) -> Vec2:
        return Vec2(self.view_data.position[0], self.view_data.position[1])

    @position.setter
    def position(self, point: Any) -> None:
        self.view_data.position = point[0], point[1], 0.0

    @property
    def zoom(self) -> float:
        return self.view_data.zoom

    @zoom.setter
    def zoom(self, zoom: float) -> None:
        self.view_data.zoom = zoom

    @property
    def up(self) -> Vec2:
        return Vec2(self.view_data.up[0], self.view_data.up[1])

    @up.setter
    def up(self, up: Any) -> None:
        self.view_data.up = up[0], up[1], 0.0

    @property
    def angle(self) -> float:
        """Clockwise."""
        return math.degrees(math.atan2(*self.up))

    @angle.setter
    def angle(self, degrees: float) -> None:
        self.up = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))

    @property
    def projection(self) -> Rect:
        """What is shown, in the world's units from the camera's position."""
        return Rect(*(each / self.zoom for each in self._projection))

    @projection.setter
    def projection(self, projection: Rect) -> None:
        self._projection = Rect(*(each * self.zoom for each in projection))

    @property
    def width(self) -> float:
        return self.projection.width

    @width.setter
    def width(self, width: float) -> None:
        self.projection = self.projection.resize(width=width)

    @property
    def height(self) -> float:
        return self.projection.height

    @height.setter
    def height(self, height: float) -> None:
        self.projection = self.projection.resize(height=height)

    @property
    def viewport_width(self) -> float:
        return self.viewport.width

    @viewport_width.setter
    def viewport_width(self, width: float) -> None:
        self.viewport = self.viewport.resize(width=width, anchor=(0, 0))

    @property
    def viewport_height(self) -> float:
        return self.viewport.height

    @viewport_height.setter
    def viewport_height(self, height: float) -> None:
        self.viewport = self.viewport.resize(height=height, anchor=(0, 0))

    left = property(lambda self: self.projection.left)
    right = property(lambda self: self.projection.right)
    bottom = property(lambda self: self.projection.bottom)
    top = property(lambda self: self.projection.top)
    viewport_left = property(lambda self: self.viewport.left)
    viewport_right = property(lambda self: self.viewport.right)
    viewport_bottom = property(lambda self: self.viewport.bottom)
    viewport_top = property(lambda self: self.viewport.top)

    bottom_left, bottom_center, bottom_right = _spot(0, 0), _spot(0.5, 0), _spot(1, 0)
    center_left, center_right = _spot(0, 0.5), _spot(1, 0.5)
    top_left, top_center, top_right = _spot(0, 1), _spot(0.5, 1), _spot(1, 1)

    def equalise(self) -> None:
        self._projection = self._projection.resize(*self.viewport.size)

    equalize = equalise

    def update_values(
        self,
        value: Rect,
        viewport: bool = True,
        projection: bool = True,
        scissor: bool = True,
        position: bool = False,
        aspect: float | None = None,
    ) -> None:
        if aspect:
            value = value.max_size(value.height * aspect, value.width / aspect)
        if viewport:
            self.viewport = value
        if projection:
            self._projection = self._projection.resize(*value.size)
        if scissor and self.scissor:
            self.scissor = value
        if position:
            self.position = -self._projection.left, -self._projection.bottom

    def match_window(self, *args: Any, **kwargs: Any) -> None:
        self.update_values(LBWH(0, 0, *self._window.get_size()), *args, **kwargs)

    def point_in_view(self, point: Sequence[float]) -> bool:
        return self.project(point) in self.viewport

    def aabb(self) -> Rect:
        corners = self.bottom_left, self.bottom_right, self.top_left, self.top_right
        xs, ys = zip(*corners, strict=True)
        return LBWH(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    def _lens(self) -> Lens:
        lens = lens_for(self.projection.lrbt, self.viewport.lbwh)
        lens = lens.placed(0, 0, self.angle).placed(*-self.position)
        if self.scissor:
            shared = self.viewport & self.scissor
            return Lens(*lens[:6], *(shared.lbwh if shared else (0, 0, 0, 0)))
        return lens
