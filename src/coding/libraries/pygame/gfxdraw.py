"""Shapes whose colours blend with what is under them. All the numbers are whole."""

import math
from itertools import pairwise
from typing import Any

from recess_run.mistakes import unsupported

from pygame import _orders
from pygame._numbers import box_of, whole, whole_pair
from pygame.color import packed
from pygame.surface import Surface, checked

_OUTLINED, _SMOOTH, _FILLED = range(3)
_MOST_BEZIER_STEPS = 1000


def _draw(code: int, surface: Surface, colour: Any, *numbers: float) -> None:
    checked(surface)._change(code, packed(colour), *map(whole, numbers))


def _flattened(points: Any) -> list[int]:
    if len(points) < 3:
        raise ValueError("points must contain more than 2 points")
    return [n for point in points for n in whole_pair(point, "points must be number pairs")]


def _path(surface: Surface, colour: Any, style: int, closed: bool, *numbers: float) -> None:
    points = len(numbers) // 2, *numbers
    if style == _FILLED:
        _draw(_orders.GLAZED_POLYGON, surface, colour, *points)
    else:
        _draw(_orders.GLAZED_LINES, surface, colour, closed, style == _SMOOTH, *points)


def _span(surface: Surface, colour: Any, x1: int, y1: int, x2: int, y2: int) -> None:
    _draw(_orders.GLAZED_BOX, surface, colour, min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))


def pixel(surface: Surface, x: int, y: int, color: Any) -> None:
    _draw(_orders.GLAZED_BOX, surface, color, x, y, x, y)


def hline(surface: Surface, x1: int, x2: int, y: int, color: Any) -> None:
    _span(surface, color, x1, y, x2, y)


def vline(surface: Surface, x: int, y1: int, y2: int, color: Any) -> None:
    _span(surface, color, x, y1, x, y2)


def line(surface: Surface, x1: int, y1: int, x2: int, y2: int, color: Any) -> None:
    _path(surface, color, _OUTLINED, False, x1, y1, x2, y2)


def box(surface: Surface, rect: Any, color: Any) -> None:
    x, y, w, h = box_of(rect, "invalid rect style argument")
    _span(surface, color, x, y, x + w - 1, y + h - 1)


def rectangle(surface: Surface, rect: Any, color: Any) -> None:
    x, y, w, h = box_of(rect, "invalid rect style argument")
    top, bottom = sorted((y, y + h - 1))
    for row in {top, bottom}:
        hline(surface, x, x + w - 1, row, color)
    for column in {x, x + w - 1}:
        _draw(_orders.GLAZED_BOX, surface, color, column, top + 1, column, bottom - 1)


def ellipse(surface: Surface, x: int, y: int, rx: int, ry: int, color: Any) -> None:
    _draw(_orders.GLAZED_OVAL, surface, color, x, y, rx, ry, _OUTLINED)


def aaellipse(surface: Surface, x: int, y: int, rx: int, ry: int, color: Any) -> None:
    _draw(_orders.GLAZED_OVAL, surface, color, x, y, rx, ry, _SMOOTH)


def filled_ellipse(surface: Surface, x: int, y: int, rx: int, ry: int, color: Any) -> None:
    _draw(_orders.GLAZED_OVAL, surface, color, x, y, rx, ry, _FILLED)


def circle(surface: Surface, x: int, y: int, r: int, color: Any) -> None:
    ellipse(surface, x, y, r, r, color)


def aacircle(surface: Surface, x: int, y: int, r: int, color: Any) -> None:
    aaellipse(surface, x, y, r, r, color)


def filled_circle(surface: Surface, x: int, y: int, r: int, color: Any) -> None:
    filled_ellipse(surface, x, y, r, r, color)


def _round(x: int, y: int, r: int, start: int, stop: int) -> list[int]:
    """Clockwise, by the degree."""
    start, stop = whole(start) % 360, whole(stop) % 360
    angles = map(math.radians, range(start, stop + 1 + 360 * (stop < start)))
    return [round(n) for a in angles for n in (x + r * math.cos(a), y + r * math.sin(a))]


def arc(
    surface: Surface, x: int, y: int, r: int, start_angle: int, stop_angle: int, color: Any
) -> None:
    _path(surface, color, _OUTLINED, False, *_round(x, y, r, start_angle, stop_angle))


def pie(
    surface: Surface, x: int, y: int, r: int, start_angle: int, stop_angle: int, color: Any
) -> None:
    _path(surface, color, _OUTLINED, True, x, y, *_round(x, y, r, start_angle, stop_angle))


def polygon(surface: Surface, points: Any, color: Any) -> None:
    _path(surface, color, _OUTLINED, True, *_flattened(points))


def aapolygon(surface: Surface, points: Any, color: Any) -> None:
    _path(surface, color, _SMOOTH, True, *_flattened(points))


def filled_polygon(surface: Surface, points: Any, color: Any) -> None:
    _path(surface, color, _FILLED, True, *_flattened(points))


def trigon(
    surface: Surface, x1: int, y1: int, x2: int, y2: int, x3: int, y3: int, color: Any
) -> None:
    _path(surface, color, _OUTLINED, True, x1, y1, x2, y2, x3, y3)


def aatrigon(
    surface: Surface, x1: int, y1: int, x2: int, y2: int, x3: int, y3: int, color: Any
) -> None:
    _path(surface, color, _SMOOTH, True, x1, y1, x2, y2, x3, y3)


def filled_trigon(
    surface: Surface, x1: int, y1: int, x2: int, y2: int, x3: int, y3: int, color: Any
) -> None:
    _path(surface, color, _FILLED, True, x1, y1, x2, y2, x3, y3)


def bezier(surface: Surface, points: Any, steps: int, color: Any) -> None:
    numbers = _flattened(points)
    if steps < 2:
        raise ValueError("steps parameter must be greater than 1")
    count = min(steps * len(points), _MOST_BEZIER_STEPS)

    def along(values: Any, share: float) -> float:
        while len(values) > 1:
            values = [a + (b - a) * share for a, b in pairwise(values)]
        return round(values[0])

    curve = [along(numbers[axis::2], step / count) for step in range(count + 1) for axis in (0, 1)]
    _path(surface, color, _OUTLINED, False, *curve)


def textured_polygon(*_arguments: Any) -> None:
    raise unsupported("pygame.gfxdraw.textured_polygon")
