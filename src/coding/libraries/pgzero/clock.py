"""Calls functions later. Its time is the game's, so it stands still during a pause."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from recess_game.mistakes import explained

# Sixty sixtieths must make a second, whatever the rounding.
SLACK = 1e-9

Callback = Callable[..., object]


def checked(callback: Callback) -> Callback:
    if not callable(callback):
        error = TypeError(f"{type(callback).__name__!r} object is not callable")
        raise explained(error, "notFunction", type(callback).__name__)
    return callback


@dataclass
class Appointment:
    due: float
    callback: Callback
    interval: float | None


class Clock:
    def __init__(self) -> None:
        self.t = 0.0
        self._numbers = count()
        self._appointments: dict[int, Appointment] = {}
        self._every_tick: list[Callback] = []

    @property
    def waiting(self) -> bool:
        return bool(self._appointments or self._every_tick)

    def clear(self) -> None:
        self._appointments.clear()
        self._every_tick.clear()

    def _book(self, callback: Callback, delay: float, interval: float | None) -> None:
        appointment = Appointment(self.t + delay, checked(callback), interval)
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
        self._every_tick.append(checked(callback))

    def unschedule(self, callback: Callback) -> None:
        booked = self._appointments.items()
        self._appointments = {n: each for n, each in booked if each.callback != callback}
        self._every_tick = [each for each in self._every_tick if each != callback]

    def tick(self, dt: float) -> bool:
        """Lets time pass, and tells whether anything was called."""
        self.t += dt
        called = bool(self._every_tick)
        for callback in [*self._every_tick]:
            callback(dt)
        booked = self._appointments.items()
        for _, number in sorted((each.due, n) for n, each in booked if each.due <= self.t + SLACK):
            appointment = self._appointments.get(number)
            if not appointment:
                continue
            if appointment.interval is None:
                del self._appointments[number]
            else:
                appointment.due = max(appointment.due + appointment.interval, self.t)
            appointment.callback()
            called = True
        return called


clock = Clock()
schedule = clock.schedule
schedule_unique = clock.schedule_unique
schedule_interval = clock.schedule_interval
each_tick = clock.each_tick
unschedule = clock.unschedule
tick = clock.tick
