"""Finds the loop that has gone on for seconds without waiting."""

import ast
import time
from types import FrameType

from recess_advice.trees import loops_at
from recess_runtime import pupil_frames, source_of

from .page import note, tell

PATIENCE_SECONDS = 3

Stack = tuple[tuple[str, int], ...]
Turn = tuple[object, ...]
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


def _has_way_out(loop: ast.AST) -> bool:
    """A `break` counts only for the loop that it is directly in."""
    inside = [
        each for each in ast.iter_child_nodes(loop) if not isinstance(each, ast.For | ast.While)
    ]
    return any(isinstance(each, ast.Break | ast.Return) or _has_way_out(each) for each in inside)


def _turn_of(loop: ast.While | ast.For, frame: FrameType) -> Turn:
    """What tells turns apart: a `for`'s variable, or the numbers that a `while` tests."""
    parts = list(ast.walk(loop.target if isinstance(loop, ast.For) else loop.test))
    names = [each.id for each in parts if isinstance(each, ast.Name)]
    values = [frame.f_locals.get(name, frame.f_globals.get(name)) for name in names]
    if isinstance(loop, ast.While) and any(type(each) not in (int, float) for each in values):
        return ()
    return tuple(each if type(each) in (int, float) else id(each) for each in values)


class LongLoops:
    def __init__(self) -> None:
        self._told = False
        self.waited(None)

    def waited(self, frame: FrameType | None) -> None:
        self._since = time.monotonic()
        self._waited_at = _stack(frame)
        self._seen: set[Stack] = set()
        self._turns: dict[Loop, set[Turn]] = {}
        """Those that each loop has been seen at."""
        if self._told:
            self._told = False
            tell("busy", None)

    def still_busy(self, frame: FrameType | None) -> None:
        if self._told or not (stack := _stack(frame)):
            return
        if not self._seen:
            self._since = time.monotonic()
        self._seen.add(stack)
        for each in pupil_frames(frame):
            for file, loop in _loops_around(((each.f_code.co_filename, each.f_lineno or 0),)):
                if turn := _turn_of(loop, each):
                    self._turns.setdefault((file, loop), set()).add(turn)
        if time.monotonic() - self._since > PATIENCE_SECONDS:
            self._told = True
            tell("busy", self._culprit(stack))

    def _culprit(self, stack: Stack) -> dict[str, object]:
        """Of the loops never left, the innermost with no end, or else the outermost that turns."""
        always = set.intersection(*({*_loops_around(each)} for each in self._seen))
        always -= {*_loops_around(self._waited_at)}
        loops = [loop for loop in _loops_around(stack) if loop in always]
        standing = [loop for loop in loops if len(self._turns.get(loop, ())) == 1]
        endless = [
            each
            for each in loops
            if isinstance(each[1], ast.While)
            and (each in standing or isinstance(each[1].test, ast.Constant))
        ]
        endless = [each for each in endless if not _has_way_out(each[1])] or endless
        if not loops:
            return note("slow", *stack[0])
        turning = [loop for loop in loops if loop not in standing] or loops
        file, loop = endless[-1] if endless else turning[0]
        return note("longLoop", file, loop.lineno)
