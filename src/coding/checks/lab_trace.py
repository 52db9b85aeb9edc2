"""What a run did line by line, so that the page can replay it, backwards too."""

from collections import deque
from types import FrameType

from recess_runtime import Json, output, variables

MOST_LINES = 3000
"""Past this many, only the lines that change the board are kept."""
MOST_WORK = 120_000
"""Characters and items looked at. Past this, variables are no longer followed."""

_SIZED = (list, tuple, set, frozenset, dict, deque, str)


class Trace:
    """Each entry is a line that has run: [line, states so far, characters printed, variables]."""

    def __init__(self) -> None:
        self.entries: list[list[Json]] = []
        self.states = 0
        self._frame: FrameType | None = None
        self._line = 0
        self._kept_states = 0
        self._shown: dict[str, str] = {}
        self._work = 0

    def enter(self, frame: FrameType, line: int) -> None:
        self._frame = frame
        self.finish_line()
        self._line = line

    def finish_line(self, last: bool = False) -> None:
        """Notes the line that was running, with all that it did."""
        wanted = last or len(self.entries) < MOST_LINES or self.states != self._kept_states
        if self._line and wanted:
            self.entries.append([self._line, self.states, output.length, self._changes(last)])
            self._kept_states = self.states
        self._line = 0

    def _changes(self, last: bool) -> dict[str, str] | int:
        """The variables, or 0 if they are as before, or 1 if they are not followed."""
        frame = self._frame
        if not frame or (self._work > MOST_WORK and not last):
            return 1
        scopes = [frame.f_globals, frame.f_locals]
        shown = variables(*scopes)
        for name, text in shown.items():
            value = scopes[name in scopes[1]][name]
            self._work += len(text) + (len(value) if type(value) in _SIZED else 0)
        if shown == self._shown and not last:
            return 0
        self._shown = shown
        return shown
