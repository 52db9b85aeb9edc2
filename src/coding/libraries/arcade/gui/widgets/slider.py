"""A knob that is dragged along a track to choose a number."""

from dataclasses import InitVar, dataclass
from typing import Any

from ..._version import IS_THREE
from ...draw.rectangles import draw_lbwh_rectangle_filled
from ...draw.shapes import draw_circle_filled, draw_circle_outline
from ..events import UIMouseDragEvent, UIMousePressEvent, UIOnChangeEvent
from ..property import Property
from ..style import UIStyleBase, UIStyledWidget
from ..surface import Surface
from ._interactive import UIInteractiveWidget

_BLUE, _BRIGHT_BLUE, _SILVER = (41, 128, 185), (52, 152, 219), (189, 195, 199)


@dataclass
class UISliderStyle(UIStyleBase):
    bg: Any = (236, 240, 241)
    border: Any = (44, 62, 80)
    border_width: float = 2
    filled_track: Any = (44, 62, 80)
    unfilled_track: Any = _SILVER
    filled_step: Any = _BRIGHT_BLUE
    unfilled_step: Any = _BRIGHT_BLUE
    # What the first previews of Arcade 3 called the tracks.
    filled_bar: InitVar[Any] = None
    unfilled_bar: InitVar[Any] = None

    def __post_init__(self, filled_bar: Any, unfilled_bar: Any) -> None:
        self.filled_track = filled_bar or self.filled_track
        self.unfilled_track = unfilled_bar or self.unfilled_track


class UISlider(UIInteractiveWidget, UIStyledWidget):
    UIStyle = UISliderStyle
    DEFAULT_STYLE = {
        "normal": UISliderStyle(),
        "hover": UISliderStyle(border=_BRIGHT_BLUE, filled_track=_BRIGHT_BLUE),
        "press": UISliderStyle(bg=_BRIGHT_BLUE, border=_BLUE, filled_track=_BRIGHT_BLUE),
        "disabled": UISliderStyle(bg=_SILVER, border=_SILVER, filled_track=(127, 140, 141)),
    }
    value: Any = Property(0)

    def __init__(
        self,
        *,
        value: float = 0,
        min_value: float = 0,
        max_value: float = 100,
        width: float = 300,
        height: float = 25 if IS_THREE else 20,
        step: float | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(width=width, height=height, **kwargs)
        self.value, self.min_value, self.max_value, self.step = value, min_value, max_value, step

    vmin = property(lambda self: self.min_value)
    vmax = property(lambda self: self.max_value)

    @property
    def norm_value(self) -> float:
        return (self.value - self.min_value) / (self.max_value - self.min_value or 1)

    @norm_value.setter
    def norm_value(self, share: float) -> None:
        above = min(max(share, 0), 1) * float(self.max_value - self.min_value)
        above = round(above / self.step) * self.step if self.step else above
        self.value = min(self.min_value + above, self.max_value)

    def _track(self) -> tuple[float, float]:
        """The knob's radius, and the length along which its centre moves."""
        radius = self.content_height // 3
        return radius, max(self.content_width - 2 * radius, 1)

    def on_event(self, event: Any) -> bool | None:
        handled = super().on_event(event)
        if not (self.pressed and isinstance(event, UIMousePressEvent | UIMouseDragEvent)):
            return handled
        old, (radius, length) = self.value, self._track()
        self.norm_value = (event.x - self._content()[0] - radius) / length
        if self.value != old:
            self.dispatch_event("on_change", UIOnChangeEvent(self, old, self.value))
        return True

    def on_change(self, event: UIOnChangeEvent) -> Any:
        """The knob was moved."""

    def _style_from_flat(self, style: Any, state: str) -> Any:
        prefix = {"hover": "hovered", "press": "pressed"}.get(state, "normal")
        usual = {
            "bg": (94, 104, 117) if prefix == "normal" else (96, 103, 112),
            "border": (77, 81, 87),
            "border_width": {"normal": 1, "hovered": 2, "pressed": 3}[prefix],
            "filled_bar": (50, 50, 50),
            "unfilled_bar": (116, 125, 123),
        }
        return UISliderStyle(**{key: style.get(f"{prefix}_{key}", usual[key]) for key in usual})

    def do_render(self, surface: Surface) -> None:
        surface.limit(*self._content(), clipped=False)
        look, (radius, length) = self.get_current_style(), self._track()
        filled, middle = length * min(max(self.norm_value, 0), 1), self.content_height / 2
        self._draw_track(surface, look)
        if look.filled_track:
            bar = radius, middle - radius / 2, filled, radius
            draw_lbwh_rectangle_filled(*bar, look.filled_track)
        self._draw_knob(surface, look, radius + filled, middle)

    def _draw_track(self, surface: Surface, look: Any) -> None:
        radius, length = self._track()
        bar = radius, (self.content_height - radius) / 2, length, radius
        draw_lbwh_rectangle_filled(*bar, look.unfilled_track)

    def _draw_knob(self, surface: Surface, look: Any, x: float, y: float) -> None:
        radius = self._track()[0]
        draw_circle_filled(x, y, radius, look.bg)
        if look.border and look.border_width:
            draw_circle_outline(x, y, radius, look.border, look.border_width)


class UITextureSlider(UISlider):
    def __init__(self, track_texture: Any, thumb_texture: Any, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._track_texture, self._thumb_texture = track_texture, thumb_texture

    def _draw_track(self, surface: Surface, look: Any) -> None:
        surface.draw_texture(0, 0, self.content_width, self.content_height, self._track_texture)

    def _draw_knob(self, surface: Surface, look: Any, x: float, y: float) -> None:
        thumb = self._thumb_texture
        width = thumb.width * self.content_height / thumb.height
        surface.draw_texture(x - width / 2, 0, width, self.content_height, thumb)
