"""A list of sprites that are updated and drawn together."""

import random
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from recess_run import page

from . import _orders, _viewing
from ._hooks import takes_delta_time
from ._paints import WHITE, Tinted, paint_of
from ._version import TURN
from .gl import NEAREST
from .sprite import Sprite
from .types.color import Color


def _multiplied(paint: int, other: int) -> int:
    pairs = zip(paint.to_bytes(4), other.to_bytes(4), strict=True)
    return int.from_bytes([first * second // 255 for first, second in pairs])


class SpriteList(Tinted):
    def __init__(
        self,
        use_spatial_hash: bool | None = False,
        spatial_hash_cell_size: int = 128,
        is_static: bool = False,
        atlas: object = None,
        capacity: int = 100,
        lazy: bool = False,
        visible: bool = True,
    ) -> None:
        self.sprite_list: list[Any] = []
        self.use_spatial_hash = use_spatial_hash
        self.is_static = is_static
        self.visible = visible
        self.properties: dict[str, Any] | None = None

    def __class_getitem__(cls, _item: object) -> type["SpriteList"]:
        return cls

    def __len__(self) -> int:
        return len(self.sprite_list)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.sprite_list)

    def __contains__(self, sprite: object) -> bool:
        return self in getattr(sprite, "sprite_lists", ())

    def __getitem__(self, index: Any) -> Any:
        return self.sprite_list[index]

    def __setitem__(self, index: int, sprite: Sprite) -> None:
        old = self.sprite_list[index]
        if old is not sprite:
            self._admit(sprite)
            old.sprite_lists.remove(self)
            self.sprite_list[index] = sprite

    def _admit(self, sprite: Sprite) -> None:
        if not isinstance(sprite, Sprite):
            raise AttributeError(f"a SpriteList holds sprites, not {type(sprite).__name__}")
        if self in sprite.sprite_lists:
            raise ValueError("Sprite already in SpriteList")
        sprite.sprite_lists.append(self)

    def append(self, sprite: Sprite) -> None:
        self._admit(sprite)
        self.sprite_list.append(sprite)

    def extend(self, sprites: Iterable[Sprite]) -> None:
        for sprite in sprites:
            self.append(sprite)

    def insert(self, index: int, sprite: Sprite) -> None:
        self._admit(sprite)
        self.sprite_list.insert(index, sprite)

    def remove(self, sprite: Sprite) -> None:
        if sprite not in self:
            raise ValueError("Sprite is not in the SpriteList")
        self.sprite_list.remove(sprite)
        sprite.sprite_lists.remove(self)

    def pop(self, index: int = -1) -> Any:
        sprite = self.sprite_list.pop(index)
        sprite.sprite_lists.remove(self)
        return sprite

    def clear(self, deep: bool = True, *, capacity: int | None = None) -> None:
        for sprite in self.sprite_list:
            sprite.sprite_lists.remove(self)
        self.sprite_list = []

    def index(self, sprite: Sprite) -> int:
        return self.sprite_list.index(sprite)

    def swap(self, index_1: int, index_2: int) -> None:
        sprites = self.sprite_list
        sprites[index_1], sprites[index_2] = sprites[index_2], sprites[index_1]

    def reverse(self) -> None:
        self.sprite_list.reverse()

    def shuffle(self) -> None:
        random.shuffle(self.sprite_list)

    def sort(self, *, key: Callable[[Any], Any], reverse: bool = False) -> None:
        self.sprite_list.sort(key=key, reverse=reverse)

    @property
    def color(self) -> Color:
        return Color(*self._paint.to_bytes(4))

    @color.setter
    def color(self, color: Any) -> None:
        self._paint = paint_of(color)

    @property
    def alpha_normalized(self) -> float:
        return self.alpha / 255

    @alpha_normalized.setter
    def alpha_normalized(self, alpha: float) -> None:
        self.alpha = alpha * 255

    @property
    def center(self) -> tuple[float, float]:
        xs, ys = zip(*(sprite.position for sprite in self), strict=True)
        return sum(xs) / len(xs), sum(ys) / len(ys)

    def move(self, change_x: float, change_y: float) -> None:
        for sprite in self.sprite_list:
            sprite.center_x += change_x
            sprite.center_y += change_y

    def rescale(self, factor: float) -> None:
        center = self.center
        for sprite in self.sprite_list:
            sprite.rescale_relative_to_point(center, factor)

    def update(self, delta_time: float = 1 / 60, *args: Any, **kwargs: Any) -> None:
        """Each sprite's `update` gets the time only if it is written to take it."""
        kind, takes_time = None, False
        for sprite in self.sprite_list:
            if type(sprite) is not kind:
                kind = type(sprite)
                takes_time = takes_delta_time(kind.update, delta_time != 1 / 60)
            if args or kwargs:
                sprite.update(delta_time, *args, **kwargs)
            elif takes_time:
                sprite.update(delta_time)
            else:
                sprite.update()

    def on_update(self, delta_time: float = 1 / 60) -> None:
        for sprite in self.sprite_list:
            sprite.on_update(delta_time)

    def update_animation(self, delta_time: float = 1 / 60, *args: Any, **kwargs: Any) -> None:
        for sprite in self.sprite_list:
            if sprite.update_animation.__code__.co_argcount > 1:
                sprite.update_animation(delta_time, *args, **kwargs)
            else:
                sprite.update_animation()

    def draw(
        self, *, filter: Any = None, pixelated: bool | None = None, blend_function: Any = None
    ) -> None:
        if not self.visible:
            return
        if blend_function:
            page.noted("skipped", "blend_function")
        left, right, bottom, top = _viewing.seen
        values: list[Any] = [TURN, bool(pixelated or filter in (NEAREST, (NEAREST, NEAREST)))]
        for each in self.sprite_list:
            x, reach = each.center_x, each._reach
            if left - reach < x < right + reach:
                y, picture = each.center_y, each._picture_id
                if bottom - reach < y < top + reach and each.visible and picture is not None:
                    values += x, y, each._width, each._height, each.angle, each._paint, picture
        if self._paint != WHITE:
            paints = {paint: _multiplied(paint, self._paint) for paint in set(values[7::7])}
            values[7::7] = [paints[paint] for paint in values[7::7]]
        _orders.put(_orders.SPRITES, values)

    def draw_hit_boxes(self, color: Any = (0, 0, 0), line_thickness: float = 1) -> None:
        for sprite in self.sprite_list:
            sprite.draw_hit_box(color, line_thickness)

    def _needless(self, *_args: Any, **_kwargs: Any) -> None:
        """These only change the speed of a desktop's Arcade."""

    enable_spatial_hashing = disable_spatial_hashing = preload_textures = initialize = _needless


SpriteSequence = SpriteList
