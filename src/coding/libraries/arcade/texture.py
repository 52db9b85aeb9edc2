"""Textures: loaded, cut from a sheet, or made."""

import os
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from recess_run import media, page
from recess_run.mistakes import unsupported

from . import resources
from ._paints import channel, paint_of
from ._pictures import Outline, Picture
from .draw import textures as drawing


class Texture:
    def __init__(
        self,
        name: Any = None,
        image: Any = None,
        hit_box_algorithm: Any = "Simple",
        hit_box_detail: float = 4.5,
        *,
        hit_box_points: Any = None,
        hash: str | None = None,
    ) -> None:
        """2.6 takes a name before the image, and 3 does not."""
        if image is None:
            name, image = hash, name
        if not isinstance(image, Picture):
            raise unsupported("Texture(image)")
        if hit_box_algorithm not in ("Simple", "Detailed", "None", None):
            raise ValueError("hit_box_algorithm must be 'Simple', 'Detailed' or 'None'")
        self.image = image
        self.name = self.cache_name = name
        self.file_path: str | None = None
        self.hit_box_algorithm = hit_box_algorithm
        self.width, self.height = image.size
        self.properties: dict[str, Any] = {}
        self._points = hit_box_points and tuple((x, y) for x, y in hit_box_points)

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    @size.setter
    def size(self, size: tuple[Any, Any]) -> None:
        self.width, self.height = size

    @property
    def hit_box_points(self) -> Outline:
        if not self._points and self.hit_box_algorithm != "None":
            self._points = self.image.outline(self.hit_box_algorithm == "Detailed")
        if not self._points:
            x, y = self.width / 2, self.height / 2
            self._points = (-x, -y), (x, -y), (x, y), (-x, y)
        return self._points

    @classmethod
    def create_filled(cls, name: str, size: tuple[int, int], color: Any) -> "Texture":
        return Texture(name, Picture.whole(("fill", paint_of(color)), *size), "None")

    @classmethod
    def create_empty(cls, name: str, size: tuple[int, int], color: Any = (0, 0, 0, 0)) -> "Texture":
        return cls.create_filled(name, size, color)

    def _showing(self, picture: Picture) -> "Texture":
        texture = Texture(self.name, picture, self.hit_box_algorithm)
        texture.file_path = self.file_path
        return texture

    def flip_left_right(self) -> "Texture":
        return self._showing(self.image.flipped(across=True))

    def flip_top_bottom(self) -> "Texture":
        return self._showing(self.image.flipped(down=True))

    def transpose(self) -> "Texture":
        return self._showing(self.image.transposed())

    flip_horizontally = flip_left_right
    flip_vertically = flip_top_bottom
    flip_diagonally = transpose

    def transverse(self) -> "Texture":
        return self.transpose().rotate_180()

    def rotate_90(self, count: int = 1) -> "Texture":
        """Clockwise."""
        picture = self.image
        for _ in range(count % 4):
            picture = picture.transposed().flipped(across=True)
        return self._showing(picture)

    def rotate_180(self) -> "Texture":
        return self.rotate_90(2)

    def rotate_270(self) -> "Texture":
        return self.rotate_90(3)

    def crop(self, x: int, y: int, width: int, height: int) -> "Texture":
        return self._showing(self.image.cropped(x, y, width, height))

    def draw_sized(
        self,
        center_x: float,
        center_y: float,
        width: float,
        height: float,
        angle: float = 0,
        alpha: float = 255,
    ) -> None:
        drawing.draw_texture_rectangle(center_x, center_y, width, height, self, angle, alpha)

    def draw_scaled(
        self,
        center_x: float,
        center_y: float,
        scale: float = 1,
        angle: float = 0,
        alpha: float = 255,
    ) -> None:
        drawing.draw_scaled_texture_rectangle(center_x, center_y, self, scale, angle, alpha)


@lru_cache(maxsize=512)
def _file_at(path: str, _folder: str) -> tuple[tuple[str, str], int, int]:
    found = media.find(path, "image")
    return ("file", found), *media.picture_size(found)


def _picture_at(path: Any, part: Sequence[int] | None = None) -> Picture:
    name = resources.resolve(path)
    if resources.is_built_in(name):
        from ._stand_ins import picture_for

        page.noted("standIn", name)
        return picture_for(name, (int(part[2]), int(part[3])) if part else None)
    picture = Picture.whole(*_file_at(name, os.getcwd()))
    return picture.cropped(*part) if part else picture


