"""The program's window, for the library that draws in it."""

import json
from collections.abc import Callable, Iterable
from typing import Any, NoReturn, Protocol

from . import waiting
from .page import host, tell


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


class ScriptOver(BaseException):
    """The lines after `mainloop()` are never reached."""


library: Library | None = None


def open_for(drawer: Library) -> None:
    global library
    library = drawer


def describe(title: str, keys: Iterable[str], buttons: Iterable[int]) -> None:
    """The keys (as input.ts names them) and mouse buttons (from 1) that the program listens for."""
    facts = {"title": title[:100], "keys": list(keys)[:60], "buttons": sorted({*buttons})[:3]}
    tell("window", facts)


def events() -> list[dict[str, Any]]:
    """The input since the last call, each as `GameEvent` in input.ts."""
    return json.loads(host.takeEvents())


def _hand_over() -> NoReturn:
    if waiting.can_wait():
        waiting.park()
    raise ScriptOver


def mainloop(closed: Callable[[], bool]) -> None:
    """Runs events and timers until the window is `closed`.

    Where that can never be, or the browser cannot wait, the script ends here and the session goes
    on with them.
    """
    while library and not closed():
        seconds = library.step() if waiting.can_wait() else None
        if closed():
            return
        if seconds is None and not waiting.has_timers():
            _hand_over()
        waiting.wait(waiting.FOREVER if seconds is None else seconds)
