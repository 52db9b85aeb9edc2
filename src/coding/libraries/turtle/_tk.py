"""The parts of Tk's canvas and window that turtle programs reach for. Any other says so."""

import re
from collections.abc import Callable
from typing import Any, Self

from recess_run import waiting
from recess_run.mistakes import explained, unsupported

from ._bindings import Bindings, Handler, parse_pattern
from ._colours import paint_of
from ._errors import TclError
from ._saving import postscript
from ._stage import MONITOR, Stage

FRAME_OPTIONS = {"cursor", "bd", "borderwidth", "highlightthickness", "relief"}


def _no_meaning_in_a_page(*_arguments: object, **_options: object) -> None:
    """For requests to a window manager, which a desktop is also free to ignore."""


class Widget:
    _stage: Stage
    _bindings: Bindings
    master: Any = None

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        raise unsupported(f"tkinter's {name}")

    def bind(self, sequence: str, func: Handler | None, add: object = None) -> None:
        self._bindings.bind(parse_pattern(sequence), func, add)
        self._stage.events.describe()

    def unbind(self, sequence: str, funcid: object = None) -> None:
        self.bind(sequence, None)

    def bind_all(self, sequence: str, func: Handler | None, add: object = None) -> None:
        self.winfo_toplevel().bind(sequence, func, add)

    def unbind_all(self, sequence: str) -> None:
        self.bind_all(sequence, None)

    def after(self, ms: int, func: Callable[..., object] | None = None, *args: object) -> Any:
        if func is None:
            return waiting.sleep(max(0, int(ms)) / 1000)
        return f"after#{self._stage.events.after(ms, lambda: func(*args))}"

    def after_idle(self, func: Callable[..., object], *args: object) -> str:
        return self.after(0, func, *args)

    def after_cancel(self, id: str) -> None:
        self._stage.events.cancel(int(id.removeprefix("after#")))

    def update(self) -> None:
        self._stage.update()

    def update_idletasks(self) -> None:
        self._stage.flush()

    def mainloop(self, n: int = 0) -> None:
        self._stage.mainloop()

    def destroy(self) -> None:
        self._stage.close()

    def focus_force(self) -> None:
        self._stage.events.listening = True
        self._stage.events.describe()

    def config(self, **options: Any) -> None:
        for name, value in options.items():
            if name in ("bg", "background"):
                if not paint_of(value):
                    raise explained(TclError('unknown color name ""'), "colour", "")
                self._stage.background = value
                self._stage.show_view()
            elif name not in FRAME_OPTIONS:
                raise unsupported(f"tkinter's {name}")

    def winfo_toplevel(self) -> "Window":
        return self.master or self  # pyright: ignore[reportReturnType]

    def winfo_exists(self) -> int:
        return int(not self._stage.closed)

    def winfo_width(self) -> int:
        return self._stage.size[0]

    def winfo_height(self) -> int:
        return self._stage.size[1]

    def winfo_screenwidth(self) -> int:
        return MONITOR[0]

    def winfo_screenheight(self) -> int:
        return MONITOR[1]

    def winfo_rootx(self) -> int:
        """The window is in the desktop's corner."""
        return 0

    def winfo_pointerxy(self) -> tuple[int, int]:
        return self._stage.events.pointer or (self.winfo_width() // 2, self.winfo_height() // 2)

    def winfo_pointerx(self) -> int:
        return self.winfo_pointerxy()[0]

    def winfo_pointery(self) -> int:
        return self.winfo_pointerxy()[1]

    def winfo_rgb(self, color: str) -> tuple[int, ...]:
        return tuple(part * 257 for part in bytes.fromhex(paint_of(color)[1:]))

    quit = destroy
    focus = focus_set = focus_force
    configure = config
    winfo_rooty = winfo_x = winfo_y = winfo_rootx


class Window(Widget):
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._bindings = stage.events.of_window

    def title(self, string: object = None) -> str | None:
        events = self._stage.events
        if string is None:
            return events.title
        events.title = str(string)
        return events.describe()

    def geometry(self, newGeometry: str | None = None) -> str | None:
        if newGeometry is None:
            return f"{self.winfo_width()}x{self.winfo_height()}+0+0"
        if size := re.match(r"(\d+)x(\d+)", newGeometry):
            self._stage.resize(int(size[1]), int(size[2]))
        return None

    def call(self, *words: object) -> None:
        """Programs keep their window on top with `call("wm", "attributes", …)`."""
        if words[:1] != ("wm",):
            raise unsupported("tkinter's call")

    resizable = protocol = attributes = wm_attributes = state = _no_meaning_in_a_page
    minsize = maxsize = lift = deiconify = iconbitmap = overrideredirect = _no_meaning_in_a_page


class ScrolledCanvas(Widget):
    """The canvas in the program's window. There is only ever one window."""

    __module__ = "turtle"

    def __init__(
        self,
        master: object,
        width: int = 500,
        height: int = 350,
        canvwidth: int = 600,
        canvheight: int = 500,
    ) -> None:
        if Stage.current:
            raise unsupported("A second ScrolledCanvas")
        self._attach(Stage(), canvwidth, canvheight)
        self._stage.resize(width, height)

    @classmethod
    def _in(cls, stage: Stage, canvwidth: int, canvheight: int) -> Self:
        canvas = cls.__new__(cls)
        canvas._attach(stage, canvwidth, canvheight)
        return canvas

    def _attach(self, stage: Stage, canvwidth: int, canvheight: int) -> None:
        self._stage = stage
        self._bindings = stage.events.of_canvas
        self._screen: Any = None
        self._canvas = stage.events.widget = self
        self._rootwindow = self.master = Window(stage)
        self.canvwidth, self.canvheight = canvwidth, canvheight

    def canvasx(self, screenx: float) -> float:
        return self._stage.point_at(screenx, 0)[0] * self._stage.scale[0]

    def canvasy(self, screeny: float) -> float:
        return -self._stage.point_at(0, screeny)[1] * self._stage.scale[1]

    def postscript(self, file: str | None = None, colormode: str = "color", **area: float) -> str:
        """Always in colour, and of the whole window."""
        return postscript(self._stage, file)

    pack = grid = _no_meaning_in_a_page
