"""`images` and `sounds`. The page holds the files; Python knows their names and sizes."""

from collections.abc import Callable, Mapping
from typing import Any

from recess_game.mistakes import explained, unsupported
from recess_game.outbox import outbox

from .rect import Rect

EXTENSIONS = (".png", ".gif", ".jpg", ".jpeg", ".bmp", ".webp", ".wav", ".ogg", ".oga", ".mp3")


class Sized:
    """The part of a Pygame surface that tells its size."""

    _size: tuple[int, int] = (0, 0)

    def get_width(self) -> int:
        return self._size[0]

    def get_height(self) -> int:
        return self._size[1]

    def get_size(self) -> tuple[int, int]:
        return self._size

    def get_rect(self, **place: object) -> Rect:
        rect = Rect((0, 0), self._size)
        for name, value in place.items():
            setattr(rect, name, value)
        return rect

    @property
    def width(self) -> int:
        return self._size[0]

    @property
    def height(self) -> int:
        return self._size[1]

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        raise unsupported(f"Surface.{name}")


class Image(Sized):
    def __init__(self, name: str, size: list[int]) -> None:
        self.name = name
        self._size = (size[0], size[1])


class Sound:
    """A named sound, or with a number for its source, a tone of that pitch."""

    def __init__(self, source: str | float, seconds: float) -> None:
        self._source = source
        self._seconds = seconds
        self._volume = 1.0

    def play(self, loops: int = 0, maxtime: int = 0, fade_ms: int = 0) -> None:
        seconds = -1 if loops < 0 else self._seconds * (loops + 1)
        if maxtime > 0:
            seconds = maxtime / 1000 if loops < 0 else min(seconds, maxtime / 1000)
        outbox.play("play", self._source, seconds, self._volume)

    def stop(self) -> None:
        outbox.play("stop", self._source)

    def fadeout(self, time: int) -> None:
        self.stop()

    def get_length(self) -> float:
        return self._seconds

    def set_volume(self, value: float) -> None:
        self._volume = min(1.0, max(0.0, value))

    def get_volume(self) -> float:
        return self._volume


class Loader[T]:
    def __init__(self, kind: str, make: Callable[[str, Any], T]) -> None:
        self._kind = kind
        self._make = make
        self._things: dict[str, T] = {}

    def _stock(self, facts: Mapping[str, Any]) -> None:
        self._things = {name: self._make(name, fact) for name, fact in facts.items()}

    def _find(self, name: str, error: type[Exception]) -> T:
        plain = str(name).lower()
        if plain.endswith(EXTENSIONS):
            plain = plain.rpartition(".")[0]
        if plain not in self._things:
            missing = error(f"no {self._kind} named {name!r}")
            raise explained(missing, self._kind, str(name), self._things)
        return self._things[plain]

    def load(self, name: str) -> T:
        return self._things.get(name) or self._find(name, KeyError)

    def unload(self, name: str) -> None:
        """Python holds no pixels or samples here, so there is nothing to free."""

    def unload_all(self) -> None:
        """As `unload`."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if name in self._things:
            return self._things[name]
        prefix = f"{name}/"
        inside = {
            key.removeprefix(prefix): thing
            for key, thing in self._things.items()
            if key.startswith(prefix)
        }
        if not inside:
            return self._find(name, AttributeError)
        folder = Loader(self._kind, self._make)
        folder._things = inside
        return folder


images = Loader("image", Image)
sounds = Loader("sound", Sound)
