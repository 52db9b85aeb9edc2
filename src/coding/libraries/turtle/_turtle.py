"""The classes of turtle, with the methods for marks, fills, undoing and the mouse."""

import copy
import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Self

import turtle_host as host  # pyright: ignore[reportMissingModuleSource]
from recess_run.mistakes import explained
from recess_runtime import show_as

from ._body import Body
from ._colours import from_arguments, paint_of
from ._errors import TurtleGraphicsError
from ._fonts import font_of
from ._moving import TNavigator
from ._orders import new_id
from ._screen import OnPoint, TurtleScreen, bind_mouse, check_running
from ._styling import TPen
from ._tk import ScrolledCanvas
from ._vector import Vec2D
from ._window import Screen

ALIGNMENTS = {"left": 0, "center": 0.5, "right": 1}
LONGEST_TEXT = 10_000


def _on_mouse(body: Body, kind: str, fun: OnPoint | None, button: int, add: object) -> None:
    body.stage.events.clickable.add(body)
    bind_mouse(body.stage, body.bindings, kind, fun, button, add)


def _in_brief(turtle: "RawTurtle") -> str:
    """For the debugger: its place and its heading."""
    name, body = type(turtle).__name__, object.__getattribute__(turtle, "__dict__").get("_innards")
    if not isinstance(body, Body):
        return f"<{name}>"
    numbers = (body.x, body.y, body.angle_of(*body.direction))
    x, y, heading = (round(float(number), 2) + 0 for number in numbers)
    return f"<{name} ({x:g}, {y:g}) ∠{heading:g}>"


