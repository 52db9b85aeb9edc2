"""Shapes. Each function gives the rectangle round the pixels that it changed.

Python works that rectangle out where it can, so that the shape may wait in the queue.
"""

import math
from collections.abc import Callable
from operator import index
from typing import Any

from pygame import _orders
from pygame._numbers import INT_LIMIT, box_of, pair, whole, whole_pair
from pygame._orders import CIRCLE, MOST_WAITING, RECT, add, ask, flush, order, packer, queue
from pygame.rect import Rect, new_rect
from pygame.surface import Surface, checked

__all__ = ["aaline", "aalines", "arc", "circle", "ellipse", "line", "lines", "polygon", "rect"]

_BAD_RECT = "rect argument is invalid"
_BAD_CENTRE = "center argument must be a sequence of two numbers"
_pack_shape = packer(8)


def _ink(surface: Surface, colour: Any) -> int:
    """The colour's pixel, on a surface that is about to change."""
    if not isinstance(surface, Surface):
        checked(surface)
    if surface._rows:
        surface._rows.clear()
    return surface._pixel_of(colour)


def _measured(x: int, y: int, *shape: float) -> Rect:
    """Draws at once, and asks what changed. (x, y) is the answer if nothing did."""
    left, top, w, h = ask(4, *shape, _orders.READ_DRAWN)
    return new_rect(left, top, w, h) if w else new_rect(x, y, 0, 0)


def _within(
    surface: Surface, box: tuple[int, int, int, int], x: int, y: int, *shape: float
) -> Rect:
    """Draws a shape that touches all four sides of `box`, which is given by its edges."""
    x1, y1, x2, y2 = box
    left, top, right, bottom = surface._edges
    if left <= x1 and top <= y1 and x2 <= right and y2 <= bottom:
        order(*shape)
        return new_rect(x1, y1, x2 - x1, y2 - y1)
    if x2 <= left or y2 <= top or right <= x1 or bottom <= y1:
        return new_rect(x, y, 0, 0)
    return _measured(x, y, *shape)


def _flattened(points: Any, least: int, number: Callable[[Any], Any]) -> list[Any]:
    if not hasattr(points, "__getitem__") or not hasattr(points, "__len__"):
        raise TypeError("points argument must be a sequence of number pairs")
    if len(points) < least:
        raise ValueError(f"points argument must contain {least} or more points")
    return [number(n) for point in points for n in pair(point, "points must be number pairs")]


def rect(
    surface: Surface,
    color: Any,
    rect: Any,
    width: int = 0,
    border_radius: int = 0,
    border_top_left_radius: int = -1,
    border_top_right_radius: int = -1,
    border_bottom_left_radius: int = -1,
    border_bottom_right_radius: int = -1,
) -> Rect:
    pixel = _ink(surface, color)
    x, y, w, h = box_of(rect, _BAD_RECT)
    if index(width) < 0:
        return new_rect(x, y, 0, 0)
    if (
        index(border_radius) > 0
        or border_top_left_radius > 0
        or border_top_right_radius > 0
        or border_bottom_left_radius > 0
        or border_bottom_right_radius > 0
    ) and min(abs(w), abs(h)) > 1:
        corners = (
            border_top_left_radius,
            border_top_right_radius,
            border_bottom_left_radius,
            border_bottom_right_radius,
        )
        radii = [whole(border_radius if index(radius) < 0 else radius) for radius in corners]
        return _rounded_rect(surface, pixel, (x, y, w, h), width, radii)

    left, top, right, bottom = surface._edges
    if x > left:
        left = x
    if y > top:
        top = y
    if x + w < right:
        right = x + w
    if y + h < bottom:
        bottom = y + h
    if right <= left or bottom <= top:
        return new_rect(x, y, 0, 0)
    if width and (2 * width >= right - left or 2 * width >= bottom - top):
        width = 0
    add(_pack_shape(RECT, surface._id, pixel, x, y, x + w - 1, y + h - 1, width))
    if len(queue) > MOST_WAITING:
        flush()
    return new_rect(left, top, right - left, bottom - top)


