"""Colours. Inside the library one is an int: red | green << 8 | blue << 16 | alpha << 24."""

from collections.abc import Callable, Iterator
from typing import Any, Self

from recess_colours import NAMES, rgb_of
from recess_run.mistakes import explained

from ._reading import is_sequence, whole

_INVALID = "invalid color argument"
_blank = object.__new__
_named: dict[str, int] = {}


def packed(colour: Any) -> int:
    """An int is read as `Color` reads it, 0xRRGGBBAA, and not as a surface's own pixel."""
    kind = type(colour)
    if kind is tuple or kind is list:
        try:
            if len(colour) == 3:
                r, g, b = colour
                if not (r | g | b) >> 8:
                    return r | g << 8 | b << 16 | 0xFF000000
            elif len(colour) == 4:
                r, g, b, a = colour
                if not (r | g | b | a) >> 8:
                    return r | g << 8 | b << 16 | a << 24
        except TypeError:
            pass
    elif isinstance(colour, Color):
        return colour._packed
    elif isinstance(colour, str):
        return _named[colour] if colour in _named else _from_text(colour)
    elif isinstance(colour, int):
        if not 0 <= colour <= 0xFFFFFFFF:
            raise ValueError(_INVALID)
        return int.from_bytes(colour.to_bytes(4), "little")
    elif not is_sequence(colour):
        raise explained(TypeError(_INVALID), "colour", str(colour))
    return _from_numbers(colour)


def unpacked(value: int) -> "Color":
    colour = _blank(Color)
    colour._packed = value
    colour._length = 4
    return colour


def _from_text(text: str) -> int:
    parts = rgb_of(text)
    if parts is None and text.startswith(("#", "0x")):
        digits = text[1:] if text[0] == "#" else text[2:]
        if len(digits) in (6, 8) and not digits.strip("0123456789abcdefABCDEF"):
            parts = bytes.fromhex(digits)
    if parts is None:
        raise explained(ValueError("invalid color name"), "colour", text, NAMES)
    if len(_named) > 1000:
        _named.clear()
    _named[text] = int.from_bytes(parts.ljust(4, b"\xff"), "little")
    return _named[text]


def _from_numbers(numbers: Any) -> int:
    if isinstance(numbers, tuple) and len(numbers) == 1 and not isinstance(numbers[0], str | int):
        return packed(numbers[0])
    try:
        if len(numbers) in (3, 4):
            return int.from_bytes(bytes(map(whole, numbers)).ljust(4, b"\xff"), "little")
    except (TypeError, ValueError):
        pass
    raise explained(ValueError(_INVALID), "colour", str(numbers))


def _part(value: Any) -> int:
    if not isinstance(value, int):
        raise TypeError(_INVALID)
    if not 0 <= value <= 255:
        raise ValueError("color exceeds allowed range")
    return value


def _channel(shift: int) -> Any:
    def read(self: "Color") -> int:
        return self._packed >> shift & 255

    def write(self: "Color", value: Any) -> None:
        self._packed = self._packed & ~(255 << shift) | _part(value) << shift

    return property(read, write)


def _model(name: str) -> Any:
    """Another way to describe the colour, which few programs use."""

    def read(self: "Color") -> tuple[float, ...]:
        from ._colour_models import MODELS

        return MODELS[name][0](*self.normalize())

    def write(self: "Color", value: Any) -> None:
        from ._colour_models import parts_from

        self._packed = packed(parts_from(name, value, self.a))

    return property(read, write)


def _arithmetic(combine: Callable[[int, int], int]) -> Callable[..., Any]:
    def method(self: "Color", other: Any) -> Any:
        if not isinstance(other, Color):
            return NotImplemented
        return self._like(*map(combine, self._parts(), other._parts()))

    return method


