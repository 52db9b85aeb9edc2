"""The queue of events, and what fills it as time passes."""

from collections.abc import Callable, Mapping
from typing import Any

from . import constants as c

LONGEST = 65_535

NAMES = {
    getattr(c, name.upper()): name
    for name in """ActiveEvent KeyDown KeyUp MouseMotion MouseButtonDown MouseButtonUp MouseWheel
    Quit JoyAxisMotion JoyHatMotion JoyButtonDown JoyButtonUp JoyDeviceAdded JoyDeviceRemoved
    TextInput VideoResize VideoExpose WindowExposed NoEvent""".split()
}


def event_name(type: int) -> str:
    return "UserEvent" if c.USEREVENT <= type < c.NUMEVENTS else NAMES.get(type, "Unknown")


class Event:
    __module__ = "pygame.event"
    __slots__ = ("__dict__", "type")

    def __init__(self, type: int, dict: Mapping[str, Any] | None = None, /, **more: Any) -> None:
        if not 0 <= type < c.NUMEVENTS:
            raise ValueError("event type out of range")
        self.type = type
        vars(self).update(dict or {}, **more)

    @property
    def dict(self) -> dict[str, Any]:
        return vars(self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and (self.type, vars(self)) == (other.type, vars(other))

    def __bool__(self) -> bool:
        return self.type != c.NOEVENT

    def __repr__(self) -> str:
        return f"<Event({self.type}-{event_name(self.type)} {vars(self)})>"


events: list[Event] = []
blocked: set[int] = set()
sources: list[Callable[[], float]] = []
"""Each posts what is due, and gives the seconds until it next may."""


def post(event: Event) -> bool:
    if event.type in blocked or len(events) >= LONGEST:
        return False
    events.append(event)
    return True


def put(type: int, /, **attributes: Any) -> None:
    post(Event(type, attributes))


def run_sources() -> float:
    return min([source() for source in sources])
