"""Which part of the world is drawn in which part of the window."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from . import _orders

Edges = tuple[float, float, float, float]
"""Left, right, bottom and top."""


class Lens(NamedTuple):
    """A matrix from the world to the window, and the part of the window that is drawn in."""

    a: float
    b: float
    c: float
    d: float
    e: float
    f: float
    left: float
    bottom: float
    width: float
    height: float

    def project(self, x: float, y: float) -> tuple[float, float]:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def unproject(self, x: float, y: float) -> tuple[float, float]:
        x, y, area = x - self.e, y - self.f, self.a * self.d - self.b * self.c or math.nan
        return (self.d * x - self.c * y) / area, (self.a * y - self.b * x) / area

    def placed(self, x: float, y: float, degrees: float = 0) -> "Lens":
        """For things that are turned anticlockwise about their origin, and then moved."""
        a, b, c, d = self[:4]
        sin, cos = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
        turned = a * cos + c * sin, b * cos + d * sin, c * cos - a * sin, d * cos - b * sin
        return Lens(*turned, *self.project(x, y), *self[6:])


def lens_for(world: Edges, viewport: Sequence[float]) -> Lens:
    """Fills the viewport, which is left, bottom, width and height, with that part of the world."""
    left, right, bottom, top = world
    x, y, width, height = viewport
    across, up = width / (right - left), height / (top - bottom)
    return Lens(across, 0, 0, up, x - left * across, y - bottom * up, x, y, width, height)


lens = Lens(1, 0, 0, 1, 0, 0, 0, 0, 1, 1)
seen: Edges = (0, 1, 0, 1)
"""A box around all of the world that is in view."""


def use(new: Lens) -> None:
    global lens, seen
    _orders.put(_orders.VIEW, [*new])
    sides = [(x, y) for x in (0, new.width) for y in (0, new.height)]
    xs, ys = zip(*(new.unproject(new.left + x, new.bottom + y) for x, y in sides), strict=True)
    lens, seen = new, (min(xs), max(xs), min(ys), max(ys))
