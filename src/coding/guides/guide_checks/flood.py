"""Colour Flood: a board of things, in which the corner's patch takes on the one clicked."""

from collections import Counter
from collections.abc import Callable

from .grid import Square
from .pictures import WAYS, Picture
from .player import Player

SIDE = 8
MOVES = 20
CORNER: Square = (0, 0)
STRAIGHT = tuple(WAYS.values())
# The guide's last card suggests this.
DIAGONAL = (*STRAIGHT, (1, 1), (1, -1), (-1, 1), (-1, -1))

Board = dict[Square, str]
Spread = tuple[Square, ...]


def patch(board: Board, spread: Spread) -> set[Square]:
    waiting: list[Square] = [CORNER]
    found = set(waiting)
    for x, y in waiting:
        for across, down in spread:
            there = (x + across, y + down)
            if there not in found and board.get(there) == board[CORNER]:
                found.add(there)
                waiting.append(there)
    return found


def flooded(board: Board, new: str, spread: Spread) -> Board:
    return board | dict.fromkeys(patch(board, spread), new)


def on_top(pictures: list[Picture]) -> list[Picture]:
    """Each square is painted afresh, and hides what was there."""
    return list({each.pos: each for each in pictures}.values())


def in_line(pictures: list[Picture]) -> list[Picture]:
    """One that shares no row or column with another, such as a mascot, is not of the board."""
    xs, ys = (Counter(each.pos[axis] for each in pictures) for axis in (0, 1))
    return [each for each in pictures if xs[each.x] > 1 or ys[each.y] > 1] or pictures


class Flooder:
    def __init__(self, game: Player, seed: int = 0) -> None:
        game.restart(seed=seed)
        self.game = game
        self.moves = 0
        self.flooded = False
        self.spreads = [STRAIGHT, DIAGONAL]
        things = in_line(on_top(game.drawn))
        xs, ys = (sorted({each.pos[axis] for each in things}) for axis in (0, 1))
        game.expect(len(xs) == len(ys) == SIDE, "saw.board", across=len(xs), down=len(ys))
        game.expect(len(things) == SIDE**2, "saw.squares", found=len(things), n=SIDE**2)
        self.pitch = xs[1] - xs[0]
        self.squares = {each.pos: (xs.index(each.x), ys.index(each.y)) for each in things}
        game.expect(len(self.kinds) > 1, "saw.oneKind", name=things[0].name)

    @property
    def board(self) -> Board:
        return {
            self.squares[at.pos]: at.name for at in self.game.pictures if at.pos in self.squares
        }

    @property
    def kinds(self) -> list[str]:
        return sorted(set(self.board.values()))

    def click(self, square: Square, floods: bool, aside: float = 0) -> None:
        game, before = self.game, self.board
        new = before[square]
        game.expect_playing()
        game.did("did.click", name=new)
        x, y = next(pos for pos, each in self.squares.items() if each == square)
        game.click((x + aside * self.pitch, y + aside * self.pitch))
        self.moves += 1
        wanted = {spread: flooded(before, new, spread) for spread in self.spreads}
        game.until(lambda: self.board in wanted.values(), 2)
        after = self.board
        if not game.playing:
            self.flooded = any(len(set(each.values())) == 1 for each in wanted.values())
            return
        game.expect(after.get(CORNER) == new, "saw.corner", name=after.get(CORNER, ""))
        if floods:
            self.spreads = [spread for spread in wanted if wanted[spread] == after]
            missed = [at for at in patch(before, STRAIGHT) if after.get(at) != new]
            game.expect(not missed, "saw.patchLeft", n=len(missed))
            game.expect(self.spreads, "saw.others")
        self.flooded = len(self.kinds) == 1

    def move(self, pick: Callable[..., str]) -> None:
        """`pick` is `max` for the move that floods most, and `min` for the least."""
        board, spread = self.board, self.spreads[0]
        others = (new for new in self.kinds if new != board[CORNER])
        thing = pick(others, key=lambda new: len(patch(flooded(board, new, spread), spread)))
        self.click(max(at for at, each in board.items() if each == thing), floods=True)

    def play_well(self) -> None:
        while self.game.playing and not self.flooded:
            self.move(max)
        self.game.did("did.moves", n=self.moves)


def check_corner(game: Player) -> None:
    """Far from the corner, a slip in the size of a square picks the wrong one."""
    for seed, aside in enumerate((-0.45, 0.45, -0.45)):
        flooder = Flooder(game, seed)
        for square in ((7, 1), (1, 7), (4, 5), (6, 6)):
            if game.playing and flooder.board[square] != flooder.board[CORNER]:
                flooder.click(square, floods=False, aside=aside)


def check_win(game: Player) -> None:
    """Some boards take more moves than a pupil's limit allows."""
    for seed in range(8):
        flooder = Flooder(game, seed)
        flooder.play_well()
        if flooder.flooded:
            game.did("did.flood")
            return game.expect_won()
        game.expect(game.status == "lost", "saw.over")
    game.refuse("saw.over")


def check_limit(game: Player) -> None:
    flooder = Flooder(game)
    for _ in range(MOVES):
        # With very few things, even the worst play wins.
        if flooder.flooded:
            return
        game.expect_playing()
        flooder.move(min)
        game.did("did.moves", n=flooder.moves)
    game.expect_lost()


def check(game: Player, step: int) -> None:
    game.expect_picture()
    if step >= 2:
        Flooder(game)
    if step == 3:
        check_corner(game)
    if step == 4:
        for seed in range(2):
            Flooder(game, seed).play_well()
    if step >= 5:
        check_win(game)
    if step >= 6:
        check_limit(game)
