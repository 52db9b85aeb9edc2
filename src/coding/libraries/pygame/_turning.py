"""The rarer ways to turn a vector: towards another, and about an axis in space."""

import math

from ._vector import Numbers, dot, quarter_turns, within_turn


def slerped(start: Numbers, end: Numbers, amount: float, epsilon: float) -> list[float]:
    """A negative amount goes the long way round."""
    if abs(amount) > 1:
        raise ValueError("Argument 2 must be in range [-1, 1].")
    first, last = math.sqrt(dot(start, start)), math.sqrt(dot(end, end))
    if first < epsilon or last < epsilon:
        raise ValueError("can't use slerp with Zero-Vector")
    angle = math.acos(min(max(dot(start, end) / (first * last), -1), 1))
    if amount < 0:
        angle, amount = angle - math.tau, -amount
    pairs = zip(start, end, strict=True)
    if abs(angle) < epsilon or abs(abs(angle) - math.tau) < epsilon:
        return [one * (1 - amount) + other * amount for one, other in pairs]
    if abs(abs(angle) - math.pi) < epsilon:
        raise ValueError("SLERP with 180 degrees is undefined.")
    scale = ((last - first) * amount + first) / math.sin(angle)
    before, after = math.sin(angle * (1 - amount)) / first, math.sin(angle * amount) / last
    return [(one * before + other * after) * scale for one, other in pairs]


def about_axis(point: Numbers, radians: float, axis: Numbers, epsilon: float) -> list[float]:
    squared = dot(axis, axis)
    if squared < epsilon:
        raise ValueError("Rotation Axis is to close to Zero")
    x, y, z = (part * (1 / math.sqrt(squared)) for part in axis)
    radians = within_turn(radians)
    quarters = quarter_turns(radians, epsilon)
    if quarters is None:
        cos, sin = math.cos(radians), math.sin(radians)
    else:
        cos, sin = ((1, 0), (0, 1), (-1, 0), (0, -1))[quarters]
    rest = 1 - cos
    matrix = (
        (cos + x * x * rest, x * y * rest - z * sin, x * z * rest + y * sin),
        (x * y * rest + z * sin, cos + y * y * rest, y * z * rest - x * sin),
        (x * z * rest - y * sin, y * z * rest + x * sin, cos + z * z * rest),
    )
    return [dot(point, row) for row in matrix]
