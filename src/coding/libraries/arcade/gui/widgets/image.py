"""Widgets that show a texture or a sprite."""

from typing import Any

from ..surface import Surface
from ._base import UIWidget


class UIImage(UIWidget):
    def __init__(
        self,
        *,
        texture: Any,
        width: float | None = None,
        height: float | None = None,
        angle: float = 0,
        alpha: int = 255,
        **kwargs: Any,
    ) -> None:
        super().__init__(width=width or texture.width, height=height or texture.height, **kwargs)
        self.texture, self.angle, self.alpha = texture, angle, alpha

    def do_render(self, surface: Surface) -> None:
        surface.limit(*self._content(), clipped=False)
        width, height = self.content_size
        if self.texture:
            surface.draw_texture(0, 0, width, height, self.texture, self.angle, self.alpha)


class UISpriteWidget(UIWidget):
    def __init__(self, *, sprite: Any = None, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._sprite = sprite

    def on_update(self, dt: float) -> None:
        if self._sprite is not None:
            self._sprite.update()
            self._sprite.update_animation(dt)

    def do_render(self, surface: Surface) -> None:
        self.prepare_render(surface)
        if self._sprite is not None:
            surface.draw_sprite(0, 0, self.content_width, self.content_height, self._sprite)
