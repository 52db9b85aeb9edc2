"""Small sums that games need. 2.6 has them at the top of the package."""

import math
import random
from collections.abc import Sequence
from typing import Any

from pyglet.math import Vec2, Vec3

from ._version import TURN

Point = Sequence[float]
Pair = tuple[float, float]


def clamp(a: float, low: float, high: float) -> float:
    return high if a > high else max(a, low)


def lerp(v1: Any, v2: Any, u: float) -> Any:
    return v1 + (v2 - v1) * u


def lerp_2d(v1: Point, v2: Point, u: float) -> Any:
    return Vec2(lerp(v1[0], v2[0], u), lerp(v1[1], v2[1], u))


lerp_vec = lerp_2d


def lerp_3d(v1: Point, v2: Point, u: float) -> Any:
    return Vec3(*v1).lerp(v2, u)


def lerp_angle(start_angle: float, end_angle: float, u: float) -> float:
    """The short way round."""
    return (start_angle + ((end_angle - start_angle + 180) % 360 - 180) * u) % 360


def smerp(v1: Any, v2: Any, dt: float, h: float) -> Any:
    """Covers half of what is left in each `h` seconds."""
    return lerp(v1, v2, 1 - 2 ** (-dt / h))


def smerp_2d(v1: Point, v2: Point, dt: float, h: float) -> Any:
    return lerp_2d(v1, v2, 1 - 2 ** (-dt / h))


def get_distance(x1: float, y1: float, x2: float, y2: float) -> float:
    return math.hypot(x1 - x2, y1 - y2)


def get_angle_radians(x1: float, y1: float, x2: float, y2: float) -> float:
    """Clockwise from straight up."""
    return math.atan2(x2 - x1, y2 - y1)


def get_angle_degrees(x1: float, y1: float, x2: float, y2: float) -> float:
    """Clockwise, from straight up in 2.6 and from the right in 3."""
    radians = get_angle_radians(x1, y1, x2, y2) if TURN > 0 else -math.atan2(y2 - y1, x2 - x1)
    return math.degrees(radians)


def rotate_point(x: float, y: float, cx: float, cy: float, angle_degrees: float) -> Pair:
    """The way that sprites turn."""
    radians = math.radians(angle_degrees * TURN)
    sin, cos, dx, dy = math.sin(radians), math.cos(radians), x - cx, y - cy
    return round(cx + dx * cos - dy * sin, 2), round(cy + dx * sin + dy * cos, 2)


def rotate_around_point(source: Point, target: Point, angle: float) -> Pair:
    return rotate_point(target[0], target[1], source[0], source[1], angle)


def rand_angle_360_deg() -> float:
    return random.uniform(0, 360)


def rand_angle_spread_deg(angle: float, half_angle_spread: float) -> float:
    return angle + random.uniform(-half_angle_spread, half_angle_spread)


def rand_vec_magnitude(angle: float, lo_magnitude: float, hi_magnitude: float) -> Pair:
    length = random.uniform(lo_magnitude, hi_magnitude)
    return length * math.cos(math.radians(angle)), length * math.sin(math.radians(angle))


def rand_vec_spread_deg(angle: float, half_angle_spread: float, length: float) -> Pair:
    return rand_vec_magnitude(rand_angle_spread_deg(angle, half_angle_spread), length, length)


def rand_on_circle(center: Point, radius: float) -> Pair:
    dx, dy = rand_vec_magnitude(rand_angle_360_deg(), radius, radius)
    return center[0] + dx, center[1] + dy


def rand_in_circle(center: Point, radius: float) -> Pair:
    return rand_on_circle(center, radius * math.sqrt(random.random()))


def rand_on_line(pos1: Point, pos2: Point) -> Pair:
    return lerp_2d(pos1, pos2, random.random())


def rand_in_rect(rect: Any, width: float | None = None, height: float | None = None) -> Pair:
    """2.6 takes the bottom left corner and a size, and 3 a Rect."""
    left, bottom, across, up = rect.lbwh if width is None else (*rect, width, height)
    return random.uniform(left, left + across), random.uniform(bottom, bottom + up)
