"""`animate`: moves attributes to their targets over time."""

from __future__ import annotations

from collections.abc import Callable
from math import sin, tau
from typing import Any

from recess_run.mistakes import call_back, explained

from .clock import SLACK, checked

Tween = Callable[[float], float]


def backwards(tween: Tween) -> Tween:
    return lambda n: 1 - tween(1 - n)


def both_ends(start: Tween) -> Tween:
    return lambda n: start(2 * n) / 2 if n < 0.5 else 1 - start(2 - 2 * n) / 2


def linear(n: float) -> float:
    return n


def accelerate(n: float) -> float:
    return n * n


def spring(n: float) -> float:
    """Overshoots, and swings ever less about the target."""
    return 1 + 2 ** (-10 * n) * sin((n / 0.3 - 0.25) * tau)


def bounce(n: float) -> float:
    """A fall and three hops, each a quarter as high as the one before."""
    time = n * 2.75
    hops = ((1, 0, 1), (2, 1.5, 1 / 4), (2.5, 2.25, 1 / 16), (3, 2.625, 1 / 64))
    peak, height = next((peak, height) for end, peak, height in hops if time < end)
    return 1 - height + (time - peak) ** 2


decelerate = backwards(accelerate)
accel_decel = both_ends(accelerate)
in_elastic, out_elastic, in_out_elastic = backwards(spring), spring, both_ends(backwards(spring))
bounce_end, bounce_start, bounce_start_end = bounce, backwards(bounce), both_ends(backwards(bounce))

TWEEN_FUNCTIONS: dict[str, Tween] = {
    "linear": linear,
    "accelerate": accelerate,
    "decelerate": decelerate,
    "accel_decel": accel_decel,
    "in_elastic": in_elastic,
    "out_elastic": out_elastic,
    "in_out_elastic": in_out_elastic,
    "start_elastic": in_elastic,
    "end_elastic": out_elastic,
    "both_elastic": in_out_elastic,
    "bounce_end": bounce_end,
    "bounce_start": bounce_start,
    "bounce_start_end": bounce_start_end,
}

# A dictionary, as a set that keeps its order.
under_way: dict[Animation, None] = {}
# Which animation moves each attribute of each object, so that a new one can take over.
movers: dict[tuple[int, str], Animation] = {}


def between(start: Any, end: Any, share: float) -> Any:
    if isinstance(start, (tuple, list)):
        parts = [between(one, other, share) for one, other in zip(start, end, strict=False)]
        return parts if isinstance(start, list) else tuple(parts)
    return start + (end - start) * share


class Animation:
    def __init__(
        self,
        object: object,
        tween: str = "linear",
        duration: float = 1,
        on_finished: Callable[[], Any] | None = None,
        **targets: Any,
    ) -> None:
        if tween not in TWEEN_FUNCTIONS:
            raise explained(KeyError(f"no tween named {tween!r}"), "tween", tween, TWEEN_FUNCTIONS)
        self.object = object
        self.duration = 0 + duration
        self.on_finished = on_finished and checked(on_finished)
        self.targets = targets
        self.function = TWEEN_FUNCTIONS[tween]
        self._starts = {name: getattr(object, name) for name in targets}
        self.t = 0.0
        for name, target in targets.items():
            # A target of the wrong kind fails here, at the pupil's line, and not a frame later.
            between(self._starts[name], target, 0)
            if earlier := movers.get((id(object), name)):
                earlier._give_up(name)
            movers[id(object), name] = self
        under_way[self] = None

    @property
    def running(self) -> bool:
        return self in under_way

    def _give_up(self, name: str) -> None:
        del self.targets[name]
        if not self.targets:
            self.stop()

    def _advance(self, dt: float) -> None:
        self.t += dt
        if self.t + SLACK >= self.duration:
            self.stop(complete=True)
            if self.on_finished:
                call_back(self.on_finished, (), ())
            return
        share = self.function(self.t / self.duration)
        for name, target in self.targets.items():
            setattr(self.object, name, between(self._starts[name], target, share))

    def stop(self, complete: bool = False) -> None:
        if not self.running:
            return
        del under_way[self]
        for name, target in self.targets.items():
            del movers[id(self.object), name]
            if complete:
                setattr(self.object, name, target)


animate = Animation


def advance(dt: float) -> bool:
    """Lets time pass, and tells whether anything moved."""
    animations = [*under_way]
    for animation in animations:
        if animation.running:
            animation._advance(dt)
    return bool(animations)
