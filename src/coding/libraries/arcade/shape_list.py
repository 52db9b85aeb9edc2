"""Shapes that are made once and drawn many times, and lists that move and turn them."""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any

from . import _viewing
from ._orders import FILLED, LOOP, PAIRS, PATH, SHADED, STRIP, put
from ._paints import channels_of, paint_of
from ._version import TURN
from .draw.shapes import Colour, corners_of, flat

Points = Sequence[Sequence[float]]
Order = tuple[int, list[float]]

_SEGMENTS = 32


class Shape:
    def __init__(self, *orders: Order) -> None:
        self._orders = orders

    def draw(self) -> None:
        for kind, values in self._orders:
            put(kind, values)


class ShapeElementList:
    def __init__(self, blend: bool = True) -> None:
        self.shape_list: list[Shape] = []
        self.center_x = self.center_y = self.angle = 0.0
        self.change_x = self.change_y = 0.0

    def __len__(self) -> int:
        return len(self.shape_list)

    def __iter__(self) -> Iterator[Shape]:
        return iter(self.shape_list)

    def __getitem__(self, index: int) -> Shape:
        return self.shape_list[index]

    def append(self, item: Shape) -> None:
        self.shape_list.append(item)

    def remove(self, item: Shape) -> None:
        self.shape_list.remove(item)

    def clear(self, position: bool = True, angle: bool = True) -> None:
        self.shape_list.clear()
        if position:
            self.position = 0, 0
        if angle:
            self.angle = 0

    @property
    def position(self) -> tuple[float, float]:
        return self.center_x, self.center_y

    @position.setter
    def position(self, point: Sequence[float]) -> None:
        self.center_x, self.center_y = point

    def move(self, change_x: float, change_y: float) -> None:
        self.center_x += change_x
        self.center_y += change_y

    def draw(self) -> None:
        lens = _viewing.lens
        _viewing.use(lens.placed(self.center_x, self.center_y, self.angle * TURN))
        for shape in self.shape_list:
            shape.draw()
        _viewing.use(lens)


def _path(kind: int, points: Points, color: Colour, width: float = 0) -> Order:
    return PATH, [paint_of(color), kind, width, *flat(points)]


def _mean(rows: Sequence[Sequence[float]]) -> tuple[float, ...]:
    return tuple(sum(column) / len(rows) for column in zip(*rows, strict=True))


def _shaded(points: Points, colors: Sequence[Colour]) -> Order:
    """A canvas shades in one direction only: here from one side to the most different one."""
    corners = [(x, y, *channels_of(color)) for (x, y), color in zip(points, colors, strict=True)]
    turns = [corners[n:] + corners[:n] for n in range(len(corners))]
    halves = [(_mean(turn[:2]), _mean(turn[2:])) for turn in turns]
    start, end = max(
        halves,
        key=lambda ends: sum(abs(a - b) for a, b in zip(ends[0][2:], ends[1][2:], strict=True)),
    )
    if start[2:] == end[2:]:
        return _path(FILLED, points, start[2:])
    return SHADED, [*start[:2], paint_of(start[2:]), *end[:2], paint_of(end[2:]), *flat(points)]


def create_line(
    start_x: float, start_y: float, end_x: float, end_y: float, color: Colour, line_width: float = 1
) -> Shape:
    return create_lines([(start_x, start_y), (end_x, end_y)], color, line_width)


def create_lines(point_list: Points, color: Colour, line_width: float = 1) -> Shape:
    return Shape(_path(PAIRS, point_list, color, line_width))


def create_lines_with_colors(
    point_list: Points, color_list: Sequence[Colour], line_width: float = 1
) -> Shape:
    """Each line has the mean of its ends' colours."""
    pairs = itertools.batched(map(channels_of, color_list), 2)
    lines = zip(itertools.batched(point_list, 2), map(_mean, pairs), strict=False)
    runs = itertools.groupby(lines, key=lambda line: line[1])
    points = [([end for ends, _ in run for end in ends], color) for color, run in runs]
    return Shape(*(_path(PAIRS, ends, color, line_width) for ends, color in points))


def create_line_strip(point_list: Points, color: Colour, line_width: float = 1) -> Shape:
    return Shape(_path(STRIP, point_list, color, line_width))


def create_line_loop(point_list: Points, color: Colour, line_width: float = 1) -> Shape:
    return Shape(_path(LOOP, point_list, color, line_width))