def load_texture(
    file_name: Any = None,
    x: int = 0,
    y: int = 0,
    width: int = 0,
    height: int = 0,
    flipped_horizontally: bool = False,
    flipped_vertically: bool = False,
    flipped_diagonally: bool = False,
    can_cache: bool = True,
    mirrored: bool | None = None,
    hit_box_algorithm: Any = "Simple",
    hit_box_detail: float = 4.5,
    *,
    file_path: Any = None,
    hash: str | None = None,
) -> Texture:
    path = file_path if file_name is None else file_name
    picture = _picture_at(path, (x, y, width, height) if x or y or width or height else None)
    if flipped_diagonally:
        picture = picture.transposed()
    if flipped_horizontally or mirrored or flipped_vertically:
        picture = picture.flipped(bool(flipped_horizontally or mirrored), flipped_vertically)
    texture = Texture(os.fspath(path), picture, hit_box_algorithm, hit_box_detail)
    texture.file_path = path
    return texture


def load_image(file_path: Any, *, mode: str = "RGBA") -> Picture:
    return _picture_at(file_path)


def load_texture_pair(filename: Any, hit_box_algorithm: Any = "Simple") -> list[Texture]:
    texture = load_texture(filename, hit_box_algorithm=hit_box_algorithm)
    return [texture, texture.flip_left_right()]


def load_textures(
    file_name: Any,
    image_location_list: Iterable[Sequence[int]],
    mirrored: bool = False,
    flipped: bool = False,
    hit_box_algorithm: Any = "Simple",
    hit_box_detail: float = 4.5,
) -> list[Texture]:
    pictures = [_picture_at(file_name, part) for part in image_location_list]
    return [
        Texture(file_name, each.flipped(mirrored, flipped), hit_box_algorithm) for each in pictures
    ]


class SpriteSheet:
    def __init__(self, path: Any) -> None:
        self.path = path
        self.image = _picture_at(path)

    def get_texture(self, rect: Any, hit_box_algorithm: Any = None, y_up: bool = False) -> Texture:
        top = self.image.height - rect.top if y_up else rect.bottom
        picture = _picture_at(self.path, (rect.left, top, rect.width, rect.height))
        return Texture(self.path, picture, hit_box_algorithm)

    def get_texture_grid(
        self,
        size: tuple[int, int],
        columns: int,
        count: int,
        margin: Sequence[int] = (0, 0, 0, 0),
        hit_box_algorithm: Any = None,
    ) -> list[Texture]:
        """`margin` is to the left, right, bottom and top of each."""
        (width, height), (left, right, bottom, top) = size, margin
        across, down = width + left + right, height + bottom + top
        parts = [(n % columns * across, n // columns * down, width, height) for n in range(count)]
        return load_textures(self.path, parts, hit_box_algorithm=hit_box_algorithm)


def load_spritesheet(
    file_name: Any,
    sprite_width: int = 0,
    sprite_height: int = 0,
    columns: int = 0,
    count: int = 0,
    margin: int = 0,
    hit_box_algorithm: Any = "Simple",
    hit_box_detail: float = 4.5,
) -> Any:
    """2.6 gives a list of textures. 3 takes only the file, and gives a SpriteSheet."""
    sheet = SpriteSheet(file_name)
    if not sprite_width:
        return sheet
    size, margins = (sprite_width, sprite_height), (0, margin, margin, 0)
    return sheet.get_texture_grid(size, columns, count, margins, hit_box_algorithm)


def _shaded(kind: str, side: int, color: Any, inner: int, outer: int) -> Picture:
    rgb = paint_of(color) & ~255
    return Picture.whole((kind, int(side), rgb | channel(inner), rgb | channel(outer)), side, side)


def make_circle_texture(
    diameter: int, color: Any, name: str | None = None, hit_box_algorithm: Any = None
) -> Texture:
    alpha = paint_of(color) & 255
    return Texture(name, _shaded("disc", diameter, color, alpha, alpha), hit_box_algorithm)


def make_soft_circle_texture(
    diameter: int,
    color: Any,
    center_alpha: int = 255,
    outer_alpha: int = 0,
    name: str | None = None,
    hit_box_algorithm: Any = None,
) -> Texture:
    picture = _shaded("disc", diameter, color, center_alpha, outer_alpha)
    return Texture(name, picture, hit_box_algorithm)


def make_soft_square_texture(
    size: int, color: Any, center_alpha: int = 255, outer_alpha: int = 0, name: str | None = None
) -> Texture:
    return Texture(name, _shaded("square", size, color, center_alpha, outer_alpha), "None")


def cleanup_texture_cache() -> None:
    _file_at.cache_clear()
