"""New surfaces from old: scaled, turned, flipped or recoloured."""

import math
from array import array
from typing import Any

from recess_run.mistakes import unsupported

from pygame import _orders
from pygame._numbers import box_of, pair, whole, whole_pair
from pygame._orders import ask, order
from pygame._pixels import LONGEST_SIDE
from pygame.surface import Surface, checked

_FIXED_ONE = 65536
_DEGREE = 0.01745329251994329
"""A digit short of `math.radians`, as on a desktop. It shows at some multiples of 30."""
_LEAST_ZOOM = 0.001
_LEAST_ANGLE = 0.001
_BAD_RECT = "Rect argument is invalid"
_backend = "SSE"


def _single(number: float) -> float:
    """pygame takes angles and factors in single precision."""
    return array("f", (number,))[0]


def _made(
    code: int, surface: Surface, size: tuple[int, int], dest: Any, *numbers: float
) -> Surface:
    if dest is None:
        dest = surface._alike(*size)
    elif checked(dest, 3).get_size() != size:
        raise ValueError("Destination surface not the given width or height.")
    elif dest._rows is surface._rows:
        surface = surface.copy()
    if surface._w and surface._h:
        dest._change(code, surface._id, *numbers)
        if dest._solid and not surface._solid:
            dest._write(dest._read())
    return dest


def _new_size(size: Any) -> tuple[int, int]:
    width, height = whole_pair(size, "size must be two numbers")
    if width < 0 or height < 0:
        raise ValueError("Cannot scale to negative size")
    return width, height


def _size_by(surface: Surface, factor: Any) -> tuple[float, float]:
    across, down = (
        pair(factor, "factor should be one or two numbers")
        if hasattr(factor, "__len__")
        else (factor, factor)
    )
    return _single(checked(surface)._w * _single(across)), _single(surface._h * _single(down))


def scale(surface: Surface, size: Any, dest_surface: Surface | None = None) -> Surface:
    return _made(_orders.SCALE, checked(surface), _new_size(size), dest_surface)


def scale_by(surface: Surface, factor: Any, dest_surface: Surface | None = None) -> Surface:
    return scale(surface, _size_by(surface, factor), dest_surface)


def smoothscale(surface: Surface, size: Any, dest_surface: Surface | None = None) -> Surface:
    size = _new_size(size)
    # The worker scales across and then down, and what lies between needs room too.
    _orders.Lease(min(size[0], LONGEST_SIDE) * checked(surface)._h)
    return _made(_orders.SMOOTH_SCALE, surface, size, dest_surface)


def smoothscale_by(surface: Surface, factor: Any, dest_surface: Surface | None = None) -> Surface:
    return smoothscale(surface, _size_by(surface, factor), dest_surface)


def get_smoothscale_backend() -> str:
    return _backend


def set_smoothscale_backend(backend: str) -> None:
    """All give the pixels of a desktop's usual one, SSE."""
    global _backend
    if backend not in ("GENERIC", "MMX", "SSE"):
        raise ValueError(f"Unknown backend type {backend}")
    _backend = backend


def scale2x(surface: Surface, dest_surface: Surface | None = None) -> Surface:
    size = 2 * checked(surface)._w, 2 * surface._h
    return _made(_orders.DOUBLE, surface, size, dest_surface)


def flip(surface: Surface, flip_x: Any, flip_y: Any) -> Surface:
    size = checked(surface).get_size()
    return _made(_orders.FLIP, surface, size, None, bool(flip_x), bool(flip_y))


def _turned_size(w: float, h: float, sine: float, cosine: float) -> tuple[float, float]:
    return abs(cosine * w) + abs(sine * h), abs(sine * w) + abs(cosine * h)


