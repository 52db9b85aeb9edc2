"""Turtle games for Windows play their sounds with this. They run in silence, with a note."""

import time

from recess_run.page import noted

SND_SYNC, SND_ASYNC, SND_NODEFAULT, SND_MEMORY, SND_LOOP, SND_NOSTOP = 0, 1, 2, 4, 8, 16
SND_PURGE, SND_NOWAIT, SND_ALIAS, SND_FILENAME = 64, 0x2000, 0x10000, 0x20000
MB_OK, MB_ICONHAND, MB_ICONQUESTION, MB_ICONEXCLAMATION, MB_ICONASTERISK = 0, 16, 32, 48, 64


def PlaySound(sound: object, flags: int) -> None:
    noted("skipped", "winsound.PlaySound")


def MessageBeep(type: int = MB_OK) -> None:
    noted("skipped", "winsound.MessageBeep")


def Beep(frequency: int, duration: int) -> None:
    noted("skipped", "winsound.Beep")
    time.sleep(duration / 1000)
