"""Finds the loop that has gone on for seconds without waiting."""

import ast
import sys
import time
from types import CodeType, FrameType

from recess_advice.trees import loops_at
from recess_runtime import Json, pupil_frames, source_of

from .page import note, tell

PATIENCE_SECONDS = 3
_TOOL = 4
"""Its own slot in `sys.monitoring`, beside the runtime's."""
_EVENTS = (sys.monitoring.events.LINE, sys.monitoring.events.JUMP)
"""A loop on one line never begins a line: it only jumps."""

Place = tuple[str, int]
Stack = tuple[Place, ...]
Loop = tuple[str, ast.While | ast.For]


def _stack(frame: FrameType | None) -> Stack:
    return tuple((each.f_code.co_filename, each.f_lineno or 0) for each in pupil_frames(frame))


def _loops_around(stack: Stack) -> list[Loop]:
    """From the outside in."""
    return [
        (file, loop)
        for file, line in dict.fromkeys(reversed(stack))
        for loop in loops_at(source_of(file), line)
    ]


def _heading(loop: ast.While | ast.For) -> range:
    """The lines that run as each turn begins."""
    return range(loop.lineno, max(loop.body[0].lineno, loop.lineno + 1))


class _LinesRun:
    """Which lines of the calls under way run. Each is reported once, so the program keeps pace."""

    def __init__(self) -> None:
        self.places: set[Place] = set()
        self.watched: set[CodeType] = set()
        sys.monitoring.use_tool_id(_TOOL, "recess loops")
        for event in _EVENTS:
            sys.monitoring.register_callback(_TOOL, event, self._ran)

    def _ran(self, code: CodeType, *_: int) -> object:
        self.places.add((code.co_filename, sys._getframe(1).f_lineno))
        return sys.monitoring.DISABLE

    def watch(self, frame: FrameType | None) -> None:
        for each in pupil_frames(frame):
            self.watched.add(each.f_code)
            sys.monitoring.set_local_events(_TOOL, each.f_code, sum(_EVENTS))

    def forget(self) -> None:
        while self.watched:
            sys.monitoring.set_local_events(_TOOL, self.watched.pop(), 0)
        self.places.clear()


class LongLoops:
    def __init__(self) -> None:
        self._told: Json | None = None
        self._lines = _LinesRun()
        self.waited(None)

    def waited(self, frame: FrameType | None) -> None:
        self._waited_at = _stack(frame)
        self._look_afresh()
        self._tell(None)

    def still_busy(self, frame: FrameType | None) -> None:
        if not (stack := _stack(frame)):
            return
        if not self._seen:
            self._since = time.monotonic()
        self._seen.add(stack)
        seconds = time.monotonic() - self._since
        if seconds > PATIENCE_SECONDS and self._lines.watched:
            self._tell(self._culprit(stack))
            # The program may yet move on, and get stuck elsewhere.
            self._look_afresh()
        elif seconds > PATIENCE_SECONDS / 2:
            self._lines.watch(frame)

    def _look_afresh(self) -> None:
        self._since = time.monotonic()
        self._seen: set[Stack] = set()
        self._lines.forget()

    def _tell(self, told: Json | None) -> None:
        if told != self._told:
            self._told = told
            tell("busy", told)

    def _culprit(self, stack: Stack) -> Json:
        """Of the loops never left, those inside the outermost that still goes round do end.

        A `for` ends too, however slowly, so the nearest `while` around it is the likelier one.
        """
        always = set.intersection(*({*_loops_around(each)} for each in self._seen))
        always -= {*_loops_around(self._waited_at)}
        culprit: Loop | None = None
        for file, loop in (each for each in _loops_around(stack) if each in always):
            turned = any((file, line) in self._lines.places for line in _heading(loop))
            if isinstance(loop, ast.While) or (turned and not culprit):
                culprit = file, loop
            if turned:
                break
        if not culprit:
            return note("slow", *stack[0])
        file, loop = culprit
        return note("longLoop", file, loop.lineno)
