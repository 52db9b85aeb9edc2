"""Groups that draw their sprites layer by layer, the lowest first."""

from bisect import insort
from typing import Any

from ._groups import AbstractGroup, draw_and_tell, each_sprite
from .rect import Rect


class LayeredUpdates(AbstractGroup):
    def __init__(self, *sprites: Any, **kwargs: Any) -> None:
        AbstractGroup.__init__(self)
        self._spritelayers: dict[Any, Any] = {}
        self._spritelist: list[Any] = []
        self._default_layer = kwargs.get("default_layer", 0)
        self.add(*sprites, **kwargs)

    def _place(self, sprite: Any, layer: Any) -> None:
        self._spritelayers[sprite] = sprite._layer = layer
        insort(self._spritelist, sprite, key=self._spritelayers.__getitem__)

    def add_internal(self, sprite: Any, layer: Any = None) -> None:
        self.spritedict[sprite] = None
        self._place(
            sprite, getattr(sprite, "layer", self._default_layer) if layer is None else layer
        )

    def add(self, *sprites: Any, **kwargs: Any) -> None:
        for sprite in each_sprite(sprites):
            if not self.has_internal(sprite):
                self.add_internal(sprite, kwargs.get("layer"))
                sprite.add_internal(self)

    def remove_internal(self, sprite: Any) -> None:
        self._spritelist.remove(sprite)
        del self._spritelayers[sprite]
        AbstractGroup.remove_internal(self, sprite)
        if hasattr(sprite, "rect"):
            self.lostsprites.append(sprite.rect)

    def sprites(self) -> list[Any]:
        return self._spritelist.copy()

    def draw(self, surface: Any, bgsurf: Any = None, special_flags: int = 0) -> list[Rect]:
        return draw_and_tell(self, surface, special_flags)

    def get_sprites_at(self, pos: Any) -> list[Any]:
        return Rect(pos, (1, 1)).collideobjectsall(self._spritelist)

    def get_sprite(self, idx: int) -> Any:
        return self._spritelist[idx]

    def get_top_sprite(self) -> Any:
        return self._spritelist[-1]

    def get_sprites_from_layer(self, layer: Any) -> list[Any]:
        return [sprite for sprite in self._spritelist if self._spritelayers[sprite] == layer]

    def remove_sprites_of_layer(self, layer_nr: Any) -> list[Any]:
        sprites = self.get_sprites_from_layer(layer_nr)
        self.remove(sprites)
        return sprites

    def layers(self) -> list[Any]:
        return sorted(set(self._spritelayers.values()))

    def get_layer_of_sprite(self, sprite: Any) -> Any:
        return self._spritelayers.get(sprite, self._default_layer)

    def get_top_layer(self) -> Any:
        return self._spritelayers[self._spritelist[-1]]

    def get_bottom_layer(self) -> Any:
        return self._spritelayers[self._spritelist[0]]

    def change_layer(self, sprite: Any, new_layer: Any) -> None:
        self._spritelist.remove(sprite)
        self._place(sprite, new_layer)

    def move_to_front(self, sprite: Any) -> None:
        self.change_layer(sprite, self.get_top_layer())

    def move_to_back(self, sprite: Any) -> None:
        self.change_layer(sprite, self.get_bottom_layer() - 1)

    def switch_layer(self, layer1_nr: Any, layer2_nr: Any) -> None:
        first = self.remove_sprites_of_layer(layer1_nr)
        for sprite in self.get_sprites_from_layer(layer2_nr):
            self.change_layer(sprite, layer1_nr)
        self.add(first, layer=layer2_nr)


class LayeredDirty(LayeredUpdates):
    """Draws everything once, and from then on only where a DirtySprite has changed."""

    def __init__(self, *sprites: Any, **kwargs: Any) -> None:
        LayeredUpdates.__init__(self, *sprites, **kwargs)
        self._clip: Rect | None = None
        self._use_update = kwargs.get("_use_update", False)
        self._time_threshold = kwargs.get("_time_threshold", 1000 / 80)
        self._bgd: Any = None

    def add_internal(self, sprite: Any, layer: Any = None) -> None:
        if not all(hasattr(sprite, name) for name in ("dirty", "visible", "blendmode")):
            raise AttributeError("a LayeredDirty group holds only DirtySprites")
        LayeredUpdates.add_internal(self, sprite, layer)

    def _place(self, sprite: Any, layer: Any) -> None:
        LayeredUpdates._place(self, sprite, layer)
        sprite.dirty = sprite.dirty or 1

    def _changed_areas(self, room: Rect) -> list[Rect]:
        """No two overlap, or a translucent sprite would be drawn twice."""
        areas = list(self.lostsprites)
        for sprite in self._spritelist:
            if sprite.dirty:
                areas += _area_of(sprite), self.spritedict[sprite]
        apart: list[Rect] = []
        for area in map(Rect, filter(None, areas)):
            while (index := area.collidelist(apart)) >= 0:
                area.union_ip(apart.pop(index))
            apart.append(area.clip(room))
        return apart

    def draw(
        self, surface: Any, bgsurf: Any = None, special_flags: Any = None, *, bgd: Any = None
    ) -> list[Rect]:
        self._bgd = bgsurf or bgd or self._bgd
        own_clip = surface.get_clip()
        room = Rect(self._clip or own_clip)
        areas = self._changed_areas(room) if self._use_update else [room]
        shown = [sprite for sprite in self._spritelist if sprite.visible]
        places = [_area_of(sprite) for sprite in shown]
        for area in areas:
            surface.set_clip(area)
            if self._bgd is not None:
                surface.blit(self._bgd, area, area)
            for sprite in (shown[index] for index in area.collidelistall(places)):
                flags = sprite.blendmode if special_flags is None else special_flags
                surface.blit(sprite.image, sprite.rect, sprite.source_rect, flags)
        surface.set_clip(own_clip)
        self.spritedict.update(zip(shown, places, strict=True))
        if self._use_update:
            for sprite in self._spritelist:
                if sprite.dirty == 1:
                    sprite.dirty = 0
        self.lostsprites = []
        # pygame draws everything again after a frame that took longer than the threshold.
        self._use_update = self._time_threshold > 0
        return areas

    def clear(self, surface: Any, bgd: Any) -> None:
        self._bgd = bgd

    def repaint_rect(self, screen_rect: Any) -> None:
        self.lostsprites.append(Rect(screen_rect))

    def set_clip(self, screen_rect: Any = None) -> None:
        self._clip = screen_rect
        self._use_update = False

    def get_clip(self) -> Rect | None:
        return self._clip

    def set_timing_threshold(self, time_ms: float) -> None:
        if not isinstance(time_ms, int | float):
            raise TypeError(f"Expected numeric value, got {type(time_ms).__name__} instead")
        self._time_threshold = time_ms

    set_timing_treshold = set_timing_threshold


def _area_of(sprite: Any) -> Rect:
    size = Rect(sprite.source_rect).size if sprite.source_rect else sprite.image.get_size()
    return Rect((sprite.rect[0], sprite.rect[1]), size)
