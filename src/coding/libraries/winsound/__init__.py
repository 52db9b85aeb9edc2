"""Turtle games for Windows play their sounds with this."""

import time
from contextlib import suppress
from io import BytesIO

from recess_run import media
from recess_run.audio import Clip, Voice, from_wav
from recess_run.page import noted

SND_SYNC, SND_ASYNC, SND_NODEFAULT, SND_MEMORY, SND_LOOP, SND_NOSTOP = 0, 1, 2, 4, 8, 16
SND_PURGE, SND_NOWAIT, SND_ALIAS, SND_FILENAME = 64, 0x2000, 0x10000, 0x20000
MB_OK, MB_ICONHAND, MB_ICONQUESTION, MB_ICONEXCLAMATION, MB_ICONASTERISK = 0, 16, 32, 48, 64

_voice: Voice | None = None


def _clip(name: str) -> Clip:
    """Windows plays a sound of its own for a file that it cannot find."""
    for path in (name, f"{name}.wav"):
        with suppress(FileNotFoundError):
            return Clip(media.find(path, "sound"))
    noted("standIn", name)
    return Clip(":beep")


def PlaySound(sound: object, flags: int) -> None:
    """One sound at a time."""
    global _voice
    if _voice:
        _voice.stop()
    if sound is None or flags & SND_PURGE:
        return
    clip = from_wav(BytesIO(sound)) if isinstance(sound, bytes) else _clip(str(sound))
    _voice = Voice(clip, -1 if flags & SND_LOOP else 0)
    if not flags & SND_ASYNC:
        time.sleep(clip.seconds)


def MessageBeep(type: int = MB_OK) -> None:
    Voice(Clip(":ding"))


def Beep(frequency: int, duration: int) -> None:
    Voice(Clip(f"~{frequency}", duration / 1000))
    time.sleep(duration / 1000)
