"""The screen. Drawing adds commands to the outbox, and the page paints them."""

from collections.abc import Iterable
from typing import Any

from recess_game.outbox import outbox

from . import ptext
from .box import Box, Pair, bounds_of
from .colours import Colour, opaque
from .loaders import Image, Sized, images
from .rect import ZRect

# The line width that stands for a filled shape.
FILLED = 0
MOST_CORNERS = 2000


def pixel(point: Pair) -> tuple[int, int]:
    x, y = point
    return round(x), round(y)


class SurfacePainter:
    text = staticmethod(ptext.draw)
    textbox = staticmethod(ptext.drawbox)

    def line(self, start: Pair, end: Pair, color: Colour, width: int = 1) -> None:
        outbox.draw("line", *pixel(start), *pixel(end), opaque(color), round(width))

    def circle(self, pos: Pair, radius: float, color: Colour, width: int = 1) -> None:
        outbox.draw("circle", *pixel(pos), int(radius), opaque(color), round(width))

    def filled_circle(self, pos: Pair, radius: float, color: Colour) -> None:
        self.circle(pos, radius, color, FILLED)

    def rect(self, rect: object, color: Colour, width: int = 1) -> None:
        outbox.draw("rect", *map(int, bounds_of(rect)), opaque(color), round(width))

    def filled_rect(self, rect: object, color: Colour) -> None:
        self.rect(rect, color, FILLED)

    def polygon(self, points: Iterable[Pair], color: Colour, width: int = 1) -> None:
        corners = [pixel(point) for point in points]
        if len(corners) > MOST_CORNERS:
            raise ValueError(f"a polygon has at most {MOST_CORNERS} corners")
        outbox.draw("polygon", corners, opaque(color), round(width))

    def filled_polygon(self, points: Iterable[Pair], color: Colour) -> None:
        self.polygon(points, color, FILLED)


class ScreenSurface(Sized):
    """What can be done with `screen.surface` without reading its pixels."""

    def fill(self, color: Colour, rect: object = None) -> None:
        if rect is None:
            screen.fill(color)
        else:
            screen.draw.filled_rect(rect, color)

    def blit(self, image: str | Image, pos: Pair) -> None:
        screen.blit(image, pos)

    def set_at(self, pos: Pair, color: Colour) -> None:
        screen.draw.filled_rect((pos, (1, 1)), color)


class Screen:
    def __init__(self) -> None:
        self.surface = ScreenSurface()
        self.draw = SurfacePainter()

    @property
    def width(self) -> int:
        return self.surface.width

    @property
    def height(self) -> int:
        return self.surface.height

    def bounds(self) -> ZRect:
        return ZRect((0, 0), self.surface.get_size())

    def clear(self) -> None:
        self.fill((0, 0, 0))

    def fill(self, color: Colour, gcolor: Colour | None = None) -> None:
        colours = opaque(color), opaque(gcolor or color)
        outbox.drawings.clear()
        outbox.draw("fill", *colours)

    def blit(self, image: str | Image, pos: Any) -> None:
        picture = image if isinstance(image, Image) else images.load(image)
        left, top = pixel(bounds_of(pos)[:2] if isinstance(pos, Box) else pos[:2])
        outbox.draw("image", picture.name, left + picture.width / 2, top + picture.height / 2, 0, 1)


screen = Screen()
