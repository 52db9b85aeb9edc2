"""The part of `Surface` that knows its size, its format and its single pixels."""

from typing import Any, NoReturn

from recess_run.mistakes import unsupported

from pygame import _orders
from pygame._numbers import Box, box_of, signed, swapped, whole_pair
from pygame._orders import MOST_WAITING, PUT, READ, Lease, add, ask, flush, order, packer, queue
from pygame.base import error
from pygame.color import Color, packed, unpacked
from pygame.rect import Rect, new_rect

SOLID = 0xFF000000
LONGEST_SIDE = 65535
_FEW_ROWS = 3
_BAND = 32
_BAD_POSITION = "position must be a sequence of two numbers"
_pack_put = packer(5)


class Pixels:
    __slots__ = (
        "_id",
        "_lease",
        "_w",
        "_h",
        "_depth",
        "_solid",
        "_edges",
        "_rows",
        "_origin",
        "_locks",
        "__weakref__",
    )

    _solid: int
    """What is or-ed into every pixel: SOLID, or 0 where each has its own alpha."""
    _edges: Box
    """The clip's left, top, right and bottom."""
    _rows: dict[int, memoryview]
    """Rows that have been read. Subsurfaces share their parent's, and drawing empties it."""
    _origin: tuple[int, int, tuple[Lease, int, int]]
    """Where this lies in the surface that owns the pixels, and that one's lease and size."""

    def _allocate(self, width: int, height: int, solid: int) -> None:
        if not (0 <= width <= LONGEST_SIDE and 0 <= height <= LONGEST_SIDE):
            too_large = min(width, height) >= 0
            raise error(
                "Width or height is too large" if too_large else "Invalid resolution for Surface"
            )
        self._begin(Lease(width * height), width, height, solid)
        self._rows = {}
        self._origin = (0, 0, (self._lease, width, height))
        order(_orders.CREATE, self._id, width, height, solid)

    def _begin(self, lease: Lease, width: int, height: int, solid: int) -> None:
        self._lease = lease
        self._id = lease.id
        self._w = width
        self._h = height
        self._depth = 32
        self._solid = solid
        self._edges = (0, 0, width, height)
        self._locks = 0

    def _change(self, code: int, *numbers: float) -> None:
        self._rows.clear()
        order(code, self._id, *numbers)

    def _pixel_of(self, colour: Any) -> int:
        if isinstance(colour, int):
            return swapped(colour) | self._solid
        return packed(colour) | self._solid

    def _read(self) -> memoryview:
        """All the pixels, row after row."""
        return ask(self._w * self._h, READ, self._id, 0, self._h)

    def _write(self, pixels: Any) -> None:
        """Takes what `_read` gives: a buffer with red, green, blue and alpha for each pixel."""
        data = bytes(pixels)
        self._rows.clear()
        add(packer(2)(_orders.WRITE, self._id) + data + bytes(len(data) % 8))
        flush()

    def _get(self, x: int, y: int) -> int:
        left, top, _ = self._origin
        row = self._rows.get(top + y)
        if row is None:
            row = self._fetch(top + y)
        return row[left + x]

    def _fetch(self, y: int) -> memoryview:
        """A program that has read a few rows since it last drew is likely to read many."""
        owner, width, height = self._origin[2]
        band = _BAND if len(self._rows) >= _FEW_ROWS else 1
        top = y - y % band
        count = min(band, height - top)
        pixels = ask(width * count, READ, owner.id, top, count)
        for row in range(count):
            self._rows[top + row] = pixels[row * width : (row + 1) * width]
        return self._rows[y]

    def _put(self, x: int, y: int, pixel: int) -> None:
        add(_pack_put(PUT, self._id, x, y, pixel))
        if self._rows and (row := self._rows.get(self._origin[1] + y)) is not None:
            row[self._origin[0] + x] = pixel
        if len(queue) > MOST_WAITING:
            flush()

    def _inside(self, position: Any) -> tuple[int, int]:
        x, y = whole_pair(position, _BAD_POSITION)
        if not (0 <= x < self._w and 0 <= y < self._h):
            raise IndexError("pixel index out of range")
        return x, y

    def get_at(self, position: Any, /) -> Color:
        if type(position) is tuple and len(position) == 2:
            x, y = position
            if type(x) is int is type(y) and 0 <= x < self._w and 0 <= y < self._h:
                return unpacked(self._get(x, y))
        return unpacked(self._get(*self._inside(position)))

    def get_at_mapped(self, position: Any, /) -> int:
        return signed(swapped(self._get(*self._inside(position)) ^ self._solid))

    def set_at(self, position: Any, color: Any, /) -> None:
        x, y = position if type(position) is tuple and len(position) == 2 else (None, None)
        if type(x) is not int or type(y) is not int:
            x, y = whole_pair(position, _BAD_POSITION)
        left, top, right, bottom = self._edges
        if left <= x < right and top <= y < bottom:
            self._put(x, y, self._pixel_of(color))

    def map_rgb(self, *color: Any) -> int:
        pixel = packed(color[0] if len(color) == 1 else color)
        return signed(swapped(pixel & ~self._solid))

    def unmap_rgb(self, mapped_int: int, /) -> Color:
        return unpacked(swapped(mapped_int) | self._solid)

    def get_size(self) -> tuple[int, int]:
        return self._w, self._h

    def get_width(self) -> int:
        return self._w

    def get_height(self) -> int:
        return self._h

    def get_rect(self, *positional: Any, **attributes: Any) -> Rect:
        if positional:
            raise TypeError("get_rect only accepts keyword arguments")
        rect = new_rect(0, 0, self._w, self._h)
        for name, value in attributes.items():
            setattr(rect, name, value)
        return rect

    def get_frect(self, **attributes: Any) -> Any:
        import pygame

        rect = pygame.FRect(0, 0, self._w, self._h)
        for name, value in attributes.items():
            setattr(rect, name, value)
        return rect

    def set_clip(self, *rect: Any) -> None:
        x, y, w, h = 0, 0, self._w, self._h
        if len(rect) > 1 or rect and rect[0] is not None:
            given = rect[0] if len(rect) == 1 else rect
            x, y, w, h = box_of(given, "invalid rectstyle object", ValueError)
        self._edges = (max(x, 0), max(y, 0), min(x + w, self._w), min(y + h, self._h))
        order(_orders.CLIP, self._id, *self._edges)

    def get_clip(self) -> Rect:
        left, top, right, bottom = self._edges
        return new_rect(left, top, right - left, bottom - top)

    def lock(self) -> None:
        self._locks += 1

    def unlock(self) -> None:
        self._locks = max(0, self._locks - 1)

    def mustlock(self) -> bool:
        return False

    def get_locked(self) -> bool:
        return self._locks > 0

    def get_locks(self) -> tuple[Any, ...]:
        return (self,) * self._locks

    def get_bitsize(self) -> int:
        return self._depth

    def get_bytesize(self) -> int:
        return (self._depth + 7) // 8

    def get_pitch(self) -> int:
        return (self._origin[2][1] * self.get_bytesize() + 3) // 4 * 4

    def get_masks(self) -> Box:
        return 0xFF0000, 0xFF00, 0xFF, SOLID ^ self._solid

    def get_shifts(self) -> Box:
        return 16, 8, 0, 0 if self._solid else 24

    def get_losses(self) -> Box:
        return 0, 0, 0, 8 if self._solid else 0

    def get_buffer(self) -> Any:
        from pygame._buffer import BufferProxy

        return BufferProxy(self)

    def get_view(self, kind: str = "2", /) -> Any:
        if str(kind) not in ("0", "1", "2"):
            raise unsupported(f"Surface.get_view({kind!r})")
        return self.get_buffer()

    def _no_palette(self, *_arguments: Any) -> NoReturn:
        if self._depth == 8:
            raise unsupported("Surface.set_palette")
        raise error("Surface has no palette")

    get_palette = get_palette_at = set_palette = set_palette_at = _no_palette
