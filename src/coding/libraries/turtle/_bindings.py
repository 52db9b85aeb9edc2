"""Which functions answer which events, by Tk's patterns such as `<KeyPress-Up>`."""

import re
from collections.abc import Callable, Iterable, Set
from types import SimpleNamespace
from typing import NamedTuple

from recess_run.mistakes import explained, unsupported

from . import _keys
from ._errors import TclError

Event = SimpleNamespace
Handler = Callable[[Event], object]

KINDS = {
    "Key": "KeyPress",
    "KeyPress": "KeyPress",
    "KeyRelease": "KeyRelease",
    "Button": "ButtonPress",
    "ButtonPress": "ButtonPress",
    "ButtonRelease": "ButtonRelease",
    "Motion": "Motion",
}
MODIFIERS = {"Shift", "Control", "Alt", "Double", "B1", "B2", "B3"}
OTHER_KINDS = {"Enter", "Leave", "Configure", "MouseWheel", "FocusIn", "FocusOut", "Destroy"}


class Pattern(NamedTuple):
    kind: str
    detail: str = ""
    """A key's name or a button's number. Empty for any."""
    modifiers: frozenset[str] = frozenset()


def key_pattern(kind: str, key: object) -> Pattern:
    text = str(key).strip()
    name = _keys.key_named(text) if text else ""
    if name is None:
        error = TclError(f'bad event type or keysym "{text}"')
        raise explained(error, "key", text, _keys.KNOWN)
    return Pattern(kind, name)


def button_pattern(kind: str, button: object) -> Pattern:
    if str(button) not in ("1", "2", "3", "4", "5"):
        raise TclError(f'bad button number "{button}"')
    if kind == "Motion":
        return Pattern(kind, "", frozenset([f"B{button}"]))
    return Pattern(kind, str(button))


def parse_pattern(sequence: str) -> Pattern:
    if len(sequence) == 1:
        return key_pattern("KeyPress", sequence)
    words = re.sub(r"Button(\d)", r"B\1", sequence).strip("<>").split("-")
    modifiers = frozenset(word for word in words if word in MODIFIERS)
    words = [word for word in words if word not in MODIFIERS and word != "Any"]
    kind = KINDS.get(words[0]) if words else None
    details = words[1:] if kind else words
    if not words or len(details) > 1 or words[0] in OTHER_KINDS or "<" in sequence[1:]:
        raise unsupported(sequence)
    detail = "".join(details)
    kind = kind or ("ButtonPress" if detail in ("1", "2", "3", "4", "5") else "KeyPress")
    if not detail:
        return Pattern(kind, "", modifiers)
    pattern = key_pattern(kind, detail) if kind.startswith("Key") else button_pattern(kind, detail)
    return pattern._replace(modifiers=modifiers)


class Bindings(dict[Pattern, list[Handler]]):
    """Of the canvas, of the window or of one turtle."""

    def bind(self, pattern: Pattern, handler: Handler | None, add: object = None) -> None:
        if handler is None:
            self.pop(pattern, None)
        else:
            self[pattern] = [*self.get(pattern, ()), handler] if add else [handler]

    def find(self, kind: str, details: Iterable[str], held: Set[str]) -> list[Handler]:
        """As in Tk, only the pattern that fits most closely answers."""
        for detail in (*details, ""):
            fitting = [
                pattern
                for pattern in self
                if pattern.kind == kind and pattern.detail == detail and pattern.modifiers <= held
            ]
            if fitting:
                return self[max(fitting, key=lambda pattern: len(pattern.modifiers))]
        return []
