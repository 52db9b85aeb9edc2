"""Breakpoints, stepping, and a record of the lines that have run. Watching changes no result."""

import sys
from collections import deque
from types import CodeType, FrameType
from typing import NamedTuple

from recess_runtime import variables, watch_lines

from . import console, waiting, window
from .page import host, tell

MOST_MOMENTS = 3000
# Recording a line costs 1, and more with many or long variables. The allowance keeps a busy program
# quick; it grows back while the program waits.
ALLOWANCE = 4000
ALLOWANCE_A_SECOND = 2000
WORTH_RESUMING = 500


class Moment(NamedTuple):
    """How things stood before a line ran. Line 0 is between lines."""

    file: str
    line: int
    printed: int
    mark: int
    variables: dict[str, str]
    after_gap: bool


class Debugger:
    def __init__(self, names: dict[str, object], records: bool) -> None:
        self.stepping = False
        self._names = names
        self._records = records
        self._breakpoints: set[tuple[str, int]] = set()
        self._moments: deque[Moment] = deque(maxlen=MOST_MOMENTS)
        self._count = 0
        self._allowance: float = ALLOWANCE
        self._recording = True
        self._skipped = False
        self._shown: dict[str, str] = {}
        watch_lines(self._at_line if records else None)
        if records:
            host.keepFrom(0)

    def set_breakpoints(self, places: list[tuple[str, int]]) -> None:
        self._breakpoints = {(file, line) for file, line in places}
        waiting.in_program(sys.monitoring.restart_events)

    def resume(self, stepping: bool) -> None:
        self.stepping = stepping
        waiting.in_program(sys.monitoring.restart_events)
        host.rewind(-1, -1)

    def earn(self, seconds: float) -> None:
        self._allowance = min(ALLOWANCE, self._allowance + seconds * ALLOWANCE_A_SECOND)
        if not self._recording and self._allowance > WORTH_RESUMING:
            self._recording = True
            sys.monitoring.restart_events()

    def stand_at(self, frame: FrameType | None, line: int = 0) -> None:
        """Records where the program has come to rest, and shows it."""
        if window.library:
            window.library.flush()
        self._record(self._moment(frame, line))
        self.look(self._count - 1)

    def close(self) -> None:
        self.stepping = False
        watch_lines(None)

    def look(self, at: int) -> None:
        first = self._count - len(self._moments)
        at = min(max(at, first), self._count - 1)
        moment = self._moments[at - first]
        present = at == self._count - 1
        host.rewind(*((-1, -1) if present else (moment.printed, moment.mark)))
        self._show(moment, at)

    def glance(self, frame: FrameType | None) -> None:
        """Shows the variables as they are, with no record."""
        host.rewind(-1, -1)
        self._show(self._moment(frame, 0), max(0, self._count - 1))

    def _show(self, moment: Moment, at: int) -> None:
        first, last = self._count - len(self._moments), max(0, self._count - 1)
        place = {"at": at, "first": first, "last": last, "file": moment.file, "line": moment.line}
        tell("moment", place | {"variables": moment.variables, "afterGap": moment.after_gap})

    def _at_line(self, code: CodeType, line: int) -> object:
        if self.stepping or (code.co_filename, line) in self._breakpoints:
            self.stand_at(sys._getframe(1), line)
            if waiting.can_wait():
                waiting.stand_still()
            else:
                self.stepping = False
                tell("cannotPause", True)
        elif self._recording:
            self._record(self._moment(sys._getframe(1), line))
            self._recording = self._allowance > 0
        else:
            self._skipped = True
            return sys.monitoring.DISABLE
        return None

    def _moment(self, frame: FrameType | None, line: int) -> Moment:
        """The frame is the pupil's own."""
        outer = frame.f_globals if frame else self._names
        inner = frame.f_locals if frame else outer
        shown = variables(outer) if inner is outer else variables(outer, inner)
        self._allowance -= 1 + len(outer) / 40 + sum(map(len, shown.values())) / 40
        if shown != self._shown:
            self._shown = shown
        return Moment(
            frame.f_code.co_filename if frame else "",
            line or (frame and frame.f_lineno) or 0,
            console.printed,
            window.library.mark() if window.library else 0,
            self._shown,
            self._skipped,
        )

    def _record(self, moment: Moment) -> None:
        self._moments.append(moment)
        self._count += 1
        self._allowance = max(0, self._allowance)
        self._skipped = not self._recording and not self.stepping
        if self._records and self._count % 200 == 0:
            host.keepFrom(self._moments[0].mark)
