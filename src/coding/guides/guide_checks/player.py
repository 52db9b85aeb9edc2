"""Plays a program with scripted input, and sees only what a player would."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import combinations
from math import dist
from typing import Any, NoReturn

import scripted_game as loop
from pgzero import animation
from pgzero.clock import clock
from pygame import display

from . import luck as chance
from .pictures import Picture, Point, kinds, nearest

Json = dict[str, Any]

ARROWS = {"LEFT": "←", "RIGHT": "→", "UP": "↑", "DOWN": "↓"}
LUCK_PHRASES = {chance.LOWEST: "did.lowest", chance.HIGHEST: "did.highest"}
LONGEST_QUOTE = 30
# Pictures that are nearer than this look like one.
HEAPED = 15


class Stop(Exception):
    """The check is over, with this verdict for the page."""

    def __init__(self, verdict: Json) -> None:
        self.verdict = verdict


def phrase(key: str, **params: str | float) -> Json:
    """`key` is one of the page's texts."""
    for name, value in params.items():
        if isinstance(value, str) and len(value) > LONGEST_QUOTE:
            params[name] = f"{value[:LONGEST_QUOTE]}…"
    return {"key": key, "params": params}


def key_cap(key: str) -> str:
    return ARROWS.get(key, key.removeprefix("K_"))


