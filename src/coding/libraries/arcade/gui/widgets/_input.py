"""A field to type in."""

from typing import Any

from recess_run.soft import soft_property

from ... import key
from ..._version import IS_THREE
from ...draw.rectangles import draw_lbwh_rectangle_filled
from ...text import DEFAULT_FONT_NAMES, Text
from ..events import (
    UIMousePressEvent,
    UIOnChangeEvent,
    UIOnClickEvent,
    UIOnUpdateEvent,
    UITextEvent,
    UITextMotionEvent,
    UITextMotionSelectEvent,
)
from ..surface import Surface
from .text import WHITE, Lettered

_INDENT = 2


class UIInputText(Lettered):
    _last_active: "UIInputText | None" = None

    def __init__(
        self,
        x: float = 0,
        y: float = 0,
        width: float = 100,
        height: float = 25 if IS_THREE else 50,
        text: str = "",
        font_name: Any = DEFAULT_FONT_NAMES,
        font_size: float = 12,
        text_color: Any = WHITE if IS_THREE else (0, 0, 0),
        multiline: bool = False,
        *,
        caret_color: Any = None,
        border_color: Any = WHITE,
        border_width: float = 2 if IS_THREE else 0,
        **kwargs: Any,
    ) -> None:
        super().__init__(x, y, width, height, **kwargs)
        self._letter(text, font_name, font_size, text_color)
        self._set_border(border_width, border_color)
        self._multiline = multiline
        self._caret_color = caret_color or text_color
        self._caret = len(self.text)
        self._blink = 0.0
        self._scrolled = [0.0, 0.0]
        self._active = self.disabled = self.invalid = False

    active = soft_property(lambda self: self._active)

    def activate(self) -> None:
        if UIInputText._last_active:
            UIInputText._last_active.deactivate()
        UIInputText._last_active = self
        self._active = True
        self._caret = len(self.text)

    def deactivate(self) -> None:
        self._active = False

    def on_click(self, event: UIOnClickEvent) -> Any:
        """The field was clicked."""

    def on_change(self, event: UIOnChangeEvent) -> Any:
        """Typing has changed the text."""

    def on_event(self, event: Any) -> bool | None:
        if isinstance(event, UIOnUpdateEvent):
            self._blink = (self._blink + event.dt) % 1
        elif isinstance(event, UIMousePressEvent):
            self._active = self._covers(event.x, event.y) and not self.disabled
            if self._active:
                self.activate()
                self._caret, self._blink = self._index_at(event.x, event.y), 0
                self.dispatch_event("on_click", UIOnClickEvent(self, event.x, event.y))
                return True
        elif self._active and isinstance(event, UITextEvent):
            typed = event.text.replace("\r", "\n" if self._multiline else "")
            self._replace(self._caret, self._caret, typed)
            return True
        elif self._active and isinstance(event, UITextMotionEvent | UITextMotionSelectEvent):
            self._follow(event.motion if isinstance(event, UITextMotionEvent) else event.selection)
            return True
        return super().on_event(event)

    def _replace(self, start: int, end: int, typed: str) -> None:
        old = self.text
        self.text = old[:start] + typed + old[end:]
        self._caret, self._blink = min(start, len(old)) + len(typed), 0
        if self.text != old:
            self.dispatch_event("on_change", UIOnChangeEvent(self, old, self.text))

    def _follow(self, motion: int) -> None:
        text = self.text
        at = min(self._caret, len(text))
        before = max(at - 1, 0)
        if motion == key.MOTION_BACKSPACE:
            return self._replace(before, at, "")
        if motion == key.MOTION_DELETE:
            return self._replace(at, at + 1, "")
        line_start, line_end = text.rfind("\n", 0, at) + 1, f"{text}\n".find("\n", at)
        places = {
            key.MOTION_LEFT: before,
            key.MOTION_RIGHT: min(at + 1, len(text)),
            key.MOTION_UP: max(line_start - 1, 0),
            key.MOTION_DOWN: min(line_end + 1, len(text)),
            key.MOTION_BEGINNING_OF_LINE: line_start,
            key.MOTION_END_OF_LINE: line_end,
        }
        self._caret, self._blink = places.get(motion, at), 0

    def _line(self, words: str) -> Text:
        label = self._label
        font = {"font_name": label.font_name, "bold": label.bold, "italic": label.italic}
        return Text(words, 0, 0, label.color, label.font_size, anchor_y="top", **font)

    def _point_of(self, index: int) -> tuple[float, float]:
        """How far right and down from the text's top left the caret would stand."""
        *above, words = self.text[:index].split("\n")
        return self._line(words).content_width, len(above) * self._line("X").content_height

    def _index_at(self, x: float, y: float) -> int:
        left, bottom, _, height = self._content()
        x += self._scrolled[0] - left - _INDENT
        y = bottom + height - y + self._scrolled[1] - self._line("X").content_height / 2

        def distance(index: int) -> tuple[float, float]:
            across, down = self._point_of(index)
            return abs(down - y), abs(across - x)

        return min(range(len(self.text) + 1), key=distance)

    def do_render(self, surface: Surface) -> None:
        self.prepare_render(surface)
        width, height = self.content_size
        tall = self._line("X").content_height
        x, y = self._point_of(self._caret if self._active else 0)
        self._scrolled = [max(x + 2 * _INDENT - width, 0), min(max(y + tall - height, 0), y)]
        left, top = _INDENT - self._scrolled[0], height + self._scrolled[1]
        for row, words in enumerate(self.text.split("\n")):
            line = self._line(words)
            line.position = left, top - row * tall
            line.draw()
        if self._active and self._blink < 0.5:
            draw_lbwh_rectangle_filled(left + x, top - y - tall, 1, tall, self._caret_color)
