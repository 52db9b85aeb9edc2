"""The picture of a text, with its outline, shadow, gradient and angle."""

from functools import lru_cache
from math import ceil, cos, sin, tau
from typing import Any, NamedTuple

import pygame
from pygame import SRCALPHA, Surface
from pygame.color import packed, unpacked
from recess_run.page import noted

from .loaders import fonts

# An outline and a shadow are measured in these shares of the font's size.
OUTLINE_UNIT = 1 / 24
SHADOW_UNIT = 1 / 18
BLACK = packed("black")
MOST_KEPT_PIXELS = 2_000_000


class Style(NamedTuple):
    """Its colours are packed."""

    fontsize: float
    color: int
    align: float
    fontname: str | None = None
    sysfontname: str | None = None
    bold: bool = False
    italic: bool = False
    underline: bool = False
    antialias: bool = True
    width: float | None = None
    widthem: float | None = None
    lineheight: float = 1.0
    background: int | None = None
    gcolor: int | None = None
    owidth: float = 0
    ocolor: int = BLACK
    shadow: tuple[float, float] | None = None
    scolor: int = BLACK
    alpha: float = 1.0
    angle: float = 0


_kept: dict[tuple[str, Style], Surface] = {}
_kept_pixels = 0


@lru_cache(100)
def _font(name: str | None, system: str | None, size: int, *manner: bool) -> Any:
    try:
        path = name and fonts.load(name)
    except KeyError:
        noted("standIn", str(name))
        path = pygame.font.match_font(name)
    font = pygame.font.SysFont(system, size) if system else pygame.font.Font(path or None, size)
    font.bold, font.italic, font.underline = manner
    return font


def font_of(style: Style) -> Any:
    manner = map(bool, (style.bold, style.italic, style.underline))
    return _font(style.fontname, style.sysfontname, round(style.fontsize), *manner)


def wrapped(text: str, style: Style) -> list[str]:
    """Breaks at spaces only, so a long word may stick out."""
    paragraphs = [line.rstrip(" ") for line in text.replace("\t", "    ").split("\n")]
    room = style.width or (style.widthem and style.widthem * style.fontsize)
    if not room:
        return paragraphs
    font, lines = font_of(style), []
    for paragraph in paragraphs:
        first, *words = paragraph.split(" ")
        lines.append(first)
        for word in words:
            if not lines[-1].strip() or font.size(f"{lines[-1]} {word}")[0] <= room:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return lines


@lru_cache(4)
def gradient(top: int, bottom: int, size: tuple[int, int]) -> Surface:
    """Its colours are packed."""
    column = Surface((1, size[1]))
    for y in range(size[1]):
        column.set_at((0, y), unpacked(top).lerp(unpacked(bottom), y / max(1, size[1] - 1)))
    return pygame.transform.scale(column, size)


def _line(text: str, font: Any, style: Style) -> Surface:
    if style.gcolor is None:
        return font.render(text, style.antialias, unpacked(style.color))
    # The colour changes over the lower half of the letters' height above the line.
    line = font.render(text, style.antialias, unpacked(style.gcolor))
    middle = font.get_ascent() // 2
    shade = Surface((line.get_width(), font.get_ascent() + 1))
    shade.fill(unpacked(style.color))
    fading = gradient(style.color, style.gcolor, (line.get_width(), shade.get_height() - middle))
    shade.blit(fading, (0, middle))
    line.fill("black", shade.get_rect(), pygame.BLEND_RGB_MULT)
    line.blit(shade, (0, 0), None, pygame.BLEND_RGB_ADD)
    return line


def _plain(text: str, style: Style) -> Surface:
    font = font_of(style)
    lines = [_line(line, font, style) for line in wrapped(text, style)]
    if len(lines) == 1:
        return lines[0]
    width, spacing = max(line.get_width() for line in lines), font.get_linesize() * style.lineheight
    whole = Surface((width, round((len(lines) - 1) * spacing) + lines[-1].get_height()), SRCALPHA)
    for n, line in enumerate(lines):
        whole.blit(line, (round(style.align * (width - line.get_width())), round(n * spacing)))
    return whole


def _outlined(text: str, style: Style) -> Surface:
    inner = _plain(text, style)
    if style.owidth <= 0:
        return inner
    edge = _plain(text, style._replace(color=style.ocolor, gcolor=None))
    reach = ceil(style.owidth * style.fontsize * OUTLINE_UNIT)
    whole = Surface(inner.get_rect().inflate(2 * reach, 2 * reach).size, SRCALPHA)
    turns = [n * tau / (8 * reach) for n in range(8 * reach)]
    for dx, dy in {(round(reach * cos(turn)), round(reach * sin(turn))) for turn in turns}:
        whole.blit(edge, (reach + dx, reach + dy))
    whole.blit(inner, (reach, reach))
    return whole


def _shadowed(text: str, style: Style) -> Surface:
    front = _outlined(text, style)
    if not style.shadow:
        return front
    back = _plain(text, style._replace(color=style.scolor, gcolor=None))
    dx, dy = (ceil(units * style.fontsize * SHADOW_UNIT) for units in style.shadow)
    inset = (front.get_width() - back.get_width()) // 2
    whole = Surface((front.get_width() + abs(dx), front.get_height() + abs(dy)), SRCALPHA)
    whole.blit(back, (max(0, dx) + inset, max(0, dy) + inset))
    whole.blit(front, (max(0, -dx), max(0, -dy)))
    return whole


def _made(text: str, style: Style) -> Surface:
    if style.angle:
        flat = picture_of(text, style._replace(angle=0))
        if style.angle % 90 == 0:
            return pygame.transform.rotate(flat, style.angle)
        return pygame.transform.rotozoom(flat, style.angle, 1)
    picture = _shadowed(text, style)
    if style.background is not None:
        letters, picture = picture, Surface(picture.get_size(), SRCALPHA)
        picture.fill(unpacked(style.background))
        picture.blit(letters, (0, 0))
    if style.alpha < 1:
        fading = (255, 255, 255, round(max(0, style.alpha) * 255))
        picture.fill(fading, None, pygame.BLEND_RGBA_MULT)
    return picture


def _area(picture: Surface) -> int:
    return (picture.get_width() + 20) * (picture.get_height() + 20)


def picture_of(text: str, style: Style) -> Surface:
    """The latest are kept, since most texts are the same from one frame to the next."""
    global _kept_pixels
    picture = _kept.pop((text, style), None)
    if picture is None:
        picture = _made(text, style)
        _kept_pixels += _area(picture)
        while _kept_pixels > MOST_KEPT_PIXELS and _kept:
            _kept_pixels -= _area(_kept.pop(next(iter(_kept))))
    _kept[text, style] = picture
    return picture
