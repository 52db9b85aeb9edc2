"""Engines that move one sprite and keep it out of walls."""

import itertools
import math
from collections.abc import Iterable
from typing import Any

from .collisions import check_for_collision_with_list, check_for_collision_with_lists, near
from .sprite import Sprite
from .sprite_list import SpriteList

_WAYS_OUT = [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]
_MOST_DOUBLINGS = 16
_MOST_PUSHES = 16


def _lists(given: Any) -> list[Any]:
    """One SpriteList, several, or none."""
    if given is None:
        return []
    return [given] if isinstance(given, SpriteList) else list(given)


def _depth(sprite: Sprite, wall: Sprite, dx: float, dy: float) -> float:
    """How far the sprite must go in a direction to be out of the wall."""
    offset = wall.center_x - sprite.center_x, wall.center_y - sprite.center_y
    spans = sprite._hit_polygon().spans(wall._hit_polygon(), *offset)
    along = [(x * dx + y * dy, back, forth) for x, y, back, forth in spans]
    return min(
        (forth / rate if rate > 0 else -back / rate for rate, back, forth in along if rate),
        default=0,
    )


def _clearance(sprite: Sprite, walls: list[Sprite], dx: float, dy: float) -> float:
    """How far it must go in a direction to be out of them all."""
    (x, y), distance = sprite.position, 0.0
    for _ in range(_MOST_PUSHES):
        hits = check_for_collision_with_list(sprite, walls)
        if not hits:
            break
        distance += max(_depth(sprite, wall, dx, dy) for wall in hits)
        sprite.position = x + dx * distance, y + dy * distance
    sprite.position = x, y
    return distance


def _wriggle_out(sprite: Sprite, lists: list[SpriteList]) -> None:
    x, y = sprite.position
    for doublings, (dx, dy) in itertools.product(range(_MOST_DOUBLINGS), _WAYS_OUT):
        sprite.position = x + dx * 2**doublings, y + dy * 2**doublings
        if not check_for_collision_with_lists(sprite, lists):
            return
    sprite.position = x, y


def _turn(sprite: Sprite, walls: list[Sprite], lists: list[SpriteList]) -> list[Sprite]:
    (x, y), angle = sprite.position, sprite.angle
    sprite.angle += sprite.change_angle
    hits = check_for_collision_with_list(sprite, walls)
    if hits:
        _wriggle_out(sprite, lists)
        if math.dist((x, y), sprite.position) > (sprite.width + sprite.height) / 2:
            sprite.position, sprite.angle = (x, y), angle
    return hits


def _move_up(sprite: Sprite, walls: list[Sprite]) -> tuple[list[Sprite], float]:
    """Gives what it hit, and how far the platform that it landed on carries it."""
    change = sprite.change_y
    sprite.center_y += change
    hits = check_for_collision_with_list(sprite, walls)
    if not hits:
        return hits, 0
    back = -math.copysign(1, change)
    sprite.center_y += back * min(_clearance(sprite, walls, 0, back), abs(change))
    sprite.change_y = min(0.0, hits[0].change_y)
    return hits, max((wall.change_x for wall in hits), key=abs) if change < 0 else 0


def _move_across(sprite: Sprite, walls: list[Sprite], change: float, climbs: bool) -> list[Sprite]:
    sprite.center_x += change
    hits = check_for_collision_with_list(sprite, walls)
    if hits and climbs and (rise := _clearance(sprite, walls, 0, 1)) <= abs(change) + 0.01:
        sprite.center_y += rise
    elif hits:
        back = -math.copysign(1, change)
        sprite.center_x += back * min(_clearance(sprite, walls, back, 0), abs(change))
    return hits


