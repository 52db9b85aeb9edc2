"""A colour that is also a tuple of four numbers."""

import random
from collections.abc import Iterable, Sequence
from typing import Self

RGB = RGBA = RGBOrA = RGB255 = RGBA255 = RGBOrA255 = Sequence[int]
RGBANormalized = RGBOrANormalized = Sequence[float]


class Color(tuple[int, int, int, int]):
    __slots__ = ()

    def __new__(cls, r: int, g: int, b: int, a: int = 255) -> Self:
        for name, value in zip("rgba", (r, g, b, a), strict=True):
            if not 0 <= value <= 255:
                raise ValueError(f"{name} must be between 0 and 255, inclusive, not {value}")
        return super().__new__(cls, (r, g, b, a))

    def __getnewargs__(self) -> tuple[int, ...]:
        return tuple(self)

    def __repr__(self) -> str:
        return "Color(r={}, g={}, b={}, a={})".format(*self)

    r = property(lambda self: self[0])
    g = property(lambda self: self[1])
    b = property(lambda self: self[2])
    a = property(lambda self: self[3])
    rgb = property(lambda self: self[:3])
    normalized = property(lambda self: tuple(each / 255 for each in self))

    @classmethod
    def from_iterable(cls, iterable: Iterable[int]) -> Self:
        values = tuple(iterable)
        if len(values) not in (3, 4):
            raise ValueError("iterable must unpack to 3 or 4 values")
        return cls(*values)

    @classmethod
    def from_gray(cls, brightness: int, a: int = 255) -> Self:
        return cls(brightness, brightness, brightness, a)

    @classmethod
    def from_uint24(cls, color: int, a: int = 255) -> Self:
        return cls(color >> 16, color >> 8 & 255, color & 255, a)

    @classmethod
    def from_uint32(cls, color: int) -> Self:
        return cls.from_uint24(color >> 8, color & 255)

    @classmethod
    def from_normalized(cls, color_normalized: Sequence[float]) -> Self:
        return cls.from_iterable(int(255 * each) for each in color_normalized)

    @classmethod
    def from_hex_string(cls, code: str) -> Self:
        digits = code.lstrip("#")
        if len(digits) in (3, 4):
            digits = "".join(digit * 2 for digit in digits)
        if len(digits) not in (6, 8):
            raise ValueError(f"Improperly formatted color: '{code}'")
        return cls(*bytes.fromhex(digits))

    @classmethod
    def random(
        cls, r: int | None = None, g: int | None = None, b: int | None = None, a: int | None = None
    ) -> Self:
        return cls(*(random.randrange(256) if each is None else each for each in (r, g, b, a)))

    def replace(
        self, r: int | None = None, g: int | None = None, b: int | None = None, a: int | None = None
    ) -> "Color":
        pairs = zip(self, (r, g, b, a), strict=True)
        return Color(*(old if new is None else new for old, new in pairs))

    def swizzle(self, order: str) -> tuple[int, ...]:
        return tuple(self["rgba".index(letter)] for letter in order.lower())
