"""Vectors. They can be changed, as in pyglet 2.0, and they equal tuples, as in 2.1."""

import math
import operator
from collections.abc import Callable, Iterator
from typing import Any, Self


def clamp(num: float, minimum: float, maximum: float) -> float:
    return max(min(num, maximum), minimum)


class _Vector:
    def __iter__(self) -> Iterator[float]:
        raise NotImplementedError

    def __len__(self) -> int:
        return len((*self.__iter__(),))

    def __getitem__(self, index: Any) -> Any:
        return (*self.__iter__(),)[index]

    def __setitem__(self, index: int, value: float) -> None:
        setattr(self, "xyz"[: len(self)][index], value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, tuple | _Vector) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __bool__(self) -> bool:
        return any(self)

    def __repr__(self) -> str:
        parts = ", ".join(f"{name}={value}" for name, value in zip("xyz", self, strict=False))
        return f"{type(self).__name__}({parts})"

    def _with(self, operation: Callable[[Any, Any], float], other: Any) -> Self:
        others = [other] * len(self) if isinstance(other, int | float) else other
        return type(self)(*map(operation, self, others))

    def __add__(self, other: Any) -> Self:
        return self._with(operator.add, other)

    def __sub__(self, other: Any) -> Self:
        return self._with(operator.sub, other)

    def __rsub__(self, other: Any) -> Self:
        return -self + other

    def __mul__(self, other: Any) -> Self:
        return self._with(operator.mul, other)

    def __truediv__(self, other: Any) -> Self:
        return self._with(operator.truediv, other)

    def __floordiv__(self, other: Any) -> Self:
        return self._with(operator.floordiv, other)

    def __neg__(self) -> Self:
        return self * -1

    def __round__(self, digits: int | None = None) -> Self:
        return type(self)(*(round(each, digits) for each in self))

    def length(self) -> float:
        return math.hypot(*self)

    __radd__ = __add__
    __rmul__ = scale = __mul__
    __abs__ = length
    mag = property(length)

    def length_squared(self) -> float:
        return self.dot(self)

    def dot(self, other: Any) -> float:
        return sum(map(operator.mul, self, other))

    def distance(self, other: Any) -> float:
        return (self - other).length()

    def normalize(self) -> Self:
        return self / (self.length() or 1)

    def from_magnitude(self, magnitude: float) -> Self:
        return self.normalize() * magnitude

    def limit(self, maximum: float) -> Self:
        return self.from_magnitude(maximum) if self.length() > maximum else self

    def lerp(self, other: Any, alpha: float) -> Self:
        return self._with(lambda start, end: start + (end - start) * alpha, other)

    def clamp(self, min_val: Any, max_val: Any) -> Self:
        return self._with(min, max_val)._with(max, min_val)

    def reflect(self, vector: Any) -> Self:
        return self - type(self)(*vector) * (2 * self.dot(vector))


class _Heading(float):
    """An attribute in pyglet 2.0, and a method in 2.1."""

    def __call__(self) -> float:
        return float(self)


class Vec2(_Vector):
    def __init__(self, x: float = 0.0, y: float = 0.0) -> None:
        self.x = x
        self.y = y

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y))

    @staticmethod
    def from_polar(*args: float, **named: float) -> "Vec2":
        """pyglet 2.0 takes the length first, and 2.1 the angle."""
        from arcade._version import IS_THREE

        order = ("angle", "length") if IS_THREE else ("mag", "angle")
        given = dict(zip(order, args, strict=False)) | named
        return Vec2.from_heading(given["angle"], given.get("mag", given.get("length", 1.0)))

    @staticmethod
    def from_heading(heading: float, length: float = 1.0) -> "Vec2":
        return Vec2(length * math.cos(heading), length * math.sin(heading))

    @property
    def heading(self) -> _Heading:
        return _Heading(math.atan2(self.y, self.x))

    def rotate(self, angle: float) -> "Vec2":
        sin, cos = math.sin(angle), math.cos(angle)
        return Vec2(self.x * cos - self.y * sin, self.x * sin + self.y * cos)


class Vec3(_Vector):
    def __init__(self, x: float = 0.0, y: float = 0.0, z: float = 0.0) -> None:
        self.x = x
        self.y = y
        self.z = z

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y, self.z))

    @property
    def xy(self) -> Vec2:
        return Vec2(self.x, self.y)
