"""Finds a program's pictures, sounds and fonts. Ours have a colon before their names."""

import gc
import json
import os
import re
from collections.abc import Iterator

from recess_advice.spelling import closest

from .mistakes import explained
from .page import host
from .project import FOLDER, path_of

MOST_PIXELS_MB = 256

ENDINGS = {
    "image": (".png", ".gif", ".jpg", ".jpeg", ".bmp", ".webp"),
    "sound": (".wav", ".ogg", ".oga", ".mp3"),
    "font": (".ttf", ".otf"),
}

_claimed = 0


def _is_a_desktops(path: str) -> bool:
    return bool(re.match(r"(.*/)?[A-Za-z]:/|/", path)) and not path.startswith(f"{FOLDER}/")


def _within_project(name: str) -> str:
    """Its path from the top. The steps up that would leave the project are not taken."""
    return re.sub(r"^(\.\./)+", "", path_of(name))


def _places(name: str) -> Iterator[str]:
    """An editor may have run the program from a folder above it, or on another disk."""
    yield name
    if _is_a_desktops(name):
        parts = name.split("/")
        tails = ("/".join(parts[skipped:]) for skipped in range(1, len(parts)))
    else:
        yield f"{FOLDER}/{_within_project(name)}"
        tails = [os.path.relpath(name)]
    for tail in tails:
        yield from (tail, f"{FOLDER}/{tail}")


def files_of(kind: str, folder: str = ".") -> list[str]:
    """The paths below a folder, from there."""
    paths = (f"{inner}/{name}" for inner, _, names in os.walk(folder) for name in names)
    return [os.path.relpath(path, folder) for path in paths if path.lower().endswith(ENDINGS[kind])]


def _stem_of(path: str) -> str:
    return os.path.splitext(os.path.basename(path))[0]


def missing[E: Exception](error: E, kind: str, name: str, path: str, choices: list[str]) -> E:
    """For a file that would do if it were at `path`, where the studio offers to put one."""
    explained(error, kind, name, path=_within_project(path)[:300])
    # The studio files `My Cat.jpg` as `images/my_cat.jpg`, so folders and endings do not count.
    by_stem = {_stem_of(choice): choice for choice in reversed(choices)}
    meant = by_stem.get(_stem_of(name)) or by_stem.get(closest(_stem_of(name), by_stem), "")
    vars(error)["mistake"]["suggestion"] = meant
    return error


def find(name: str | bytes | os.PathLike[str], kind: str) -> str:
    """The file's path from the top of the project."""
    given = os.fsdecode(name).replace("\\", "/")
    for place in _places(given) if given else ():
        if os.path.isfile(place):
            return path_of(place)
    local = os.path.basename(given) if _is_a_desktops(given) else given
    error = FileNotFoundError(f"No file '{os.fsdecode(name)}' found in working directory.")
    raise missing(error, kind, local and os.path.relpath(local), local or ".", files_of(kind))


def unreadable[E: Exception](error: E, path: str) -> E:
    return explained(error, "unreadable", path)


def own(kind: str) -> list[str]:
    return json.loads(host.ownNames(kind))


def picture_size(path: str) -> tuple[int, int]:
    if not (size := json.loads(host.pictureSize(path))):
        raise unreadable(OSError(f"cannot identify image file {path!r}"), path)
    return size[0], size[1]


def font_family(path: str) -> str:
    if not (family := host.fontFamily(path)):
        raise unreadable(OSError(f"cannot read the font {path!r}"), path)
    return family


def claim(size: int) -> None:
    """Counts bytes of pixels, which lie outside Python's own memory."""
    global _claimed
    if _claimed + size > MOST_PIXELS_MB * 2**20:
        gc.collect()
    if _claimed + size > MOST_PIXELS_MB * 2**20:
        error = MemoryError(f"pictures take more than {MOST_PIXELS_MB} MB")
        raise explained(error, "pixels", str(MOST_PIXELS_MB))
    _claimed += size


def release(size: int) -> None:
    global _claimed
    _claimed -= size
