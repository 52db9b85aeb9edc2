"""Arcade 2.6's name for `arcade.draw`."""

from .draw import *  # noqa: F403
