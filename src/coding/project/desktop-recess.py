"""What `import recess` does on a desktop: it prints, and the game goes on."""

shown: dict[str, str] = {}


def show(kind: str, text: str) -> None:
    """Prints what is new, since a game may say the same thing in every frame."""
    if shown.get(kind) != text:
        shown[kind] = text
        print(text)


def win() -> None:
    show("end", "You win!")


def lose() -> None:
    show("end", "Not this time.")


def score(n: float) -> None:
    show("score", f"Score: {n}")


def say(text: object) -> None:
    show("say", str(text))
