"""Where a program's own loop lets the page be heard."""

from recess_run import waiting, window
from recess_runtime import outcome

# A game that is over has this many more waits in which to show its last frame.
LAST_WAITS = 5

rested_at = waiting.now()
_waits_since_end = 0


def rest(seconds: float, frame_is_over: bool = False) -> None:
    """Returns after this long, or sooner if there is input."""
    global rested_at, _waits_since_end
    _waits_since_end += outcome.status != "playing"
    before = window.mid_frame
    window.mid_frame = before or (not frame_is_over and _waits_since_end <= LAST_WAITS)
    try:
        waiting.wait(seconds)
    finally:
        window.mid_frame = before
    rested_at = waiting.now()


def rest_for(seconds: float, frame_is_over: bool = False) -> None:
    """Returns after this long, whatever the input. Timers count in whole milliseconds."""
    end = waiting.now() + seconds
    rest(seconds, frame_is_over)
    while (left := end - waiting.now()) > 0.001:
        rest(left, frame_is_over)
