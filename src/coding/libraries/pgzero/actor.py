"""A picture with a place, an anchor and an angle."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import atan2, cos, degrees, hypot, radians, sin
from typing import Any

from recess_game.mistakes import explained
from recess_game.outbox import outbox

from .box import Bounds, Box, Pair, bounds_of, pair_of
from .loaders import images
from .rect import ZRect

POS_TOPLEFT = ANCHOR_CENTER = None
PLACES = (
    *("topleft", "midtop", "topright", "midleft", "center", "midright"),
    *("bottomleft", "midbottom", "bottomright"),
)
ACROSS = {"left": 0, "center": 0.5, "middle": 0.5, "right": 1}
DOWN = {"top": 0, "center": 0.5, "middle": 0.5, "bottom": 1}

Anchor = Sequence[float | str]


def anchor_offset(anchor: float | str, words: dict[str, float], size: float) -> float:
    if not isinstance(anchor, str):
        return float(anchor)
    if anchor not in words:
        raise ValueError(f"{anchor!r} is not an anchor; use a number or one of {', '.join(words)}")
    return words[anchor] * size


def read_x(actor: Actor) -> float:
    return actor._left + actor._anchor_x


def read_y(actor: Actor) -> float:
    return actor._top + actor._anchor_y


def write_x(actor: Actor, x: float) -> None:
    actor._left = x - actor._anchor_x


def write_y(actor: Actor, y: float) -> None:
    actor._top = y - actor._anchor_y


class Actor(Box):
    _anchor_words: Anchor = ("center", "center")
    # From the top left corner of the box, which grows as the picture turns.
    _anchor_x: float = 0
    _anchor_y: float = 0
    _turn: float = 0
    _alpha: float = 1

    x: Any = property(read_x, write_x)
    y: Any = property(read_y, write_y)
    pos = pair_of(x, y)

    def __init__(
        self, image: str, pos: Pair | None = None, anchor: Anchor | None = None, **place: Pair
    ) -> None:
        for name in place:
            if name not in PLACES:
                error = TypeError(f"Actor() got an unexpected keyword argument {name!r}")
                raise explained(error, "keyword", name, (*PLACES, "pos", "anchor"))
        if len(place) + (pos is not None) > 1:
            raise TypeError("an Actor takes only one position")
        self._picture = images.load(image)
        self._anchor_words = anchor or self._anchor_words
        self._measure()
        if pos is not None:
            place = {"pos": pos}
        for name, point in (place or {"topleft": (0, 0)}).items():
            getattr(Actor, name).__set__(self, point)

    def _like(self, bounds: Bounds) -> Box:
        return ZRect(bounds)

    def _measure(self) -> None:
        """Fits the box to the turned picture. The anchor stays where it is on the screen."""
        x, y = read_x(self), read_y(self)
        width, height = self._picture.get_size()
        dx = anchor_offset(self._anchor_words[0], ACROSS, width) - width / 2
        dy = anchor_offset(self._anchor_words[1], DOWN, height) - height / 2
        if self._turn % 360:
            # Rounded, so that a quarter turn gives whole numbers.
            sine, cosine = (round(part(radians(self._turn)), 12) for part in (sin, cos))
            dx, dy = dx * cosine + dy * sine, dy * cosine - dx * sine
            sine, cosine = abs(sine), abs(cosine)
            width, height = width * cosine + height * sine, width * sine + height * cosine
        self._anchor_x, self._anchor_y = width / 2 + dx, height / 2 + dy
        self._place((x - self._anchor_x, y - self._anchor_y, width, height))
        # A program may change `width` for its collisions, which does not move the picture.
        self._middle = width / 2, height / 2

    @property
    def image(self) -> str:
        return self._picture.name

    @image.setter
    def image(self, name: str) -> None:
        self._picture = images.load(name)
        self._measure()

    @property
    def anchor(self) -> Anchor:
        return self._anchor_words

    @anchor.setter
    def anchor(self, anchor: Anchor) -> None:
        """The picture stays, so `pos` changes."""
        left, top = self._left, self._top
        self._anchor_words = anchor
        self._measure()
        self._left, self._top = left, top

    @property
    def angle(self) -> float:
        return self._turn

    @angle.setter
    def angle(self, angle: float) -> None:
        self._turn = angle
        self._measure()

    @property
    def opacity(self) -> float:
        return self._alpha

    @opacity.setter
    def opacity(self, opacity: float) -> None:
        self._alpha = min(1, max(0, opacity))

    @property
    def _rect(self) -> ZRect:
        """Undocumented, but programs draw it to see their collisions."""
        return ZRect(self)

    def _towards(self, target: Actor | Pair) -> tuple[float, float]:
        x, y = (read_x(target), read_y(target)) if isinstance(target, Actor) else target
        return x - read_x(self), read_y(self) - y

    def distance_to(self, target: Actor | Pair) -> float:
        return hypot(*self._towards(target))

    def angle_to(self, target: Actor | Pair) -> float:
        right, up = self._towards(target)
        return degrees(atan2(up, right))

    def draw(self) -> None:
        across, down = self._middle
        x, y = round(self._left) + across, round(self._top) + down
        outbox.draw("image", self._picture.name, x, y, self._turn % 360, self._alpha)

    def __iter__(self) -> Iterator[float]:
        return iter(bounds_of(self))

    def __repr__(self) -> str:
        return f"Actor({self._picture.name!r}, ({read_x(self):g}, {read_y(self):g}))"
