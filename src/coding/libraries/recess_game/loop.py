"""What the page calls: `start` once, then `frame` for every frame."""

import builtins
import random
import sys
import traceback
from collections.abc import Callable
from types import ModuleType
from typing import Any

import pgzero.builtins
from pgzero import animation
from pgzero.actor import Actor
from pgzero.clock import clock
from pgzero.constants import keys, mouse
from pgzero.keyboard import keyboard
from pgzero.loaders import images, sounds
from pgzero.rect import Rect, ZRect
from pgzero.screen import screen
from pgzero.storage import storage
from recess_runtime import PROGRAM, budget, compile_program, describe, output, show_as, variables

from .events import deliver
from .hooks import Hooks
from .mistakes import explained
from .outbox import outbox
from .project import Project

Json = dict[str, Any]

STEPS_TO_START = 5_000_000
STEPS_A_FRAME = 2_000_000
LARGEST_SIDE = 4096
TICK = 1 / 60

project = Project()
sys.meta_path.insert(0, project)
for name in pgzero.builtins.__all__:
    setattr(builtins, name, getattr(pgzero.builtins, name))
for kind in (Rect, ZRect, Actor):
    show_as(kind, kind.__repr__)
for kind in (keys, mouse):
    show_as(kind, lambda member: f"{type(member).__name__}.{member.name}")


class Game:
    def __init__(self) -> None:
        self.module = ModuleType("__main__")
        self.module.__file__ = PROGRAM
        self.names = vars(self.module)
        self.hooks = Hooks(self.names)
        self.locals_at_fault: dict[str, object] = {}

    def fit_screen(self) -> None:
        size = int(self.names.get("WIDTH", 800)), int(self.names.get("HEIGHT", 600))
        if not all(1 <= side <= LARGEST_SIDE for side in size):
            raise explained(ValueError(f"a screen cannot be {size}"), "size", str(LARGEST_SIDE))
        screen.surface._size = size

    def advance(self, events: list[Json], updates: int, dt: float, redraw: bool = False) -> None:
        for event in events:
            if outbox.status == "playing":
                redraw |= deliver(self.hooks, event)
        for _ in range(updates):
            if outbox.status == "playing":
                redraw |= animation.advance(dt)
                redraw |= clock.tick(dt)
                redraw |= self.hooks.call("update", dt=dt)
        self.fit_screen()
        if redraw:
            self.hooks.call("draw")

    def report(self, steps: int, work: Callable[[], None]) -> Json:
        """Runs some of the program, and gives all that came of it."""
        told: Json = {}
        budget.refill(steps)
        try:
            try:
                work()
            except SystemExit:
                outbox.end("draw")
            if storage or storage._saved != "{}":
                storage.save()
                told["storage"] = storage._saved
        except BaseException as error:
            told["fault"] = describe(error) | vars(error).get("mistake", {})
            for frame, _ in traceback.walk_tb(error.__traceback__):
                if frame.f_globals is self.names:
                    self.locals_at_fault = dict(frame.f_locals)
        title = self.names.get("TITLE")
        told |= {
            "size": screen.surface.get_size(),
            "title": title[:100] if isinstance(title, str) else "",
            "drawings": outbox.drawings,
            "sounds": outbox.sounds,
            "said": outbox.said,
            "score": outbox.score,
            "status": outbox.status,
            "output": output.take(),
            "awake": self.hooks.has("update") or clock.waiting or bool(animation.under_way),
        }
        outbox.drawings, outbox.sounds = [], []
        return told


game = Game()


def start(launch: Json) -> Json:
    """Runs the program and its first frame. A guide's checks start several in one interpreter."""
    global game
    game = Game()
    sys.modules["__main__"] = game.module
    for state in (clock, animation.under_way, animation.movers, keyboard._pressed):
        state.clear()
    outbox.reset()
    game.fit_screen()
    images._stock(launch["images"])
    sounds._stock(launch["sounds"])
    random.seed(launch["seed"])

    def work() -> None:
        storage._saved = launch["storage"]
        storage.load()
        project.open(launch["texts"])
        exec(compile_program(launch["program"]), game.names)
        game.hooks.check()
        game.fit_screen()
        game.advance([], 1, TICK, redraw=True)

    return game.report(STEPS_TO_START, work) | {"misspelt": game.hooks.misspelt(launch["program"])}


def frame(tick: Json) -> Json:
    return game.report(STEPS_A_FRAME, lambda: game.advance(**tick))


def look(_: None) -> dict[str, str]:
    """The program's variables. Constants come last, since only the first thirty are shown."""
    names = dict(sorted(game.names.items(), key=lambda item: item[0].isupper()))
    scopes = game.locals_at_fault, names, game.locals_at_fault
    return variables(*scopes, hidden=pgzero.builtins.__all__)
