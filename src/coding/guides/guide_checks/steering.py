"""A hero that the arrow keys move."""

from math import dist

from .pictures import Picture, Point, way_between
from .player import Player, key_cap

A_MOMENT = 6
# In pixels, for a moment.
FARTHEST = 240
WRONG_WAY = {"LEFT": "saw.left", "RIGHT": "saw.right", "UP": "saw.up", "DOWN": "saw.down"}


def _places_after(game: Player, *keys: str) -> list[tuple[Picture, Point]]:
    game.restart()
    start = game.pictures
    game.press(*keys, frames=A_MOMENT)
    return list(zip(start, game.places_of(start), strict=True))


def steered_by(game: Player, key: str) -> Picture | None:
    """What the key moves most, as it stands at the start. Things may also move by themselves."""
    alone, steered = _places_after(game), _places_after(game, key)
    moves = [(dist(a, b), each) for (each, a), (_, b) in zip(alone, steered, strict=False)]
    distance, hero = max(moves, default=(0, None))
    return hero if distance >= 0.5 else None


def expect_way(game: Player, before: Picture, after: Picture, way: str) -> None:
    went = way_between(before.pos, after.pos)
    if not went:
        game.refuse("saw.still", name=before.name)
    game.expect(went == way, WRONG_WAY[went], name=before.name)


def expect_steering(game: Player, *keys: str) -> Picture:
    """Gives the hero, as it stands at the start."""
    hero = steered_by(game, keys[0])
    game.did("did.hold", name=key_cap(keys[0]))
    if not hero:
        game.refuse("saw.allStill")
    for key in keys:
        game.restart()
        before = game.find(hero)
        game.did("did.hold", name=key_cap(key))
        game.press(key, frames=A_MOMENT)
        after = game.find(before)
        followed = after in game.pictures and dist(before.pos, after.pos) < FARTHEST
        game.expect(followed, "saw.tooFast", name=hero.name)
        expect_way(game, before, after, key)
    return hero
