"""What a Window and a View share: the methods that a program overrides, and their measures."""

from collections.abc import Callable
from inspect import CO_VARARGS
from typing import Any

from recess_run.soft import soft_property

from ._version import IS_THREE

EVENTS = tuple(
    """on_draw on_update on_fixed_update on_resize on_close on_show on_hide on_activate
    on_deactivate on_key_press on_key_release on_text on_text_motion on_text_motion_select
    on_mouse_motion on_mouse_drag on_mouse_press on_mouse_release on_mouse_scroll on_mouse_enter
    on_mouse_leave""".split()
)


def takes_delta_time(method: Callable[..., object], is_given: bool) -> bool:
    """For a sprite's `update`. 2.6 passes nothing, so there it must need it or be given it."""
    code = getattr(method, "__code__", None)
    if code is None:
        return False
    if IS_THREE or is_given:
        return code.co_argcount > 1 or bool(code.co_flags & CO_VARARGS)
    return code.co_argcount - len(method.__defaults__ or ()) > 1


class Hooks:
    def get_size(self) -> tuple[int, int]:
        raise NotImplementedError

    @soft_property
    def center_x(self) -> float:
        return self.get_size()[0] / 2

    @soft_property
    def center_y(self) -> float:
        return self.get_size()[1] / 2

    @soft_property
    def center(self) -> tuple[float, float]:
        width, height = self.get_size()
        return width / 2, height / 2

    def update(self, delta_time: float) -> Any:
        """The older name of `on_update`, which Arcade 3 does not call."""

    def on_update(self, delta_time: float) -> Any:
        """Moves the game on."""

    def on_fixed_update(self, delta_time: float) -> Any:
        """Moves the game on by steps of one length."""

    def on_draw(self) -> Any:
        """Draws a frame."""

    def on_resize(self, width: int, height: int) -> Any:
        """The window has this size."""

    def on_show(self) -> Any:
        """It has come into view."""

    def on_key_press(self, symbol: int, modifiers: int) -> Any:
        """A key went down."""

    def on_key_release(self, symbol: int, modifiers: int) -> Any:
        """A key came up."""

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> Any:
        """The mouse moved with no button down."""

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> Any:
        return self.on_mouse_motion(x, y, dx, dy)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> Any:
        """A button went down."""

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> Any:
        """A button came up."""

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> Any:
        """The wheel turned."""

    def on_mouse_enter(self, x: int, y: int) -> Any:
        """The mouse came into the window."""

    def on_mouse_leave(self, x: int, y: int) -> Any:
        """The mouse left the window."""
