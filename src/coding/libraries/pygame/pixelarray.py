"""`PixelArray`: a surface's pixels by index and slice. The surface is locked while one is open."""

import math
from collections.abc import Callable, Iterator
from operator import index
from typing import Any, Self

from pygame._numbers import swapped
from pygame.color import Color
from pygame.surface import Surface, checked

Axis = tuple[int, int, int]
"""A length, and how far one step along it goes in x and in y."""

_WEIGHTS = (0.299, 0.587, 0.114)
_WHITE = 0xFFFFFFFF
_BLACK = 0xFF000000


def _nearness(distance: float, weights: Any) -> Callable[[int, int], bool]:
    if not 0 <= distance <= 1:
        raise ValueError("distance must be in the range from 0.0 to 1.0")
    if len(weights) != 3 or min(weights) < 0 or not sum(weights):
        raise ValueError("weights must be three positive numbers")
    if not distance:
        return int.__eq__
    shares = [(8 * place, weight / sum(weights)) for place, weight in enumerate(weights)]

    def near(a: int, b: int) -> bool:
        squares = (share * ((a >> at & 255) - (b >> at & 255)) ** 2 for at, share in shares)
        return math.sqrt(sum(squares)) / 255 <= distance

    return near


class PixelArray:
    __module__ = "pygame"
    _open = False

    def __init__(self, surface: Surface) -> None:
        self._view(checked(surface), 0, 0, ((surface._w, 1, 0), (surface._h, 0, 1)))
        self._whole: PixelArray | None = None
        surface.lock()
        self._open = True

    def _view(self, surface: Surface, x: int, y: int, axes: tuple[Axis, ...]) -> None:
        self._surface, self._x, self._y, self._axes = surface, x, y, axes

    def _part(self, x: int, y: int, axes: tuple[Axis, ...]) -> "PixelArray":
        part = object.__new__(PixelArray)
        part._view(self._surface, x, y, axes)
        part._whole = self._whole if self._whole is not None else self
        return part

    def close(self) -> None:
        if self._open:
            self._open = False
            self._surface.unlock()

    def __del__(self) -> None:
        self.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: Any) -> None:
        self.close()

    @property
    def surface(self) -> Surface:
        return self._surface

    @property
    def itemsize(self) -> int:
        return self._surface.get_bytesize()

    @property
    def ndim(self) -> int:
        return len(self._axes)

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(length for length, _, _ in self._axes)

    @property
    def strides(self) -> tuple[int, ...]:
        pitch = self._surface.get_pitch()
        return tuple(dx * self.itemsize + dy * pitch for _, dx, dy in self._axes)

    def __len__(self) -> int:
        return self._axes[0][0]

    def __iter__(self) -> Iterator[Any]:
        return (self[at] for at in range(len(self)))

    def __contains__(self, colour: Any) -> bool:
        return self._surface._pixel_of(colour) in self._pixels()

    def __repr__(self) -> str:
        columns = list(self) if self.ndim == 1 else [list(column) for column in self]
        return f"PixelArray({columns})"

    def _select(self, key: Any) -> tuple[int, int, tuple[Axis, ...]]:
        if not (self if self._whole is None else self._whole)._open:
            raise ValueError("Operation on closed PixelArray.")
        keys = key if isinstance(key, tuple) else (key,)
        if len(keys) > len(self._axes):
            raise IndexError("too many indices for the array")
        x, y = self._x, self._y
        kept: tuple[Axis, ...] = ()
        for part, (length, dx, dy) in zip(keys, self._axes, strict=False):
            if isinstance(part, slice) or part is ...:
                steps = range(length) if part is ... else range(length)[part]
                kept += ((len(steps), dx * steps.step, dy * steps.step),)
                start = steps.start
            elif -length <= index(part) < length:
                start = part % length
            else:
                raise IndexError("array index out of range")
            x += dx * start
            y += dy * start
        return x, y, kept + self._axes[len(keys) :]

    def _places(self) -> Iterator[tuple[int, int]]:
        """Column after column."""
        (columns, ax, ay), (rows, bx, by) = (*self._axes, (1, 0, 0))[:2]
        for a in range(columns):
            for b in range(rows):
                yield self._x + a * ax + b * bx, self._y + a * ay + b * by

    def _pixels(self) -> list[int]:
        return [self._surface._get(x, y) for x, y in self._places()]

    def _store(self, pixels: list[int]) -> None:
        surface = self._surface
        for (x, y), pixel in zip(self._places(), pixels, strict=True):
            surface._put(x, y, pixel | surface._solid)

    def __getitem__(self, key: Any) -> Any:
        x, y, axes = self._select(key)
        if not axes:
            return swapped(self._surface._get(x, y) ^ self._surface._solid)
        return self._part(x, y, axes) if all(length for length, _, _ in axes) else None

    def __setitem__(self, key: Any, value: Any) -> None:
        x, y, axes = self._select(key)
        if axes:
            self._part(x, y, axes)._assign(value)
        else:
            self._surface._put(x, y, self._surface._pixel_of(value))

    def _assign(self, value: Any) -> None:
        columns, rows = (*self.shape, 1)[:2]
        if isinstance(value, PixelArray):
            given, (its_columns, its_rows) = value._pixels(), (*value.shape, 1)[:2]
        elif isinstance(value, (int, tuple, str, Color)):
            given, its_columns, its_rows = [self._surface._pixel_of(value)], 1, 1
        else:
            given = [self._surface._pixel_of(colour) for colour in value]
            its_columns, its_rows = len(given), 1
        if its_columns not in (1, columns) or its_rows not in (1, rows):
            raise ValueError("array sizes do not match")
        self._store(
            [
                given[column % its_columns * its_rows + row % its_rows]
                for column in range(columns)
                for row in range(rows)
            ]
        )

    def transpose(self) -> "PixelArray":
        return self._part(self._x, self._y, (*self._axes, (1, 0, 0))[1::-1])

    def _array_of(self, pixels: list[int]) -> "PixelArray":
        """On a new surface of this one's shape."""
        made = PixelArray(self._surface._alike(*(*self.shape, 1)[:2]))
        made._store(pixels)
        return made

    def make_surface(self) -> Surface:
        with self._array_of(self._pixels()) as made:
            return made.surface

    def replace(
        self, color: Any, repcolor: Any, distance: float = 0, weights: Any = _WEIGHTS
    ) -> None:
        surface, near = self._surface, _nearness(distance, weights)
        old, new = surface._pixel_of(color), surface._pixel_of(repcolor)
        for x, y in self._places():
            if near(surface._get(x, y), old):
                surface._put(x, y, new)

    def extract(self, color: Any, distance: float = 0, weights: Any = _WEIGHTS) -> "PixelArray":
        sought, near = self._surface._pixel_of(color), _nearness(distance, weights)
        return self._array_of([_WHITE if near(p, sought) else _BLACK for p in self._pixels()])

    def compare(
        self, array: "PixelArray", distance: float = 0, weights: Any = _WEIGHTS
    ) -> "PixelArray":
        if array.shape != self.shape:
            raise ValueError("array sizes do not match")
        matches = map(_nearness(distance, weights), self._pixels(), array._pixels())
        return self._array_of([_WHITE if match else _BLACK for match in matches])
