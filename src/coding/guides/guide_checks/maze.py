"""Coin Maze: walls and coins stand where a map of text says, and a hero walks between them."""

from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from math import dist

import scripted_game as loop

from .grid import Grid, Square, beside, route
from .pictures import WAYS, Picture, kinds
from .player import Player, Stop, key_cap
from .steering import expect_way, steered_by


def is_rim(row: str | list[object]) -> bool:
    """Mostly one sign, as no word is."""
    return Counter(map(str, row)).most_common(1)[0][1] > len(row) / 2


def find_map(game: Player) -> dict[Square, str]:
    """The program's own, under any name, since a pupil may draw another."""
    for name, value in loop.game.names.items():
        rows = value.strip().splitlines() if isinstance(value, str) else value
        if name.startswith("__") or not isinstance(rows, list | tuple) or len(rows) < 3:
            continue
        if all(isinstance(row, str | list) and len(row) > 2 for row in rows) and is_rim(rows[0]):
            return {(x, y): str(sign) for y, row in enumerate(rows) for x, sign in enumerate(row)}
    game.refuse("saw.noMap")


class Maze:
    def __init__(self, game: Player) -> None:
        self.game = game
        self.signs = signs = find_map(game)
        rim = (
            sign for at, sign in signs.items() if any(beside(at, way) not in signs for way in WAYS)
        )
        self.wall = Counter(rim).most_common(1)[0][0]
        walled = [at for at, sign in signs.items() if sign == self.wall]
        groups = kinds(game.drawn)
        walls = next((each for each in groups if len(each) == len(walled)), None)
        if not walls:
            game.refuse("saw.notOnMap", sign=self.wall)
        hidden = sum(each not in game.pictures for each in walls)
        game.expect(not hidden, "saw.someOffScreen", name=walls[0].name, n=hidden)
        columns = sorted({each.x for each in walls})
        pitch = min((right - left for left, right in pairwise(columns)), default=60)
        self.grid = Grid((columns[0], min(each.y for each in walls)), pitch)
        game.expect(self.squares_of(walls) == set(walled), "saw.notOnMap", sign=self.wall)
        singles = [each[0] for each in groups if len(each) == 1]
        game.expect(singles, "saw.alone", name=walls[0].name)
        self.hero = steered_by(game, "RIGHT") or steered_by(game, "DOWN") or singles[-1]
        game.restart()
        self.hero = game.find(self.hero)
        game.expect(self.is_free(self.here), "saw.inWall", name=self.hero.name)

    def squares_of(self, pictures: list[Picture]) -> set[Square]:
        return {self.grid.square_at(each.pos) for each in pictures}

    @property
    def here(self) -> Square:
        return self.grid.square_at(self.hero.pos)

    def is_free(self, square: Square) -> bool:
        return self.signs.get(square, self.wall) != self.wall

    def press(self, way: str) -> Picture:
        """Gives the hero as it was before."""
        game, before = self.game, self.hero
        game.expect_playing()
        game.press(way)
        # It may glide there.
        for _ in range(20):
            game.settle()
            if not game.playing or game.find(before).pos == self.hero.pos:
                break
            self.hero = game.find(before)
        return before

    def walk(self, way: str) -> None:
        game, pitch = self.game, self.grid.pitch
        game.expect_playing()
        game.did("did.press", name=key_cap(way))
        before = self.press(way)
        if game.playing:
            expect_way(game, before, self.hero, way)
            wanted = (before.x + WAYS[way][0] * pitch, before.y + WAYS[way][1] * pitch)
            went = round(dist(before.pos, self.hero.pos))
            game.expect(
                self.hero.is_at(wanted), "saw.stride", name=before.name, found=went, n=pitch
            )

    def walk_to(self, is_goal: Callable[[Square], bool]) -> bool:
        ways = route(self.here, self.is_free, is_goal)
        for way in ways or ():
            self.walk(way)
        return ways is not None

    def find_coins(self) -> list[Picture]:
        """They stand on all of one sign, which is neither the walls' nor the floor's."""
        signs = Counter(sign for sign in self.signs.values() if sign != self.wall)
        spare = [sign for sign, _ in signs.most_common()[1:]]
        coin = "o" if "o" in signs or not spare else spare[0]
        wanted = {at for at, sign in self.signs.items() if sign == coin}
        for group in kinds(self.game.pictures):
            if self.squares_of(group) == wanted:
                return group
        self.game.refuse("saw.notOnMap", sign=coin)


def check_walls(game: Player, maze: Maze) -> None:
    for way in WAYS:
        maze.walk_to(lambda square, way=way: not maze.is_free(beside(square, way)))
        game.did("did.bump", name=key_cap(way))
        before = maze.press(way)
        game.expect_playing()
        game.expect(maze.hero.is_at(before.pos), "saw.throughWall", name=before.name)


def check_collecting(game: Player, maze: Maze, coins: list[Picture]) -> None:
    name, left = coins[0].name, maze.squares_of(coins)
    while left:
        game.expect(maze.walk_to(left.__contains__), "saw.unreachable", name=name)
        game.did("did.steer", name=maze.hero.name, other=name)
        if len(left) == 1:
            break
        game.expect_playing()
        left.discard(maze.here)
        game.until(lambda: maze.squares_of(game.named(name)) == left)
        found = maze.squares_of(game.named(name))
        game.expect(maze.here not in found, "saw.stayed", name=name)
        game.expect(found == left, "saw.count", name=name, found=len(found), n=len(left))
    game.did("did.collectAll", name=name)
    game.expect_won()


def is_won_with(game: Player, key: Picture) -> bool:
    """The guide's last card suggests a door that opens with a key."""
    try:
        game.restart()
        maze = Maze(game)
        name = maze.find_coins()[0].name
        maze.walk_to(lambda square: square == maze.grid.square_at(key.pos))
        if coins := game.named(name):
            check_collecting(game, maze, coins)
    except Stop:
        return False
    return game.status == "won"


def check_win(game: Player, maze: Maze, coins: list[Picture]) -> None:
    things = [each[0] for each in kinds(game.pictures) if len(each) == 1 and each[0] != maze.hero]
    try:
        check_collecting(game, maze, coins)
    except Stop:
        if not any(is_won_with(game, each) for each in things):
            raise


def check(game: Player, step: int) -> None:
    game.expect_picture()
    if step == 1:
        return
    maze = Maze(game)
    coins = maze.find_coins() if step >= 5 else []
    if step == 6:
        check_win(game, maze, coins)
    if step in (3, 4):
        for way in WAYS:
            if maze.walk_to(lambda square, way=way: maze.is_free(beside(square, way))):
                maze.walk(way)
    if step in (4, 5):
        check_walls(game, maze)
