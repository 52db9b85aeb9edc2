"""A switch with a picture for on and another for off."""

from typing import Any

from ..events import UIOnChangeEvent, UIOnClickEvent
from ..property import Property, bind
from ..surface import Surface
from ._interactive import UIInteractiveWidget


class UITextureToggle(UIInteractiveWidget):
    value: Any = Property(False)

    def __init__(
        self,
        *,
        width: float = 100,
        height: float = 50,
        on_texture: Any = None,
        off_texture: Any = None,
        value: bool = False,
        **kwargs: Any,
    ) -> None:
        if on_texture is None or off_texture is None:
            raise ValueError("a toggle needs an on_texture and an off_texture")
        super().__init__(width=width, height=height, **kwargs)
        self.normal_on_tex, self.normal_off_tex = on_texture, off_texture
        self.value = value
        bind(self, "value", self._changed)

    def _click(self, event: UIOnClickEvent) -> None:
        self.value = not self.value
        super()._click(event)

    def _changed(self) -> None:
        self.dispatch_event("on_change", UIOnChangeEvent(self, not self.value, self.value))

    def on_change(self, event: UIOnChangeEvent) -> Any:
        """It was switched."""

    def do_render(self, surface: Surface) -> None:
        self.prepare_render(surface)
        texture = self.normal_on_tex if self.value else self.normal_off_tex
        alpha = 140 if self.disabled else 200 if self.pressed else 255
        surface.draw_texture(0, 0, self.content_width, self.content_height, texture, alpha=alpha)