class Color:
    __slots__ = ("_packed", "_length")
    _packed: int
    _length: int

    def __init__(self, *colour: Any) -> None:
        self._length = 4
        Color.update(self, *colour)

    def update(self, *colour: Any) -> None:
        if not 1 <= len(colour) <= 4:
            limit = "at most 4 arguments" if colour else "at least 1 argument"
            raise TypeError(f"function takes {limit} ({len(colour)} given)")
        if len(colour) > 1 and not all(isinstance(part, int) for part in colour):
            raise explained(ValueError(_INVALID), "colour", str(colour))
        self._packed = packed(colour[0] if len(colour) == 1 else colour)

    r, g, b, a = _channel(0), _channel(8), _channel(16), _channel(24)
    hsva, hsla, cmy, i1i2i3 = _model("HSVA"), _model("HSLA"), _model("CMY"), _model("I1I2I3")

    @classmethod
    def from_hsva(cls, *hsva: Any) -> Self:
        colour = cls(0)
        colour.hsva = hsva[0] if len(hsva) == 1 else hsva
        return colour

    @classmethod
    def from_hsla(cls, *hsla: Any) -> Self:
        colour = cls(0)
        colour.hsla = hsla[0] if len(hsla) == 1 else hsla
        return colour

    def _parts(self) -> bytes:
        return self._packed.to_bytes(4, "little")

    def _like(self, *parts: float) -> Self:
        colour = _blank(type(self))
        colour._packed, colour._length = packed(parts), 4
        return colour

    def normalize(self) -> tuple[float, ...]:
        return tuple(part / 255 for part in self._parts())

    def correct_gamma(self, gamma: float) -> Self:
        shares = (share**gamma if share or gamma >= 0 else 1 for share in self.normalize())
        return self._like(*(min(share, 1) * 255 + 0.5 for share in shares))

    def set_length(self, length: int) -> None:
        if length not in (1, 2, 3, 4):
            raise ValueError("Length needs to be 1,2,3, or 4.")
        self._length = length

    def lerp(self, color: Any, amount: float) -> Self:
        pairs = zip(self._parts(), packed(color).to_bytes(4, "little"), strict=True)
        if not 0 <= amount <= 1:
            raise ValueError("Argument 2 must be in range [0, 1]")
        return self._like(*(own * (1 - amount) + other * amount + 0.5 for own, other in pairs))

    def premul_alpha(self) -> Self:
        *rgb, a = self._parts()
        return self._like(*((part + 1) * a >> 8 for part in rgb), a)

    def grayscale(self) -> Self:
        r, g, b, a = self._parts()
        grey = 0.299 * r + 0.587 * g + 0.114 * b
        return self._like(grey, grey, grey, a)

    __add__ = _arithmetic(lambda one, other: min(one + other, 255))
    __sub__ = _arithmetic(lambda one, other: max(one - other, 0))
    __mul__ = _arithmetic(lambda one, other: min(one * other, 255))
    __floordiv__ = _arithmetic(lambda one, other: one // other if other else 0)
    __mod__ = _arithmetic(lambda one, other: one % other if other else 0)

    def __invert__(self) -> Self:
        return self._like(*(255 - part for part in self._parts()))

    def __eq__(self, other: Any) -> bool:
        if type(other) is tuple and len(other) in (3, 4):
            try:
                return self._packed == packed(other)
            except ValueError:
                return False
        return self._packed == other._packed if isinstance(other, Color) else NotImplemented

    def __index__(self) -> int:
        return int.from_bytes(self._parts())

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[int]:
        return iter(self._packed.to_bytes(4, "little")[: self._length])

    def __getitem__(self, index: Any) -> Any:
        if type(index) is slice:
            return tuple(self._packed.to_bytes(4, "little")[index])
        if not isinstance(index, int):
            raise TypeError(f"Color indices must be integers, not {type(index).__name__}")
        if not -self._length <= index < self._length:
            raise IndexError("invalid index")
        return self._packed >> index % self._length * 8 & 255

    def __setitem__(self, index: Any, value: Any) -> None:
        old, parts = self[index], list(self._parts())
        if isinstance(index, slice):
            if len(value) != len(old):
                raise ValueError(f"attempting to assign {len(value)} values to {len(old)} parts")
            parts[index] = map(_part, value)
        else:
            parts[index] = _part(value)
        self._packed = packed(parts)

    def __repr__(self) -> str:
        return str(tuple(self._parts()))

    def __reduce__(self) -> tuple[type, tuple[int, ...]]:
        return type(self), tuple(self._parts())


def __getattr__(name: str) -> Any:
    if name == "THECOLORS":
        from .colordict import THECOLORS

        return THECOLORS
    raise AttributeError(f"module 'pygame.color' has no attribute '{name}'")
