"""Habits that a program can add to a widget of its own."""

from typing import Any

from .events import UIMouseDragEvent, UIMouseEvent, UIMousePressEvent, UIMouseReleaseEvent
from .widgets._base import UILayout, UIWidget


class UIDraggableMixin(UILayout):
    _held = False
    _dragged_to: tuple[float, float] | None = None

    def do_layout(self) -> None:
        super().do_layout()
        if self._dragged_to:
            self._place(*self._dragged_to)

    def on_event(self, event: Any) -> bool | None:
        if isinstance(event, UIMousePressEvent | UIMouseReleaseEvent):
            self._held = isinstance(event, UIMousePressEvent) and self._covers(event.x, event.y)
        elif isinstance(event, UIMouseDragEvent) and self._held:
            self.move(event.dx, event.dy)
            self._dragged_to = self.left, self.bottom
        return super().on_event(event)


class UIMouseFilterMixin(UIWidget):
    """Keeps the mouse from whatever lies behind the widget."""

    def on_event(self, event: Any) -> bool | None:
        if super().on_event(event):
            return True
        return isinstance(event, UIMouseEvent) and self._covers(event.x, event.y) or None


class UIWindowLikeMixin(UIMouseFilterMixin, UIDraggableMixin):
    """Both of those."""
