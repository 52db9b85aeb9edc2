"""Functions that act on the program's one window."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from pyglet import clock
from recess_run import window as page_window
from recess_run.mistakes import explained

from . import _orders
from ._loop import Loop

if TYPE_CHECKING:
    from .application import Window
    from .view import View

_current: "Window | None" = None


class Screen:
    """The imagined monitor."""

    x = y = 0
    width, height = page_window.DESKTOP


def get_window() -> "Window":
    if _current is None:
        error = RuntimeError("No window is active. It has not been created yet, or it was closed.")
        raise explained(error, "noWindow", "")
    return _current


def set_window(window: "Window | None") -> None:
    global _current
    _current = window


def window_exists() -> bool:
    return _current is not None


def open_window(
    width: int,
    height: int,
    window_title: str | None = None,
    resizable: bool = False,
    antialiasing: bool = True,
    **more: Any,
) -> "Window":
    from .application import Window

    return Window(width, height, window_title, resizable=resizable, **more)


def close_window() -> None:
    if _current:
        _current.close()


def run(view: "View | None" = None) -> None:
    window = get_window()
    if view:
        window.show_view(view)
    # Not `window.run()`, which programs override to call this.
    window._game_loop.run()


def exit() -> None:
    Loop.running = False


def set_background_color(color: Any) -> None:
    get_window().background_color = color


def start_render(pixelated: bool = False, blend: bool = True) -> None:
    from .application import Window

    Window.clear(get_window())


def finish_render() -> None:
    # Inside the game loop, the frame is shown when it is whole.
    if not Loop.running:
        get_window().flip()


def pause(seconds: float) -> None:
    time.sleep(seconds)


def quick_run(time_to_pause: float) -> None:
    _orders.show()
    pause(time_to_pause)
    close_window()


def set_viewport(left: float, right: float, bottom: float, top: float) -> None:
    get_window().set_viewport(left, right, bottom, top)


def get_viewport() -> tuple[float, float, float, float]:
    return get_window().get_viewport()


def get_display_size(screen_id: int = 0) -> tuple[int, int]:
    return Screen.width, Screen.height


def get_screens() -> list[Screen]:
    return [Screen()]


def get_scaling_factor(window: "Window | None" = None) -> float:
    return 1.0


def schedule(function_pointer: Callable[[float], object], interval: float) -> None:
    clock.schedule_interval(function_pointer, interval)


def schedule_once(function_pointer: Callable[[float], object], delay: float) -> None:
    clock.schedule_once(function_pointer, delay)


def unschedule(function_pointer: Callable[[float], object]) -> None:
    clock.unschedule(function_pointer)


def enable_timings(max_history: int = 100) -> None:
    """The frame rate is always measured."""


def timings_enabled() -> bool:
    return True


def get_fps(frame_count: int = 60) -> float:
    return clock.get_fps()


def get_joysticks() -> list[Any]:
    """None is ever connected."""
    return []


get_game_controllers = get_controllers = get_joysticks


def get_pixel(x: int, y: int, components: int = 3) -> tuple[int, ...]:
    get_window()
    _orders.send()
    return tuple(int(_orders.host.pixelAt(float(x), float(y))).to_bytes(4)[:components])
