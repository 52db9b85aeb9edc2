"""A button that opens a list to choose from."""

from typing import Any

from ..events import UIMousePressEvent, UIOnChangeEvent
from ..mixins import UIMouseFilterMixin
from ._base import UILayout, UISpace, UIWidget
from .buttons import UIFlatButton
from .layout import UIBoxLayout


class _Menu(UIMouseFilterMixin, UIBoxLayout):
    def __init__(self, owner: "UIDropdown") -> None:
        super().__init__()
        self._owner = owner

    def close(self) -> None:
        if self.parent:
            self.parent.remove(self)

    def do_layout(self) -> None:
        """Below its button, or above it where there is no room."""
        owner = self._owner
        below = owner.bottom - self.height - 2
        self._place(owner.left, below if below >= 0 else owner.top + 2)
        super().do_layout()

    def on_event(self, event: Any) -> bool | None:
        if isinstance(event, UIMousePressEvent) and not self._covers(event.x, event.y):
            self.close()
            return True
        return super().on_event(event)


class UIDropdown(UILayout):
    DIVIDER = None

    def __init__(
        self,
        *,
        width: float = 150,
        height: float = 30,
        default: str | None = None,
        options: list[str | None] | None = None,
        primary_style: Any = None,
        dropdown_style: Any = None,
        active_style: Any = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(width=width, height=height, **kwargs)
        self._options = options or []
        self._value = default
        self._styles = dropdown_style, active_style or UIFlatButton.STYLE_BLUE
        self._button = self.add(UIFlatButton(text=default or "", style=primary_style))
        self._button.on_click = self._open
        self._menu = _Menu(self)

    @property
    def value(self) -> str | None:
        return self._value

    @value.setter
    def value(self, value: str | None) -> None:
        old, self._value = self._value, value
        self._button.text = value or ""
        self.dispatch_event("on_change", UIOnChangeEvent(self, old, value))

    def on_change(self, event: UIOnChangeEvent) -> Any:
        """An option was chosen."""

    def do_layout(self) -> None:
        self._button.rect = self.rect

    def _open(self, _event: object) -> None:
        self._menu.clear()
        for option in self._options:
            if option is None:
                self._menu.add(UISpace(width=self.width, height=2, color=(128, 128, 128)))
                continue
            style = self._styles[option == self._value]
            button = UIFlatButton(0, 0, self.width, self.height, option, style=style)
            self._menu.add(button).on_click = lambda _event, option=option: self._choose(option)
        manager = self.parent
        while isinstance(manager, UIWidget):
            manager = manager.parent
        manager.add(self._menu, layer=manager.OVERLAY_LAYER)

    def _choose(self, option: str) -> None:
        self._menu.close()
        self.value = option
