"""The pixels of textures, which stay in the worker. Python has only their recipes and sizes."""

import itertools
import json
from functools import lru_cache
from typing import Any, NamedTuple, NoReturn
from weakref import WeakValueDictionary

from recess_run import media
from recess_run.mistakes import unsupported

from . import _orders

Outline = tuple[tuple[float, float], ...]


class Recipe(NamedTuple):
    """As in worker/art.ts."""

    source: tuple[Any, ...]
    part: tuple[int, int, int, int]
    flip_x: bool = False
    flip_y: bool = False
    swap: bool = False


_SMALL_BYTES = 256 * 256 * 4
_MOST_OUTLINES = 1024

# By recipe, since finding one is slow and a picture may be loaded again for each bullet.
_outlines: dict[tuple[Recipe, bool], Outline] = {}
_ids = itertools.count(1)
_living: "WeakValueDictionary[Recipe, Picture]" = WeakValueDictionary()


class Picture:
    """Stands where Arcade has a Pillow image. Equal pictures are one, and are counted once."""

    _bytes = 0

    def __init__(self, recipe: Recipe) -> None:
        width, height = recipe.part[2:]
        if width <= 0 or height <= 0:
            raise ValueError(f"a texture cannot be {width} by {height} pixels")
        self.recipe = recipe
        self.size = self.width, self.height = (height, width) if recipe.swap else (width, height)
        media.claim(width * height * 4)
        self._bytes = width * height * 4
        self.id = next(_ids)
        _orders.host.addPicture(self.id, json.dumps(recipe))

    def __del__(self) -> None:
        if self._bytes:
            media.release(self._bytes)
            _orders.dropped_pictures.append(self.id)

    def __deepcopy__(self, _memo: object = None) -> "Picture":
        return self

    __copy__ = __deepcopy__

    def __getattr__(self, name: str) -> NoReturn:
        raise AttributeError(name) if name[0] == "_" else unsupported(f"Texture.image.{name}")

    @staticmethod
    def of(recipe: Recipe) -> "Picture":
        picture = _living.get(recipe)
        if picture is None:
            picture = _living[recipe] = Picture(recipe)
        if picture._bytes <= _SMALL_BYTES:
            _keep_a_while(picture)
        return picture

    @staticmethod
    def whole(source: tuple[Any, ...], width: float, height: float) -> "Picture":
        return Picture.of(Recipe(source, (0, 0, int(width), int(height))))

    def flipped(self, across: bool = False, down: bool = False) -> "Picture":
        source, part, flip_x, flip_y, swap = self.recipe
        return Picture.of(Recipe(source, part, flip_x != bool(across), flip_y != bool(down), swap))

    def transposed(self) -> "Picture":
        source, part, flip_x, flip_y, swap = self.recipe
        return Picture.of(Recipe(source, part, flip_y, flip_x, not swap))

    def cropped(self, x: int, y: int, width: int, height: int) -> "Picture":
        """From the top left."""
        x, y, width, height = int(x), int(y), int(width), int(height)
        if x < 0 or y < 0 or x + width > self.width or y + height > self.height:
            part = f"{width}x{height} at {x}, {y}"
            raise ValueError(f"{part} is not inside a picture of {self.width}x{self.height}")
        recipe = self.recipe
        x = self.width - x - width if recipe.flip_x else x
        y = self.height - y - height if recipe.flip_y else y
        if recipe.swap:
            x, y, width, height = y, x, height, width
        left, top = recipe.part[:2]
        return Picture.of(recipe._replace(part=(left + x, top + y, width, height)))

    def outline(self, detailed: bool) -> Outline:
        key = self.recipe, detailed
        if key not in _outlines:
            if len(_outlines) >= _MOST_OUTLINES:
                _outlines.clear()
            corners = json.loads(_orders.host.outline(self.id, detailed))
            _outlines[key] = tuple((x, y) for x, y in corners)
        return _outlines[key]


@lru_cache(maxsize=32)
def _keep_a_while(picture: Picture) -> None:
    """A bullet's picture is wanted again soon after the last bullet has gone."""
