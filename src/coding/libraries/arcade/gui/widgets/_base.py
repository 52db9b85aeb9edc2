"""What every widget has: children, a background, a border and padding."""

from collections.abc import Iterable, Iterator
from typing import Any, Self

from pyglet.event import EventDispatcher

from ..._version import IS_THREE
from ..events import UIEvent, UIOnUpdateEvent
from ..property import Property
from ..surface import Surface, draw_frame
from ._placed import Hint, Placed


def check_widget(widget: object) -> None:
    if not isinstance(widget, UIWidget):
        raise TypeError(f"only a widget can be added, not {type(widget).__name__}")


class UIWidget(Placed, EventDispatcher):
    event_types = ("on_event", "on_update", "on_click", "on_change", "on_action")
    visible: Any = Property(True)

    def __init__(
        self,
        x: float = 0,
        y: float = 0,
        width: float = 100,
        height: float = 100,
        children: Iterable["UIWidget"] = (),
        size_hint: Hint = None,
        size_hint_min: Hint = None,
        size_hint_max: Hint = None,
        style: Any = None,
        **kwargs: Any,
    ) -> None:
        # Adding zero refuses what is no number here, at the program's line.
        self._corner, self._extent = [x + 0, y + 0], [width + 0, height + 0]
        self.size_hint = size_hint
        self.size_hint_min = size_hint_min
        self.size_hint_max = size_hint_max
        self.style = style or {}
        self.parent: Any = None
        self.children: list[Any] = []
        self._placing: dict[str, Any] = {}
        self._bg_color = self._bg_tex = self._border_color = None
        self._border_width = 0
        self._padding = [0, 0, 0, 0]
        for child in children:
            self.add(child)

    def add(self, child: Any, index: int | None = None, **kwargs: Any) -> Any:
        check_widget(child)
        child.parent, child._placing = self, kwargs
        self.children.insert(len(self.children) if index is None else index, child)
        return child

    def remove(self, child: "UIWidget") -> dict[str, Any] | None:
        if child not in self.children:
            return None
        self.children.remove(child)
        child.parent = None
        return child._placing

    def clear(self) -> None:
        for child in [*self.children]:
            self.remove(child)

    def __iter__(self) -> Iterator["UIWidget"]:
        return iter(self.children)

    def _set_border(self, width: float, color: Any) -> None:
        self._border_width, self._border_color = width, color

    def with_border(self, width: float = 2, color: Any = None) -> Any:
        if IS_THREE:
            self._set_border(width, color or (128, 128, 128))
            return self
        from ._wrappers import UIBorder

        return UIBorder(self, width, color or (0, 0, 0))

    def with_padding(
        self,
        top: float | None = None,
        right: float | None = None,
        bottom: float | None = None,
        left: float | None = None,
        all: float | None = None,
    ) -> Self:
        for side, given in enumerate((top, right, bottom, left)):
            if (padding := all if given is None else given) is not None:
                self._padding[side] = padding
        return self

    def with_background(
        self,
        texture: Any = ...,
        top: float = 0,
        right: float = 0,
        bottom: float = 0,
        left: float = 0,
        *,
        color: Any = ...,
    ) -> Any:
        if top or right or bottom or left:
            from ._wrappers import UITexturePane

            return UITexturePane(self, texture, (top, right, bottom, left))
        self._bg_tex = self._bg_tex if texture is ... else texture
        self._bg_color = self._bg_color if color is ... else color
        return self

    def with_space_around(
        self,
        top: float = 0,
        right: float = 0,
        bottom: float = 0,
        left: float = 0,
        bg_color: Any = None,
    ) -> Any:
        from ._wrappers import UIPadding

        return UIPadding(self, (top, right, bottom, left), bg_color)

    def _hear(self, event: UIEvent) -> bool | None:
        return self.dispatch_event("on_event", event) if self.visible else None

    def on_event(self, event: Any) -> bool | None:
        if isinstance(event, UIOnUpdateEvent):
            self.dispatch_event("on_update", event.dt)
        return any(child._hear(event) for child in self.children[::-1]) or None

    def dispatch_ui_event(self, event: UIEvent) -> bool | None:
        return self.dispatch_event("on_event", event)

    def on_update(self, dt: float) -> Any:
        """Time has passed."""

    def _prepare_layout(self) -> None:
        for child in self.children:
            child._prepare_layout()
        self.prepare_layout()

    def prepare_layout(self) -> None:
        """Hook: works out `size_hint_min`, once the children have."""

    def _do_layout(self) -> None:
        self.do_layout()
        for child in self.children:
            child._do_layout()

    def do_layout(self) -> None:
        """Hook: sizes and places the children."""

    def trigger_render(self) -> None:
        """Every widget is drawn afresh in every frame, so there is nothing to ask for."""

    trigger_full_render = trigger_render

    def _do_render(self, surface: Surface) -> None:
        if self.visible:
            self.do_render_base(surface)
            self.do_render(surface)
            for child in self.children:
                child._do_render(surface)

    def do_render_base(self, surface: Surface) -> None:
        width, height = self._extent
        surface.limit(*self._corner, width, height, clipped=False)
        surface.clear(self._bg_color)
        if self._bg_tex:
            surface.draw_texture(0, 0, width, height, self._bg_tex)
        draw_frame(width, height, self._border_width, self._border_color)

    def prepare_render(self, surface: Surface) -> None:
        surface.limit(*self._content())

    def do_render(self, surface: Surface) -> None:
        """Hook: draws the widget itself."""


class UILayout(UIWidget):
    """A widget that places its children."""


class UISpace(UIWidget):
    def __init__(
        self,
        x: float = 0,
        y: float = 0,
        width: float = 1 if IS_THREE else 100,
        height: float = 1 if IS_THREE else 100,
        color: Any = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(x, y, width, height, **kwargs)
        self.color = color

    def do_render(self, surface: Surface) -> None:
        self.prepare_render(surface)
        surface.clear(self.color)
