"""Pygame itself is not here, and importing it says so."""

from recess_game.mistakes import explained

raise explained(ModuleNotFoundError("No module named 'pygame'"), "unsupported", "pygame")
