"""Emitters, which throw out sprites that move by themselves and die."""

import math
import random
from collections.abc import Callable, Sequence
from typing import Any

from .math import clamp, lerp, rand_in_circle
from .sprite import Sprite
from .sprite_list import SpriteList

Point = Sequence[float]
Mutation = Callable[[Any], object] | None


class Particle(Sprite):
    def __init__(
        self,
        filename_or_texture: Any = None,
        change_xy: Point = (0, 0),
        center_xy: Point = (0, 0),
        angle: float = 0,
        change_angle: float = 0,
        scale: float = 1.0,
        alpha: int = 255,
        mutation_callback: Mutation = None,
        *,
        path_or_texture: Any = None,
    ) -> None:
        super().__init__(filename_or_texture or path_or_texture, scale, *center_xy, angle)
        self.change_x, self.change_y = change_xy
        self.change_angle = change_angle
        self.alpha = alpha
        self.mutation_callback = mutation_callback

    def update(self, delta_time: float = 1 / 60, *_args: Any, **_kwargs: Any) -> None:
        super().update(delta_time)
        if self.mutation_callback:
            self.mutation_callback(self)

    def can_reap(self) -> bool:
        raise NotImplementedError("a Particle's class must have can_reap()")


class EternalParticle(Particle):
    def can_reap(self) -> bool:
        return False


class LifetimeParticle(Particle):
    def __init__(
        self, filename_or_texture: Any, change_xy: Point, lifetime: float, *more: Any, **named: Any
    ) -> None:
        super().__init__(filename_or_texture, change_xy, *more, **named)
        self.lifetime_original = lifetime
        self.lifetime_elapsed = 0.0

    def update(self, delta_time: float = 1 / 60, *_args: Any, **_kwargs: Any) -> None:
        super().update(delta_time)
        self.lifetime_elapsed += delta_time

    def can_reap(self) -> bool:
        return self.lifetime_elapsed >= self.lifetime_original


class FadeParticle(LifetimeParticle):
    def __init__(
        self,
        filename_or_texture: Any,
        change_xy: Point,
        lifetime: float,
        center_xy: Point = (0, 0),
        angle: float = 0,
        change_angle: float = 0,
        scale: float = 1.0,
        start_alpha: int = 255,
        end_alpha: int = 0,
        mutation_callback: Mutation = None,
    ) -> None:
        look = angle, change_angle, scale, start_alpha
        super().__init__(
            filename_or_texture, change_xy, lifetime, center_xy, *look, mutation_callback
        )
        self.start_alpha = start_alpha
        self.end_alpha = end_alpha

    def update(self, delta_time: float = 1 / 60, *_args: Any, **_kwargs: Any) -> None:
        super().update(delta_time)
        share = clamp(self.lifetime_elapsed / self.lifetime_original, 0, 1)
        self.alpha = lerp(self.start_alpha, self.end_alpha, share)


class EmitController:
    def how_many(self, delta_time: float, current_particle_count: int) -> int:
        raise NotImplementedError("an EmitController's class must have how_many()")

    def is_complete(self) -> bool:
        return False


class EmitBurst(EmitController):
    def __init__(self, count: int) -> None:
        self._left = count

    def how_many(self, delta_time: float, current_particle_count: int) -> int:
        count, self._left = self._left, 0
        return count

    def is_complete(self) -> bool:
        return not self._left


class EmitMaintainCount(EmitController):
    def __init__(self, particle_count: int) -> None:
        self._wanted = particle_count

    def how_many(self, delta_time: float, current_particle_count: int) -> int:
        return self._wanted - current_particle_count


class EmitInterval(EmitController):
    _count_left = _seconds_left = math.inf

    def __init__(self, emit_interval: float) -> None:
        if emit_interval <= 0:
            raise ValueError("emit_interval must be more than 0")
        self._interval = emit_interval
        self._owed = 0.0

    def how_many(self, delta_time: float, current_particle_count: int) -> int:
        if self.is_complete():
            return 0
        due, self._owed = divmod(self._owed + delta_time, self._interval)
        count = int(min(due, self._count_left))
        self._count_left -= count
        self._seconds_left -= delta_time
        return count

    def is_complete(self) -> bool:
        return self._count_left <= 0 or self._seconds_left <= 0


