"""Finds the loop that has gone on for seconds without waiting."""

import ast
import functools
import time
from types import FrameType

from recess_runtime import pupil_frames, source_of

from .page import note, tell
from .reading import parsed

PATIENCE_SECONDS = 3

Stack = tuple[tuple[str, int], ...]
Loop = tuple[str, ast.While | ast.For]


def _stack(frame: FrameType | None) -> Stack:
    return tuple((each.f_code.co_filename, each.f_lineno or 0) for each in pupil_frames(frame))


@functools.cache
def _loops_in(file: str) -> list[ast.While | ast.For]:
    nodes = ast.walk(parsed(source_of(file)))
    return [node for node in nodes if isinstance(node, ast.While | ast.For)]


def _loops_around(stack: Stack) -> list[Loop]:
    """From the outside in."""
    return [
        (file, loop)
        for file, line in dict.fromkeys(reversed(stack))
        for loop in _loops_in(file)
        if loop.lineno <= line <= (loop.end_lineno or 0)
    ]


class LongLoops:
    def __init__(self) -> None:
        self._told = False
        self.waited(None)

    def waited(self, frame: FrameType | None) -> None:
        self._since = time.monotonic()
        self._waited_at = _stack(frame)
        self._seen: set[Stack] = set()
        if self._told:
            self._told = False
            tell("busy", None)

    def still_busy(self, frame: FrameType | None) -> None:
        if self._told or not (stack := _stack(frame)):
            return
        if not self._seen:
            self._since = time.monotonic()
        self._seen.add(stack)
        if time.monotonic() - self._since > PATIENCE_SECONDS:
            self._told = True
            tell("busy", self._culprit(stack))

    def _culprit(self, stack: Stack) -> dict[str, object]:
        """Of the loops that it never left, the innermost with no end, or else the outermost."""
        always = set.intersection(*({*_loops_around(each)} for each in self._seen))
        always -= {*_loops_around(self._waited_at)}
        loops = [loop for loop in _loops_around(stack) if loop in always]
        endless = [each for each in loops if isinstance(getattr(each[1], "test", 0), ast.Constant)]
        if not loops:
            return note("slow", *stack[0])
        file, loop = endless[-1] if endless else loops[0]
        return note("longLoop", file, loop.lineno)
