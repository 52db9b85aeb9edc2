"""From the names that a program gives its fonts to CSS families."""

import json
import os
import struct
from functools import lru_cache
from typing import Any

from recess_run import media, page
from recess_run.project import FOLDER

from . import resources

_FAMILY_NAME_IDS = (1, 4, 16)

_loaded: dict[str, str] = {}


def _names_in(font: bytes) -> set[str]:
    """The family names in a TrueType or OpenType file's `name` table."""
    (tables,) = struct.unpack_from(">H", font, 4)
    directory = [struct.unpack_from(">4s4xI4x", font, 12 + 16 * n) for n in range(tables)]
    start = dict(directory)[b"name"]
    count, strings = struct.unpack_from(">2xHH", font, start)
    names = set()
    for n in range(count):
        platform, name_id, length, offset = struct.unpack_from(">H4xHHH", font, start + 6 + 12 * n)
        if name_id in _FAMILY_NAME_IDS:
            first = start + strings + offset
            encoding = "latin-1" if platform == 1 else "utf-16-be"
            names.add(font[first : first + length].decode(encoding, "replace"))
    return names


def load_font(path: Any) -> None:
    """Makes a font file known by the name of its family."""
    if resources.is_built_in(path):
        return page.noted("standIn", os.fspath(path))
    found = media.find(resources.resolve(path), "font")
    with open(f"{FOLDER}/{found}", "rb") as file:
        try:
            names = _names_in(file.read())
        except (struct.error, KeyError):
            raise ValueError(f"{path} is not a TrueType or OpenType font") from None
    _loaded.update({name.lower(): media.font_family(found) for name in names})
    families_of.cache_clear()


def _family_of(name: str) -> str:
    if name.lower() in _loaded:
        return _loaded[name.lower()]
    if name.lower().endswith((".ttf", ".otf")) and not resources.is_built_in(name):
        try:
            return media.font_family(media.find(resources.resolve(name), "font"))
        except FileNotFoundError:
            page.noted("standIn", name)
    return json.dumps(name, ensure_ascii=False)


@lru_cache(maxsize=64)
def families_of(names: tuple[Any, ...]) -> str:
    """Each is followed by a comma, since the worker adds the plain font."""
    return "".join(f"{_family_of(os.fspath(name))}, " for name in names if name)
