"""What the manager tells widgets, and what widgets tell a program."""

from dataclasses import dataclass
from typing import Any

from pyglet.math import Vec2


@dataclass
class UIEvent:
    source: Any


@dataclass
class UIMouseEvent(UIEvent):
    x: float
    y: float

    @property
    def pos(self) -> Vec2:
        return Vec2(self.x, self.y)


@dataclass
class UIMouseMovementEvent(UIMouseEvent):
    dx: float
    dy: float


@dataclass
class UIMousePressEvent(UIMouseEvent):
    button: int
    modifiers: int


@dataclass
class UIMouseDragEvent(UIMouseEvent):
    dx: float
    dy: float
    buttons: int
    modifiers: int


@dataclass
class UIMouseReleaseEvent(UIMouseEvent):
    button: int
    modifiers: int


@dataclass
class UIMouseScrollEvent(UIMouseEvent):
    scroll_x: float
    scroll_y: float


@dataclass
class UIOnClickEvent(UIMouseEvent):
    button: int = 1
    modifiers: int = 0


@dataclass
class UIKeyEvent(UIEvent):
    symbol: int
    modifiers: int


class UIKeyPressEvent(UIKeyEvent):
    """A key went down."""


class UIKeyReleaseEvent(UIKeyEvent):
    """A key came up."""


@dataclass
class UITextEvent(UIEvent):
    text: str


@dataclass
class UITextMotionEvent(UIEvent):
    motion: int


@dataclass
class UITextMotionSelectEvent(UIEvent):
    selection: int


@dataclass
class UIOnUpdateEvent(UIEvent):
    dt: float


@dataclass
class UIOnChangeEvent(UIEvent):
    old_value: Any
    new_value: Any


@dataclass
class UIOnActionEvent(UIEvent):
    action: Any


UITextInputEvent = UITextEvent
