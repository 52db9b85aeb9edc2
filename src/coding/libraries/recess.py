"""Tells the page around the game how it is going."""

from math import isfinite

from recess_run.window import end_game
from recess_runtime import outcome

__all__ = ["lose", "say", "score", "win"]

LONGEST_TEXT = 4000


def win() -> None:
    """Ends the game as won, once this frame is drawn."""
    end_game("won")


def lose() -> None:
    """Ends the game as lost, once this frame is drawn."""
    end_game("lost")


def score(n: float) -> None:
    """Shows the score beside the game."""
    if not isfinite(n):
        raise ValueError("a score must be a finite number")
    outcome.score = float(n)


def say(text: object) -> None:
    """Shows a sentence beside the game, and has a screen reader speak it."""
    outcome.said = str(text)[:LONGEST_TEXT]
