"""Input and timers, as a queue of events."""

from collections.abc import Iterable
from itertools import count
from math import inf

from recess_run import waiting, window

from . import _loop, _queue, base, key, mouse
from ._queue import Event
from ._queue import event_name as event_name
from .constants import NOEVENT, NUMEVENTS, USEREVENT
from .display import _window

# A loop that shows no frames hears the page this often.
HEARING_SECONDS = 0.008
# A loop that asks this often in that time does nothing else, so it can sleep.
IDLE_ASKS = 50

EventType = Event
Types = int | Iterable[int]

_custom_types = count(USEREVENT + 1)
_asks = 0
_grabbed = False


def _receive(inputs: Iterable[window.Event]) -> float:
    """Gives the seconds until there may be an event without more input."""
    for keys in key._just.values():
        keys.clear()
    for each in inputs:
        (key if "key" in each else mouse)._receive(each)
    return _queue.run_sources()


def _pump() -> float:
    global _asks
    base.require("display")
    _asks += 1
    if waiting.now() - _loop.rested_at > HEARING_SECONDS and not _window.is_opening():
        if not waiting.can_wait() and not window.mid_frame:
            waiting.give_up()
        idle, _asks = _asks > IDLE_ASKS and not window.holds_events(), 0
        _loop.rest(HEARING_SECONDS if idle else 0)
    return _receive(window.frame_events())


def pump() -> None:
    _pump()


def _types(given: Types | None) -> Iterable[int]:
    if given is None:
        return range(NUMEVENTS)
    return {given} if isinstance(given, int) else set(given)


def get(
    eventtype: Types | None = None, pump: bool = True, exclude: Types | None = None
) -> list[Event]:
    if pump:
        _pump()
    wanted, unwanted = _types(eventtype), _types(exclude or ())
    taken, left = [], []
    for each in _queue.events:
        (taken if each.type in wanted and each.type not in unwanted else left).append(each)
    _queue.events[:] = left
    return taken


def poll() -> Event:
    _pump()
    return _queue.events.pop(0) if _queue.events else Event(NOEVENT)


def wait(timeout: int = 0) -> Event:
    end = waiting.now() + (timeout / 1000 if timeout else inf)
    while True:
        seconds = min(_pump(), end - waiting.now())
        if _queue.events or waiting.now() >= end:
            return _queue.events.pop(0) if _queue.events else Event(NOEVENT)
        _window.flush()
        _loop.rest(min(seconds, window.TAP_SECONDS if window.holds_events() else inf))


def peek(eventtype: Types | None = None, pump: bool = True) -> bool | Event:
    if pump:
        _pump()
    if eventtype is None:
        return _queue.events[0] if _queue.events else Event(NOEVENT)
    wanted = _types(eventtype)
    return any(each.type in wanted for each in _queue.events)


def clear(eventtype: Types | None = None, pump: bool = True) -> None:
    get(eventtype, pump)


def post(event: Event) -> bool:
    base.require("display")
    if not isinstance(event, Event):
        raise TypeError(f"argument 1 must be Event, not {type(event).__name__}")
    return _queue.post(event)


def set_blocked(type: Types | None) -> None:
    _queue.blocked.update(_types(type))
    get(type, pump=False)


def set_allowed(type: Types | None) -> None:
    _queue.blocked.difference_update(_types(type))


def get_blocked(type: Types) -> bool:
    return not _queue.blocked.isdisjoint(_types(type))


def custom_type() -> int:
    return next(_custom_types)


def set_grab(grab: bool) -> None:
    """The pointer may leave the window, but the program never sees it outside."""
    global _grabbed
    _grabbed = bool(grab)


def get_grab() -> bool:
    return _grabbed
