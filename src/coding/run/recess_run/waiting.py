"""Every way in which a program waits. While it does, the worker hears the page."""

import math
import operator
import signal
import sys
import time
from collections.abc import Awaitable, Callable
from traceback import walk_stack
from types import FrameType
from typing import NoReturn, Protocol

from pyodide.ffi import can_run_sync, run_sync  # pyright: ignore[reportMissingImports]
from recess_runtime import Problem, pupil_frames

from . import timers
from .page import host

FOREVER = math.inf
SPIN_SECONDS = 0.005
UNDER_JAVASCRIPT = {"abc", "_pyodide._core_docs"}
"""Pyodide's JavaScript calls these to make a class for a kind of object that it meets for the first
time. To suspend a program in them is fatal, and `can_wait` does not see it.
"""

can_wait: Callable[[], bool] = can_run_sync
has_timers = timers.pending
now = host.now
"""The program's seconds, which stand still while it is paused or out of sight."""

_spin = time.sleep


class ScriptOver(BaseException):
    """The rest of the script is never reached, as after `mainloop()`."""


class Watcher(Protocol):
    def before_wait(self, frame: FrameType, seconds: float) -> None: ...
    def after_wait(self, seconds: float) -> None: ...
    def still_busy(self, frame: FrameType | None) -> None: ...
    def finish(self, error: BaseException | None = None) -> None: ...


class Script(Protocol):
    """What a check puts in the place of the person and the clock."""

    def pass_time(self, seconds: float) -> None: ...
    def begin_prompt(self) -> None: ...
    def answer(self, kind: str) -> str | None: ...
    def wrote(self, in_all: int) -> None: ...


_watcher: Watcher
unwatched: Script | None = None
unattended = False
"""The script is to end where it would need a person."""

frame: FrameType | None = None
"""The pupil's line at which the program is suspended, if there is one.

It is found beforehand, since the way from one frame to the next leads over the C stack, which
Pyodide gives to other tasks meanwhile.
"""
_suspended = False
_on_return: list[Callable[[], object]] = []


def install(watcher: Watcher) -> None:
    global _watcher
    _watcher = watcher
    time.sleep = sleep
    signal.signal(signal.SIGUSR1, _heartbeat)


def _stand_at(at: FrameType | None) -> None:
    global frame, _suspended
    frame, _suspended = next(pupil_frames(at), None), True


def _suspend(until: Callable[[], Awaitable[None]], at: FrameType | None) -> None:
    _stand_at(at)
    try:
        run_sync(until())
    finally:
        forget_place()
    while _on_return:
        _on_return.pop()()


def in_program(work: Callable[[], object]) -> None:
    """Does this now and, for the frames that are suspended, again when they go on."""
    work()
    if _suspended:
        _on_return.append(work)


def _needs_a_breath(at: FrameType | None) -> bool:
    """The session's own work, with none of the pupil's code under way, will soon end by itself."""
    modules = {each.f_globals.get("__name__") for each, _ in walk_stack(at)} if at else set()
    is_pupils = "__main__" in modules or any(pupil_frames(at))
    return not modules & UNDER_JAVASCRIPT and (is_pupils or "recess_run.session" not in modules)


def _heartbeat(_signal: int, at: FrameType | None) -> None:
    """The worker raises this signal twenty times a second in a program that does not wait."""
    try:
        if _suspended or not _needs_a_breath(at):
            return
        _watcher.still_busy(at)
        if can_wait():
            _suspend(host.breathe, at)
        else:
            host.settle(False)
    except RecursionError:
        # The program is near its limit, which this must not reach for it.
        return
    timers.run_due()


def need_person() -> None:
    if unattended:
        raise ScriptOver


def wait(seconds: float) -> None:
    """Returns after this long, or as soon as there is input or a timer has run."""
    if unwatched:
        unwatched.pass_time(max(0.0, min(seconds, timers.seconds_left())))
        return timers.run_due()
    if seconds == FOREVER:
        need_person()
    here = sys._getframe()
    _watcher.before_wait(here, seconds)
    seconds = max(0.0, min(seconds, timers.seconds_left()))
    began = time.monotonic()
    if can_wait():
        _suspend(lambda: host.wait(seconds * 1000), here)
    elif seconds == FOREVER:
        give_up()
    else:
        host.settle(True)
        _spin(min(seconds, SPIN_SECONDS))
    _watcher.after_wait(time.monotonic() - began)
    timers.run_due()


def sleep(seconds: float, /) -> None:
    length = seconds if isinstance(seconds, float) else operator.index(seconds)
    if not length >= 0:
        raise ValueError("sleep length must be non-negative")
    end = time.monotonic() + length
    wait(length)
    while (left := end - time.monotonic()) > 0:
        wait(left)


def stand_still() -> None:
    """Stays here until the page says to go on."""
    host.pause()
    _suspend(host.breathe, sys._getframe())


def park(error: Exception | None = None) -> NoReturn:
    """Ends the run here. No `except` or `finally` hears of it, since it never goes on."""
    if unwatched:
        unwatched.pass_time(FOREVER)
    _stand_at(sys._getframe())
    _watcher.finish(error)
    forget_place()
    never = host.giveUp()
    if can_wait():
        run_sync(never)
    raise SystemExit


def give_up() -> NoReturn:
    park(Problem("fault.oldBrowser", "this browser cannot wait"))


def forget_place() -> None:
    """Nothing is suspended any longer, or what is will never go on."""
    global frame, _suspended
    frame, _suspended = None, False
