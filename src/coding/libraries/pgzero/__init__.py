"""Pygame Zero, on pygame."""

__version__ = "1.2"
