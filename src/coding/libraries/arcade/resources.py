"""Paths that start with a handle, such as `:resources:`."""

import os
import re
from typing import Any

from recess_run import page

_BUILT_IN = (":resources:", ":assets:", ":system:")

_handles: dict[str, str] = {}


def add_resource_handle(handle: str, path: Any) -> None:
    _handles[handle] = os.fspath(path)


def resolve(path: Any) -> str:
    """A built-in name stays as it is, since it has no file."""
    name = os.fspath(path)
    found = re.match(r":(\w+):[/\\]?(.*)", name)
    return os.path.join(_handles[found[1]], found[2]) if found and found[1] in _handles else name


resolve_resource_path = resolve


def is_built_in(path: Any) -> bool:
    return resolve(path).startswith(_BUILT_IN)


def load_kenney_fonts() -> None:
    page.noted("standIn", "Kenney fonts")


def load_liberation_fonts() -> None:
    page.noted("standIn", "Liberation fonts")


def __getattr__(name: str) -> str:
    """Each built-in file also has a variable, such as `image_coin_gold`."""
    if name.startswith(("image_", "sound_", "music_")):
        return f":resources:{name}"
    raise AttributeError(f"module 'arcade.resources' has no attribute '{name}'")
