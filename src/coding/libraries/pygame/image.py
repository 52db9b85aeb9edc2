"""Pictures from files and from bytes."""

import json
import os
from collections.abc import Sequence
from typing import Any

import pygame_media as host  # pyright: ignore[reportMissingModuleSource]
from recess_run import media
from recess_run.project import FOLDER

from . import _orders, base
from .constants import SRCALPHA
from .surface import Surface

# Programs often load a picture afresh in every frame.
MOST_KEPT_PIXELS = 4_000_000
ICON_SIGN = b"\0\0\1\0"
FORMATS = ("RGB", "BGR", "RGBX", "RGBA", "ARGB", "BGRA")

_kept: dict[bytes | str, Surface] = {}


def _decoded(data: bytes, path: str) -> Surface:
    """A PNG file is read from its bytes. The page has decoded the other kinds, by their paths."""
    if data.startswith(ICON_SIGN):
        from ._icon import picture_in

        return picture_in(data, path)
    if not (facts := json.loads(host.decode(data, path))):
        raise media.unreadable(base.error("Unsupported image format"), path)
    surface = Surface(facts["size"], SRCALPHA if facts["blends"] else 0)
    _orders.flush()
    host.takeDecoded(surface._id)
    surface.set_colorkey(facts["key"])
    return surface


def _load(data: bytes, path: str) -> Surface:
    key = data or path
    surface = _kept[key] = _kept.pop(key, None) or _decoded(data, path)
    while sum(each.get_width() * each.get_height() for each in _kept.values()) > MOST_KEPT_PIXELS:
        del _kept[next(iter(_kept))]
    return surface.copy() if key in _kept else surface


def load(file: Any, namehint: str = "") -> Surface:
    if hasattr(file, "read"):
        name = getattr(file, "name", None)
        return _load(file.read(), media.find(name, "image") if name else namehint)
    path = media.find(file, "image")
    with open(f"{FOLDER}/{path}", "rb") as opened:
        return _load(opened.read(), path)


load_basic = load_extended = load


def get_extended() -> bool:
    return True


def _png_of(surface: Surface) -> bytes:
    _orders.flush()
    return host.encode(surface._id).to_bytes()


def save(surface: Surface, file: Any, namehint: str = "") -> None:
    """Always in the PNG format, which programs know by its bytes whatever the name."""
    if hasattr(file, "write"):
        file.write(_png_of(surface))
    else:
        with open(os.fspath(file), "wb") as opened:
            opened.write(_png_of(surface))


def _rearranged(data: bytes, given: str, wanted: str, rows: int, flipped: bool) -> bytes:
    if not {given, wanted} <= {*FORMATS}:
        raise ValueError("Unrecognized type of format")
    arranged = bytearray(b"\xff") * (len(data) // len(given) * len(wanted))
    for at, part in enumerate(wanted):
        if part in given and part != "X":
            arranged[at :: len(wanted)] = data[given.index(part) :: len(given)]
    if flipped and arranged:
        length = len(arranged) // rows
        return b"".join(arranged[n * length : (n + 1) * length] for n in reversed(range(rows)))
    return bytes(arranged)


def tobytes(surface: Surface, format: str, flipped: bool = False) -> bytes:
    data = surface._read().tobytes()
    return _rearranged(data, "RGBA", format, surface.get_height(), flipped)


def frombytes(bytes: Any, size: Sequence[int], format: str, flipped: bool = False) -> Surface:
    data = memoryview(bytes).tobytes()
    if format in FORMATS and len(data) != size[0] * size[1] * len(format):
        raise ValueError("String length does not equal format and resolution size")
    surface = Surface(size, SRCALPHA if "A" in format else 0)
    surface._write(_rearranged(data, format, "RGBA", size[1], flipped))
    return surface


tostring = tobytes
fromstring = frombuffer = frombytes
