"""The few parts of pyglet that Arcade programs use."""

from importlib import import_module
from typing import Any

from recess_run.mistakes import unsupported

_MODULES = ("clock", "event", "gl", "graphics", "math", "window")


def __getattr__(name: str) -> Any:
    if name in _MODULES:
        return import_module(f"{__name__}.{name}")
    if name.startswith("__"):
        raise AttributeError(name)
    raise unsupported(f"pyglet.{name}")
