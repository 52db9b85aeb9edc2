"""`threading.Timer` without threads: a timer runs when the program waits, or between its lines."""

import contextlib
import math
import threading
import time
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NoReturn

from recess_runtime import Problem

_due: dict["Timer", float] = {}


class Timer:
    def __init__(
        self,
        interval: float,
        function: Callable[..., object],
        args: Iterable[object] | None = None,
        kwargs: Mapping[str, object] | None = None,
    ) -> None:
        self.interval = interval
        self.function = function
        self.args = args or []
        self.kwargs = kwargs or {}
        self.daemon = False
        self.name = "Timer"
        self._started = False
        self._cancelled = False

    def start(self) -> None:
        if self._started:
            raise RuntimeError("threads can only be started once")
        self._started = True
        if not self._cancelled:
            _due[self] = time.monotonic() + self.interval

    def cancel(self) -> None:
        self._cancelled = True
        _due.pop(self, None)

    def is_alive(self) -> bool:
        return self in _due

    def join(self, timeout: float | None = None) -> None:
        end = time.monotonic() + (math.inf if timeout is None else timeout)
        while self.is_alive() and time.monotonic() < end:
            time.sleep(max(0, min(end, _due.get(self, 0)) - time.monotonic()))

    def setDaemon(self, daemonic: bool) -> None:
        self.daemon = daemonic


def _no_threads(_thread: object) -> NoReturn:
    raise Problem("mistake.unsupported", "can't start new thread", name="threading.Thread")


def install() -> None:
    module: Any = threading
    module.Timer = Timer
    module.Thread.start = _no_threads


def pending() -> bool:
    """A timer keeps the program alive."""
    return any(not timer.daemon for timer in _due)


def seconds_left() -> float:
    return max(0.0, min(_due.values()) - time.monotonic()) if _due else math.inf


def run_due() -> None:
    now = time.monotonic()
    for timer, due in sorted(_due.items(), key=lambda entry: entry[1]):
        if due <= now and _due.pop(timer, None) is not None:
            # As in a thread, exit() ends only the timer.
            with contextlib.suppress(SystemExit):
                timer.function(*timer.args, **timer.kwargs)


def cancel_all() -> None:
    _due.clear()
