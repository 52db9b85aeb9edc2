"""Starts a Pygame Zero game from its own last line."""

from pgzero import game


def go() -> None:
    """Returns when the game's window is closed."""
    game.play()
