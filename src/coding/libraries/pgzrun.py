"""On a desktop this starts the game loop. Here the page does."""


def go() -> None:
    pass
