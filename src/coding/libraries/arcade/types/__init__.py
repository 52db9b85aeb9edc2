"""Colours, rectangles, and the names that programs use in annotations."""

from collections.abc import Sequence
from os import PathLike
from typing import Any

from pyglet.math import Vec2

from .color import *  # noqa: F403
from .rect import *  # noqa: F403

AsFloat = float
Point = Point2 = Point3 = Vector = Velocity = Size2D = Sequence[float]
PointList = Point2List = Sequence[Point]
PathOrTexture = str | PathLike[str] | Any


class AnchorPoint:
    BOTTOM_LEFT, BOTTOM_CENTER, BOTTOM_RIGHT = Vec2(0, 0), Vec2(0.5, 0), Vec2(1, 0)
    CENTER_LEFT, CENTER, CENTER_RIGHT = Vec2(0, 0.5), Vec2(0.5, 0.5), Vec2(1, 0.5)
    TOP_LEFT, TOP_CENTER, TOP_RIGHT = Vec2(0, 1), Vec2(0.5, 1), Vec2(1, 1)
