"""Errors that the page can explain in the pupil's language."""

from collections.abc import Iterable
from typing import Any

from recess_runtime import closest


def mistake(kind: str, name: str, choices: Iterable[str] = ()) -> dict[str, Any]:
    """The parts of a fault that say what went wrong. `mistake.<kind>` is one of the tag's texts."""
    problem = {"key": f"mistake.{kind}", "params": {"name": name[:80]}}
    return {"problem": problem, "suggestion": closest(name[:80], choices)}


def explained(error: Exception, kind: str, name: str, choices: Iterable[str] = ()) -> Exception:
    """Marks an error. It keeps the class that a desktop raises, so that `except` still fits."""
    vars(error)["mistake"] = mistake(kind, name, choices)
    return error


def unsupported(name: str) -> Exception:
    return explained(NotImplementedError(f"{name} is not supported here"), "unsupported", name)


class Unsupported:
    """Stands for a part of Pygame Zero that is missing here, and says so when it is used."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, attribute: str) -> object:
        if attribute.startswith("_"):
            raise AttributeError(attribute)
        raise unsupported(self._name)
