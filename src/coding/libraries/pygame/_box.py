"""What Rect and FRect share: all but their properties and the kind of number that they hold."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Self

from ._reading import NOT_A_RECT, is_sequence, read_pair, read_rect, whole

NOT_A_PAIR = "argument must contain two numbers"
NOT_RECTS = "Argument must be a sequence of rectstyle objects."

Four = tuple[Any, Any, Any, Any]
Key = Callable[[Any], Any] | None


def overlap(x: Any, y: Any, w: Any, h: Any, left: Any, top: Any, wide: Any, high: Any) -> bool:
    if w > 0 and h > 0 and wide > 0 and high > 0:
        return x < left + wide and left < x + w and y < top + high and top < y + h
    if not (w and h and wide and high):
        return False
    one = x + min(w, 0), y + min(h, 0), abs(w), abs(h)
    return overlap(*one, left + min(wide, 0), top + min(high, 0), abs(wide), abs(high))


class Box:
    __slots__ = ("_x", "_y", "_w", "_h", "__weakref__")
    _x: Any
    _y: Any
    _w: Any
    _h: Any
    _number: Callable[[Any], Any] = staticmethod(whole)

    def __init_subclass__(cls, **options: Any) -> None:
        """A program's subclass starts at zero, since it need not call `__init__`."""
        super().__init_subclass__(**options)
        if Box not in cls.__bases__ and cls.__new__ is object.__new__:
            type.__setattr__(cls, "__new__", staticmethod(_zeroed))

    def _read(self, thing: Any, complaint: str = NOT_A_RECT) -> Four:
        return read_rect(thing, self._number, complaint)

    def _pair(self, thing: Any) -> tuple[Any, Any]:
        return read_pair(thing, self._number, NOT_A_PAIR)

    def _like(self, x: Any, y: Any, w: Any, h: Any) -> Self:
        made = object.__new__(type(self))
        made._x, made._y, made._w, made._h = x, y, w, h
        return made

    def _become(self, other: "Box") -> None:
        self._x, self._y, self._w, self._h = other._x, other._y, other._w, other._h

    def update(self, *rect: Any) -> None:
        self._x, self._y, self._w, self._h = self._read(rect)

    def copy(self) -> Self:
        return self._like(self._x, self._y, self._w, self._h)

    __copy__ = copy

    def __reduce__(self) -> tuple[type, Four]:
        return type(self), (self._x, self._y, self._w, self._h)

    def move(self, *by: Any) -> Self:
        x, y = self._pair(by)
        return self._like(self._x + x, self._y + y, self._w, self._h)

    def move_ip(self, *by: Any) -> None:
        x, y = self._pair(by)
        self._x += x
        self._y += y

    def move_to(self, **places: Any) -> Self:
        moved = self.__copy__()
        for name, place in places.items():
            setattr(moved, name, place)
        return moved

    def inflate(self, *by: Any) -> Self:
        w, h = self._pair(by)
        x, y = self._x - self._number(w / 2), self._y - self._number(h / 2)
        return self._like(x, y, self._w + w, self._h + h)

    def inflate_ip(self, *by: Any) -> None:
        self._become(Box.inflate(self, *by))

    def scale_by(self, x: Any = None, y: Any = None, *, scale_by: Any = None) -> Self:
        x = scale_by if x is None else x
        factors = x if is_sequence(x) else (x, x if y is None else y)
        across, down = read_pair(factors, abs, "Argument must be a number")
        number = self._number
        w, h = self._w * across, self._h * down
        left = self._x + number(self._w / 2) - w / 2
        top = self._y + number(self._h / 2) - h / 2
        return self._like(number(left), number(top), number(w), number(h))

    def scale_by_ip(self, *factors: Any, **named: Any) -> None:
        self._become(Box.scale_by(self, *factors, **named))

    def clamp(self, *rect: Any) -> Self:
        x, y, w, h = self._read(rect)
        left, top = self._within(self._x, self._w, x, w), self._within(self._y, self._h, y, h)
        return self._like(left, top, self._w, self._h)

    def _within(self, start: Any, length: Any, least: Any, room: Any) -> Any:
        if length >= room:
            return least + self._number(room / 2) - self._number(length / 2)
        return least if start < least else min(start, least + room - length)

    def clamp_ip(self, *rect: Any) -> None:
        self._become(Box.clamp(self, *rect))

    def clip(self, *rect: Any) -> Self:
        x, y, w, h = self._read(rect)
        across, down = _shared(self._x, self._w, x, w), _shared(self._y, self._h, y, h)
        if across and down:
            return self._like(across[0], down[0], across[1], down[1])
        return self._like(self._x, self._y, self._number(0), self._number(0))

    def clipline(self, *line: Any) -> tuple[Any, ...]:
        from ._clipping import clipped, line_of

        box = self._x, self._y, self._w, self._h
        return clipped(box, line_of(line, self._number), self._number)

    def union(self, *rect: Any) -> Self:
        return self._like(*Box.unionall(self, [self._read(rect)]))

    def union_ip(self, *rect: Any) -> None:
        self._become(Box.union(self, *rect))

    def unionall(self, rects: Any) -> Self:
        left, top, right, bottom = self._x, self._y, self._x + self._w, self._y + self._h
        for rect in _listed(rects):
            x, y, w, h = self._read(rect, NOT_RECTS)
            left, top, right, bottom = (
                min(left, x),
                min(top, y),
                max(right, x + w),
                max(bottom, y + h),
            )
        return self._like(left, top, right - left, bottom - top)

    def unionall_ip(self, rects: Any) -> None:
        self._become(Box.unionall(self, rects))

    def fit(self, *rect: Any) -> Self:
        from ._clipping import fitted

        return self._like(*fitted(self._w, self._h, self._read(rect), self._number))

    def normalize(self) -> None:
        self._x, self._w = self._x + min(self._w, 0), abs(self._w)
        self._y, self._h = self._y + min(self._h, 0), abs(self._h)

    def contains(self, *rect: Any) -> bool:
        x, y, w, h = self._read(rect)
        right, bottom = self._x + self._w, self._y + self._h
        return self._x <= x < right and self._y <= y < bottom and x + w <= right and y + h <= bottom

    def collidepoint(self, *point: Any) -> bool:
        x, y = self._pair(point)
        return self._x <= x < self._x + self._w and self._y <= y < self._y + self._h

    def colliderect(self, *rect: Any) -> bool:
        return overlap(self._x, self._y, self._w, self._h, *self._read(rect))

    def _hits(self, rects: Iterable[Any], complaint: str = NOT_RECTS) -> Iterator[int]:
        x, y, w, h = self._x, self._y, self._w, self._h
        right, bottom, kind = x + w, y + h, type(self) if w > 0 and h > 0 else None
        for index, rect in enumerate(rects):
            if type(rect) is kind and (wide := rect._w) > 0 and (high := rect._h) > 0:
                if x - wide < rect._x < right and y - high < rect._y < bottom:
                    yield index
            elif overlap(x, y, w, h, *self._read(rect, complaint)):
                yield index

    def collidelist(self, rects: Any) -> int:
        return next(self._hits(_listed(rects)), -1)

    def collidelistall(self, rects: Any) -> list[int]:
        return list(self._hits(_listed(rects)))

    def collideobjects(self, objects: Any, *, key: Key = None) -> Any:
        hits = self._hits(map(key, _listed(objects)) if key else _listed(objects))
        return next((objects[index] for index in hits), None)

    def collideobjectsall(self, objects: Any, *, key: Key = None) -> list[Any]:
        hits = self._hits(map(key, _listed(objects)) if key else _listed(objects))
        return [objects[index] for index in hits]

    def collidedict(self, rect_dict: Any, values: Any = False) -> tuple[Any, Any] | None:
        return next(iter(Box.collidedictall(self, rect_dict, values)), None)

    def collidedictall(self, rect_dict: Any, values: Any = False) -> list[tuple[Any, Any]]:
        if not isinstance(rect_dict, dict):
            raise TypeError("first argument must be a dict")
        items = list(rect_dict.items())
        complaint = f"dict must have rectstyle {'values' if values else 'keys'}"
        hits = self._hits(rect_dict.values() if values else rect_dict, complaint)
        return [items[index] for index in hits]

    def __len__(self) -> int:
        return 4

    def __iter__(self) -> Iterator[Any]:
        return iter((self._x, self._y, self._w, self._h))

    def __bool__(self) -> bool:
        return self._w != 0 and self._h != 0

    def __contains__(self, thing: Any) -> bool:
        if isinstance(thing, int):
            return thing in (self._x, self._y, self._w, self._h)
        complaint = "'in <pygame.Rect>' requires rect style object or int as left operand"
        return Box.contains(self, self._read(thing, complaint))

    def __getitem__(self, index: Any) -> Any:
        try:
            return [self._x, self._y, self._w, self._h][slice(4) if index is ... else index]
        except IndexError:
            raise IndexError("Invalid rect Index") from None
        except TypeError:
            raise TypeError("Invalid Rect slice") from None

    def __setitem__(self, index: Any, value: Any) -> None:
        old = Box.__getitem__(self, index)
        if isinstance(old, list):
            value = value if is_sequence(value) else [value] * len(old)
            if len(value) != len(old):
                raise TypeError(f"Expected a length {len(old)} sequence")
        numbers = [self._x, self._y, self._w, self._h]
        numbers[slice(4) if index is ... else index] = value
        self._x, self._y, self._w, self._h = self._read(numbers, "Must assign numeric values")

    def _compare(self, other: Any, how: Callable[[Four, Four], bool]) -> Any:
        try:
            return how((self._x, self._y, self._w, self._h), self._read(other))
        except TypeError:
            return NotImplemented

    def __eq__(self, other: Any) -> bool:
        return self._compare(other, tuple.__eq__)

    def __lt__(self, other: Any) -> bool:
        return self._compare(other, tuple.__lt__)

    def __le__(self, other: Any) -> bool:
        return self._compare(other, tuple.__le__)

    def __gt__(self, other: Any) -> bool:
        return self._compare(other, tuple.__gt__)

    def __ge__(self, other: Any) -> bool:
        return self._compare(other, tuple.__ge__)


def _zeroed(cls: type[Box], *arguments: Any, **named: Any) -> Box:
    made = object.__new__(cls)
    made._x = made._y = made._w = made._h = made._number(0)
    return made


def _listed(rects: Any) -> Any:
    if type(rects) is not list and not is_sequence(rects):
        raise TypeError(NOT_RECTS)
    return rects


def _shared(start: Any, length: Any, other: Any, other_length: Any) -> tuple[Any, Any] | None:
    """Where two stretches of one axis overlap, and for how long."""
    end, other_end = start + length, other + other_length
    if not (other <= start < other_end or start <= other < end):
        return None
    first = start if other <= start < other_end else other
    if other < end <= other_end:
        return first, end - first
    return (first, other_end - first) if start < other_end <= end else None
