"""Buttons and keys, with the numbers that they have on a desktop."""

from enum import IntEnum
from string import ascii_uppercase, digits
from typing import Any


class mouse(IntEnum):
    LEFT = 1
    MIDDLE = 2
    RIGHT = 3
    WHEEL_UP = 4
    WHEEL_DOWN = 5


class keymods(IntEnum):
    NONE = 0
    LSHIFT = 1
    RSHIFT = 2
    SHIFT = 3
    LCTRL = 64
    RCTRL = 128
    CTRL = 192
    LALT = 256
    RALT = 512
    ALT = 768
    LMETA = 1024
    RMETA = 2048
    META = 3072
    NUM = 4096
    CAPS = 8192
    MODE = 16384


def numbered(first: int, names: str) -> dict[str, int]:
    return {name: number for number, name in enumerate(names.split(), first)}


# A key that types nothing has its place on the keyboard for a number, with this bit set.
PLACE = 1 << 30

KEY_NUMBERS = {
    **numbered(8, "BACKSPACE TAB"),
    "RETURN": 13,
    "ESCAPE": 27,
    **numbered(32, "SPACE EXCLAIM QUOTEDBL HASH DOLLAR PERCENT AMPERSAND QUOTE LEFTPAREN"),
    **numbered(41, "RIGHTPAREN ASTERISK PLUS COMMA MINUS PERIOD SLASH"),
    **{f"K_{digit}": ord(digit) for digit in digits},
    **numbered(58, "COLON SEMICOLON LESS EQUALS GREATER QUESTION AT"),
    **numbered(91, "LEFTBRACKET BACKSLASH RIGHTBRACKET CARET UNDERSCORE BACKQUOTE"),
    **{letter: ord(letter.lower()) for letter in ascii_uppercase},
    "DELETE": 127,
    **numbered(PLACE + 57, "CAPSLOCK F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 PRINT SCROLLOCK"),
    **numbered(PLACE + 72, "PAUSE INSERT HOME PAGEUP"),
    **numbered(PLACE + 77, "END PAGEDOWN RIGHT LEFT DOWN UP NUMLOCK KP_DIVIDE KP_MULTIPLY"),
    **numbered(PLACE + 86, "KP_MINUS KP_PLUS KP_ENTER KP1 KP2 KP3 KP4 KP5 KP6 KP7 KP8 KP9 KP0"),
    "KP_PERIOD": PLACE + 99,
    **numbered(PLACE + 102, "POWER KP_EQUALS F13 F14 F15"),
    **numbered(PLACE + 117, "HELP MENU"),
    "SYSREQ": PLACE + 154,
    "CLEAR": PLACE + 156,
    "EURO": PLACE + 180,
    **numbered(PLACE + 224, "LCTRL LSHIFT LALT LMETA RCTRL RSHIFT RALT RMETA"),
    "MODE": PLACE + 257,
    "BREAK": PLACE + 72,
    "LSUPER": PLACE + 227,
    "RSUPER": PLACE + 231,
    **{f"KP_{digit}": PLACE + 89 + (int(digit) - 1) % 10 for digit in digits},
}

keys: Any = IntEnum("keys", KEY_NUMBERS)
