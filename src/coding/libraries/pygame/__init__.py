"""pygame. Its larger parts are compiled when a program first names them."""
# pyright: reportUnsupportedDunderAll=false
# ruff: noqa: F401

import sys
from importlib import import_module
from types import ModuleType
from typing import Any

from recess_run.mistakes import Unsupported

from . import _async, color, constants, display, event, key, mouse, rect, surface, time, version
from .base import error, get_error, get_init, get_sdl_version, init, quit, register_quit
from .color import Color
from .constants import *  # noqa: F403
from .rect import FRect, Rect
from .surface import Surface
from .version import SDL, ver, vernum

__version__ = ver
SurfaceType = Surface

_MODULES = (
    *("cursors", "draw", "font", "image", "joystick", "mask", "math", "mixer", "mixer_music"),
    *("pixelarray", "sprite", "transform"),
)
_ON_REQUEST = ("colordict", "freetype", "gfxdraw", "locals")
_CLASSES = {
    **{"Vector2": "math", "Vector3": "math", "Mask": "mask", "PixelArray": "pixelarray"},
    **{"Font": "font", "Sound": "mixer", "Channel": "mixer", "Clock": "time", "Event": "event"},
    **{"Cursor": "cursors", "Joystick": "joystick"},
}
_UNSUPPORTED = ("camera", "midi", "scrap", "sndarray", "surfarray", "pixelcopy", "_sdl2")

__all__ = [
    *("Color", "FRect", "Rect", "SDL", "Surface", "SurfaceType", "color", "constants", "display"),
    *("error", "event", "get_error", "get_init", "get_sdl_version", "init", "key", "mouse", "quit"),
    *("rect", "register_quit", "surface", "time", "ver", "vernum", "version"),
    *constants.__all__,
    *_MODULES,
    *("Vector2", "Vector3", "Mask", "PixelArray"),
]


# Programs import these without using them, so only a use is refused.
for _name in _UNSUPPORTED:
    globals()[_name] = sys.modules[f"pygame.{_name}"] = ModuleType(f"pygame.{_name}")
    globals()[_name].__getattr__ = Unsupported(f"pygame.{_name}").__getattr__

_async.install()


def __getattr__(name: str) -> Any:
    if name in _MODULES or name in _ON_REQUEST:
        return import_module(f"pygame.{name}")
    if name in _CLASSES:
        globals()[name] = getattr(import_module(f"pygame.{_CLASSES[name]}"), name)
        return globals()[name]
    raise AttributeError(f"module 'pygame' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
