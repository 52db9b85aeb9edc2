"""`Surface`: a picture whose pixels the worker keeps."""

from collections.abc import Iterable
from operator import index
from typing import Any, ClassVar, Self

from recess_run.mistakes import explained
from recess_run.soft import soft_property

from pygame import _orders
from pygame._numbers import INT_LIMIT, box_of, whole, whole_pair
from pygame._orders import BLIT, MOST_WAITING, Lease, add, ask, flush, order, packer, queue
from pygame._pixels import SOLID, Pixels
from pygame.base import error
from pygame.color import unpacked
from pygame.constants import PREALLOC, SRCALPHA, SRCCOLORKEY
from pygame.rect import Rect, new_rect

_FILL_BLENDS = frozenset((*range(10), 0x10))
_BLIT_BLENDS = _FILL_BLENDS | {0x11, 0x12}
_NO_KEY = -1
_BAD_SIZE = "size needs to be (number width, number height)"
_BAD_DEST = "invalid destination position for blit"
_BAD_BLITS = "blit_sequence should be iterator of (Surface, dest)"
_pack_blit = packer(5)


def corner_of(dest: Any) -> tuple[int, int]:
    try:
        x, y = dest
        if -INT_LIMIT <= x < INT_LIMIT and -INT_LIMIT <= y < INT_LIMIT:
            return int(x), int(y)
        return whole(x), whole(y)
    except (TypeError, ValueError):
        return box_of(dest, _BAD_DEST)[:2]


def checked(thing: Any, place: int = 1) -> "Surface":
    if not isinstance(thing, Surface):
        kind = "None" if thing is None else type(thing).__name__
        wrong = TypeError(f"argument {place} must be pygame.Surface, not {kind}")
        raise explained(wrong, "notSurface", thing) if isinstance(thing, str) else wrong
    return thing


