"""Sounds, each on one of a few channels."""

from __future__ import annotations

from math import inf
from os import PathLike
from typing import Any

from recess_run import media
from recess_run.audio import Clip, Voice, from_wav, sampled

from . import _queue, base
from . import mixer_music as music
from ._loudness import loudness
from .constants import NOEVENT

_format = (44100, -16, 2)
_reserved = 0


def pre_init(frequency: int = 0, size: int = 0, channels: int = 0, *_: Any, **__: Any) -> None:
    global _format
    _format = frequency or 44100, size or -16, channels or 2


def init(*format: Any, **named: Any) -> None:
    if (format or named) and not get_init():
        pre_init(*format, **named)
    base.start("mixer")


def quit() -> None:
    base.end("mixer")


def get_init() -> tuple[int, int, int] | None:
    return _format if "mixer" in base.started else None


class Sound:
    def __init__(self, file: Any = None, *, buffer: Any = None, array: Any = None) -> None:
        base.require("mixer")
        self._volume = 1.0
        if isinstance(file, Clip | Sound):
            self._clip = file if isinstance(file, Clip) else file._clip
        elif isinstance(file, str | PathLike):
            self._clip = Clip(media.find(file, "sound"))
        elif hasattr(file, "name"):
            self._clip = Clip(media.find(file.name, "sound"))
        elif hasattr(file, "read"):
            self._clip = from_wav(file)
        else:
            samples: Any = next(each for each in (file, buffer, array, b"") if each is not None)
            rate, bits, channels = _format
            self._clip = sampled(memoryview(samples).tobytes(), rate, abs(bits) // 8, channels)

    def _playing_on(self) -> list[Channel]:
        return [each for each in _channels if each.get_sound() is self]

    def play(self, loops: int = 0, maxtime: int = 0, fade_ms: int = 0) -> Channel | None:
        base.require("mixer")
        if channel := find_channel():
            channel.play(self, loops, maxtime, fade_ms)
        return channel

    def stop(self) -> None:
        for channel in self._playing_on():
            channel.stop()

    def fadeout(self, time: int) -> None:
        for channel in self._playing_on():
            channel.fadeout(time)

    def set_volume(self, value: float) -> None:
        self._volume = loudness(value, self._volume)
        for channel in self._playing_on():
            channel._mix()

    def get_volume(self) -> float:
        return self._volume

    def get_num_channels(self) -> int:
        return len(self._playing_on())

    def get_length(self) -> float:
        return self._clip.seconds


SoundType = Sound


class Channel:
    """There is one object for each number."""

    _voice: Voice | None = None
    _sound: Sound | None = None
    _next: Sound | None = None
    _volume = 1.0
    _end_event = NOEVENT

    def __new__(cls, id: int) -> Channel:
        base.require("mixer")
        if not 0 <= id < len(_channels):
            raise IndexError("invalid channel index")
        return _channels[id]

    def _mix(self) -> None:
        if self._voice and self._sound:
            self._voice.volume = self._volume * self._sound._volume

    def play(self, Sound: Sound, loops: int = 0, maxtime: int = 0, fade_ms: int = 0) -> None:
        self.stop()
        self._sound, self._volume = Sound, 1.0
        longest = maxtime / 1000 if maxtime > 0 else inf
        self._voice = Voice(Sound._clip, int(loops), Sound._volume, 0, longest, fade_ms / 1000)

    def stop(self) -> None:
        self.fadeout(0)

    def fadeout(self, time: int) -> None:
        self._next = None
        if self._voice:
            self._voice.stop(time / 1000)
        self.get_busy()

    def pause(self) -> None:
        if self._voice:
            self._voice.pause()

    def unpause(self) -> None:
        if self._voice:
            self._voice.resume()

    def set_volume(self, value: float, right: float | None = None) -> None:
        self._volume = loudness(max(value, right or 0), self._volume)
        self._mix()

    def get_volume(self) -> float:
        return self._volume

    def get_busy(self) -> bool:
        """Also notices that a sound has ended."""
        if self._voice and not self._voice.active:
            queued = self._next
            self._voice = self._sound = self._next = None
            if self._end_event:
                _queue.put(self._end_event, code=_channels.index(self))
            if queued:
                self.play(queued)
        return self._voice is not None

    def get_sound(self) -> Sound | None:
        return self._sound if self.get_busy() else None

    def queue(self, Sound: Sound) -> None:
        if self.get_busy():
            self._next = Sound
        else:
            self.play(Sound)

    def get_queue(self) -> Sound | None:
        return self._next if self.get_busy() else None

    def set_endevent(self, type: int = NOEVENT) -> None:
        self._end_event = type

    def get_endevent(self) -> int:
        return self._end_event


ChannelType = Channel
_channels: list[Channel] = []


def set_num_channels(count: int) -> None:
    for channel in _channels[count:]:
        channel.stop()
    _channels[count:] = []
    _channels.extend(object.__new__(Channel) for _ in range(count - len(_channels)))


def get_num_channels() -> int:
    return len(_channels)


def set_reserved(count: int) -> int:
    global _reserved
    _reserved = min(count, len(_channels))
    return _reserved


def find_channel(force: bool = False) -> Channel | None:
    open_to_all = _channels[_reserved:]
    free = next((each for each in open_to_all if not each.get_busy()), None)
    if free or not force:
        return free
    return max(open_to_all, key=lambda each: each._voice.position if each._voice else 0)


def get_busy() -> bool:
    return any(channel.get_busy() for channel in _channels)


def fadeout(time: int) -> None:
    for channel in _channels:
        channel.fadeout(time)


def stop() -> None:
    fadeout(0)


def pause() -> None:
    for channel in _channels:
        channel.pause()


def unpause() -> None:
    for channel in _channels:
        channel.unpause()


def _notice_endings() -> float:
    awaited = [each.get_busy() for each in _channels if each._end_event or each._next]
    return music.POLL_SECONDS if any(awaited) else inf


def _silence() -> None:
    stop()
    music.unload()


set_num_channels(8)
_queue.sources.append(_notice_endings)
base.on_quit["mixer"] = _silence
