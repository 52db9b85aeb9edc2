"""The one window: what is in view, when it is shown, and at what pace."""

import time
from collections import deque
from typing import Any, Protocol
from weakref import WeakValueDictionary

from recess_run import waiting, window
from recess_run.mistakes import explained
from recess_runtime import budget

from ._colours import paint_of
from ._errors import PlayerQuit, Terminator
from ._events import Events
from ._orders import Orders, new_id
from ._shapes import built_in_shapes

MONITOR = (1600, 960)
"""The desktop that a program is told of. A new window has half its width and 3/4 of its height."""
LARGEST_SIDE = 4096
KEPT_TURTLES = 2000
"""Older turtles live on only while the program holds them. What they drew stays."""

# Games without a clock count on the time that Tk takes to update its window.
UPDATE_SECONDS = 0.0004
SECONDS_PER_TURTLE = 0.00003
SLOWEST_UPDATE = 1 / 60
SHORTEST_SLEEP = 0.004
"""Shorter pauses are saved up."""
MOST_OVERRUN = 0.1
"""A pause runs over while a frame is painted. The next ones make up for it, up to this."""
LONGEST_DEAFNESS = 0.008
STEPS_A_MOVE = 30
"""What a move or a turn counts for in a check."""


class Drawable(Protocol):
    def send(self) -> None: ...


def closed_error() -> Exception:
    return PlayerQuit() if Stage.closed_under_loop else explained(Terminator(), "closed", "")


class Stage:
    current: "Stage | None" = None
    closed_under_loop = False
    """A handler closed the last window while the program was updating it."""

    def __init__(self) -> None:
        self.orders = Orders()
        self.events = Events()
        self.shapes = built_in_shapes()
        self.turtles: WeakValueDictionary[int, Any] = WeakValueDictionary()
        self.changed: dict[Drawable, None] = {}
        """What has changed since the painter last heard of it."""
        self.mode = "standard"
        self.size = (MONITOR[0] // 2, MONITOR[1] * 3 // 4)
        self.scale = (1.0, 1.0)
        self.centre = (0.0, 0.0)
        self.closed = False
        self.turtle_depth = 0
        """No turtle that is a polygon lies deeper than this."""
        self._kept: deque[object] = deque(maxlen=KEPT_TURTLES)
        self._last_look = 0
        """If the next id follows straight on this one, nothing new can cover a turtle."""
        self._owed = 0.0
        self._presented = self._heard = time.monotonic()
        Stage.current, Stage.closed_under_loop = self, False
        window.open_for(self)
        self.clear()

    def clear(self) -> None:
        self.delay = 10
        self.tracing = 1
        self.skipped = 0
        self.colour_mode: float = 1.0
        self.background = "white"
        self.backdrop = ""
        self.cleared_at = new_id()
        """Turtles from before this can still draw, but are no longer seen."""
        for each in (self.changed, self.turtles, self._kept):
            each.clear()
        self.events.clickable.clear()
        self.events.describe()
        self.orders.add(("wipe",))
        self.show_view()

    def enter(self, key: int, turtle: object) -> None:
        self.turtles[key] = turtle
        self._kept.append(turtle)

    def resize(self, width: float, height: float) -> None:
        self.size = (min(max(1, int(width)), LARGEST_SIDE), min(max(1, int(height)), LARGEST_SIDE))
        self.show_view()

    def show_view(self) -> None:
        paint = paint_of(self.background)
        self.orders.add(("view", *self.size, *self.scale, *self.centre, paint, self.backdrop))
        self.flush()

    def point_at(self, x: float, y: float) -> tuple[float, float]:
        """The turtle's coordinates of a pixel of the window."""
        return (
            self.centre[0] + (x - self.size[0] // 2) / self.scale[0],
            self.centre[1] + (self.size[1] // 2 - y) / self.scale[1],
        )

    @property
    def animated(self) -> bool:
        return self.tracing == 1 and not waiting.unwatched

    def frame(self) -> None:
        """One step of the animation, unless the tracer skips it."""
        if waiting.unwatched and not self.closed:
            budget.spend(STEPS_A_MOVE)
        elif self.tracing == 1:
            self._present(UPDATE_SECONDS + self.delay / 1000)
        elif self.tracing:
            self.skipped += 1
            if self.skipped >= self.tracing:
                self.skipped = 0
                self.update()

    def update(self) -> None:
        self._raise_turtles()
        self._present(min(UPDATE_SECONDS + SECONDS_PER_TURTLE * len(self.turtles), SLOWEST_UPDATE))

    def refresh(self) -> None:
        """Like `update`, but the turtles keep their depths."""
        self._present(UPDATE_SECONDS)

    def _present(self, seconds: float) -> None:
        if self.closed:
            raise closed_error()
        self.flush()
        self._keep_pace(seconds)
        self.events.answer()
        Stage.closed_under_loop = self.closed

    def _keep_pace(self, seconds: float) -> None:
        """Lets this long pass from one frame to the next, on average."""
        now = time.monotonic()
        self._owed += max(0, seconds - (now - self._presented))
        self._presented = now
        if self._owed >= SHORTEST_SLEEP:
            waiting.sleep(self._owed)
        elif now - self._heard > LONGEST_DEAFNESS:
            waiting.wait(0)
        else:
            return
        self._presented = self._heard = time.monotonic()
        self._owed = max(self._owed - (self._heard - now), -MOST_OVERRUN)

    def _raise_turtles(self) -> None:
        depth = new_id()
        if depth > self._last_look + 1:
            self.turtle_depth = depth
            self.orders.add(("raise", depth))
        self._last_look = depth

    def _collect(self) -> None:
        if self.tracing != 1:
            self._raise_turtles()
        changed = self.changed
        while changed:
            changed.popitem()[0].send()

    def close(self) -> None:
        self.flush()
        self.closed = self.orders.closed = True
        self.events.forget_all()
        if Stage.current is self:
            Stage.current = None

    def mainloop(self) -> None:
        window.mainloop(lambda: self.closed)

    def flush(self) -> None:
        self._collect()
        self.orders.show()

    def step(self) -> float | None:
        if not self.closed:
            self.events.answer()
        self.flush()
        return None if self.closed else self.events.seconds_to_next()

    def mark(self) -> int:
        self._collect()
        return self.orders.mark()
