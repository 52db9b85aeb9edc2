"""Helpers that hold a camera inside an area, or shake it."""

import math
import random

from ..math import clamp
from ..types.rect import Rect
from .camera_2d import CameraData

Position = tuple[float, float, float]


def constrain_x(data: CameraData, left: float, right: float) -> Position:
    x, y, z = data.position
    return clamp(x, left, right), y, z


def constrain_y(data: CameraData, bottom: float, top: float) -> Position:
    x, y, z = data.position
    return x, clamp(y, bottom, top), z


def constrain_xy(data: CameraData, rect: Rect) -> Position:
    x, y, z = data.position
    return clamp(x, rect.left, rect.right), clamp(y, rect.bottom, rect.top), z


class ScreenShake2D:
    def __init__(
        self,
        camera_data: CameraData,
        *,
        max_amplitude: float = 1.0,
        falloff_time: float = 1.0,
        acceleration_duration: float = 1.0,
        shake_frequency: float = 15.0,
    ) -> None:
        self.max_amplitude = max_amplitude
        self.falloff_time = falloff_time
        self.acceleration_duration = acceleration_duration
        self.shake_frequency = shake_frequency
        self.shaking = False
        self._data = camera_data
        self._seconds = 0.0
        self._direction = 0.0
        self._offset = 0.0, 0.0

    def start(self) -> None:
        self.shaking, self._seconds = True, 0.0
        self._direction = random.uniform(0, math.tau)

    def stop(self) -> None:
        self.shaking = False
        self.readjust_camera()

    def update(self, delta_time: float) -> None:
        self._seconds += delta_time
        if 0 <= self.falloff_time < self._seconds - self.acceleration_duration:
            self.stop()

    @property
    def current_amplitude(self) -> float:
        """It grows, and then fades unless `falloff_time` is negative."""
        past_peak = self._seconds - self.acceleration_duration
        if past_peak < 0:
            share = self._seconds / self.acceleration_duration
        else:
            share = 1 - past_peak / self.falloff_time if self.falloff_time > 0 else 1
        return self.max_amplitude * share * self.shaking

    def update_camera(self) -> None:
        swing = self.current_amplitude * math.sin(self._seconds * self.shake_frequency * math.tau)
        heading = self._direction + self._seconds * self.shake_frequency
        self._shift_to(swing * math.cos(heading), swing * math.sin(heading))

    def readjust_camera(self) -> None:
        self._shift_to(0, 0)

    def _shift_to(self, dx: float, dy: float) -> None:
        x, y, z = self._data.position
        self._data.position = x + dx - self._offset[0], y + dy - self._offset[1], z
        self._offset = dx, dy
