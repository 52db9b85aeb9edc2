"""What one turtle leaves behind: lines, fills, dots, text and stamps."""

from typing import Any

from ._orders import new_id, packed
from ._stage import Stage
from ._vector import Vec2D

MOST_IN_A_STROKE = 43
"""A stroke keeps its depth while it grows. After this many points, Tk's turtle starts another."""
MOST_CORNERS = 100_000
MOST_STAMPS = 50_000


class Stroke:
    """A line of one colour and width."""

    __slots__ = ("id", "owner", "stage", "paint", "width", "points")

    def __init__(self, ink: "Ink", paint: str, width: float, x: float, y: float) -> None:
        self.id, self.owner, self.stage = ink.next_stroke, ink.owner, ink.stage
        self.paint, self.width = paint, width
        self.points = [x, y]

    def send(self) -> None:
        points = self.points
        if len(points) > 2:
            order = ("line", self.id, self.owner, self.paint, self.width, packed(points))
            self.stage.orders.add(order, len(points))
        else:
            self.stage.orders.add(("erase", self.id))


class Ink:
    def __init__(self, stage: Stage, owner: int) -> None:
        self.stage = stage
        self.owner = owner
        self.stroke: Stroke | None = None
        self.next_stroke = new_id()
        self.fill_id = 0
        self.corners: list[float] | None = None
        """Of the shape that is being filled, as x, y, x, y…"""
        self.poly: list[Vec2D] | None = None
        self.records_poly = False
        self.stamps: dict[int, None] = {}

    def put(self, kind: str, item: int, *details: Any, numbers: int = 0) -> int:
        self.stage.orders.add((kind, item, self.owner, *details), numbers)
        return item

    def erase(self, item: int) -> None:
        self.stamps.pop(item, None)
        self.stage.orders.add(("erase", item))

    def clear(self) -> None:
        self.lift()
        self.corners = None
        self.stamps.clear()
        self.stage.orders.add(("clear", self.owner))

    def lift(self) -> None:
        """Ends the stroke. The next will lie over all that is drawn so far."""
        stroke, self.stroke = self.stroke, None
        self.next_stroke = new_id()
        if stroke and stroke in self.stage.changed:
            stroke.send()
            self.stage.changed.pop(stroke, None)

    def line(self, x0: float, y0: float, x: float, y: float, paint: str, width: float) -> Stroke:
        stroke = self.stroke
        if stroke and (stroke.points[-2] != x0 or stroke.points[-1] != y0):
            self.lift()
            stroke = None
        if not stroke:
            stroke = self.stroke = Stroke(self, paint, width, x0, y0)
        stroke.points += (x, y)
        self.stage.changed[stroke] = None
        if len(stroke.points) >= 2 * MOST_IN_A_STROKE:
            self.lift()
        return stroke

    def shorten(self, stroke: Stroke) -> None:
        self.lift()
        if len(stroke.points) > 2:
            del stroke.points[-2:]
        stroke.send()

    def pass_through(self, x: float, y: float) -> None:
        if self.corners is not None and len(self.corners) < 2 * MOST_CORNERS:
            self.corners += (x, y)
        if self.records_poly and self.poly is not None and len(self.poly) < MOST_CORNERS:
            self.poly.append(Vec2D(x, y))

    def forget_corner(self) -> None:
        if self.corners:
            del self.corners[-2:]
        if self.records_poly and self.poly:
            self.poly.pop()
            if not self.poly:
                self.poly, self.records_poly = None, False

    def begin_fill(self, x: float, y: float) -> None:
        """The fill lies under its outline, so it takes its depth now."""
        if self.corners is None:
            self.fill_id = new_id()
        self.corners = [x, y]
        self.lift()

    def end_fill(self, paint: str) -> int | None:
        corners, self.corners = self.corners or [], None
        if len(corners) < 6:
            return None
        return self.put("fill", self.fill_id, paint, packed(corners), numbers=len(corners))

    def keep_stamp(self, stamp: int) -> None:
        self.stamps[stamp] = None
        if len(self.stamps) > MOST_STAMPS:
            self.stamps = dict.fromkeys(list(self.stamps)[MOST_STAMPS // 5 :])
