"""Arcade 2.6's widgets that hold one other."""

from typing import Any

from ._anchors import anchor, share_of
from ._base import UILayout, UIWidget


class UIWrapper(UILayout):
    def __init__(self, *, child: UIWidget, padding: Any = (0, 0, 0, 0), **kwargs: Any) -> None:
        super().__init__(children=[child], **kwargs)
        self.with_padding(*padding)
        self._surround()

    @property
    def child(self) -> Any:
        return self.children[0]

    @child.setter
    def child(self, child: UIWidget) -> None:
        self.clear()
        self.add(child)

    def _surround(self) -> None:
        """Leaves the child where it is."""
        self.prepare_layout()
        left, bottom, *_ = self._content()
        self.move(self.child.left - left, self.child.bottom - bottom)

    def prepare_layout(self) -> None:
        for child in self.children[:1]:
            top = self.top
            child._fit_in(0, 0)
            self._extent = [child._extent[axis] + self._margin(axis) for axis in (0, 1)]
            self.top = top

    def do_layout(self) -> None:
        for child in self.children[:1]:
            child._place(*self._content()[:2])


class UIPadding(UIWrapper):
    def __init__(
        self, child: UIWidget, padding: Any = (0, 0, 0, 0), bg_color: Any = None, **kwargs: Any
    ) -> None:
        super().__init__(child=child, padding=padding, **kwargs)
        self._bg_color = bg_color


class UIBorder(UIWrapper):
    def __init__(
        self, child: UIWidget, border_width: float = 2, border_color: Any = (0, 0, 0), **kwargs: Any
    ) -> None:
        super().__init__(child=child, **kwargs)
        self._set_border(border_width, border_color)
        self._surround()


class UITexturePane(UIWrapper):
    def __init__(
        self, child: UIWidget, tex: Any, padding: Any = (0, 0, 0, 0), **kwargs: Any
    ) -> None:
        super().__init__(child=child, padding=padding, **kwargs)
        self._bg_tex = tex


class UIAnchorWidget(UIWrapper):
    def __init__(
        self,
        *,
        child: UIWidget,
        anchor_x: str = "center",
        align_x: float = 0,
        anchor_y: str = "center",
        align_y: float = 0,
        **kwargs: Any,
    ) -> None:
        super().__init__(child=child, **kwargs)
        share_of(anchor_x)
        share_of(anchor_y)
        self.anchor_x, self.align_x = anchor_x, align_x
        self.anchor_y, self.align_y = anchor_y, align_y

    def do_layout(self) -> None:
        room = self.parent.content_rect
        area = room.left, room.bottom, room.width, room.height
        anchor(self, area, self.anchor_x, self.align_x, self.anchor_y, self.align_y)
        super().do_layout()
