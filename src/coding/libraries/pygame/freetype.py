"""The common part of `pygame.freetype`, on `pygame.font`. Its text is cut close to the ink."""

from collections.abc import Sequence
from typing import Any

from . import base, font
from .rect import Rect
from .surface import Surface
from .transform import rotate

STYLE_NORMAL, STYLE_STRONG, STYLE_OBLIQUE, STYLE_UNDERLINE, STYLE_DEFAULT = 0, 1, 2, 4, 255

get_default_font = font.get_default_font


def init(*_: object, **__: object) -> None:
    base.start("freetype")


def quit() -> None:
    base.end("freetype")


def get_init() -> bool:
    return "freetype" in base.started


class Font:
    fgcolor: Any = (0, 0, 0)
    bgcolor: Any = None
    strong = oblique = underline = origin = pad = False
    antialiased = True
    style = STYLE_NORMAL
    rotation = 0

    def __init__(self, file: Any, size: float = 0, *_: object, **__: object) -> None:
        base.require("freetype")
        self.path = file or font.DEFAULT
        self.size = size
        self._plain(size, STYLE_NORMAL)

    def _plain(self, size: float, style: int) -> font.Font:
        style = self.style if style == STYLE_DEFAULT else style
        plain = object.__new__(font.Font)
        plain._open(self.path, size or self.size)
        plain.bold = self.strong or bool(style & STYLE_STRONG)
        plain.italic = self.oblique or bool(style & STYLE_OBLIQUE)
        plain.underline = self.underline or bool(style & STYLE_UNDERLINE)
        return plain

    def render(
        self,
        text: str,
        fgcolor: Any = None,
        bgcolor: Any = None,
        style: int = STYLE_DEFAULT,
        rotation: int = 0,
        size: float = 0,
    ) -> tuple[Surface, Rect]:
        """The rectangle's corner is the ink's, measured right and up from the text's origin."""
        plain = self._plain(size, style)
        colour, background = fgcolor or self.fgcolor, bgcolor or self.bgcolor
        whole = plain.render(text, self.antialiased, colour)
        ink = whole.get_rect() if self.pad else whole.get_bounding_rect()
        if background:
            whole = plain.render(text, self.antialiased, colour, background)
        surface = rotate(whole.subsurface(ink), rotation or self.rotation)
        return surface, Rect((ink.x, plain.get_ascent() - ink.y), surface.get_size())

    def render_to(
        self, surf: Surface, dest: Sequence[float], text: str, *args: Any, **named: Any
    ) -> Rect:
        surface, ink = self.render(text, *args, **named)
        place = (dest[0] + ink.x, dest[1] - ink.y) if self.origin else (dest[0], dest[1])
        surf.blit(surface, place)
        return Rect(place, ink.size)

    def get_rect(
        self, text: str, style: int = STYLE_DEFAULT, rotation: int = 0, size: float = 0
    ) -> Rect:
        return self.render(text, None, None, style, rotation, size)[1]

    def get_sized_height(self, size: float = 0) -> int:
        return self._plain(size, STYLE_NORMAL).get_linesize()


def SysFont(name: Any, size: float, bold: int = False, italic: int = False) -> Font:
    found = Font(font.match_font(name), size)
    found.strong, found.oblique = bool(bold), bool(italic)
    return found
