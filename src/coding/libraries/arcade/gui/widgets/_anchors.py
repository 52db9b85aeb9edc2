"""Puts a widget at a side, a corner or the middle of an area."""

from typing import Any

from ._placed import Placed

_SHARES = {
    **dict.fromkeys(("left", "bottom", "x", "y"), 0),
    **dict.fromkeys(("center", "center_x", "center_y", None), 0.5),
    **dict.fromkeys(("right", "top"), 1),
}


def share_of(anchor: str | None) -> float:
    """How far across or up an area the anchor is."""
    if anchor not in _SHARES:
        raise ValueError(f"{anchor!r} is not left, right, top, bottom or center")
    return _SHARES[anchor]


def anchor(
    widget: Placed,
    area: tuple[float, float, float, float],
    anchor_x: str | None = None,
    align_x: float = 0,
    anchor_y: str | None = None,
    align_y: float = 0,
    **_others: Any,
) -> None:
    left, bottom, width, height = area
    widget._place(
        left + (width - widget._extent[0]) * share_of(anchor_x) + align_x,
        bottom + (height - widget._extent[1]) * share_of(anchor_y) + align_y,
    )