def _rounded_rect(
    surface: Surface, pixel: int, box: tuple[int, int, int, int], width: int, radii: list[int]
) -> Rect:
    x, y, w, h = box
    x, y, w, h = min(x, x + w), min(y, y + h), abs(w), abs(h)
    if width > w // 2 or width > h // 2:
        width = max(w // 2, h // 2)
    shape = _orders.ROUNDED_RECT, surface._id, pixel, x, y, x + w - 1, y + h - 1, *radii, width
    if 2 * max(width, *radii) > min(w, h) and (width or min(radii) != max(radii)):
        return _measured(x, y, *shape)
    return _within(surface, (x, y, x + w, y + h), x, y, *shape)


def circle(
    surface: Surface,
    color: Any,
    center: Any,
    radius: float,
    width: int = 0,
    draw_top_right: Any = False,
    draw_top_left: Any = False,
    draw_bottom_left: Any = False,
    draw_bottom_right: Any = False,
) -> Rect:
    pixel = _ink(surface, color)
    x, y = whole_pair(center, _BAD_CENTRE)
    try:
        radius = int(radius) if 0 < radius < INT_LIMIT else 0
    except TypeError:
        raise TypeError("radius argument must be a number") from None
    if index(width) < 0 or radius < 1:
        return new_rect(x, y, 0, 0)
    if width > radius:
        width = radius
    if draw_top_right or draw_top_left or draw_bottom_left or draw_bottom_right:
        wanted = draw_top_right, draw_top_left, draw_bottom_left, draw_bottom_right
        quarters = sum(1 << bit for bit, quarter in enumerate(wanted) if quarter)
        return _measured(x, y, CIRCLE, surface._id, pixel, x, y, radius, width, quarters)

    left, top, right, bottom = surface._edges
    if left + radius <= x <= right - radius and top + radius <= y <= bottom - radius:
        add(_pack_shape(CIRCLE, surface._id, pixel, x, y, radius, width, 0))
        if len(queue) > MOST_WAITING:
            flush()
        return new_rect(x - radius, y - radius, 2 * radius, 2 * radius)
    shape = CIRCLE, surface._id, pixel, x, y, radius, width, 0
    box = x - radius, y - radius, x + radius, y + radius
    # A filled circle whose middle is in the clip reaches each side, or the clip on that side.
    if not width and left <= x < right and top <= y < bottom:
        box = max(box[0], left), max(box[1], top), min(box[2], right), min(box[3], bottom)
    return _within(surface, box, x, y, *shape)


def ellipse(surface: Surface, color: Any, rect: Any, width: int = 0) -> Rect:
    pixel = _ink(surface, color)
    x, y, w, h = box_of(rect, _BAD_RECT)
    if index(width) < 0:
        return new_rect(x, y, 0, 0)
    shape = _orders.ELLIPSE, surface._id, pixel, x, y, w, h, whole(width)
    # The tips of a thin ellipse may fall short of its rectangle.
    if min(w, h) < 4 or max(w, h) > 2 * min(w, h):
        return _measured(x, y, *shape)
    return _within(surface, (x, y, x + w, y + h), x, y, *shape)


def arc(
    surface: Surface, color: Any, rect: Any, start_angle: float, stop_angle: float, width: int = 1
) -> Rect:
    pixel = _ink(surface, color)
    x, y, w, h = box_of(rect, _BAD_RECT)
    if stop_angle < start_angle + 0.0:
        stop_angle += 2 * math.pi
    oval = x + w // 2, y + h // 2, w // 2, h // 2
    angles = start_angle, stop_angle
    return _measured(x, y, _orders.ARC, surface._id, pixel, *oval, *angles, whole(index(width)))


def line(surface: Surface, color: Any, start_pos: Any, end_pos: Any, width: int = 1) -> Rect:
    pixel = _ink(surface, color)
    x1, y1 = whole_pair(start_pos, "invalid start_pos argument")
    x2, y2 = whole_pair(end_pos, "invalid end_pos argument")
    if index(width) < 1:
        return new_rect(x1, y1, 0, 0)
    left, right = (x1, x2 + 1) if x1 < x2 else (x2, x1 + 1)
    top, bottom = (y1, y2 + 1) if y1 < y2 else (y2, y1 + 1)
    if right - left > bottom - top:
        top, bottom = top - (width - 1) // 2, bottom + width // 2
    else:
        left, right = left - (width - 1) // 2, right + width // 2
    box = left, top, right, bottom
    if x1 == x2 or y1 == y2:
        clip = surface._edges
        box = max(left, clip[0]), max(top, clip[1]), min(right, clip[2]), min(bottom, clip[3])
        if box[0] >= box[2] or box[1] >= box[3]:
            return new_rect(x1, y1, 0, 0)
    shape = _orders.LINES, surface._id, pixel, False, whole(width), 2, x1, y1, x2, y2
    return _within(surface, box, x1, y1, *shape)


def _round_points(numbers: list[int]) -> tuple[int, int, int, int]:
    xs, ys = numbers[0::2], numbers[1::2]
    return min(xs), min(ys), max(xs) + 1, max(ys) + 1


def lines(surface: Surface, color: Any, closed: Any, points: Any, width: int = 1) -> Rect:
    pixel = _ink(surface, color)
    numbers = _flattened(points, 2, whole)
    x, y = numbers[:2]
    if index(width) < 1:
        return new_rect(x, y, 0, 0)
    shape = _orders.LINES, surface._id, pixel, bool(closed), whole(width), len(points), *numbers
    if width > 1:
        return _measured(x, y, *shape)
    return _within(surface, _round_points(numbers), x, y, *shape)


def polygon(surface: Surface, color: Any, points: Any, width: int = 0) -> Rect:
    if index(width):
        return lines(surface, color, True, points, width)
    pixel = _ink(surface, color)
    numbers = _flattened(points, 3, whole)
    shape = _orders.POLYGON, surface._id, pixel, len(points), *numbers
    xs, ys = numbers[0::2], numbers[1::2]
    box = left, _, right, _ = _round_points(numbers)
    if _is_filled(ys, xs.index(left)) and _is_filled(ys, xs.index(right - 1)):
        return _within(surface, box, xs[0], ys[0], *shape)
    return _measured(xs[0], ys[0], *shape)


def _is_filled(ys: list[int], corner: int) -> bool:
    """A side fills the row of its upper end, but that of its lower only at the very bottom."""
    y, neighbours = ys[corner], (ys[corner - 1], ys[(corner + 1) % len(ys)])
    return y < max(neighbours) or min(neighbours) < y == max(ys)


def aaline(surface: Surface, color: Any, start_pos: Any, end_pos: Any, blend: Any = 1) -> Rect:
    ends = pair(start_pos, "invalid start_pos argument"), pair(end_pos, "invalid end_pos argument")
    return aalines(surface, color, False, ends, blend)


def aalines(surface: Surface, color: Any, closed: Any, points: Any, blend: Any = 1) -> Rect:
    pixel = _ink(surface, color)
    numbers = _flattened(points, 2, float)
    shape = _orders.SMOOTH_LINES, surface._id, pixel, bool(closed), bool(blend), len(points)
    return _measured(whole(numbers[0]), whole(numbers[1]), *shape, *numbers)
