"""Snake: a head and a body crawl from square to square."""

from itertools import combinations
from math import dist

from .grid import Grid, Square, beside, route
from .pictures import WAYS, Picture, kinds, nearest, way_between
from .player import Player, key_cap
from .steering import expect_way

CLOCKWISE = ("RIGHT", "DOWN", "LEFT", "UP")
LONGEST_PAUSE = 5


class Snake:
    def __init__(self, game: Player) -> None:
        game.restart()
        self.game = game
        self.owed = 0
        """Apples that it has eaten and not yet grown by."""
        body = kinds(game.pictures)[0]
        self.skin = body[0].name
        game.expect(len(body) > 1, "saw.count", name=self.skin, found=1, n=2)
        pitch = min(dist(a.pos, b.pos) for a, b in combinations(body, 2))
        game.expect(pitch, "saw.heaped", name=self.skin)
        self.grid = Grid(body[0].pos, pitch)
        rest = [each for each in game.pictures if each.name != self.skin]
        near = [each for each in rest if min(dist(each.pos, at.pos) for at in body) < pitch + 3]
        game.expect(near, "saw.noHead")
        self.head = near[0]
        self.squares = [self.grid.square_at(self.head.pos)]
        """From the head to the tail."""
        for each in sorted(body, key=lambda each: dist(each.pos, self.head.pos)):
            self.squares.append(self.grid.square_at(each.pos))
        # Some draw the body under the head as well.
        if len(body) > 2:
            self.squares = list(dict.fromkeys(self.squares))
        game.expect(len(set(self.squares)) == len(self.squares), "saw.noHead")
        self.way = way_between(self.squares[1], self.squares[0]) or "RIGHT"

    def is_inside(self, square: Square) -> bool:
        return self.game.is_inside(self.grid.middle_of(square))

    def apple(self) -> Picture | None:
        food = (each for each in self.game.pictures if each.name not in (self.skin, self.head.name))
        return nearest(food, self.head.pos)

    def crawl(self, way: str) -> Picture:
        """Holds the key until the head has moved, and gives the head as it was before."""
        game, before = self.game, self.head
        game.expect_playing()
        with game.holding(*([way] if way != self.way else [])):
            game.until(lambda: game.find(before).pos != before.pos, LONGEST_PAUSE, every=1)
        if game.playing:
            self.head, self.way = game.find(before), way
        return before

    def advance(self, way: str) -> None:
        """One square on, with the body behind it. It grows only where it eats."""
        game, apple = self.game, self.apple()
        there = beside(self.squares[0], way)
        eats = apple is not None and self.grid.square_at(apple.pos) == there
        before = self.crawl(way)
        game.expect_playing()
        expect_way(game, before, self.head, way)
        went, pitch = round(dist(before.pos, self.head.pos)), self.grid.pitch
        arrived = self.head.is_at(self.grid.middle_of(there))
        game.expect(arrived, "saw.stride", name=before.name, found=went, n=pitch)
        found = {self.grid.square_at(each.pos) for each in game.named(self.skin)} | {there}
        # It may grow at once, or with its next move.
        self.owed += eats
        length = len(self.squares) + (len(found) > len(self.squares) and self.owed > 0)
        self.owed -= length - len(self.squares)
        game.expect(len(found) == length, "saw.length", found=len(found), n=length)
        game.expect(eats or not self.owed, "saw.length", found=length, n=length + 1)
        self.squares = [there, *self.squares][:length]
        game.expect(found == set(self.squares), "saw.torn")

    def is_free(self, square: Square) -> bool:
        return self.is_inside(square) and square not in self.squares

    def eat(self) -> None:
        game = self.game
        apple = self.apple() or game.refuse("saw.noFood")
        goal = self.grid.square_at(apple.pos)
        game.did("did.steer", name=self.head.name, other=apple.name)
        game.expect(apple.is_at(self.grid.middle_of(goal)), "saw.unreachable", name=apple.name)
        # It may have landed on the snake, which must first get off it.
        while goal in self.squares:
            self.wander()
        ways = route(self.squares[0], self.is_free, lambda square: square == goal)
        for way in ways or game.refuse("saw.unreachable", name=apple.name):
            self.advance(way)
        now = self.apple()
        game.expect(not now or not now.is_at(apple.pos), "saw.stayed", name=apple.name)
        self.wander()

    def wander(self) -> None:
        free = (way for way in (self.way, *WAYS) if self.is_free(beside(self.squares[0], way)))
        self.advance(next(free, self.way))

    def bite_itself(self) -> None:
        """By turning round and round: many snakes cannot turn straight back."""
        self.game.did("did.bite")
        facing = CLOCKWISE.index(self.way)
        turn = 1 if self.is_inside(beside(self.squares[0], CLOCKWISE[(facing + 1) % 4])) else -1
        for n in range(1, 5):
            way = CLOCKWISE[(facing + n * turn) % 4]
            if beside(self.squares[0], way) in self.squares[:-1]:
                self.crawl(way)
                return
            self.advance(way)

    def leave(self, way: str) -> None:
        self.game.did("did.leaveScreen")
        while self.is_inside(beside(self.squares[0], way)):
            self.advance(way)
        self.crawl(way)


def expect_crash(game: Player) -> None:
    """At once: a snake that crawls on would hit the edge in the end."""
    game.expect(not game.playing, "saw.notLost")
    game.expect_lost()


def check(game: Player, step: int) -> None:
    game.expect_picture()
    snake = Snake(game)
    if step >= 2:
        game.did("did.wait")
        for _ in range(2):
            snake.advance(snake.way)
    if step >= 3:
        for way in ("UP", "RIGHT", "DOWN", "DOWN", "LEFT"):
            game.did("did.press", name=key_cap(way))
            snake.advance(way)
    if step >= 4:
        snake.eat()
        snake.eat()
    if step >= 5:
        snake.bite_itself()
        expect_crash(game)
        for way in ("UP", "RIGHT"):
            Snake(game).leave(way)
            expect_crash(game)
