"""Widgets that show text."""

import re
from types import SimpleNamespace
from typing import Any

from recess_run import page
from recess_run.soft import soft_property

from ..._version import IS_THREE
from ...text import DEFAULT_FONT_NAMES, Text
from ..events import UIMouseDragEvent, UIMouseScrollEvent
from ..surface import Surface
from ._anchors import share_of
from ._base import UIWidget
from ._placed import Hint
from .layout import UIAnchorLayout

WHITE = 255, 255, 255


class Lettered(UIWidget):
    """A widget whose words are one `Text`, drawn from its top left."""

    def _letter(self, text: Any, font_name: Any, font_size: float, color: Any, **more: Any) -> None:
        font = {"font_name": font_name or DEFAULT_FONT_NAMES, "font_size": font_size}
        self._label = Text(text, 0, 0, color or WHITE, anchor_y="top", **font, **more)

    @property
    def text(self) -> str:
        return self._label.text

    @text.setter
    def text(self, text: Any) -> None:
        self._label.text = text

    label = soft_property(lambda self: self._label)
    font_name = soft_property(lambda self: self._label.font_name)
    font_size = soft_property(lambda self: self._label.font_size)
    font_color = soft_property(lambda self: self._label.color)

    def update_font(
        self,
        font_name: Any = None,
        font_size: float | None = None,
        font_color: Any = None,
        bold: Any = None,
        italic: bool | None = None,
    ) -> None:
        changes = {"font_name": font_name, "font_size": font_size, "color": font_color}
        for name, value in {**changes, "bold": bold, "italic": italic}.items():
            if value is not None:
                setattr(self._label, name, value)

    def _words_size(self) -> list[float]:
        width, height = self._label.content_size
        return [width + self._margin(0), height + self._margin(1)]

    def fit_content(self) -> None:
        self._extent = self._words_size()


class UILabel(Lettered):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        """Arcade 3 takes the text first, and 2.6 the place."""
        if len(args) == 1 and "text" not in kwargs and (IS_THREE or isinstance(args[0], str)):
            self._start(text=args[0], **kwargs)
        else:
            self._start(*args, **kwargs)

    def _start(
        self,
        x: float = 0,
        y: float = 0,
        width: float | None = None,
        height: float | None = None,
        text: str = "",
        font_name: Any = DEFAULT_FONT_NAMES,
        font_size: float = 12,
        text_color: Any = WHITE,
        bold: Any = False,
        italic: bool = False,
        *,
        align: str = "left",
        multiline: bool = False,
        size_hint: Hint = ...,
        **kwargs: Any,
    ) -> None:
        # What is not given follows the text.
        self._follows = not width, not height
        if size_hint is ...:
            size_hint = tuple(0 if follows else None for follows in self._follows)
        super().__init__(x, y, size_hint=size_hint, **kwargs)
        self._align = share_of(align)
        lines = {"multiline": True, "width": width, "align": align} if multiline else {}
        self._letter(text, font_name, font_size, text_color, bold=bold, italic=italic, **lines)
        needed = self._words_size()
        self._extent = [width or needed[0], height or needed[1]]

    def prepare_layout(self) -> None:
        self.size_hint_min = needed = self._words_size()
        for axis in (0, 1):
            if self._follows[axis]:
                self._extent[axis] = needed[axis]

    def do_render(self, surface: Surface) -> None:
        # Not clipped, since the device's font may be wider than the one that the author had.
        left, bottom, width, height = self._content()
        surface.limit(left, bottom, width, height, clipped=False)
        label = self._label
        spare = 0 if label.multiline else max(width - label.content_width, 0)
        label.position = round(spare * self._align), label.content_height if IS_THREE else height
        label.draw()


class UITextWidget(UIAnchorLayout):
    """A widget with a label on it, such as a button."""

    def __init__(self, *args: Any, text: str = "", multiline: bool = False, **kwargs: Any) -> None:
        super().__init__(*args, **{"size_hint": None, **kwargs})
        width = self.width if multiline else None
        label = UILabel(text=text, width=width, multiline=multiline, align="center")
        self.ui_label = self._label = self.add(label)

    @property
    def text(self) -> str:
        return self.ui_label.text

    @text.setter
    def text(self, text: Any) -> None:
        # In 2.6 a subclass may set it before it calls `__init__`.
        if hasattr(self, "ui_label"):
            self.ui_label.text = text

    label = soft_property(lambda self: self.ui_label.label)

    def place_text(
        self,
        anchor_x: str | None = None,
        align_x: float = 0,
        anchor_y: str | None = None,
        align_y: float = 0,
    ) -> UILabel:
        self.remove(self.ui_label)
        across = {"anchor_x": anchor_x, "align_x": align_x}
        return self.add(self.ui_label, anchor_y=anchor_y, align_y=align_y, **across)


class UITextArea(Lettered):
    def __init__(
        self,
        x: float = 0,
        y: float = 0,
        width: float = 400,
        height: float = 40,
        text: str = "",
        font_name: Any = DEFAULT_FONT_NAMES,
        font_size: float = 12,
        text_color: Any = WHITE,
        multiline: bool = True,
        scroll_speed: float | None = None,
        *,
        bold: bool = False,
        italic: bool = False,
        document_mode: str = "PLAIN",
        **kwargs: Any,
    ) -> None:
        super().__init__(x=x, y=y, width=width, height=height, **kwargs)
        if document_mode != "PLAIN":
            page.noted("skipped", f"document_mode={document_mode!r}")
            text = re.sub(r"<[^>]*>" if document_mode == "HTML" else r"\{[^}]*\}", "", text)
        look = {"bold": bold, "italic": italic, "multiline": multiline, "width": width}
        self._letter(text, font_name, font_size, text_color, **look)
        self.scroll_speed = scroll_speed or font_size
        self.layout = SimpleNamespace(view_y=0, height=height, content_height=0)

    def on_event(self, event: Any) -> bool | None:
        if isinstance(event, UIMouseScrollEvent) and self._covers(event.x, event.y):
            self.layout.view_y += event.scroll_y * self.scroll_speed
            return True
        # A finger has no wheel.
        if isinstance(event, UIMouseDragEvent) and self._covers(event.x, event.y):
            self.layout.view_y -= event.dy
        return super().on_event(event)

    def do_render(self, surface: Surface) -> None:
        self.prepare_render(surface)
        label, layout = self._label, self.layout
        label.width = max(self.content_width, 1)
        layout.height, layout.content_height = self.content_height, label.content_height
        layout.view_y = min(max(layout.view_y, layout.height - layout.content_height), 0)
        label.position = 0, layout.height - layout.view_y
        label.draw()


def __getattr__(name: str) -> Any:
    if name == "UIInputText":
        from ._input import UIInputText

        return UIInputText
    raise AttributeError(f"module '{__name__}' has no attribute '{name}'")
