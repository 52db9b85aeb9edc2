"""Attributes that a program can listen to."""

from collections.abc import Callable
from inspect import Parameter, signature
from typing import Any


class Property:
    def __init__(self, default: Any = None, default_factory: Any = None) -> None:
        self._default = default_factory or (lambda _property, _instance: default)

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __class_getitem__(cls, _kind: object) -> type:
        return cls

    def __get__(self, instance: Any, owner: type | None = None) -> Any:
        if instance is None:
            return self
        if self.name not in vars(instance):
            vars(instance)[self.name] = self._default(self, instance)
        return vars(instance)[self.name]

    def __set__(self, instance: Any, value: Any) -> None:
        old = self.__get__(instance)
        vars(instance)[self.name] = value
        if value != old:
            for listener in [*_listeners(instance, self.name)]:
                listener(*(instance, value, old)[: _needed_by(listener)])


def _needed_by(listener: Callable[..., Any]) -> int:
    parameters = signature(listener).parameters.values()
    placed = [each for each in parameters if each.kind <= Parameter.POSITIONAL_OR_KEYWORD]
    return sum(each.default is Parameter.empty for each in placed)


def _listeners(instance: Any, name: str) -> list[Callable[..., Any]]:
    return vars(instance).setdefault("_bound", {}).setdefault(name, [])


def bind(instance: Any, property: str, callback: Callable[..., Any]) -> None:
    if not isinstance(getattr(type(instance), property, None), Property):
        raise ValueError(f"{type(instance).__name__}.{property} is not a Property")
    _listeners(instance, property).append(callback)


def unbind(instance: Any, property: str, callback: Callable[..., Any]) -> None:
    listeners = _listeners(instance, property)
    listeners[:] = [each for each in listeners if each != callback]
