"""Finding the way on a board of squares."""

from collections.abc import Callable
from typing import NamedTuple

from .pictures import WAYS, Point

Square = tuple[int, int]


class Grid(NamedTuple):
    origin: Point
    """The middle of the square (0, 0)."""
    pitch: float

    def square_at(self, pos: Point) -> Square:
        across, down = pos[0] - self.origin[0], pos[1] - self.origin[1]
        return round(across / self.pitch), round(down / self.pitch)

    def middle_of(self, square: Square) -> Point:
        return self.origin[0] + square[0] * self.pitch, self.origin[1] + square[1] * self.pitch


def beside(square: Square, way: str) -> Square:
    return square[0] + WAYS[way][0], square[1] + WAYS[way][1]


def route(
    start: Square, is_free: Callable[[Square], bool], is_goal: Callable[[Square], bool]
) -> list[str] | None:
    """The keys to the nearest goal, if one can be reached."""
    routes: list[tuple[Square, list[str]]] = [(start, [])]
    seen = {start}
    for square, ways in routes:
        if is_goal(square):
            return ways
        for way in WAYS:
            if (there := beside(square, way)) not in seen and is_free(there):
                seen.add(there)
                routes.append((there, [*ways, way]))
    return None
