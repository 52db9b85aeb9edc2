"""What is drawn is queued as numbers, which cross to worker/orders.ts once a frame."""

import json
from array import array
from typing import Any

import arcade_host as host  # pyright: ignore[reportMissingModuleSource]
from recess_run.mistakes import explained

CLEAR, VIEW, RECTANGLE, ELLIPSE, PATH, SHADED, TEXT, SPRITES = range(8)
FILLED, STRIP, LOOP, PAIRS, DOTS = range(5)

_LONGEST_QUEUE = 100_000

dropped_pictures: list[int] = []
"""The worker forgets these after it has read the orders that may still use them."""

_queue = array("d")
_texts: list[str] = []
_sent = 0
_shown = 0


def put(kind: int, values: list[Any]) -> None:
    """Raises TypeError, and queues nothing, if a value is not a number."""
    if not _sent and kind != CLEAR:
        raise explained(RuntimeError("No window is active."), "noWindow", "")
    _queue.fromlist([kind, len(values), *values])
    if len(_queue) > _LONGEST_QUEUE:
        send()


def put_text(text: str, style: str, paint: int, x: float, y: float, angle: float) -> None:
    _texts.extend((text, style))
    put(TEXT, [paint, len(_texts) - 2, x, y, angle])


def mark() -> int:
    return _sent + len(_queue)


def send() -> None:
    global _sent, _queue
    if _queue:
        host.draw(_sent, _queue, json.dumps(_texts))
        _sent, _queue = mark(), array("d")
        _texts.clear()
    while dropped_pictures:
        host.dropPicture(dropped_pictures.pop())


def show(is_frame: bool = True) -> None:
    """Makes all that is drawn so far the window's picture. A debugger shows parts of frames."""
    global _shown
    send()
    if _shown != _sent:
        _shown = _sent
        host.show(is_frame)
