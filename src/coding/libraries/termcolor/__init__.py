"""termcolor's way of colouring text."""

from collections.abc import Iterable
from typing import Any

__all__ = ["ATTRIBUTES", "COLORS", "HIGHLIGHTS", "RESET", "colored", "cprint"]

_HUES = ("red", "green", "yellow", "blue", "magenta", "cyan")

COLORS = {
    **{"black": 30, "grey": 30, "light_grey": 37, "dark_grey": 90, "white": 97},
    **{name: 31 + n for n, name in enumerate(_HUES)},
    **{f"light_{name}": 91 + n for n, name in enumerate(_HUES)},
}
HIGHLIGHTS = {f"on_{name}": number + 10 for name, number in COLORS.items()}
ATTRIBUTES = {"bold": 1, "dark": 2, "underline": 4, "blink": 5, "reverse": 7, "concealed": 8}
RESET = "\x1b[0m"


def colored(
    text: object,
    color: str | None = None,
    on_color: str | None = None,
    attrs: Iterable[str] | None = None,
) -> str:
    numbers = [COLORS[color]] if color else []
    numbers += [HIGHLIGHTS[on_color]] if on_color else []
    numbers += [ATTRIBUTES[name] for name in attrs or ()]
    return "".join(f"\x1b[{number}m" for number in reversed(numbers)) + f"{text}{RESET}"


def cprint(
    text: object,
    color: str | None = None,
    on_color: str | None = None,
    attrs: Iterable[str] | None = None,
    **settings: Any,
) -> None:
    print(colored(text, color, on_color, attrs), **settings)