class Surface(Pixels):
    __slots__ = ("_opacity", "_colour_key", "_parent")
    __module__ = "pygame"

    _opacity: int | None
    """None when a blit copies it and blends nothing."""
    _colour_key: int | None
    _parent: "Surface | None"

    width = soft_property(Pixels.get_width)
    height = soft_property(Pixels.get_height)
    size = soft_property(Pixels.get_size)

    _window: ClassVar[tuple[int | None, int]] = None, 0
    """The number of the window's surface, and the flags that it was opened with."""

    def __init__(self, size: Any, flags: int = 0, depth: Any = None, masks: Any = None) -> None:
        width, height = whole_pair(size, _BAD_SIZE, ValueError)
        has_alpha = bool(index(flags) & SRCALPHA or masks and masks[3])
        if isinstance(depth, Surface):
            has_alpha, depth = has_alpha or not depth._solid, depth._depth
        elif depth and has_alpha and depth not in (16, 32):
            raise ValueError("no standard masks exist for given bitdepth with alpha")
        elif depth and depth not in (8, 12, 15, 16, 24, 32):
            raise ValueError("nonstandard bit depth given")
        self._start(width, height, 0 if has_alpha else SOLID)
        self._depth = depth or 32

    def _start(self, width: int, height: int, solid: int) -> None:
        self._allocate(width, height, solid)
        self._opacity = None if solid else 255
        self._colour_key = self._parent = None

    def _blank(self, width: int, height: int, solid: int) -> Self:
        """Of the same class, as on a desktop, where a subclass's `__init__` is not run either."""
        made = object.__new__(type(self))
        made._start(width, height, solid)
        return made

    def _alike(self, width: int, height: int) -> "Surface":
        """A plain blank surface with this one's format, alpha and colour key."""
        made = object.__new__(Surface)
        made._start(width, height, self._solid)
        made._depth = self._depth
        made._restyle(self._opacity, self._colour_key)
        return made

    def _restyle(self, opacity: int | None, key: int | None) -> None:
        if opacity != self._opacity or key != self._colour_key:
            self._opacity, self._colour_key = opacity, key
            self._send_style()

    def _send_style(self) -> None:
        opacity, key = self._opacity, self._colour_key
        order(
            _orders.STYLE,
            self._id,
            opacity is not None,
            255 if opacity is None else opacity,
            _NO_KEY if key is None else key,
        )

    def __repr__(self) -> str:
        return f"<Surface({self._w}x{self._h}x{self._depth} SW)>"

    def __reduce__(self) -> Any:
        raise TypeError("cannot pickle 'pygame.Surface' object")

    def blit(self, source: "Surface", dest: Any, area: Any = None, special_flags: int = 0) -> Rect:
        if not isinstance(source, Surface):
            checked(source)
        if type(dest) is Rect:
            x, y = dest._x, dest._y
        else:
            x, y = corner_of(dest)
        if self._locks or source._locks:
            raise error("Surfaces must not be locked during blit")
        if self._rows:
            self._rows.clear()
        if area is None and not special_flags:
            w, h = source._w, source._h
            add(_pack_blit(BLIT, self._id, source._id, x, y))
            if len(queue) > MOST_WAITING:
                flush()
        else:
            x, y, w, h = self._blit_part(source, x, y, area, special_flags)

        left, top, right, bottom = self._edges
        if x < left:
            w -= left - x
            x = left
        if y < top:
            h -= top - y
            y = top
        if x + w > right:
            w = right - x
        if y + h > bottom:
            h = bottom - y
        return new_rect(x, y, w, h) if w > 0 and h > 0 else new_rect(x, y, 0, 0)

    def _blit_part(
        self, source: "Surface", x: int, y: int, area: Any, blend: int
    ) -> tuple[int, int, int, int]:
        left, top, w, h = 0, 0, source._w, source._h
        if area is not None:
            left, top, w, h = box_of(area, "Invalid rectstyle argument")
        if index(blend) not in _BLIT_BLENDS:
            raise error("Invalid argument passed to blit.")
        if left < 0:
            x, w, left = x - left, w + left, 0
        if top < 0:
            y, h, top = y - top, h + top, 0
        w, h = min(w, source._w - left), min(h, source._h - top)
        order(_orders.BLIT_PART, self._id, source._id, x, y, left, top, left + w, top + h, blend)
        return x, y, w, h

    def blits(self, blit_sequence: Iterable[Any], doreturn: Any = True) -> list[Rect] | None:
        if not isinstance(blit_sequence, Iterable):
            raise ValueError(_BAD_BLITS)
        rects: list[Rect] = []
        for item in blit_sequence:
            if not isinstance(item, (tuple, list)) or not 2 <= len(item) <= 4:
                raise ValueError(_BAD_BLITS)
            rects.append(Surface.blit(self, *item))
        return rects if doreturn else None

    def _stamp(self, placed: Iterable[tuple[Any, Any]]) -> None:
        """Blits each picture at its corner, without working out the rectangles."""
        self._rows.clear()
        target, is_free = self._id, not self._locks
        for source, (x, y) in placed:
            if is_free and type(source) is Surface and not source._locks:
                add(_pack_blit(BLIT, target, source._id, x, y))
            else:
                Surface.blit(self, source, (x, y))
        if len(queue) > MOST_WAITING:
            flush()

    def fblits(self, blit_sequence: Iterable[Any], special_flags: int = 0, /) -> None:
        for source, dest in blit_sequence:
            Surface.blit(self, source, dest, None, special_flags)

    def fill(self, color: Any, rect: Any = None, special_flags: int = 0) -> Rect:
        pixel = self._pixel_of(color)
        x, y, w, h = 0, 0, self._w, self._h
        if rect is not None:
            x, y, w, h = box_of(rect, "invalid rectstyle object", ValueError)
        if index(special_flags) not in _FILL_BLENDS:
            raise error("Invalid argument passed to fill.")
        if w < 0 or h < 0 or x > self._w or y > self._h:
            return new_rect(0, 0, 0, 0)
        if x + w <= 0 or y + h <= 0:
            return new_rect(max(x, 0), max(y, 0), 0, 0)
        # pygame slides a rectangle that sticks out at the left or the top, and does not cut it.
        x, y = max(x, 0), max(y, 0)
        w, h = min(w, self._w - x), min(h, self._h - y)
        left, top, right, bottom = self._edges
        edges = max(x, left), max(y, top), min(x + w, right), min(y + h, bottom)
        self._change(_orders.FILL, pixel, *edges, special_flags)
        if special_flags and edges[0] < edges[2] and edges[1] < edges[3]:
            x, y, w, h = edges[0], edges[1], edges[2] - edges[0], edges[3] - edges[1]
        return new_rect(x, y, w, h)

    def scroll(self, dx: int = 0, dy: int = 0) -> None:
        self._change(_orders.SCROLL, whole(index(dx)), whole(index(dy)))

    def _copied(self, solid: int, clear: int | None = None) -> Self:
        made = self._blank(self._w, self._h, solid)
        order(_orders.COPY, made._id, self._id, _NO_KEY if clear is None else clear)
        if self._edges != made._edges:
            made.set_clip(self.get_clip())
        return made

    def copy(self) -> Self:
        if not self._solid:
            return self._with_alpha()
        made = self._copied(SOLID)
        made._depth = self._depth
        made._restyle(None if self._opacity == 255 else self._opacity, self._colour_key)
        return made

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, _memo: Any) -> Self:
        return self.copy()

    def convert(self, like: Any = None, flags: int = 0, /) -> Self:
        if isinstance(like, Surface) and not like._solid or flags & SRCALPHA:
            return self._with_alpha()
        made = self._copied(SOLID)
        key = self._colour_key
        made._restyle(None, None if key is None else key | SOLID)
        made._depth = like if isinstance(like, int) and like else 32
        return made

    def convert_alpha(self, _like: Any = None, /) -> Self:
        return self._with_alpha()

    def _with_alpha(self) -> Self:
        made = self._copied(0, self._colour_key)
        made._restyle(255 if self._opacity is None else self._opacity, None)
        return made

    def premul_alpha(self) -> Self:
        if self._solid:
            raise ValueError("source surface to be alpha pre-multiplied must have alpha channel")
        made = self.copy()
        order(_orders.PREMULTIPLY, made._id, self._id)
        return made

    def set_alpha(self, value: Any = None, flags: int = 0, /) -> None:
        if value is not None:
            try:
                value = int(max(0, min(value, 255)))
            except TypeError:
                raise TypeError("invalid alpha argument") from None
        self._restyle(value, self._colour_key)

    def get_alpha(self) -> int | None:
        return self._opacity

    def set_colorkey(self, color: Any = None, flags: int = 0, /) -> None:
        self._restyle(self._opacity, None if color is None else self._pixel_of(color))

    def get_colorkey(self) -> tuple[int, ...] | None:
        return None if self._colour_key is None else tuple(unpacked(self._colour_key))

    def get_blendmode(self) -> int:
        return int(self._opacity is not None)

    def get_flags(self) -> int:
        return (
            (self._opacity is not None) * SRCALPHA
            | (self._colour_key is not None) * SRCCOLORKEY
            | (self._parent is not None) * PREALLOC
            | (self._id == Surface._window[0]) * Surface._window[1]
        )

    def get_bounding_rect(self, min_alpha: int = 1) -> Rect:
        return new_rect(*ask(4, _orders.READ_VISIBLE, self._id, whole(min_alpha)))

    def subsurface(self, *rect: Any) -> Self:
        given = rect[0] if len(rect) == 1 else rect
        x, y, w, h = box_of(given, "invalid rectstyle argument", ValueError)
        if min(x, y, w, h) < 0 or x + w > self._w or y + h > self._h:
            raise ValueError("subsurface rectangle outside surface area")
        part = object.__new__(type(self))
        part._begin(Lease(0), w, h, self._solid)
        left, top, owner = self._origin
        part._origin = (left + x, top + y, owner)
        part._rows, part._depth, part._parent = self._rows, self._depth, self
        part._opacity = None if self._solid else self._opacity
        part._colour_key = self._colour_key
        order(_orders.SHARE, part._id, self._id, x, y, x + w, y + h)
        part._send_style()
        return part

    def get_parent(self) -> "Surface | None":
        return self._parent

    def get_abs_parent(self) -> "Surface":
        return self if self._parent is None else self._parent.get_abs_parent()

    def get_abs_offset(self) -> tuple[int, int]:
        return self._origin[:2]

    def get_offset(self) -> tuple[int, int]:
        x, y = self._origin[:2]
        left, top = (0, 0) if self._parent is None else self._parent._origin[:2]
        return x - left, y - top


SurfaceType = Surface
