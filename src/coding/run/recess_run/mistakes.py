"""Errors that the page can explain in the pupil's language."""

from collections.abc import Iterable

from recess_runtime import closest


def explained[E: BaseException](
    error: E, kind: str, name: str, choices: Iterable[str] = (), **more: str
) -> E:
    """Marks an error. It keeps the class that a desktop raises, so that `except` still fits.

    `mistake.<kind>` is one of the tag's texts.
    """
    problem = {"key": f"mistake.{kind}", "params": {"name": name[:80], **more}}
    vars(error)["mistake"] = {"problem": problem, "suggestion": closest(name[:80], choices)}
    return error


def unsupported(name: str) -> Exception:
    return explained(NotImplementedError(f"{name} is not supported here"), "unsupported", name)


class Unsupported:
    """Stands for something that is missing here, and says so when it is used."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, attribute: str) -> object:
        if attribute.startswith("_"):
            raise AttributeError(attribute)
        raise unsupported(self._name)
