"""All that a turtle does, and how each deed is undone.

It is apart from the class that pupils extend, so that their names can never clash with its own.
"""

import math
from collections import deque
from typing import Any

from ._colours import paint_of
from ._ink import Ink, Stroke
from ._look import NEW_PEN, Pen, width_of
from ._orders import new_id
from ._sprite import Sprite
from ._stage import Stage
from ._trigonometry import sin_cos, turned

Deed = tuple[Any, ...]
"""The method of Body that undoes it, and that method's arguments."""


class Body(Sprite):
    def __init__(self, stage: Stage, shape: str, undo_size: int | None) -> None:
        super().__init__(stage, shape)
        self.ink = Ink(stage, self.id)
        self.undo_size = undo_size
        self.remember(undo_size)
        self.full_turn: float = 360.0
        self.degrees_per_unit: float = 1
        self.take_mode()
        self.direction = self._first_direction()
        self._paint, self._width = "#000000", 1.0

    def remember(self, size: int | None) -> None:
        self.history: deque[Deed] = deque(maxlen=max(0, size or 0))
        self.log: deque[Deed] | list[Deed] = self.history
        """The history or, while several deeds count as one, their list."""

    def begin_group(self) -> None:
        self.log = []
        self.history.append((Body._undo_all, self.log))

    def end_group(self) -> None:
        self.log = self.history

    def undo(self) -> None:
        if self.history:
            self._undo_all([self.history.pop()])

    def _undo_all(self, deeds: list[Deed]) -> None:
        for method, *arguments in reversed(deeds):
            method(self, *arguments)

    def take_mode(self) -> None:
        self.is_logo = self.stage.mode == "logo"
        self.sense = -1 if self.is_logo else 1
        self.zero = self.full_turn / 4.0 if self.is_logo else 0

    def _first_direction(self) -> tuple[float, float]:
        return (0.0, 1.0) if self.is_logo else (1.0, 0.0)

    def measure_angles(self, full_turn: float) -> None:
        self.degrees_per_unit = 360 / full_turn
        self.full_turn = full_turn
        # In "world" mode too, a desktop counts from north once the unit has been set.
        self.zero = 0 if self.stage.mode == "standard" else full_turn / 4.0

    def angle_of(self, dx: float, dy: float) -> float:
        degrees = round(math.degrees(math.atan2(dy, dx)), 10) % 360.0
        return (self.zero + self.sense * (degrees / self.degrees_per_unit)) % self.full_turn

    def advance(self, distance: float) -> None:
        dx, dy = self.direction
        self.move(self.x + dx * distance, self.y + dy * distance)

    def move(self, x: float, y: float) -> None:
        x0, y0 = self.x, self.y
        # Worked out even with no animation, so that text is refused here and not at a later line.
        dx, dy = x - x0, y - y0
        if self.stage.animated and self.pen["speed"]:
            self._glide(dx, dy, (x0, y0) if self.pen["pendown"] else None)
        ink = self.ink
        stroke = ink.line(x0, y0, x, y, self._paint, self._width) if self.pen["pendown"] else None
        self.x, self.y = x, y
        if ink.corners is not None or ink.records_poly:
            ink.pass_through(x, y)
        self.log.append((Body._move_back, x0, y0, stroke))
        self.changed()

    def _move_back(self, x: float, y: float, stroke: Stroke | None) -> None:
        if stroke:
            self.ink.shorten(stroke)
        if self.stage.animated and self.pen["speed"]:
            self._glide(x - self.x, y - self.y, (x, y) if stroke else None)
        self.x, self.y = x, y
        self.ink.forget_corner()
        self.changed()

    def _glide(self, dx: float, dy: float, line_from: tuple[float, float] | None) -> None:
        """Shows the way up to the last hop, with a line that is only there meanwhile."""
        x0, y0, speed = self.x, self.y, self.pen["speed"]
        pixels = math.hypot(dx * self.stage.scale[0], dy * self.stage.scale[1])
        hops = 1 + int(pixels / (3 * 1.1**speed * speed))
        if hops == 1:
            return
        line = new_id()
        try:
            for hop in range(1, hops):
                self.x, self.y = x0 + dx * hop / hops, y0 + dy * hop / hops
                if line_from:
                    points = (*line_from, self.x, self.y)
                    self.ink.put("line", line, self._paint, self._width, points)
                self.changed()
        finally:
            if line_from:
                self.ink.erase(line)

    def turn(self, angle: float, animated: bool = True) -> None:
        degrees = angle * self.degrees_per_unit
        self._turn(degrees, animated)
        self.log.append((Body._turn, -degrees, animated))

    def _turn(self, degrees: float, animated: bool) -> None:
        dx, dy = self.direction
        end = turned(dx, dy, degrees)
        if animated and self.stage.animated and self.pen["speed"]:
            steps = 1 + int(abs(degrees) / (3.0 * self.pen["speed"]))
            for step in range(1, steps + 1):
                self.direction = turned(dx, dy, degrees * step / steps)
                self.changed()
        self.direction = end
        self.changed()

    def face(self, heading: float) -> None:
        """Turns the shorter way round."""
        angle = (heading - self.angle_of(*self.direction)) * self.sense
        half = self.full_turn / 2.0
        self.turn((angle + half) % self.full_turn - half)

    def arc(self, radius: float, extent: float, steps: int | None) -> None:
        """Follows the sides of a regular polygon."""
        if steps is None:
            steps = 1 + int(min(11 + abs(radius) / 6.0, 59.0) * (abs(extent) / self.full_turn))
        corner = 1.0 * extent / steps
        side = 2.0 * radius * sin_cos(math.radians(corner / 2) * self.degrees_per_unit)[0]
        if radius < 0:
            side, corner = -side, -corner
        sides = range(steps)
        stage, tracing = self.stage, self.stage.tracing
        at_once = not self.pen["speed"]
        self.begin_group()
        if at_once:
            stage.tracing = 0
        try:
            self.linger(1)
            self.turn(corner / 2, False)
            for _ in sides:
                self.advance(side)
                self.turn(corner, False)
                self.linger(2)
            self.turn(-corner / 2, False)
        finally:
            self.end_group()
            if at_once:
                stage.tracing = tracing
        if at_once and tracing:
            stage.update()
        self.changed()

    def linger(self, frames: int) -> None:
        """Spends the frames that a desktop spends, so that the pace is the same."""
        if self.stage.tracing:
            for _ in range(frames):
                self.changed()

    def set_pen(self, changes: Pen) -> None:
        before = self.pen
        self.take_pen(before | changes)
        self.log.append((Body._pen_back, before))
        self.changed()

    def _pen_back(self, pen: Pen) -> None:
        self.take_pen(pen)
        self.changed()

    def take_pen(self, pen: Pen) -> None:
        old = self.pen
        if pen["pencolor"] != old["pencolor"] or pen["pensize"] != old["pensize"]:
            self._paint, self._width = paint_of(pen["pencolor"]), width_of(pen["pensize"])
            self.ink.lift()
        elif pen["pendown"] != old["pendown"]:
            self.ink.lift()
        self.pen = pen

    def begin_fill(self) -> None:
        self.ink.begin_fill(self.x, self.y)
        self.log.append((Body._cancel_fill, self.ink.fill_id))
        self.changed()

    def _cancel_fill(self, fill: int) -> None:
        self.ink.corners = None
        self.erase(fill)

    def end_fill(self) -> None:
        if self.ink.corners is not None:
            if fill := self.ink.end_fill(paint_of(self.pen["fillcolor"])):
                self.log.append((Body.erase, fill))
            self.changed()

    def erase(self, item: int) -> None:
        self.ink.erase(item)
        self.changed()

    def dot(self, size: float, colour: str) -> None:
        # On a desktop a dot is a step of no length, which leaves the position as floats.
        before = (self.x, self.y)
        self.x, self.y = self.x + self.direction[0] * 0, self.y + self.direction[1] * 0
        points = (self.x, self.y, self.x, self.y)
        dot = self.ink.put("line", new_id(), paint_of(colour), width_of(size), points)
        self.ink.lift()
        self.ink.pass_through(self.x, self.y)
        self.log.append((Body._erase_dot, dot, *before))
        self.linger(3 + (colour != self.pen["pencolor"]) + (not self.pen["pendown"]))

    def _erase_dot(self, dot: int, x: float, y: float) -> None:
        self.x, self.y = x, y
        self.ink.forget_corner()
        self.erase(dot)

    def stamp(self) -> int:
        stamp = new_id()
        self.put_figure(stamp, stamp)
        self.ink.keep_stamp(stamp)
        self.log.append((Body.erase, stamp))
        if self.stage.tracing == 1:
            self.stage.flush()
        return stamp

    def clear_stamps(self, stamps: list[int]) -> None:
        for stamp in stamps:
            if stamp in self.ink.stamps:
                self.ink.erase(stamp)
                if (Body.erase, stamp) in self.history:
                    self.history.remove((Body.erase, stamp))
        self.changed()

    def clear(self) -> None:
        self.ink.clear()
        self.remember(self.undo_size)
        self.changed()
        self.linger(1)

    def reset(self) -> None:
        self.x = self.y = 0.0
        self.direction = self._first_direction()
        self.take_pen(NEW_PEN | {"resizemode": self.pen["resizemode"]})
        self.clear()

    def twin(self) -> "Body":
        """In the same place and state, with no drawing of its own yet."""
        twin = Body(self.stage, self.shape_name, self.undo_size)
        twin.remember(self.history.maxlen)
        twin.take_pen(self.pen)
        for name in "x y direction full_turn degrees_per_unit is_logo sense zero".split():
            setattr(twin, name, getattr(self, name))
        if self.ink.corners is not None:
            twin.ink.begin_fill(self.x, self.y)
            twin.ink.corners = self.ink.corners[:]
        twin.ink.poly = self.ink.poly and self.ink.poly[:]
        twin.ink.records_poly = self.ink.records_poly
        self.ink.lift()
        return twin
