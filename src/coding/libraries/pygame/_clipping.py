"""The rarer sums of a rectangle: clipping a line, and fitting into another."""

import math
from array import array
from typing import Any

from ._reading import Number, is_sequence, read_pair, read_rect


def line_of(arguments: tuple[Any, ...], number: Number) -> tuple[Any, Any, Any, Any]:
    if len(arguments) not in (1, 2, 4):
        raise TypeError(f"clipline() takes 1, 2, or 4 arguments ({len(arguments)} given)")
    line = arguments[0] if len(arguments) == 1 else arguments
    count = len(line) if is_sequence(line) else -1
    if count not in (2, 4):
        raise TypeError(f"sequence argument takes 2 or 4 items ({count} given)")
    if count == 4:
        return read_rect(line, number, "number expected for each argument")
    start = read_pair(line[0], number, "number pair expected for first argument")
    return *start, *read_pair(line[1], number, "number pair expected for second argument")


def clipped(box: tuple[Any, ...], line: tuple[Any, ...], number: Number) -> tuple[Any, ...]:
    """The part of a line that lies in the box, by Cohen and Sutherland's method."""
    x, y, w, h = box
    if not w or not h:
        return ()
    left, top = min(x, x + w), min(y, y + h)
    right, bottom = left + abs(w) - 1, top + abs(h) - 1

    def sides(x: float, y: float) -> int:
        return (y < top) | (y > bottom) << 1 | (x < left) << 2 | (x > right) << 3

    ends = [line[:2], line[2:]]
    # Each end crosses two edges at most; the rest is for rounding.
    for _ in range(16):
        (x1, y1), (x2, y2) = ends
        first, second = sides(x1, y1), sides(x2, y2)
        if not first | second:
            return tuple(ends)
        if first & second:
            break
        outside = first or second
        if outside & 3:
            y = top if outside & 1 else bottom
            x = x1 + number((x2 - x1) * (y - y1) / (y2 - y1))
        else:
            x = left if outside & 4 else right
            y = y1 + number((y2 - y1) * (x - x1) / (x2 - x1))
        ends[0 if first else 1] = x, y
    return ()


def _ratio(top: float, bottom: float) -> float:
    """Divides as C's floats do: in single precision, and by zero too."""
    return array("f", [top / bottom if bottom else top * math.inf])[0]


def fitted(wide: Any, high: Any, box: tuple[Any, ...], number: Number) -> tuple[Any, ...]:
    x, y, w, h = box
    across, down = _ratio(wide, w), _ratio(high, h)
    shrink = across if across > down else down
    wide, high = number(_ratio(wide, shrink)), number(_ratio(high, shrink))
    return x + number(number(w - wide) / 2), y + number(number(h - high) / 2), wide, high
