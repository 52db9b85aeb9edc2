"""Arcade 2.6's camera, whose position is the bottom left corner of what it shows."""

import math
from collections.abc import Sequence
from typing import Any

from pyglet.math import Vec2

from .._viewing import Lens, lens_for
from ._base import Projector

_FAINTEST_SHAKE = 0.1


class Camera(Projector):
    def __init__(
        self,
        viewport_width: float = 0,
        viewport_height: float = 0,
        window: Any = None,
        *,
        viewport: Sequence[float] | None = None,
    ) -> None:
        super().__init__(window)
        self._corner = (viewport[0], viewport[1]) if viewport else (0, 0)
        width, height = viewport[2:] if viewport else self._window.get_size()
        self.viewport_width = viewport_width or width
        self.viewport_height = viewport_height or height
        self.position: Any = Vec2()
        self.goal_position = Vec2()
        self.move_speed = 1.0
        self.scale = 1.0
        self._shake_size = Vec2()
        self._shake_phase = self._shake_speed = self._shake_damping = 0.0

    def resize(self, viewport_width: float, viewport_height: float) -> None:
        self.viewport_width, self.viewport_height = viewport_width, viewport_height

    def move_to(self, vector: Sequence[float], speed: float = 1.0) -> None:
        """Each `use` covers this share of the way that is left."""
        self.goal_position = Vec2(vector[0], vector[1])
        self.move_speed = speed

    def move(self, vector: Sequence[float]) -> None:
        self.move_to(vector)

    def center(self, vector: Sequence[float], speed: float = 1.0) -> None:
        middle = Vec2(self.viewport_width, self.viewport_height) * (self.scale / 2)
        self.move_to((vector[0] - middle.x, vector[1] - middle.y), speed)

    def get_map_coordinates(self, camera_vector: Sequence[float]) -> Vec2:
        return self.unproject(camera_vector).xy

    def shake(self, velocity: Sequence[float], speed: float = 1.5, damping: float = 0.9) -> None:
        self._shake_size += velocity
        self._shake_speed, self._shake_damping = speed, damping

    def update(self) -> None:
        self.position = Vec2(*self.position).lerp(self.goal_position, self.move_speed)
        self._shake_phase += self._shake_speed
        is_shaking = self._shake_size.length() > _FAINTEST_SHAKE
        self._shake_size *= self._shake_damping if is_shaking else 0

    def use(self) -> None:
        self.update()
        super().use()

    def _lens(self) -> Lens:
        x, y = self._shake_size * math.sin(self._shake_phase) + self.position
        width, height = self.viewport_width, self.viewport_height
        world = x, x + width * self.scale, y, y + height * self.scale
        return lens_for(world, (*self._corner, width, height))


SimpleCamera = Camera
