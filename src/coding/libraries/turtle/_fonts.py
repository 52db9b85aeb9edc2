"""Tk's ways of naming a font: `("Arial", 12, "bold")`, `"Arial 12 bold"` or `"Arial"`.

Programs from Trinket also have `"16pt bold"`, capitals in styles, and sizes that are not whole.
"""

import re

from recess_run.mistakes import explained

from ._errors import TclError

STYLES = ("normal", "bold", "roman", "italic", "underline", "overstrike")
USUAL_POINTS = 12
PIXELS_PER_POINT = 96 / 72

Font = tuple[str, float, list[str]]
"""The family, the size in pixels, and the styles."""


def _words(text: str) -> list[str]:
    return [word.strip('{}"') for word in re.findall(r'\{[^}]*\}|"[^"]*"|\S+', text)]


def _as_text(part: object) -> str:
    return " ".join(map(str, part)) if isinstance(part, tuple | list) else str(part)


def font_of(font: object) -> Font:
    parts = [*map(_as_text, font)] if isinstance(font, tuple | list) else _words(str(font))

    def refused(message: str) -> Exception:
        return explained(TclError(message), "font", str(font))

    if not parts:
        raise refused('font "" doesn\'t exist')
    if css := re.fullmatch(r"(\d+)(pt|px)", parts[0]):
        styles = [word for word in parts[1:] if word.lower() in STYLES]
        family = " ".join(word for word in parts[1:] if word not in styles)
        parts = [family or "Arial", f"-{css[1]}" if css[2] == "px" else css[1], *styles]
    try:
        size = round(float(parts[1])) if len(parts) > 1 else 0
    except ValueError:
        raise refused(f'expected integer but got "{parts[1]}"') from None
    styles = " ".join(parts[2:]).lower().split()
    for style in styles:
        if style not in STYLES:
            raise refused(f'unknown font style "{style}"')
    pixels = -size if size < 0 else (size or USUAL_POINTS) * PIXELS_PER_POINT
    return parts[0], pixels, styles
