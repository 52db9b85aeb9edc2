"""Sounds, and the players that playing one gives."""

from functools import lru_cache
from typing import Any

from pyglet import clock
from pyglet.event import EventDispatcher
from recess_run import audio, media, page

from . import resources

_END_CHECK_SECONDS = 0.05


class Player(EventDispatcher):
    """One playing of a sound, as pyglet's media player."""

    event_types = ("on_eos", "on_player_eos")

    def __init__(
        self, clip: audio.Clip, volume: float, pan: float, loop: bool, speed: float
    ) -> None:
        self._clip = clip
        self._pan = pan
        self._loop = loop
        self._speed = speed
        self._start(0.0, volume)

    def _start(self, at: float, volume: float) -> None:
        loops = -1 if self._loop else 0
        self._voice = audio.Voice(self._clip, loops, volume, at, speed=self._speed, pan=self._pan)

    @property
    def playing(self) -> bool:
        return self._voice.active and not self._voice.paused

    @property
    def time(self) -> float:
        return self._voice.position if self._voice.active else 0.0

    @property
    def volume(self) -> float:
        return self._voice.volume

    @volume.setter
    def volume(self, volume: float) -> None:
        self._voice.volume = volume

    @property
    def loop(self) -> bool:
        return self._loop

    @loop.setter
    def loop(self, loop: bool) -> None:
        self._loop = loop
        if self._voice.active:
            self.seek(self.time)

    @property
    def pitch(self) -> float:
        return self._speed

    @pitch.setter
    def pitch(self, pitch: float) -> None:
        self._speed = pitch
        if self._voice.active:
            self.seek(self.time)

    def play(self) -> None:
        self._voice.resume()

    def pause(self) -> None:
        self._voice.pause()

    def seek(self, timestamp: float) -> None:
        was_paused = self._voice.paused
        self._voice.stop()
        self._start(timestamp, self.volume)
        if was_paused:
            self._voice.pause()

    def delete(self) -> None:
        clock.unschedule(self._look_for_end)
        self._voice.stop()

    def set_handler(self, name: str, handler: Any) -> None:
        super().set_handler(name, handler)
        clock.unschedule(self._look_for_end)
        clock.schedule_interval(self._look_for_end, _END_CHECK_SECONDS)

    def _look_for_end(self, _seconds: float) -> None:
        if not self._voice.active:
            clock.unschedule(self._look_for_end)
            for name in self.event_types:
                self.dispatch_event(name)


_clip_at = lru_cache(maxsize=128)(audio.Clip)


class Sound:
    def __init__(self, file_name: Any, streaming: bool = False) -> None:
        self.file_name = name = resources.resolve(file_name)
        if resources.is_built_in(name):
            from ._stand_ins import sound_for

            page.noted("standIn", name)
            self._clip = _clip_at(sound_for(name))
        else:
            self._clip = _clip_at(media.find(name, "sound"))

    def play(
        self, volume: float = 1.0, pan: float = 0.0, loop: bool = False, speed: float = 1.0
    ) -> Player:
        return Player(self._clip, volume, pan, loop, speed)

    def stop(self, player: Player) -> None:
        player.delete()

    def get_length(self) -> float:
        return self._clip.seconds

    def is_complete(self, player: Player) -> bool:
        return not player._voice.active

    def is_playing(self, player: Player) -> bool:
        return player.playing

    def get_volume(self, player: Player) -> float:
        return player.volume

    def set_volume(self, volume: float, player: Player) -> None:
        player.volume = volume

    def get_stream_position(self, player: Player) -> float:
        return player.time


def load_sound(path: Any, streaming: bool = False) -> Sound:
    return Sound(path, streaming)


def play_sound(
    sound: Sound | None,
    volume: float = 1.0,
    pan: float = 0.0,
    loop: bool = False,
    speed: float = 1.0,
    *,
    looping: bool = False,
) -> Player | None:
    if sound is None:
        print("Unable to play sound, no data passed in.")
        return None
    if not isinstance(sound, Sound):
        raise TypeError("play_sound() takes what load_sound() gives, not the name of a file")
    return sound.play(volume, pan, loop or looping, speed)


def stop_sound(player: Player) -> None:
    if not isinstance(player, Player):
        raise TypeError("stop_sound() takes the player that play_sound() gives")
    player.delete()
