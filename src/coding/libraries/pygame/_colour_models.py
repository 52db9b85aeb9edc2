"""Converts red, green, blue and alpha, each from 0 to 1, to and from the other colour models."""

from collections.abc import Callable
from typing import Any

from ._reading import is_sequence

Numbers = tuple[float, ...]


def _hue(r: float, g: float, b: float) -> float:
    most = max(r, g, b)
    spread = most - min(r, g, b)
    if not spread:
        return 0.0
    if most == r:
        return 60 * ((g - b) / spread) % 360
    return 60 * ((b - r) / spread) + 120 if most == g else 60 * ((r - g) / spread) + 240


def _to_hsva(r: float, g: float, b: float, a: float) -> Numbers:
    most = max(r, g, b)
    saturation = min(100 * (most - min(r, g, b)) / most, 100.0) if most else 0.0
    return _hue(r, g, b), saturation, 100 * most, a * 100


def _from_hsv(hue: float, saturation: float, value: float) -> Numbers:
    saturation, value = saturation / 100, value / 100
    sector, along = int(hue / 60), hue / 60 % 1
    low = value * (1 - saturation)
    falling = value * (1 - saturation * along)
    rising = value * (1 - saturation * (1 - along))
    return (
        (value, rising, low),
        (falling, value, low),
        (low, value, rising),
        (low, falling, value),
        (rising, low, value),
        (value, low, falling),
    )[sector % 6]


def _to_hsla(r: float, g: float, b: float, a: float) -> Numbers:
    most, least = max(r, g, b), min(r, g, b)
    lightness = 50 * (most + least)
    room = most + least if lightness <= 50 else 2 - most - least
    saturation = min((most - least) / room * 100, 100.0) if most != least else 0.0
    return _hue(r, g, b), saturation, lightness, a * 100


def _from_hsl(hue: float, saturation: float, lightness: float) -> Numbers:
    turn, saturation, light = hue / 360, saturation / 100, lightness / 100
    high = light * (1 + saturation) if light < 0.5 else light + saturation - light * saturation
    low = 2 * light - high

    def part(at: float) -> float:
        at += (at < 0) - (at > 1)
        if at < 1 / 6:
            return low + (high - low) * 6 * at
        if at < 0.5:
            return high
        return low + (high - low) * 6 * (2 / 3 - at) if at < 2 / 3 else low

    return (part(turn + 1 / 3), part(turn), part(turn - 1 / 3)) if saturation else (light,) * 3


def _from_i1i2i3(i1: float, i2: float, i3: float) -> Numbers:
    blue = i1 - i2 - 2 * i3 / 3
    red = 2 * i2 + blue
    return red, 3 * i1 - red - blue, blue


_HUE_RANGES = ((0, 360), (0, 100), (0, 100), (0, 100))
# For each model: the way there, the way back, and the range of each of its numbers.
MODELS: dict[str, tuple[Callable[..., Numbers], Callable[..., Numbers], tuple[Numbers, ...]]] = {
    "HSVA": (_to_hsva, _from_hsv, _HUE_RANGES),
    "HSLA": (_to_hsla, _from_hsl, _HUE_RANGES),
    "CMY": (
        lambda r, g, b, a: (1 - r, 1 - g, 1 - b),
        lambda c, m, y: (1 - c, 1 - m, 1 - y),
        ((0, 1),) * 3,
    ),
    "I1I2I3": (
        lambda r, g, b, a: ((r + g + b) / 3, (r - b) / 2, (2 * g - r - b) / 4),
        _from_i1i2i3,
        ((0, 1), (-0.5, 0.5), (-0.5, 0.5)),
    ),
}


def parts_from(model: str, numbers: Any, alpha: int) -> list[int]:
    """Red, green, blue and alpha from 0 to 255. A model with no alpha keeps the one given."""
    _, back, ranges = MODELS[model]
    if not is_sequence(numbers) or len(numbers) < 3:
        raise ValueError(f"invalid {model} value")
    for number, (least, most) in zip(numbers, ranges, strict=False):
        if not isinstance(number, int | float) or not least <= number <= most:
            raise ValueError(f"invalid {model} value")
    if len(ranges) == 4:
        alpha = int(numbers[3] / 100 * 255) if len(numbers) > 3 else 0
    return [*(int(share * 255) & 255 for share in back(*numbers[:3])), alpha]
