"""The Python Arcade library, in the spellings of both 2.6 and 3. docs/arcade.md says how much.

Each part is compiled when a program first uses it. This file may be imported before there is a
program, so nothing here asks for which version it was written.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from recess_run.mistakes import unsupported

from ._names import HOMES, MODULES, UNSUPPORTED

if TYPE_CHECKING:
    from . import color, csscolor, key  # noqa: F401
    from ._colour_tools import *  # noqa: F403
    from ._input import *  # noqa: F403
    from .animated import *  # noqa: F403
    from .application import *  # noqa: F403
    from .camera import *  # noqa: F403
    from .collisions import *  # noqa: F403
    from .draw import *  # noqa: F403
    from .geometry import *  # noqa: F403
    from .math import *  # noqa: F403
    from .particles import *  # noqa: F403
    from .physics_engines import *  # noqa: F403
    from .scene import *  # noqa: F403
    from .shape_list import *  # noqa: F403
    from .sound import *  # noqa: F403
    from .sprite import *  # noqa: F403
    from .sprite_list import *  # noqa: F403
    from .text import *  # noqa: F403
    from .texture import *  # noqa: F403
    from .types import *  # noqa: F403
    from .view import *  # noqa: F403
    from .window_commands import *  # noqa: F403


def __getattr__(name: str) -> Any:
    if name == "__all__":
        return [*HOMES, "color", "csscolor", "key"]
    if name in ("__version__", "VERSION"):
        return import_module("._version", __name__).VERSION
    if name in MODULES:
        return import_module(f".{name}", __name__)
    if name in HOMES:
        globals()[name] = getattr(import_module(f".{HOMES[name]}", __name__), name)
        return globals()[name]
    if name in UNSUPPORTED:
        raise unsupported(f"arcade.{name}")
    raise AttributeError(f"module 'arcade' has no attribute '{name}'")


def __dir__() -> list[str]:
    return [*HOMES, *MODULES]
