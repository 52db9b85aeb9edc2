"""Tk's names for keys, and the page's."""

import re
import string

SIGNS: dict[str, str] = dict(
    zip(
        """space exclam quotedbl numbersign dollar percent ampersand apostrophe parenleft parenright
        asterisk plus comma minus period slash colon semicolon less equal greater question at
        bracketleft backslash bracketright asciicircum underscore grave braceleft bar braceright
        asciitilde""".split(),
        " " + string.punctuation,
        strict=True,
    )
)
_NAMES_OF_SIGNS = {sign: name for name, sign in SIGNS.items()}
_SYNONYMS = {
    "Page_Up": "Prior",
    "Page_Down": "Next",
    "quoteright": "apostrophe",
    "quoteleft": "grave",
}

_ALIKE = """Up Down Left Right Return Escape BackSpace Delete Insert Home End KP_Enter KP_Multiply
    KP_Divide space comma period slash minus plus semicolon backslash""".split()
PAGE_NAMES = {
    **{name: name.upper() for name in [*_ALIKE, *string.ascii_lowercase]},
    **{digit: f"K_{digit}" for digit in string.digits},
    **{f"KP_{digit}": f"KP{digit}" for digit in string.digits},
    **{f"F{number}": f"F{number}" for number in range(1, 13)},
    "Prior": "PAGEUP",
    "Next": "PAGEDOWN",
    "Caps_Lock": "CAPSLOCK",
    "Shift_L": "LSHIFT",
    "Shift_R": "RSHIFT",
    "Control_L": "LCTRL",
    "Control_R": "RCTRL",
    "Alt_L": "LALT",
    "Alt_R": "RALT",
    "KP_Add": "KP_PLUS",
    "KP_Subtract": "KP_MINUS",
    "KP_Decimal": "KP_PERIOD",
    "equal": "EQUALS",
    "apostrophe": "QUOTE",
    "grave": "BACKQUOTE",
    "numbersign": "HASH",
    "bracketleft": "LEFTBRACKET",
    "bracketright": "RIGHTBRACKET",
}
_TK_NAMES = {page: name for name, page in PAGE_NAMES.items()}

# Tk knows these, so they are no mistake, but a browser keeps them for itself.
_NEVER_HEARD = """Tab Pause Print Menu Cancel Clear Help Break Num_Lock Scroll_Lock Super_L Super_R
    Meta_L Meta_R Win_L Win_R KP_Up KP_Down KP_Left KP_Right KP_Home KP_End""".split()
KNOWN = {*PAGE_NAMES, *SIGNS, *string.ascii_uppercase, *_NEVER_HEARD}

_ACCENTS = {
    "grave": "\u0300",
    "acute": "\u0301",
    "circumflex": "\u0302",
    "tilde": "\u0303",
    "diaeresis": "\u0308",
    "ring": "\u030a",
    "cedilla": "\u0327",
}


def key_named(name: str) -> str | None:
    """The one name that stands here for a key, or None if there is no such key."""
    name = _SYNONYMS.get(name) or _NAMES_OF_SIGNS.get(name, name)
    if name in KNOWN or len(name) == 1:
        return name
    if re.fullmatch("[A-Za-z]", name[:1]) and name[1:] in _ACCENTS:
        import unicodedata

        return unicodedata.normalize("NFC", name[0] + _ACCENTS[name[1:]])
    return "ß" if name == "ssharp" else None


def names_of_press(page_name: str, typed: str) -> list[str]:
    """Tk's name for a key that went down, then what else a program may have meant by it.

    So "w" also answers with Caps Lock on or a Russian layout, and "W" answers to the touch pad.
    """
    by_place = _TK_NAMES.get(page_name, page_name)
    if len(typed) != 1 or not typed.isprintable():
        return [by_place]
    by_sign = _NAMES_OF_SIGNS.get(typed, typed)
    if page_name.startswith("KP"):
        return [by_sign, by_place]
    return [by_sign, by_sign.swapcase(), by_place] if typed.isalpha() else [by_sign]


def page_name_of(name: str) -> str | None:
    return PAGE_NAMES.get(name.lower() if len(name) == 1 else name)
