"""Keys, the mouse and timers. As in Tk, they are answered only when the window is updated."""

import heapq
import itertools
import math
import os
import sys
import time
import traceback
from collections import deque
from collections.abc import Callable
from typing import Any, Protocol
from weakref import WeakSet

from recess_run import audio, window

from . import _keys
from ._bindings import Bindings, Event, Handler
from ._errors import TclError, Terminator

DEEPEST = 30
"""A handler that animates lets others run inside it. Beyond this depth they wait their turn."""
DOUBLE_CLICK_SECONDS = 0.5
MODIFIER_BITS = {"Shift": 1, "Control": 64, "Alt": 256}
TK_STATE_BITS = {"Shift": 1, "Control": 4, "Alt": 8, "B1": 256, "B2": 512, "B3": 1024}
CONTROL_CHARACTERS = {"Return": "\r", "BackSpace": "\b", "Escape": "\x1b"}

SLIPS = (NameError, AttributeError, TypeError, ImportError)
"""These would come at every press, so they end the program, and are explained at their line."""


class Clickable(Protocol):
    bindings: Bindings

    def covers(self, x: float, y: float) -> bool: ...
    def stacking(self) -> tuple[int, int]: ...


def _print_error(error: Exception) -> None:
    ours = os.path.dirname(__file__)
    frames = traceback.extract_tb(error.__traceback__)
    lines = traceback.format_list([each for each in frames if not each.filename.startswith(ours)])
    lines += traceback.format_exception_only(error)
    print("Traceback (most recent call last):", "".join(lines), sep="\n", end="", file=sys.stderr)


