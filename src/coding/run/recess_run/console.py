"""`print`, `input` and the rest of what a terminal gives a program."""

import builtins
import io
import json
import os
import sys
from types import ModuleType
from typing import Any

from . import waiting
from .page import host, tell

SIZE = os.terminal_size((80, 24))

printed = 0
"""How much the worker has been given, by its own count."""

after_each_write = ""
"""colorama's `autoreset` ends the colours with this."""

# Looking a name up in JavaScript costs as much as the call.
_send = host.write
_questions = 0
_mid_line = False


def write(text: str) -> None:
    global printed, _mid_line
    if text:
        printed = _send(text)
        _mid_line = text[-1] != "\n"
        if waiting.unwatched:
            waiting.unwatched.wrote(printed)


def _begin_prompt() -> None:
    if waiting.unwatched:
        waiting.unwatched.begin_prompt()


def end_line() -> None:
    if _mid_line:
        write("\n")


def ask(kind: str, suggestion: str = "") -> str | None:
    """What is typed, which is shown unless it is `secret`. None is Cancel, or the end of input."""
    global _questions
    if waiting.unwatched:
        return waiting.unwatched.answer(kind)
    if not waiting.can_wait():
        waiting.give_up()
    _questions += 1
    tell("question", {"id": _questions, "kind": kind, "suggestion": suggestion[:1000]})
    while not (answers := json.loads(host.takeAnswer())):
        waiting.wait(waiting.FOREVER)
    tell("question", None)
    write("\n" if kind == "secret" or answers[0] is None else f"{answers[0]}\n")
    return answers[0]


def dialog(title: str, prompt: str, default: str = "") -> str | None:
    """A question that can be cancelled."""
    end_line()
    _begin_prompt()
    write(f"\x1b[1m{title}\x1b[0m\n" if title else "")
    write(f"{prompt} " if prompt else "")
    return ask("dialog", default)


class _Terminal(io.TextIOBase):
    @property
    def encoding(self) -> str:  # pyright: ignore[reportIncompatibleVariableOverride]
        return "utf-8"

    def isatty(self) -> bool:
        return True

    def reconfigure(self, **_settings: object) -> None:
        """It is always UTF-8, and never buffered."""

    def close(self) -> None:
        """`exit()` closes the input, which the prompt still needs."""


class _Screen(_Terminal):
    def writable(self) -> bool:
        return True

    def write(self, text: str, /) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        write(text)
        if after_each_write:
            _send(after_each_write)
        return len(text)


class _Keyboard(_Terminal):
    _typed = ""

    def readable(self) -> bool:
        return True

    def _fill(self) -> bool:
        line = ask("stream")
        self._typed += "" if line is None else f"{line}\n"
        return line is not None

    def _take(self, size: int) -> str:
        text, self._typed = self._typed[:size], self._typed[size:]
        return text

    def readline(self, size: int | None = -1, /) -> str:  # pyright: ignore[reportIncompatibleMethodOverride]
        if not self._typed:
            self._fill()
        line = self._typed.find("\n") + 1
        return self._take(line if size is None or size < 0 else min(size, line))

    def read(self, size: int | None = -1, /) -> str:
        wanted = sys.maxsize if size is None or size < 0 else size
        while len(self._typed) < wanted and self._fill():
            pass
        return self._take(wanted)


_keyboard = _Keyboard()


def _read_line(prompt: object, kind: str) -> str:
    asks = sys.stdin is _keyboard and not _keyboard._typed
    if asks:
        _begin_prompt()
    print(prompt, end="")
    line = ask(kind) if asks else sys.stdin.readline() or None
    if line is None:
        raise EOFError("EOF when reading a line")
    return line.removesuffix("\n")


def input(prompt: object = "", /) -> str:
    return _read_line(prompt, "line")


def getpass(prompt: str = "Password: ", stream: object = None, *, echo_char: str = "") -> str:
    return _read_line(prompt, "secret")


def install() -> None:
    sys.stdout = sys.stderr = _Screen()
    sys.stdin, _keyboard._typed = _keyboard, ""
    sys.__dict__.update(__stdout__=sys.stdout, __stderr__=sys.stderr, __stdin__=sys.stdin)
    builtins.input = input
    os.get_terminal_size = lambda *_descriptor: SIZE
    passwords: Any = ModuleType("getpass")
    passwords.getpass, passwords.getuser = getpass, lambda: "pupil"
    sys.modules["getpass"] = passwords
