"""`images`, `sounds` and `fonts`: the files in those folders, and then ours, by name."""

import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import pygame
from recess_run import media
from recess_run.audio import Clip
from recess_run.page import noted
from recess_runtime import pupil_frames, source_of

root = "."


def set_root(path: str) -> None:
    global root
    root = os.path.abspath(os.path.dirname(path) if os.path.isfile(path) else path)


class Loader[T]:
    def __init__(self, kind: str, folders: list[str], make: Callable[[str], T]) -> None:
        """A missing file is offered a place in the first of the `folders`."""
        self._kind = kind
        self._folders = folders
        self._make = make
        self._things: dict[str, T] = {}

    def _path_of(self, name: str, error: type[Exception]) -> str:
        endings = media.ENDINGS[self._kind]
        for folder in self._folders:
            for ending in ("", *endings):
                if os.path.isfile(path := os.path.join(root, folder, name + ending)):
                    return path
        stem, ending = os.path.splitext(name.replace("\\", "/").lower())
        stem, ending = (stem, ending) if ending in endings else (stem + ending, endings[0])
        found = {
            os.path.splitext(file)[0].lower(): f"{root}/{folder}/{file}"
            for folder in reversed(self._folders)
            for file in media.files_of(self._kind, f"{root}/{folder}")
        }
        own = {each: f":{each}" for each in media.own(self._kind) if "/" not in self._folders[0]}
        if path := (own | found).get(stem):
            return path
        place = f"{root}/{self._folders[0]}/{stem}{ending}"
        absent = error(
            f"No {self._kind} found like {name!r}. Are you sure the {self._kind} exists?"
        )
        raise media.missing(absent, self._kind, name, place, [*found, *own])

    def _load(self, name: object, error: type[Exception]) -> T:
        name = str(name)
        if name not in self._things:
            self._things[name] = self._make(self._path_of(name, error))
            if name != name.lower():
                noted("capitals", name)
        return self._things[name]

    def load(self, name: str) -> T:
        return self._things.get(name) or self._load(name, KeyError)

    def unload(self, name: str) -> None:
        self._things.pop(name, None)

    def unload_all(self) -> None:
        self._things.clear()

    def __dir__(self) -> list[str]:
        files = media.files_of(self._kind, f"{root}/{self._folders[0]}")
        return [os.path.splitext(file)[0] for file in files if "/" not in file]

    def _is_folder(self, name: str) -> bool:
        """One that is missing shows in the program's line, as `fx` in `sounds.fx.boom.play()`."""
        if os.path.isdir(f"{root}/{self._folders[0]}/{name}"):
            return True
        frame = next(pupil_frames(sys._getframe()), None)
        line = source_of(frame.f_code.co_filename).split("\n")[frame.f_lineno - 1] if frame else ""
        # A name that is called is a method, however it is spelt.
        folder = os.path.basename(self._folders[0])
        inner = re.search(rf"\b{folder}\.{name}\.(\w+)\b(?!\s*\()", line)
        kind = pygame.Surface if self._kind == "image" else pygame.mixer.Sound
        return inner is not None and not hasattr(kind, inner[1]) and not self._has(name)

    def _has(self, name: str) -> bool:
        with suppress(KeyError):
            return bool(self._path_of(name, KeyError))
        return False

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if name not in self._things and self._is_folder(name):
            vars(self)[name] = Loader(self._kind, [f"{self._folders[0]}/{name}"], self._make)
            return vars(self)[name]
        return self._load(name, AttributeError)


def _picture(path: str) -> pygame.Surface:
    loaded = pygame.image._load(b"", path) if path.startswith(":") else pygame.image.load(path)
    return loaded.convert_alpha()


def clip_at(path: str) -> Clip:
    return Clip(path if path.startswith(":") else media.find(path, "sound"))


images = Loader("image", ["images"], _picture)
sounds = Loader("sound", ["sounds"], lambda path: pygame.mixer.Sound(clip_at(path)))
fonts = Loader("font", ["fonts"], str)
# Programs name these in annotations.
ResourceLoader = ImageLoader = SoundLoader = FontLoader = Loader


def show_icon(icon: Any) -> None:
    try:
        pygame.display.set_icon(pygame.image.load(icon) if isinstance(icon, str) else icon)
    except (FileNotFoundError, pygame.error):
        pygame.display.set_icon(_picture(":star"))
