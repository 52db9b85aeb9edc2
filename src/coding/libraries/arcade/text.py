"""Text. The worker lays it out and paints it, so a new one costs no pixels."""

import json
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from . import _orders
from ._fonts import families_of
from ._fonts import load_font as load_font
from ._paints import paint_of
from ._version import IS_THREE
from .types.color import Color
from .types.rect import LBWH

if TYPE_CHECKING:
    from pyglet.graphics import Batch

    from .sprite import Sprite

DEFAULT_FONT_NAMES = ("calibri", "arial")

_WHITE = (255, 255, 255)
_CHOICES = {
    "align": ("left", "center", "right"),
    "anchor_x": ("left", "center", "right"),
    "anchor_y": ("top", "center", "baseline", "bottom"),
}


@lru_cache(maxsize=256)
def _style_json(
    families: str,
    size: float,
    bold: Any,
    italic: Any,
    width: float | None,
    align: str,
    multiline: bool,
    anchor_x: str,
    anchor_y: str,
) -> str:
    """A `Style` of worker/lettering.ts."""
    for (name, choices), given in zip(_CHOICES.items(), (align, anchor_x, anchor_y), strict=True):
        if given not in choices:
            raise ValueError(f"{name} must be one of {', '.join(choices)}, not {given!r}")
    is_bold = "bold" in bold or bold == "black" if isinstance(bold, str) else bool(bold)
    font = families, float(size), is_bold, bool(italic)
    # In 2.6, text that is not aligned to the left has many lines.
    has_lines = bool(multiline or (width and align != "left"))
    room = float(width or 0) if has_lines else 0
    # Programs from before 2.6 count on a line break being honoured in any text.
    breaks = has_lines or not IS_THREE
    return json.dumps([*font, room, align, breaks, anchor_x, anchor_y], allow_nan=False)


def _style(font_name: Any, *rest: Any) -> str:
    names = tuple(font_name) if isinstance(font_name, tuple | list) else (font_name,)
    return _style_json(families_of(names), *rest)


@lru_cache(maxsize=256)
def _measure(text: str, style: str) -> list[float]:
    """Its left and top from the anchor, its width and its height."""
    return json.loads(_orders.host.measure(text, style))


def _place(
    x: float | None, y: float | None, start_x: float | None, start_y: float | None
) -> tuple[float, float]:
    """2.6 calls them `start_x` and `start_y`."""
    x, y = start_x if x is None else x, start_y if y is None else y
    if x is None or y is None:
        raise TypeError("text needs a place: x and y")
    return x, y


def draw_text(
    text: Any,
    x: float | None = None,
    y: float | None = None,
    color: Any = _WHITE,
    font_size: float = 12,
    width: float | None = None,
    align: str = "left",
    font_name: Any = DEFAULT_FONT_NAMES,
    bold: bool | str = False,
    italic: bool = False,
    anchor_x: str = "left",
    anchor_y: str = "baseline",
    multiline: bool = False,
    rotation: float = 0,
    z: float = 0,
    *,
    start_x: float | None = None,
    start_y: float | None = None,
) -> None:
    style = _style(font_name, font_size, bold, italic, width, align, multiline, anchor_x, anchor_y)
    _orders.put_text(str(text), style, paint_of(color), *_place(x, y, start_x, start_y), -rotation)


class Text:
    def __init__(
        self,
        text: Any,
        x: float | None = None,
        y: float | None = None,
        color: Any = _WHITE,
        font_size: float = 12,
        width: float | None = None,
        align: str = "left",
        font_name: Any = DEFAULT_FONT_NAMES,
        bold: bool | str = False,
        italic: bool = False,
        anchor_x: str = "left",
        anchor_y: str = "baseline",
        multiline: bool = False,
        rotation: float = 0,
        batch: "Batch | None" = None,
        group: Any = None,
        z: float = 0,
        *,
        start_x: float | None = None,
        start_y: float | None = None,
    ) -> None:
        self.text = text
        self.x, self.y = _place(x, y, start_x, start_y)
        self.z = z
        self.color = color
        self.font_size = font_size
        self.width = width
        self.align = align
        self.font_name = font_name
        self.bold = bold
        self.italic = italic
        self.anchor_x = anchor_x
        self.anchor_y = anchor_y
        self.multiline = multiline
        self.rotation = rotation
        self.group = group
        self.visible = True
        self._batch = None
        self.batch = batch
        # A wrong choice is refused at the line that made it.
        self._style()

    def _style(self) -> str:
        font = self.font_name, self.font_size, self.bold, self.italic
        return _style(*font, self.width, self.align, self.multiline, self.anchor_x, self.anchor_y)

    def _box(self) -> list[float]:
        return _measure(self._text, self._style())

    @property
    def text(self) -> str:
        return self._text

    @text.setter
    def text(self, text: Any) -> None:
        self._text = str(text)

    value = text

    @property
    def color(self) -> Color:
        return Color(*self._paint.to_bytes(4))

    @color.setter
    def color(self, color: Any) -> None:
        self._paint = paint_of(color)

    @property
    def position(self) -> tuple[float, float]:
        return self.x, self.y

    @position.setter
    def position(self, point: Any) -> None:
        self.x, self.y = point[0], point[1]

    @property
    def batch(self) -> "Batch | None":
        return self._batch

    @batch.setter
    def batch(self, batch: "Batch | None") -> None:
        if self._batch:
            del self._batch.members[self]
        if batch:
            batch.members[self] = None
        self._batch = batch

    content_width = property(lambda self: self._box()[2])
    content_height = property(lambda self: self._box()[3])
    content_size = size = property(lambda self: (self.content_width, self.content_height))
    left = property(lambda self: self.x + self._box()[0])
    right = property(lambda self: self.left + self.content_width)
    top = property(lambda self: self.y + self._box()[1])
    bottom = property(lambda self: self.top - self.content_height)
    rect = property(lambda self: LBWH(self.left, self.bottom, *self.content_size))

    def draw(self) -> None:
        if self.visible:
            _orders.put_text(self._text, self._style(), self._paint, self.x, self.y, -self.rotation)

    def draw_debug(
        self,
        anchor_color: Any = (255, 0, 0),
        background_color: Any = (0, 100, 0),
        outline_color: Any = _WHITE,
    ) -> None:
        from . import draw

        draw.draw_rect_filled(self.rect, background_color)
        draw.draw_rect_outline(self.rect, outline_color)
        draw.draw_point(self.x, self.y, anchor_color, 2)
        self.draw()


def create_text_sprite(text: Any, *args: Any, **kwargs: Any) -> "Sprite":
    """2.6 takes a place after the text, and 3 does not."""
    from ._pictures import Picture
    from .sprite import Sprite
    from .texture import Texture

    is_placed = "start_x" in kwargs or bool(args and isinstance(args[0], int | float))
    label = Text(text, *args, **kwargs) if is_placed else Text(text, 0, 0, *args, **kwargs)
    width, height = label.content_size
    source = "text", label.text, label._style(), label._paint
    sprite = Sprite(Texture(Picture.whole(source, max(width, 1), height)))
    if is_placed:
        sprite.position = label.left + sprite.width / 2, label.top - height / 2
    return sprite
