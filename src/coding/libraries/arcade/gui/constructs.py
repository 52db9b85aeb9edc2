"""Widgets that are made of others."""

from collections.abc import Callable, Iterable
from typing import Any

from .events import UIOnActionEvent
from .mixins import UIMouseFilterMixin
from .widgets.buttons import UIFlatButton
from .widgets.layout import UIAnchorLayout, UIBoxLayout
from .widgets.text import UILabel, UITextArea

_PAPER, _EDGE, _INK = (238, 238, 238), (153, 153, 153), (0, 0, 0)


class UIButtonRow(UIBoxLayout):
    def __init__(
        self,
        *,
        vertical: bool = False,
        space_between: float = 10,
        button_factory: type = UIFlatButton,
        **kwargs: Any,
    ) -> None:
        super().__init__(vertical=vertical, space_between=space_between, **kwargs)
        self.button_factory = button_factory

    def add_button(self, label: str, **kwargs: Any) -> Any:
        button = self.add(self.button_factory(text=label, **kwargs))
        button.on_click = self._clicked
        return button

    def _clicked(self, event: Any) -> None:
        self.dispatch_event("on_action", UIOnActionEvent(self, event.source.text))

    def on_action(self, event: UIOnActionEvent) -> Any:
        """One of the buttons was clicked."""


class UIMessageBox(UIMouseFilterMixin, UIAnchorLayout):
    def __init__(
        self,
        *,
        width: float,
        height: float,
        message_text: str,
        title: str | None = None,
        buttons: Iterable[str] = ("Ok",),
        callback: Callable[[str], Any] | None = None,
    ) -> None:
        super().__init__()
        self._callback = callback
        box = self.add(UIBoxLayout(width=width, height=height, size_hint=None, align="right"))
        box._hugs = False
        box._set_border(2, _EDGE)
        box.with_background(color=_PAPER).with_padding(all=8)
        if title:
            box.add(UILabel(title, font_size=16, text_color=_INK, align="center", size_hint=(1, 0)))
        box.add(UITextArea(text=message_text, text_color=_INK, size_hint=(1, 1)))
        row = box.add(UIButtonRow())
        row.on_action = self._chosen
        for label in buttons:
            row.add_button(label)

    def _chosen(self, event: UIOnActionEvent) -> None:
        if self.parent:
            self.parent.remove(self)
        if self._callback:
            self._callback(event.action)
        self.dispatch_event("on_action", UIOnActionEvent(self, event.action))

    def on_action(self, event: UIOnActionEvent) -> Any:
        """One of the buttons was clicked, and the box has gone."""
