"""Gamepads. A browser shows one to a page only after one of its buttons has been pressed."""

from math import inf

from recess_run import window
from recess_runtime import Json

from . import _queue, base
from . import constants as c

# The browser's standard layout has the cross as its buttons up, down, left and right.
CROSS = range(12, 16)

_pads: list[Json] = []


def _hat_of(pad: Json) -> tuple[int, int]:
    up, down, left, right = (pad["buttons"][n : n + 1] == [True] for n in CROSS)
    return right - left, up - down


def _look() -> float:
    pads = window.gamepads()
    before, _pads[:] = _pads[:], pads
    for n in range(len(pads), len(before)):
        _queue.put(c.JOYDEVICEREMOVED, instance_id=n)
    for n in range(len(before), len(pads)):
        _queue.put(c.JOYDEVICEADDED, device_index=n, guid=pads[n]["name"])
    for n, (old, new) in enumerate(zip(before, pads, strict=False)):
        ids = {"joy": n, "instance_id": n}
        for axis, (was, value) in enumerate(zip(old["axes"], new["axes"], strict=False)):
            if value != was:
                _queue.put(c.JOYAXISMOTION, **ids, axis=axis, value=value)
        for button, (was, down) in enumerate(zip(old["buttons"], new["buttons"], strict=False)):
            if down != was:
                _queue.put(c.JOYBUTTONDOWN if down else c.JOYBUTTONUP, **ids, button=button)
        if _hat_of(old) != _hat_of(new):
            _queue.put(c.JOYHATMOTION, **ids, hat=0, value=_hat_of(new))
    return inf


_queue.sources.append(_look)


def init() -> None:
    base.start("joystick")


def quit() -> None:
    base.end("joystick")


def get_init() -> bool:
    return "joystick" in base.started


def get_count() -> int:
    base.require("joystick")
    _look()
    return len(_pads)


class Joystick:
    """One that has been unplugged is at rest."""

    def __init__(self, id: int) -> None:
        if not 0 <= id < get_count():
            raise base.error("Invalid joystick device number")
        self._id = id
        self._started = True
        self._first = _pads[id]

    def _reading(self, kind: str, n: int) -> float:
        if not 0 <= n < len(self._first[kind]):
            raise base.error(f"Invalid joystick {'axis' if kind == 'axes' else 'button'}")
        readings = _pads[self._id][kind] if self._id < len(_pads) else []
        return readings[n] if n < len(readings) else 0

    def init(self) -> None:
        self._started = True

    def quit(self) -> None:
        self._started = False

    def get_init(self) -> bool:
        return self._started

    def get_id(self) -> int:
        return self._id

    def get_name(self) -> str:
        return self._first["name"]

    get_instance_id = get_id
    get_guid = get_name

    def get_power_level(self) -> str:
        return "unknown"

    def get_numaxes(self) -> int:
        return len(self._first["axes"])

    def get_axis(self, axis_number: int) -> float:
        return float(self._reading("axes", axis_number))

    def get_numbuttons(self) -> int:
        return len(self._first["buttons"])

    def get_button(self, button: int) -> int:
        return int(self._reading("buttons", button))

    def get_numhats(self) -> int:
        return 1

    def get_hat(self, hat_number: int) -> tuple[int, int]:
        if hat_number:
            raise base.error("Invalid joystick hat")
        return _hat_of(_pads[self._id]) if self._id < len(_pads) else (0, 0)

    def get_numballs(self) -> int:
        return 0

    def rumble(self, low_frequency: float, high_frequency: float, duration: int) -> bool:
        """False says that it cannot."""
        return False


JoystickType = Joystick
