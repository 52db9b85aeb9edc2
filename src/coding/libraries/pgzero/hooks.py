"""Finds the program's hooks, and calls each with the parameters that it names."""

from collections.abc import Callable
from types import FunctionType
from typing import Any

from recess_run.mistakes import explained, placed
from recess_run.reading import HOOKS


def parameters_of(hook: Callable[..., object], required: bool = False) -> tuple[str, ...]:
    code = getattr(hook, "__code__", None)
    if not code:
        return ()
    optional = len(getattr(hook, "__defaults__", None) or ()) if required else 0
    return code.co_varnames[hasattr(hook, "__self__") : code.co_argcount - optional]


class Hooks:
    """Looked up at each call, since a program may swap them to change scene."""

    def __init__(self, names: dict[str, Any]) -> None:
        self._names = names

    def has(self, name: str) -> bool:
        return callable(self._names.get(name))

    def _functions(self) -> dict[str, FunctionType]:
        return {name: each for name, each in self._names.items() if isinstance(each, FunctionType)}

    def check(self) -> None:
        for name, hook in self._functions().items():
            if name not in HOOKS:
                continue
            # The one parameter of `update` may have any name.
            for parameter in parameters_of(hook, required=True)[name == "update" :]:
                if parameter not in HOOKS[name] or name == "update":
                    offered = ", ".join(HOOKS[name])
                    error = TypeError(f"{name}({offered}) has no parameter {parameter!r}")
                    error = explained(error, "parameter", parameter, HOOKS[name])
                    raise placed(error, hook.__code__.co_filename, hook.__code__.co_firstlineno)

    def call(self, name: str, **offered: object) -> bool:
        """Tells whether the program has this hook."""
        hook = self._names.get(name)
        if not callable(hook):
            return False
        wanted = parameters_of(hook)
        if name == "update" and wanted:
            hook(offered["dt"])
        else:
            hook(**{each: offered[each] for each in wanted if each in offered})
        return True
