"""Frames at a steady rate, by the program's own time."""

from .waiting import now


class Pace:
    """A frame that is a little late is made up for by the next. There is never a burst."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self._began = now()
        self._due = self._began

    def set_seconds(self, seconds: float) -> None:
        """Counts for the frame under way too."""
        self._due += seconds - self.seconds
        self.seconds = seconds

    def left(self) -> float:
        """The seconds until the next frame."""
        return max(0.0, self._due - now())

    def take(self) -> float:
        """Starts a frame, and gives the seconds since the last."""
        last, self._began = self._began, now()
        self._due = min(max(self._due, self._began - self.seconds), self._began) + self.seconds
        return self._began - last
