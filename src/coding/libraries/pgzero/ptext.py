"""Reads the keywords of `draw.text` and `draw.textbox`. The page, which has the fonts, wraps."""

from math import isfinite
from typing import Any

from recess_game.mistakes import explained
from recess_game.outbox import LONGEST_TEXT, outbox

from .box import Pair, bounds_of
from .colours import translucent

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
NUMBERS = ("fontsize", "width", "widthem", "lineheight", "owidth", "alpha", "angle")
COLOURS = ("color", "background", "ocolor", "scolor", "gcolor")
FLAGS = ("bold", "italic")
IGNORED = ("antialias", "cache", "strip", "sysfontname", "underline")
KEYWORDS = {*ACROSS, *DOWN, *POINTS, *NUMBERS, *COLOURS, *FLAGS, *IGNORED}
KEYWORDS |= {"pos", "anchor", "align", "shadow", "fontname"}


def finite(number: float) -> float:
    if not isfinite(number):
        raise ValueError(f"{number} is not a finite number")
    return float(number)


def given(options: dict[str, Any]) -> dict[str, Any]:
    for name in options.keys() - KEYWORDS:
        error = TypeError(f"text() got an unexpected keyword argument {name!r}")
        raise explained(error, "keyword", name, KEYWORDS)
    return {name: value for name, value in options.items() if value is not None}


def send(text: str, point: Pair, anchor: Pair, options: dict[str, Any], **more: float) -> None:
    if not isinstance(text, str):
        kind = type(text).__name__
        raise explained(TypeError(f"text must be a str, not {kind}"), "notText", kind)
    align = options.get("align", anchor[0])
    style: dict[str, object] = {
        "x": round(point[0]),
        "y": round(point[1]),
        "anchor": [finite(anchor[0]), finite(anchor[1])],
        "align": finite(ALIGNMENTS.get(align, align)),
        **more,
    }
    for name, value in options.items():
        if name in NUMBERS:
            style[name] = finite(value)
        elif name in COLOURS:
            style[name] = translucent(value)
        elif name in FLAGS:
            style[name] = bool(value)
        elif name == "shadow":
            style[name] = [finite(value[0]), finite(value[1])]
        elif name == "fontname":
            style[name] = str(value).lower().removesuffix(".ttf")[:200]
    outbox.draw("text", text[:LONGEST_TEXT], style)


def draw(text: str, pos: Pair | None = None, **keywords: Any) -> None:
    options = given(keywords)
    x, y = (None, None) if pos is None else pos
    across, down = options.get("anchor", (0, 0))
    for name, value in options.items():
        if name in POINTS:
            (x, y), (across, down) = value, POINTS[name]
        elif name in ACROSS:
            x, across = value, ACROSS[name]
        elif name in DOWN:
            y, down = value, DOWN[name]
    if x is None or y is None:
        raise ValueError("the text needs a position, such as (10, 20) or center=(100, 50)")
    send(text, (x, y), (across, down), options)


def drawbox(text: str, rect: object, **keywords: Any) -> None:
    options = given(keywords)
    left, top, width, height = bounds_of(rect)
    across, down = options.get("anchor", (0.5, 0.5))
    point = (left + across * width, top + down * height)
    send(text, point, (across, down), options | {"width": width}, height=finite(height))
