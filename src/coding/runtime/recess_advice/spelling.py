"""Which known name a word is a slip for."""

import re
from collections.abc import Iterable

LONGEST_WORD = 80


def _letters(name: str) -> str:
    """`pen_up`, `penUp` and `Pen Up` are one word."""
    return re.sub(r"[\W_]", "", name.casefold())


def _slips_between(typed: str, meant: str) -> int:
    """Letters left out, added, mistyped, or swapped with a neighbour."""
    rows = [list(range(len(meant) + 1))]
    for i, letter in enumerate(typed, 1):
        row, above = [i], rows[-1]
        for j, other in enumerate(meant, 1):
            fewest = min(above[j] + 1, row[-1] + 1, above[j - 1] + (letter != other))
            if i > 1 and j > 1 and typed[i - 2 : i] == other + meant[j - 2]:
                fewest = min(fewest, rows[-2][j - 2] + 1)
            row.append(fewest)
        rows.append(row)
    return rows[-1][-1]


def _slips_allowed(typed: str, meant: str) -> int:
    """A short word is one letter from too many others, and so is one that starts otherwise."""
    if set(typed) == set(meant) and len(typed) > 2:
        return 1 + (len(typed) > 5)
    if typed[:1] != meant[:1] or max(len(typed), len(meant)) < 4:
        return 0
    return 1 + min(len(typed), len(meant)) // 6


def closest(word: str, known: Iterable[str]) -> str:
    """The known name that `word` is most likely a slip for, or empty. The first wins a tie."""
    typed = _letters(word[:LONGEST_WORD])
    near: dict[str, int] = {}
    for name in known:
        meant = _letters(name)
        allowed = _slips_allowed(typed, meant)
        if typed and name != word and name[:1] != "_" and abs(len(typed) - len(meant)) <= allowed:
            slips = _slips_between(typed, meant)
            if slips <= allowed:
                near[name] = slips
    return min(near, key=near.__getitem__, default="")


def closest_or_last_word(word: str, known: Iterable[str]) -> str:
    """Also finds `forward` for `move_forward`."""
    names = list(known)
    last = word.rpartition("_")[2]
    return closest(word, names) or (last if last != word and last in names else "")