class Events:
    def __init__(self) -> None:
        self.of_canvas = Bindings()
        self.of_window = Bindings()
        self.clickable: WeakSet[Clickable] = WeakSet()
        self.listening = False
        """Whether the canvas has the keyboard. The window's own bindings need no `listen()`."""
        self.pointer: tuple[int, int] | None = None
        self.widget: object = None
        self.title = "Python Turtle Graphics"
        self._described: object = None
        self._awaits_input = False
        self._input: deque[dict[str, Any]] = deque(maxlen=256)
        self._timers: list[tuple[float, int, Callable[[], object]]] = []
        self._timer_ids = itertools.count()
        self._running: list[object] = []
        self._keys_down: dict[str, list[str]] = {}
        self._held: set[str] = set()
        self._grabbed: Clickable | None = None
        self._last_press: tuple[float, object] = (0, None)
        self._missed_motion: list[Handler] = []

    def describe(self) -> None:
        """Tells the page what to offer to somebody with no keyboard or mouse."""
        of_canvas = [p for p in self.of_canvas if self.listening or not p.kind.startswith("Key")]
        keys: dict[str | None, None] = {}
        buttons: set[int] = set()
        for kind, detail, modifiers in [*of_canvas, *self.of_window, *self._of_turtles()]:
            if kind.startswith("Key"):
                keys[_keys.page_name_of(detail or "space")] = None
            else:
                numbers = [detail, *(name[1:] for name in modifiers)]
                buttons |= {int(number) for number in numbers if number in ("1", "2", "3")} or {1}
        self._awaits_input = bool(keys or buttons)
        facts = (self.title, [key for key in keys if key], buttons)
        if facts != self._described:
            self._described = facts
            window.describe(*facts)

    def _of_turtles(self) -> set[Any]:
        return {pattern for each in self.clickable for pattern in each.bindings}

    def forget_all(self) -> None:
        for each in (self.of_canvas, self.of_window, self.clickable, self._timers, self._input):
            each.clear()
        self.describe()

    def after(self, milliseconds: object, work: Callable[[], object]) -> int:
        try:
            seconds = int(str(milliseconds or 0)) / 1000
        except ValueError:
            message = f'bad argument "{milliseconds}": must be cancel, idle, info, or an integer'
            raise TclError(message) from None
        timer = next(self._timer_ids)
        heapq.heappush(self._timers, (time.monotonic() + max(0, seconds), timer, work))
        return timer

    def cancel(self, timer: object) -> None:
        self._timers[:] = sorted(each for each in self._timers if each[1] != timer)

    def seconds_to_next(self) -> float | None:
        if self._input:
            return 0
        if self._timers:
            return max(0, self._timers[0][0] - time.monotonic())
        return math.inf if self._awaits_input or audio.plays_for_ever() else None

    def answer(self) -> None:
        """Runs the handlers of the input so far, and the timers that are due."""
        self._input.extend(window.events())
        if len(self._running) >= DEEPEST:
            return
        while self._input:
            event = self._input.popleft()
            if event["type"].startswith("key"):
                self._key(event)
            elif event["type"].startswith("mouse"):
                self._mouse(event)
        if self._timers:
            now, newest = time.monotonic(), next(self._timer_ids)
            while self._timers and self._timers[0][0] <= now and self._timers[0][1] < newest:
                self._call(heapq.heappop(self._timers)[2])

    def _call(self, handler: Callable[..., object], *arguments: Event) -> None:
        self._running.append(handler)
        try:
            handler(*arguments)
        except Terminator:
            pass
        except Exception as error:
            if isinstance(error, SLIPS) or hasattr(error, "mistake"):
                raise
            # Tk goes on, and many a game relies on that for a click beside its board.
            _print_error(error)
        finally:
            self._running.pop()

    def _is_running(self, handlers: list[Handler]) -> bool:
        return any(handler in self._running for handler in handlers)

    def _fire(self, handlers: list[Handler], **facts: object) -> None:
        x, y = self.pointer or (0, 0)
        state = sum(TK_STATE_BITS[name] for name in self._held)
        event = Event(x=x, y=y, x_root=x, y_root=y, state=state, widget=self.widget)
        vars(event).update({"keysym": "??", "char": "??", "num": "??"}, **facts)
        for handler in handlers:
            self._call(handler, event)

    def _key(self, event: dict[str, Any]) -> None:
        key, is_down = event["key"], event["type"] == "key_down"
        self._held -= MODIFIER_BITS.keys()
        self._held |= {name for name, bit in MODIFIER_BITS.items() if event.get("mod", 0) & bit}
        if is_down:
            names = self._keys_down[key] = _keys.names_of_press(key, event.get("unicode") or "")
        else:
            names = self._keys_down.pop(key, None) or _keys.names_of_press(key, "")

        def bound(kind: str) -> list[Handler]:
            tables = [self.of_canvas, self.of_window] if self.listening else [self.of_window]
            return [each for table in tables for each in table.find(kind, names, self._held)]

        handlers = bound("KeyPress" if is_down else "KeyRelease")
        if event.get("repeat"):
            # As on Linux, a held key also repeats for `onkey`, which is bound to its release.
            handlers = handlers or bound("KeyRelease")
            if self._is_running(handlers):
                return
        name = names[0]
        typed = name if len(name) == 1 else _keys.SIGNS.get(name) or CONTROL_CHARACTERS.get(name)
        self._fire(handlers, keysym=name, char=typed or "")

    def _mouse(self, event: dict[str, Any]) -> None:
        x, y = self.pointer = (round(event["pos"][0]), round(event["pos"][1]))
        if event["type"] == "mouse_move":
            self._motion()
            return
        button = event["button"]
        if event["type"] == "mouse_down":
            under = [each for each in self.clickable if each.bindings and each.covers(x, y)]
            self._grabbed = max(under, key=lambda each: each.stacking(), default=None)
            then, press = self._last_press
            self._last_press = (time.monotonic(), (x // 8, y // 8, button))
            again = press == self._last_press[1] and time.monotonic() - then < DOUBLE_CLICK_SECONDS
            held = self._held | ({"Double"} if again else set())
            handlers = self._of_mouse("ButtonPress", [str(button)], held)
            self._held |= {f"B{button}"} & TK_STATE_BITS.keys()
        else:
            handlers = self._of_mouse("ButtonRelease", [str(button)], self._held)
            self._held.discard(f"B{button}")
        self._fire(handlers, num=button)

    def _motion(self) -> None:
        """A handler that is still moving its turtle gets only the latest place, afterwards."""
        handlers = self._of_mouse("Motion", [], self._held)
        if self._is_running(handlers):
            self._missed_motion = handlers
            return
        self._fire(handlers)
        while (missed := self._missed_motion) and not self._is_running(missed):
            self._missed_motion = []
            self._fire(missed)

    def _of_mouse(self, kind: str, details: list[str], held: set[str]) -> list[Handler]:
        tables = [self.of_canvas, self.of_window]
        if self._grabbed:
            tables.insert(0, self._grabbed.bindings)
        return [handler for table in tables for handler in table.find(kind, details, held)]
