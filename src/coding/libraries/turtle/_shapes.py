"""What a turtle can look like. A polygon points up, along its y axis."""

import os
from collections.abc import Iterable, Sequence
from typing import Any

from recess_run import media
from recess_run.mistakes import explained, explained_like

from ._errors import TclError, TurtleGraphicsError

Polygon = Sequence[Sequence[float]]

# fmt: off
POLYGONS: dict[str, Polygon] = {
    "arrow": ((-10, 0), (10, 0), (0, 10)),
    "circle": (
        (10, 0), (9.51, 3.09), (8.09, 5.88), (5.88, 8.09), (3.09, 9.51),
        (0, 10), (-3.09, 9.51), (-5.88, 8.09), (-8.09, 5.88), (-9.51, 3.09),
        (-10, 0), (-9.51, -3.09), (-8.09, -5.88), (-5.88, -8.09), (-3.09, -9.51),
        (-0.0, -10.0), (3.09, -9.51), (5.88, -8.09), (8.09, -5.88), (9.51, -3.09),
    ),
    "classic": ((0, 0), (-5, -9), (0, -7), (5, -9)),
    "square": ((10, -10), (10, 10), (-10, 10), (-10, -10)),
    "triangle": ((10, -5.77), (0, 11.55), (-10, -5.77)),
    "turtle": (
        (0, 16), (-2, 14), (-1, 10), (-4, 7), (-7, 9), (-9, 8), (-6, 5), (-7, 1),
        (-5, -3), (-8, -6), (-6, -8), (-4, -5), (0, -7), (4, -5), (6, -8), (8, -6),
        (5, -3), (7, 1), (6, 5), (9, 8), (7, 9), (4, 7), (1, 10), (2, 14),
    ),
}
# fmt: on


class Picture:
    """One of the project's pictures or, with no name, the blank one."""

    def __init__(self, name: str | os.PathLike[str] | None = None) -> None:
        self.path, self.width, self.height = "", 0, 0
        if name is None:
            return
        name = os.fspath(name)
        try:
            self.path = media.find(name, "image")
            self.width, self.height = media.picture_size(self.path)
        except FileNotFoundError as absent:
            error = TclError(f'couldn\'t open "{name}": no such file or directory')
            raise explained_like(error, absent) from None
        except OSError:
            error = TclError(f'couldn\'t recognize data in image file "{name}"')
            raise media.unreadable(error, name) from None


class Shape:
    """A "polygon" of points, an "image" by its file's name, or a "compound" of polygons."""

    __module__ = "turtle"

    def __init__(self, type_: str, data: Any = None) -> None:
        if type_ == "polygon":
            data = tuple(data)
        elif type_ == "image":
            data = data if isinstance(data, Picture) else Picture(data)
        elif type_ == "compound":
            data = []
        else:
            raise TurtleGraphicsError(f"There is no shape type {type_}")
        self._type = type_
        self._data: Any = data

    def addcomponent(self, poly: Polygon, fill: str, outline: str | None = None) -> None:
        """Adds a polygon to a compound shape."""
        if self._type != "compound":
            raise TurtleGraphicsError(f"Cannot add component to {self._type} Shape")
        self._data.append([poly, fill, fill if outline is None else outline])


def built_in_shapes() -> dict[str, Shape]:
    shapes = {name: Shape("polygon", points) for name, points in POLYGONS.items()}
    return shapes | {"blank": Shape("image", Picture())}


def no_such_shape(name: object, known: Iterable[str]) -> Exception:
    error = TurtleGraphicsError(f"There is no shape named {name}")
    is_file = os.path.isfile(str(name))
    return explained(error, "shapeNotAdded" if is_file else "shape", str(name), known)
