"""Arcade 2.6's functions for colours."""

from collections.abc import Sequence

from .types.color import Color


def color_from_hex_string(code: str) -> tuple[int, ...]:
    """With four or eight digits, the opacity comes first."""
    first, *rest = color = Color.from_hex_string(code)
    return (*rest, first) if len(code.lstrip("#")) in (4, 8) else tuple(color)


def get_four_byte_color(color: Sequence[int]) -> tuple[int, ...]:
    return tuple(Color.from_iterable(color))


def get_four_float_color(color: Sequence[int]) -> tuple[float, ...]:
    return Color.from_iterable(color).normalized


def get_three_float_color(color: Sequence[int]) -> tuple[float, ...]:
    return get_four_float_color(color)[:3]


def make_transparent_color(color: Sequence[int], transparency: float) -> tuple[float, ...]:
    return color[0], color[1], color[2], transparency


def uint24_to_three_byte_color(color: int) -> tuple[int, ...]:
    return Color.from_uint24(color).rgb


def uint32_to_four_byte_color(color: int) -> tuple[int, ...]:
    return tuple(Color.from_uint32(color))


def float_to_byte_color(color: Sequence[float]) -> tuple[int, ...]:
    return Color.from_normalized(color)[: len(color)]