def create_polygon(point_list: Points, color: Colour) -> Shape:
    return Shape(_path(FILLED, point_list, color))


def get_rectangle_points(
    center_x: float, center_y: float, width: float, height: float, tilt_angle: float = 0
) -> list[Any]:
    placed = _viewing.Lens(1, 0, 0, 1, 0, 0, 0, 0, 0, 0).placed(
        center_x, center_y, tilt_angle * TURN
    )
    corners = (-1, -1), (-1, 1), (1, 1), (1, -1)
    return [placed.project(x * width / 2, y * height / 2) for x, y in corners]


def create_rectangle(
    center_x: float,
    center_y: float,
    width: float,
    height: float,
    color: Colour,
    border_width: float = 1,
    tilt_angle: float = 0,
    filled: bool = True,
) -> Shape:
    points = get_rectangle_points(center_x, center_y, width, height, tilt_angle)
    return Shape(_path(FILLED if filled else LOOP, points, color, border_width))


def create_rectangle_filled(
    center_x: float,
    center_y: float,
    width: float,
    height: float,
    color: Colour,
    tilt_angle: float = 0,
) -> Shape:
    return create_rectangle(center_x, center_y, width, height, color, 0, tilt_angle)


def create_rectangle_outline(
    center_x: float,
    center_y: float,
    width: float,
    height: float,
    color: Colour,
    border_width: float = 1,
    tilt_angle: float = 0,
) -> Shape:
    return create_rectangle(
        center_x, center_y, width, height, color, border_width, tilt_angle, False
    )


def create_rectangles_filled_with_colors(point_list: Points, color_list: Sequence[Colour]) -> Shape:
    groups = itertools.batched(point_list, 4), itertools.batched(color_list, 4)
    return Shape(*map(_shaded, *groups))


create_rectangle_filled_with_colors = create_rectangles_filled_with_colors


def create_triangles_filled_with_colors(point_list: Points, color_list: Sequence[Colour]) -> Shape:
    """In 2.6 the points are a strip, and in 3 each triangle has its own."""
    starts = range(0, len(point_list) - 2, 1 if TURN > 0 else 3)
    return Shape(*(_shaded(point_list[n : n + 3], color_list[n : n + 3]) for n in starts))


def create_triangles_strip_filled_with_colors(
    point_list: Points, color_list: Sequence[Colour]
) -> Shape:
    starts = range(len(point_list) - 2)
    return Shape(*(_shaded(point_list[n : n + 3], color_list[n : n + 3]) for n in starts))


def create_ellipse(
    center_x: float,
    center_y: float,
    width: float,
    height: float,
    color: Colour,
    border_width: float = 1,
    tilt_angle: float = 0,
    num_segments: int = _SEGMENTS,
    filled: bool = True,
) -> Shape:
    points = corners_of(center_x, center_y, width, height, tilt_angle * TURN, num_segments)
    return Shape(_path(FILLED if filled else LOOP, points, color, border_width))


def create_ellipse_filled(
    center_x: float,
    center_y: float,
    width: float,
    height: float,
    color: Colour,
    tilt_angle: float = 0,
    num_segments: int = _SEGMENTS,
) -> Shape:
    return create_ellipse(center_x, center_y, width, height, color, 0, tilt_angle, num_segments)


def create_ellipse_outline(
    center_x: float,
    center_y: float,
    width: float,
    height: float,
    color: Colour,
    border_width: float = 1,
    tilt_angle: float = 0,
    num_segments: int = _SEGMENTS,
) -> Shape:
    shape = center_x, center_y, width, height
    return create_ellipse(*shape, color, border_width, tilt_angle, num_segments, False)


def create_ellipse_filled_with_colors(
    center_x: float,
    center_y: float,
    width: float,
    height: float,
    outside_color: Colour,
    inside_color: Colour,
    tilt_angle: float = 0,
    num_segments: int = _SEGMENTS,
) -> Shape:
    """As in Arcade, the width and height are here measured from the centre."""
    rim = corners_of(center_x, center_y, width * 2, height * 2, tilt_angle * TURN, num_segments)
    start = center_x, center_y, paint_of(inside_color)
    wedges = [(rim[n - 1], corner) for n, corner in enumerate(rim)]
    return Shape(
        _path(FILLED, rim, _mean([channels_of(inside_color), channels_of(outside_color)])),
        *(
            (SHADED, [*start, *_mean(edge), paint_of(outside_color), *start[:2], *flat(edge)])
            for edge in wedges
        ),
    )
