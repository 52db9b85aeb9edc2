"""Notes by frequency or by name."""

import re
from typing import Any

import pygame
from recess_run.audio import Clip

SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2, "#": 1, "b": -1, "": 0}


def hertz(pitch: str | float) -> float:
    if not isinstance(pitch, str):
        return float(pitch)
    note = re.fullmatch(r"([A-G])([#b]?)([0-8])", pitch)
    if not note:
        raise ValueError(f"{pitch!r} is not a note; notes look like 'E4', 'A#5' or 'Bb3'")
    return 440 * 2 ** (int(note[3]) - 4 + (SEMITONES[note[1]] + SEMITONES[note[2]]) / 12)


def create(pitch: str | float, duration: float) -> Any:
    return pygame.mixer.Sound(Clip(f"~{hertz(pitch):.2f}", max(0.0, float(duration))))


def play(pitch: str | float, duration: float) -> None:
    create(pitch, duration).play()
