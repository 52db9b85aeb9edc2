"""Which keys are held down."""

from recess_game.mistakes import explained

from .constants import KEY_NUMBERS, keys

__all__ = ["Keyboard", "keyboard", "keys"]

NUMBERS = {name.lower(): number for name, number in KEY_NUMBERS.items()} | {"enter": 13}


class Keyboard:
    def __init__(self) -> None:
        self._pressed: set[int] = set()

    def __getattr__(self, name: str) -> bool:
        plain = name.lower()
        number = NUMBERS.get(plain) or NUMBERS.get(plain.removeprefix("k_"))
        if number is None:
            raise explained(AttributeError(f"no key named {name!r}"), "key", name, NUMBERS)
        return number in self._pressed

    def __getitem__(self, key: int | str) -> bool:
        return getattr(self, key) if isinstance(key, str) else key in self._pressed


keyboard = Keyboard()
