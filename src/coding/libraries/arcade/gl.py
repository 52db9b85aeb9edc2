"""Only the names of the two texture filters. There is no OpenGL, and so no shaders."""

from typing import NoReturn

from pyglet.gl import GL_LINEAR as LINEAR
from pyglet.gl import GL_NEAREST as NEAREST
from recess_run.mistakes import unsupported


def __getattr__(name: str) -> NoReturn:
    raise AttributeError(name) if name.startswith("__") else unsupported(f"arcade.gl.{name}")


class Context:
    """A window's `ctx`."""

    NEAREST = NEAREST
    LINEAR = LINEAR

    def __getattr__(self, name: str) -> NoReturn:
        raise AttributeError(name) if name.startswith("__") else unsupported(f"Window.ctx.{name}")
