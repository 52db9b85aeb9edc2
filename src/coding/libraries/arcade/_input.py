"""Turns the page's input into the window's events."""

from typing import TYPE_CHECKING, Any

from . import key

if TYPE_CHECKING:
    from .application import Window

MOUSE_BUTTON_LEFT = 1
MOUSE_BUTTON_MIDDLE = 2
MOUSE_BUTTON_RIGHT = 4

_BUTTONS = {1: MOUSE_BUTTON_LEFT, 2: MOUSE_BUTTON_MIDDLE, 3: MOUSE_BUTTON_RIGHT}
_RENAMED = {
    "EQUALS": "EQUAL",
    "LEFTBRACKET": "BRACKETLEFT",
    "RIGHTBRACKET": "BRACKETRIGHT",
    "BACKQUOTE": "GRAVE",
    "QUOTE": "APOSTROPHE",
    "KP_PLUS": "NUM_ADD",
    "KP_MINUS": "NUM_SUBTRACT",
    "KP_PERIOD": "NUM_DECIMAL",
}
_MOTIONS = {
    key.UP: key.MOTION_UP,
    key.DOWN: key.MOTION_DOWN,
    key.LEFT: key.MOTION_LEFT,
    key.RIGHT: key.MOTION_RIGHT,
    key.HOME: key.MOTION_BEGINNING_OF_LINE,
    key.END: key.MOTION_END_OF_LINE,
    key.PAGEUP: key.MOTION_PREVIOUS_PAGE,
    key.PAGEDOWN: key.MOTION_NEXT_PAGE,
    key.BACKSPACE: key.MOTION_BACKSPACE,
    key.DELETE: key.MOTION_DELETE,
}
_MODIFIERS = {0x3: key.MOD_SHIFT, 0xC0: key.MOD_CTRL, 0x300: key.MOD_ALT}


class Held(dict[Any, Any]):
    """Whether each key or button is down."""

    def __missing__(self, _key: object) -> bool:
        return False

    x = property(lambda self: self["x"])
    y = property(lambda self: self["y"])


def _symbol_of(name: str) -> int:
    if name in _RENAMED:
        name = _RENAMED[name]
    elif name.startswith("K_"):
        name = f"KEY_{name[2:]}"
    elif name.startswith("KP"):
        name = f"NUM_{name[2:].lstrip('_')}"
    return vars(key).get(name, 0)


class Input:
    def __init__(self, window: "Window") -> None:
        self.keyboard = Held()
        self.mouse = Held(x=0, y=0)
        self._window = window
        self._modifiers = 0
        self._has_entered = False

    def take(self, event: dict[str, Any]) -> None:
        if event["type"].startswith("key"):
            self._take_key(event)
        else:
            self._take_mouse(event)

    def _take_key(self, event: dict[str, Any]) -> None:
        dispatch = self._window.dispatch_event
        symbol, is_down = _symbol_of(event["key"]), event["type"] == "key_down"
        modifiers = sum(ours for theirs, ours in _MODIFIERS.items() if event["mod"] & theirs)
        self._modifiers = modifiers
        self.keyboard[symbol] = is_down
        if not event.get("repeat"):
            dispatch("on_key_press" if is_down else "on_key_release", symbol, modifiers)
        if not is_down:
            return
        text = event.get("unicode", "")
        if symbol in _MOTIONS:
            selects = modifiers & key.MOD_SHIFT and symbol not in (key.BACKSPACE, key.DELETE)
            dispatch("on_text_motion_select" if selects else "on_text_motion", _MOTIONS[symbol])
        elif text and (text.isprintable() or text == "\r") and modifiers != key.MOD_CTRL:
            dispatch("on_text", text)

    def _take_mouse(self, event: dict[str, Any]) -> None:
        dispatch, kind = self._window.dispatch_event, event["type"]
        x, y = int(event["pos"][0]), self._window.get_size()[1] - 1 - int(event["pos"][1])
        self.mouse.update(x=x, y=y)
        if not self._has_entered:
            self._has_entered = True
            dispatch("on_mouse_enter", x, y)
        if kind == "wheel":
            dispatch("on_mouse_scroll", x, y, event["x"], event["y"])
        elif kind == "mouse_move":
            dx, dy = event["rel"][0], -event["rel"][1]
            if buttons := sum(_BUTTONS.get(each, 0) for each in event["buttons"]):
                dispatch("on_mouse_drag", x, y, dx, dy, buttons, self._modifiers)
            else:
                dispatch("on_mouse_motion", x, y, dx, dy)
        elif button := _BUTTONS.get(event["button"]):
            is_down = self.mouse[button] = kind == "mouse_down"
            name = "on_mouse_press" if is_down else "on_mouse_release"
            dispatch(name, x, y, button, self._modifiers)
