"""Holds a window's widgets, tells them of its events, and draws them."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from pyglet.event import EventDispatcher

from .._version import IS_THREE
from ..window_commands import get_window
from . import events
from ._rect import rect_at
from .surface import Surface
from .widgets._base import UIWidget, check_widget

_HEARD = """on_update on_mouse_motion on_mouse_press on_mouse_drag on_mouse_release on_mouse_scroll
    on_key_press on_key_release on_text on_text_motion on_text_motion_select""".split()


def _passing_on(kind: type) -> Any:
    def handler(self: "UIManager", *details: Any) -> bool | None:
        return self.dispatch_ui_event(kind(self, *details))

    return handler


class UIManager(EventDispatcher):
    event_types = ("on_event",)
    DEFAULT_LAYER = 0
    OVERLAY_LAYER = 10

    def __init__(self, window: Any = None, auto_enable: bool = False) -> None:
        self.window = window or get_window()
        self.children: dict[int, list[UIWidget]] = defaultdict(list)
        self._enabled = False
        if auto_enable:
            self.enable()

    @property
    def rect(self) -> Any:
        return rect_at(0, 0, *self.window.get_size())

    content_rect = rect

    def add(self, widget: Any, *, index: int | None = None, layer: int = 0) -> Any:
        check_widget(widget)
        widgets = self.children[layer]
        widgets.insert(len(widgets) if index is None else index, widget)
        widget.parent = self
        return widget

    def remove(self, child: UIWidget) -> None:
        for widgets in self.children.values():
            if child in widgets:
                widgets.remove(child)
                child.parent = None

    def clear(self) -> None:
        for widget in self._from_back():
            self.remove(widget)

    def _from_back(self) -> list[UIWidget]:
        return [widget for layer in sorted(self.children) for widget in self.children[layer]]

    def walk_widgets(self, *, root: Any = None, layer: int | None = 0) -> Iterator[UIWidget]:
        """From the front to the back."""
        top = self._from_back() if layer is None else self.children[layer]
        for widget in reversed(root.children if root else top):
            yield from self.walk_widgets(root=widget)
            yield widget

    def get_widgets_at(self, pos: Any, cls: type = UIWidget, layer: Any = 0) -> Iterator[UIWidget]:
        widgets = self.walk_widgets(layer=layer)
        return (each for each in widgets if isinstance(each, cls) and each._covers(*pos))

    def _handlers(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _HEARD}

    def enable(self) -> None:
        if not self._enabled:
            self._enabled = True
            self.window.push_handlers(**self._handlers())

    def disable(self) -> None:
        if self._enabled:
            self._enabled = False
            self.window.remove_handlers(**self._handlers())

    def is_enabled(self) -> bool:
        return self._enabled

    def trigger_render(self) -> None:
        """Every widget is drawn afresh in every frame, so there is nothing to ask for."""

    def execute_layout(self) -> None:
        for widget in self._from_back():
            widget._prepare_layout()
            if IS_THREE or widget.size_hint:
                widget._fit_in(*self.window.get_size())
            widget._do_layout()

    def draw(self, pixelated: bool = False) -> None:
        self.execute_layout()
        with Surface(size=self.window.get_size()).activate() as surface:
            for widget in self._from_back():
                widget._do_render(surface)

    def dispatch_ui_event(self, event: events.UIEvent) -> bool | None:
        return self.dispatch_event("on_event", event) or None

    def on_event(self, event: events.UIEvent) -> bool | None:
        widgets = reversed(self._from_back())
        return any(widget._hear(event) for widget in widgets) or None

    def on_update(self, time_delta: float) -> None:
        self.dispatch_ui_event(events.UIOnUpdateEvent(self, time_delta))

    def on_resize(self, width: int, height: int) -> None:
        self.execute_layout()

    on_mouse_motion = _passing_on(events.UIMouseMovementEvent)
    on_mouse_press = _passing_on(events.UIMousePressEvent)
    on_mouse_drag = _passing_on(events.UIMouseDragEvent)
    on_mouse_release = _passing_on(events.UIMouseReleaseEvent)
    on_mouse_scroll = _passing_on(events.UIMouseScrollEvent)
    on_key_press = _passing_on(events.UIKeyPressEvent)
    on_key_release = _passing_on(events.UIKeyReleaseEvent)
    on_text = _passing_on(events.UITextEvent)
    on_text_motion = _passing_on(events.UITextMotionEvent)
    on_text_motion_select = _passing_on(events.UITextMotionSelectEvent)
