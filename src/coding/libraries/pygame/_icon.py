"""Windows' ICO files, which programs load for their window's icon."""

import struct

from recess_run import media

from . import base, image
from .surface import Surface

LARGEST_SIDE = 256


def _row_length(width: int, bits: int) -> int:
    return (width * bits + 31) // 32 * 4


def _field(data: bytes, row: int, x: int, bits: int) -> int:
    """Of a row that has several pixels in a byte."""
    at, offset = divmod(x * bits, 8)
    return (data[row + at] >> (8 - bits - offset)) % 2**bits


def _bitmap(data: bytes) -> Surface:
    """A header, a palette, the rows from the bottom up, and the same rows of a mask."""
    palette, width, both_heights, _, bits, _, _, _, _, colours = struct.unpack_from(
        "<IiiHHIIiiI", data
    )
    height = both_heights // 2
    if not (0 < width <= LARGEST_SIDE >= height > 0 and bits in (1, 4, 8, 24, 32)):
        raise ValueError
    rows = palette + (4 * (colours or 2**bits) if bits <= 8 else 0)
    mask = rows + height * _row_length(width, bits)
    pixels = bytearray()
    for y in range(height):
        row, mask_row = rows + y * _row_length(width, bits), mask + y * _row_length(width, 1)
        for x in range(width):
            at = palette + 4 * _field(data, row, x, bits) if bits <= 8 else row + x * bits // 8
            pixels += data[at : at + 3]
            masked_alpha = 0 if bits == 24 else data[at + 3]
            pixels.append(masked_alpha if _field(data, mask_row, x, 1) else 255)
    return image.frombytes(pixels, (width, height), "BGRA", flipped=True)


def picture_in(data: bytes, path: str) -> Surface:
    """The file's longest picture, which is its best."""
    try:
        (count,) = struct.unpack_from("<H", data, 4)
        length, start = max(struct.unpack_from("<II", data, 14 + 16 * n) for n in range(count))
        best = data[start : start + length]
        return image._decoded(best, path) if best.startswith(b"\x89PNG") else _bitmap(best)
    except (struct.error, IndexError, ValueError):
        raise media.unreadable(base.error("Unsupported image format"), path) from None
