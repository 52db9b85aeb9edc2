"""Rigs `random`, so that one game shows the least or the most that chance can bring."""

import random

LOWEST, MIDDLE, HIGHEST = 0.0, 0.5, 0.999999
# After these, chance is free again: a program may draw until it gets something new.
RIGGED_DRAWS = 500

_generator = vars(random)["_inst"]
_fair_fraction = random.random
_fair_below = _generator._randbelow


def rig(luck: float | None) -> None:
    """Every draw lands this far along its range. With None, chance is fair."""
    draws = iter(() if luck is None else [luck] * RIGGED_DRAWS)

    def fraction() -> float:
        rigged = next(draws, None)
        return _fair_fraction() if rigged is None else rigged

    def below(limit: int) -> int:
        rigged = next(draws, None)
        return _fair_below(limit) if rigged is None else int(rigged * limit)

    random.random = _generator.random = fraction
    _generator._randbelow = below
