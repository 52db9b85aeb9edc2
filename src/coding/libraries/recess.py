"""Tells the page around the game how it is going."""

from math import isfinite

from recess_game.outbox import LONGEST_TEXT, outbox

__all__ = ["lose", "say", "score", "win"]


def win() -> None:
    """Ends the game as won, once this frame is drawn."""
    outbox.end("won")


def lose() -> None:
    """Ends the game as lost, once this frame is drawn."""
    outbox.end("lost")


def score(n: float) -> None:
    """Shows the score beside the game."""
    if not isfinite(n):
        raise ValueError("a score must be a finite number")
    outbox.score = float(n)


def say(text: object) -> None:
    """Shows a sentence beside the game, and has a screen reader speak it."""
    outbox.said = str(text)[:LONGEST_TEXT]
