"""Masks, for collisions by the pixel. Each row is an int, whose lowest bit is at the left."""

import math
from collections.abc import Iterator
from functools import reduce
from operator import and_, index, or_
from typing import Any, Self

from pygame import _orders
from pygame._numbers import box_of, whole, whole_pair
from pygame._orders import ask
from pygame._pixels import LONGEST_SIDE
from pygame.constants import SRCALPHA
from pygame.rect import Rect, new_rect
from pygame.surface import Surface, checked

_BAD_OFFSET = "offset must be two numbers"
_BAD_SIZE = "size must be two numbers"
_WORD = 64
"""A desktop searches a strip of this many columns at a time, which decides the first overlap."""


def _lowest_bit(row: int) -> int:
    return (row & -row).bit_length() - 1


def _mask_of(thing: Any) -> "Mask":
    if not isinstance(thing, Mask):
        raise TypeError(f"argument 1 must be pygame.mask.Mask, not {type(thing).__name__}")
    return thing


class Mask:
    __slots__ = ("_w", "_h", "_bits", "__weakref__")

    def __init__(self, size: Any, fill: Any = False) -> None:
        self._w, self._h = whole_pair(size, _BAD_SIZE)
        if self._w < 0 or self._h < 0:
            raise ValueError("cannot create mask with negative size")
        if self._w > LONGEST_SIDE or self._h > LONGEST_SIDE:
            raise MemoryError("cannot allocate memory for bitmask")
        self._bits = [self._full_row() if fill else 0] * self._h

    def _full_row(self) -> int:
        return (1 << self._w) - 1

    def __repr__(self) -> str:
        return f"<Mask({self._w}x{self._h})>"

    def __copy__(self) -> Self:
        made = object.__new__(type(self))
        made._w, made._h, made._bits = self._w, self._h, self._bits[:]
        return made

    def copy(self) -> Self:
        return self.__copy__()

    def get_size(self) -> tuple[int, int]:
        return self._w, self._h

    def get_rect(self, **attributes: Any) -> Rect:
        rect = new_rect(0, 0, self._w, self._h)
        for name, value in attributes.items():
            setattr(rect, name, value)
        return rect

    def _inside(self, position: Any) -> tuple[int, int]:
        x, y = whole_pair(position, "pos must be two numbers")
        if not (0 <= x < self._w and 0 <= y < self._h):
            raise IndexError(f"{x}, {y} is out of bounds")
        return x, y

    def get_at(self, pos: Any) -> int:
        x, y = self._inside(pos)
        return self._bits[y] >> x & 1

    def set_at(self, pos: Any, value: int = 1) -> None:
        x, y = self._inside(pos)
        self._bits[y] = self._bits[y] | 1 << x if index(value) else self._bits[y] & ~(1 << x)

    def fill(self) -> None:
        self._bits = [self._full_row()] * self._h

    def clear(self) -> None:
        self._bits = [0] * self._h

    def invert(self) -> None:
        full = self._full_row()
        self._bits = [row ^ full for row in self._bits]

    def count(self) -> int:
        return sum(map(int.bit_count, self._bits))

    def _placed(self, other: "Mask", dx: int, dy: int) -> tuple[int, list[int]]:
        """The first row that `other` covers, and its rows from there, moved over this one's."""
        top, bottom = max(dy, 0), min(self._h, dy + _mask_of(other)._h)
        if top >= bottom or dx >= self._w or dx <= -other._w:
            return 0, []
        rows = other._bits[top - dy : bottom - dy]
        return top, [row << dx for row in rows] if dx >= 0 else [row >> -dx for row in rows]

    def _shared(self, other: "Mask", dx: int, dy: int) -> tuple[int, list[int]]:
        top, rows = self._placed(other, dx, dy)
        return top, list(map(and_, rows, self._bits[top : top + len(rows)]))

    def overlap(self, other: "Mask", offset: Any) -> tuple[int, int] | None:
        dx, dy = whole_pair(offset, _BAD_OFFSET)
        top, rows = self._shared(other, dx, dy)
        if not any(rows):
            return None
        left = _lowest_bit(reduce(or_, rows))
        strip = (1 << left + _WORD - max(left % _WORD, (left - dx) % _WORD)) - 1
        y = 0
        while not rows[y] & strip:
            y += 1
        return _lowest_bit(rows[y]), top + y

    def overlap_area(self, other: "Mask", offset: Any) -> int:
        return sum(map(int.bit_count, self._shared(other, *whole_pair(offset, _BAD_OFFSET))[1]))

    def overlap_mask(self, other: "Mask", offset: Any) -> "Mask":
        top, rows = self._shared(other, *whole_pair(offset, _BAD_OFFSET))
        made = Mask((self._w, self._h))
        made._bits[top : top + len(rows)] = rows
        return made

    def draw(self, other: "Mask", offset: Any) -> None:
        top, rows = self._placed(other, *whole_pair(offset, _BAD_OFFSET))
        full = self._full_row()
        for y, row in enumerate(rows, top):
            self._bits[y] |= row & full

    def erase(self, other: "Mask", offset: Any) -> None:
        top, rows = self._placed(other, *whole_pair(offset, _BAD_OFFSET))
        for y, row in enumerate(rows, top):
            self._bits[y] &= ~row

    def scale(self, scale: Any) -> "Mask":
        made = Mask(scale)
        if self._w and self._h:
            columns = [x * self._w // made._w for x in range(made._w)]
            rows = [self._bits[y * self._h // made._h] for y in range(made._h)]
            scaled = {
                row: sum((row >> column & 1) << x for x, column in enumerate(columns))
                for row in set(rows)
            }
            made._bits = [scaled[row] for row in rows]
        return made

    def _points(self) -> Iterator[tuple[int, int]]:
        for y, row in enumerate(self._bits):
            while row:
                yield _lowest_bit(row), y
                row &= row - 1

    def centroid(self) -> tuple[int, int]:
        count = self.count() or 1
        down = sum(y * row.bit_count() for y, row in enumerate(self._bits))
        return sum(x for x, _ in self._points()) // count, down // count

    def angle(self) -> float:
        points = list(self._points())
        if not points:
            return 0.0
        count, (cx, cy) = len(points), self.centroid()
        xx = sum(x * x for x, _ in points) // count - cx * cx
        yy = sum(y * y for _, y in points) // count - cy * cy
        xy = sum(x * y for x, y in points) // count - cx * cy
        return -90.0 * math.atan2(2 * xy, xx - yy) / math.pi

    def convolve(self, other: "Mask", output: "Mask | None" = None, offset: Any = (0, 0)) -> "Mask":
        dx, dy = whole_pair(offset, _BAD_OFFSET)
        right, bottom = _mask_of(other)._w - 1, other._h - 1
        if output is None:
            output = Mask((max(0, self._w + right), max(0, self._h + bottom)))
        for x, y in other._points():
            output.draw(self, (dx + right - x, dy + bottom - y))
        return output

    def outline(self, every: int = 1) -> list[tuple[int, int]]:
        from pygame._regions import outline

        return outline(self._bits)[:: index(every)]

    def _regions(self) -> list[dict[int, int]]:
        from pygame._regions import regions

        return regions(self._bits)

    def _only(self, region: dict[int, int]) -> "Mask":
        made = Mask((self._w, self._h))
        for y, row in region.items():
            made._bits[y] = row
        return made

    def connected_components(self, minimum: int = 0) -> list["Mask"]:
        return [self._only(region) for region in self._regions() if _area(region) >= minimum]

    def connected_component(self, pos: Any = None) -> "Mask":
        if pos is None:
            return self._only(max(self._regions(), key=_area, default={}))
        x, y = self._inside(pos)
        return self._only(next((r for r in self._regions() if r.get(y, 0) >> x & 1), {}))

    def get_bounding_rects(self) -> list[Rect]:
        rects: list[Rect] = []
        for region in self._regions():
            left = min(map(_lowest_bit, region.values()))
            right = max(region.values()).bit_length()
            rects.append(new_rect(left, min(region), right - left, len(region)))
        return rects

    def to_surface(
        self,
        surface: Surface | None = None,
        setsurface: Surface | None = None,
        unsetsurface: Surface | None = None,
        setcolor: Any = (255, 255, 255, 255),
        unsetcolor: Any = (0, 0, 0, 255),
        dest: Any = (0, 0),
    ) -> Surface:
        from pygame._regions import runs

        if surface is None:
            surface = Surface((self._w, self._h), SRCALPHA)
        complaint = "invalid dest argument"
        dx, dy = whole_pair(dest, complaint) if len(dest) == 2 else box_of(dest, complaint)[:2]
        sides = (0, setsurface, setcolor), (self._full_row(), unsetsurface, unsetcolor)
        for flipped, picture, colour in sides:
            pixel = None if colour is None else checked(surface)._pixel_of(colour)
            for y, row in enumerate(self._bits):
                for start, end in runs(row ^ flipped):
                    if pixel is not None:
                        edges = dx + start, dy + y, dx + end, dy + y + 1
                        surface._change(_orders.FILL, pixel, *edges, 0)
                    if picture is None or y >= checked(picture)._h or not 0 <= dy + y < surface._h:
                        continue
                    for x in range(max(start, -dx), min(end, picture._w, surface._w - dx)):
                        surface._put(dx + x, dy + y, picture._get(x, y) | surface._solid)
        return surface


MaskType = Mask


def _area(region: dict[int, int]) -> int:
    return sum(map(int.bit_count, region.values()))


def _asked(surface: Surface, code: int, *numbers: int) -> Mask:
    made = Mask((surface._w, surface._h))
    if words := (made._w + 31) // 32:
        data, step = ask(words * made._h, code, surface._id, *numbers).tobytes(), 4 * words
        made._bits = [
            int.from_bytes(data[at : at + step], "little") for at in range(0, len(data), step)
        ]
    return made


def from_surface(surface: Surface, threshold: int = 127) -> Mask:
    return _asked(checked(surface), _orders.READ_MASK, whole(threshold))


def from_threshold(
    surface: Surface,
    color: Any,
    threshold: Any = (0, 0, 0, 255),
    othersurface: Surface | None = None,
    palette_colors: int = 1,
) -> Mask:
    pixel, reach = checked(surface)._pixel_of(color), surface._pixel_of(threshold)
    other = (False,) if othersurface is None else (True, checked(othersurface, 4)._id)
    return _asked(surface, _orders.READ_LIKENESS, pixel, reach, *other)
