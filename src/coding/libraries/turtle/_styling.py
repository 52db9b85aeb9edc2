"""A turtle's methods for its pen and its looks. With no argument, most tell the present setting."""

import math
from typing import Any

from ._body import Body
from ._colours import as_given, from_arguments
from ._errors import TurtleGraphicsError
from ._look import Pen, matrix_of, resized, settings_of, width_of
from ._shapes import Polygon

SPEEDS = {"fastest": 0, "fast": 10, "normal": 6, "slow": 3, "slowest": 1}


def _reshape(body: Body, changes: Pen) -> None:
    pen = body.pen | changes
    width_of(pen["outline"])
    body.set_pen(changes | {"matrix": matrix_of(pen)})


def _colour(body: Body, setting: str, arguments: tuple[Any, ...]) -> Any:
    if not arguments:
        return as_given(body.pen[setting], body.stage.colour_mode)
    colour = from_arguments(arguments, body.stage.colour_mode)
    if colour != body.pen[setting]:
        body.set_pen({setting: colour})
    return None


def _tilt_of(body: Body) -> float:
    degrees = -math.degrees(body.pen["tilt"]) * body.sense
    return (degrees / body.degrees_per_unit) % body.full_turn


def _set_tilt(body: Body, angle: float) -> None:
    tilt = math.radians(-angle * body.degrees_per_unit * body.sense) % math.tau
    _reshape(body, {"resizemode": "user", "tilt": tilt})


class TPen:
    _innards: Body

    def pendown(self) -> None:
        """Draws when it moves."""
        if not self._innards.pen["pendown"]:
            self._innards.set_pen({"pendown": True})

    def penup(self) -> None:
        """Does not draw when it moves."""
        if self._innards.pen["pendown"]:
            self._innards.set_pen({"pendown": False})

    def isdown(self) -> bool:
        """Whether the pen is down."""
        return self._innards.pen["pendown"]

    def pensize(self, width: float | None = None) -> float | None:
        """The line's thickness."""
        if width is None:
            return self._innards.pen["pensize"]
        return self._innards.set_pen({"pensize": width})

    def speed(self, speed: Any = None) -> int | None:
        """From 1, the slowest, to 10. At 0 the turtle jumps."""
        if speed is None:
            return self._innards.pen["speed"]
        if speed in SPEEDS:
            return self._innards.set_pen({"speed": SPEEDS[speed]})
        return self._innards.set_pen({"speed": int(round(speed)) if 0.5 < speed < 10.5 else 0})

    def pencolor(self, *args: Any) -> Any:
        """The line's colour: a name, "#rrggbb", or red, green and blue."""
        return _colour(self._innards, "pencolor", args)

    def fillcolor(self, *args: Any) -> Any:
        """The colour of fills: a name, "#rrggbb", or red, green and blue."""
        return _colour(self._innards, "fillcolor", args)

    def color(self, *args: Any) -> Any:
        """One colour for the line and for fills, or one for each."""
        body = self._innards
        if not args:
            return _colour(body, "pencolor", ()), _colour(body, "fillcolor", ())
        mode = body.stage.colour_mode
        first, *others = args
        line = from_arguments(args if len(others) > 1 else first, mode)
        fill = from_arguments(others[0], mode) if len(others) == 1 else line
        return body.set_pen({"pencolor": line, "fillcolor": fill})

    def pen(self, pen: Pen | None = None, **pendict: Any) -> Pen | None:
        """All the pen's settings, as a dictionary."""
        body = self._innards
        settings = {name: value for name, value in body.pen.items() if name != "matrix"}
        if not pen and not pendict:
            return settings
        changes = (pen if isinstance(pen, dict) else {}) | pendict
        for name, value in changes.items():
            if name not in settings:
                raise KeyError(name)
            if name.endswith("color"):
                changes[name] = from_arguments((value,), body.stage.colour_mode)
            elif name == "stretchfactor" and isinstance(value, int | float):
                changes[name] = (value, value)
        if changes.keys() & {"stretchfactor", "shearfactor", "tilt"}:
            return _reshape(body, changes)
        return body.set_pen(changes)

    def showturtle(self) -> None:
        """Makes the turtle visible."""
        self._innards.set_pen({"shown": True})

    def hideturtle(self) -> None:
        """Makes the turtle invisible. It still draws."""
        self._innards.set_pen({"shown": False})

    def isvisible(self) -> bool:
        """Whether the turtle is shown."""
        return self._innards.pen["shown"]

    def shape(self, name: str | None = None) -> str | None:
        """One of the screen's `getshapes()`."""
        if name is None:
            return self._innards.shape_name
        self._innards.wear(name)
        return self._innards.changed()

    def resizemode(self, rmode: str | None = None) -> str | None:
        """What sets the turtle's size: "auto" its pen, "user" `shapesize`, "noresize" nothing."""
        if rmode is None:
            return self._innards.pen["resizemode"]
        if rmode.lower() in ("auto", "user", "noresize"):
            self._innards.set_pen({"resizemode": rmode.lower()})
        return None

    def shapesize(
        self,
        stretch_wid: float | None = None,
        stretch_len: float | None = None,
        outline: float | None = None,
    ) -> tuple[float, float, float] | None:
        """How far the shape is stretched across and along, and its outline's width."""
        pen = self._innards.pen
        across, along = pen["stretchfactor"]
        if stretch_wid is None and stretch_len is None and outline is None:
            return across, along, pen["outline"]
        if stretch_wid == 0 or stretch_len == 0:
            raise TurtleGraphicsError("stretch_wid/stretch_len must not be zero")
        if stretch_wid is not None:
            across = along = stretch_wid
        if stretch_len is not None:
            along = stretch_len
        outline = pen["outline"] if outline is None else outline
        changes = {"resizemode": "user", "stretchfactor": (across, along), "outline": outline}
        return _reshape(self._innards, changes)

    def shearfactor(self, shear: float | None = None) -> float | None:
        """How far the shape is slanted."""
        if shear is None:
            return self._innards.pen["shearfactor"]
        return _reshape(self._innards, {"resizemode": "user", "shearfactor": shear})

    def tiltangle(self, angle: float | None = None) -> float | None:
        """The angle between the shape and the way that the turtle faces."""
        return _tilt_of(self._innards) if angle is None else _set_tilt(self._innards, angle)

    def settiltangle(self, angle: float) -> None:
        """The name that older books have for `tiltangle(angle)`."""
        _set_tilt(self._innards, angle)

    def tilt(self, angle: float) -> None:
        """Turns the shape, but not the way that the turtle moves."""
        _set_tilt(self._innards, angle + _tilt_of(self._innards))

    def shapetransform(
        self,
        t11: float | None = None,
        t12: float | None = None,
        t21: float | None = None,
        t22: float | None = None,
    ) -> tuple[float, ...] | None:
        """The matrix that stretches, slants and tilts the shape."""
        given, present = (t11, t12, t21, t22), self._innards.pen["matrix"]
        if given == (None,) * 4:
            return present
        a, b, c, d = (old if new is None else new for new, old in zip(given, present, strict=True))
        return self._innards.set_pen(settings_of((a, b, c, d)) | {"resizemode": "user"})

    def get_shapepoly(self) -> Polygon | None:
        """The corners of the turtle's shape, if that is one polygon."""
        shape = self._innards.shape
        return resized(shape._data, self._innards.pen) if shape._type == "polygon" else None

    pd = down = pendown
    pu = up = penup
    width = pensize
    st = showturtle
    ht = hideturtle
    turtlesize = shapesize
