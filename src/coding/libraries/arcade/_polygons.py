"""Hit boxes as convex polygons around a sprite's centre."""

import math
from functools import lru_cache

Outline = tuple[tuple[float, float], ...]

TOUCHING = 1e-6
"""Shapes that overlap by no more than this only touch, which is no collision."""


class Polygon:
    def __init__(self, corners: Outline) -> None:
        self.corners = corners
        xs, ys = zip(*corners, strict=True)
        self.left, self.right, self.bottom, self.top = min(xs), max(xs), min(ys), max(ys)
        self._slants: set[tuple[float, float]] | None = None

    @property
    def slants(self) -> set[tuple[float, float]]:
        """A unit vector at right angles to each side that is neither level nor upright."""
        if self._slants is None:
            self._slants = set()
            for n, (x, y) in enumerate(self.corners):
                dx, dy = x - self.corners[n - 1][0], y - self.corners[n - 1][1]
                if abs(dx) > TOUCHING and abs(dy) > TOUCHING:
                    length = math.copysign(math.hypot(dx, dy), dy)
                    self._slants.add((round(dy / length, 12), round(-dx / length, 12)))
        return self._slants

    def spans(
        self, other: "Polygon", dx: float, dy: float
    ) -> list[tuple[float, float, float, float]]:
        """Nothing, unless it overlaps `other`, whose centre is (dx, dy) away.

        Else for each direction in which they could be parted: that direction, and how far this one
        would have to go backwards and forwards in it.
        """
        spans = [
            (1.0, 0.0, self.right - other.left - dx, other.right + dx - self.left),
            (0.0, 1.0, self.top - other.bottom - dy, other.top + dy - self.bottom),
        ]
        if not min(*spans[0][2:], *spans[1][2:]) > TOUCHING:
            return []
        for x, y in self.slants | other.slants:
            ours = [x * px + y * py for px, py in self.corners]
            theirs = [x * (px + dx) + y * (py + dy) for px, py in other.corners]
            back, forth = max(ours) - min(theirs), max(theirs) - min(ours)
            if back <= TOUCHING or forth <= TOUCHING:
                return []
            spans.append((x, y, back, forth))
        return spans


@lru_cache(maxsize=1024)
def polygon_of(points: Outline, scale_x: float, scale_y: float, degrees: float) -> Polygon:
    """Scaled, and then turned anticlockwise."""
    sin, cos = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    if not degrees % 90:
        sin, cos = round(sin), round(cos)
    scaled = [(x * scale_x, y * scale_y) for x, y in points]
    return Polygon(tuple([(x * cos - y * sin, x * sin + y * cos) for x, y in scaled]))
