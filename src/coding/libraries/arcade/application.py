"""The window."""

from typing import Any

from pyglet.clock import FRAME, Interval
from pyglet.event import EventDispatcher
from recess_run import page
from recess_run import window as page_window
from recess_run.mistakes import unsupported
from recess_run.soft import soft_property

from . import _orders, _viewing, gl
from ._hooks import EVENTS, Hooks
from ._loop import Loop
from ._paints import channels_of, paint_of
from ._version import IS_THREE
from .types.color import Color
from .types.rect import LBWH, Rect
from .view import View
from .window_commands import Screen, set_window

LONGEST_SIDE = 8192
_DEFAULT_WIDTH, _DEFAULT_HEIGHT = (1280, 720) if IS_THREE else (800, 600)


class Window(Hooks, EventDispatcher):
    event_types = EVENTS
    ctx = gl.Context()
    screen = Screen()
    CURSOR_DEFAULT, CURSOR_HAND, CURSOR_TEXT = None, "pointer", "text"
    CURSOR_CROSSHAIR, CURSOR_WAIT, CURSOR_NO = "crosshair", "wait", "not-allowed"

    _pixel_size = (0, 0)
    _pointer = "default"
    _shows_pointer = True

    def __init__(
        self,
        width: int = _DEFAULT_WIDTH,
        height: int = _DEFAULT_HEIGHT,
        title: str | None = "Arcade Window",
        fullscreen: bool = False,
        resizable: bool = False,
        update_rate: float | None = FRAME,
        antialiasing: bool = True,
        gl_version: tuple[int, int] = (3, 3),
        screen: Screen | None = None,
        style: str | None = None,
        visible: bool = True,
        vsync: bool = False,
        gc_mode: str = "context_gc",
        center_window: bool = False,
        samples: int = 4,
        enable_polling: bool = True,
        gl_api: str = "gl",
        draw_rate: float = FRAME,
        fixed_rate: float = FRAME,
        fixed_frame_cap: int | None = None,
        file_drops: bool = False,
    ) -> None:
        self._game_loop = Loop(self, update_rate or FRAME, max(fixed_rate, 0.001))
        self._shown_view: View | None = None
        self._clear_color: Any = Color(0, 0, 0)
        self._windowed_size = int(width), int(height)
        self._fullscreen = fullscreen
        self._location = (0, 0)
        self.resizable = self.resizeable = resizable
        self.keyboard = self._game_loop.input.keyboard
        self.mouse = self._game_loop.input.mouse
        self._take_size()
        page_window.open_for(self._game_loop)
        Window.set_caption(self, title or "")
        set_window(self)

    def _take_size(self) -> None:
        width, height = page_window.DESKTOP if self._fullscreen else self._windowed_size
        if not (0 < width <= LONGEST_SIDE and 0 < height <= LONGEST_SIDE):
            raise ValueError(f"a window's sides must be from 1 to {LONGEST_SIDE} pixels")
        self._pixel_size = width, height
        self._camera_in_use: Any = None
        Window.clear(self)
        _orders.send()
        Window.set_viewport(self, 0, width, 0, height)

    def _change_size(self) -> None:
        self._take_size()
        if Loop.running:
            self.dispatch_event("on_resize", *self._pixel_size)

    def get_size(self) -> tuple[int, int]:
        return self._pixel_size

    get_framebuffer_size = get_size

    def set_size(self, width: int, height: int) -> None:
        self._windowed_size = int(width), int(height)
        if not self._fullscreen and self._windowed_size != self._pixel_size:
            self._change_size()

    def set_fullscreen(self, fullscreen: bool = True, *_screen: Any, **_mode: Any) -> None:
        if fullscreen != self._fullscreen:
            self._fullscreen = fullscreen
            self._change_size()

    @property
    def width(self) -> int:
        return self._pixel_size[0]

    @width.setter
    def width(self, width: int) -> None:
        # Programs often store the size that they go on to pass to `__init__`.
        if hasattr(self, "_game_loop"):
            self.set_size(width, self.height)
        else:
            self._pixel_size = width, self.height

    @property
    def height(self) -> int:
        return self._pixel_size[1]

    @height.setter
    def height(self, height: int) -> None:
        if hasattr(self, "_game_loop"):
            self.set_size(self.width, height)
        else:
            self._pixel_size = self.width, height

    size = soft_property(lambda self: self._pixel_size)
    fullscreen = soft_property(lambda self: self._fullscreen)
    caption = soft_property(lambda self: self._caption)
    current_view = soft_property(lambda self: self._shown_view)
    time = soft_property(lambda self: self._game_loop.time)
    delta_time = soft_property(lambda self: self._game_loop.delta_time)
    fixed_time = soft_property(lambda self: self._game_loop.fixed_time)
    fixed_delta_time = soft_property(lambda self: self._game_loop.fixed_rate)
    has_exit = soft_property(lambda self: self._game_loop.closed)
    aspect_ratio = soft_property(lambda self: self.width / self.height)
    viewport = soft_property(lambda self: (0, 0, *self._pixel_size))
    current_camera = soft_property(lambda self: self._camera_in_use or self.default_camera)
    _mouse_x = soft_property(lambda self: self._game_loop.input.mouse.x)
    _mouse_y = soft_property(lambda self: self._game_loop.input.mouse.y)

    @soft_property
    def rect(self) -> Rect:
        return LBWH(0, 0, *self._pixel_size)

    @soft_property
    def default_camera(self) -> Any:
        from .camera import DefaultCamera

        return DefaultCamera(self)

    @property
    def background_color(self) -> Any:
        return self._clear_color

    @background_color.setter
    def background_color(self, color: Any) -> None:
        channels = channels_of(color)
        self._clear_color = Color(*channels) if IS_THREE else color

    def clear(self, color: Any = None, color_normalized: Any = None, viewport: Any = None) -> None:
        if viewport:
            raise unsupported("clear(viewport=…)")
        if color_normalized:
            color = Color.from_normalized(color if color_normalized is True else color_normalized)
        _orders.put(_orders.CLEAR, [*self._pixel_size, paint_of(color or self._clear_color)])

    def set_viewport(self, left: float, right: float, bottom: float, top: float) -> None:
        _viewing.use(_viewing.lens_for((left, right, bottom, top), (0, 0, *self._pixel_size)))
        self._viewport_as_given = _viewing.lens, (left, right, bottom, top)

    def get_viewport(self) -> tuple[float, float, float, float]:
        lens, edges = self._viewport_as_given
        return edges if lens is _viewing.lens else _viewing.seen

    def set_caption(self, caption: str) -> None:
        if caption != getattr(self, "_caption", None):
            self._caption = caption
            page_window.describe(str(caption))

    def set_update_rate(self, rate: float) -> None:
        self._game_loop.updates = Interval(rate)

    def show_view(self, new_view: View) -> None:
        if not isinstance(new_view, View):
            raise TypeError(f"show_view() takes an arcade.View, not {type(new_view).__name__}")
        self.hide_view()
        new_view.window = getattr(new_view, "window", None) or self
        self._shown_view = new_view
        self.push_handlers(new_view)
        if not IS_THREE:
            new_view.on_show()
        new_view.on_show_view()

    def hide_view(self) -> None:
        if view := self._shown_view:
            view.on_hide_view()
            self.remove_handlers(view)
            self._shown_view = None

    def run(self, view: View | None = None) -> None:
        if view:
            self.show_view(view)
        self._game_loop.run()

    def test(self, frames: int = 10) -> None:
        for _ in range(frames):
            self._game_loop.frame(FRAME)

    def flip(self) -> None:
        _orders.show()
        page_window.frame_shown()

    def dispatch_events(self) -> None:
        self._game_loop.take_input()

    def close(self) -> None:
        self._game_loop.close()

    def on_close(self) -> None:
        self.close()

    def set_mouse_visible(self, visible: bool = True) -> None:
        self._shows_pointer = visible
        page_window.show_pointer(self._pointer if visible else "none")

    def set_exclusive_mouse(self, exclusive: bool = True) -> None:
        if exclusive:
            page.noted("skipped", "set_exclusive_mouse")

    def set_mouse_cursor(self, cursor: str | None = None) -> None:
        self._pointer = cursor or "default"
        self.set_mouse_visible(self._shows_pointer)

    def get_system_mouse_cursor(self, name: str | None) -> str | None:
        return name

    def get_location(self) -> tuple[int, int]:
        return self._location

    def set_location(self, x: int, y: int) -> None:
        self._location = x, y

    def get_pixel_ratio(self) -> float:
        return 1.0

    def _left_to_the_page(self, *_args: Any, **_kwargs: Any) -> None:
        """The page places, sizes, shows and paces the window, so these have nothing to do."""

    center_window = maximize = minimize = activate = switch_to = use = _left_to_the_page
    set_min_size = set_max_size = set_minimum_size = set_maximum_size = _left_to_the_page
    set_vsync = set_visible = set_icon = set_draw_rate = _left_to_the_page
    set_exclusive_keyboard = _left_to_the_page
