"""Drawing on its way to the painter. worker/orders.ts says what each order means."""

import itertools
import json
import re
import struct
from binascii import b2a_base64
from typing import Any

import turtle_host as host  # pyright: ignore[reportMissingModuleSource]

MOST_WAITING = 200_000
"""In numbers, roughly. More than this is sent on, though not yet shown."""
NUMBERS_IN_AN_ORDER = 10
FEW_NUMBERS = 8

new_id = itertools.count(1).__next__
"""An id is also a depth: what has a greater one lies on top."""

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False, default=float).encode
_TEXT_OR_NO_NUMBER = r'("(?:\\.|[^"\\])*")|NaN|-?Infinity'


def packed(points: list[float]) -> list[float] | str:
    """Many floats are much quicker to send as their bytes than in decimals."""
    if len(points) <= FEW_NUMBERS:
        return points[:]
    return b2a_base64(struct.pack(f"<{len(points)}d", *points), newline=False).decode()


def _as_json(orders: list[Any]) -> str:
    text = _encode(orders)
    if "NaN" in text or "Infinity" in text:
        return re.sub(_TEXT_OR_NO_NUMBER, lambda found: found[1] or "null", text)
    return text


class Orders:
    """The debugger may call `send` and `mark` in the middle of any method here.

    So orders are numbered, each stays until it has been sent, and the painter skips those that it
    has had.
    """

    _last_mark = 0
    """Shared, so that marks go on rising in a second window."""

    def __init__(self) -> None:
        self.closed = False
        self._waiting: list[Any] = []
        self._first = 0
        self._load = 0
        self._unmarked = False
        self._unshown = False
        host.open()

    def add(self, order: tuple[Any, ...], numbers: int = 0) -> None:
        self._waiting.append(order)
        self._unmarked = self._unshown = True
        self._load += numbers + NUMBERS_IN_AN_ORDER
        if self._load > MOST_WAITING:
            self._send(False)

    def add_quietly(self, order: tuple[Any, ...]) -> None:
        """For an order that changes nothing on show."""
        self._waiting.append(order)

    def show(self) -> None:
        if self._unshown:
            self._send(True)
            self._unshown = False

    def mark(self) -> int:
        if self._unmarked:
            self._unmarked = False
            Orders._last_mark += 1
            self._waiting.append(("mark", Orders._last_mark))
        return Orders._last_mark

    def _send(self, show: bool) -> None:
        first, batch = self._first, self._waiting[:]
        if not self.closed:
            host.draw(first, _as_json(batch), show)
        sent = first + len(batch) - self._first
        if sent > 0:
            del self._waiting[:sent]
            self._first += sent
        self._load = 0
