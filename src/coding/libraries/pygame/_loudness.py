"""Volume, in the mixer's 128 steps."""

STEPS = 128


def loudness(wanted: float, before: float) -> float:
    """A negative volume changes nothing."""
    return before if wanted < 0 else int(min(1.0, wanted) * STEPS) / STEPS
