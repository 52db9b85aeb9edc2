"""A Pygame Zero program's loop. The session steps it, so it needs no browser that can wait."""

import ast
import builtins
from contextlib import suppress
from typing import Any

import pygame
from pygame import _queue, display
from recess_run import window
from recess_run.mistakes import explained, placed
from recess_run.pace import Pace
from recess_run.project import path_of
from recess_runtime import outcome, show_as, source_of

from . import animation, loaders
from .clock import clock
from .constants import MUSIC_END, keys, mouse
from .hooks import Hooks
from .storage import storage

TICK = 1 / 60
HOOK_FOR = {
    pygame.MOUSEBUTTONDOWN: "on_mouse_down",
    pygame.MOUSEBUTTONUP: "on_mouse_up",
    pygame.MOUSEMOTION: "on_mouse_move",
    pygame.KEYDOWN: "on_key_down",
    pygame.KEYUP: "on_key_up",
    pygame.JOYBUTTONDOWN: "on_joy_down",
    pygame.JOYBUTTONUP: "on_joy_up",
    pygame.JOYAXISMOTION: "on_joy_move",
    MUSIC_END: "on_music_end",
}

DISPLAY_FLAGS = 0
screen: Any = None
"""The surface that actors draw on. Helper modules know it by this name."""

current: "Game"


def _is_named(event: pygame.event.Event) -> bool:
    """No hook hears of a key or a button that has no name, such as é."""
    if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        return event.dict.get("button", mouse.LEFT) in mouse
    return event.dict.get("key", keys.SPACE) in keys


def _given_to_main(name: str) -> object:
    """Helper modules look for `screen` and the rest in `sys.modules["__main__"]`."""
    from . import builtins as given

    if name not in given.__all__:
        raise AttributeError(f"module '__main__' has no attribute {name!r}")
    return getattr(given, name)


def _values_of(event: pygame.event.Event) -> dict[str, Any]:
    values = dict(event.dict)
    if "key" in values:
        values["key"] = keys(values["key"])
    if "buttons" in values:
        values["buttons"] = {mouse(n) for n, down in enumerate(values["buttons"], 1) if down}
    if "button" in values and "pos" in values:
        values["button"] = mouse(values["button"])
    return values


class Game:
    def __init__(self, names: dict[str, Any], stored: str) -> None:
        """A guide's checks start several in one interpreter."""
        global current, screen
        from . import builtins as given

        current, screen = self, None
        self.names = names
        self.hooks = Hooks(names)
        self._quit = False
        self._settings: dict[str, object] = {}
        self._pace: Pace | None = None
        self._screen = given.screen
        vars(self._screen).pop("surface", None)
        for name in given.__all__:
            setattr(builtins, name, getattr(given, name))
        names["__getattr__"] = _given_to_main
        for kind in (pygame.Rect, given.ZRect, given.Actor):
            show_as(kind, kind.__repr__)
        for kind in (keys, mouse):
            show_as(kind, lambda member: f"{type(member).__name__}.{member.name}")
        for state in (clock, animation.under_way, animation.movers, pygame.key._down):
            state.clear()
        pygame.quit()
        _queue.events.clear()
        pygame.init()
        loaders.set_root(".")
        storage._saved = stored
        storage.load()
        window.open_for(self)

    @property
    def closed(self) -> bool:
        """By a `QUIT` event, or by `pygame.quit`."""
        return self._quit or not display.get_init()

    def _has_changed(self, name: str, value: object) -> bool:
        before, self._settings[name] = self._settings.get(name), value
        return value is not before and value != before

    def _check_side(self, name: str, side: object) -> None:
        if isinstance(side, int | float) and 1 <= side <= display.LARGEST_SIDE:
            return
        error = explained(
            ValueError(f"{name} cannot be {side!r}"), "size", f"{display.LARGEST_SIDE}"
        )
        file = path_of(self.names["__file__"])
        names = (node for node in ast.walk(ast.parse(source_of(file))) if type(node) is ast.Name)
        lines = {node.lineno for node in names if node.id == name and type(node.ctx) is ast.Store}
        # Of several lines that set it, any may be the one at fault.
        raise placed(error, file, *lines) if len(lines) == 1 else error

    def fit_window(self) -> bool:
        """Follows the program's settings, and tells whether the window is new."""
        global screen
        size = self.names.get("WIDTH", 800), self.names.get("HEIGHT", 600)
        if is_new := self._has_changed("size", size):
            self._check_side("WIDTH", size[0])
            self._check_side("HEIGHT", size[1])
            screen = self._screen.surface = display.set_mode(size)
        if self._has_changed("title", title := self.names.get("TITLE", "")):
            display.set_caption(str(title))
        if self._has_changed("icon", icon := self.names.get("ICON")):
            loaders.show_icon(icon)
        return is_new

    def open_window(self) -> pygame.Surface:
        """For a program that draws before its first frame."""
        self.fit_window()
        return screen

    def _mend_screen(self) -> None:
        """To quieten their editors, programs import `game.screen` or make a `Screen` themselves."""
        own = self.names.get("screen", self._screen)
        if own is None:
            self.names["screen"] = self._screen
        elif isinstance(own, type(self._screen)):
            own.surface = screen

    def begin(self) -> None:
        """Comes after the program's own lines, and draws the first frame."""
        self.hooks.check()
        if any(self.hooks.has(name) for name in HOOK_FOR.values() if "joy" in name):
            pygame.joystick.get_count()
        self.fit_window()
        self._mend_screen()
        self.advance([], TICK, redraw=True)

    def advance(self, inputs: list[window.Event], dt: float | None, redraw: bool = False) -> float:
        """One frame; with no `dt`, only its input. Gives the seconds until the next event."""
        window.mid_frame = True
        seconds = pygame.event._receive(inputs)
        for event in pygame.event.get(pump=False):
            self._quit |= event.type == pygame.QUIT
            heard = event.type in HOOK_FOR and _is_named(event)
            if heard and outcome.status == "playing" and not self.closed:
                redraw |= self.hooks.call(HOOK_FOR[event.type], **_values_of(event))
        if dt is not None and outcome.status == "playing" and not self.closed:
            redraw |= animation.advance(dt)
            redraw |= clock.tick(dt)
            redraw |= self.hooks.call("update", dt=dt)
        if not self.closed and (self.fit_window() or redraw):
            self.hooks.call("draw")
            display._window.show()
        if storage or storage._saved != "{}":
            storage.save()
        window.mid_frame = False
        return min(seconds, _queue.run_sources())

    def step(self) -> float | None:
        if self.closed:
            return None
        if not self._pace:
            self._pace = Pace(TICK)
            self._pace.take()
            self.begin()
            return self._next_frame(_queue.run_sources())
        if left := self._pace.left():
            return left
        elapsed = self._pace.take()
        dt = TICK if window.resting else elapsed
        return self._next_frame(self.advance(window.frame_events(), dt))

    def _next_frame(self, next_event: float) -> float | None:
        awake = self.hooks.has("update") or clock.waiting or animation.under_way
        resting = not (awake or window.holds_events() or _queue.events)
        window.set_resting(resting)
        if self.closed or not self._pace:
            return None
        return next_event if resting else self._pace.left()

    def flush(self) -> None:
        if storage:
            with suppress(TypeError, ValueError):
                storage.save()

    def mark(self) -> int:
        return 0


PGZeroGame = Game


def play() -> None:
    window.mainloop(lambda: current.closed)


def exit() -> None:
    raise SystemExit
