"""Last Match: the player and the computer take 1, 2 or 3 from a pile in turn."""

from collections.abc import Callable

import scripted_game as loop

from .luck import HIGHEST, LOWEST
from .player import Player

PILE = 15
FEWER = 9
LONGEST_PAUSE = 15


class Pile:
    def __init__(self, game: Player, name: str, luck: float | None = None) -> None:
        game.restart(luck)
        self.game = game
        self.name = name

    @property
    def left(self) -> int:
        return len(self.game.named(self.name))

    def take(self, amount: int) -> None:
        game, before = self.game, self.left
        game.expect_playing()
        game.did("did.take", name=amount, n=before)
        # No time passes at first, or a quick computer would have taken its share too.
        with game.holding(f"K_{amount}", frames=0):
            game.until(lambda: self.left != before, 0.1, every=1)
        game.until(lambda: self.left != before, every=1)
        if game.playing:
            wanted = before - amount
            game.expect(self.left == wanted, "saw.count", name=self.name, found=self.left, n=wanted)

    def reply(self) -> int:
        """Gives what the computer takes."""
        game, before = self.game, self.left
        game.expect_playing()
        game.did("did.leave", n=before)
        game.until(lambda: self.left != before, LONGEST_PAUSE)
        game.wait(1)
        taken = before - self.left
        game.expect(1 <= taken <= 3, "saw.took", found=taken)
        return taken

    def play(self, amount: Callable[[int], int]) -> None:
        """To the end, which must be a win for whoever takes the last match."""
        game = self.game
        while True:
            last = amount(self.left) == self.left
            self.take(amount(self.left))
            if last:
                game.did("did.takeLast")
                return game.expect_won()
            self.reply()
            if not self.left:
                game.did("did.leaveLast")
                return game.expect_lost()


def reply_to(game: Player, name: str, amount: int, luck: float) -> int:
    pile = Pile(game, name, luck)
    pile.take(amount)
    return pile.reply()


def check_variable(game: Player, name: str) -> None:
    """The loop must go by the variable, and not by a 15 of its own."""
    names = loop.game.names
    holders = [key for key, value in names.items() if type(value) is int and value == PILE]
    if not holders or game.named(name)[0].actor:
        return
    names.update(dict.fromkeys(holders, FEWER))
    game.did("did.set", name=holders[-1], n=FEWER)
    game.redraw()
    found = len(game.named(name))
    game.expect(found == FEWER, "saw.count", name=name, found=found, n=FEWER)


def check_turns(game: Player, name: str) -> None:
    pile = Pile(game, name)
    for _ in range(2):
        pile.take(1)
        pile.reply()
    pile.take(1)
    before = pile.left
    game.did("did.hurry")
    game.press("K_1", frames=0)
    game.expect(pile.left == before, "saw.outOfTurn")
    # A computer that knows the secret already has no need of chance.
    clever = reply_to(game, name, 1, LOWEST) == 2 and reply_to(game, name, 2, HIGHEST) == 1
    least, most = (reply_to(game, name, 3, luck) for luck in (LOWEST, HIGHEST))
    if not clever and {least, most} != {1, 3}:
        luck, wanted = (HIGHEST, 3) if least == 1 else (LOWEST, 1)
        game.refuse("saw.tookNot", found=reply_to(game, name, 3, luck), n=wanted)


def check_secret(game: Player, name: str) -> None:
    for amounts in ((1, 1, 1, 1), (2, 2, 2, 2), (1, 3, 3, 3)):
        # Chance must not give the right answer by accident.
        pile = Pile(game, name, HIGHEST if amounts[1] > 1 else LOWEST)
        for amount in amounts:
            # A smaller pile may be used up, or leave the computer no winning move.
            if pile.left <= amount or (pile.left - amount) % 4 == 0:
                break
            pile.take(amount)
            wanted = pile.left % 4
            taken = pile.reply()
            game.expect(taken == wanted, "saw.tookNot", found=taken, n=wanted)
    reply_to(game, name, 3, LOWEST)


def check(game: Player, step: int) -> None:
    game.expect_picture()
    if step == 1:
        return
    name = game.expect_crowd(PILE)[0].name
    if step == 2:
        check_variable(game, name)
    if step >= 3:
        for amount in (1, 2, 3):
            Pile(game, name).take(amount)
            game.expect_playing()
    if step == 4:
        check_turns(game, name)
    if step >= 5:
        Pile(game, name).play(lambda left: left % 4 or 1)
        Pile(game, name, LOWEST).play(lambda left: left - 1 if 1 < left <= 4 else 1)
    if step >= 6:
        check_secret(game, name)
