"""The pygame whose behaviour this one follows."""

from typing import NamedTuple


class Version(NamedTuple):
    major: int
    minor: int
    patch: int

    def __str__(self) -> str:
        return ".".join(map(str, self))


vernum = Version(2, 1, 2)
ver = str(vernum)
SDL = Version(2, 26, 5)
