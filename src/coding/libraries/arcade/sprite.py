"""Sprites, with the constructors and methods of both versions."""

import math
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from recess_run import page

from . import collisions, draw
from ._body import Body
from ._paints import WHITE, Tinted, paint_of
from ._pictures import Picture
from ._version import IS_THREE, TURN
from .gl import NEAREST
from .texture import Texture, load_texture, make_circle_texture, make_soft_circle_texture
from .types.color import Color

if TYPE_CHECKING:
    from .sprite_list import SpriteList

FACE_RIGHT, FACE_LEFT, FACE_UP, FACE_DOWN = 1, 2, 3, 4

_ORDER_IN_THREE = ("center_x", "center_y", "angle")
_ORDER_IN_TWO = """image_x image_y image_width image_height center_x center_y repeat_count_x
    repeat_count_y flipped_horizontally flipped_vertically flipped_diagonally hit_box_algorithm
    hit_box_detail texture angle""".split()
_FOR_TEXTURE = {
    "image_x": "x",
    "image_y": "y",
    "image_width": "width",
    "image_height": "height",
    **{name: name for name in _ORDER_IN_TWO if name.startswith(("flipped", "hit_box"))},
}


class _Velocity:
    """A sprite's `change_x` and `change_y` as a pair. In 2.6 programs assign to its items."""

    def __init__(self, sprite: "Sprite") -> None:
        self._sprite = sprite
        self._pair = [sprite.change_x, sprite.change_y]

    def __len__(self) -> int:
        return 2

    def __iter__(self) -> Iterator[float]:
        return iter(self._pair)

    def __getitem__(self, index: int) -> float:
        return self._pair[index]

    def __setitem__(self, index: int, value: float) -> None:
        self._pair[index] = value
        setattr(self._sprite, ("change_x", "change_y")[index], value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, list | tuple | _Velocity) and self._pair == list(other)

    def __repr__(self) -> str:
        return repr(self._pair)


