# ruff: noqa: F401
# pyright: reportUnsupportedDunderAll=false
"""Turtle graphics, as in Python's standard library.

Every method of a turtle and of the screen is also a function here. They act on one turtle and one
screen, which are made at first use.
"""

import re
from collections.abc import Callable
from typing import Any

from recess_run.mistakes import Unsupported, unsupported
from recess_runtime import show_as

from ._errors import TclError, Terminator, TurtleGraphicsError
from ._moving import TNavigator
from ._screen import TurtleScreen, check_running
from ._shapes import Shape
from ._styling import TPen
from ._tk import ScrolledCanvas
from ._turtle import RawTurtle, Turtle
from ._vector import Vec2D
from ._window import Screen, _Screen

Pen = Turtle
RawPen = RawTurtle

TK: Any = Unsupported("tkinter")
TK.TclError = TclError

_ENDINGS = ("mainloop", "bye", "exitonclick")


def write_docstringdict(filename: str = "turtle_docstringdict") -> None:
    """Writes the methods' descriptions to a Python file, for translating."""
    texts = {f"_Screen.{name}": getattr(_Screen, name).__doc__ for name in _SCREEN_FUNCTIONS}
    texts |= {f"Turtle.{name}": getattr(Turtle, name).__doc__ for name in _TURTLE_FUNCTIONS}
    with open(f"{filename}.py", "w", encoding="utf-8") as file:
        entries = (f"    {name!r}: {text!r},\n" for name, text in texts.items())
        file.writelines(["docsdict = {\n", *entries, "}\n"])


def _own_screen(name: str) -> _Screen:
    if name in _ENDINGS and _Screen._open:
        return _Screen._open
    check_running()
    return Screen()


def _own_turtle(name: str) -> Turtle:
    screen = _own_screen(name)
    if screen._own_turtle is None:
        screen._own_turtle = Turtle()
    return screen._own_turtle


def _without_self(message: str) -> str:
    """Python's complaint about a method's arguments, as it would be of a function's."""
    message = re.sub(r"^\w+\.", "", message)
    if " takes " in message:
        message = re.sub(r"\b\d+\b", lambda number: str(int(number[0]) - 1), message)
        message = message.replace("takes 0 positional argument ", "takes 0 positional arguments ")
        message = message.replace("takes 1 positional arguments", "takes 1 positional argument")
    return message.replace("but 1 were", "but 1 was")


def _function(name: str, kind: type, owner: Callable[[str], object]) -> Callable[..., Any]:
    def function(*arguments: Any, **keywords: Any) -> Any:
        try:
            return getattr(owner(name), name)(*arguments, **keywords)
        except TypeError as error:
            if error.__traceback__ and not error.__traceback__.tb_next:
                error.args = (_without_self(str(error)),)
            raise

    function.__name__ = function.__qualname__ = name
    function.__doc__ = getattr(kind, name).__doc__
    return function


def _methods(kind: type) -> list[str]:
    return [name for name in dir(kind) if name[0] != "_" and callable(getattr(kind, name))]


_TURTLE_FUNCTIONS = _methods(Turtle)
_SCREEN_FUNCTIONS = [name for name in _methods(_Screen) if name not in _TURTLE_FUNCTIONS]
globals().update({name: _function(name, Turtle, _own_turtle) for name in _TURTLE_FUNCTIONS})
globals().update({name: _function(name, _Screen, _own_screen) for name in _SCREEN_FUNCTIONS})
done = _function("mainloop", _Screen, _own_screen)

__all__ = [
    *"ScrolledCanvas TurtleScreen Screen RawTurtle Turtle RawPen Pen Shape Vec2D".split(),
    *"Terminator done write_docstringdict".split(),
    *_TURTLE_FUNCTIONS,
    *_SCREEN_FUNCTIONS,
]


def __getattr__(name: str) -> object:
    if name in ("Canvas", "TurtleScreenBase", "Tbuffer", "simpledialog", "_CFG", "_Root"):
        raise unsupported(f"turtle.{name}")
    raise AttributeError(f"module 'turtle' has no attribute '{name}'")


show_as(Vec2D, lambda point: repr(point) if {*map(type, point)} <= {int, float} else "<Vec2D>")
show_as(_Screen, lambda screen: "<Screen {}×{}>".format(*screen._stage.size))
