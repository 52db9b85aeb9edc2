"""Batches, which Arcade programs use to draw many texts in one call."""

from typing import Any, Protocol
from weakref import WeakKeyDictionary


class Member(Protocol):
    group: Any

    def draw(self) -> None: ...


class Group:
    def __init__(self, order: int = 0, parent: "Group | None" = None) -> None:
        self.order = order
        self.parent = parent
        self.visible = True


class Batch:
    def __init__(self) -> None:
        # A text that the program lets go of leaves its batch, as on a desktop.
        self.members: WeakKeyDictionary[Member, None] = WeakKeyDictionary()

    def draw(self) -> None:
        for member in sorted(self.members, key=lambda each: each.group.order if each.group else 0):
            if not member.group or member.group.visible:
                member.draw()
