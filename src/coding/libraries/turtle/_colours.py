"""Tk's colours. A turtle keeps each as text: a name as it was given, or `#rrggbb`."""

import re
from functools import lru_cache
from typing import Any

from recess_colours import NAMES, rgb_of
from recess_run.mistakes import explained

from ._errors import TurtleGraphicsError

# Tk has the X Window System's names, as Pygame has, but takes the web's side where they differ.
OWN_VALUES = {
    "gray": "#808080",
    "green": "#008000",
    "maroon": "#800000",
    "purple": "#800080",
    "rebeccapurple": "#663399",
}


def _refused(message: str, colour: object) -> Exception:
    names = NAMES if isinstance(colour, str) else ()
    return explained(TurtleGraphicsError(f"{message}: {colour}"), "colour", str(colour), names)


@lru_cache(maxsize=1024)
def paint_of(colour: str) -> str:
    """A colour's `#rrggbb`. The empty text stands for no paint."""
    if not colour:
        return ""
    if re.fullmatch(r"#(?:[0-9a-fA-F]{3}){1,4}", colour):
        each = len(colour) // 3
        return "#" + "".join((colour[at : at + each] * 2)[:2] for at in range(1, len(colour), each))
    name = colour.lower().replace(" ", "").replace("grey", "gray")
    if name in OWN_VALUES:
        return OWN_VALUES[name]
    if rgb := rgb_of(name):
        return f"#{rgb.hex()}"
    raise _refused("bad color string", colour)


def from_arguments(colour: Any, mode: float) -> str:
    """Takes a name or three numbers, perhaps inside the tuple of a call's arguments."""
    if isinstance(colour, tuple | list) and len(colour) == 1:
        colour = colour[0]
    if isinstance(colour, str):
        paint_of(colour)
        return colour
    try:
        red, green, blue = colour
    except (TypeError, ValueError):
        raise _refused("bad color arguments", colour) from None
    if mode == 1:
        red, green, blue = round(255.0 * red), round(255.0 * green), round(255.0 * blue)
    if not (0 <= red <= 255 and 0 <= green <= 255 and 0 <= blue <= 255):
        error = TurtleGraphicsError(f"bad color sequence: {colour}")
        forgot_mode = mode == 1 and all(0 <= part <= 255 for part in colour)
        raise explained(error, "colourMode" if forgot_mode else "colour", str(colour))
    return "#%02x%02x%02x" % (red, green, blue)  # noqa: UP031 (a desktop's error for 0.5)


def as_given(colour: str, mode: float) -> str | tuple[float, ...]:
    """A name stays a name. Anything else comes back as numbers in the colour mode."""
    if not colour.startswith("#"):
        return colour
    return tuple(part * mode / 255 for part in bytes.fromhex(paint_of(colour)[1:]))
