"""Which keys are held down."""

from pygame.key import _down
from recess_run.mistakes import explained

from .constants import KEY_NUMBERS, keys

__all__ = ["Keyboard", "keyboard", "keys"]

NUMBERS = {name.lower(): number for name, number in KEY_NUMBERS.items()} | {"enter": 13}


class Keyboard:
    _pressed = _down

    def __getattr__(self, name: str) -> bool:
        plain = name.lower()
        number = NUMBERS.get(plain, NUMBERS.get(plain.removeprefix("k_")))
        if number is None:
            raise explained(AttributeError(f"no key named {name!r}"), "key", name, NUMBERS)
        return number in self._pressed

    def __getitem__(self, key: int | str) -> bool:
        return getattr(self, key) if isinstance(key, str) else key in self._pressed

    def __repr__(self) -> str:
        return f"<Keyboard pressed={self._pressed}>"


keyboard = Keyboard()
