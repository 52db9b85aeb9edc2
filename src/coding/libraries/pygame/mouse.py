"""The mouse, or a finger."""

from typing import Any

from recess_run import window
from recess_run.page import noted

from . import _queue, base
from . import constants as c

POINTERS = {
    c.SYSTEM_CURSOR_IBEAM: "text",
    c.SYSTEM_CURSOR_WAIT: "wait",
    c.SYSTEM_CURSOR_WAITARROW: "wait",
    c.SYSTEM_CURSOR_CROSSHAIR: "crosshair",
    c.SYSTEM_CURSOR_SIZEALL: "move",
    c.SYSTEM_CURSOR_NO: "not-allowed",
    c.SYSTEM_CURSOR_HAND: "pointer",
}

_pos = _last_asked = (0, 0)
_down: set[int] = set()
_visible = True
_cursor = c.SYSTEM_CURSOR_ARROW
_pointer = "default"


def _receive(input: window.Event) -> None:
    global _pos
    _pos = (input["pos"][0], input["pos"][1])
    common = {"touch": False, "window": None}
    match input["type"]:
        case "mouse_move":
            buttons = tuple(int(button in _down) for button in (1, 2, 3))
            _queue.put(c.MOUSEMOTION, pos=_pos, rel=tuple(input["rel"]), buttons=buttons, **common)
        case "mouse_down":
            _down.add(input["button"])
            _queue.put(c.MOUSEBUTTONDOWN, pos=_pos, button=input["button"], **common)
        case "mouse_up":
            _down.discard(input["button"])
            _queue.put(c.MOUSEBUTTONUP, pos=_pos, button=input["button"], **common)
        case _:
            x, y = input["x"], input["y"]
            _queue.put(c.MOUSEWHEEL, flipped=False, x=x, y=y, precise_x=x, precise_y=y, **common)
            button = c.BUTTON_WHEELUP if y > 0 else c.BUTTON_WHEELDOWN
            for kind in (c.MOUSEBUTTONDOWN, c.MOUSEBUTTONUP) if y else ():
                _queue.put(kind, pos=_pos, button=button, **common)


def get_pos() -> tuple[int, int]:
    base.require("display")
    return _pos


def set_pos(*pos: Any) -> None:
    """A page cannot move the pointer, so this holds until it next moves."""
    global _pos
    x, y = pos[0] if len(pos) == 1 else pos
    _pos = int(x), int(y)


def get_rel() -> tuple[int, int]:
    global _last_asked
    (x, y), _last_asked = _last_asked, _pos
    return _pos[0] - x, _pos[1] - y


def get_pressed(num_buttons: int = 3) -> tuple[bool, ...]:
    base.require("display")
    if num_buttons not in (3, 5):
        raise ValueError("Number of buttons needs to be 3 or 5.")
    return tuple(button + 1 in _down for button in range(num_buttons))


def get_focused() -> bool:
    return _pos != (0, 0)


def _show() -> None:
    global _pointer
    before, _pointer = _pointer, POINTERS.get(_cursor, "default") if _visible else "none"
    if _pointer != before:
        window.show_pointer(_pointer)


def set_visible(visible: bool) -> bool:
    global _visible
    before, _visible = _visible, bool(visible)
    _show()
    return before


def get_visible() -> bool:
    return _visible


def set_cursor(*cursor: Any) -> None:
    """Only the system's own can be shown."""
    global _cursor
    first, *rest = getattr(cursor[0], "data", cursor)
    if rest or not isinstance(first, int):
        noted("skipped", "pygame.mouse.set_cursor")
    else:
        _cursor = first
        _show()


set_system_cursor = set_cursor


def get_cursor() -> object:
    from .cursors import Cursor

    return Cursor(_cursor)
