"""Rock Eater: the keys move a hero, who lures a chaser over the rocks."""

from math import dist

from .pictures import WAYS, Picture, kinds
from .player import Player, key_cap
from .steering import expect_steering

FRAMES_A_LOOK = 4
LOOKS_A_HUNT = 900
MOVES = (
    *((across, down) for across in ("LEFT", "RIGHT") for down in ("UP", "DOWN")),
    *((way,) for way in WAYS),
)
# How far ahead of the chaser to keep, in each try at luring it.
LEADS = (110, 160, 220)


def check_edge(game: Player, hero: Picture, way: str) -> None:
    game.restart()
    game.did("did.holdOn", name=key_cap(way))
    now = game.find(hero)
    with game.holding(way):
        for _ in range(60):
            before = now
            game.tick(20)
            # The chaser may have caught up.
            if not game.playing:
                return
            now = game.find(before)
            game.expect(now in game.pictures, "saw.offScreen", name=hero.name)
            if now.pos == before.pos:
                break
    room = {"LEFT": now.x, "RIGHT": game.width - now.x, "UP": now.y, "DOWN": game.height - now.y}
    game.expect(room[way] < max(now.width, now.height) / 2 + 60, "saw.stopped", name=hero.name)


class Chase:
    def __init__(self, game: Player, hero: Picture) -> None:
        game.restart()
        self.game = game
        self.hero = game.find(hero)
        start = [each for each in game.pictures if each != self.hero]
        game.expect(start, "saw.alone", name=hero.name)
        game.did("did.wait")

        def moved() -> list[Picture]:
            places = zip(start, game.places_of(start), strict=True)
            return [each for each, pos in places if not each.is_at(pos)]

        game.until(moved, 5)
        game.expect_playing()
        # A second chaser may be slower.
        game.wait(0.2)
        self.chaser = game.find((moved() or kinds(start)[-1])[0])
        game.expect(moved(), "saw.still", name=self.chaser.name)
        self.scenery = [each for each in start if each not in moved()]
        self.pack = [game.find(each) for each in moved()]
        """The guide's last card suggests a second chaser."""

    @property
    def distance(self) -> float:
        return dist(self.hero.pos, self.chaser.pos)

    @property
    def is_close(self) -> bool:
        hero = self.hero
        return any(dist(hero.pos, each.pos) < 70 or hero.gap_to(each) < 0 for each in self.pack)

    def play(self, *keys: str, frames: int = FRAMES_A_LOOK) -> None:
        self.game.press(*keys, frames=frames)
        self.hero = self.game.follow(self.hero) or self.hero
        self.pack = [self.game.follow(each) or each for each in self.pack]
        self.chaser = self.pack[0]

    def stand(self) -> None:
        """Until the chaser has come."""
        self.game.did("did.stand")
        while not self.is_close and self.game.playing:
            before = self.distance
            self.play(frames=12)
            nearer = self.distance < before - 1 or self.is_close or not self.game.playing
            self.game.expect(nearer, "saw.noChase", name=self.chaser.name, other=self.hero.name)

    def lure(self, rock: Picture, lead: float) -> None:
        """Runs towards the far side of the rock, and keeps clear of the chaser and the edges."""
        hero, chaser = self.hero.pos, self.chaser.pos
        reach = (lead + 20) / max(1, dist(rock.pos, chaser))
        bait = [at + (at - behind) * reach for at, behind in zip(rock.pos, chaser, strict=True)]

        def cost(keys: tuple[str, ...]) -> float:
            x, y = (hero[axis] + 20 * sum(WAYS[key][axis] for key in keys) for axis in (0, 1))
            room = min(x, y, self.game.width - x, self.game.height - y)
            near = sum(max(0, lead - dist((x, y), each.pos)) for each in self.pack)
            danger = near + max(0, 50 - room)
            return dist((x, y), bait) + 5 * danger

        self.play(*min(MOVES, key=cost))

    def feed(self, lead: float, enough: int | None) -> bool:
        """Lures it over so many rocks, or all. Tells whether that worked."""
        game = self.game
        game.expect(self.scenery, "saw.noFood")
        rocks = kinds(self.scenery)[0]
        name, total, sounds = rocks[0].name, len(rocks), game.sounds
        game.did("did.lure", name=self.chaser.name, other=name)
        for _ in range(LOOKS_A_HUNT):
            self.lure(min(rocks, key=lambda each: dist(each.pos, self.chaser.pos)), lead)
            eaters = [each for each in game.drawn if each.name != name and each != self.hero]
            eaters.append(self.chaser)
            touched = [each for each in rocks if min(map(each.gap_to, eaters)) < 20]
            if not game.playing:
                last = touched == rocks
                game.expect(last or (self.is_close and game.status == "lost"), "saw.over")
                return last and (game.status == "won" or not self.is_close)
            standing = {each.pos for each in game.named(name)}
            for rock in rocks:
                if rock.pos in standing:
                    game.expect(dist(rock.pos, self.chaser.pos) > 15, "saw.stayed", name=name)
                else:
                    game.expect(rock in touched, "saw.untouched", name=name)
                    game.expect_sound(sounds)
            rocks, sounds = [each for each in rocks if each.pos in standing], game.sounds
            if total - len(rocks) >= (enough or total) or not rocks:
                return True
        return False


def check_feeding(game: Player, hero: Picture, enough: int | None) -> None:
    for lead in LEADS:
        chase = Chase(game, hero)
        if chase.feed(lead, enough):
            return
    game.refuse("saw.noLure")


def check(game: Player, step: int) -> None:
    game.expect_picture()
    if step == 1:
        singles = [each for each in kinds(game.pictures) if len(each) == 1]
        places = {each.pos for each in game.pictures}
        game.expect(len(places) > 1, "saw.alone", name=game.pictures[0].name)
        game.expect(len(singles) > 1 or len(places) > 2, "saw.twins", name=game.pictures[0].name)
        return
    hero = expect_steering(game, *(WAYS if step == 2 else ["RIGHT"]))
    if step == 2:
        for way in WAYS:
            check_edge(game, hero, way)
    if step == 3:
        for keys, frames in ((("RIGHT", "DOWN"), 25), (("UP",), 55)):
            chase = Chase(game, hero)
            chase.play(*keys, frames=frames)
            chase.stand()
    if step == 4:
        check_feeding(game, hero, enough=2)
    if step == 5:
        chase = Chase(game, hero)
        chase.stand()
        game.expect(chase.is_close, "saw.over")
        game.expect_lost()
        check_feeding(game, hero, enough=None)
        game.expect_won()
