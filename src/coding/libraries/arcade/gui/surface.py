"""What widgets draw on: the window itself, seen from the corner of one widget at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from .. import _viewing
from ..draw.rectangles import draw_lbwh_rectangle_filled
from ..draw.textures import draw_lrwh_rectangle_textured, draw_sprite_rect
from ..types.rect import LBWH


class Surface:
    def __init__(self, *, size: tuple[int, int]) -> None:
        self.size = self.width, self.height = size
        self._area: tuple[float, float] = size

    @contextmanager
    def activate(self) -> Iterator["Surface"]:
        """Whatever camera is in use has no say meanwhile, and is in use again afterwards."""
        lens = _viewing.lens
        try:
            yield self
        finally:
            _viewing.use(lens)

    def limit(self, *area: Any, clipped: bool = True) -> None:
        """Takes a rect, or left, bottom, width and height. That corner becomes (0, 0)."""
        if len(area) == 1:
            area = area[0].left, area[0].bottom, area[0].width, area[0].height
        left, bottom, width, height = area
        self._area = max(width, 0), max(height, 0)
        shown = (left, bottom, *self._area) if clipped else (0, 0, *self.size)
        _viewing.use(_viewing.Lens(1, 0, 0, 1, left, bottom, *shown))

    def clear(self, color: Any = None) -> None:
        if color:
            draw_lbwh_rectangle_filled(0, 0, *self._area, color)

    def draw_texture(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        tex: Any,
        angle: float = 0,
        alpha: int = 255,
    ) -> None:
        if hasattr(tex, "draw_rect"):
            tex.draw_rect(rect=LBWH(x, y, width, height))
        else:
            draw_lrwh_rectangle_textured(x, y, width, height, tex, angle, alpha)

    def draw_sprite(self, x: float, y: float, width: float, height: float, sprite: Any) -> None:
        draw_sprite_rect(sprite, LBWH(x, y, width, height))


def draw_frame(width: float, height: float, thickness: float, color: Any) -> None:
    """A border just inside an area that starts at (0, 0)."""
    if not (color and thickness):
        return
    for bottom in (0, height - thickness):
        draw_lbwh_rectangle_filled(0, bottom, width, thickness, color)
    for left in (0, width - thickness):
        draw_lbwh_rectangle_filled(left, thickness, thickness, height - 2 * thickness, color)
