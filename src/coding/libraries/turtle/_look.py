"""A pen's settings, and the figure that they make of a shape."""

import math
from collections.abc import Sequence
from typing import Any

from ._colours import from_arguments, paint_of
from ._errors import TclError, TurtleGraphicsError
from ._shapes import Polygon, Shape
from ._trigonometry import sin_cos

Pen = dict[str, Any]
"""What `pen()` gives, and "matrix". It is replaced, never changed, so that undo can keep it."""
Matrix = tuple[float, float, float, float]
Part = tuple[list[float], str, str, float]
"""A polygon as x, y, x, y…, its fill, its outline and the outline's width."""

NEW_PEN: Pen = {
    "shown": True,
    "pendown": True,
    "pencolor": "black",
    "fillcolor": "black",
    "pensize": 1,
    "speed": 3,
    "resizemode": "noresize",
    "stretchfactor": (1.0, 1.0),
    "shearfactor": 0.0,
    "outline": 1,
    "tilt": 0.0,
    "matrix": (1.0, 0.0, 0.0, 1.0),
}


def width_of(size: Any) -> float:
    try:
        width = float(size)
    except (TypeError, ValueError):
        width = -1
    if not width >= 0:
        raise TclError(f'bad screen distance "{size}"')
    return width


def matrix_of(pen: Pen) -> Matrix:
    """Stretches, then shears, then tilts."""
    across, along = pen["stretchfactor"]
    shear, (sin, cos) = pen["shearfactor"], sin_cos(pen["tilt"])
    return across * cos, along * (shear * cos + sin), -across * sin, along * (cos - shear * sin)


def settings_of(matrix: Matrix) -> Pen:
    """The tilt, stretch and shear that make up a matrix."""
    a, b, c, d = matrix
    if a * d - b * c == 0:
        raise TurtleGraphicsError("Bad shape transform matrix: must not be singular")
    tilt = math.atan2(-c, a) % math.tau
    sin, cos = sin_cos(tilt)
    across, along = cos * a - sin * c, sin * b + cos * d
    shear = (cos * b - sin * d) / along
    return {"matrix": matrix, "tilt": tilt, "stretchfactor": (across, along), "shearfactor": shear}


def _transformed(polygon: Polygon, matrix: Matrix) -> Polygon:
    a, b, c, d = matrix
    return tuple((a * x + b * y, c * x + d * y) for x, y in polygon)


def resized(polygon: Polygon, pen: Pen) -> Polygon:
    if pen["resizemode"] == "auto":
        factor = max(1, pen["pensize"] / 5.0)
        return _transformed(polygon, (factor, 0, 0, factor))
    return _transformed(polygon, pen["matrix"]) if pen["resizemode"] == "user" else polygon


def parts_of(shape: Shape, pen: Pen, colour_mode: float) -> list[Part]:
    def part(polygon: Polygon, fill: str, outline: str, width: object) -> Part:
        points = [float(number) for x, y in polygon for number in (x, y)]
        return points, paint_of(fill), paint_of(outline), width_of(width)

    if shape._type == "polygon":
        width = {"auto": pen["pensize"], "user": pen["outline"]}.get(pen["resizemode"], 1)
        return [part(resized(shape._data, pen), pen["fillcolor"], pen["pencolor"], width)]
    return [
        part(
            _transformed(polygon, pen["matrix"]),
            from_arguments(fill, colour_mode),
            from_arguments(outline, colour_mode),
            pen["outline"],
        )
        for polygon, fill, outline in shape._data
    ]


def touches(points: Sequence[float], x: float, y: float, reach: float) -> bool:
    """Whether a point is inside a polygon, or within reach of its edge."""
    corners = list(zip(points[::2], points[1::2], strict=True))
    inside = False
    for (x1, y1), (x2, y2) in zip(corners, corners[1:] + corners[:1], strict=True):
        dx, dy = x2 - x1, y2 - y1
        share = min(1, max(0, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy or 1)))
        if math.hypot(x1 + share * dx - x, y1 + share * dy - y) <= reach:
            return True
        if (y1 > y) != (y2 > y) and x < x1 + (y - y1) * dx / dy:
            inside = not inside
    return inside
