"""Circles, arcs, lines, points and polygons."""

import math
from collections.abc import Iterable, Sequence

from .._orders import DOTS, ELLIPSE, FILLED, LOOP, PAIRS, PATH, STRIP, put
from .._paints import paint_of
from .._version import TURN

Colour = Sequence[float]
Points = Iterable[Sequence[float]]

_MOST_CORNERS = 24
"""An ellipse of more segments than this is drawn round."""


def corners_of(
    x: float, y: float, width: float, height: float, degrees: float, count: int
) -> list[tuple[float, float]]:
    """An ellipse as a polygon with a corner at the top, turned anticlockwise."""
    turn = complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))
    angles = [math.tau * n / count for n in range(int(count))]
    corners = [complex(math.sin(each) * width, math.cos(each) * height) * turn for each in angles]
    return [(x + corner.real / 2, y + corner.imag / 2) for corner in corners]


def flat(points: Points) -> list[float]:
    return [number for point in points for number in (point[0], point[1])]


def draw_ellipse_filled(
    center_x: float,
    center_y: float,
    width: float,
    height: float,
    color: Colour,
    tilt_angle: float = 0,
    num_segments: int = -1,
) -> None:
    if 3 <= num_segments <= _MOST_CORNERS:
        corners = corners_of(center_x, center_y, width, height, -tilt_angle, num_segments)
        draw_polygon_filled(corners, color)
    else:
        put(ELLIPSE, [paint_of(color), center_x, center_y, width, height, -tilt_angle, 0, 0, 360])


def draw_ellipse_outline(
    center_x: float,
    center_y: float,
    width: float,
    height: float,
    color: Colour,
    border_width: float = 1,
    tilt_angle: float = 0,
    num_segments: int = -1,
) -> None:
    """The border lies inside the ellipse."""
    border = min(border_width, abs(width) / 2, abs(height) / 2)
    shape = center_x, center_y, abs(width) - border, abs(height) - border, -tilt_angle
    if 3 <= num_segments <= _MOST_CORNERS:
        draw_polygon_outline(corners_of(*shape, num_segments), color, border)
    elif border > 0:
        put(ELLIPSE, [paint_of(color), *shape, border, 0, 360])


def draw_circle_filled(
    center_x: float,
    center_y: float,
    radius: float,
    color: Colour,
    tilt_angle: float = 0,
    num_segments: int = -1,
) -> None:
    draw_ellipse_filled(center_x, center_y, radius * 2, radius * 2, color, tilt_angle, num_segments)


def draw_circle_outline(
    center_x: float,
    center_y: float,
    radius: float,
    color: Colour,
    border_width: float = 1,
    tilt_angle: float = 0,
    num_segments: int = -1,
) -> None:
    side = radius * 2
    draw_ellipse_outline(
        center_x, center_y, side, side, color, border_width, tilt_angle, num_segments
    )


def draw_arc_filled(
    center_x: float,
    center_y: float,
    width: float,
    height: float,
    color: Colour,
    start_angle: float,
    end_angle: float,
    tilt_angle: float = 0,
    num_segments: int = 128,
) -> None:
    shape = center_x, center_y, width, height, tilt_angle * TURN
    if end_angle > start_angle:
        put(ELLIPSE, [paint_of(color), *shape, 0, start_angle, end_angle])


def draw_arc_outline(
    center_x: float,
    center_y: float,
    width: float,
    height: float,
    color: Colour,
    start_angle: float,
    end_angle: float,
    border_width: float = 1,
    tilt_angle: float = 0,
    num_segments: int = 128,
) -> None:
    """As in Arcade, the line is half as thick as `border_width` says."""
    shape = center_x, center_y, width, height, tilt_angle * TURN
    if end_angle > start_angle:
        put(ELLIPSE, [paint_of(color), *shape, max(1, border_width / 2), start_angle, end_angle])


def draw_parabola_filled(
    start_x: float,
    start_y: float,
    end_x: float,
    height: float,
    color: Colour,
    tilt_angle: float = 0,
) -> None:
    x, y = (start_x + end_x) / 2, start_y + height
    draw_arc_filled(x, y, end_x - start_x, height, color, 0, 180, tilt_angle)


def draw_parabola_outline(
    start_x: float,
    start_y: float,
    end_x: float,
    height: float,
    color: Colour,
    border_width: float = 1,
    tilt_angle: float = 0,
) -> None:
    x, y = (start_x + end_x) / 2, start_y + height
    draw_arc_outline(x, y, end_x - start_x, height, color, 0, 180, border_width, tilt_angle)


def draw_line(
    start_x: float, start_y: float, end_x: float, end_y: float, color: Colour, line_width: float = 1
) -> None:
    put(PATH, [paint_of(color), STRIP, line_width, start_x, start_y, end_x, end_y])


def draw_lines(point_list: Points, color: Colour, line_width: float = 1) -> None:
    put(PATH, [paint_of(color), PAIRS, line_width, *flat(point_list)])


def draw_line_strip(point_list: Points, color: Colour, line_width: float = 1) -> None:
    put(PATH, [paint_of(color), STRIP, line_width, *flat(point_list)])


def draw_point(x: float, y: float, color: Colour, size: float = 1) -> None:
    put(PATH, [paint_of(color), DOTS, size, x, y])


def draw_points(point_list: Points, color: Colour, size: float = 1) -> None:
    put(PATH, [paint_of(color), DOTS, size, *flat(point_list)])


def draw_polygon_filled(point_list: Points, color: Colour) -> None:
    put(PATH, [paint_of(color), FILLED, 0, *flat(point_list)])


def draw_polygon_outline(point_list: Points, color: Colour, line_width: float = 1) -> None:
    put(PATH, [paint_of(color), LOOP, line_width, *flat(point_list)])


def draw_triangle_filled(
    x1: float, y1: float, x2: float, y2: float, x3: float, y3: float, color: Colour
) -> None:
    put(PATH, [paint_of(color), FILLED, 0, x1, y1, x2, y2, x3, y3])


def draw_triangle_outline(
    x1: float,
    y1: float,
    x2: float,
    y2: float,
    x3: float,
    y3: float,
    color: Colour,
    border_width: float = 1,
) -> None:
    put(PATH, [paint_of(color), LOOP, border_width, x1, y1, x2, y2, x3, y3])
