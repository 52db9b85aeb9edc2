"""Which sprites touch a sprite, a point or a line."""

import math
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from ._body import Body
from ._polygons import Polygon
from .geometry import is_point_in_polygon

if TYPE_CHECKING:
    from .sprite_list import SpriteList
    from .types.rect import Rect

Point = Sequence[float]


def near(sprites: Iterable[Any], x: float, y: float, reach: float) -> list[Any]:
    """Those that may come within `reach` of a point. This quick test spares most the exact one."""
    left, right, bottom, top = x - reach, x + reach, y - reach, y + reach
    return [
        each
        for each in sprites
        if left - each._reach <= each.center_x <= right + each._reach
        and bottom - each._reach <= each.center_y <= top + each._reach
    ]


def _touching(polygon: Polygon, x: float, y: float, sprites: Iterable[Any]) -> list[Any]:
    return [
        each
        for each in sprites
        if polygon.spans(each._hit_polygon(), each.center_x - x, each.center_y - y)
    ]


def _require_sprite(sprite: object, which: str) -> None:
    if not isinstance(sprite, Body):
        advice = " Use check_for_collision_with_list." if hasattr(sprite, "sprite_list") else ""
        raise TypeError(f"The {which} must be a Sprite, not {type(sprite).__name__}.{advice}")


def check_for_collision(sprite1: Any, sprite2: Any) -> bool:
    _require_sprite(sprite1, "first argument")
    _require_sprite(sprite2, "second argument")
    dx, dy = sprite2.center_x - sprite1.center_x, sprite2.center_y - sprite1.center_y
    if math.hypot(dx, dy) > sprite1._reach + sprite2._reach:
        return False
    return bool(sprite1._hit_polygon().spans(sprite2._hit_polygon(), dx, dy))


def check_for_collision_with_list(
    sprite: Any, sprite_list: "SpriteList | list[Any]", method: int = 0
) -> list[Any]:
    _require_sprite(sprite, "first argument")
    if not isinstance(sprite_list, Iterable):
        raise TypeError(
            f"The second argument must be a SpriteList, not {type(sprite_list).__name__}."
        )
    x, y = sprite.center_x, sprite.center_y
    others = [each for each in near(sprite_list, x, y, sprite._reach) if each is not sprite]
    return _touching(sprite._hit_polygon(), x, y, others) if others else []


def check_for_collision_with_lists(
    sprite: Any, sprite_lists: Iterable["SpriteList"], method: int = 1
) -> list[Any]:
    return [hit for each in sprite_lists for hit in check_for_collision_with_list(sprite, each)]


def is_at_point(sprite: Body, point: Point) -> bool:
    x, y = point[0] - sprite.center_x, point[1] - sprite.center_y
    return is_point_in_polygon(x, y, sprite._hit_polygon().corners)


def get_sprites_at_point(point: Point, sprite_list: "SpriteList") -> list[Any]:
    return [each for each in near(sprite_list, point[0], point[1], 0) if is_at_point(each, point)]


def get_sprites_at_exact_point(point: Point, sprite_list: "SpriteList") -> list[Any]:
    return [each for each in sprite_list if each.position == (point[0], point[1])]


def get_sprites_in_rect(rect: "Rect", sprite_list: "SpriteList") -> list[Any]:
    polygon = Polygon(tuple((x, y) for x, y in rect.to_points()))
    return _touching(polygon, 0, 0, near(sprite_list, rect.x, rect.y, max(rect.size) / 2))


def get_distance_between_sprites(sprite1: Any, sprite2: Any) -> float:
    return math.dist(sprite1.position, sprite2.position)


def get_closest_sprite(sprite: Any, sprite_list: "SpriteList") -> tuple[Any, float] | None:
    distances = [(each, get_distance_between_sprites(sprite, each)) for each in sprite_list]
    return min(distances, key=lambda pair: pair[1], default=None)


def has_line_of_sight(
    observer: Point,
    target: Point,
    walls: "SpriteList",
    max_distance: float = -1,
    check_resolution: int = 2,
) -> bool:
    length = math.dist(observer, target)
    if 0 <= max_distance < length:
        return False
    (x1, y1), (x2, y2) = observer, target
    between = near(walls, (x1 + x2) / 2, (y1 + y2) / 2, length / 2)
    return not _touching(Polygon(((x1, y1), (x2, y2))), 0, 0, between)
