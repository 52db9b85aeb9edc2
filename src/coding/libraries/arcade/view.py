"""One screen of a game, such as its menu. Views take turns in the window."""

from typing import TYPE_CHECKING, Any

from recess_run.soft import soft_property

from ._hooks import Hooks
from ._paints import channels_of
from .types.color import Color
from .window_commands import get_window

if TYPE_CHECKING:
    from .application import Window


class View(Hooks):
    _clear_color: Any = None

    def __init__(self, window: "Window | None" = None, background_color: Any = None) -> None:
        self.window = window or get_window()
        self._clear_color = background_color

    def get_size(self) -> tuple[int, int]:
        return self.window.get_size()

    size = soft_property(lambda self: self.window.get_size())
    width = soft_property(lambda self: self.window.width)
    height = soft_property(lambda self: self.window.height)

    @property
    def background_color(self) -> Any:
        return self._clear_color

    @background_color.setter
    def background_color(self, color: Any) -> None:
        self._clear_color = color and Color(*channels_of(color))

    def clear(self, color: Any = None, color_normalized: Any = None, viewport: Any = None) -> None:
        self.window.clear(color or self._clear_color, color_normalized, viewport)

    def on_show_view(self) -> None:
        """It has become the window's view."""

    def on_hide_view(self) -> None:
        """Another view is about to take its place."""
