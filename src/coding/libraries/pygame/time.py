"""Clocks and timers. Their time stands still while the game is paused or out of sight."""

from dataclasses import dataclass
from math import inf

from recess_run import waiting, window
from recess_run.pace import Pace

from . import _loop, _queue, base
from ._queue import Event

FRAMES_AVERAGED = 10


def _milliseconds() -> int:
    return int(waiting.now() * 1000)


def get_ticks() -> int:
    return int((waiting.now() - base.began) * 1000) if base.began else 0


def wait(milliseconds: int) -> int:
    if not isinstance(milliseconds, int):
        raise TypeError("wait requires one integer argument")
    before = _milliseconds()
    _loop.rest_for(max(0, milliseconds + 1) / 1000)
    return _milliseconds() - before


delay = wait


class Clock:
    def __init__(self) -> None:
        self._pace = Pace(0)
        self._last = self._counted_from = _milliseconds()
        self._time = self._raw_time = self._frames = 0
        self._fps = 0.0
        self._shown = -1

    def tick(self, framerate: float = 0) -> int:
        # A loop that shows nothing, such as one that waits for a key, has frames all the same.
        if self._shown == window.frames:
            window.frame_passed()
        self._shown = window.frames
        self._raw_time = _milliseconds() - self._last
        self._pace.set_seconds(1 / framerate if framerate > 0 else 0)
        if left := self._pace.left():
            _loop.rest_for(left)
        self._pace.take()
        now = _milliseconds()
        self._time, self._last = now - self._last, now
        self._frames += 1
        if self._frames >= FRAMES_AVERAGED and now > self._counted_from:
            self._fps = self._frames * 1000 / (now - self._counted_from)
            self._frames, self._counted_from = 0, now
        return self._time

    tick_busy_loop = tick

    def get_time(self) -> int:
        return self._time

    def get_rawtime(self) -> int:
        return self._raw_time

    def get_fps(self) -> float:
        return self._fps

    def __repr__(self) -> str:
        return f"<Clock(fps={self._fps:.2f})>"


@dataclass
class _Timer:
    event: Event
    seconds: float
    due: float
    loops: float


_timers: dict[int, _Timer] = {}


def set_timer(event: int | Event, millis: int, loops: int = 0) -> None:
    base.require("display")
    event = event if isinstance(event, Event) else Event(event)
    _timers.pop(event.type, None)
    if millis > 0:
        seconds = millis / 1000
        _timers[event.type] = _Timer(event, seconds, waiting.now() + seconds, loops or inf)


def _post_due() -> float:
    if not _timers:
        return inf
    now = waiting.now()
    for timer in [*_timers.values()]:
        while timer.due <= now and timer.loops > 0:
            _queue.put(timer.event.type, **timer.event.dict)
            timer.due += timer.seconds
            timer.loops -= 1
        if timer.loops <= 0:
            del _timers[timer.event.type]
    return min((timer.due - now for timer in _timers.values()), default=inf)


_queue.sources.append(_post_due)
