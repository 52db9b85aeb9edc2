"""Named sprite lists, in the order in which they are drawn."""

from collections.abc import Iterable
from typing import Any, NoReturn

from recess_run.mistakes import unsupported

from .sprite import Sprite
from .sprite_list import SpriteList

Names = Iterable[str] | None


class Scene:
    def __init__(self) -> None:
        self.sprite_lists: list[SpriteList] = []
        self.name_mapping: dict[str, SpriteList] = {}

    @classmethod
    def from_tilemap(cls, tilemap: object) -> NoReturn:
        raise unsupported("Scene.from_tilemap")

    def __len__(self) -> int:
        return len(self.sprite_lists)

    def __bool__(self) -> bool:
        return True

    def __contains__(self, item: object) -> bool:
        return item in self.name_mapping or item in self.sprite_lists

    def __getitem__(self, key: str) -> SpriteList:
        return self.name_mapping[key]

    def __delitem__(self, key: int | str | SpriteList) -> None:
        if isinstance(key, int):
            key = self.sprite_lists[key]
        self.remove_sprite_list_by_object(self[key] if isinstance(key, str) else key)

    def get_sprite_list(self, name: str) -> SpriteList:
        return self[name]

    def add_sprite(self, name: str, sprite: Sprite) -> None:
        if name not in self.name_mapping:
            self.add_sprite_list(name)
        self[name].append(sprite)

    def add_sprite_list(
        self, name: str, use_spatial_hash: bool = False, sprite_list: SpriteList | None = None
    ) -> SpriteList:
        added = SpriteList(use_spatial_hash) if sprite_list is None else sprite_list
        self.name_mapping[name] = added
        self.sprite_lists.append(added)
        return added

    def add_sprite_list_before(
        self,
        name: str,
        before: str,
        use_spatial_hash: bool = False,
        sprite_list: SpriteList | None = None,
    ) -> SpriteList:
        added = self.add_sprite_list(name, use_spatial_hash, sprite_list)
        self.move_sprite_list_before(name, before)
        return added

    def add_sprite_list_after(
        self,
        name: str,
        after: str,
        use_spatial_hash: bool = False,
        sprite_list: SpriteList | None = None,
    ) -> SpriteList:
        added = self.add_sprite_list(name, use_spatial_hash, sprite_list)
        self.move_sprite_list_after(name, after)
        return added

    def _move(self, name: str, beside: str, offset: int) -> None:
        moved, other = self[name], self[beside]
        self.sprite_lists.remove(moved)
        self.sprite_lists.insert(self.sprite_lists.index(other) + offset, moved)

    def move_sprite_list_before(self, name: str, before: str) -> None:
        self._move(name, before, 0)

    def move_sprite_list_after(self, name: str, after: str) -> None:
        self._move(name, after, 1)

    def remove_sprite_list_by_object(self, sprite_list: SpriteList) -> None:
        self.sprite_lists.remove(sprite_list)
        pairs = self.name_mapping.items()
        self.name_mapping = {name: each for name, each in pairs if each is not sprite_list}

    def remove_sprite_list_by_name(self, name: str) -> None:
        del self[name]

    def remove_sprite_list_by_index(self, index: int) -> None:
        del self[index]

    def _chosen(self, names: Names) -> list[SpriteList]:
        return [self[name] for name in names] if names else self.sprite_lists

    def update(
        self, delta_time: Any = 1 / 60, names: Names = None, *args: Any, **kwargs: Any
    ) -> None:
        """2.6 takes only the names."""
        if not isinstance(delta_time, int | float):
            delta_time, names = 1 / 60, delta_time
        for each in self._chosen(names):
            each.update(delta_time, *args, **kwargs)

    def on_update(self, delta_time: float = 1 / 60, names: Names = None) -> None:
        for each in self._chosen(names):
            each.on_update(delta_time)

    def update_animation(
        self, delta_time: float = 1 / 60, names: Names = None, *args: Any, **kwargs: Any
    ) -> None:
        for each in self._chosen(names):
            each.update_animation(delta_time, *args, **kwargs)

    def draw(self, names: Names = None, **options: Any) -> None:
        for each in self._chosen(names):
            each.draw(**options)

    def draw_hit_boxes(
        self, color: Any = (0, 0, 0), line_thickness: float = 1, names: Names = None
    ) -> None:
        for each in self._chosen(names):
            each.draw_hit_boxes(color, line_thickness)
