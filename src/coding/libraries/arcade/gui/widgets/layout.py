"""Widgets that place their children: by anchors, in a line, or in a grid."""

from collections.abc import Iterable
from typing import Any

from ..._version import IS_THREE
from ._anchors import anchor, share_of
from ._base import UILayout, UIWidget
from ._placed import Hint


class UIAnchorLayout(UILayout):
    default_anchor_x = default_anchor_y = "center"

    def __init__(self, *args: Any, size_hint: Hint = (1, 1), **kwargs: Any) -> None:
        super().__init__(*args, size_hint=size_hint, **kwargs)

    def add(self, child: Any, index: int | None = None, **kwargs: Any) -> Any:
        """Takes `anchor_x`, `align_x`, `anchor_y` and `align_y`."""
        for name in ("anchor_x", "anchor_y"):
            kwargs[name] = kwargs.get(name) or getattr(self, f"default_{name}")
            share_of(kwargs[name])
        return super().add(child, index, **kwargs)

    def do_layout(self) -> None:
        area = self._content()
        for child in self.children:
            child._fit_in(*area[2:])
            anchor(child, area, **child._placing)


class _Snug(UILayout):
    """A layout that knows the least room that its children need."""

    _hugs = not IS_THREE
    """In 2.6 it always has just that size, and grows down from its top."""

    def _needed(self, axis: int) -> float:
        raise NotImplementedError

    def _least(self) -> list[float]:
        return [self._needed(axis) + self._margin(axis) for axis in (0, 1)]

    def prepare_layout(self) -> None:
        self.size_hint_min = tuple(self._least())
        if self._hugs and not any(self.size_hint or ()):
            top = self.top
            self._extent = self._least()
            self.top = top

    def fit_content(self) -> None:
        for child in self.children:
            child._prepare_layout()
        self._extent = self._least()


class UIBoxLayout(_Snug):
    def __init__(
        self,
        x: float = 0,
        y: float = 0,
        vertical: bool = True,
        align: str = "center",
        children: Iterable[UIWidget] = (),
        size_hint: Hint = (0, 0),
        *,
        width: float = 0,
        height: float = 0,
        space_between: float = 0,
        **kwargs: Any,
    ) -> None:
        super().__init__(x, y, width, height, children, size_hint, **kwargs)
        self.vertical = vertical
        self.align = align
        self._space_between = space_between

    def _gaps(self) -> float:
        return self._space_between * max(len(self.children) - 1, 0)

    def _needed(self, axis: int) -> float:
        lengths = [child._length_in(axis, 0) for child in self.children]
        return sum(lengths) + self._gaps() if axis == self.vertical else max(lengths, default=0)

    def _lengths(self, axis: int, room: float) -> list[float]:
        least = [child._length_in(axis, 0) for child in self.children]
        wanted = [child._length_in(axis, room) for child in self.children]
        return _shared(least, wanted, room)

    def do_layout(self) -> None:
        left, bottom, width, height = self._content()
        top, along = bottom + height, int(bool(self.vertical))
        sides = ("left", "right") if along else ("bottom", "top")
        align = self.align if self.align in sides else "center"
        lengths = self._lengths(along, (width, height)[along] - self._gaps())
        for child, length in zip(self.children, lengths, strict=True):
            child._fit_in(width, height)
            child._extent[along] = length
            if along:
                anchor(child, (left, top - length, width, length), anchor_x=align)
                top -= length + self._space_between
            else:
                anchor(child, (left, bottom, length, height), anchor_y=align)
                left += length + self._space_between


class UIGridLayout(_Snug):
    def __init__(
        self,
        *,
        align_horizontal: str = "center",
        align_vertical: str = "center",
        horizontal_spacing: float = 0,
        vertical_spacing: float = 0,
        column_count: int = 1,
        row_count: int = 1,
        size_hint: Hint = (0, 0),
        **kwargs: Any,
    ) -> None:
        self.align_horizontal, self.align_vertical = align_horizontal, align_vertical
        self.column_count, self.row_count = column_count, row_count
        self._spacing = horizontal_spacing, vertical_spacing
        super().__init__(size_hint=size_hint, **kwargs)

    def add(  # pyright: ignore[reportIncompatibleMethodOverride]
        self,
        child: Any,
        column: int = 0,
        row: int = 0,
        column_span: int = 1,
        row_span: int = 1,
        **kwargs: Any,
    ) -> Any:
        """The first previews of Arcade 3 said `col_num`, `row_num` and `col_span`."""
        column, row = kwargs.get("col_num", column), kwargs.get("row_num", row)
        column_span = kwargs.get("col_span", column_span)
        if not (0 <= column <= self.column_count - column_span):
            raise IndexError(f"column {column} is outside the grid's column_count")
        if not (0 <= row <= self.row_count - row_span):
            raise IndexError(f"row {row} is outside the grid's row_count")
        cells = slice(column, column + column_span), slice(row, row + row_span)
        return super().add(child, cells=cells)

    def _tracks(self, axis: int, room: float) -> list[float]:
        """The widths of the columns, or the heights of the rows."""
        count, gap = (self.column_count, self.row_count)[axis], self._spacing[axis]

        def asked_in(room: float) -> list[float]:
            tracks = [0.0] * count
            for child in self.children:
                cells = range(count)[child._placing["cells"][axis]]
                each = (child._length_in(axis, room) - gap * (len(cells) - 1)) / len(cells)
                for cell in cells:
                    tracks[cell] = max(tracks[cell], each)
            return tracks

        return _shared(asked_in(0), asked_in(room), room - gap * (count - 1))

    def _needed(self, axis: int) -> float:
        tracks = self._tracks(axis, 0)
        return sum(tracks) + self._spacing[axis] * (len(tracks) - 1)

    def do_layout(self) -> None:
        left, bottom, *room = self._content()
        tracks = [self._tracks(axis, room[axis]) for axis in (0, 1)]

        def stretch(axis: int, cells: slice) -> tuple[float, float]:
            """How far from the left or the top the cells start, and how long they are."""
            gap, own = self._spacing[axis], tracks[axis][cells]
            start = sum(tracks[axis][: cells.start]) + gap * cells.start
            return start, sum(own) + gap * (len(own) - 1)

        for child in self.children:
            (x, width), (y, height) = map(stretch, (0, 1), child._placing["cells"])
            child._fit_in(*room)
            child._extent = [min(child._extent[0], width), min(child._extent[1], height)]
            area = left + x, bottom + room[1] - y - height, width, height
            anchor(child, area, anchor_x=self.align_horizontal, anchor_y=self.align_vertical)


def _shared(least: list[float], wanted: list[float], room: float) -> list[float]:
    """Where more is wanted than there is, each gives up a share of what it does not need."""
    excess, spare = sum(wanted) - sum(least), max(room - sum(least), 0)
    share = spare / excess if excess > spare else 1
    return [low + (high - low) * share for low, high in zip(least, wanted, strict=True)]
