"""The names that a program has without importing them."""

from sys import exit

from . import clock, music, tone
from .actor import Actor
from .animation import animate
from .constants import keymods, keys, mouse
from .keyboard import keyboard
from .loaders import images, sounds
from .rect import Rect, ZRect
from .screen import screen
from .storage import storage

quit = exit

__all__ = [
    "Actor",
    "Rect",
    "ZRect",
    "animate",
    "clock",
    "exit",
    "images",
    "keyboard",
    "keymods",
    "keys",
    "mouse",
    "music",
    "quit",
    "screen",
    "sounds",
    "storage",
    "tone",
]
