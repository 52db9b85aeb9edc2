"""What is on the screen. A pupil may choose any picture, so none is known by its name."""

from collections.abc import Iterable
from math import dist
from typing import NamedTuple

Point = tuple[float, float]

WAYS = {"RIGHT": (1, 0), "LEFT": (-1, 0), "DOWN": (0, 1), "UP": (0, -1)}


class Picture(NamedTuple):
    name: str
    x: float
    y: float
    angle: float
    width: float
    height: float
    actor: int
    """The same in every frame for one Actor, and 0 for a picture that has none."""

    @property
    def pos(self) -> Point:
        return self.x, self.y

    def is_at(self, pos: Point) -> bool:
        return dist(self.pos, pos) < 3

    def covers(self, pos: Point) -> bool:
        return abs(pos[0] - self.x) <= self.width / 2 and abs(pos[1] - self.y) <= self.height / 2

    def gap_to(self, other: "Picture") -> float:
        """Below 0 when the two overlap."""
        across = abs(self.x - other.x) - (self.width + other.width) / 2
        return max(across, abs(self.y - other.y) - (self.height + other.height) / 2)

    def is_backdrop_of(self, window: "Picture") -> bool:
        """An Actor must fill the window, since a pupil's hero may be very large."""
        share = 0.95 if self.actor else 0.6
        wide = self.width >= share * window.width and self.height >= share * window.height
        return wide and self.covers((window.width / 20, window.height / 20))


def kinds(pictures: Iterable[Picture]) -> list[list[Picture]]:
    """Those of one name together, the commonest first."""
    named: dict[str, list[Picture]] = {}
    for each in pictures:
        named.setdefault(each.name, []).append(each)
    return sorted(named.values(), key=len, reverse=True)


def nearest(pictures: Iterable[Picture], pos: Point) -> Picture | None:
    return min(pictures, key=lambda each: dist(each.pos, pos), default=None)


def way_between(before: Point, after: Point) -> str | None:
    """The key of `WAYS` that fits best, if there was a move at all."""
    across, down = after[0] - before[0], after[1] - before[1]
    if dist(before, after) < 0.5:
        return None
    return max(WAYS, key=lambda way: WAYS[way][0] * across + WAYS[way][1] * down)