def _move(sprite: Sprite, lists: list[SpriteList], climbs: bool) -> list[Sprite]:
    """Turns it, and moves it up or down and then sideways. Gives all that it hit."""

    def nearby() -> list[Sprite]:
        reach = sprite._reach * 2 + abs(sprite.change_x) + abs(sprite.change_y)
        return near(itertools.chain(*lists), sprite.center_x, sprite.center_y, reach)

    walls = nearby()
    if check_for_collision_with_list(sprite, walls):
        _wriggle_out(sprite, lists)
        walls = nearby()
    hits = []
    if sprite.change_angle:
        hits = _turn(sprite, walls, lists)
        walls = nearby()
    landed_on, carried = _move_up(sprite, walls)
    hits += landed_on
    if change := sprite.change_x + carried:
        hits += _move_across(sprite, walls, change, climbs)
    return list(dict.fromkeys(hits))


class _Lists:
    """An attribute that is given one SpriteList or several, and holds a list of them."""

    def __set_name__(self, _owner: type, name: str) -> None:
        self._name = name

    def __get__(self, engine: object, _owner: type | None = None) -> list[SpriteList]:
        return vars(engine)[self._name]

    def __set__(self, engine: object, given: SpriteList | Iterable[SpriteList] | None) -> None:
        vars(engine)[self._name] = _lists(given)


class PhysicsEngineSimple:
    walls = _Lists()

    def __init__(self, player_sprite: Sprite, walls: Any = None) -> None:
        self.player_sprite = player_sprite
        self.walls = walls

    def update(self) -> list[Sprite]:
        return _move(self.player_sprite, self.walls, climbs=False)


def _move_platform(platform: Sprite) -> None:
    """It turns back at its boundaries."""
    if platform.boundary_left is not None and platform.left <= platform.boundary_left:
        platform.left, platform.change_x = platform.boundary_left, abs(platform.change_x)
    if platform.boundary_right is not None and platform.right >= platform.boundary_right:
        platform.right, platform.change_x = platform.boundary_right, -abs(platform.change_x)
    if platform.boundary_bottom is not None and platform.bottom <= platform.boundary_bottom:
        platform.bottom, platform.change_y = platform.boundary_bottom, abs(platform.change_y)
    if platform.boundary_top is not None and platform.top >= platform.boundary_top:
        platform.top, platform.change_y = platform.boundary_top, -abs(platform.change_y)
    platform.center_x += platform.change_x
    platform.center_y += platform.change_y


class PhysicsEnginePlatformer:
    platforms = _Lists()
    ladders = _Lists()
    walls = _Lists()

    def __init__(
        self,
        player_sprite: Sprite,
        platforms: Any = None,
        gravity_constant: float = 0.5,
        ladders: Any = None,
        walls: Any = None,
    ) -> None:
        self.player_sprite = player_sprite
        self.platforms = platforms
        self.ladders = ladders
        self.walls = walls
        self.gravity_constant = gravity_constant
        self.disable_multi_jump()

    def is_on_ladder(self) -> bool:
        return bool(check_for_collision_with_lists(self.player_sprite, self.ladders))

    def can_jump(self, y_distance: float = 5) -> bool:
        player, y = self.player_sprite, self.player_sprite.center_y
        player.center_y -= y_distance
        is_standing = bool(check_for_collision_with_lists(player, self.walls + self.platforms))
        player.center_y = y
        if is_standing:
            self.jumps_since_ground = 0
        return is_standing or (
            self.allow_multi_jump and self.jumps_since_ground < self.allowed_jumps
        )

    def enable_multi_jump(self, allowed_jumps: int) -> None:
        self.allowed_jumps = allowed_jumps
        self.allow_multi_jump = True

    def disable_multi_jump(self) -> None:
        self.allow_multi_jump = False
        self.allowed_jumps = 1
        self.jumps_since_ground = 0

    def jump(self, velocity: float) -> None:
        self.player_sprite.change_y = velocity
        self.increment_jump_counter()

    def increment_jump_counter(self) -> None:
        if self.allow_multi_jump:
            self.jumps_since_ground += 1

    def update(self) -> list[Sprite]:
        if not self.is_on_ladder():
            self.player_sprite.change_y -= self.gravity_constant
        for platform in itertools.chain(*self.platforms):
            if platform.change_x or platform.change_y:
                _move_platform(platform)
        return _move(self.player_sprite, self.walls + self.platforms, climbs=True)
