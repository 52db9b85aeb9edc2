"""Work on pixels, on its way to the worker. worker/orders.ts says what each order means.

An order is its code, a surface's id, and its own numbers. It joins `queue` in one call, so neither
a signal handler nor a finalizer can come upon half an order.
"""

import itertools
from array import array
from collections.abc import Callable
from functools import lru_cache
from struct import Struct

import pygame_host as host  # pyright: ignore[reportMissingModuleSource]
from recess_run import media

(
    CREATE,
    SHARE,
    FREE,
    STYLE,
    CLIP,
    PUT,
    WRITE,
    FILL,
    BLIT,
    BLIT_PART,
    COPY,
    SCROLL,
    RECT,
    ROUNDED_RECT,
    CIRCLE,
    ELLIPSE,
    ARC,
    LINES,
    SMOOTH_LINES,
    POLYGON,
    GLAZED_BOX,
    GLAZED_LINES,
    GLAZED_POLYGON,
    GLAZED_OVAL,
    SCALE,
    SMOOTH_SCALE,
    DOUBLE,
    FLIP,
    QUARTER_TURNS,
    ROTATE,
    ROTOZOOM,
    ZOOM,
    PREMULTIPLY,
    GREY,
    INVERT,
    READ,
    READ_DRAWN,
    READ_VISIBLE,
    READ_AVERAGE,
    READ_MASK,
    READ_LIKENESS,
) = range(41)

MOST_WAITING = 8192
"""In numbers. It also bounds how long Python goes without hearing from the page."""
BYTES_IN_A_PIXEL = 4

queue = array("d")
add = queue.frombytes
_new_id = itertools.count(1).__next__


@lru_cache(64)
def packer(numbers: int) -> Callable[..., bytes]:
    return Struct(f"{numbers}d").pack


def order(*numbers: float) -> None:
    add(packer(len(numbers))(*numbers))
    if len(queue) > MOST_WAITING:
        flush()


def flush() -> None:
    # Python looks for signals at calls, and there is none between these two lines.
    batch = queue[:]
    del queue[:]
    if batch:
        host.carryOut(batch, len(batch))


def ask(words: int, *question: float) -> memoryview:
    """Carries out all that waits and then `question`, whose answer is so many 32-bit words."""
    ending = array("d", question)
    room = (words + 1) // 2
    ending.frombytes(bytes(8 * room))
    batch = queue + ending
    del queue[:]
    count = len(batch) - room
    host.carryOut(batch, count)
    return memoryview(batch[count:]).cast("B").cast("I")[:words]


class Lease:
    """An id in the worker, and the memory behind it, for as long as this object lives."""

    __slots__ = ("id", "_bytes")

    def __init__(self, pixels: int) -> None:
        self.id = 0
        self._bytes = pixels * BYTES_IN_A_PIXEL
        media.claim(self._bytes)
        self.id = _new_id()

    def __del__(self) -> None:
        if self.id:
            add(packer(2)(FREE, self.id))
            media.release(self._bytes)
