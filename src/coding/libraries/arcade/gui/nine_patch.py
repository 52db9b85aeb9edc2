"""A picture whose corners keep their size when it is stretched."""

from itertools import pairwise
from typing import Any

from ..draw.textures import draw_lrwh_rectangle_textured


class NinePatchTexture:
    def __init__(
        self, left: int, right: int, bottom: int, top: int, texture: Any, *, atlas: Any = None
    ) -> None:
        self.width, self.height = self.size = texture.size
        if min(left, right, bottom, top) < 0:
            raise ValueError("a border must not be negative")
        if left + right > self.width or bottom + top > self.height:
            raise ValueError("the borders must fit in the texture")
        self.left, self.right, self.bottom, self.top = left, right, bottom, top
        self.texture = texture
        self._patches = {
            (column, row): texture.crop(x, self.height - y_end, x_end - x, y_end - y)
            for column, (x, x_end) in _thirds(self.width, left, right)
            for row, (y, y_end) in _thirds(self.height, bottom, top)
        }

    def draw_rect(self, *, rect: Any, pixelated: bool = True, blend: bool = True) -> None:
        for column, (x, x_end) in _thirds(rect.width, self.left, self.right):
            for row, (y, y_end) in _thirds(rect.height, self.bottom, self.top):
                if patch := self._patches.get((column, row)):
                    corner = rect.left + x, rect.bottom + y
                    draw_lrwh_rectangle_textured(*corner, x_end - x, y_end - y, patch)


def _thirds(length: Any, first: int, last: int) -> list[tuple[int, tuple[Any, Any]]]:
    """The start and end of each border and of the middle, by number, unless it is empty."""
    stretches = pairwise((0, first, length - last, length))
    return [(index, (start, end)) for index, (start, end) in enumerate(stretches) if end > start]
