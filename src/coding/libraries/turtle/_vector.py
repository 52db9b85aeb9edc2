# pyright: reportIncompatibleMethodOverride=false
import math
from collections.abc import Sequence
from typing import Any, Self

from ._trigonometry import turned


class Vec2D(tuple[float, float]):
    """A point or an arrow. It has +, -, * (by a number, or the inner product), abs and rotate."""

    __module__ = "turtle"

    def __new__(cls, x: float, y: float) -> Self:
        return tuple.__new__(cls, (x, y))

    def __getnewargs__(self) -> tuple[float, float]:
        return self[0], self[1]

    def __repr__(self) -> str:
        return f"({self[0]:.2f},{self[1]:.2f})"

    def __add__(self, other: Sequence[float]) -> "Vec2D":
        return Vec2D(self[0] + other[0], self[1] + other[1])

    def __sub__(self, other: Sequence[float]) -> "Vec2D":
        return Vec2D(self[0] - other[0], self[1] - other[1])

    def __mul__(self, other: Any) -> Any:
        if isinstance(other, Vec2D):
            return self[0] * other[0] + self[1] * other[1]
        return Vec2D(self[0] * other, self[1] * other)

    def __rmul__(self, other: float) -> "Vec2D":
        return self * other if isinstance(other, int | float) else NotImplemented

    def __neg__(self) -> "Vec2D":
        return Vec2D(-self[0], -self[1])

    def __abs__(self) -> float:
        return math.hypot(*self)

    def rotate(self, angle: float) -> "Vec2D":
        """This vector, turned anticlockwise by so many degrees."""
        return Vec2D(*turned(self[0], self[1], angle))
