"""The check for each step of each guide. They judge what the game does, not how it is written."""

from collections.abc import Callable
from math import dist

from guide_player import Json, Player, Point, Stop

WAYS = {"LEFT": (-1, 0), "RIGHT": (1, 0), "UP": (0, -1), "DOWN": (0, 1)}
THINGS = ("apple", "star", "gem", "ball")


def bubbles(game: Player, step: int) -> None:
    game.find("bubble")
    if step == 1:
        return
    first, second, *rest = game.count("bubble", 24)
    if step >= 3:
        game.click(first.pos)
        game.count("bubble_popped", 1)
    if step >= 4:
        game.expect(game.heard, "sound")
        game.click(second.pos)
        game.click(second.pos)
        game.expect(game.score == 2, "score", n=2)
    if step >= 5:
        for bubble in rest:
            game.expect_status("playing")
            game.click(bubble.pos)
        game.played_on()
        game.expect_status("won")


def guess(game: Player, step: int) -> None:
    def pick(n: int) -> None:
        game.expect(str(n) in game.texts(), "text", name=str(n))
        game.click(game.texts()[str(n)])

    def first_guess(n: int) -> tuple[str, str | None]:
        game.restart()
        pick(n)
        return game.status, game.said

    game.find("robot")
    game.expect(any(game.texts()), "words")
    if step >= 2:
        for n in range(1, 31):
            game.expect(str(n) in game.texts(), "text", name=str(n))
    if step >= 3:
        low, high = first_guess(1)[1], first_guess(30)[1]
        game.expect(low and high and low != high, "clue")
    if step < 4:
        return
    right = [n for n in range(1, 31) if first_guess(n)[0] == "won"]
    game.played_on()
    game.expect(len(right) == 1, "won")
    secret = right[0]
    if step >= 5:
        for wrong, gone in ((secret - 1, 1), (secret + 1, 30)):
            first_guess(wrong)
            game.expect(str(gone) not in game.texts(), "noText", name=str(gone))
            game.expect(str(secret) in game.texts(), "text", name=str(secret))
    if step >= 6:
        game.restart()
        for n in range(1, 6) if secret > 5 else range(30, 25, -1):
            game.expect_status("playing")
            pick(n)
        game.played_on()
        game.expect_status("lost")


def matches(game: Player, step: int) -> None:
    def play(amount: Callable[[int], int]) -> None:
        game.restart()
        for _ in range(15):
            game.press(f"K_{amount(len(game.pictures('match')))}")
            game.wait(2)
        game.played_on()

    game.find("match")
    if step >= 2:
        game.count("match", 15)
    if step >= 3:
        for amount in (3, 2, 1):
            game.restart()
            game.press(f"K_{amount}")
            game.count("match", 15 - amount)
    if step >= 4:
        game.wait(2)
        game.expect(11 <= len(game.pictures("match")) <= 13, "reply")
    if step >= 5:
        play(lambda pile: pile % 4 or 1)
        game.expect_status("won")
    if step >= 6:
        game.restart()
        for left in (12, 8, 4, 0):
            game.press("K_1")
            game.wait(2)
            game.count("match", left)
        game.expect_status("lost")


def glasses(game: Player, step: int) -> None:
    def choose(*places: int) -> None:
        for place in places:
            game.click(row[place].pos)
        game.wait(1)

    game.find("glass")
    if step == 1:
        return
    row = game.count("glass", 7)
    if step >= 3:
        game.click(row[0].pos)
        game.expect(game.find("glass").y < row[0].y, "UP", name="glass")
    if step >= 4:
        choose(1, 2)
        game.expect([each.angle for each in game.pictures("glass")].count(180) == 3, "turned", n=3)
    if step >= 5:
        choose(2, 3, 4)
        game.expect_status("playing")
        choose(2, 5, 6)
        game.played_on()
        game.expect_status("won")


def flooded(board: list[str], new: str) -> list[str]:
    after, waiting = [*board], [0]
    while waiting and new != board[0]:
        at = waiting.pop()
        if after[at] == board[0]:
            after[at] = new
            waiting += [n for n in range(64) if dist(divmod(n, 8), divmod(at, 8)) == 1]
    return after


def flood(game: Player, step: int) -> None:
    def board() -> list[str]:
        return [each.name for each in game.pictures(*THINGS)]

    def play(thing: str) -> None:
        wanted = flooded(board(), thing)
        game.click(game.pictures(thing)[-1].pos)
        game.expect(board()[0] == thing, "place", name=thing, x=30, y=30)
        game.expect(step == 3 or board() == wanted, "flood")

    game.expect(board(), "picture", name="apple")
    if step >= 2:
        game.expect(len(board()) == 64 and len(set(board())) > 1, "board")
    if step >= 3:
        play(next(thing for thing in THINGS if thing != board()[0]))
    if step >= 4:
        while len(set(board())) > 1:
            game.expect_status("playing")
            others = [thing for thing in THINGS if thing in board() and thing != board()[0]]
            play(max(others, key=lambda thing: flooded(flooded(board(), thing), "").count("")))
    if step >= 5:
        game.played_on()
        game.expect_status("won")
    if step >= 6:
        game.restart()
        pair = [thing for thing in THINGS if thing != board()[0]][:2]
        for move in range(20):
            game.expect_status("playing")
            play(pair[move % 2])
        game.played_on()
        game.expect_status("lost")


