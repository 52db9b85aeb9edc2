"""Glass Flip: a row of seven, of which three at a time are turned over."""

from .pictures import Picture, nearest
from .player import Player
from .steering import expect_way


class Table:
    def __init__(self, game: Player) -> None:
        self.game = game
        self.clicks = 0
        self.row = game.expect_crowd(7)

    def glass(self, place: int) -> Picture:
        first = self.row[place]
        column = (each for each in self.game.drawn if abs(each.x - first.x) < 20)
        return nearest(column, first.pos) or self.game.find(first)

    def turned(self) -> set[int]:
        """By its angle, or by a second picture."""
        now = enumerate(map(self.glass, range(7)))
        return {n for n, each in now if round(each.angle) == 180 or each.name != self.row[n].name}

    def click(self, place: int) -> None:
        self.game.click(self.glass(place).pos)
        self.game.settle()

    def flip(self, *places: int) -> None:
        game, before = self.game, self.turned()
        for place in places:
            game.expect_playing()
            self.expect_turned(before)
            self.clicks += 1
            game.did("did.glasses", n=self.clicks)
            self.click(place)
        wanted = before ^ set(places)
        if len(wanted) < 7:
            game.until(lambda: self.turned() == wanted)
            game.settle()
            game.expect_playing()
            self.expect_turned(wanted)
            down = all(self.glass(place).is_at(self.row[place].pos) for place in places)
            game.expect(down, "saw.notDown")

    def expect_turned(self, wanted: set[int]) -> None:
        found = self.turned()
        self.game.expect(len(found) == len(wanted), "saw.turned", found=len(found), n=len(wanted))
        self.game.expect(found == wanted, "saw.others")


def check_lift(game: Player) -> None:
    table = Table(game)
    first = table.row[2]
    game.did("did.click", name=first.name)
    table.click(2)
    lifted = table.glass(2)
    expect_way(game, first, lifted, "UP")
    game.expect(game.is_inside(lifted.pos), "saw.offScreen", name=first.name)
    rest = (n for n, each in enumerate(table.row) if not each.covers(first.pos))
    game.expect(all(table.glass(n).is_at(table.row[n].pos) for n in rest), "saw.others")
    game.did("did.clickAgain", name=first.name)
    table.click(2)
    game.expect(table.glass(2).y >= lifted.y - 1, "saw.liftedTwice")


def check(game: Player, step: int) -> None:
    game.expect_picture()
    if step >= 2:
        game.expect_crowd(7)
    if step >= 3:
        check_lift(game)
    if step >= 4:
        game.restart()
        table = Table(game)
        table.flip(0, 1, 2)
        table.flip(0, 1, 2)
        if step >= 5:
            for places in ((0, 1, 2), (2, 3, 4), (2, 5, 6)):
                table.flip(*places)
            game.did("did.turnAll")
            game.expect_won()
