"""Sprites, their groups, and the ways to find which of them touch."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import pygame  # `from pygame.sprite import *` gives this name too, and programs rely on it.

from ._groups import AbstractGroup, Group, GroupSingle, OrderedUpdates, RenderUpdates
from .rect import Rect

Collided = Callable[[Any, Any], Any] | None

RenderPlain = RenderClear = Group


class Sprite:
    def __init__(self, *groups: Any) -> None:
        # Pupils search for the error that names this when they forget `super().__init__()`.
        self.__g: dict[Any, int] = {}
        if groups:
            self.add(*groups)

    def add(self, *groups: Any) -> None:
        for group in groups:
            if not hasattr(group, "_spritegroup"):
                self.add(*group)
            elif group not in self.__g:
                group.add_internal(self)
                self.add_internal(group)

    def remove(self, *groups: Any) -> None:
        for group in groups:
            if not hasattr(group, "_spritegroup"):
                self.remove(*group)
            elif group in self.__g:
                group.remove_internal(self)
                self.remove_internal(group)

    def add_internal(self, group: Any) -> None:
        self.__g[group] = 0

    def remove_internal(self, group: Any) -> None:
        del self.__g[group]

    def update(self, *args: Any, **kwargs: Any) -> None:
        """For a subclass to fill in."""

    def kill(self) -> None:
        for group in self.__g:
            group.remove_internal(self)
        self.__g.clear()

    def groups(self) -> list[Any]:
        return list(self.__g)

    def alive(self) -> bool:
        return bool(self.__g)

    @property
    def layer(self) -> Any:
        return self._layer

    @layer.setter
    def layer(self, value: Any) -> None:
        if self.__g:
            raise AttributeError(
                "Can't set layer directly after adding to group. "
                "Use group.change_layer(sprite, new_layer) instead."
            )
        self._layer = value

    def __repr__(self) -> str:
        kind = "DirtySprite" if isinstance(self, DirtySprite) else "Sprite"
        return f"<{type(self).__name__} {kind}(in {len(self.__g)} groups)>"


class DirtySprite(Sprite):
    def __init__(self, *groups: Any) -> None:
        self.dirty = 1
        self.blendmode = 0
        self.source_rect: Rect | None = None
        self._visible = 1
        self._layer = getattr(self, "_layer", 0)
        Sprite.__init__(self, *groups)

    @property
    def visible(self) -> Any:
        return self._visible

    @visible.setter
    def visible(self, value: Any) -> None:
        self._visible = value
        self.dirty = max(self.dirty, 1)


def collide_rect(left: Any, right: Any) -> bool:
    return left.rect.colliderect(right.rect)


class collide_rect_ratio:
    def __init__(self, ratio: float) -> None:
        self.ratio = ratio

    def _scaled(self, rect: Rect) -> Rect:
        w, h = rect.size
        return rect.inflate(int(w * self.ratio) - w, int(h * self.ratio) - h)

    def __call__(self, left: Any, right: Any) -> bool:
        return self._scaled(left.rect).colliderect(self._scaled(right.rect))


def _radius_of(sprite: Any) -> float:
    """A sprite with no radius is given that of the circle round its rectangle, as in pygame."""
    if not hasattr(sprite, "radius"):
        sprite.radius = (sprite.rect.width**2 + sprite.rect.height**2) ** 0.5 / 2
    return sprite.radius


def _within(left: Any, right: Any, reach: float) -> bool:
    (x, y), (other_x, other_y) = left.rect.center, right.rect.center
    return (x - other_x) ** 2 + (y - other_y) ** 2 <= reach**2


def collide_circle(left: Any, right: Any) -> bool:
    return _within(left, right, _radius_of(left) + _radius_of(right))


class collide_circle_ratio:
    def __init__(self, ratio: float) -> None:
        self.ratio = ratio

    def __call__(self, left: Any, right: Any) -> bool:
        return _within(left, right, _radius_of(left) * self.ratio + _radius_of(right) * self.ratio)


def _mask_of(sprite: Any) -> Any:
    if hasattr(sprite, "mask"):
        return sprite.mask
    from .mask import from_surface

    return from_surface(sprite.image)


def collide_mask(left: Any, right: Any) -> tuple[int, int] | None:
    x, y = right.rect[0] - left.rect[0], right.rect[1] - left.rect[1]
    if not hasattr(left, "mask") and not hasattr(right, "mask"):
        # Making masks is dear, and most pairs are far apart.
        if not left.image.get_rect().colliderect((x, y), right.image.get_size()):
            return None
    return _mask_of(left).overlap(_mask_of(right), (x, y))


def spritecollide(sprite: Any, group: Any, dokill: Any, collided: Collided = None) -> list[Any]:
    others = list(group)
    if collided:
        touching = (other for other in others if collided(sprite, other))
    else:
        touching = (others[at] for at in sprite.rect.collidelistall([one.rect for one in others]))
    hits = []
    for other in touching:
        if dokill:
            other.kill()
        hits.append(other)
    return hits


def spritecollideany(sprite: Any, group: Any, collided: Collided = None) -> Any:
    others = list(group)
    if collided:
        return next((other for other in others if collided(sprite, other)), None)
    index = sprite.rect.collidelist([other.rect for other in others])
    return others[index] if index >= 0 else None


def groupcollide(
    groupa: Any, groupb: Any, dokilla: Any, dokillb: Any, collided: Collided = None
) -> dict[Any, list[Any]]:
    hits = {}
    for sprite in list(groupa):
        if touching := spritecollide(sprite, groupb, dokillb, collided):
            hits[sprite] = touching
            if dokilla:
                sprite.kill()
    return hits


def __getattr__(name: str) -> Any:
    if name in ("LayeredUpdates", "LayeredDirty"):
        from . import _layers

        return getattr(_layers, name)
    raise AttributeError(f"module 'pygame.sprite' has no attribute '{name}'")


if TYPE_CHECKING:
    from ._layers import LayeredDirty, LayeredUpdates

__all__ = [
    "AbstractGroup", "DirtySprite", "Group", "GroupSingle", "LayeredDirty", "LayeredUpdates",
    "OrderedUpdates", "Rect", "RenderClear", "RenderPlain", "RenderUpdates", "Sprite",
    "collide_circle", "collide_circle_ratio", "collide_mask", "collide_rect", "collide_rect_ratio",
    "groupcollide", "pygame", "spritecollide", "spritecollideany",
]  # fmt: skip
