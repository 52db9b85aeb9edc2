"""Calls functions later. Its time is the game's, so it stands still during a pause."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from types import MethodType
from weakref import WeakMethod

from recess_run.mistakes import call_back, explained
from recess_run.page import noted

# Sixty sixtieths must make a second, whatever the rounding.
SLACK = 1e-9

Callback = Callable[..., object]
Reference = Callable[[], Callback | None]


def checked(callback: Callback) -> Callback:
    if not callable(callback):
        error = TypeError(f"{type(callback).__name__!r} object is not callable")
        raise explained(error, "notFunction", type(callback).__name__)
    return callback


def reference_to(callback: Callback) -> Reference:
    """The clock keeps no object alive, so the method of one that is gone is never called."""
    if isinstance(checked(callback), MethodType):
        with suppress(TypeError):
            return WeakMethod(callback)  # pyright: ignore[reportArgumentType]
    elif getattr(callback, "__name__", "") == "<lambda>":
        noted("unkept", "lambda")
    return lambda: callback


@dataclass
class Appointment:
    due: float
    callback: Reference
    interval: float | None


class Clock:
    def __init__(self) -> None:
        self.t = 0.0
        self._numbers = count()
        self._appointments: dict[int, Appointment] = {}
        self._every_tick: list[Reference] = []

    @property
    def waiting(self) -> bool:
        return bool(self._appointments or self._every_tick)

    def clear(self) -> None:
        self._appointments.clear()
        self._every_tick.clear()

    def _book(self, callback: Callback, delay: float, interval: float | None) -> None:
        appointment = Appointment(self.t + delay, reference_to(callback), interval)
        self._appointments[next(self._numbers)] = appointment

    def schedule(self, callback: Callback, delay: float) -> None:
        self._book(callback, delay, None)

    def schedule_unique(self, callback: Callback, delay: float) -> None:
        self.unschedule(callback)
        self._book(callback, delay, None)

    def schedule_interval(
        self, callback: Callback, interval: float = 0, *, delay: float | None = None
    ) -> None:
        """The documentation calls the time `interval`, and programs also call it `delay`."""
        seconds = interval if delay is None else delay
        self._book(callback, seconds, seconds)

    def each_tick(self, callback: Callback) -> None:
        self._every_tick.append(reference_to(callback))

    def unschedule(self, callback: Callback | None) -> None:
        booked = self._appointments.items()
        self._appointments = {n: each for n, each in booked if each.callback() != callback}
        self._every_tick = [each for each in self._every_tick if each() != callback]

    def tick(self, dt: float) -> bool:
        """Lets time pass, and tells whether anything was called."""
        self.t += dt
        called = bool(self._every_tick)
        for reference in [*self._every_tick]:
            self._call(reference, dt)
        booked = self._appointments.items()
        for _, number in sorted((each.due, n) for n, each in booked if each.due <= self.t + SLACK):
            appointment = self._appointments.get(number)
            if not appointment:
                continue
            if appointment.interval is None:
                del self._appointments[number]
            else:
                # Counted from this frame, as on a desktop. Games are tuned to the speed it gives.
                appointment.due = self.t + appointment.interval
            self._call(appointment.callback)
            called = True
        return called

    def _call(self, reference: Reference, *values: float) -> None:
        if (callback := reference()) is None:
            self.unschedule(None)
        else:
            call_back(callback, values, ["dt"] * len(values))


clock = Clock()
schedule = clock.schedule
schedule_unique = clock.schedule_unique
schedule_interval = clock.schedule_interval
each_tick = clock.each_tick
unschedule = clock.unschedule
tick = clock.tick
