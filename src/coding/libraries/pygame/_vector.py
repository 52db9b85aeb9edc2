"""What vectors of two and of three numbers share. Each has quicker ways of its own too."""

import math
import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product
from typing import Any, Self

from ._reading import is_sequence

Numbers = tuple[float, ...]


def is_real(value: Any) -> bool:
    return hasattr(value, "__float__")


def real(value: Any) -> float:
    if not hasattr(value, "__float__"):
        raise TypeError(f"must be real number, not {type(value).__name__}")
    return float(value)


def dot(one: Iterable[float], other: Iterable[float]) -> float:
    # Not sum(), which rounds more carefully than pygame does.
    total = 0.0
    for term in map(operator.mul, one, other):
        total += term
    return total


def quarter_turns(radians: float, epsilon: float) -> int | None:
    """How many right angles an angle from 0 to 2π is, if it is a whole number of them."""
    if math.fmod(radians + epsilon, math.pi / 2) < 2 * epsilon:
        return int((radians + epsilon) / (math.pi / 2)) % 4
    return None


def within_turn(radians: Any) -> float:
    radians = math.fmod(radians, math.tau)
    return radians + math.tau if radians < 0 else radians


def in_place(method: Callable[..., Any]) -> Callable[..., None]:
    """The `_ip` form of a method that gives a new vector."""

    def change(self: "Vector", *arguments: Any) -> None:
        self._set(*method(self, *arguments)._values())

    return change


def add_swizzles(kind: type["Vector"], letters: str, kinds: dict[int, Callable[..., Any]]) -> None:
    """Gives a vector `yx`, `xxy` and the like."""

    def swizzle(places: Sequence[int]) -> property:
        def read(self: Vector) -> Any:
            picked = tuple(self._values()[place] for place in places)
            return kinds[len(places)](picked)

        def write(self: Vector, numbers: Any) -> None:
            if len(set(places)) < len(places):
                raise AttributeError("Attribute assignment conflicts with swizzling.")
            for at, place in enumerate(places):
                self[place] = numbers[at]

        return property(read, write)

    for count in kinds:
        for places in product(range(len(letters)), repeat=count):
            setattr(kind, "".join(letters[place] for place in places), swizzle(places))


