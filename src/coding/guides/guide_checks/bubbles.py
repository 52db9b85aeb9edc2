"""Bubble Wrap: a sheet of pictures, each of which changes at a click."""

from .pictures import Picture, Point
from .player import Player
from .tallies import refuse_score, tallies

# The guide's last card suggests hiding one.
MOST_BOMBS = 3


class Bang(Exception):
    """A click on this bubble has lost the game."""

    def __init__(self, bubble: Picture) -> None:
        self.bubble = bubble


def whole(game: Player, sheet: list[Picture]) -> list[Picture]:
    """Those that still look as they did at the start."""
    now = {(each.name, round(each.x), round(each.y)) for each in game.pictures}
    return [each for each in sheet if (each.name, round(each.x), round(each.y)) in now]


def click(game: Player, sheet: list[Picture], pos: Point) -> None:
    """Large pictures overlap, so one click may pop several."""
    before = whole(game, sheet)
    hit = [each for each in before if each.covers(pos)]
    game.click(pos)
    if hit and game.status == "lost":
        raise Bang(hit[0])
    if hit:
        changed = game.until(lambda: whole(game, hit) != hit)
        game.expect(changed, "saw.unchanged", name=hit[0].name)
    missed = [each for each in before if each not in hit]
    game.expect(not game.playing or whole(game, missed) == missed, "saw.others")


def expect_score(game: Player, sheet: list[Picture]) -> None:
    popped = len(sheet) - len(whole(game, sheet))
    if not game.until(lambda: popped in tallies(game).values(), 1):
        refuse_score(game, lambda _words: popped)


def check_clicks(game: Player, sheet: list[Picture], counting: bool) -> None:
    for bubble in (sheet[8], sheet[-1]):
        sounds = game.sounds
        game.did("did.click", name=bubble.name)
        click(game, sheet, bubble.pos)
        game.expect_playing()
        if counting:
            game.expect_sound(sounds)
            expect_score(game, sheet)
    game.did("did.clickBeside")
    click(game, sheet, (1, 1))
    if counting:
        sounds = game.sounds
        game.did("did.clickAgain", name=sheet[-1].name)
        click(game, sheet, sheet[-1].pos)
        expect_score(game, sheet)
        game.expect(game.sounds == sounds, "saw.sound")


def check_win(game: Player, sheet: list[Picture]) -> None:
    while left := whole(game, sheet):
        game.expect_playing()
        game.did("did.clicks", n=len(sheet) - len(left) + 1, total=len(sheet))
        click(game, sheet, left[0].pos)
        if not game.playing and all(each.covers(left[0].pos) for each in left):
            break
    game.expect_won()


def is_bomb(game: Player, bubble: Picture) -> bool:
    """It loses the game even when it is the first to be clicked."""
    game.restart()
    game.click(bubble.pos)
    return game.status == "lost"


def play(game: Player, sheet: list[Picture], step: int, bombs: list[Picture]) -> None:
    safe = [each for each in sheet if each not in bombs]
    game.restart()
    check_clicks(game, safe, counting=step >= 4)
    if step >= 5:
        check_win(game, safe)


def check(game: Player, step: int) -> None:
    game.expect_picture()
    if step == 1:
        return
    sheet = game.expect_crowd(24)
    rows = len({round(each.y) for each in sheet})
    game.expect(rows == 4, "saw.rows", found=rows, n=4)
    bombs: list[Picture] = []
    while step >= 3:
        try:
            return play(game, sheet, step, bombs)
        except Bang as bang:
            last = len(whole(game, sheet)) <= len(bombs)
            refusal = game.refusal("saw.lostNotWon" if last else "saw.over")
            if len(bombs) == MOST_BOMBS or not is_bomb(game, bang.bubble):
                raise refusal from None
            bombs.append(bang.bubble)
