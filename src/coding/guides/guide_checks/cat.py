"""Hungry Cat: a hero on the ground catches what falls."""

from typing import NamedTuple

from .luck import HIGHEST, LOWEST, MIDDLE
from .pictures import Picture, nearest
from .player import Player, Stop
from .steering import expect_steering, expect_way
from .tallies import is_score, refuse_score, risen, tallies

FRAMES_A_LOOK = 3
LONGEST_FALL = 30 * 60
# Pixels between two looks. A thing that does more has jumped.
LONGEST_MOVE = 100
# So much of the width may be left out at each side.
MARGIN = 0.2


class Fall(NamedTuple):
    """How one fall ended."""

    hero: Picture
    thing: Picture
    """As it was last seen on its way down."""
    met: bool
    sounds: int
    """How many had been heard before the two met."""


def others(game: Player, hero: Picture) -> list[Picture]:
    now = game.follow(hero)
    return [each for each in game.pictures if each != now]


def find_faller(game: Player, hero: Picture, name: str) -> Picture:
    game.did("did.wait")
    start = [each for each in others(game, hero) if each.name == name] or others(game, hero)

    def sunk() -> list[Picture]:
        places = zip(start, game.places_of(start), strict=True)
        return [each for each, (_, y) in places if y > each.y + 2]

    game.until(sunk, 2)
    before = (sunk() or start)[0]
    after = game.find(before)
    if not sunk():
        expect_way(game, before, after, "DOWN")
    game.expect(after.y - before.y < LONGEST_MOVE, "saw.tooFast", name=before.name)
    game.expect(abs(after.x - before.x) < LONGEST_MOVE / 2, "saw.jitter", name=before.name)
    return after


def watch_fall(game: Player, hero: Picture, thing: Picture, chase: bool) -> Fall:
    """Runs under the thing, or else out of its way, until it is gone or back at the top."""
    hero, met, sounds = game.find(hero), False, game.sounds
    words = "did.steer" if chase else "did.avoid"
    game.did(words, name=hero.name, other=thing.name)
    for _ in range(LONGEST_FALL // FRAMES_A_LOOK):
        apart = thing.x - hero.x
        reach = (hero.width + thing.width) / 2
        keys = []
        if chase and abs(apart) > reach / 3:
            keys = ["RIGHT" if apart > 0 else "LEFT"]
        elif not chase and abs(apart) < reach + 20:
            keys = ["RIGHT" if thing.x < game.width / 2 else "LEFT"]
        game.press(*keys, frames=FRAMES_A_LOOK)
        now = game.follow(thing)
        if not game.playing or now not in game.pictures or not now or now.y < thing.y - 20:
            break
        game.expect(abs(now.x - thing.x) < LONGEST_MOVE, "saw.jitter", name=thing.name)
        hero, thing, fell = game.find(hero), now, now.y - thing.y
        met |= abs(thing.x - hero.x) < reach - 5 and thing.gap_to(hero) < fell + 5
        sounds = sounds if met else game.sounds
    return Fall(hero, thing, met, sounds)


def next_fall(game: Player, fall: Fall) -> Picture:
    name = fall.thing.name

    def higher() -> list[Picture]:
        again = (game.follow(fall.thing), *game.named(name))
        return [each for each in again if each in game.pictures and each and each.y < fall.thing.y]

    def is_aside() -> bool:
        now = game.follow(fall.thing) or fall.thing
        return not -now.width / 2 < now.x < game.width + now.width / 2

    game.until(lambda: higher() or is_aside(), 6)
    game.expect(not is_aside(), "saw.offScreen", name=name)
    game.expect(higher(), "saw.notBack", name=name)
    return nearest(higher(), (fall.thing.x, game.height)) or fall.thing


def begin(game: Player, hero: Picture, name: str, luck: float | None = None) -> Picture:
    game.restart(luck)
    game.until(lambda: others(game, hero))
    game.expect(others(game, hero), "saw.alone", name=hero.name)
    return find_faller(game, hero, name)


def check_return(game: Player, hero: Picture, name: str) -> None:
    fall = watch_fall(game, hero, begin(game, hero, name), chase=False)
    low = fall.thing.y + fall.thing.height / 2 > fall.hero.y - fall.hero.height / 2
    game.expect(low, "saw.backEarly", name=fall.thing.name)
    # A pupil may have made a miss the end of the game.
    if game.status != "lost":
        next_fall(game, fall)


def check_chance(game: Player, hero: Picture, name: str) -> None:
    places = []
    for luck in (LOWEST, HIGHEST):
        fall = watch_fall(game, hero, begin(game, hero, name, luck), chase=True)
        places.append(next_fall(game, fall) if game.playing else game.find(fall.thing))
    low, high = (round(each.x) for each in places)
    spread = max(min(low, high), game.width - max(low, high)) <= MARGIN * game.width
    game.expect(spread, "saw.narrow", name=places[0].name, found=high, n=low)


def check_catch(game: Player, hero: Picture, name: str, clocks: set[str] | None) -> None:
    """Unless `clocks` is None, some other number must rise with each catch."""
    thing = begin(game, hero, name, MIDDLE)
    catches = 0
    for _ in range(6):
        before = tallies(game)
        fall = watch_fall(game, hero, thing, chase=True)
        if fall.met:
            game.expect(fall.thing.y < fall.hero.y + 20, "saw.stayed", name=thing.name)
            game.expect_sound(fall.sounds)
            if clocks is None:
                return
            game.wait(0.1)
            if not risen(game, before) - clocks:
                refuse_score(game, lambda words, before=before: before.get(words, 0) + 1)
            catches += 1
        if catches == 2 or (catches and game.status == "won"):
            return
        game.expect_playing()
        thing = next_fall(game, fall)
    game.refuse("saw.unreachable", name=thing.name)


def check_miss(game: Player, hero: Picture, name: str, scoring: bool) -> set[str]:
    """Gives the numbers that rise without a catch."""
    thing = begin(game, hero, name)
    sounds, before = game.sounds, tallies(game)
    game.wait(0.2)
    game.expect(game.sounds == sounds, "saw.sound")
    fall = watch_fall(game, hero, game.find(thing), chase=False)
    game.wait(0.3)
    clocks = set() if fall.met else risen(game, before)
    if scoring and any(map(is_score, clocks)):
        refuse_score(game, lambda words: before.get(words, 0))
    return clocks


def check_thing(game: Player, hero: Picture, name: str, step: int) -> None:
    if step == 4:
        begin(game, hero, name)
    if step in (5, 6):
        check_return(game, hero, name)
    if step == 6:
        check_chance(game, hero, name)
    if step >= 7:
        clocks = check_miss(game, hero, name, scoring=step == 8)
        check_catch(game, hero, name, clocks if step == 8 else None)


def check(game: Player, step: int) -> None:
    game.expect_picture()
    hero = expect_steering(game, *("RIGHT", "LEFT")[:step])
    if step < 3:
        return
    game.restart()
    game.expect(game.until(lambda: others(game, hero)), "saw.alone", name=hero.name)
    if step == 3:
        return
    # There may be a cloud or a bomb as well. One thing that does as the step says is enough.
    start = others(game, hero)
    game.wait(0.1)
    sunk = {each: y - each.y for each, (_, y) in zip(start, game.places_of(start), strict=True)}
    refusals = []
    for name in dict.fromkeys(each.name for each in sorted(start, key=lambda each: -sunk[each])):
        try:
            return check_thing(game, hero, name, step)
        except Stop as refusal:
            refusals.append(refusal)
    raise refusals[0]
