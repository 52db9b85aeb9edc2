"""The attributes and collisions that rectangles and actors share."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from operator import attrgetter
from typing import Any

from pygame.rect import Rect

Pair = Sequence[float]
Bounds = tuple[float, float, float, float]


def bounds_of(*args: Any) -> Bounds:
    """Reads four numbers, two pairs, a box, or anything whose `rect` is one of these."""
    if len(args) == 4:
        left, top, width, height = args
        if all(isinstance(number, (int, float)) for number in args):
            return left, top, width, height
    elif len(args) == 2 and all(hasattr(pair, "__len__") for pair in args):
        return bounds_of(*args[0], *args[1])
    elif len(args) == 1:
        (thing,) = args
        if isinstance(thing, Box):
            return thing._box_left, thing._box_top, thing._box_width, thing._box_height
        if isinstance(thing, (tuple, list, Rect)):
            return bounds_of(*thing)
        if hasattr(thing, "rect"):
            return bounds_of(thing.rect() if callable(thing.rect) else thing.rect)
    raise TypeError("a rectangle is (left, top, width, height) or ((left, top), (width, height))")


def overlap(box: Box, other: object) -> bool:
    if isinstance(other, Box):
        left, top, width, height = (
            other._box_left,
            other._box_top,
            other._box_width,
            other._box_height,
        )
    else:
        left, top, width, height = bounds_of(other)
    return (
        box._box_left < left + width
        and left < box._box_left + box._box_width
        and box._box_top < top + height
        and top < box._box_top + box._box_height
    )


def covers(box: Box, other: Bounds) -> bool:
    left, top, width, height = other
    right, bottom = box._box_left + box._box_width, box._box_top + box._box_height
    return (
        box._box_left <= left < right >= left + width
        and box._box_top <= top < bottom >= top + height
    )


def pair_of(first: property, second: property) -> Any:
    def read(box: Box) -> tuple[float, float]:
        return first.__get__(box), second.__get__(box)

    def write(box: Box, value: Pair) -> None:
        one, other = value
        first.__set__(box, one)
        second.__set__(box, other)

    return property(read, write)


def length(slot: str) -> Any:
    def write(box: Box, value: float) -> None:
        # Adding fails at once for what is no number.
        setattr(box, slot, 0 + value)

    return property(attrgetter(slot), write)


def edge(start: str, size: str, halves: int) -> Any:
    """The middle (one half of the size from the start) or the far side (two halves)."""

    def offset(box: Box) -> float:
        return getattr(box, size) if halves == 2 else getattr(box, size) / 2

    def write(box: Box, value: float) -> None:
        setattr(box, start, value - offset(box))

    return property(lambda box: getattr(box, start) + offset(box), write)


class Box:
    """Pupils' subclasses override names such as `move`, so no method here calls a public one."""

    _box_left: float = 0
    _box_top: float = 0
    _box_width: float = 0
    _box_height: float = 0

    left = x = length("_box_left")
    top = y = length("_box_top")
    width = w = length("_box_width")
    height = h = length("_box_height")
    centerx = edge("_box_left", "_box_width", 1)
    right = edge("_box_left", "_box_width", 2)
    centery = edge("_box_top", "_box_height", 1)
    bottom = edge("_box_top", "_box_height", 2)
    size = pair_of(width, height)
    topleft = pair_of(left, top)
    midtop = pair_of(centerx, top)
    topright = pair_of(right, top)
    midleft = pair_of(left, centery)
    center = pair_of(centerx, centery)
    midright = pair_of(right, centery)
    bottomleft = pair_of(left, bottom)
    midbottom = pair_of(centerx, bottom)
    bottomright = pair_of(right, bottom)

    def _like(self, bounds: Bounds) -> Box:
        raise NotImplementedError

    def _place(self, bounds: Bounds) -> None:
        self._box_left, self._box_top, self._box_width, self._box_height = bounds

    def copy(self) -> Box:
        return self._like(bounds_of(self))

    def move(self, *offset: Any) -> Box:
        dx, dy, _, _ = bounds_of(*(offset[0] if len(offset) == 1 else offset), 0, 0)
        return self._like(
            (self._box_left + dx, self._box_top + dy, self._box_width, self._box_height)
        )

    def inflate(self, *growth: Any) -> Box:
        dx, dy, _, _ = bounds_of(*(growth[0] if len(growth) == 1 else growth), 0, 0)
        left, top = self._box_left - dx / 2, self._box_top - dy / 2
        return self._like((left, top, self._box_width + dx, self._box_height + dy))

    def clamp(self, *other: Any) -> Box:
        def within(start: float, size: float, low: float, room: float) -> float:
            if size >= room:
                return low + room / 2 - size / 2
            return min(max(start, low), low + room - size)

        left, top, width, height = bounds_of(*other)
        left = within(self._box_left, self._box_width, left, width)
        top = within(self._box_top, self._box_height, top, height)
        return self._like((left, top, self._box_width, self._box_height))

    def clip(self, *other: Any) -> Box:
        x, y, width, height = bounds_of(*other)
        left, top = max(self._box_left, x), max(self._box_top, y)
        right = min(self._box_left + self._box_width, x + width)
        bottom = min(self._box_top + self._box_height, y + height)
        if left >= right or top >= bottom:
            return self._like((self._box_left, self._box_top, 0, 0))
        return self._like((left, top, right - left, bottom - top))

    def union(self, *other: Any) -> Box:
        return Box.unionall(self, [other])

    def unionall(self, others: Iterable[object]) -> Box:
        boxes = [bounds_of(each) for each in (self, *others)]
        left, top = min(box[0] for box in boxes), min(box[1] for box in boxes)
        right = max(x + width for x, _, width, _ in boxes)
        bottom = max(y + height for _, y, _, height in boxes)
        return self._like((left, top, right - left, bottom - top))

    def fit(self, *other: Any) -> Box:
        left, top, room_across, room_down = bounds_of(*other)
        ratio = max(self._box_width / room_across, self._box_height / room_down)
        width, height = self._box_width / ratio, self._box_height / ratio
        left += (room_across - width) / 2
        top += (room_down - height) / 2
        return self._like((left, top, width, height))

    def move_ip(self, *offset: Any) -> None:
        self._place(bounds_of(Box.move(self, *offset)))

    def inflate_ip(self, *growth: Any) -> None:
        self._place(bounds_of(Box.inflate(self, *growth)))

    def clamp_ip(self, *other: Any) -> None:
        self._place(bounds_of(Box.clamp(self, *other)))

    def clip_ip(self, *other: Any) -> None:
        self._place(bounds_of(Box.clip(self, *other)))

    def union_ip(self, *other: Any) -> None:
        self._place(bounds_of(Box.union(self, *other)))

    def unionall_ip(self, others: Iterable[object]) -> None:
        self._place(bounds_of(Box.unionall(self, others)))

    def normalize(self) -> None:
        left, top, width, height = bounds_of(self)
        self._place((left + min(width, 0), top + min(height, 0), abs(width), abs(height)))

    def contains(self, *other: Any) -> bool:
        return covers(self, bounds_of(*other))

    def collidepoint(self, *point: Any) -> bool:
        x, y = point[0] if len(point) == 1 else point
        return (
            self._box_left <= x < self._box_left + self._box_width
            and self._box_top <= y < self._box_top + self._box_height
        )

    def colliderect(self, *other: Any) -> bool:
        return overlap(self, other[0] if len(other) == 1 else other)

    def collidelist(self, others: Iterable[object]) -> int:
        return next((n for n, other in enumerate(others) if overlap(self, other)), -1)

    def collidelistall(self, others: Iterable[object]) -> list[int]:
        return [n for n, other in enumerate(others) if overlap(self, other)]

    def collidedict(self, others: Mapping[Any, Any], use_values: bool = True) -> object:
        return next(iter(Box.collidedictall(self, others, use_values)), None)

    def collidedictall(self, others: Mapping[Any, Any], use_values: bool = True) -> list[object]:
        return [item for item in others.items() if overlap(self, item[1 if use_values else 0])]
