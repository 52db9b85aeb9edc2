"""Only the names of the two texture filters. There is no OpenGL."""

from typing import NoReturn

from recess_run.mistakes import unsupported

GL_NEAREST = 0x2600
GL_LINEAR = 0x2601


def __getattr__(name: str) -> NoReturn:
    raise AttributeError(name) if name.startswith("__") else unsupported(f"pyglet.gl.{name}")
