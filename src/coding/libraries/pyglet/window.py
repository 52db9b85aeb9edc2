"""Only the names of the keys. The window is Arcade's."""

from typing import NoReturn

from arcade import key as key
from recess_run.mistakes import unsupported


def __getattr__(name: str) -> NoReturn:
    raise AttributeError(name) if name.startswith("__") else unsupported(f"pyglet.window.{name}")
