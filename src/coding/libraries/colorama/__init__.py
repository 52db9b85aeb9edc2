"""colorama's names for the codes that the console understands."""

from typing import Any

from recess_run import console

__all__ = ["Back", "Cursor", "Fore", "Style", "deinit", "init", "just_fix_windows_console"]

_COLOURS = ("BLACK", "RED", "GREEN", "YELLOW", "BLUE", "MAGENTA", "CYAN", "WHITE")


class _Codes:
    def __init__(self, **numbers: int) -> None:
        for name, number in numbers.items():
            setattr(self, name, f"\x1b[{number}m")


def _colours(first: int) -> Any:
    usual = {name: first + n for n, name in enumerate(_COLOURS)}
    light = {f"LIGHT{name}_EX": number + 60 for name, number in usual.items()}
    return _Codes(**usual, **light, RESET=first + 9)


class _Cursor:
    def UP(self, n: int = 1) -> str:
        return f"\x1b[{n}A"

    def DOWN(self, n: int = 1) -> str:
        return f"\x1b[{n}B"

    def FORWARD(self, n: int = 1) -> str:
        return f"\x1b[{n}C"

    def BACK(self, n: int = 1) -> str:
        return f"\x1b[{n}D"

    def POS(self, x: int = 1, y: int = 1) -> str:
        return f"\x1b[{y};{x}H"


Fore = _colours(30)
Back = _colours(40)
Style: Any = _Codes(BRIGHT=1, DIM=2, NORMAL=22, RESET_ALL=0)
Cursor = _Cursor()


def init(
    autoreset: bool = False, convert: object = None, strip: object = None, wrap: bool = True
) -> None:
    console.after_each_write = Style.RESET_ALL if autoreset else ""


def deinit() -> None:
    init()


def just_fix_windows_console() -> None:
    """This console needs no fixing."""
