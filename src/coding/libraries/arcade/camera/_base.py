"""What all cameras can do."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Self

from pyglet.math import Vec2, Vec3

from .. import _viewing
from ..window_commands import get_window

if TYPE_CHECKING:
    from ..application import Window


class Projector:
    def __init__(self, window: "Window | None" = None) -> None:
        # Programs pass a View here too, where Arcade would only store it.
        self._window = window if hasattr(window, "_game_loop") and window else get_window()

    def _lens(self) -> _viewing.Lens:
        raise NotImplementedError

    def use(self) -> None:
        _viewing.use(self._lens())
        self._window._camera_in_use = self

    @contextmanager
    def activate(self) -> Iterator[Self]:
        before = _viewing.lens, self._window._camera_in_use
        self.use()
        try:
            yield self
        finally:
            _viewing.use(before[0])
            self._window._camera_in_use = before[1]

    def project(self, world_coordinate: Sequence[float]) -> Vec2:
        return Vec2(*self._lens().project(world_coordinate[0], world_coordinate[1]))

    def unproject(self, screen_coordinate: Sequence[float]) -> Vec3:
        return Vec3(*self._lens().unproject(screen_coordinate[0], screen_coordinate[1]))


class DefaultCamera(Projector):
    """Shows the window's own coordinates."""

    def _lens(self) -> _viewing.Lens:
        return _viewing.Lens(1, 0, 0, 1, 0, 0, 0, 0, *self._window.get_size())
