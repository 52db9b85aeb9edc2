"""Errors that the page can explain in the pupil's language."""

from collections.abc import Callable, Iterable

from recess_advice.spelling import closest
from recess_runtime import source_of


def explained[E: BaseException](
    error: E, kind: str, name: str, choices: Iterable[str] = (), **more: str
) -> E:
    """Marks an error. It keeps the class that a desktop raises, so that `except` still fits.

    `mistake.<kind>` is one of the tag's texts.
    """
    problem = {"key": f"mistake.{kind}", "params": {"name": name[:80], **more}}
    vars(error)["mistake"] = {"problem": problem, "suggestion": closest(name[:80], choices)}
    return error


def explained_like[E: BaseException](error: E, other: BaseException) -> E:
    """For a library that raises a class of its own in place of an explained error."""
    vars(error).update(vars(other))
    return error


def unsupported(name: str) -> Exception:
    return explained(NotImplementedError(f"{name} is not supported here"), "unsupported", name)


def placed[E: BaseException](error: E, file: str, line: int) -> E:
    """Gives an explained error its line, when the one that is running is not at fault."""
    vars(error)["mistake"].update(file=file, line=line)
    return error


def call_back[T](function: Callable[..., T], values: Iterable[object], names: Iterable[str]) -> T:
    """Calls a pupil's function. If it does not take the values, its `def` is told their `names`."""
    try:
        return function(*values)
    except TypeError as error:
        code = getattr(function, "__code__", None)
        never_began = error.__traceback__ and not error.__traceback__.tb_next
        if not (never_began and code and source_of(code.co_filename)):
            raise
        is_bound = hasattr(function, "__self__")
        # A method that was taken from its class lacks an object, which its `def` cannot mend.
        if "." in code.co_qualname.rpartition("<locals>.")[2] and not is_bound:
            raise
        parameters = ", ".join(["self"] * is_bound + [*names])
        is_lambda = code.co_name == "<lambda>"
        start = f"lambda {parameters}" if is_lambda else f"def {code.co_name}({parameters})"
        explained(error, "callback", f"{start.strip()}:")
        raise placed(error, code.co_filename, code.co_firstlineno) from None


class Unsupported:
    """Stands for something that is missing here, and says so when it is used."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, attribute: str) -> object:
        # `import *` asks a module for the first of these, and a deeper import for the second.
        if attribute.startswith("_") and attribute not in ("__all__", "__path__"):
            raise AttributeError(attribute)
        raise unsupported(self._name)
