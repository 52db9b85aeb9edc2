"""Sound. Python keeps the time, so a program goes the same way whether or not it is heard."""

from itertools import count
from math import inf, isfinite
from typing import IO

from recess_runtime import Json

from .page import host, noted, tell
from .project import FOLDER
from .waiting import now

MOST_VOICES = 64
# A short sound stays in the list after its end, since the page hears only the latest list.
LINGER_SECONDS = 1.0
SILENCE_SECONDS = 1.0
MOST_SAMPLED_MB = 32
UNSIGNED_TO_SIGNED = bytes(byte ^ 128 for byte in range(256))

_numbers = count()
_sampled: dict[str, int] = {}
_voices: list["Voice"] = []


class Clip:
    """A project's file, one of ours (":coin"), or a tone ("~440") of so many seconds."""

    def __init__(self, path: str, seconds: float | None = None) -> None:
        self.path = path
        self.seconds: float = host.soundSeconds(path) if seconds is None else seconds
        if self.seconds < 0:
            self._read(f"{FOLDER}/{path}")

    def _read(self, file: str) -> None:
        """The page has not decoded it, but it may be one that the program has written."""
        try:
            made = from_wav(file)
            self.path, self.seconds = made.path, made.seconds
        except (OSError, ValueError):
            noted("unheard", self.path)
            self.seconds = SILENCE_SECONDS


def from_wav(file: str | IO[bytes]) -> Clip:
    import wave

    try:
        with wave.open(file, "rb") as opened:
            channels, width, rate, frames, *_ = opened.getparams()
            return sampled(opened.readframes(frames), rate, width, channels)
    except (EOFError, wave.Error) as error:
        raise ValueError("not a WAV file") from error


def sampled(data: bytes, rate: int, width: int, channels: int) -> Clip:
    """Takes samples of `width` bytes, as in a WAV file. Only the first channel is played."""
    if not 3000 <= rate <= 192_000:
        raise ValueError(f"cannot play {rate} samples a second")
    stride = width * channels
    length = len(data) // stride
    mono = bytearray(2 * length)
    if width == 1:
        mono[1::2] = data[: length * stride : stride].translate(UNSIGNED_TO_SIGNED)
    else:
        mono[0::2] = data[width - 2 : length * stride : stride]
        mono[1::2] = data[width - 1 : length * stride : stride]
    name = f"#{rate} {hash(bytes(mono))}"
    if length and name not in _sampled:
        _sampled[name] = len(mono)
        if sum(_sampled.values()) > MOST_SAMPLED_MB * 2**20:
            noted("unheard", "buffer")
        else:
            host.addSound(name, mono, rate)
    return Clip(name, length / rate)


def _within(number: float, low: float, high: float) -> float:
    return min(high, max(low, float(number)))


class Voice:
    """One playing of a clip. It starts at once."""

    def __init__(
        self,
        clip: Clip,
        loops: int = 0,
        volume: float = 1.0,
        start: float = 0.0,
        longest: float = inf,
        fade_in: float = 0.0,
        speed: float = 1.0,
        pan: float = 0.0,
    ) -> None:
        self.clip = clip
        self.paused = False
        self._volume = _within(volume, 0, 1)
        self._speed = _within(speed, 0.01, 100)
        self._pan = _within(pan, -1, 1)
        self._fade_in = _within(fade_in, 0, 3600)
        self._fade_out = 0.0
        self._start = _within(start, 0, clip.seconds)
        whole = inf if loops < 0 else clip.seconds * (loops + 1)
        self._length = min(longest, (whole - self._start) / self._speed)
        self._begin()

    def _begin(self) -> None:
        self._number = next(_numbers)
        self._began = now()
        _voices.append(self)
        _tell()

    @property
    def _elapsed(self) -> float:
        return 0.0 if self.paused else min(now() - self._began, self._length)

    @property
    def active(self) -> bool:
        """It is playing, or paused."""
        return self._elapsed < self._length

    @property
    def position(self) -> float:
        """In seconds from the clip's start, counting on through its repeats."""
        return self._start + self._elapsed * self._speed

    @property
    def volume(self) -> float:
        return self._volume

    @volume.setter
    def volume(self, volume: float) -> None:
        before, self._volume = self._volume, _within(volume, 0, 1)
        if self._volume != before and self in _voices:
            _tell()

    def stop(self, fade: float = 0.0) -> None:
        self._fade_out = 0.0 if self.paused else _within(fade, 0, 3600)
        self._length = min(self._length, self._elapsed + self._fade_out)
        self.paused = False
        if self._fade_out:
            _tell()
        else:
            self._leave()

    def pause(self) -> None:
        if self.active and not self.paused:
            self._start, self._length = self.position, self._length - self._elapsed
            self.paused = True
            self._fade_in = 0.0
            self._leave()

    def resume(self) -> None:
        if self.paused:
            self.paused = False
            self._begin()

    def _leave(self) -> None:
        if self in _voices:
            _voices.remove(self)
            _tell()

    def _facts(self) -> Json:
        return {
            "id": self._number,
            "clip": self.clip.path,
            "start": self._start,
            "seconds": self._length if isfinite(self._length) else None,
            "volume": self._volume,
            "speed": self._speed,
            "pan": self._pan,
            "fadeIn": self._fade_in,
            "fadeOut": self._fade_out,
        }


def plays_for_ever() -> bool:
    """A tune goes round and round, which it would not once the program had ended."""
    return any(each._length == inf for each in _voices)


def _tell() -> None:
    moment = now()
    _voices[:] = [each for each in _voices if moment < each._began + each._length + LINGER_SECONDS]
    if len(_voices) > MOST_VOICES:
        _voices.remove(min(_voices, key=lambda each: each._began + each._length))
    tell("voices", [voice._facts() for voice in _voices])
