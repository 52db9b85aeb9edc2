"""What `vector.elementwise()` gives: its operators work on each number in turn."""

import math
import operator
from collections.abc import Callable
from typing import Any

from ._vector import Numbers, Vector, is_real

Operator = Callable[[float, float], Any]


def _arithmetic(combine: Operator) -> tuple[Callable[..., Any], Callable[..., Any]]:
    def forward(self: "VectorElementwiseProxy", other: Any) -> Any:
        return self.vector._with(combine, self.spread(other))

    def reflected(self: "VectorElementwiseProxy", other: Any) -> Any:
        return self.vector._with(lambda own, value: combine(value, own), self.spread(other))

    return forward, reflected


def _comparison(holds: Operator) -> Callable[..., Any]:
    def method(self: "VectorElementwiseProxy", other: Any) -> Any:
        numbers = self.spread(other)
        return all(map(holds, self.vector, numbers)) if numbers else NotImplemented

    return method


class VectorElementwiseProxy:
    def __init__(self, vector: Vector) -> None:
        self.vector = vector

    def spread(self, other: Any) -> Numbers | None:
        """One number of `other` for each of the vector's."""
        if isinstance(other, VectorElementwiseProxy):
            other = other.vector
        return self.vector._numbers([other] * len(self.vector) if is_real(other) else other)

    __add__, __radd__ = _arithmetic(operator.add)
    __sub__, __rsub__ = _arithmetic(operator.sub)
    __mul__, __rmul__ = _arithmetic(operator.mul)
    __truediv__, __rtruediv__ = _arithmetic(operator.truediv)
    __floordiv__, __rfloordiv__ = _arithmetic(lambda one, other: one / other // 1)
    __mod__, __rmod__ = _arithmetic(operator.mod)
    __pow__, __rpow__ = _arithmetic(math.pow)
    __lt__, __le__ = _comparison(operator.lt), _comparison(operator.le)
    __gt__, __ge__ = _comparison(operator.gt), _comparison(operator.ge)
    __eq__ = _comparison(lambda one, other: abs(one - other) < 1e-6)
    __ne__ = _comparison(lambda one, other: abs(one - other) >= 1e-6)

    def __abs__(self) -> Vector:
        return self.vector._like(map(abs, self.vector))

    def __neg__(self) -> Vector:
        return -self.vector

    def __pos__(self) -> Vector:
        return +self.vector

    def __bool__(self) -> bool:
        return bool(self.vector)