class Sprite(Body, Tinted):
    change_angle: float = 0.0
    boundary_left: float | None = None
    boundary_right: float | None = None
    boundary_bottom: float | None = None
    boundary_top: float | None = None
    cur_texture_index = 0
    depth: float = 0.0
    guid: str | None = None
    visible = True

    _picture_id: int | None = None
    """0 for a block of its colour, and None if it has nothing to show."""

    def __init__(
        self, path_or_texture: Any = None, scale: Any = 1.0, *more: Any, **named: Any
    ) -> None:
        # 2.6 has four numbers for a part of the picture where 3 has a place and an angle.
        named.update(zip(_ORDER_IN_TWO if len(more) > 3 else _ORDER_IN_THREE, more, strict=False))
        self.center_x = named.get("center_x", 0.0)
        self.center_y = named.get("center_y", 0.0)
        self.angle = named.get("angle", 0.0)
        self.change_x: float = 0.0
        self.change_y: float = 0.0
        self.sprite_lists: list[SpriteList] = []
        self.textures: list[Texture] = []
        self.properties: dict[str, Any] = {}
        self.visible = named.get("visible", True)
        Body.scale.__set__(self, scale)
        source = named.get("texture") or path_or_texture or named.get("filename")
        if source and not isinstance(source, Texture):
            options = {_FOR_TEXTURE[name]: named[name] for name in named.keys() & _FOR_TEXTURE}
            source = load_texture(source, **options)
        if source:
            self.textures.append(source)
            self._show(source)

    def _show(self, texture: Texture) -> None:
        if not isinstance(texture, Texture):
            raise TypeError(f"a sprite's texture must be a Texture, not {type(texture).__name__}")
        old, self._texture = self._texture, texture
        self._picture_id = 0 if texture.image.recipe.source == _WHITE_FILL else texture.image.id
        self._hit_texture = self._hit_texture or texture
        size = texture.width * self._scale_xy[0], texture.height * self._scale_xy[1]
        if not old or size != (self._width, self._height) or old.size != texture.size:
            self._resize(*size)

    @property
    def texture(self) -> Any:
        return self._texture

    @texture.setter
    def texture(self, texture: Texture) -> None:
        if texture is not self._texture:
            self._show(texture)

    def append_texture(self, texture: Texture) -> None:
        self.textures.append(texture)

    def set_texture(self, texture_no: int) -> None:
        self.texture = self.textures[texture_no]

    @property
    def color(self) -> Any:
        channels = self._paint.to_bytes(4)
        return Color(*channels) if IS_THREE else tuple(channels[:3])

    @color.setter
    def color(self, color: Any) -> None:
        """Three numbers leave its opacity as it is."""
        paint = paint_of(color)
        self._paint = paint if len(color) == 4 else paint & ~255 | self._paint & 255

    @property
    def rgb(self) -> tuple[int, ...]:
        return self.color[:3]

    @rgb.setter
    def rgb(self, color: Any) -> None:
        self.color = color[:3]

    @property
    def velocity(self) -> Any:
        if "velocity" in vars(self):
            return vars(self)["velocity"]
        return (self.change_x, self.change_y) if IS_THREE else _Velocity(self)

    @velocity.setter
    def velocity(self, velocity: Any) -> None:
        # A program may keep a plain speed under this name, or a vector with methods that it needs.
        if isinstance(velocity, tuple | list | _Velocity):
            vars(self).pop("velocity", None)
        else:
            vars(self)["velocity"] = velocity
        if hasattr(velocity, "__getitem__"):
            self.change_x, self.change_y = velocity[0], velocity[1]

    def update(self, delta_time: float = 1 / 60, *_args: Any, **_kwargs: Any) -> None:
        frames = delta_time * 60 if IS_THREE else 1
        self.center_x += self.change_x * frames
        self.center_y += self.change_y * frames
        self.angle += self.change_angle * frames

    def on_update(self, delta_time: float = 1 / 60) -> None:
        """For a subclass to override."""

    def update_animation(self, delta_time: float = 1 / 60, *_args: Any, **_kwargs: Any) -> None:
        """For a subclass to override."""

    def _push(self, speed: float, degrees: float) -> None:
        """2.6 adds to its velocity, with 0° to the right. 3 moves it, with 0° upwards."""
        radians = math.radians(self.angle + degrees)
        if IS_THREE:
            self.center_x += math.sin(radians) * speed
            self.center_y += math.cos(radians) * speed
        else:
            self.change_x += math.cos(radians) * speed
            self.change_y += math.sin(radians) * speed

    def forward(self, speed: float = 1.0) -> None:
        self._push(speed, 0)

    def reverse(self, speed: float = 1.0) -> None:
        self._push(-speed, 0)

    def strafe(self, speed: float = 1.0) -> None:
        self._push(speed, 90)

    def turn_left(self, theta: float = 90.0) -> None:
        self.angle += theta * TURN

    def turn_right(self, theta: float = 90.0) -> None:
        self.angle -= theta * TURN

    def face_point(self, point: Sequence[float]) -> None:
        """For a picture that faces up."""
        clockwise = math.atan2(point[0] - self.center_x, point[1] - self.center_y)
        self.angle = -math.degrees(clockwise) * TURN

    def stop(self) -> None:
        self.change_x = self.change_y = self.change_angle = 0

    def draw(
        self, *, filter: Any = None, pixelated: bool | None = None, blend_function: Any = None
    ) -> None:
        if blend_function:
            page.noted("skipped", "blend_function")
        draw.draw_sprite(self, pixelated=bool(pixelated or filter == NEAREST))

    def draw_hit_box(self, color: Any = (0, 0, 0), line_thickness: float = 1) -> None:
        draw.draw_polygon_outline(self.get_adjusted_hit_box(), color, line_thickness)

    def remove_from_sprite_lists(self) -> None:
        for sprite_list in self.sprite_lists.copy():
            sprite_list.remove(self)

    def kill(self) -> None:
        self.remove_from_sprite_lists()

    def collides_with_point(self, point: Sequence[float]) -> bool:
        return collisions.is_at_point(self, point)

    def collides_with_sprite(self, other: "Sprite") -> bool:
        return collisions.check_for_collision(self, other)

    def collides_with_list(self, sprite_list: "SpriteList") -> list["Sprite"]:
        return collisions.check_for_collision_with_list(self, sprite_list)


BasicSprite = Sprite

_WHITE_FILL = "fill", WHITE


class SpriteSolidColor(Sprite):
    def __init__(self, width: float, height: float, *more: Any, **named: Any) -> None:
        """2.6 has the colour after the size, and 3 after the place."""
        is_two = bool(more) and not isinstance(more[0], int | float)
        order = ("color",) if is_two else ("center_x", "center_y", "color", "angle")
        named.update(zip(order, more, strict=False))
        # One pixel, stretched, so that blocks of any size cost no memory.
        texture = Texture(None, Picture.whole(_WHITE_FILL, 1, 1), "None")
        texture.size = width or 1, height or 1
        super().__init__(texture, **named)
        self._resize(width, height)
        self._paint = paint_of(named.get("color", (255, 255, 255)))


class SpriteCircle(Sprite):
    def __init__(
        self,
        radius: float,
        color: Any,
        soft: bool = False,
        center_x: float = 0,
        center_y: float = 0,
        **named: Any,
    ) -> None:
        make = make_soft_circle_texture if soft else make_circle_texture
        texture = make(max(1, int(radius * 2)), (255, 255, 255))
        super().__init__(texture, center_x=center_x, center_y=center_y, **named)
        self._paint = paint_of(color)
