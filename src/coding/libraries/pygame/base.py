"""Starting and ending pygame."""

from collections.abc import Callable

from recess_run import waiting
from recess_run.mistakes import explained

from .version import SDL

PARTS = ("display", "font", "joystick", "mixer", "freetype")


class error(RuntimeError):
    __module__ = "pygame"


started: set[str] = set()
began = 0.0
"""When the first part started."""
on_quit: dict[str, Callable[[], object]] = {}
"""By part, how it tidies up."""

_at_quit: list[Callable[[], object]] = []


def require(part: str) -> None:
    if part not in started:
        name = "video system" if part == "display" else part
        raise explained(error(f"{name} not initialized"), "notStarted", part)


def start(*parts: str) -> None:
    global began
    began = began or waiting.now()
    started.update(parts)


def end(part: str) -> None:
    if part in started and part in on_quit:
        on_quit[part]()
    started.discard(part)


def init() -> tuple[int, int]:
    start("pygame", *PARTS)
    return len(PARTS), 0


def quit() -> None:
    while _at_quit:
        _at_quit.pop()()
    for part in [*started]:
        end(part)


def get_init() -> bool:
    return "pygame" in started


def register_quit(function: Callable[[], object]) -> None:
    _at_quit.append(function)


def get_error() -> str:
    return ""


def get_sdl_version(linked: bool = True) -> tuple[int, ...]:
    return tuple(SDL)