def route_to_coin(game: Player) -> list[str]:
    """Found on the screen, so that a pupil's own maze is walked as well."""
    walls = {each.pos for each in game.pictures("wall")}
    coins = {each.pos for each in game.pictures("coin")}
    x, y = game.find("hunter").pos
    routes: list[tuple[Point, list[str]]] = [((round(x), round(y)), [])]
    for (x, y), route in routes:
        if route and (x, y) in coins:
            return route
        for key, (across, down) in WAYS.items():
            there = (x + 60 * across, y + 60 * down)
            if there not in walls and len(route) < 100:
                walls.add(there)
                routes.append((there, [*route, key]))
    return []


def maze(game: Player, step: int) -> None:
    start = game.find("hunter")
    if step >= 2:
        game.expect(start.pos not in [each.pos for each in game.pictures("wall")], "free")
        game.find("wall")
    if step >= 3:
        for key, there in (("RIGHT", (60, 0)), ("LEFT", (0, 0)), ("DOWN", (0, 60)), ("UP", (0, 0))):
            game.press(key)
            game.expect_at("hunter", start.x + there[0], start.y + there[1])
    if step >= 4:
        game.press("UP")
        game.expect_at("hunter", *start.pos)
    if step >= 5:
        game.find("coin")
        game.expect(route_to_coin(game), "reachable")
    if step >= 6:
        for left in reversed(range(len(game.pictures("coin")))):
            game.expect_status("playing")
            for key in route_to_coin(game):
                game.press(key)
            game.played_on()
            game.count("coin", left)
        game.expect_status("won")


def lure(game: Player) -> None:
    """Runs towards the far side of the nearest rock, and keeps clear of the eater."""
    hunter, chaser = game.find("hunter").pos, game.find("eater").pos
    rock = min((each.pos for each in game.pictures("rock")), key=lambda pos: dist(pos, chaser))
    reach = 130 / max(1, dist(rock, chaser))
    bait = [at + (at - behind) * reach for at, behind in zip(rock, chaser, strict=True)]

    def cost(keys: tuple[str, ...]) -> float:
        there = [at + 20 * sum(WAYS[key][axis] for key in keys) for axis, at in enumerate(hunter)]
        return dist(there, bait) + 5 * max(0, 110 - dist(there, chaser))

    both = [(across, down) for across in ("LEFT", "RIGHT") for down in ("UP", "DOWN")]
    game.press(*min([*both, *((key,) for key in WAYS)], key=cost), frames=4)


def expect_move(game: Player, name: str, key: str, frames: int) -> None:
    before = game.find(name)
    game.press(key, frames=frames)
    after = game.find(name)
    across, down = WAYS[key]
    game.expect((after.x - before.x) * across + (after.y - before.y) * down > 0, key, name=name)


def eater(game: Player, step: int) -> None:
    hunter, chaser = game.find("hunter"), game.find("eater")
    if step >= 2:
        for key in WAYS:
            expect_move(game, "hunter", key, 5)
    if step >= 3:
        game.wait(0.5)
        now = game.find("eater")
        across = abs(hunter.x - now.x) < abs(hunter.x - chaser.x)
        game.expect(across and abs(hunter.y - now.y) < abs(hunter.y - chaser.y), "chase")
    if step >= 4:
        game.restart()
        game.find("rock")
        for _ in range(600):
            if game.pictures("rock") and game.status == "playing":
                lure(game)
        game.played_on()
        game.count("rock", 0)
    if step >= 5:
        game.expect_status("won")
        game.restart()
        game.wait(20)
        game.expect_status("lost")


def snake(game: Player, step: int) -> None:
    def until_it_moves() -> None:
        before = game.find("snake_head")
        for _ in range(120):
            if game.find("snake_head") == before:
                game.wait(1 / 60)

    game.expect_at("snake_head", 140, 260)
    game.count("snake_body", 2)
    if step >= 2:
        until_it_moves()
        game.expect_at("snake_head", 180, 260)
        game.count("snake_body", 2)
    if step >= 3:
        for key in ("UP", "LEFT", "DOWN", "RIGHT"):
            head = game.find("snake_head")
            game.press(key)
            until_it_moves()
            game.expect_at("snake_head", head.x + 40 * WAYS[key][0], head.y + 40 * WAYS[key][1])
    if step >= 4:
        apple = game.find("apple")
        for _ in range(round((apple.x - 180) / 40)):
            game.count("snake_body", 2)
            until_it_moves()
        game.count("snake_body", 3)
    if step >= 5:
        game.expect_status("playing")
        game.wait(20)
        game.expect_status("lost")
        game.restart()
        game.press("LEFT")
        until_it_moves()
        game.expect_status("lost")


GUIDES = {
    each.__name__: each for each in (bubbles, guess, matches, glasses, flood, maze, eater, snake)
}


def check(order: Json) -> Json:
    try:
        GUIDES[order["guide"]](Player(order["game"]), order["step"])
    except Stop as stop:
        return stop.verdict
    return {}
