"""The commands that programs give their computer. Only those for the terminal can be followed."""

import os
import re
import subprocess
from collections.abc import Sequence
from typing import Any

from . import console
from .page import noted

CLEAR = "\x1bc"
NOT_FOUND = 127
# These only change the look of a terminal's own window. An empty one turns colours on in Windows.
HARMLESS = ("", "color", "title", "mode", "chcp")


def system(command: str) -> int:
    words = {part.strip().partition(" ")[0] for part in re.split("[;&|]", command.lower())}
    if words & {"cls", "clear", "reset"}:
        console.write(CLEAR)
    elif "pause" in words:
        input("Press Enter to continue . . . ")
    elif not words <= {*HARMLESS}:
        noted("skipped", command)
        return NOT_FOUND
    return 0


def call(args: str | Sequence[str], **_settings: object) -> int:
    return system(args if isinstance(args, str) else " ".join(args))


def run(args: str | Sequence[str], **_settings: object) -> subprocess.CompletedProcess[str]:
    return subprocess.CompletedProcess(args, call(args), "", "")


def install() -> None:
    processes: Any = subprocess
    processes.call, processes.run = call, run
    os.system = system
    # Programs choose between "cls" and "clear" by `platform.system()`.
    machine = os.uname_result(("Linux", *os.uname()[1:]))
    os.uname = lambda: machine
