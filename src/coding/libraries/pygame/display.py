"""The window. What is drawn on its surface is seen after `flip` or `update`."""

from base64 import b64encode
from collections.abc import Sequence
from math import inf
from types import SimpleNamespace

import pygame_media as host  # pyright: ignore[reportMissingModuleSource]
from recess_run import waiting, window
from recess_run.mistakes import explained, unsupported
from recess_run.pace import Pace
from recess_run.page import noted, tell

from . import _loop, _orders, _queue, base
from .constants import ACTIVEEVENT, FULLSCREEN, OPENGL, RESIZABLE, VIDEOEXPOSE, WINDOWEXPOSED
from .surface import Surface

LARGEST_SIDE = 4096
ICON_SIDE = 24
# A loop with no clock runs as on a desktop: far faster than the screen. Games are tuned to that.
FASTEST_FRAME = 1 / 500
# A window is first seen with its first frame, unless that takes longer than this.
FIRST_FRAME_SECONDS = 0.3


class _Window:
    """The program runs its own loop, so the session has nothing to step."""

    def __init__(self) -> None:
        self.surface: Surface | None = None
        self.title = "pygame window"
        self.first_asked = inf
        self.seen = False
        self.pace = Pace(FASTEST_FRAME)

    def show(self) -> None:
        if self.surface:
            _orders.flush()
            host.show(self.surface._id)
            self.seen = True
            window.frame_shown()

    def flush(self) -> None:
        if self.surface and not self.seen:
            host.showBlank(*self.surface.get_size())
            self.seen = True

    def is_opening(self) -> bool:
        """Shows it empty once the program has asked for events long enough with no frame."""
        if self.seen or not self.surface:
            return False
        self.first_asked = min(self.first_asked, waiting.now())
        if waiting.now() > self.first_asked + FIRST_FRAME_SECONDS:
            self.flush()
        return not self.seen

    def step(self) -> None:
        return None

    def mark(self) -> int:
        return 0

    def close(self) -> None:
        self.flush()
        self.surface = None
        Surface._window = None, 0


_window = _Window()
base.on_quit["display"] = _window.close


def init() -> None:
    base.start("display")


def quit() -> None:
    base.end("display")


def get_init() -> bool:
    return "display" in base.started


def set_mode(
    size: Sequence[float] = (0, 0), flags: int = 0, depth: int = 0, display: int = 0, vsync: int = 0
) -> Surface:
    """Every call gives the same surface, so several modules may each ask for it."""
    if flags & OPENGL:
        raise unsupported("pygame.OPENGL")
    try:
        width, height = (int(side + 0) for side in size)
    except (TypeError, ValueError):
        raise explained(TypeError("size must be two numbers"), "sizePair", "set_mode") from None
    width, height = width or window.DESKTOP[0], height or window.DESKTOP[1]
    if not (0 < width <= LARGEST_SIDE and 0 < height <= LARGEST_SIDE):
        error = base.error(f"a window cannot be {width} by {height}")
        raise explained(error, "size", str(LARGEST_SIDE))
    init()
    if _window.surface:
        Surface.__init__(_window.surface, (width, height))
    else:
        _window.surface = Surface((width, height))
        window.open_for(window.library or _window)
        window.has_own_loop = window.library is _window
        _queue.put(ACTIVEEVENT, gain=1, state=1)
        _queue.put(VIDEOEXPOSE)
        _queue.put(WINDOWEXPOSED, window=None)
    # They change nothing here, but a program reads them to learn which way to switch.
    Surface._window = _window.surface._id, flags & (FULLSCREEN | RESIZABLE)
    return _window.surface


def get_surface() -> Surface | None:
    return _window.surface


def _require_window() -> Surface:
    base.require("display")
    if not _window.surface:
        raise explained(base.error("Display mode not set"), "noWindow", "")
    return _window.surface


def flip() -> None:
    _require_window()
    _window.show()
    _loop.rest_for(_window.pace.left())
    _window.pace.take()


def update(*rectangle: object) -> None:
    """All of the window is shown. A program may update many parts of it in one frame."""
    if rectangle and waiting.now() - _loop.rested_at < FASTEST_FRAME:
        _require_window()
        _window.show()
    else:
        flip()


def set_caption(title: str, icontitle: str | None = None) -> None:
    if not isinstance(title, str):
        raise TypeError(f"argument 1 must be str, not {type(title).__name__}")
    if title != _window.title:
        _window.title = title
        window.describe(title)


def get_caption() -> tuple[str, str]:
    return _window.title, _window.title


def set_icon(surface: Surface) -> None:
    from .image import _png_of
    from .transform import smoothscale

    small = smoothscale(Surface.convert_alpha(surface), (ICON_SIDE, ICON_SIDE))
    tell("icon", b64encode(_png_of(small)).decode())


def get_window_size() -> tuple[int, int]:
    return _require_window().get_size()


def Info() -> SimpleNamespace:
    base.require("display")
    width, height = _window.surface.get_size() if _window.surface else window.DESKTOP
    return SimpleNamespace(current_w=width, current_h=height, bitsize=32, bytesize=4, hw=0, wm=1)


def get_desktop_sizes() -> list[tuple[int, int]]:
    return [window.DESKTOP]


def list_modes(depth: int = 0, flags: int = 0, display: int = 0) -> list[tuple[int, int]]:
    return [window.DESKTOP, (1280, 720), (1024, 768), (800, 600), (640, 480)]


def mode_ok(size: Sequence[int], flags: int = 0, depth: int = 0, display: int = 0) -> int:
    return 32 if max(size) <= LARGEST_SIDE and not flags & OPENGL else 0


def get_num_displays() -> int:
    return 1


def get_driver() -> str:
    return "recess"


def get_wm_info() -> dict[str, int]:
    return {}


def get_active() -> bool:
    return _window.surface is not None


def is_fullscreen() -> bool:
    return bool(_require_window().get_flags() & FULLSCREEN)


def set_allow_screensaver(value: bool = True) -> None:
    noted("skipped", "pygame.display.set_allow_screensaver")


def toggle_fullscreen() -> int:
    noted("skipped", "pygame.display.toggle_fullscreen")
    return 0


def iconify() -> bool:
    noted("skipped", "pygame.display.iconify")
    return False
