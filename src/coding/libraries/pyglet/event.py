"""A stack of event handlers, the newest of which hears an event first."""

from collections.abc import Callable, Iterator
from inspect import isroutine
from typing import Any

EVENT_HANDLED = True
EVENT_UNHANDLED = None
EVENT_HANDLE_STATE = bool | None

Handler = Callable[..., Any]


class EventDispatcher:
    event_types: tuple[str, ...] = ()
    # Replaced and never changed, so that a handler may push or remove handlers.
    _event_stack: tuple[dict[str, Handler], ...] = ()

    @classmethod
    def register_event_type(cls, name: str) -> str:
        cls.event_types = (*cls.event_types, name)
        return name

    def _handlers_in(self, sources: tuple[Any, ...]) -> Iterator[tuple[str, Handler]]:
        for source in sources:
            if isroutine(source):
                yield source.__name__, source
            else:
                names = [name for name in self.event_types if hasattr(source, name)]
                yield from ((name, getattr(source, name)) for name in names)

    def push_handlers(self, *sources: Any, **named: Handler) -> None:
        self._event_stack = ({}, *self._event_stack)
        self.set_handlers(*sources, **named)

    def set_handlers(self, *sources: Any, **named: Handler) -> None:
        for name, handler in (*self._handlers_in(sources), *named.items()):
            self.set_handler(name, handler)

    def set_handler(self, name: str, handler: Handler) -> None:
        self._event_stack = self._event_stack or ({},)
        self._event_stack[0][name] = handler

    def pop_handlers(self) -> None:
        assert self._event_stack, "No handlers pushed"
        self._event_stack = self._event_stack[1:]

    def remove_handlers(self, *sources: Any, **named: Handler) -> None:
        """Takes them from the newest level that has any of them."""
        handlers = (*self._handlers_in(sources), *named.items())
        for level in self._event_stack:
            if found := [name for name, handler in handlers if level.get(name) == handler]:
                for name in found:
                    del level[name]
                if not level:
                    self._event_stack = tuple(
                        each for each in self._event_stack if each is not level
                    )
                return

    def remove_handler(self, name: str, handler: Handler) -> None:
        self.remove_handlers(**{name: handler})

    def dispatch_event(self, event_type: str, *args: Any) -> bool | None:
        """True if a handler took the event, None if none did, and False if there was none."""
        heard = False
        for level in self._event_stack:
            if handler := level.get(event_type):
                heard = None
                if handler(*args):
                    return EVENT_HANDLED
        own = getattr(self, event_type, None)
        if not callable(own):
            return heard
        return EVENT_HANDLED if own(*args) else EVENT_UNHANDLED

    def event(self, target: Handler | str | None = None) -> Any:
        """A decorator: `@window.event`, or `@window.event("on_draw")`."""

        def attach(handler: Handler) -> Handler:
            self.set_handler(target if isinstance(target, str) else handler.__name__, handler)
            return handler

        return attach(target) if callable(target) else attach
