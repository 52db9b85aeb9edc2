"""Where a program's own loop lets the page be heard."""

from recess_run import waiting

rested_at = waiting.now()


def rest(seconds: float) -> None:
    """Returns after this long, or sooner if there is input."""
    global rested_at
    waiting.wait(seconds)
    rested_at = waiting.now()


def rest_for(seconds: float) -> None:
    """Returns after this long, whatever the input. Timers count in whole milliseconds."""
    end = waiting.now() + seconds
    rest(seconds)
    while (left := end - waiting.now()) > 0.001:
        rest(left)
