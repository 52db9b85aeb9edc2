"""Guess the Number: thirty boxes, of which one is the secret."""

from .clues import TOO_HIGH, TOO_LOW
from .luck import HIGHEST, LOWEST, MIDDLE
from .pictures import Point
from .player import Player
from .tallies import gist

NUMBERS = range(1, 31)


def find_boxes(game: Player) -> dict[int, Point]:
    """A number that stands in no row or column with others is something else, such as a score."""
    numbers = [(int(text), x, y) for text, x, y in game.labels if text.isdecimal()]

    def in_line(number: tuple[int, int, int]) -> int:
        return sum(x == number[1] or y == number[2] for _, x, y in numbers)

    ranked = sorted(numbers, key=in_line)
    return {each[0]: each[1:] for each in ranked if each[0] in NUMBERS or in_line(each) > 2}


class Guesser:
    def __init__(self, game: Player) -> None:
        self.game = game
        self.boxes = find_boxes(game)
        for n in NUMBERS:
            game.expect(n in self.boxes and game.is_inside(self.boxes[n]), "saw.noNumber", n=n)
        for n in self.boxes:
            game.expect(n in NUMBERS, "saw.number", n=n)

    def guess(self, n: int) -> str:
        """Gives the words that it brings."""
        game, before = self.game, self.game.words
        game.did("did.guess", n=n)
        game.click(self.boxes[n])
        game.until(lambda: game.words != before)
        return " ".join(text for text in game.words if text not in before)

    def first_guess(self, luck: float, n: int) -> str:
        self.game.restart(luck)
        return self.guess(n)

    def expect_left(self, wanted: range) -> None:
        game = self.game

        def shown(n: int) -> bool:
            return (str(n), *self.boxes[n]) in game.labels

        game.until(lambda: all(shown(n) == (n in wanted) for n in NUMBERS))
        for n in NUMBERS:
            game.expect(
                shown(n) == (n in wanted), "saw.number" if shown(n) else "saw.noNumber", n=n
            )


def check_clues(game: Player, guesser: Guesser) -> list[str]:
    """Gives those for a guess that is too low, and one that is too high."""
    clues: list[str] = []
    for n, opposite, seen in ((1, TOO_HIGH, "saw.notLow"), (30, TOO_LOW, "saw.notHigh")):
        clue = guesser.first_guess(MIDDLE, n)
        game.did("did.guessMiddle", n=n)
        game.expect_playing()
        game.expect(clue, "saw.noClue")
        is_new = gist(clue) not in map(gist, clues)
        game.expect(is_new and not opposite.search(clue), seen, said=clue)
        clues.append(clue)
    for luck, n in ((LOWEST, 1), (HIGHEST, 30)):
        clue = guesser.first_guess(luck, n)
        is_new = gist(clue) not in map(gist, clues)
        game.expect(is_new or game.status == "won", "saw.notRight", said=clue, n=n)
    return clues


def check_limit(game: Player, guesser: Guesser) -> None:
    for last, expect_end in ((5, game.expect_lost), (30, game.expect_won)):
        game.restart(HIGHEST)
        for made, n in enumerate((1, 2, 3, 4, last), 1):
            game.expect_playing()
            guesser.guess(n)
            if n != 30:
                game.did("did.wrongGuesses", n=made)
        expect_end()


def check(game: Player, step: int) -> None:
    game.expect_picture()
    if step == 1:
        game.expect(set(game.words) - set(map(str, NUMBERS)), "saw.noWords")
        return
    guesser = Guesser(game)
    if step == 2:
        return
    low, high = check_clues(game, guesser)
    if step >= 4:
        for luck, n in ((LOWEST, 1), (HIGHEST, 30)):
            guesser.first_guess(luck, n)
            game.expect_won()
    if step >= 5:
        guesser.first_guess(HIGHEST, 12)
        guesser.expect_left(range(13, 31))
        guesser.first_guess(LOWEST, 12)
        guesser.expect_left(range(1, 12))
    if step >= 6:
        check_limit(game, guesser)
    if step == 3 and not (TOO_LOW.search(low) or TOO_HIGH.search(high)):
        game.ask("saw.ownClue", said=low)