class Player:
    drawn: list[Picture]
    """All but the scenery, even what is off the screen."""
    pictures: list[Picture]
    """Those of them that can be seen."""
    labels: list[tuple[str, int, int]]
    sounds: int
    """In how many looks at the game a sound has begun."""

    def __init__(self, game: Json) -> None:
        self._game = game
        self._way_in: Callable[[], None] | None = None
        self.restart()
        self._find_way_in()

    def restart(self, luck: float | None = None, seed: int = 0) -> None:
        """The same `luck` and `seed` give the same game."""
        self.drawn, self.pictures, self.labels, self.sounds = [], [], [], 0
        self._luck = [phrase(LUCK_PHRASES[luck])] if luck in LUCK_PHRASES else []
        chance.rig(luck)
        self._take(loop.start(self._game | {"seed": f"guide {seed}", "storage": "{}"}))
        if self._way_in:
            self._way_in()
        self.did("did.start")

    def _find_way_in(self) -> None:
        """Words that go away at Space, Enter or a click were a title screen."""

        def wording() -> set[str]:
            return {re.sub(r"[\d.]", "", text) for text, _, _ in self.labels} - {""}

        title = wording()
        ways = [partial(self.press, "SPACE"), partial(self.press, "RETURN")] if title else []
        # Where there are things to click on, a click may be a move.
        if title and len(self.drawn) + len(self.labels) < 6:
            ways.append(partial(self.click, (self.width / 2, self.height / 2)))
        for way in ways:
            way()
            if self.playing and title - wording():
                self._way_in = way
                return
            self.restart()

    def _take(self, report: Json) -> None:
        if "fault" in report:
            raise Stop({"fault": report["fault"]})
        if "pictures" in report:
            self._look(report)
        self.sounds += "heard" in report
        self.status: str = report["status"]
        self.said: str = report["said"] or ""
        self.score: float | None = report["score"]

    def _look(self, report: Json) -> None:
        self.width, self.height = width, height = display.get_window_size()
        window = Picture("", width / 2, height / 2, 0, width, height, 0)
        self.drawn = []
        for place, body in zip(report["pictures"], report["bodies"], strict=True):
            each = Picture(*place, *body)
            if not each.is_backdrop_of(window):
                self.drawn.append(each)
            elif each.covers((0, 0)) and each.covers((width, height)):
                self.drawn = []
        self.pictures = [each for each in self.drawn if each.gap_to(window) < 0]
        self.labels = [(text, x, y) for text, x, y in report["labels"]]

    # Playing

    def did(self, key: str, **params: str | float) -> None:
        """What a refusal will say was tried."""
        self._tried = [*self._luck, phrase(key, **params)]

    def tick(self, frames: int, *events: Json) -> None:
        self._take(loop.frame({"events": events, "updates": frames, "dt": loop.TICK}))

    def redraw(self) -> None:
        self._take(loop.redraw())

    def click(self, pos: Point) -> None:
        event = {"pos": [round(pos[0]), round(pos[1])], "button": 1}
        self.tick(1, event | {"type": "mouse_down"}, event | {"type": "mouse_up"})

    @contextmanager
    def holding(self, *keys: str, frames: int = 1) -> Iterator[None]:
        """The keys are down for so many frames before anything else is done."""
        typed = {key: key[2:] if key.startswith("K_") else "" for key in keys}
        events = [{"key": key, "mod": 0, "unicode": typed[key]} for key in keys]
        self.tick(frames, *(event | {"type": "key_down"} for event in events))
        yield
        self.tick(0, *(event | {"type": "key_up"} for event in events))

    def press(self, *keys: str, frames: int = 1) -> None:
        with self.holding(*keys, frames=frames):
            pass

    def until(self, happened: Callable[[], object], seconds: float = 3, every: int = 3) -> bool:
        """Lets time pass, with a look after `every` so many frames."""
        for _ in range(round(seconds / loop.TICK / every)):
            if happened() or not self._goes_on:
                break
            self.tick(every)
        return bool(happened())

    def wait(self, seconds: float) -> None:
        self.until(lambda: False, seconds, every=6)

    def settle(self) -> None:
        """Waits for what `animate` has begun, and a moment more."""
        self.until(lambda: not animation.under_way)
        self.wait(0.3)

    @property
    def _goes_on(self) -> bool:
        """Without input, something may still change."""
        busy = loop.game.hooks.has("update") or clock.waiting or animation.under_way
        return self.playing and bool(busy)

    # Looking

    @property
    def playing(self) -> bool:
        return self.status == "playing"

    @property
    def words(self) -> list[str]:
        """Beside the game and in it."""
        return [text for text in (self.said, *(text for text, _, _ in self.labels)) if text.strip()]

    def follow(self, picture: Picture) -> Picture | None:
        """Where it is now. An Actor is known again even if it has changed its picture."""
        same = (each for each in self.drawn if picture.actor and each.actor == picture.actor)
        return next(same, None) or nearest(self.named(picture.name, self.drawn), picture.pos)

    def places_of(self, earlier: list[Picture]) -> list[Point]:
        """Where each is now. One that has gone keeps its place, and is not taken for its like."""
        known = {each.actor for each in earlier if each.actor}
        pairs = ((each, self.follow(each) or each) for each in earlier)
        return [(was if now.actor in known - {was.actor} else now).pos for was, now in pairs]

    def named(self, name: str, among: list[Picture] | None = None) -> list[Picture]:
        return [each for each in (self.pictures if among is None else among) if each.name == name]

    def is_inside(self, pos: Point) -> bool:
        return 0 <= pos[0] <= self.width and 0 <= pos[1] <= self.height

    # Judging

    def refusal(self, seen: str, **params: str | float) -> Stop:
        return Stop({"miss": {"tried": self._tried, "seen": phrase(seen, **params)}})

    def refuse(self, seen: str, **params: str | float) -> NoReturn:
        raise self.refusal(seen, **params)

    def ask(self, question: str, **params: str | float) -> NoReturn:
        """All that can be judged is right. The pupil must judge the rest."""
        raise Stop({"question": phrase(question, **params)})

    def expect(self, holds: object, seen: str, **params: str | float) -> None:
        if not holds:
            self.refuse(seen, **params)

    def expect_picture(self) -> None:
        self.until(lambda: self.pictures)
        self.expect_playing()
        if self.drawn:
            self.expect(self.pictures, "saw.offScreen", name=self.drawn[0].name)
        self.expect(self.pictures, "saw.noPicture")

    def find(self, picture: Picture) -> Picture:
        return self.follow(picture) or self.refuse("saw.gone", name=picture.name)

    def expect_crowd(self, n: int) -> list[Picture]:
        """So many of one picture, or of several, all on the screen. In reading order."""
        groups = kinds(self.drawn)
        crowd = next((each for each in (*groups, self.drawn) if len(each) == n), groups[0])
        name = crowd[0].name
        self.expect(len(crowd) != n + 1, "saw.oneMore", name=name, found=n + 1)
        self.expect(len(crowd) == n, "saw.count", name=name, found=len(crowd), n=n)
        hidden = sum(each not in self.pictures for each in crowd)
        self.expect(not hidden, "saw.someOffScreen", name=name, n=hidden)
        apart = min(dist(a.pos, b.pos) for a, b in combinations(crowd, 2))
        self.expect(apart >= HEAPED, "saw.heaped", name=name)
        return sorted(crowd, key=lambda each: (each.y, each.x))

    def expect_playing(self) -> None:
        self.expect(self.playing, "saw.over")

    def expect_won(self) -> None:
        self.until(lambda: not self.playing, 5)
        self.expect(self.status != "lost", "saw.lostNotWon")
        self.expect(self.status == "won", "saw.notWon")

    def expect_lost(self) -> None:
        self.until(lambda: not self.playing, 5)
        self.expect(self.status != "won", "saw.wonNotLost")
        self.expect(self.status == "lost", "saw.notLost")

    def expect_sound(self, before: int) -> None:
        self.expect(self.until(lambda: self.sounds > before, 1), "saw.noSound")
