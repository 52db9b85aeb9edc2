"""The drawing as a PostScript file."""

import os

import turtle_host as host  # pyright: ignore[reportMissingModuleSource]

from ._stage import Stage


def postscript(stage: Stage, filename: str | None = None) -> str:
    """Gives the text or, like Tk, writes it to a file and gives nothing."""
    stage.flush()
    text = host.postscript()
    if filename is None:
        return text
    with open(filename, "w", encoding="ascii") as file:
        file.write(text)
    return ""


def save_new(stage: Stage, filename: str, overwrite: bool) -> None:
    folder, extension = os.path.dirname(filename) or ".", os.path.splitext(filename)[1]
    if not os.path.exists(folder):
        raise FileNotFoundError(f"The directory '{folder}' does not exist. Cannot save to it.")
    if os.path.exists(filename) and not overwrite:
        raise FileExistsError(
            f"The file '{filename}' already exists. To overwrite it use the 'overwrite=True' "
            "argument of the save function."
        )
    if extension not in (".ps", ".eps"):
        raise ValueError(f"Unknown file extension: '{extension}', must be one of {{'.ps', '.eps'}}")
    postscript(stage, filename)
