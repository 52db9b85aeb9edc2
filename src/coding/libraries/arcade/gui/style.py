"""A style gives a widget a look for each of its states."""

from dataclasses import dataclass
from typing import Any

from .._version import IS_THREE
from .widgets._base import UIWidget

STATES = "normal", "hover", "press", "disabled"


@dataclass
class UIStyleBase:
    def get(self, key: str, default: Any = None) -> Any:
        return getattr(self, key, default)

    def __getitem__(self, key: str) -> Any:
        return getattr(self, key)

    def __setitem__(self, key: str, value: Any) -> None:
        setattr(self, key, value)


class UIStyledWidget(UIWidget):
    DEFAULT_STYLE: dict[str, Any] = {}
    UIStyle: Any = UIStyleBase

    # 2.6 has no public way to restyle a widget, so programs use this name.
    _style = property(lambda self: self.style, lambda self, style: setattr(self, "style", style))

    def __class_getitem__(cls, _kind: object) -> type:
        return cls

    def get_current_state(self) -> str:
        for flag, state in (("disabled", "disabled"), ("pressed", "press"), ("hovered", "hover")):
            if getattr(self, flag, False):
                return state
        return "normal"

    def get_current_style(self) -> Any:
        style = self.style or (self.DEFAULT_STYLE if IS_THREE else {})
        state = self.get_current_state()
        if not any(name in style for name in STATES):
            return self._style_from_flat(style, state)
        look = style.get(state) or style.get("normal") or self.DEFAULT_STYLE[state]
        if isinstance(look, dict):
            known = vars(self.UIStyle())
            return self.UIStyle(**{key: value for key, value in look.items() if key in known})
        return look

    def _style_from_flat(self, style: Any, state: str) -> Any:
        """Hook: reads 2.6's kind of style, which is one dictionary for all states."""
        return self.DEFAULT_STYLE[state]
