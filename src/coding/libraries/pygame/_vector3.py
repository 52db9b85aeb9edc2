"""A vector in space."""

import math
from collections.abc import Callable
from typing import Any, Self

from ._turning import about_axis
from ._vector import Numbers, Vector, add_swizzles, dot, in_place, real
from .math import Vector2, maker


def _axis(index: int) -> Any:
    return property(
        lambda self: self._xyz[index], lambda self, value: Vector.__setitem__(self, index, value)
    )


def _rotations(first: int, second: int) -> tuple[Callable[..., Any], ...]:
    """The four methods that turn one axis towards another."""

    def by_radians(self: "Vector3", angle: float) -> "Vector3":
        values, cos, sin = list(self._xyz), math.cos(angle), math.sin(angle)
        one, other = values[first], values[second]
        values[first], values[second] = one * cos - other * sin, one * sin + other * cos
        return self._like(values)

    def by_degrees(self: "Vector3", angle: float) -> "Vector3":
        return by_radians(self, real(angle) * math.pi / 180)

    return by_degrees, by_radians, in_place(by_degrees), in_place(by_radians)


class Vector3(Vector):
    __slots__ = ("_xyz",)
    _size = 3

    def __init__(self, x: Any = ..., y: Any = ..., z: Any = ...) -> None:
        self._start(x, y, z)

    update = __init__
    x, y, z = _axis(0), _axis(1), _axis(2)

    def _values(self) -> Numbers:
        return self._xyz

    def _set(self, *values: float) -> None:
        self._xyz = values

    def cross(self, other: Any) -> Self:
        x, y, z = self._xyz
        a, b, c = self._needed(other, "cannot calculate cross Product")
        return self._like((y * c - z * b, z * a - x * c, x * b - y * a))

    def angle_to(self, other: Any) -> float:
        numbers = self._needed(other, "expected an vector.")
        lengths = math.sqrt(dot(self._xyz, self._xyz) * dot(numbers, numbers))
        if lengths == 0:
            raise ValueError("angle to zero vector is undefined.")
        return math.acos(min(max(dot(self._xyz, numbers) / lengths, -1), 1)) * 180 / math.pi

    def rotate_rad(self, angle: float, axis: Any) -> Self:
        numbers = self._needed(axis, "axis must be a 3D Vector")
        return self._like(about_axis(self._xyz, angle, numbers, self.epsilon))

    def rotate(self, angle: float, axis: Any) -> Self:
        return self.rotate_rad(real(angle) * math.pi / 180, axis)

    rotate_ip, rotate_rad_ip = in_place(rotate), in_place(rotate_rad)
    rotate_x, rotate_x_rad, rotate_x_ip, rotate_x_rad_ip = _rotations(1, 2)
    rotate_y, rotate_y_rad, rotate_y_ip, rotate_y_rad_ip = _rotations(2, 0)
    rotate_z, rotate_z_rad, rotate_z_ip, rotate_z_rad_ip = _rotations(0, 1)
    rotate_ip_rad, rotate_x_ip_rad = rotate_rad_ip, rotate_x_rad_ip
    rotate_y_ip_rad, rotate_z_ip_rad = rotate_y_rad_ip, rotate_z_rad_ip

    def as_spherical(self) -> Numbers:
        (x, y, z), length = self._xyz, self.magnitude()
        if length == 0:
            return 0.0, 0.0, 0.0
        return length, math.acos(z / length) * 180 / math.pi, math.atan2(y, x) * 180 / math.pi

    @maker
    def from_spherical(self, spherical: Any) -> None:
        length, slope, turn = map(real, spherical)
        slope, turn = slope * math.pi / 180, turn * math.pi / 180
        across = length * math.sin(slope)
        self._set(across * math.cos(turn), across * math.sin(turn), length * math.cos(slope))


add_swizzles(Vector3, "xyz", {2: Vector2, 3: Vector3, 4: tuple})
