"""The numbers on show. One may be the score, beside a timer, a level or a count of lives."""

import re
from collections.abc import Callable
from typing import NoReturn

from .player import Player

NUMBER = re.compile(r"-?\d+")
GIVEN = "recess.score"


def gist(text: str) -> str:
    return re.sub(r"-?\d[\d.]*", "", text)


def tallies(game: Player) -> dict[str, float]:
    """Each under the words around it. Once `recess.score` is used, nothing else counts."""
    if game.score is not None:
        return {GIVEN: game.score}
    return {gist(text): int(found[0]) for text in game.words if (found := NUMBER.search(text))}


def is_score(words: str) -> bool:
    """For certain, that is."""
    return "score" in words.lower()


def risen(game: Player, before: dict[str, float]) -> set[str]:
    return {words for words, n in tallies(game).items() if n > before.get(words, 0)}


def refuse_score(game: Player, wanted: Callable[[str], float]) -> NoReturn:
    """`wanted` gives what a tally would be if it were the score."""
    for words, found in tallies(game).items():
        if is_score(words):
            game.refuse("saw.score", found=found, n=wanted(words))
    game.refuse("saw.noScore")
