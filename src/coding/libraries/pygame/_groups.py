"""Groups of sprites, each kept in the order of adding."""

from collections.abc import Iterator
from types import GenericAlias
from typing import Any, Self

from .rect import Rect
from .surface import Surface, corner_of


def each_sprite(things: Any) -> Iterator[Any]:
    """Takes sprites, groups and lists of them, to any depth."""
    for thing in things:
        if isinstance(thing, str):
            raise TypeError("a group holds sprites, not text")
        is_sprite = hasattr(thing, "add_internal") and not hasattr(thing, "_spritegroup")
        if is_sprite or not hasattr(thing, "__iter__"):
            yield thing
        else:
            yield from each_sprite(thing)


class AbstractGroup:
    _spritegroup = True
    __class_getitem__ = classmethod(GenericAlias)  # pyright: ignore

    def __init__(self) -> None:
        # Programs with a `draw` of their own use these two: where each sprite was last drawn,
        # and the same for those that have left since.
        self.spritedict: dict[Any, Any] = {}
        self.lostsprites: list[Rect] = []
        self._drawn: list[tuple[Any, Any]] = []

    def sprites(self) -> list[Any]:
        return list(self.spritedict)

    def add_internal(self, sprite: Any, layer: Any = None) -> None:
        self.spritedict[sprite] = None

    def remove_internal(self, sprite: Any) -> None:
        if area := self.spritedict.pop(sprite):
            self.lostsprites.append(area)

    def has_internal(self, sprite: Any) -> bool:
        return sprite in self.spritedict

    def copy(self) -> Self:
        return type(self)(self.sprites())  # pyright: ignore

    def add(self, *sprites: Any) -> None:
        for sprite in each_sprite(sprites):
            if not self.has_internal(sprite):
                self.add_internal(sprite)
                sprite.add_internal(self)

    def remove(self, *sprites: Any) -> None:
        for sprite in each_sprite(sprites):
            if self.has_internal(sprite):
                self.remove_internal(sprite)
                sprite.remove_internal(self)

    def has(self, *sprites: Any) -> bool:
        found = [self.has_internal(sprite) for sprite in each_sprite(sprites)]
        return bool(found) and all(found)

    def empty(self) -> None:
        for sprite in self.sprites():
            self.remove_internal(sprite)
            sprite.remove_internal(self)

    def update(self, *args: Any, **kwargs: Any) -> None:
        if args or kwargs:
            for sprite in self.sprites():
                sprite.update(*args, **kwargs)
        else:
            for sprite in self.sprites():
                sprite.update()

    def draw(self, surface: Any, bgsurf: Any = None, special_flags: int = 0) -> list[Rect]:
        # Few programs call `clear`, so the areas that it needs are worked out only there.
        self._drawn = drawn = [
            (sprite.image, (at._x, at._y) if type(at := sprite.rect) is Rect else corner_of(at))
            for sprite in self.sprites()
        ]
        if special_flags:
            surface.blits([(*blit, None, special_flags) for blit in drawn], False)
        elif type(surface) is Surface:
            surface._stamp(drawn)
        else:
            surface.blits(drawn, False)
        self.lostsprites = []
        return []

    def clear(self, surface: Any, bgd: Any) -> None:
        room = surface.get_clip()
        drawn = [Rect(at, image.get_size()).clip(room) for image, at in self._drawn]
        for area in filter(None, [*self.lostsprites, *self.spritedict.values(), *drawn]):
            if callable(bgd):
                bgd(surface, area)
            else:
                surface.blit(bgd, area, area)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.sprites())

    def __contains__(self, sprite: Any) -> bool:
        return self.has(sprite)

    def __len__(self) -> int:
        return len(self.sprites())

    def __repr__(self) -> str:
        return f"<{type(self).__name__}({len(self)} sprites)>"


def draw_and_tell(group: AbstractGroup, surface: Any, special_flags: int) -> list[Rect]:
    """Draws a group, and gives the areas that have changed since it was last drawn."""
    sprites, changed = group.sprites(), group.lostsprites
    group.lostsprites = []
    more = (None, special_flags) if special_flags else ()
    areas = surface.blits([(sprite.image, sprite.rect, *more) for sprite in sprites])
    for sprite, area in zip(sprites, areas, strict=True):
        before = group.spritedict[sprite]
        if before and area.colliderect(before):
            changed.append(area.union(before))
        else:
            changed += (area, before) if before else (area,)
        group.spritedict[sprite] = area
    return changed


class Group(AbstractGroup):
    def __init__(self, *sprites: Any) -> None:
        AbstractGroup.__init__(self)
        self.add(*sprites)


class RenderUpdates(Group):
    def draw(self, surface: Any, bgsurf: Any = None, special_flags: int = 0) -> list[Rect]:
        return draw_and_tell(self, surface, special_flags)


class OrderedUpdates(RenderUpdates):
    """Every group keeps its order now."""


class GroupSingle(AbstractGroup):
    def __init__(self, sprite: Any = None) -> None:
        AbstractGroup.__init__(self)
        if sprite is not None:
            self.add(sprite)

    def add_internal(self, sprite: Any, layer: Any = None) -> None:
        self.empty()
        self.spritedict[sprite] = None

    @property
    def sprite(self) -> Any:
        return next(iter(self.spritedict), None)

    @sprite.setter
    def sprite(self, sprite: Any) -> None:
        if sprite is None:
            self.empty()
        else:
            self.add(sprite)
