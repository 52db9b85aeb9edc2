"""The screen: a pygame surface, with simpler ways to draw on it."""

from collections.abc import Iterable
from typing import Any

import pygame
from pygame.color import packed
from recess_run.soft import soft_property

from . import game, ptext
from .box import Box, Pair, bounds_of
from .lettering import gradient
from .loaders import images
from .rect import ZRect

# The line width that stands for a filled shape.
FILLED = 0

Colour = Any


def round_pos(pos: Pair) -> tuple[int, int]:
    x, y = pos
    return round(x), round(y)


class SurfacePainter:
    def __init__(self, screen: "Screen") -> None:
        self._screen = screen

    @property
    def _surf(self) -> pygame.Surface:
        return self._screen.surface

    def line(self, start: Pair, end: Pair, color: Colour, width: int = 1) -> None:
        pygame.draw.line(self._surf, color, round_pos(start), round_pos(end), round(width))

    def circle(self, pos: Pair, radius: float, color: Colour, width: int = 1) -> None:
        pygame.draw.circle(self._surf, color, round_pos(pos), radius, round(width))

    def filled_circle(self, pos: Pair, radius: float, color: Colour) -> None:
        pygame.draw.circle(self._surf, color, round_pos(pos), radius, FILLED)

    def rect(self, rect: Any, color: Colour, width: int = 1) -> None:
        box = bounds_of(rect) if isinstance(rect, Box) else rect
        pygame.draw.rect(self._surf, color, box, round(width))

    def filled_rect(self, rect: Any, color: Colour) -> None:
        self.rect(rect, color, FILLED)

    def polygon(self, points: Iterable[Pair], color: Colour, width: int = 1) -> None:
        pygame.draw.polygon(self._surf, color, [*map(round_pos, points)], round(width))

    def filled_polygon(self, points: Iterable[Pair], color: Colour) -> None:
        self.polygon(points, color, FILLED)

    def text(self, *args: Any, **keywords: Any) -> None:
        ptext.draw(*args, surf=self._surf, **keywords)

    def textbox(self, *args: Any, **keywords: Any) -> None:
        ptext.drawbox(*args, surf=self._surf, **keywords)


class Screen:
    surface: pygame.Surface
    width = soft_property(lambda screen: screen.surface.get_width())
    height = soft_property(lambda screen: screen.surface.get_height())

    def __init__(self, surface: pygame.Surface | None = None) -> None:
        """With no surface it is the window, which opens when it is first needed."""
        if surface is not None:
            self.surface = surface
        self.draw = SurfacePainter(self)

    def __getattr__(self, name: str) -> Any:
        if name != "surface":
            error = f"'Screen' object has no attribute {name!r}"
            raise AttributeError(error, name=name, obj=self)
        return game.current.open_window()

    def bounds(self) -> ZRect:
        return ZRect((0, 0), self.surface.get_size())

    def clear(self) -> None:
        self.fill((0, 0, 0))

    def fill(self, color: Colour, gcolor: Colour = None) -> None:
        if gcolor is None:
            self.surface.fill(color)
        else:
            shade = gradient(packed(color), packed(gcolor), self.surface.get_size())
            self.surface.blit(shade, (0, 0))

    def blit(self, image: str | pygame.Surface, pos: Any) -> None:
        picture = images.load(image) if isinstance(image, str) else image
        self.surface.blit(picture, pos.topleft if isinstance(pos, Box) else pos)

    def __repr__(self) -> str:
        return f"<Screen width={self.width} height={self.height}>"


screen = screen_instance = Screen()
