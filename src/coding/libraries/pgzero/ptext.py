"""`draw.text` and `draw.textbox`: where the text goes. lettering.py makes its picture."""

from functools import lru_cache
from math import cos, radians, sin
from typing import Any

import pygame
from recess_run.mistakes import explained

from .box import Pair, bounds_of
from .lettering import Style, font_of, picture_of, wrapped

ACROSS = {"left": 0, "centerx": 0.5, "right": 1}
DOWN = {"top": 0, "centery": 0.5, "bottom": 1}
POINTS = {
    "topleft": (0, 0),
    "midtop": (0.5, 0),
    "topright": (1, 0),
    "midleft": (0, 0.5),
    "center": (0.5, 0.5),
    "midright": (1, 0.5),
    "bottomleft": (0, 1),
    "midbottom": (0.5, 1),
    "bottomright": (1, 1),
}
ALIGNMENTS = {"left": 0, "center": 0.5, "right": 1}
COLOURS = ("color", "background", "ocolor", "scolor", "gcolor")
PLACING = {*ACROSS, *DOWN, *POINTS, "pos", "anchor", "surf", "cache", "strip"}
LARGEST_IN_A_BOX = 256

# Programs set these, as they may on a desktop.
DEFAULT_FONT_NAME: str | None = None
DEFAULT_FONT_SIZE = 24
DEFAULT_COLOR = "white"

Drawn = tuple[pygame.Surface, tuple[int, int]]


def _style(text: object, options: dict[str, Any], across: float) -> Style:
    if not isinstance(text, str):
        kind = type(text).__name__
        raise explained(TypeError(f"text must be a str, not {kind}"), "notText", kind)
    fields = {"fontsize": DEFAULT_FONT_SIZE, "color": DEFAULT_COLOR, "align": across}
    fields |= {"fontname": DEFAULT_FONT_NAME} if "sysfontname" not in options else {}
    for name, value in options.items():
        if name in Style._fields:
            fields[name] = value
        elif name not in PLACING:
            error = TypeError(f"text() got an unexpected keyword argument {name!r}")
            raise explained(error, "keyword", name, [*PLACING, *Style._fields])
    for name in fields.keys() & COLOURS:
        fields[name] = pygame.color.packed(fields[name])
    if "shadow" in fields:
        fields["shadow"] = tuple(fields["shadow"])
    fields["align"] = ALIGNMENTS.get(fields["align"], fields["align"])
    return Style(**fields)


def _given(keywords: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in keywords.items() if value is not None}


def _place(text: str, style: Style, point: Pair, anchor: Pair, target: Any) -> Drawn:
    """The text turns about its anchor."""
    picture = picture_of(text, style)
    flat = picture_of(text, style._replace(angle=0)) if style.angle else picture
    width, height = flat.get_size()
    dx, dy = (0.5 - anchor[0]) * width, (0.5 - anchor[1]) * height
    if style.angle:
        sine, cosine = sin(radians(style.angle)), cos(radians(style.angle))
        dx, dy = dx * cosine + dy * sine, dy * cosine - dx * sine
    x, y = point[0] + dx - picture.get_width() / 2, point[1] + dy - picture.get_height() / 2
    corner = round(x), round(y)
    if target is not None:
        target.blit(picture, corner)
    return picture, corner


def draw(
    text: str,
    pos: Pair | None = None,
    fontname: str | None = None,
    fontsize: float | None = None,
    **keywords: Any,
) -> Drawn:
    options = _given({"fontname": fontname, "fontsize": fontsize, **keywords})
    x, y = (None, None) if pos is None else pos
    across, down = options.get("anchor", (0, 0))
    for name, value in options.items():
        if name in POINTS:
            (x, y), (across, down) = value, POINTS[name]
        elif name in ACROSS:
            x, across = value, ACROSS[name]
        elif name in DOWN:
            y, down = value, DOWN[name]
    style = _style(text, options, across)
    if x is None or y is None:
        raise ValueError("the text needs a position, such as (10, 20) or center=(100, 50)")
    target = keywords.get("surf", pygame.display.get_surface())
    return _place(text, style, (x, y), (across, down), target)


@lru_cache(200)
def _size_to_fit(text: str, style: Style, height: float) -> int:
    fits, too_big = 1, LARGEST_IN_A_BOX + 1
    while too_big - fits > 1:
        tried = style._replace(fontsize=(fits + too_big) // 2)
        font, lines = font_of(tried), wrapped(text, tried)
        tall = round((len(lines) - 1) * font.get_linesize() * style.lineheight) + font.get_height()
        if tall <= height and max(font.size(line)[0] for line in lines) <= (style.width or 0):
            fits = int(tried.fontsize)
        else:
            too_big = int(tried.fontsize)
    return fits


def drawbox(text: str, rect: object, fontname: str | None = None, **keywords: Any) -> Drawn:
    options = _given({"fontname": fontname, **keywords})
    left, top, width, height = bounds_of(rect)
    across, down = options.get("anchor", (0.5, 0.5))
    style = _style(text, options | {"width": width}, across)
    style = style._replace(fontsize=_size_to_fit(text, style, height))
    target = keywords.get("surf", pygame.display.get_surface())
    return _place(text, style, (left + across * width, top + down * height), (across, down), target)


def getsurf(text: str, **keywords: Any) -> pygame.Surface:
    return picture_of(text, _style(text, _given(keywords), 0))


def getfont(fontname: str | None = None, fontsize: float = DEFAULT_FONT_SIZE, **more: Any) -> Any:
    return font_of(_style("", _given({"fontname": fontname, "fontsize": fontsize, **more}), 0))
