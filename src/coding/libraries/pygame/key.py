"""The keyboard."""

from collections.abc import Iterator
from math import inf
from string import ascii_lowercase

from recess_run import waiting, window

from . import _queue, base
from . import constants as c

# A key that types nothing has its scancode for a number, with this bit set.
PLACE = 1 << 30
SCANCODES = {
    **{ord(sign): code for code, sign in enumerate(f"{ascii_lowercase}1234567890\r\x1b\b\t ", 4)},
    **{ord(sign): code for code, sign in enumerate("-=[]\\#;'`,./", 45)},
    c.K_DELETE: 76,
}
SPOKEN = {
    "LSHIFT": "left shift",
    "RSHIFT": "right shift",
    "LCTRL": "left ctrl",
    "RCTRL": "right ctrl",
    "LALT": "left alt",
    "RALT": "right alt",
    "PAGEUP": "page up",
    "PAGEDOWN": "page down",
    "CAPSLOCK": "caps lock",
    "KP_ENTER": "enter",
    "KP_PLUS": "[+]",
    "KP_MINUS": "[-]",
    "KP_MULTIPLY": "[*]",
    "KP_DIVIDE": "[/]",
    "KP_PERIOD": "[.]",
    **{f"KP{digit}": f"[{digit}]" for digit in range(10)},
}
MODIFIERS = {
    getattr(c, f"K_{side}{kind}"): getattr(c, f"KMOD_{side}{kind}")
    for side in "LR"
    for kind in ("SHIFT", "CTRL", "ALT")
}
NAMES = {
    **{number: name[2:].lower() for name, number in vars(c).items() if name.startswith("K_")},
    **{number: chr(number) for number in range(33, 127)},
    **{getattr(c, f"K_{name}"): spoken for name, spoken in SPOKEN.items()},
}

_down: set[int] = set()
_mods = 0
_types_text = True
_repeat = (0, 0)
# The last key to go down, and when it next repeats.
_repeating: tuple[dict[str, object], float] | None = None


def _scancode(key: int) -> int:
    return key - PLACE if key >= PLACE else SCANCODES.get(key, 0)


def _receive(input: window.Event) -> None:
    global _mods, _repeating
    name = input["key"].removeprefix("K_")
    key = getattr(c, f"K_{name.lower() if len(name) == 1 else name}", c.K_UNKNOWN)
    typed = input.get("unicode") or (chr(key) if key in (8, 9, 27, 127) else "")
    is_down = input["type"] == "key_down"
    if "repeat" not in input:
        (_down.add if is_down else _down.discard)(key)
        _just[is_down].add(key)
        _mods = sum(bit for each, bit in MODIFIERS.items() if each in _down) or input["mod"]
        facts = {"unicode": typed, "key": key, "mod": _mods, "scancode": _scancode(key)}
        _queue.put(c.KEYDOWN if is_down else c.KEYUP, **facts, window=None)
        if is_down:
            _repeating = facts, waiting.now() + _repeat[0] / 1000
        elif _repeating and _repeating[0]["key"] == key:
            _repeating = None
    if is_down and _types_text and typed and typed.isprintable():
        _queue.put(c.TEXTINPUT, text=typed, window=None)


def _repeat_key() -> float:
    global _repeating
    if not _repeating or not _repeat[0]:
        return inf
    facts, due = _repeating
    if due <= waiting.now():
        _queue.put(c.KEYDOWN, **facts, window=None)
        due = max(due + _repeat[1] / 1000, waiting.now())
        _repeating = facts, due
    return due - waiting.now()


_queue.sources.append(_repeat_key)


class ScancodeWrapper:
    """Looked up by a key's constant, and listed by scancode."""

    def __init__(self, down: frozenset[int]) -> None:
        self._down = down

    def __getitem__(self, key: int) -> bool:
        return key + 0 in self._down

    def __len__(self) -> int:
        return 512

    def __iter__(self) -> Iterator[bool]:
        codes = {*map(_scancode, self._down)}
        return (code in codes for code in range(512))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ScancodeWrapper) and self._down == other._down

    def count(self, value: bool) -> int:
        return [*self].count(value)

    def index(self, value: bool) -> int:
        return [*self].index(value)

    def __repr__(self) -> str:
        return f"pygame.key.ScancodeWrapper{tuple(self)}"


_just: dict[bool, set[int]] = {True: set(), False: set()}
"""The keys that went down, and up, in the last look at the queue."""


def get_pressed() -> ScancodeWrapper:
    base.require("display")
    return ScancodeWrapper(frozenset(_down))


def get_just_pressed() -> ScancodeWrapper:
    return ScancodeWrapper(frozenset(_just[True]))


def get_just_released() -> ScancodeWrapper:
    return ScancodeWrapper(frozenset(_just[False]))


def get_mods() -> int:
    return _mods


def set_mods(mods: int) -> None:
    global _mods
    _mods = mods


def get_focused() -> bool:
    """A game that takes keys runs only while it has them."""
    return True


def set_repeat(delay: int = 0, interval: int = 0) -> None:
    global _repeat
    if delay < 0 or interval < 0:
        raise ValueError("delay and interval parameters must be positive")
    _repeat = delay, interval or delay


def get_repeat() -> tuple[int, int]:
    return _repeat


def name(key: int, use_compat: bool = True) -> str:
    return NAMES.get(key, "") if key else ""


def key_code(name: str) -> int:
    for key, known in NAMES.items():
        if known == name.lower():
            return key
    raise ValueError("unknown key name")


def start_text_input() -> None:
    global _types_text
    _types_text = True


def stop_text_input() -> None:
    global _types_text
    _types_text = False


def set_text_input_rect(rect: object) -> None:
    """A hint of where to list a keyboard's suggestions. The browser places those itself."""
