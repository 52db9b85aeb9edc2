"""The screen that `Screen()` gives, which also has the methods of a window."""

from typing import Any

from ._screen import TurtleScreen
from ._stage import MONITOR, Stage
from ._tk import ScrolledCanvas


class _Screen(TurtleScreen):
    """The screen that has the program's window."""

    __module__ = "turtle"
    _open: "_Screen | None" = None

    def __init__(self) -> None:
        stage = Stage.current
        canvas: Any = stage.events.widget if stage else ScrolledCanvas._in(Stage(), 400, 300)
        super().__init__(canvas)
        self._root = canvas.master
        self._canvas = canvas
        TurtleScreen._RUNNING = True

    def setup(
        self, width: float = 0.5, height: float = 0.75, startx: object = None, starty: object = None
    ) -> None:
        """Sizes the window, in pixels or as fractions of a desktop's screen."""
        width, height = (
            side * whole if isinstance(side, float) and 0 <= side <= 1 else side + 0
            for side, whole in zip((width, height), MONITOR, strict=True)
        )
        self._stage.resize(width, height)
        self._stage.update()

    def title(self, titlestring: str) -> None:
        """Names the window."""
        self._root.title(titlestring)

    def bye(self) -> None:
        """Closes the window. Its last picture stays on show."""
        if not self._stage.closed:
            self._stage.close()
            TurtleScreen._RUNNING = False

    def exitonclick(self) -> None:
        """Answers events until a click closes the window."""
        if not self._stage.closed:
            self.onclick(lambda _x, _y: self.bye())
            self._stage.mainloop()


def Screen() -> _Screen:
    """The one screen. The first call opens its window."""
    if not _Screen._open or _Screen._open._stage.closed:
        _Screen._open = _Screen()
    return _Screen._open
