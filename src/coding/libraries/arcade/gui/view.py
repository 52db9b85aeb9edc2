"""A view that looks after a manager of its own."""

from typing import Any

from ..view import View
from .ui_manager import UIManager


class UIView(View):
    def __init__(self) -> None:
        super().__init__()
        self.ui = UIManager()

    def add_widget(self, widget: Any) -> Any:
        return self.ui.add(widget)

    def on_show_view(self) -> None:
        self.ui.enable()

    def on_hide_view(self) -> None:
        self.ui.disable()

    def on_draw(self) -> None:
        self.clear()
        self.on_draw_before_ui()
        self.ui.draw()
        self.on_draw_after_ui()

    def on_draw_before_ui(self) -> None:
        """Draws what lies behind the widgets."""

    def on_draw_after_ui(self) -> None:
        """Draws what lies in front of the widgets."""
