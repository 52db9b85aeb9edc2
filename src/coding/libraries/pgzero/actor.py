"""A picture with a place, an anchor and an angle.

Helper modules that scale and flip actors rely on the private names of a desktop's: `_surf`,
`_orig_surf`, `_rect`, `_angle`, `_anchor`, `_untransformed_anchor`, `_image_name`, `_update_pos`.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import atan2, cos, degrees, hypot, radians, sin
from operator import attrgetter
from typing import Any

import pygame
from recess_run.page import noted
from recess_run.soft import soft_property

from . import game
from .box import Bounds, Box, Pair, bounds_of
from .loaders import images
from .rect import ZRect

POS_TOPLEFT = ANCHOR_CENTER = None
PLACES = (
    *("topleft", "midtop", "topright", "midleft", "center", "midright"),
    *("bottomleft", "midbottom", "bottomright"),
)
ACROSS = {"left": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0}
DOWN = {"top": 0.0, "center": 0.5, "middle": 0.5, "bottom": 1.0}

Anchor = Sequence[float | str]


def anchor_offset(anchor: float | str, words: dict[str, float], size: float) -> float:
    if not isinstance(anchor, str):
        return float(anchor)
    if anchor not in words:
        raise ValueError(f"{anchor!r} is not an anchor; use a number or one of {', '.join(words)}")
    return words[anchor] * size


def transform_anchor(ax: float, ay: float, w: float, h: float, angle: float) -> Pair:
    """Where a point of a picture lies in the box around it, once it is turned."""
    sine, cosine = sin(-radians(angle)), cos(-radians(angle))
    across, down = abs(w * cosine) + abs(h * sine), abs(w * sine) + abs(h * cosine)
    dx, dy = ax - w * 0.5, ay - h * 0.5
    return across * 0.5 + (dx * cosine - dy * sine), down * 0.5 + (dx * sine + dy * cosine)


def read_x(actor: Actor) -> float:
    return actor._box_left + actor._anchor[0]


def read_y(actor: Actor) -> float:
    return actor._box_top + actor._anchor[1]


def write_x(actor: Actor, x: float) -> None:
    actor._box_left = x - actor._anchor[0]


def write_y(actor: Actor, y: float) -> None:
    actor._box_top = y - actor._anchor[1]


def read_pos(actor: Actor) -> Pair:
    across, down = actor._anchor
    return actor._box_left + across, actor._box_top + down


def write_pos(actor: Actor, pos: Pair) -> None:
    (x, y), (across, down) = pos, actor._anchor
    actor._box_left, actor._box_top = x - across, y - down


class Actor(Box):
    _anchor_value: Anchor = ("center", "center")
    # From the top left corner of the box, which grows as the picture turns.
    _anchor: Pair = (0, 0)
    _untransformed_anchor: Pair = (0, 0)
    _angle: float = 0.0
    _opacity: float = 1.0
    _image_name: str
    _surf: pygame.Surface
    _orig_surf: pygame.Surface

    x: Any = property(read_x, write_x)
    y: Any = property(read_y, write_y)
    pos: Any = property(read_pos, write_pos)
    rect = soft_property(attrgetter("_rect"))
    """By this pygame takes an actor for a rectangle."""
    # A program may keep something of its own under these, such as health.
    w: Any = soft_property(attrgetter("_box_width"))
    h: Any = soft_property(attrgetter("_box_height"))

    def __init__(
        self, image: str, pos: Pair | None = None, anchor: Anchor | None = None, **more: Any
    ) -> None:
        for name in more.keys() - PLACES:
            noted("ignored", name)
        place = {name: point for name, point in more.items() if name in PLACES}
        if len(place) + (pos is not None) > 1:
            raise TypeError("an Actor takes only one position")
        self._anchor_value = anchor or self._anchor_value
        self.image = image
        if pos is not None:
            self.pos = pos
            return
        for name, point in (place or {"topleft": (0, 0)}).items():
            getattr(Actor, name).__set__(self, point)

    def _like(self, bounds: Bounds) -> Box:
        return ZRect(bounds)

    def _calc_anchor(self) -> None:
        width, height = self._orig_surf.get_size()
        across = anchor_offset(self._anchor_value[0], ACROSS, width)
        down = anchor_offset(self._anchor_value[1], DOWN, height)
        self._anchor = self._untransformed_anchor = across, down
        if self._angle:
            self._anchor = transform_anchor(across, down, width, height, self._angle)

    def _update_pos(self) -> None:
        """Fits the box to the picture. The anchor stays where it is on the screen."""
        pos = read_pos(self)
        self._box_width, self._box_height = self._surf.get_size()
        self._calc_anchor()
        write_pos(self, pos)

    @property
    def image(self) -> str:
        return self._image_name

    @image.setter
    def image(self, name: str) -> None:
        self._orig_surf = self._surf = images.load(name)
        self._image_name = name
        if self._angle:
            self._surf = pygame.transform.rotate(self._orig_surf, self._angle)
        self._update_pos()

    @property
    def anchor(self) -> Anchor:
        return self._anchor_value

    @anchor.setter
    def anchor(self, anchor: Anchor) -> None:
        """The picture stays, so `pos` changes."""
        self._anchor_value = anchor
        self._calc_anchor()

    @property
    def angle(self) -> float:
        return self._angle

    @angle.setter
    def angle(self, angle: float) -> None:
        self._surf = pygame.transform.rotate(self._orig_surf, angle)
        self._angle = angle
        self._update_pos()

    @property
    def opacity(self) -> float:
        return self._opacity

    @opacity.setter
    def opacity(self, opacity: float) -> None:
        self._opacity = min(1.0, max(0.0, opacity))

    @property
    def _rect(self) -> ZRect:
        """The actor's own box: a change to one is a change to the other."""
        box = ZRect.__new__(ZRect)
        box.__dict__ = self.__dict__
        return box

    @_rect.setter
    def _rect(self, rect: object) -> None:
        self._place(bounds_of(rect))

    def _towards(self, target: Actor | Pair) -> tuple[float, float]:
        x, y = read_pos(target) if isinstance(target, Actor) else target
        return x - read_x(self), read_y(self) - y

    def distance_to(self, target: Actor | Pair) -> float:
        return hypot(*self._towards(target))

    def angle_to(self, target: Actor | Pair) -> float:
        right, up = self._towards(target)
        return degrees(atan2(up, right))

    def draw(self) -> None:
        picture = self._surf
        if self._opacity < 1:
            picture = picture.copy()
            picture.set_alpha(round(self._opacity * 255))
        (game.screen or game.current.open_window()).blit(picture, (self._box_left, self._box_top))

    def unload_image(self) -> None:
        images.unload(self._image_name)

    def __iter__(self) -> Iterator[float]:
        return iter(bounds_of(self))

    def __repr__(self) -> str:
        return f"Actor({self._image_name!r}, ({read_x(self):g}, {read_y(self):g}))"
