"""The game loop: input, scheduled functions, updating and drawing, sixty times a second."""

from math import inf
from typing import TYPE_CHECKING, Any

from pyglet import clock
from recess_run import window as page_window
from recess_run.pace import Pace

from . import _orders
from ._hooks import EVENTS
from ._input import Input
from ._version import IS_THREE

if TYPE_CHECKING:
    from .application import Window

MOST_FIXED_UPDATES = 4


class Loop:
    """One window's `recess_run.window.Library`."""

    running = False
    """Shared, so that a window that is opened in the course of a game takes over."""

    def __init__(self, window: "Window", update_rate: float, fixed_rate: float) -> None:
        self.input = Input(window)
        self.updates = clock.Interval(update_rate)
        self.fixed_rate = fixed_rate
        self.closed = False
        self.time = 0.0
        self.fixed_time = 0.0
        self.delta_time = 0.0
        self._window = window
        self._pace = Pace(clock.FRAME)

    def run(self) -> None:
        if self.closed:
            return
        page_window.open_for(self)
        Loop.running = True
        self._window.dispatch_event("on_resize", *self._window.get_size())
        self._window.dispatch_event("on_activate")
        self._window.on_show()
        self._pace = Pace(clock.FRAME)
        page_window.mainloop(lambda: not Loop.running)

    def close(self) -> None:
        self.closed = True
        if page_window.library is self:
            Loop.running = False

    def flush(self) -> None:
        _orders.show(is_frame=False)

    def mark(self) -> int:
        return _orders.mark()

    def step(self) -> float | None:
        if not Loop.running or self._is_still_picture():
            self.flush()
            page_window.set_resting(Loop.running)
            return inf if Loop.running else None
        page_window.set_resting(False)
        if self._pace.left() <= 0:
            self.frame(self._pace.take())
        return max(0.0, self._pace.left())

    def _is_still_picture(self) -> bool:
        window = self._window
        if type(window).__module__ != f"{__package__}.application" or window._event_stack:
            return False
        is_hooked = any(name in vars(window) for name in (*EVENTS, "update"))
        return not (is_hooked or clock.has_work())

    def _is_in_use(self) -> bool:
        return not self.closed and page_window.library is self

    def take_input(self) -> None:
        for event in page_window.frame_events():
            self.input.take(event)

    def frame(self, elapsed: float) -> None:
        page_window.mid_frame = True
        self.take_input()
        clock.advance(elapsed)
        for seconds in self.updates.calls_after(elapsed):
            if self._is_in_use():
                self._update(seconds)
        if self._is_in_use():
            self._window.dispatch_event("on_draw")
        _orders.show()
        page_window.mid_frame = False
        page_window.frame_shown()

    def _update(self, seconds: float) -> None:
        window = self._window
        self.time += seconds
        self.delta_time = seconds
        self.fixed_time = max(self.fixed_time, self.time - MOST_FIXED_UPDATES * self.fixed_rate)
        while self.fixed_time + self.fixed_rate <= self.time:
            self.fixed_time += self.fixed_rate
            window.dispatch_event("on_fixed_update", self.fixed_rate)
        if not IS_THREE:
            for owner in (window._shown_view, window):
                update: Any = getattr(owner, "update", None)
                code = getattr(update, "__code__", None)
                # One with no place for the time is the program's own, which it calls itself.
                if code and code.co_argcount > hasattr(update, "__self__"):
                    update(seconds)
        window.dispatch_event("on_update", seconds)
