"""One piece of music at a time, from the folder `music`."""

from types import ModuleType

import pygame

from .constants import MUSIC_END
from .loaders import Loader, clip_at

# The studio puts every sound that is added among the sounds.
_tracks = Loader("sound", ["music", "sounds"], clip_at)


def _player() -> ModuleType:
    """The mixer is compiled only for a game that has music."""
    pygame.mixer_music.set_endevent(MUSIC_END)
    return pygame.mixer_music


def _play(name: str, loops: int) -> None:
    _player().load(_tracks.load(name))
    _player().play(loops)


def play(name: str) -> None:
    """Plays it round and round."""
    _play(name, -1)


def play_once(name: str) -> None:
    _play(name, 0)


def queue(name: str) -> None:
    _player().queue(_tracks.load(name))


def is_playing(name: str | None = None) -> bool:
    """As on a desktop, the name does not count."""
    return _player().get_busy()


def stop() -> None:
    _player().stop()


def pause() -> None:
    _player().pause()


def unpause() -> None:
    _player().unpause()


def fadeout(seconds: float) -> None:
    _player().fadeout(int(seconds * 1000))


def rewind() -> None:
    _player().rewind()


def get_pos() -> int:
    return _player().get_pos()


def set_pos(seconds: float) -> None:
    _player().set_pos(seconds)


def get_volume() -> float:
    return _player().get_volume()


def set_volume(volume: float) -> None:
    _player().set_volume(volume)
