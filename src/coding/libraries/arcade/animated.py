"""Sprites that change their textures as time passes or as they walk."""

import math
from dataclasses import dataclass
from typing import Any

from .sprite import FACE_DOWN, FACE_LEFT, FACE_RIGHT, FACE_UP, Sprite
from .texture import Texture


@dataclass
class AnimationKeyframe:
    tile_id: int
    duration: int
    """In milliseconds."""
    texture: Texture


@dataclass
class TextureKeyframe:
    texture: Texture
    duration: int = 100
    tile_id: int | None = 0


class TextureAnimation:
    def __init__(self, keyframes: list[Any]) -> None:
        self.keyframes = keyframes

    def __len__(self) -> int:
        return len(self.keyframes)

    num_frames = property(__len__)
    duration_ms = property(lambda self: sum(frame.duration for frame in self.keyframes))
    duration_seconds = property(lambda self: self.duration_ms / 1000)

    def get_keyframe(self, time: float, loop: bool = True) -> tuple[int, Any]:
        left = time * 1000 % self.duration_ms if loop else time * 1000
        for index, frame in enumerate(self.keyframes):
            left -= frame.duration
            if left < 0:
                return index, frame
        return len(self) - 1, self.keyframes[-1]


class TextureAnimationSprite(Sprite):
    def __init__(
        self,
        center_x: float = 0,
        center_y: float = 0,
        scale: Any = 1.0,
        animation: TextureAnimation | None = None,
        **named: Any,
    ) -> None:
        super().__init__(None, scale, center_x, center_y, **named)
        self.time = 0.0
        self.animation = animation
        TextureAnimationSprite.update_animation(self, 0)

    def update_animation(self, delta_time: float = 1 / 60, *_args: Any, **_kwargs: Any) -> None:
        self.time += delta_time
        if self.animation:
            self.texture = self.animation.get_keyframe(self.time)[1].texture


class AnimatedTimeBasedSprite(Sprite):
    def __init__(self, *args: Any, **named: Any) -> None:
        super().__init__(*args, **named)
        self.frames: list[AnimationKeyframe] = []
        self.cur_frame_idx = 0
        self.time_counter = 0.0

    def update_animation(self, delta_time: float = 1 / 60, *_args: Any, **_kwargs: Any) -> None:
        self.time_counter += delta_time
        while 0 < (seconds := self.frames[self.cur_frame_idx].duration / 1000) < self.time_counter:
            self.time_counter -= seconds
            self.cur_frame_idx = (self.cur_frame_idx + 1) % len(self.frames)
        self.texture = self.frames[self.cur_frame_idx].texture


class AnimatedWalkingSprite(Sprite):
    def __init__(self, scale: Any = 1.0, *more: Any, **named: Any) -> None:
        if len(more) == 4:
            more = more[2:]
        super().__init__(None, scale, *more, **named)
        self.state = FACE_RIGHT
        self.stand_right_textures: list[Texture] = []
        self.stand_left_textures: list[Texture] = []
        self.walk_right_textures: list[Texture] = []
        self.walk_left_textures: list[Texture] = []
        self.walk_up_textures: list[Texture] = []
        self.walk_down_textures: list[Texture] = []
        self.texture_change_distance = 20
        self._changed_at = self.position

    def update_animation(self, delta_time: float = 1 / 60, *_args: Any, **_kwargs: Any) -> None:
        walks = {
            FACE_RIGHT: (self.change_x > 0, self.walk_right_textures, self.stand_right_textures),
            FACE_LEFT: (self.change_x < 0, self.walk_left_textures, self.stand_left_textures),
            FACE_UP: (self.change_y > 0, self.walk_up_textures, self.walk_up_textures),
            FACE_DOWN: (self.change_y < 0, self.walk_down_textures, self.walk_down_textures),
        }
        before = self.state
        self.state = next((way for way, (goes, has, _) in walks.items() if goes and has), before)
        _, walking, standing = walks[self.state]
        has_stepped = math.dist(self.position, self._changed_at) >= self.texture_change_distance
        if not (self.change_x or self.change_y):
            self.texture = standing[0]
        elif self.state != before or has_stepped or not self.texture:
            self._changed_at = self.position
            self.cur_texture_index = (self.cur_texture_index + 1) % len(walking)
            self.texture = walking[self.cur_texture_index]
