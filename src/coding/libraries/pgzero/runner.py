"""The `pgzrun` command, which some programs call themselves."""

from .game import play as main

__all__ = ["main"]
