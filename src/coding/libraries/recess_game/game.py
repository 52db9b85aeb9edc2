"""A Pygame Zero program, one frame at a time."""

import builtins
from types import CodeType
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
from recess_runtime import outcome, show_as

from .events import deliver
from .hooks import Hooks
from .mistakes import explained
from .outbox import outbox

Json = dict[str, Any]

LARGEST_SIDE = 4096
TICK = 1 / 60

for kind in (Rect, ZRect, Actor):
    show_as(kind, kind.__repr__)
for kind in (keys, mouse):
    show_as(kind, lambda member: f"{type(member).__name__}.{member.name}")


class Game:
    def __init__(self, names: dict[str, Any], launch: Json) -> None:
        """A guide's checks start several in one interpreter."""
        self.names = names
        self.hooks = Hooks(names)
        for name in pgzero.builtins.__all__:
            setattr(builtins, name, getattr(pgzero.builtins, name))
        for state in (clock, animation.under_way, animation.movers, keyboard._pressed):
            state.clear()
        outbox.reset()
        self._fit_screen()
        images._stock(launch["images"])
        sounds._stock(launch["sounds"])
        storage._saved = launch["storage"]

    def open(self, program: CodeType) -> None:
        """Runs the program and its first frame."""
        storage.load()
        exec(program, self.names)
        self.hooks.check()
        self._fit_screen()
        self.advance([], 1, TICK, redraw=True)

    def _fit_screen(self) -> None:
        size = int(self.names.get("WIDTH", 800)), int(self.names.get("HEIGHT", 600))
        if not all(1 <= side <= LARGEST_SIDE for side in size):
            raise explained(ValueError(f"a screen cannot be {size}"), "size", str(LARGEST_SIDE))
        screen.surface._size = size

    def advance(self, events: list[Json], updates: int, dt: float, redraw: bool = False) -> None:
        for event in events:
            if outcome.status == "playing":
                redraw |= deliver(self.hooks, event)
        for _ in range(updates):
            if outcome.status == "playing":
                redraw |= animation.advance(dt)
                redraw |= clock.tick(dt)
                redraw |= self.hooks.call("update", dt=dt)
        self._fit_screen()
        if redraw:
            self.hooks.call("draw")

    def save(self) -> None:
        if storage or storage._saved != "{}":
            storage.save()

    def report(self) -> Json:
        """What has been drawn and played since the last."""
        title = self.names.get("TITLE")
        drawings, played = outbox.drawings, outbox.sounds
        outbox.reset()
        return {
            "size": screen.surface.get_size(),
            "title": title[:100] if isinstance(title, str) else "",
            "drawings": drawings,
            "sounds": played,
            "storage": storage._saved,
            "awake": self.hooks.has("update") or clock.waiting or bool(animation.under_way),
        }
