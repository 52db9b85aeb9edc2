"""Values as short texts. None of the pupil's code runs for this, so watching changes nothing."""

import reprlib
from collections.abc import Callable, Mapping
from types import GetSetDescriptorType, ModuleType
from typing import Any

MOST_VARIABLES = 30
LONGEST_VALUE = 300
MOST_ATTRIBUTES = 8

_shown_types: dict[type, Callable[[Any], str]] = {}


def show_as(kind: type, text: Callable[[Any], str]) -> None:
    """Says how `variables` shows a type of a library's own."""
    _shown_types[kind] = text


def forget_types() -> None:
    """Each keeps all of its library alive."""
    _shown_types.clear()


def _attributes(value: object) -> dict[str, object]:
    kept = (vars(kind)["__dict__"] for kind in type(value).__mro__ if "__dict__" in vars(kind))
    descriptor = next(kept, None)
    return descriptor.__get__(value) if isinstance(descriptor, GetSetDescriptorType) else {}


class _Shortener(reprlib.Repr):
    def repr1(self, x: object, level: int) -> str:
        kind = type(x)
        if x is None or kind in (bool, float, range, complex):
            return repr(x)
        if shown := _shown_types.get(kind):
            return shown(x)
        if kind.__module__ in ("builtins", "collections", "array"):
            return super().repr1(x, level)
        return self.repr_instance(x, level)

    def repr_instance(self, x: object, level: int) -> str:
        public = [item for item in _attributes(x).items() if level > 1 and item[0][:1] != "_"]
        parts = (f" {name}={self.repr1(each, 1)}" for name, each in public[:MOST_ATTRIBUTES])
        return f"<{type(x).__name__}{''.join(parts)}>"


_shortener = _Shortener(
    maxlevel=3, maxlist=24, maxtuple=12, maxset=16, maxdeque=24, maxdict=12, maxstring=60
)


def _text(value: object) -> str:
    if type(value) is int and -(10**18) < value < 10**18:
        return repr(value)
    return _shortener.repr1(value, _shortener.maxlevel)[:LONGEST_VALUE]


def variables(*scopes: Mapping[str, object]) -> dict[str, str]:
    """Later scopes win, and functions and modules are left out.

    Of too many, constants go first, and then those of the earlier scopes.
    """
    values = {
        name: value
        for scope in scopes
        for name, value in list(scope.items())
        if not callable(value) and name[:1] not in "_." and type(value) is not ModuleType
    }
    if len(values) > MOST_VARIABLES:
        ranked = sorted(values, key=lambda name: (name.isupper(), name not in scopes[-1]))
        values = {name: values[name] for name in ranked[:MOST_VARIABLES]}
    return {name[:100]: _text(value) for name, value in values.items()}
