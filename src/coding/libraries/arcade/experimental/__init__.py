"""Of Arcade's experiments there is only 2.6's slider."""

from importlib import import_module
from typing import Any

from recess_run.mistakes import unsupported


def __getattr__(name: str) -> Any:
    if name.startswith("_"):
        raise AttributeError(name)
    if name in ("uislider", "uistyle"):
        return import_module(f"{__name__}.{name}")
    raise unsupported(f"{__name__}.{name}")
