"""Starts a Pygame Zero game from its own last line."""

import sys

from pgzero import game

mod = sys.modules["__main__"]


def go() -> None:
    """Returns when the game's window is closed."""
    game.play()
