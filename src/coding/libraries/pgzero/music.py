"""Importing `music` is harmless. Using it says that it is not supported."""

from recess_game.mistakes import Unsupported

__getattr__ = Unsupported("music").__getattr__
