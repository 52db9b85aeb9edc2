"""The screen's methods. With no argument, most tell the present setting."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from recess_run import console
from recess_run.mistakes import explained

from ._bindings import Bindings, button_pattern, key_pattern
from ._colours import as_given, from_arguments
from ._errors import TclError, TurtleGraphicsError
from ._saving import save_new
from ._shapes import Picture, Shape
from ._stage import Stage, closed_error
from ._tk import ScrolledCanvas

OnPoint = Callable[[float, float], object]
Action = Callable[[], object]

WORLD_MARGIN = 20


def _check_function(fun: object) -> None:
    if fun is not None and not callable(fun):
        error = TypeError(f"'{type(fun).__name__}' object is not callable")
        raise explained(error, "notFunction", "")


def bind_mouse(
    stage: Stage, bindings: Bindings, kind: str, fun: OnPoint | None, button: int, add: object
) -> None:
    pattern = button_pattern(kind, button)
    _check_function(fun)
    bindings.bind(pattern, fun and (lambda event: fun(*stage.point_at(event.x, event.y))), add)
    stage.events.describe()


def _bind_key(stage: Stage, kind: str, fun: Action | None, key: object) -> None:
    try:
        pattern = key_pattern(kind, key)
    except TclError:
        if fun is None:
            return
        raise
    _check_function(fun)
    stage.events.of_canvas.bind(pattern, fun and (lambda _event: fun()))
    stage.events.describe()


def check_running() -> None:
    """As on a desktop, the first use after `bye()` fails, and the next opens a new window."""
    if not TurtleScreen._RUNNING:
        TurtleScreen._RUNNING = True
        raise closed_error()


class TurtleScreen:
    """What turtles draw on."""

    __module__ = "turtle"
    _RUNNING: bool = True

    def __init__(
        self, cv: ScrolledCanvas, mode: str = "standard", colormode: float = 1.0, delay: int = 10
    ) -> None:
        self.cv = cv
        self.canvwidth, self.canvheight = cv.canvwidth, cv.canvheight
        cv._screen = self
        stage = self._stage = cv._stage
        self._shapes = stage.shapes
        TurtleScreen.clear(self)
        stage.mode, stage.colour_mode, stage.delay = mode, colormode, delay

    xscale = property(lambda self: self._stage.scale[0])
    yscale = property(lambda self: self._stage.scale[1])
    _turtles = property(lambda self: self.turtles())

    def clear(self) -> None:
        """Removes all drawings, turtles and bindings, and makes the screen white."""
        self._stage.events.of_canvas.clear()
        self._stage.clear()
        self._backdrop_name = "nopic"
        self._own_turtle: Any = None
        """The one that the module's functions move."""

    def reset(self) -> None:
        """Resets every turtle."""
        for turtle in self.turtles():
            turtle._innards.take_mode()
            turtle.reset()

    def turtles(self) -> list[Any]:
        """The turtles on the screen."""
        return list(self._stage.turtles.values())

    def mode(self, mode: str | None = None) -> str | None:
        """One of "standard", "logo" and "world". Setting it resets every turtle."""
        stage = self._stage
        if mode is None:
            return stage.mode
        if mode.lower() not in ("standard", "logo", "world"):
            raise TurtleGraphicsError(f"No turtle-graphics-mode {mode.lower()}")
        stage.mode = mode.lower()
        if stage.mode != "world":
            stage.scale, stage.centre = (1.0, 1.0), (0.0, 0.0)
            stage.show_view()
        return self.reset()

    def setworldcoordinates(self, llx: float, lly: float, urx: float, ury: float) -> None:
        """Gives the coordinates of the window's lower left and upper right corners."""
        stage = self._stage
        if stage.mode != "world":
            self.mode("world")
        self.canvwidth, self.canvheight = (max(1, side - WORLD_MARGIN) for side in stage.size)
        stage.scale = (self.canvwidth / float(urx - llx), self.canvheight / float(ury - lly))
        stage.centre = ((llx + urx) / 2, (lly + ury) / 2)
        stage.changed |= dict.fromkeys(turtle._innards for turtle in self.turtles())
        stage.show_view()
        stage.update()

    def screensize(
        self, canvwidth: int | None = None, canvheight: int | None = None, bg: str | None = None
    ) -> tuple[int, int] | None:
        """The size of the area that a desktop can scroll over. `setup` sizes the window."""
        if canvwidth is None and canvheight is None and bg is None:
            return self.canvwidth, self.canvheight
        self.canvwidth, self.canvheight = canvwidth or self.canvwidth, canvheight or self.canvheight
        if bg:
            self.cv.config(bg=bg)
        return None

    def window_width(self) -> int:
        """The window's width in pixels."""
        return self._stage.size[0]

    def window_height(self) -> int:
        """The window's height in pixels."""
        return self._stage.size[1]

    def colormode(self, cmode: float | None = None) -> float | None:
        """Whether red, green and blue go up to 1.0 or to 255."""
        if cmode is None:
            return self._stage.colour_mode
        if cmode in (1, 255):
            self._stage.colour_mode = 1.0 if cmode == 1 else 255
        return None

    def bgcolor(self, *args: Any) -> Any:
        """The background's colour."""
        stage = self._stage
        if not args:
            return as_given(stage.background, stage.colour_mode)
        self.cv.config(bg=from_arguments(args, stage.colour_mode))
        return stage.refresh()

    def bgpic(self, picname: str | None = None) -> str | None:
        """The picture behind the drawing, or "nopic"."""
        if picname is None:
            return self._backdrop_name
        self._stage.backdrop = "" if picname == "nopic" else Picture(picname).path
        self._backdrop_name = picname
        return self._stage.show_view()

    def register_shape(self, name: str, shape: Any = None) -> None:
        """Adds a shape for turtles: a picture's file, a tuple of corners, or a Shape."""
        if shape is None or isinstance(shape, str):
            shape = Shape("image", Picture(name if shape is None else shape))
        self._stage.shapes[name] = shape if isinstance(shape, Shape) else Shape("polygon", shape)

    def getshapes(self) -> list[str]:
        """The names of the shapes that a turtle can have."""
        return sorted(self._stage.shapes)

    def tracer(self, n: int | None = None, delay: int | None = None) -> int | None:
        """Shows only every n-th step. At 0, nothing is shown until `update()`."""
        stage = self._stage
        if n is None:
            return stage.tracing
        stage.tracing, stage.skipped = int(n), 0
        if delay is not None:
            stage.delay = int(delay)
        return stage.update() if stage.tracing else None

    def delay(self, delay: int | None = None) -> int | None:
        """The milliseconds between the steps of the animation."""
        if delay is None:
            return self._stage.delay
        self._stage.delay = int(delay)
        return None

    def update(self) -> None:
        """Shows all that has been drawn, and answers keys, clicks and timers."""
        self._stage.update()

    @contextmanager
    def no_animation(self) -> Iterator[None]:
        """Shows what a `with` block draws only at its end."""
        tracing = self._stage.tracing
        self.tracer(0)
        try:
            yield
        finally:
            self.tracer(tracing)

    def listen(self, xdummy: object = None, ydummy: object = None) -> None:
        """Lets the screen hear keys."""
        self.cv.focus_force()

    def onkey(self, fun: Action | None, key: str) -> None:
        """Calls `fun()` when a key comes up."""
        _bind_key(self._stage, "KeyRelease", fun, key)

    def onkeypress(self, fun: Action | None, key: str | None = None) -> None:
        """Calls `fun()` when a key, or with none named any key, goes down."""
        _bind_key(self._stage, "KeyPress", fun, "" if key is None else key)

    def onclick(self, fun: OnPoint | None, btn: int = 1, add: object = None) -> None:
        """Calls `fun(x, y)` at a click. Button 1 is the left, 2 the middle and 3 the right."""
        bind_mouse(self._stage, self._stage.events.of_canvas, "ButtonPress", fun, btn, add)

    def ontimer(self, fun: Action | None, t: int = 0) -> None:
        """Calls `fun()` once, after `t` milliseconds."""
        _check_function(fun)
        self.cv.after(t, fun)

    def mainloop(self) -> None:
        """Answers keys, clicks and timers until the window is closed."""
        self._stage.mainloop()

    def textinput(self, title: str, prompt: str) -> str | None:
        """Asks for some text. Gives None if the question is cancelled."""
        self._stage.flush()
        return console.dialog(str(title), str(prompt))

    def numinput(
        self,
        title: str,
        prompt: str,
        default: float | None = None,
        minval: float | None = None,
        maxval: float | None = None,
    ) -> float | None:
        """Asks until it gets a number within the limits. Gives None if that is cancelled."""
        self._stage.flush()
        limits = [f"{sign} {n}" for sign, n in (("≥", minval), ("≤", maxval)) if n is not None]
        question, offer = str(prompt), "" if default is None else str(default)
        while (answer := console.dialog(str(title), question, offer)) is not None:
            question = f"{prompt} ({', '.join(limits) or '1, 2, 3…'})"
            try:
                number = float(answer)
            except ValueError:
                continue
            if (minval is None or number >= minval) and (maxval is None or number <= maxval):
                return number
        return None

    def getcanvas(self) -> ScrolledCanvas:
        """What stands here for Tk's canvas."""
        return self.cv

    def save(self, filename: str, *, overwrite: bool = False) -> None:
        """Writes the drawing to a PostScript file."""
        save_new(self._stage, filename, overwrite)

    clearscreen = clear
    resetscreen = reset
    addshape = register_shape
    onkeyrelease = onkey
    onscreenclick = onclick