class RawTurtle(TPen, TNavigator):
    """A turtle on a given screen or canvas."""

    __module__ = "turtle"

    def __init__(
        self,
        canvas: TurtleScreen | ScrolledCanvas | None = None,
        shape: str = "classic",
        undobuffersize: int = 1000,
        visible: bool = True,
    ) -> None:
        if isinstance(canvas, ScrolledCanvas):
            canvas = canvas._screen or TurtleScreen(canvas)
        if not isinstance(canvas, TurtleScreen):
            raise TurtleGraphicsError(f"bad canvas argument {canvas}")
        self.screen = canvas
        body = self._innards = Body(canvas._stage, shape, undobuffersize)
        if not visible:
            body.take_pen(body.pen | {"shown": visible})
        body.stage.enter(body.id, self)
        body.changed()

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        show_as(cls, _in_brief)

    def reset(self) -> None:
        """Rubs out this turtle's drawing, and puts the turtle and its pen as they were at first."""
        self._innards.reset()

    def clear(self) -> None:
        """Rubs out this turtle's drawing. The turtle stays where it is."""
        self._innards.clear()

    def dot(self, size: Any = None, *color: Any) -> None:
        """Draws a round dot, `size` across."""
        body = self._innards
        if not color and isinstance(size, str | tuple):
            size, color = None, (size,)
        if size is None or not (size or color):
            size = body.pen["pensize"] + max(body.pen["pensize"], 4)
        colour = from_arguments(color, body.stage.colour_mode) if color else body.pen["pencolor"]
        body.dot(size, colour)

    def write(
        self,
        arg: object,
        move: bool = False,
        align: str = "left",
        font: object = ("Arial", 8, "normal"),
    ) -> None:
        """Writes text at the turtle. With `move`, the turtle goes to its end."""
        body, text, align = self._innards, str(arg)[:LONGEST_TEXT], align.lower()
        if align not in ALIGNMENTS:
            raise explained(KeyError(align), "align", align, ALIGNMENTS)
        share, lettering = ALIGNMENTS[align], font_of(font)
        paint = paint_of(body.pen["pencolor"])
        details = (paint, body.x, body.y, share, text, *lettering)
        item = body.ink.put("text", new_id(), *details, numbers=len(text) // 8)
        body.begin_group()
        body.log.append((Body.erase, item))
        try:
            body.changed()
            if move:
                pixels = round(host.textWidth(text, json.dumps(lettering)) * (1 - share))
                body.move(body.x + (pixels - 1) / body.stage.scale[0], body.y)
        finally:
            body.end_group()

    def stamp(self) -> int:
        """Leaves a copy of the turtle's shape, and gives its number for `clearstamp`."""
        return self._innards.stamp()

    def clearstamp(self, stampid: int) -> None:
        """Rubs out one stamp."""
        self._innards.clear_stamps([stampid])

    def clearstamps(self, n: int | None = None) -> None:
        """Rubs out all of this turtle's stamps, the first `n`, or the last if `n` is negative."""
        stamps = list(self._innards.ink.stamps)
        self._innards.clear_stamps(stamps[n:] if n is not None and n < 0 else stamps[:n])

    @property
    def stampItems(self) -> list[int]:
        return list(self._innards.ink.stamps)

    def begin_fill(self) -> None:
        """Starts a shape that `end_fill` will fill."""
        self._innards.begin_fill()

    def end_fill(self) -> None:
        """Fills the shape drawn since `begin_fill`."""
        self._innards.end_fill()

    def filling(self) -> bool:
        """Whether a fill has begun."""
        return self._innards.ink.corners is not None

    @contextmanager
    def fill(self) -> Iterator[None]:
        """Fills the shape drawn in a `with` block."""
        self.begin_fill()
        try:
            yield
        finally:
            self.end_fill()

    def begin_poly(self) -> None:
        """Starts to record the corners that the turtle passes."""
        ink = self._innards.ink
        ink.poly, ink.records_poly = [Vec2D(self._innards.x, self._innards.y)], True

    def end_poly(self) -> None:
        """Stops recording corners."""
        self._innards.ink.records_poly = False

    @contextmanager
    def poly(self) -> Iterator[None]:
        """Records the corners passed in a `with` block."""
        self.begin_poly()
        try:
            yield
        finally:
            self.end_poly()

    def get_poly(self) -> tuple[Vec2D, ...] | None:
        """The corners last recorded."""
        poly = self._innards.ink.poly
        return None if poly is None else tuple(poly)

    def undo(self) -> None:
        """Takes back the turtle's last action."""
        self._innards.undo()

    def setundobuffer(self, size: int | None) -> None:
        """Starts a new record of so many actions to undo, or of none."""
        self._innards.remember(size)

    def undobufferentries(self) -> int:
        """How many actions can be undone."""
        return len(self._innards.history)

    def clone(self) -> Self:
        """A new turtle just like this one."""
        body = self._innards.twin()
        twin = copy.deepcopy(self, {id(self._innards): body, id(self.screen): self.screen})
        body.stage.enter(body.id, twin)
        body.changed()
        return twin

    def getturtle(self) -> Self:
        """The turtle itself."""
        return self

    getpen = getturtle

    def getscreen(self) -> TurtleScreen:
        """The screen that the turtle draws on."""
        return self.screen

    def onclick(self, fun: OnPoint | None, btn: int = 1, add: object = None) -> None:
        """Calls `fun(x, y)` when a mouse button goes down on this turtle."""
        _on_mouse(self._innards, "ButtonPress", fun, btn, add)
        self._innards.changed()

    def onrelease(self, fun: OnPoint | None, btn: int = 1, add: object = None) -> None:
        """Calls `fun(x, y)` when a button that went down on this turtle comes up."""
        _on_mouse(self._innards, "ButtonRelease", fun, btn, add)
        self._innards.changed()

    def ondrag(self, fun: OnPoint | None, btn: int = 1, add: object = None) -> None:
        """Calls `fun(x, y)` as the mouse moves, after a button went down on this turtle."""
        _on_mouse(self._innards, "Motion", fun, btn, add)

    # Not documented, but programs call them.
    def _tracer(self, flag: int | None = None, delay: int | None = None) -> int | None:
        return self.screen.tracer(flag, delay)

    def _delay(self, delay: int | None = None) -> int | None:
        return self.screen.delay(delay)

    def _update(self) -> None:
        self._innards.changed()


show_as(RawTurtle, _in_brief)


class Turtle(RawTurtle):
    """A turtle on the program's window, which opens for the first one."""

    __module__ = "turtle"

    def __init__(
        self, shape: str = "classic", undobuffersize: int = 1000, visible: bool = True
    ) -> None:
        check_running()
        RawTurtle.__init__(self, Screen(), shape, undobuffersize, visible)
