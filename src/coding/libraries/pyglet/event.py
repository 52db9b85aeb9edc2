"""A stack of event handlers, the newest of which hears an event first."""

from collections.abc import Callable, Iterator
from inspect import isroutine
from typing import Any

from recess_run.mistakes import call_back
from recess_runtime import source_of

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

    def _parameters(self, event_type: str, args: tuple[Any, ...]) -> Iterator[str]:
        """As the library's own handler names them."""
        usual: list[Any] = [vars(kind).get(event_type) for kind in type(self).__mro__]
        codes = [each.__code__ for each in usual if hasattr(each, "__code__")]
        codes = [code for code in codes if not source_of(code.co_filename)]
        names = codes[-1].co_varnames[1 : codes[-1].co_argcount] if codes else ()
        yield from names or (f"value{n + 1}" for n in range(len(args)))

    def dispatch_event(self, event_type: str, *args: Any) -> bool | None:
        """True if a handler took the event, None if none did, and False if there was none."""
        heard = False
        for level in self._event_stack:
            if handler := level.get(event_type):
                heard = None
                if call_back(handler, args, self._parameters(event_type, args)):
                    return EVENT_HANDLED
        own = getattr(self, event_type, None)
        if not callable(own):
            return heard
        handled = call_back(own, args, self._parameters(event_type, args))
        return EVENT_HANDLED if handled else EVENT_UNHANDLED

    def event(self, target: Handler | str | None = None) -> Any:
        """A decorator: `@window.event`, or `@window.event("on_draw")`."""

        def attach(handler: Handler) -> Handler:
            self.set_handler(target if isinstance(target, str) else handler.__name__, handler)
            return handler

        return attach(target) if callable(target) else attach
