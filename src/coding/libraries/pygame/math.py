"""Vectors. Games do sums with thousands of flat ones a frame, so those have quick paths."""

import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, Self

from ._vector import Numbers, Vector, add_swizzles, in_place, quarter_turns, real, within_turn

if TYPE_CHECKING:
    from ._vector3 import Vector3

_blank = object.__new__


def clamp(value: float, least: float, most: float, /) -> float:
    return least if value < least else most if value > most else value


def lerp(a: float, b: float, weight: float, do_clamp: bool = True, /) -> float:
    weight = clamp(weight, 0, 1) if do_clamp else weight
    return float(a * (1 - weight) + b * weight)


def enable_swizzling() -> None:
    """Swizzling is always on, as in pygame 2."""


disable_swizzling = enable_swizzling


class maker:
    """A method that sets a vector, or makes a new one when it is called on the class."""

    def __init__(self, method: Callable[..., None]) -> None:
        self.method = method

    def __get__(self, vector: Vector | None, kind: type[Vector]) -> Callable[..., Any]:
        return partial(self.make, kind) if vector is None else partial(self.method, vector)

    def make(self, kind: type[Vector], *given: Any) -> Vector | None:
        if len(given) == 2:
            return self.method(*given)
        vector = _blank(kind)
        self.method(vector, *given)
        return vector


class Vector2(Vector):
    __slots__ = ("_x", "_y")
    _size = 2

    def __init__(self, x: Any = ..., y: Any = ...) -> None:
        if y is ... and type(x) is tuple and len(x) == 2 and type(x[0]) is not tuple:
            x, y = x
        if (type(x) is float or type(x) is int) and (type(y) is float or type(y) is int):
            self._x = x * 1.0
            self._y = y * 1.0
        elif type(x) is Vector2:
            self._x, self._y = x._x, x._y
        else:
            self._start(x, y)

    update = __init__

    @property
    def x(self) -> float:
        return self._x

    @x.setter
    def x(self, value: Any) -> None:
        self._x = value if type(value) is float else real(value)

    @property
    def y(self) -> float:
        return self._y

    @y.setter
    def y(self, value: Any) -> None:
        self._y = value if type(value) is float else real(value)

    def _values(self) -> Numbers:
        return self._x, self._y

    def _set(self, *values: float) -> None:
        self._x, self._y = values

    def _at(self, x: float, y: float) -> Self:
        made = _blank(type(self))
        made._x = x
        made._y = y
        return made

    def _scaled(self, factor: float) -> Self:
        return self._at(self._x * factor, self._y * factor)

    def __add__(self, other: Any) -> Self:
        if type(other) is Vector2:
            return self._at(self._x + other._x, self._y + other._y)
        return super().__add__(other)

    def __sub__(self, other: Any) -> Self:
        if type(other) is Vector2:
            return self._at(self._x - other._x, self._y - other._y)
        return super().__sub__(other)

    def __mul__(self, other: Any) -> Any:
        if type(other) is float or type(other) is int:
            return self._at(self._x * other, self._y * other)
        return super().__mul__(other)

    __rmul__ = __mul__

    def __iadd__(self, other: Any) -> Self:
        if type(other) is not Vector2:
            return super().__iadd__(other)
        self._x += other._x
        self._y += other._y
        return self

    def __isub__(self, other: Any) -> Self:
        if type(other) is not Vector2:
            return super().__isub__(other)
        self._x -= other._x
        self._y -= other._y
        return self

    def __imul__(self, other: Any) -> Any:
        if type(other) is not float and type(other) is not int:
            return super().__imul__(other)
        self._x *= other
        self._y *= other
        return self

    def length_squared(self) -> float:
        return self._x * self._x + self._y * self._y

    def length(self) -> float:
        return math.sqrt(self._x * self._x + self._y * self._y)

    magnitude, magnitude_squared = length, length_squared

    def distance_squared_to(self, other: Any) -> float:
        if type(other) is not Vector2:
            return Vector.distance_squared_to(self, other)
        x, y = self._x - other._x, self._y - other._y
        return x * x + y * y

    def cross(self, other: Any) -> float:
        x, y = self._needed(other, "cannot calculate cross Product")
        return self._x * y - self._y * x

    def angle_to(self, other: Any) -> float:
        x, y = self._needed(other, "expected an vector.")
        return (math.atan2(y, x) - math.atan2(self._y, self._x)) * 180 / math.pi

    def rotate_rad(self, angle: float) -> Self:
        x, y, angle = self._x, self._y, within_turn(angle)
        quarters = quarter_turns(angle, self.epsilon)
        if quarters is not None:
            return self._like(((x, y), (-y, x), (-x, -y), (y, -x))[quarters])
        cos, sin = math.cos(angle), math.sin(angle)
        return self._at(cos * x - sin * y, sin * x + cos * y)

    def rotate(self, angle: float) -> Self:
        return self.rotate_rad(real(angle) * math.pi / 180)

    rotate_ip = in_place(rotate)
    rotate_rad_ip = rotate_ip_rad = in_place(rotate_rad)

    def as_polar(self) -> tuple[float, float]:
        return self.magnitude(), math.atan2(self._y, self._x) * 180 / math.pi

    @maker
    def from_polar(self, polar: Any) -> None:
        length, degrees = map(real, polar)
        angle = degrees * math.pi / 180
        self._x, self._y = length * math.cos(angle), length * math.sin(angle)


def __getattr__(name: str) -> Any:
    if name == "Vector3":
        from ._vector3 import Vector3

        return Vector3
    raise AttributeError(f"module 'pygame.math' has no attribute '{name}'")


add_swizzles(Vector2, "xy", {2: Vector2, 3: lambda xyz: __getattr__("Vector3")(xyz), 4: tuple})

__all__ = ["Vector2", "Vector3", "clamp", "lerp", "enable_swizzling", "disable_swizzling"]
