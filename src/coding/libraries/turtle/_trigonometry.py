"""Sines and cosines that are rounded correctly.

WebAssembly's are now and then one bit away from a desktop's, which would show in `xcor()`.
"""

import math
from functools import lru_cache

BITS = 128
"""The sums are made in whole numbers, with this many bits after the point."""
ONE = 1 << BITS
HALF_PI = 0x1921FB54442D18469898CC51701B839A2


@lru_cache(maxsize=2048)
def sin_cos(radians: float) -> tuple[float, float]:
    if not 1e-9 < abs(radians) < 1e6:
        return math.sin(radians), math.cos(radians)
    quarters, rest = divmod(int(math.ldexp(radians, BITS)), HALF_PI)
    # The terms of the two series go in turn to cos, sin, -cos and -sin.
    sums, term, n = [0, 0, 0, 0], ONE, 0
    while term:
        sums[(n + quarters) % 4] += term
        n += 1
        term = (term * rest >> BITS) // n
    return (sums[1] - sums[3]) / ONE, (sums[0] - sums[2]) / ONE


def turned(x: float, y: float, degrees: float) -> tuple[float, float]:
    sin, cos = sin_cos(math.radians(degrees))
    return x * cos - y * sin, y * cos + x * sin
