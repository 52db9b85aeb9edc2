"""Text as surfaces. The browser draws the letters."""

import json
import os
from collections.abc import Iterable
from functools import lru_cache
from math import ceil
from typing import Any, NamedTuple

import pygame_media as host  # pyright: ignore[reportMissingModuleSource]
from recess_run import media
from recess_run.mistakes import explained

from . import _orders, base, sysfont
from .color import packed
from .constants import SRCALPHA
from .surface import Surface
from .sysfont import get_fonts as get_fonts
from .sysfont import match_font as match_font

DEFAULT = "freesansbold.ttf"
# With no name, pygame's own font is drawn at this share of the size asked for.
DEFAULT_SHARE = 0.6875
LARGEST = 2000
LONGEST_TEXT = 10_000


class Extent(NamedTuple):
    width: int
    ink_below: int
    ascent: int
    descent: int


@lru_cache(500)
def _measure(css: str, text: str) -> Extent:
    return Extent(*json.loads(host.measure(css, text)))


def _line_of(text: object) -> str:
    if isinstance(text, bytes):
        text = text.decode("latin-1")
    if not isinstance(text, str | None):
        raise explained(TypeError("text must be a unicode or bytes"), "notText", "text")
    if text and len(text) > LONGEST_TEXT:
        raise base.error("Width or height is too large")
    return (text or "").rstrip("\n")


def init() -> None:
    base.start("font")


def quit() -> None:
    base.end("font")


def get_init() -> bool:
    return "font" in base.started


def get_default_font() -> str:
    return DEFAULT


class Font:
    bold = italic = underline = strikethrough = False

    def __init__(self, filename: Any = None, size: int = 20) -> None:
        base.require("font")
        self._open(filename, size)

    def _open(self, file: Any, size: float) -> None:
        name = DEFAULT if file is None else os.fsdecode(getattr(file, "name", file))
        name = os.fsdecode(file) if isinstance(file, os.PathLike) else name
        self.name = os.path.splitext(os.path.basename(name))[0]
        self._em = min(LARGEST, max(1, int(size * (DEFAULT_SHARE if file is None else 1))))
        self._is_default = name.lower() == DEFAULT and not os.path.isfile(name)
        known = (sysfont.SANS, True, False) if self._is_default else None
        known = known or (None if os.path.isfile(name) else sysfont.described(name))
        known = known or (media.font_family(media.find(name, "font")), False, False)
        self._family, self._heavy, self._slanted = known

    @property
    def _css(self) -> str:
        slant = "italic " if self.italic or self._slanted else ""
        weight = "bold " if self.bold or self._heavy else ""
        return f"{slant}{weight}{self._em}px {self._family}"

    def get_ascent(self) -> int:
        return ceil(self._em * 0.8) if self._is_default else _measure(self._css, "").ascent

    def get_descent(self) -> int:
        return -(int(self._em * 0.2) if self._is_default else _measure(self._css, "").descent)

    def get_height(self) -> int:
        return self.get_ascent() - self.get_descent()

    def get_linesize(self) -> int:
        return ceil(self._em * 1.09) if self._is_default else self.get_height()

    def size(self, text: str) -> tuple[int, int]:
        extents = [_measure(self._css, line) for line in _line_of(text).split("\n")]
        last = max(self.get_height(), self.get_ascent() + extents[-1].ink_below)
        return max(each.width for each in extents), last + self.get_linesize() * (len(extents) - 1)

    def metrics(self, text: str) -> list[tuple[int, int, int, int, int]]:
        extents = (_measure(self._css, letter) for letter in text)
        return [(0, each.width, -each.ink_below, self.get_ascent(), each.width) for each in extents]

    def render(
        self, text: Any, antialias: object, color: Any, background: Any = None, **more: Any
    ) -> Surface:
        background = more.get("bgcolor", background)
        ink, css = packed(color), self._css
        surface = Surface(self.size(text), SRCALPHA)
        _orders.flush()
        rules = bool(self.underline), bool(self.strikethrough)
        places = self.get_ascent(), self.get_linesize(), self._em
        host.letter(surface._id, css, _line_of(text), ink, bool(antialias), *places, *rules)
        if background is None:
            return surface
        backed = Surface(surface.get_size())
        backed.fill(background)
        backed.blit(surface, (0, 0))
        return backed

    def get_bold(self) -> bool:
        return self.bold

    def set_bold(self, bold: object) -> None:
        self.bold = bool(bold)

    def get_italic(self) -> bool:
        return self.italic

    def set_italic(self, italic: object) -> None:
        self.italic = bool(italic)

    def get_underline(self) -> bool:
        return self.underline

    def set_underline(self, underline: object) -> None:
        self.underline = bool(underline)

    def get_strikethrough(self) -> bool:
        return self.strikethrough

    def set_strikethrough(self, strikethrough: object) -> None:
        self.strikethrough = bool(strikethrough)


FontType = Font


def SysFont(
    name: str | Iterable[str] | None, size: int, bold: int = False, italic: int = False
) -> Font:
    """A name that is not known gives pygame's own font."""
    font = Font(match_font(name), size)
    font.bold, font.italic = bool(bold), bool(italic)
    return font
