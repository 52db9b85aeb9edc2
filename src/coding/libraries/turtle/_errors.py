"""The errors that a desktop's turtle raises."""


class TurtleGraphicsError(Exception):
    """An argument that the turtle cannot use."""

    __module__ = "turtle"


class Terminator(Exception):
    """The window has been closed."""

    __module__ = "turtle"


class PlayerQuit(Terminator, SystemExit):
    """A key or a click closed the window under a game's loop. Uncaught, it is the game's end."""


class TclError(Exception):
    """What Tk itself refuses on a desktop."""

    __module__ = "_tkinter"
