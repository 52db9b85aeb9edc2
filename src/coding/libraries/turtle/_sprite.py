"""A turtle as it is seen and clicked."""

import math
from typing import Any

from ._bindings import Bindings
from ._look import NEW_PEN, Part, parts_of, touches
from ._orders import new_id
from ._shapes import Shape, no_such_shape
from ._stage import Stage

REACH = 2
"""How many pixels a click may miss a turtle by."""


class Sprite:
    def __init__(self, stage: Stage, shape: str) -> None:
        self.stage = stage
        self._on_show = False
        self.id = self.depth = new_id()
        self.x: float = 0.0
        self.y: float = 0.0
        self.direction = (1.0, 0.0)
        self.pen = NEW_PEN
        self.bindings = Bindings()
        self._made_at = self.id
        self._parts: tuple[object, Shape | None, list[Part]] = (None, None, [])
        self.shape_name = "classic"
        self.wear(shape)

    def __del__(self) -> None:
        if self._on_show:
            self.stage.orders.add_quietly(("leave", self.id))

    @property
    def shape(self) -> Shape:
        return self.stage.shapes[self.shape_name]

    def wear(self, name: str) -> None:
        """As in Tk, a picture stays at the depth where it was put on."""
        if name not in self.stage.shapes:
            raise no_such_shape(name, self.stage.shapes)
        kind = self.shape._type
        self.shape_name = name
        if self.shape._type != kind:
            self._made_at = self.depth = new_id()

    def changed(self) -> None:
        """Shows the turtle as it is now, if the tracer is on."""
        stage = self.stage
        stage.changed[self] = None
        if stage.tracing == 1:
            self.depth = new_id()
        stage.frame()

    def stacking(self) -> tuple[int, int]:
        if self.shape._type == "image":
            return self._made_at, self.id
        return max(self.depth, self.stage.turtle_depth), self.id

    def _is_seen(self) -> bool:
        is_blank = self.shape._type == "image" and not self.shape._data.path
        return self.pen["shown"] and self._made_at > self.stage.cleared_at and not is_blank

    def _facing(self) -> tuple[float, float]:
        """Its direction on the screen, where the two axes may have different scales."""
        across, up = self.stage.scale
        if across == up:
            return self.direction
        dx, dy = self.direction[0], self.direction[1] * up / across
        length = math.hypot(dx, dy)
        return dx / length, dy / length

    def parts(self) -> list[Part]:
        pen, shape, parts = self._parts
        if pen is not self.pen or shape is not self.shape or self.shape._type == "compound":
            parts = parts_of(self.shape, self.pen, self.stage.colour_mode)
            self._parts = (self.pen, self.shape, parts)
        return parts

    def put_figure(self, item: int, depth: int) -> None:
        place = (item, self.id, depth, self.x, self.y)
        if self.shape._type == "image":
            self.stage.orders.add(("picture", *place, self.shape._data.path))
        else:
            parts = self.parts()
            order: tuple[Any, ...] = ("figure", *place, *self._facing(), parts)
            self.stage.orders.add(order, sum([len(part[0]) for part in parts]))

    def send(self) -> None:
        if self._is_seen():
            self._on_show = True
            self.put_figure(self.id, self.stacking()[0])
        elif self._on_show:
            self._on_show = False
            self.stage.orders.add(("erase", self.id))

    def covers(self, x: float, y: float) -> bool:
        """Whether it is at this pixel of the window."""
        if not self._is_seen():
            return False
        x, y = self.stage.point_at(x, y)
        right, up = (x - self.x) * self.stage.scale[0], (y - self.y) * self.stage.scale[1]
        if self.shape._type == "image":
            picture = self.shape._data
            return abs(right) <= picture.width / 2 + REACH and abs(up) <= picture.height / 2 + REACH
        dx, dy = self._facing()
        aside, ahead = right * dy - up * dx, right * dx + up * dy
        return any(touches(part[0], aside, ahead, REACH + part[3] / 2) for part in self.parts())