class Vector:
    __slots__ = ("_epsilon",)
    _size: int

    def __init_subclass__(cls, **options: Any) -> None:
        """A program's subclass starts at zero, since it need not call `__init__`."""
        super().__init_subclass__(**options)
        if Vector not in cls.__bases__ and cls.__new__ is object.__new__:
            type.__setattr__(cls, "__new__", staticmethod(_zeroed))

    def _values(self) -> Numbers:
        raise NotImplementedError

    def _set(self, *values: float) -> None:
        raise NotImplementedError

    def _like(self, values: Iterable[float]) -> Self:
        made = object.__new__(type(self))
        made._set(*values)
        return made

    def _numbers(self, other: Any) -> Numbers | None:
        """The numbers of anything that can stand for a vector of this size."""
        if isinstance(other, Vector):
            return other._values() if other._size == self._size else None
        if (type(other) is tuple or is_sequence(other)) and len(other) == self._size:
            try:
                return tuple(map(real, other))
            except TypeError:
                pass
        return None

    def _needed(self, other: Any, complaint: str, error: type[Exception] = TypeError) -> Numbers:
        numbers = self._numbers(other)
        if numbers is None:
            raise error(complaint)
        return numbers

    def _start(self, *given: Any) -> None:
        """Takes a number for each axis, one number for all, a sequence, or a vector's repr."""
        first, size = given[0], self._size
        if isinstance(first, str) and first.startswith(f"<Vector{size}("):
            first = [float(part) for part in first[9:-2].split(",")]
        if is_sequence(first):
            given = tuple(first)
        elif all(value is ... for value in given[1:]):
            given = (0 if first is ... else first,) * size
        elif first is ...:
            given = tuple(0 if value is ... else value for value in given)
        complaint = (
            f"Vector{size} must be set with {size} real numbers, "
            f"a sequence of {size} real numbers, or another Vector{size} instance"
        )
        self._set(*self._needed(given, complaint, ValueError))

    @property
    def epsilon(self) -> float:
        return getattr(self, "_epsilon", 1e-6)

    @epsilon.setter
    def epsilon(self, value: Any) -> None:
        self._epsilon = real(value)

    def copy(self) -> Self:
        return self._like(self._values())

    __copy__ = __pos__ = copy

    def __reduce__(self) -> tuple[type, Numbers]:
        return type(self), self._values()

    def __str__(self) -> str:
        return f"[{', '.join(f'{value:g}' for value in self._values())}]"

    def __repr__(self) -> str:
        return f"<Vector{self._size}({Vector.__str__(self)[1:-1]})>"

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[float]:
        return iter(self._values())

    def __bool__(self) -> bool:
        return any(self._values())

    def __getitem__(self, index: Any) -> Any:
        try:
            found = self._values()[index]
        except IndexError:
            raise IndexError("subscript out of range.") from None
        except TypeError:
            raise TypeError(
                f"vector indices must be integers, not {type(index).__name__}"
            ) from None
        return list(found) if type(found) is tuple else found

    def __setitem__(self, index: Any, value: Any) -> None:
        old, values = Vector.__getitem__(self, index), list(self._values())
        if type(old) is list and len(old) != len(value):
            raise ValueError("Sequence has the wrong length.")
        values[index] = value
        self._set(*map(real, values))

    def __eq__(self, other: Any) -> bool:
        numbers, epsilon = self._numbers(other), self.epsilon
        if numbers is None:
            return False
        return all(abs(gap) < epsilon for gap in map(operator.sub, self._values(), numbers))

    def __lt__(self, other: Any) -> bool:
        raise TypeError("This operation is not supported by vectors")

    __le__ = __gt__ = __ge__ = __lt__

    def __neg__(self) -> Self:
        return self._like(-value for value in self._values())

    def __round__(self, ndigits: int | None = None) -> Self:
        return self._like(round(value, ndigits or 0) for value in self._values())

    def _with(self, combine: Callable[[float, float], float], other: Any) -> Any:
        numbers = self._numbers(other)
        if numbers is None:
            return NotImplemented
        return self._like(map(combine, self._values(), numbers))

    def _scaled(self, factor: float) -> Self:
        return self._like([value * factor for value in self._values()])

    def _become(self, result: Any) -> Any:
        if not isinstance(result, Vector):
            return result
        self._set(*result._values())
        return self

    def __add__(self, other: Any) -> Self:
        return self._with(operator.add, other)

    def __sub__(self, other: Any) -> Self:
        return self._with(operator.sub, other)

    def __rsub__(self, other: Any) -> Self:
        return self._with(lambda own, value: value - own, other)

    def __mul__(self, other: Any) -> Any:
        if numbers := self._numbers(other):
            return dot(self._values(), numbers)
        return self._scaled(float(other)) if is_real(other) else NotImplemented

    __radd__, __rmul__ = __add__, __mul__

    def __truediv__(self, other: Any) -> Any:
        return self._scaled(1 / float(other)) if is_real(other) else NotImplemented

    def __floordiv__(self, other: Any) -> Self:
        if not is_real(other):
            return NotImplemented
        return self._like(value // 1 for value in self._scaled(1 / float(other))._values())

    def __iadd__(self, other: Any) -> Self:
        return self._become(Vector.__add__(self, other))

    def __isub__(self, other: Any) -> Self:
        return self._become(Vector.__sub__(self, other))

    def __imul__(self, other: Any) -> Any:
        return self._become(Vector.__mul__(self, other))

    def __itruediv__(self, other: Any) -> Self:
        return self._become(Vector.__truediv__(self, other))

    def __ifloordiv__(self, other: Any) -> Self:
        return self._become(Vector.__floordiv__(self, other))

    def elementwise(self) -> Any:
        from ._elementwise import VectorElementwiseProxy

        return VectorElementwiseProxy(self)

    def dot(self, other: Any) -> float:
        return dot(
            self._values(), self._needed(other, "Cannot perform dot product with this type.")
        )

    def length_squared(self) -> float:
        return dot(self._values(), self._values())

    def length(self) -> float:
        return math.sqrt(dot(self._values(), self._values()))

    magnitude, magnitude_squared = length, length_squared

    def is_normalized(self) -> bool:
        return abs(Vector.length_squared(self) - 1) < self.epsilon

    def normalize(self) -> Self:
        length = self.magnitude()
        if length == 0:
            raise ValueError("Can't normalize Vector of length Zero")
        return self._like([value / length for value in self._values()])

    def scale_to_length(self, length: Any) -> None:
        if self.magnitude() < self.epsilon:
            raise ValueError("Cannot scale a vector with zero length")
        self._become(self._scaled(real(length) / self.magnitude()))

    def clamp_magnitude(self, first: float, second: float | None = None) -> Self:
        least, most = (0, first) if second is None else (first, second)
        if not 0 <= least <= most:
            raise ValueError("Arguments to clamp_magnitude must be non-negative and in order")
        length = self.magnitude()
        if length == 0:
            if least > 0:
                raise ValueError("Cannot clamp a vector with zero length")
            return self._scaled(1)
        return self._scaled(min(max(length, least), most) / length)

    def distance_squared_to(self, other: Any) -> float:
        if is_sequence(other) and len(other) > self._size:
            other = other[: self._size]
        gaps = list(
            map(operator.sub, self._values(), self._needed(other, "a sequence is expected"))
        )
        return dot(gaps, gaps)

    def distance_to(self, other: Any) -> float:
        return math.sqrt(self.distance_squared_to(other))

    def move_towards(self, target: Any, distance: float) -> Self:
        goal = self._like(self._needed(target, "Incompatible vector argument"))
        way = goal._with(operator.sub, self)
        length = way.magnitude()
        if length <= distance or length == 0:
            return goal
        return self._with(operator.add, way._scaled(distance / length))

    def lerp(self, other: Any, amount: float) -> Self:
        numbers = self._needed(other, "Expected Vector as argument 1")
        if not 0 <= amount <= 1:
            raise ValueError("Argument 2 must be in range [0, 1]")
        return self._with(lambda own, value: own * (1 - amount) + value * amount, numbers)

    def slerp(self, other: Any, amount: float) -> Self:
        from ._turning import slerped

        numbers = self._needed(other, "Argument 1 must be a vector.")
        return self._like(slerped(self._values(), numbers, amount, self.epsilon))

    def reflect(self, normal: Any) -> Self:
        numbers = self._needed(normal, "Sequence has the wrong length.", ValueError)
        if dot(numbers, numbers) < self.epsilon:
            raise ValueError("Normal must not be of length zero.")
        unit = Vector.normalize(self._like(numbers))._values()
        along = dot(self._values(), unit)
        return self._with(lambda own, value: own - 2 * value * along, unit)

    def project(self, other: Any) -> Self:
        numbers = self._needed(other, "Expected Vector as argument 1")
        if dot(numbers, numbers) < self.epsilon:
            raise ValueError("Cannot project onto a vector with zero length")
        return self._like(numbers)._scaled(dot(self._values(), numbers) / dot(numbers, numbers))

    normalize_ip, reflect_ip = in_place(normalize), in_place(reflect)
    clamp_magnitude_ip, move_towards_ip = in_place(clamp_magnitude), in_place(move_towards)


def _zeroed(cls: type[Vector], *arguments: Any, **named: Any) -> Vector:
    made = object.__new__(cls)
    made._set(*[0.0] * cls._size)
    return made
