"""`pygame.mixer.music`: one piece at a time."""

from math import inf
from typing import Any

from recess_run import media
from recess_run.audio import Clip, Voice
from recess_run.mistakes import explained_like

from . import _queue, base
from ._loudness import loudness
from .constants import NOEVENT

# An ending is noticed this long after it comes, at most.
POLL_SECONDS = 0.02

_clip: Clip | None = None
_voice: Voice | None = None
_next: tuple[Clip, int] | None = None
_loops = 0
_volume = 1.0
_end_event = NOEVENT
# `get_pos` counts the time played, wherever in the piece that began.
_skipped = 0.0


def _clip_of(file: Any) -> Clip:
    base.require("mixer")
    if isinstance(file, Clip):
        return file
    try:
        return Clip(media.find(file.name if hasattr(file, "read") else file, "sound"))
    except FileNotFoundError as absent:
        raise explained_like(base.error(str(absent)), absent) from None


def _cut() -> None:
    global _voice
    if _voice:
        _voice.stop()
    _voice = None


def _notice_ending() -> float:
    global _voice, _clip, _next
    if _voice and not _voice.active:
        _voice = None
        if _end_event:
            _queue.put(_end_event)
        if _next:
            (_clip, loops), _next = _next, None
            play(loops)
    return POLL_SECONDS if _voice and (_end_event or _next) and _loops >= 0 else inf


_queue.sources.append(_notice_ending)


def load(filename: Any, namehint: str = "") -> None:
    global _clip
    clip = _clip_of(filename)
    unload()
    _clip = clip


def unload() -> None:
    global _clip, _next
    _cut()
    _clip = _next = None


def play(loops: int = 0, start: float = 0.0, fade_ms: int = 0) -> None:
    global _voice, _loops, _skipped
    base.require("mixer")
    if not _clip:
        raise base.error("music not loaded")
    _cut()
    # To the mixer, 0 and 1 both mean once.
    _loops = int(loops) - (loops > 0)
    _voice = Voice(_clip, _loops, _volume, start, fade_in=fade_ms / 1000)
    _skipped = _voice.position


def queue(filename: Any, namehint: str = "", loops: int = 0) -> None:
    global _next
    _next = _clip_of(filename), loops


def fadeout(time: int) -> None:
    global _next, _loops
    base.require("mixer")
    _next, _loops = None, 0
    if _voice:
        _voice.stop(time / 1000)
    _notice_ending()


def stop() -> None:
    fadeout(0)


def pause() -> None:
    if _voice:
        _voice.pause()


def unpause() -> None:
    if _voice:
        _voice.resume()


def set_pos(pos: float) -> None:
    global _voice, _skipped
    if not _voice:
        raise base.error("Music isn't playing")
    before = _voice
    played = before.position - _skipped
    _voice = Voice(before.clip, _loops, _volume, pos)
    _skipped = _voice.position - played
    if before.paused:
        _voice.pause()
    before.stop()


def rewind() -> None:
    if _voice:
        set_pos(0)


def get_pos() -> int:
    _notice_ending()
    return int((_voice.position - _skipped) * 1000) if _voice else -1


def get_busy() -> bool:
    _notice_ending()
    return _voice is not None and not _voice.paused


def set_volume(volume: float) -> None:
    global _volume
    _volume = loudness(volume, _volume)
    if _voice:
        _voice.volume = _volume


def get_volume() -> float:
    return _volume


def set_endevent(type: int = NOEVENT) -> None:
    global _end_event
    _end_event = type


def get_endevent() -> int:
    return _end_event
