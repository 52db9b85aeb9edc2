"""Rectangles, in every way that either version has to give one."""

from .._orders import RECTANGLE, put
from .._paints import paint_of
from .._version import IS_THREE, TURN
from ..types.rect import Rect
from .shapes import Colour


def _centred(
    left: float, right: float, bottom: float, top: float
) -> tuple[float, float, float, float]:
    refusal = ValueError if IS_THREE else AttributeError
    if left > right:
        raise refusal(f"left ({left}) must not be greater than right ({right})")
    if bottom > top:
        raise refusal(f"bottom ({bottom}) must not be greater than top ({top})")
    return (left + right) / 2, (bottom + top) / 2, right - left, top - bottom


def draw_rectangle_filled(
    center_x: float,
    center_y: float,
    width: float,
    height: float,
    color: Colour,
    tilt_angle: float = 0,
) -> None:
    put(RECTANGLE, [paint_of(color), center_x, center_y, width, height, -tilt_angle, 0])


def draw_rectangle_outline(
    center_x: float,
    center_y: float,
    width: float,
    height: float,
    color: Colour,
    border_width: float = 1,
    tilt_angle: float = 0,
) -> None:
    if border_width > 0:
        shape = center_x, center_y, width, height, tilt_angle * TURN
        put(RECTANGLE, [paint_of(color), *shape, border_width])


def draw_rect_filled(rect: Rect, color: Colour, tilt_angle: float = 0) -> None:
    draw_rectangle_filled(rect.x, rect.y, rect.width, rect.height, color, tilt_angle)


def draw_rect_outline(
    rect: Rect, color: Colour, border_width: float = 1, tilt_angle: float = 0
) -> None:
    draw_rectangle_outline(rect.x, rect.y, rect.width, rect.height, color, border_width, tilt_angle)


def draw_lrbt_rectangle_filled(
    left: float, right: float, bottom: float, top: float, color: Colour
) -> None:
    draw_rectangle_filled(*_centred(left, right, bottom, top), color)


def draw_lrbt_rectangle_outline(
    left: float, right: float, bottom: float, top: float, color: Colour, border_width: float = 1
) -> None:
    draw_rectangle_outline(*_centred(left, right, bottom, top), color, border_width)


def draw_lrtb_rectangle_filled(
    left: float, right: float, top: float, bottom: float, color: Colour
) -> None:
    draw_rectangle_filled(*_centred(left, right, bottom, top), color)


def draw_lrtb_rectangle_outline(
    left: float, right: float, top: float, bottom: float, color: Colour, border_width: float = 1
) -> None:
    draw_rectangle_outline(*_centred(left, right, bottom, top), color, border_width)


def draw_lbwh_rectangle_filled(
    left: float, bottom: float, width: float, height: float, color: Colour
) -> None:
    draw_rectangle_filled(left + width / 2, bottom + height / 2, width, height, color)


def draw_lbwh_rectangle_outline(
    left: float, bottom: float, width: float, height: float, color: Colour, border_width: float = 1
) -> None:
    draw_rectangle_outline(
        left + width / 2, bottom + height / 2, width, height, color, border_width
    )


def draw_xywh_rectangle_filled(
    bottom_left_x: float, bottom_left_y: float, width: float, height: float, color: Colour
) -> None:
    draw_lbwh_rectangle_filled(bottom_left_x, bottom_left_y, width, height, color)


def draw_xywh_rectangle_outline(
    bottom_left_x: float,
    bottom_left_y: float,
    width: float,
    height: float,
    color: Colour,
    border_width: float = 1,
) -> None:
    draw_lbwh_rectangle_outline(bottom_left_x, bottom_left_y, width, height, color, border_width)