class EmitterIntervalWithCount(EmitInterval):
    def __init__(self, emit_interval: float, particle_count: int) -> None:
        super().__init__(emit_interval)
        self._count_left = particle_count


class EmitterIntervalWithTime(EmitInterval):
    def __init__(self, emit_interval: float, lifetime: float) -> None:
        super().__init__(emit_interval)
        self._seconds_left = lifetime


class Emitter:
    def __init__(
        self,
        center_xy: Point,
        emit_controller: EmitController,
        particle_factory: Callable[["Emitter"], Particle],
        change_xy: Point = (0, 0),
        emit_done_cb: Mutation = None,
        reap_cb: Callable[[], object] | None = None,
    ) -> None:
        self.center_x, self.center_y = center_xy
        self.change_x, self.change_y = change_xy
        self.angle = self.change_angle = 0.0
        self.rate_factory = emit_controller
        self.particle_factory = particle_factory
        self.emit_done_cb = emit_done_cb
        self.reap_cb = reap_cb
        self._particles = SpriteList()

    def _emit(self) -> None:
        """A particle's place and direction are given from the emitter's own."""
        particle = self.particle_factory(self)
        particle.center_x += self.center_x
        particle.center_y += self.center_y
        sin, cos = math.sin(math.radians(self.angle)), math.cos(math.radians(self.angle))
        dx, dy = particle.change_x, particle.change_y
        particle.change_x, particle.change_y = dx * cos - dy * sin, dx * sin + dy * cos
        self._particles.append(particle)

    def get_count(self) -> int:
        return len(self._particles)

    def get_pos(self) -> tuple[float, float]:
        return self.center_x, self.center_y

    def update(self, delta_time: float = 1 / 60) -> None:
        self.center_x += self.change_x
        self.center_y += self.change_y
        self.angle += self.change_angle
        was_done, could_reap = self.rate_factory.is_complete(), self.can_reap()
        for _ in range(self.rate_factory.how_many(delta_time, self.get_count())):
            self._emit()
        self._particles.update(delta_time)
        for particle in [each for each in self._particles if each.can_reap()]:
            particle.kill()
        if self.emit_done_cb and not was_done and self.rate_factory.is_complete():
            self.emit_done_cb(self)
        if self.reap_cb and not could_reap and self.can_reap():
            self.reap_cb()

    def draw(self) -> None:
        self._particles.draw()

    def can_reap(self) -> bool:
        return self.rate_factory.is_complete() and not self._particles


def _scattering(
    center_xy: Point,
    controller: EmitController,
    looks: Sequence[Any],
    speed: float,
    lifetimes: tuple[float, float],
    scale: float,
    fades: bool,
) -> Emitter:
    def particle(_emitter: Emitter) -> Particle:
        kind = FadeParticle if fades else LifetimeParticle
        change = rand_in_circle((0, 0), speed)
        return kind(random.choice(looks), change, random.uniform(*lifetimes), scale=scale)

    return Emitter(center_xy, controller, particle)


def make_burst_emitter(
    center_xy: Point,
    filenames_and_textures: Sequence[Any],
    particle_count: int,
    particle_speed: float,
    particle_lifetime_min: float,
    particle_lifetime_max: float,
    particle_scale: float = 1.0,
    fade_particles: bool = True,
) -> Emitter:
    lifetimes = particle_lifetime_min, particle_lifetime_max
    kind = filenames_and_textures, particle_speed, lifetimes, particle_scale, fade_particles
    return _scattering(center_xy, EmitBurst(particle_count), *kind)


def make_interval_emitter(
    center_xy: Point,
    filenames_and_textures: Sequence[Any],
    emit_interval: float,
    emit_duration: float,
    particle_speed: float,
    particle_lifetime_min: float,
    particle_lifetime_max: float,
    particle_scale: float = 1.0,
    fade_particles: bool = True,
) -> Emitter:
    lifetimes = particle_lifetime_min, particle_lifetime_max
    kind = filenames_and_textures, particle_speed, lifetimes, particle_scale, fade_particles
    return _scattering(center_xy, EmitterIntervalWithTime(emit_interval, emit_duration), *kind)
