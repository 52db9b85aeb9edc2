"""A colour as the one number that the worker takes, 0xRRGGBBAA."""

from typing import Any

from recess_run.mistakes import explained

WHITE = 0xFFFFFFFF

_MOST_KEPT = 4096
_kept: dict[Any, int] = {}


def channel(value: float) -> int:
    return min(255, max(0, int(value)))


def channels_of(color: Any) -> tuple[int, int, int, int]:
    try:
        if isinstance(color, str):
            raise ValueError
        red, green, blue, alpha = (*color, 255) if len(color) == 3 else color
        return channel(red), channel(green), channel(blue), channel(alpha)
    except (TypeError, ValueError) as error:
        kind = TypeError if isinstance(error, TypeError) else ValueError
        refusal = kind(f"a color is 3 or 4 numbers from 0 to 255, not {color!r}")
        raise explained(refusal, "colour", str(color)) from None


def paint_of(color: Any) -> int:
    try:
        return _kept[color]
    except (KeyError, TypeError):
        pass
    paint = int.from_bytes(channels_of(color))
    if isinstance(color, tuple):
        if len(_kept) >= _MOST_KEPT:
            _kept.clear()
        _kept[color] = paint
    return paint


class Tinted:
    """Its picture is multiplied by a paint."""

    _paint = WHITE

    @property
    def alpha(self) -> int:
        return self._paint & 255

    @alpha.setter
    def alpha(self, alpha: float) -> None:
        self._paint = self._paint & ~255 | channel(alpha)
