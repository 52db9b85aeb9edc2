"""Turning, to the same last digit as on a desktop."""

import math
from functools import lru_cache

from turtle_host import isExact, sine  # pyright: ignore[reportMissingModuleSource]


def sin_cos(radians: float) -> tuple[float, float]:
    sin, cos = math.sin(radians), math.cos(radians)
    # Calls into JavaScript are dear, and for most angles this one is enough.
    if isExact(radians, sin, cos):
        return sin, cos
    # A whole number comes back from JavaScript as an int.
    return float(sine(radians, 0)), float(sine(radians, 1))


@lru_cache(maxsize=1024)
def _of_degrees(degrees: float) -> tuple[float, float]:
    return sin_cos(math.radians(degrees))


def turned(x: float, y: float, degrees: float) -> tuple[float, float]:
    sin, cos = _of_degrees(degrees)
    return x * cos - y * sin, y * cos + x * sin
