"""Draws one texture or sprite."""

from typing import TYPE_CHECKING

from .._orders import SPRITES, put
from .._paints import WHITE, channel, paint_of
from .._version import TURN
from ..types.rect import Rect
from .shapes import Colour

if TYPE_CHECKING:
    from ..sprite import Sprite
    from ..texture import Texture


def _stamp(
    texture: "Texture",
    box: tuple[float, float, float, float],
    angle: float,
    paint: int,
    alpha: float,
    pixelated: bool = False,
) -> None:
    faded = paint & ~255 | (paint & 255) * channel(alpha) // 255
    put(SPRITES, [TURN, pixelated, *box, angle, faded, texture.image.id])


def draw_texture_rectangle(
    center_x: float,
    center_y: float,
    width: float,
    height: float,
    texture: "Texture",
    angle: float = 0,
    alpha: float = 255,
) -> None:
    _stamp(texture, (center_x, center_y, width, height), angle, WHITE, alpha)


def draw_scaled_texture_rectangle(
    center_x: float,
    center_y: float,
    texture: "Texture",
    scale: float = 1,
    angle: float = 0,
    alpha: float = 255,
) -> None:
    box = center_x, center_y, texture.width * scale, texture.height * scale
    _stamp(texture, box, angle, WHITE, alpha)


def draw_lrwh_rectangle_textured(
    bottom_left_x: float,
    bottom_left_y: float,
    width: float,
    height: float,
    texture: "Texture",
    angle: float = 0,
    alpha: float = 255,
) -> None:
    box = bottom_left_x + width / 2, bottom_left_y + height / 2, width, height
    _stamp(texture, box, angle, WHITE, alpha)


draw_lbwh_rectangle_textured = draw_xywh_rectangle_textured = draw_lrwh_rectangle_textured


def draw_texture_rect(
    texture: "Texture",
    rect: Rect,
    *,
    color: Colour = (255, 255, 255),
    angle: float = 0,
    blend: bool = True,
    alpha: float = 255,
    pixelated: bool = False,
    atlas: object = None,
) -> None:
    box = rect.x, rect.y, rect.width, rect.height
    _stamp(texture, box, angle, paint_of(color), alpha, pixelated)


def draw_sprite(
    sprite: "Sprite",
    *,
    blend: bool = True,
    alpha: float = 255,
    pixelated: bool = False,
    atlas: object = None,
) -> None:
    if sprite.texture and sprite.visible:
        box = sprite.center_x, sprite.center_y, sprite.width, sprite.height
        _stamp(sprite.texture, box, sprite.angle, sprite._paint, alpha, pixelated)


def draw_sprite_rect(
    sprite: "Sprite",
    rect: Rect,
    *,
    blend: bool = True,
    alpha: float = 255,
    pixelated: bool = False,
    atlas: object = None,
) -> None:
    if sprite.texture and sprite.visible:
        _stamp(sprite.texture, rect.xywh, sprite.angle, sprite._paint, alpha, pixelated)