def rotate(surface: Surface, angle: float) -> Surface:
    w, h = checked(surface).get_size()
    angle = _single(angle)
    if angle % 90 == 0:
        turns = int(angle // 90) % 4
        return _made(_orders.QUARTER_TURNS, surface, (h, w) if turns % 2 else (w, h), None, turns)
    radians = angle * _DEGREE if math.isfinite(angle) else math.nan
    sine, cosine = math.sin(radians), math.cos(radians)
    width, height = _turned_size(w, h, sine, cosine)
    return _made(_orders.ROTATE, surface, (whole(width), whole(height)), None, sine, cosine)


def rotozoom(surface: Surface, angle: float, scale: float) -> Surface:
    w, h = checked(surface).get_size()
    angle, scale = _single(angle), _single(scale)
    if scale == 0 or not w or not h:
        return surface._alike(0, 0)
    scale = max(scale, _LEAST_ZOOM)
    if surface._depth != 32:
        surface = surface.convert_alpha()
    if abs(angle) > _LEAST_ANGLE:
        radians = math.radians(angle)
        sine, cosine = math.sin(radians) * scale, math.cos(radians) * scale
        size = [2 * max(math.ceil(half), 1) for half in _turned_size(w // 2, h // 2, sine, cosine)]
        inverse = _FIXED_ONE / (scale * scale)
        code, numbers = _orders.ROTOZOOM, (sine * inverse, cosine * inverse)
    else:
        size = [max(whole(w * scale), 1), max(whole(h * scale), 1)]
        code, numbers = _orders.ZOOM, ()
    made = object.__new__(Surface)
    made._start(size[0], size[1], surface._solid)
    order(code, made._id, surface._id, *numbers)
    return made


def chop(surface: Surface, rect: Any) -> Surface:
    width, height = checked(surface).get_size()
    x, y, w, h = box_of(rect, _BAD_RECT)
    left, top = min(max(x, 0), width), min(max(y, 0), height)
    right, bottom = min(max(x + w, left), width), min(max(y + h, top), height)
    made = surface._alike(width - (right - left), height - (bottom - top))
    for from_x, to_x, across in (0, 0, left), (right, left, width - right):
        for from_y, to_y, down in (0, 0, top), (bottom, top, height - bottom):
            kept = surface.subsurface(from_x, from_y, across, down)
            _made(_orders.COPY, kept, (across, down), made.subsurface(to_x, to_y, across, down), -1)
    return made


def grayscale(surface: Surface, dest_surface: Surface | None = None) -> Surface:
    return _made(_orders.GREY, surface, checked(surface).get_size(), dest_surface)


def invert(surface: Surface, dest_surface: Surface | None = None) -> Surface:
    return _made(_orders.INVERT, surface, checked(surface).get_size(), dest_surface)


def laplacian(surface: Surface, dest_surface: Surface | None = None) -> Surface:
    raise unsupported("pygame.transform.laplacian")


def average_color(
    surface: Surface, rect: Any = None, consider_alpha: bool = False
) -> tuple[int, ...]:
    x, y, w, h = box_of(checked(surface).get_rect() if rect is None else rect, _BAD_RECT)
    question = _orders.READ_AVERAGE, surface._id, x, y, x + w, y + h, bool(consider_alpha)
    red, green, blue, alpha = ask(4, *question)
    return red, green, blue, 0 if surface._solid else alpha


def average_surfaces(
    surfaces: Any, dest_surface: Surface | None = None, palette_colors: Any = 1
) -> Surface:
    if not len(surfaces):
        raise TypeError("Needs to be given at least one surface.")
    size = checked(surfaces[0]).get_size()
    made = surfaces[0]._alike(*size) if dest_surface is None else checked(dest_surface, 2)
    if any(checked(surface).get_size() != size for surface in (made, *surfaces)):
        raise ValueError("Destination surface not the same size.")
    layers = [surface._read().tobytes() for surface in surfaces]
    share = _single(1 / len(layers))
    means = [int(_single(total * share) + 0.5) for total in range(255 * len(layers) + 1)]
    pixels = bytearray(means[sum(values)] for values in zip(*layers, strict=True))
    pixels[3::4] = b"\xff" * (len(pixels) // 4)
    made._write(pixels)
    return made


def threshold(
    dest_surface: Surface | None,
    surface: Surface,
    search_color: Any,
    threshold: Any = (0, 0, 0, 0),
    set_color: Any = (0, 0, 0, 0),
    set_behavior: int = 1,
    search_surf: Surface | None = None,
    inverse_set: bool = False,
) -> int:
    size = checked(surface, 2).get_size()
    if (search_color is None) == (search_surf is None):
        raise TypeError("give either search_color or search_surf, and None for the other")
    if (dest_surface is None) != (set_behavior == 0):
        raise TypeError("dest_surface must be None when set_behavior is 0, and only then")
    if any(other and checked(other).get_size() != size for other in (dest_surface, search_surf)):
        raise TypeError("the surfaces are not the same size")
    pixels = surface._read()
    sought = search_surf._read() if search_surf else [surface._pixel_of(search_color)] * len(pixels)
    limit = surface._pixel_of(threshold)
    reaches = [(shift, limit >> shift & 255) for shift in (0, 8, 16)]
    matches = [
        all(abs((a >> shift & 255) - (b >> shift & 255)) <= reach for shift, reach in reaches)
        for a, b in zip(pixels, sought, strict=True)
    ]
    if dest_surface:
        changed = dest_surface._read()
        ink = surface._pixel_of(set_color or 0)
        copied = sought if search_surf else pixels
        for at, matched in enumerate(matches):
            if matched == bool(inverse_set):
                changed[at] = copied[at] if set_behavior == 2 else ink
        dest_surface._write(changed)
    return sum(matches)
