"""Buttons: flat ones, and those made of pictures."""

from dataclasses import dataclass
from typing import Any

from ..._version import IS_THREE
from ...text import DEFAULT_FONT_NAMES
from ..style import UIStyleBase, UIStyledWidget
from ..surface import Surface, draw_frame
from ._interactive import UIInteractiveWidget
from .text import WHITE, UITextWidget

_BLACK, _CLOUDS, _SILVER = (0, 0, 0), (236, 240, 241), (189, 195, 199)
_MIDNIGHT, _ASPHALT, _CONCRETE = (44, 62, 80), (52, 73, 94), (149, 165, 166)


@dataclass
class UITextureButtonStyle(UIStyleBase):
    font_size: float = 12
    font_name: Any = DEFAULT_FONT_NAMES
    font_color: Any = WHITE


@dataclass
class UIFlatButtonStyle(UITextureButtonStyle):
    bg: Any = _MIDNIGHT
    border: Any = None
    border_width: float = 0


def _flat_style(normal: Any, hover: Any) -> dict[str, Any]:
    return {
        "normal": UIFlatButtonStyle(bg=normal),
        "hover": UIFlatButtonStyle(bg=hover, border=_CONCRETE, border_width=2),
        "press": UIFlatButtonStyle(font_color=_MIDNIGHT, bg=_CLOUDS, border=hover, border_width=2),
        "disabled": UIFlatButtonStyle(font_color=_ASPHALT, bg=_SILVER),
    }


def _named(more: tuple[Any, ...]) -> dict[str, Any]:
    """The last arguments that 2.6's buttons take by position."""
    return dict(zip(("size_hint", "size_hint_min", "size_hint_max", "style"), more, strict=False))


class _Button(UIInteractiveWidget, UIStyledWidget, UITextWidget):
    def prepare_layout(self) -> None:
        look = self.get_current_style()
        self.ui_label.update_font(look.font_name, look.font_size, look.font_color)
        self.ui_label.prepare_layout()

    def do_layout(self) -> None:
        """In 2.6, words that are too long for the button go on in a second line."""
        label = self.ui_label.label
        if not IS_THREE:
            label.multiline, label.width, label.align = True, max(self.width, 1), "center"
            self.ui_label._extent = [self.width, label.content_height]
            self.ui_label.size_hint = None
        super().do_layout()


class UIFlatButton(_Button):
    UIStyle = UIFlatButtonStyle
    DEFAULT_STYLE = _flat_style(_MIDNIGHT, _ASPHALT)
    STYLE_RED = _flat_style((231, 76, 60), (192, 57, 43))
    STYLE_BLUE = _flat_style((52, 152, 219), (41, 128, 185))

    def __init__(
        self,
        x: float = 0,
        y: float = 0,
        width: float = 100,
        height: float = 50,
        text: str = "",
        *more: Any,
        **kwargs: Any,
    ) -> None:
        super().__init__(x, y, width, height, text=text, **_named(more), **kwargs)

    def _style_from_flat(self, style: Any, state: str) -> Any:
        look = UIFlatButtonStyle(
            style.get("font_size", 15),
            style.get("font_name", DEFAULT_FONT_NAMES),
            style.get("font_color", WHITE),
            style.get("bg_color", (21, 19, 21)),
            style.get("border_color"),
            style.get("border_width", 2),
        )
        if state in ("hover", "press"):
            look.border = style.get("border_color_pressed", WHITE)
        if state == "press":
            look.bg = style.get("bg_color_pressed", WHITE)
            look.font_color = style.get("font_color_pressed", _BLACK)
        return look

    def do_render(self, surface: Surface) -> None:
        self.prepare_render(surface)
        look = self.get_current_style()
        surface.clear(look.bg)
        draw_frame(self.content_width, self.content_height, look.border_width, look.border)


class UITextureButton(_Button):
    UIStyle = UITextureButtonStyle
    DEFAULT_STYLE = {
        "normal": UITextureButtonStyle(),
        "hover": UITextureButtonStyle(font_color=_CLOUDS),
        "press": UITextureButtonStyle(font_color=_MIDNIGHT),
        "disabled": UITextureButtonStyle(font_color=_SILVER),
    }

    def __init__(
        self,
        x: float = 0,
        y: float = 0,
        width: float | None = None,
        height: float | None = None,
        texture: Any = None,
        texture_hovered: Any = None,
        texture_pressed: Any = None,
        text: str = "",
        scale: float | None = None,
        *more: Any,
        texture_disabled: Any = None,
        **kwargs: Any,
    ) -> None:
        if texture is None and (width is None or height is None):
            raise ValueError("a button with no texture needs a width and a height")
        for given in (texture, texture_hovered, texture_pressed, texture_disabled):
            if given is not None and not hasattr(given, "size"):
                raise TypeError("a button takes a texture from arcade.load_texture()")
        if scale is not None and texture:
            width, height = texture.width * scale, texture.height * scale
        elif texture:
            width, height = width or texture.width, height or texture.height
        super().__init__(x, y, width, height, text=text, **_named(more), **kwargs)
        self.texture = texture
        self.texture_hovered = texture_hovered
        self.texture_pressed = texture_pressed
        self.texture_disabled = texture_disabled

    def _style_from_flat(self, style: Any, state: str) -> Any:
        font = style.get("font_size", 15), style.get("font_name", DEFAULT_FONT_NAMES)
        return UITextureButtonStyle(*font, style.get("font_color", WHITE))

    def do_render(self, surface: Surface) -> None:
        self.prepare_render(surface)
        special = {
            "hover": self.texture_hovered,
            "press": self.texture_pressed or self.texture_hovered,
            "disabled": self.texture_disabled,
        }
        if texture := special.get(self.get_current_state()) or self.texture:
            surface.draw_texture(0, 0, self.content_width, self.content_height, texture)
