"""A turtle's methods for moving, and for telling where it is."""

import math
from typing import Any

from ._body import Body
from ._vector import Vec2D


def _offset(body: Body, x: Any, y: float | None) -> tuple[float, float]:
    """From a turtle to a point, a pair or another turtle."""
    if isinstance(x, TNavigator):
        x, y = x._innards.x, x._innards.y
    elif y is None:
        x, y = Vec2D(*x)
    return x - body.x, y - body.y


class TNavigator:
    _innards: Body

    def forward(self, distance: float) -> None:
        """Moves ahead."""
        self._innards.advance(distance)

    def back(self, distance: float) -> None:
        """Moves backwards, without turning."""
        self._innards.advance(-distance)

    def left(self, angle: float) -> None:
        """Turns anticlockwise."""
        self._innards.turn(angle)

    def right(self, angle: float) -> None:
        """Turns clockwise."""
        self._innards.turn(-angle)

    def goto(self, x: Any, y: float | None = None) -> None:
        """Moves to a point, given as two numbers or a pair, without turning."""
        if y is None:
            x, y = Vec2D(*x)
        self._innards.move(x, y)

    def setx(self, x: float) -> None:
        """Moves left or right, to this x."""
        self._innards.move(x, self._innards.y)

    def sety(self, y: float) -> None:
        """Moves up or down, to this y."""
        self._innards.move(self._innards.x, y)

    def teleport(
        self, x: float | None = None, y: float | None = None, *, fill_gap: bool = False
    ) -> None:
        """Jumps without drawing. A fill ends and starts again there, unless `fill_gap`."""
        body = self._innards
        x, y = body.x if x is None else x, body.y if y is None else y
        _offset(body, x, y)
        was_down = body.pen["pendown"]
        splits_fill = body.ink.corners is not None and not fill_gap
        if was_down:
            body.set_pen({"pendown": False})
        if splits_fill:
            body.end_fill()
        body.x, body.y = x, y
        body.set_pen({"pendown": was_down})
        if splits_fill:
            body.begin_fill()

    def setheading(self, to_angle: float) -> None:
        """Turns to face this way: 0 is east and 90 north, or in "logo" mode north and east."""
        self._innards.face(to_angle)

    def home(self) -> None:
        """Moves to (0, 0), and faces the way it did at first."""
        self.goto(0, 0)
        self.setheading(0)

    def circle(self, radius: float, extent: float | None = None, steps: int | None = None) -> None:
        """Draws a circle, or `extent` degrees of one, round a centre `radius` to the left."""
        self._innards.arc(radius, self._innards.full_turn if extent is None else extent, steps)

    def pos(self) -> Vec2D:
        """Where the turtle is."""
        return Vec2D(self._innards.x, self._innards.y)

    def xcor(self) -> float:
        """The turtle's x."""
        return self._innards.x

    def ycor(self) -> float:
        """The turtle's y."""
        return self._innards.y

    def heading(self) -> float:
        """The way that the turtle faces."""
        return self._innards.angle_of(*self._innards.direction)

    def towards(self, x: Any, y: float | None = None) -> float:
        """The heading that leads to a point or to another turtle."""
        return self._innards.angle_of(*_offset(self._innards, x, y))

    def distance(self, x: Any, y: float | None = None) -> float:
        """How far it is to a point or to another turtle."""
        return math.hypot(*_offset(self._innards, x, y))

    def degrees(self, fullcircle: float = 360.0) -> None:
        """Measures angles so that a whole turn is `fullcircle`."""
        self._innards.measure_angles(fullcircle)

    def radians(self) -> None:
        """Measures angles in radians."""
        self._innards.measure_angles(math.tau)

    fd = forward
    bk = backward = back
    lt = left
    rt = right
    setpos = setposition = goto
    seth = setheading
    position = pos

    @property
    def _position(self) -> Vec2D:
        """Not documented, but programs use it."""
        return Vec2D(self._innards.x, self._innards.y)

    @_position.setter
    def _position(self, point: Vec2D) -> None:
        self._innards.x, self._innards.y = point
