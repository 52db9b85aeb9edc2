"""Functions that are called after a time. They are looked at once a frame."""

from collections.abc import Callable
from typing import Any

from recess_run.mistakes import call_back

FRAME = 1 / 60
MOST_CALLS_A_FRAME = 4

Callback = Callable[..., object]


class Interval:
    """Comes due every so many seconds, at the nearest frame."""

    def __init__(self, seconds: float) -> None:
        self.seconds = float(seconds)
        self._left = self.seconds
        self._waited = 0.0

    def calls_after(self, elapsed: float) -> list[float]:
        """The delta time for each call that is due. Time that was lost is not made up for."""
        self._left -= elapsed
        self._waited += elapsed
        if self._left > FRAME / 2 and self.seconds > FRAME * 1.1:
            return []
        count = min(max(1, round(FRAME / (self.seconds or FRAME))), MOST_CALLS_A_FRAME)
        waited, self._waited = self._waited, 0.0
        self._left = self.seconds + max(self._left, -FRAME)
        return [waited / count] * count


class _Entry(Interval):
    def __init__(self, func: Callback, seconds: float, once: bool, args: Any, kwargs: Any) -> None:
        if not callable(func):
            raise TypeError(f"'{type(func).__name__}' object is not callable")
        super().__init__(seconds)
        self.func = func
        self.once = once
        self.args = args
        self.kwargs = kwargs


_entries: list[_Entry] = []
_frame_seconds = FRAME


def schedule_interval(func: Callback, interval: float, *args: Any, **kwargs: Any) -> None:
    _entries.append(_Entry(func, interval, False, args, kwargs))


def schedule_once(func: Callback, delay: float, *args: Any, **kwargs: Any) -> None:
    _entries.append(_Entry(func, delay, True, args, kwargs))


def schedule(func: Callback, *args: Any, **kwargs: Any) -> None:
    schedule_interval(func, FRAME, *args, **kwargs)


def unschedule(func: Callback) -> None:
    _entries[:] = [entry for entry in _entries if entry.func != func]


def get_fps() -> float:
    return 1 / _frame_seconds


get_frequency = get_fps


def has_work() -> bool:
    return bool(_entries)


def advance(elapsed: float) -> None:
    """Calls all that has come due in a frame of this length."""
    global _frame_seconds
    _frame_seconds += (max(elapsed, 0.001) - _frame_seconds) / 10
    for entry in _entries.copy():
        for seconds in entry.calls_after(elapsed):
            if entry not in _entries:
                break
            if entry.once:
                _entries.remove(entry)
            if entry.args or entry.kwargs:
                entry.func(seconds, *entry.args, **entry.kwargs)
            else:
                call_back(entry.func, [seconds], ["delta_time"])
