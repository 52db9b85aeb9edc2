"""`ZRect` keeps fractions. `Rect` is pygame's, which keeps whole numbers."""

from collections.abc import Iterator
from typing import Any

from pygame.rect import Rect

from .box import Bounds, Box, bounds_of, covers

__all__ = ["RECT_CLASSES", "Rect", "ZRect"]


class ZRect(Box):
    def __init__(self, *args: Any) -> None:
        self._place(bounds_of(*args))

    def _like(self, bounds: Bounds) -> Box:
        return ZRect(bounds)

    def __iter__(self) -> Iterator[float]:
        return iter(bounds_of(self))

    def __len__(self) -> int:
        return 4

    def __getitem__(self, index: int) -> float:
        return bounds_of(self)[index]

    def __setitem__(self, index: int, value: float) -> None:
        setattr(self, ("left", "top", "width", "height")[index], value)

    def __bool__(self) -> bool:
        return self._box_width != 0 and self._box_height != 0

    def __contains__(self, other: Any) -> bool:
        if isinstance(other, (tuple, list)) and isinstance(other[0], (int, float)):
            return covers(self, bounds_of((*other, 0, 0)[:4]))
        return covers(self, bounds_of(other))

    def __eq__(self, other: object) -> bool:
        try:
            return bounds_of(self) == bounds_of(other)
        except TypeError:
            return False

    def __repr__(self) -> str:
        return f"{type(self).__name__}{bounds_of(self)}"


RECT_CLASSES = (Rect, ZRect)
