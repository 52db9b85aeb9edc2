"""The program's window, for the library that draws in it."""

import json
from collections.abc import Callable, Iterable
from typing import Any, NoReturn, Protocol

from recess_runtime import outcome

from . import waiting
from .page import host, tell

Event = dict[str, Any]


class Library(Protocol):
    def flush(self) -> None:
        """Shows all that is drawn so far. Called when the program ends, fails or is paused."""

    def step(self) -> float | None:
        """Handles the events and timers that are due, and shows the result.

        Gives the seconds to its next timer, infinity if only input can make something happen, and
        None if nothing can.
        """

    def mark(self) -> int:
        """A number, never less than the last, for the picture as it stands between two lines."""
        ...


DESKTOP = (1366, 768)
"""The monitor that a program is told of."""

# With no frame to see it, a key that is tapped counts as down for this long.
TAP_SECONDS = 0.05
# A game with its own loop has this long after its end in which to show one more frame.
LAST_FRAME_SECONDS = 1.0

library: Library | None = None
frames = 0
mid_frame = False
"""The library is calling the program's hooks."""
has_own_loop = False

resting = False

# Until when a game that is won or lost may take to show its last frame.
_last_frame_by = 0.0
_held_back: list[Event] = []
# The frame and the time at which each key or button last went down.
_presses: dict[object, tuple[int, float]] = {}


def open_for(drawer: Library) -> None:
    global library
    library = drawer


def describe(title: str, keys: Iterable[str] = (), buttons: Iterable[int] = ()) -> None:
    """The keys (as input.ts names them) and mouse buttons (from 1) that the program listens for."""
    facts = {"title": title[:100], "keys": list(keys)[:60], "buttons": sorted({*buttons})[:3]}
    tell("window", facts)


def set_resting(now_resting: bool) -> None:
    """Says whether nothing will happen in the window until there is input."""
    global resting
    if now_resting != resting:
        resting = now_resting
        tell("resting", resting)


def show_pointer(name: str) -> None:
    """One of the CSS cursors that news.ts lists."""
    tell("pointer", name)


def events() -> list[Event]:
    """The input since the last call, each as `GameEvent` in input.ts."""
    return json.loads(host.takeEvents())


def frame_events() -> list[Event]:
    """As `events`, but a release waits until a frame has seen its press, as do the events after it.

    A game that asks once a frame which keys are down would otherwise miss a quick tap.
    """
    _held_back.extend(events())
    for taken, event in enumerate(_held_back):
        source = event.get("key") or event.get("button")
        if event["type"].endswith("_down") and "repeat" not in event:
            _presses[source] = frames, waiting.now()
        elif event["type"].endswith("_up") and source in _presses:
            frame, moment = _presses[source]
            if frame == frames and waiting.now() - moment < TAP_SECONDS:
                given, _held_back[:] = _held_back[:taken], _held_back[taken:]
                return given
    given, _held_back[:] = _held_back[:], ()
    return given


def gamepads() -> list[dict[str, Any]]:
    """Each as `GamepadState` in gamepads.ts."""
    return json.loads(host.gamepads())


def end_game(status: str) -> None:
    global _last_frame_by
    if outcome.status == "playing":
        _last_frame_by = waiting.now() + LAST_FRAME_SECONDS
    outcome.end(status)


def awaits_last_frame(seconds: float) -> bool:
    """Whether a game that is over should still wait this long, and go on."""
    return mid_frame or (has_own_loop and waiting.now() + seconds < _last_frame_by)


def holds_events() -> bool:
    return bool(_held_back)


def frame_passed() -> None:
    """A turn of the game's loop is over, whether or not it showed anything."""
    global frames
    frames += 1
    waiting.need_person()
    host.frameShown()


def frame_shown() -> None:
    global _last_frame_by
    _last_frame_by = 0.0
    frame_passed()


def _hand_over() -> NoReturn:
    if waiting.can_wait():
        waiting.park()
    raise waiting.ScriptOver


def mainloop(closed: Callable[[], bool]) -> None:
    """Runs events and timers until the window is `closed`.

    Where that can never be, or the browser cannot wait, the script ends here and the session goes
    on with them.
    """
    waiting.need_person()
    while library and not closed():
        seconds = library.step() if waiting.can_wait() else None
        if closed():
            return
        if seconds is None and not waiting.has_timers():
            _hand_over()
        waiting.wait(waiting.FOREVER if seconds is None else seconds)
