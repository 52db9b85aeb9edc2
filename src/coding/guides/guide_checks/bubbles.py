"""Bubble Wrap: a sheet of pictures, each of which changes at a click."""

from .pictures import Picture, Point
from .player import Player


def whole(game: Player, sheet: list[Picture]) -> list[Picture]:
    """Those that still look as they did at the start."""
    now = {(each.name, round(each.x), round(each.y)) for each in game.pictures}
    return [each for each in sheet if (each.name, round(each.x), round(each.y)) in now]


def click(game: Player, sheet: list[Picture], pos: Point) -> None:
    """Large pictures overlap, so one click may pop several."""
    before = whole(game, sheet)
    hit = [each for each in before if each.covers(pos)]
    game.click(pos)
    if hit:
        changed = game.until(lambda: whole(game, hit) != hit)
        game.expect(changed, "saw.unchanged", name=hit[0].name)
    missed = [each for each in before if each not in hit]
    game.expect(not game.playing or whole(game, missed) == missed, "saw.others")


def expect_score(game: Player, sheet: list[Picture]) -> None:
    popped = len(sheet) - len(whole(game, sheet))
    game.until(lambda: game.score == popped, 1)
    game.expect(game.score is not None, "saw.noScore")
    game.expect(game.score == popped, "saw.score", found=game.score or 0, n=popped)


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


def check(game: Player, step: int) -> None:
    game.expect_picture()
    if step == 1:
        return
    sheet = game.expect_crowd(24)
    rows = len({round(each.y) for each in sheet})
    game.expect(rows == 4, "saw.rows", found=rows, n=4)
    if step >= 3:
        check_clicks(game, sheet, counting=step >= 4)
    if step >= 5:
        while left := whole(game, sheet):
            game.expect_playing()
            game.did("did.clicks", n=len(sheet) - len(left) + 1, total=len(sheet))
            click(game, sheet, left[0].pos)
            if not game.playing and all(each.covers(left[0].pos) for each in left):
                break
        game.expect_won()
