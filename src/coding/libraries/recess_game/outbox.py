"""What the program has drawn and played since the page last asked."""

from .mistakes import explained

MOST_DRAWINGS = 20_000
MOST_SOUNDS = 32
LONGEST_TEXT = 4000

Command = tuple[object, ...]


class Outbox:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.drawings: list[Command] = []
        self.sounds: list[Command] = []

    def draw(self, *command: object) -> None:
        if len(self.drawings) >= MOST_DRAWINGS:
            error = RuntimeError(f"more than {MOST_DRAWINGS} things drawn in one frame")
            raise explained(error, "tooMuch", str(MOST_DRAWINGS))
        self.drawings.append(command)

    def play(self, *command: object) -> None:
        self.sounds = [*self.sounds[1 - MOST_SOUNDS :], command]


outbox = Outbox()
