"""Widgets that answer the mouse."""

import random
from typing import Any

from ..._input import MOUSE_BUTTON_LEFT
from ..events import UIMouseMovementEvent, UIMousePressEvent, UIMouseReleaseEvent, UIOnClickEvent
from ..property import Property
from ..surface import Surface
from ._base import UIWidget


class UIInteractiveWidget(UIWidget):
    hovered: Any = Property(False)
    pressed: Any = Property(False)
    disabled: Any = Property(False)

    def __init__(
        self, *args: Any, interaction_buttons: Any = (MOUSE_BUTTON_LEFT,), **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.interaction_buttons = interaction_buttons

    def on_event(self, event: Any) -> bool | None:
        if super().on_event(event):
            return True
        if isinstance(event, UIMouseMovementEvent):
            self.hovered = self._covers(event.x, event.y)
        if not isinstance(event, UIMousePressEvent | UIMouseReleaseEvent):
            return None
        if event.button not in self.interaction_buttons:
            return None
        is_over = self._covers(event.x, event.y)
        if isinstance(event, UIMousePressEvent):
            self.pressed = is_over and not self.disabled
            return is_over or None
        was_pressed, self.pressed = self.pressed, False
        if not (was_pressed and is_over) or self.disabled:
            return None
        self._click(UIOnClickEvent(self, event.x, event.y, event.button, event.modifiers))
        return True

    def _click(self, event: UIOnClickEvent) -> None:
        self.dispatch_event("on_click", event)

    def on_click(self, event: UIOnClickEvent) -> Any:
        """The mouse went down and up again on the widget."""


class UIDummy(UIInteractiveWidget):
    """A patch of some colour, for trying out a layout."""

    def __init__(self, *args: Any, color: Any = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.color = color or tuple(random.randbytes(3))

    def on_click(self, event: UIOnClickEvent) -> None:
        self.color = tuple(random.randbytes(3))

    def do_render(self, surface: Surface) -> None:
        self.prepare_render(surface)
        surface.clear(self.color)
