"""`ZRect` keeps fractions. `Rect` keeps whole numbers, as Pygame's does."""

from collections.abc import Iterator, Mapping
from math import copysign
from typing import Any

from .box import Bounds, Box, bounds_of, covers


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
        return self._across != 0 and self._down != 0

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


class Rect(ZRect):
    """A new rectangle drops fractions, and an assigned number is rounded."""

    def _place(self, bounds: Bounds) -> None:
        self._left, self._top, self._across, self._down = map(int, bounds)

    def _kept(self, number: float) -> float:
        return int(number + copysign(0.5, number))

    def _half(self, number: float) -> float:
        return int(number / 2)

    def _like(self, bounds: Bounds) -> Box:
        return Rect(bounds)

    def update(self, *args: Any) -> None:
        self._place(bounds_of(*args))

    def collidedict(self, others: Mapping[Any, Any], use_values: bool = False) -> object:
        return super().collidedict(others, use_values)

    def collidedictall(self, others: Mapping[Any, Any], use_values: bool = False) -> list[object]:
        return super().collidedictall(others, use_values)
