"""What every pupil's program runs under: a step budget, captured output and plain errors."""

import ast
import builtins
import importlib
import io
import json
import random
import sys
import traceback
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from types import CodeType, FrameType
from typing import Any, NoReturn

from recess_advice.advice import because
from recess_advice.errors import advice_on
from recess_advice.trees import loops_at
from recess_values import show_as as show_as
from recess_values import variables as variables

PROGRAM = "main.py"
LIBRARIES = "/lib/recess"
OUTPUT_LIMIT = 20_000
RECURSION_LIMIT = 1000

_TOOL = 3
_STEPS_PER_SIGN_OF_LIFE = 20_000

Json = Any


class StepLimit(BaseException):
    """The program has used up its steps."""


class OutputLimit(BaseException):
    """The program has printed more than OUTPUT_LIMIT characters."""


class Problem(Exception):
    """A mistake that the page explains itself, by a key of the tag's texts."""

    def __init__(self, key: str, message: str, **values: str | int) -> None:
        super().__init__(message)
        self.key = key
        self.values = values


class Budget:
    """Counts the lines and jumps of the pupil's own code, and ends it past a limit."""

    def __init__(self) -> None:
        self.used = 0
        self.on_line: Callable[[FrameType, int], None] | None = None
        """Called before each line of the program runs."""
        self.sign_of_life: Callable[[], object] = lambda: None
        self.late_lines: set[tuple[str, int]] = set()
        """Those that ran in the second half of the budget."""
        self._limit = self._half = 0
        self._next_check = 0
        self._halt: BaseException | None = None

    def refill(self, steps: int) -> None:
        """Counts from zero again, up to `steps`."""
        self.used = 0
        self._limit, self._half = steps, steps // 2
        self.late_lines = set()
        self._halt = None
        self._next_check = min(steps, _STEPS_PER_SIGN_OF_LIFE)

    def halt(self, reason: BaseException) -> NoReturn:
        """Raises `reason` now and at every later step, so that no `except` can swallow it."""
        self._halt = reason
        self._next_check = -1
        raise reason

    def spend(self, steps: int) -> None:
        """For a library's work, of which one line can ask for much."""
        self.used += steps
        if self.used > self._next_check:
            self._check()

    def count_line(self, code: CodeType, line: int) -> None:
        self.used += 1
        if self.used > self._half:
            self.late_lines.add((code.co_filename, line))
        if self.used > self._next_check:
            self._check()
        if self.on_line:
            self.on_line(sys._getframe(1), line)

    def count_jump(self, _code: CodeType, _source: int, _target: int) -> None:
        self.used += 1
        if self.used > self._next_check:
            self._check()

    def _check(self) -> None:
        if self._halt:
            self.used -= 1
            raise self._halt
        if self.used > self._limit:
            self.halt(StepLimit(f"more than {self._limit} steps"))
        self._next_check = min(self._limit, self.used + _STEPS_PER_SIGN_OF_LIFE)
        self.sign_of_life()


class Output(io.TextIOBase):
    """What the program prints. Past the limit between two calls of `take`, the program ends."""

    def __init__(self) -> None:
        self._parts: list[str] = []
        self.length = 0

    def write(self, text: str, /) -> int:
        kept = text[: OUTPUT_LIMIT - self.length]
        if kept:
            self._parts.append(kept)
            self.length += len(kept)
        if len(kept) < len(text):
            budget.halt(OutputLimit(f"more than {OUTPUT_LIMIT} characters of output"))
        return len(text)

    def take(self) -> str:
        text = "".join(self._parts)
        self._parts = []
        self.length = 0
        return text


class Outcome:
    """What the program has told the page through `recess`."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.said: str | None = None
        self.score: float | None = None
        self.status = "playing"

    def end(self, status: str) -> None:
        if self.status == "playing":
            self.status = status

    def facts(self) -> dict[str, Json]:
        return {"said": self.said, "score": self.score, "status": self.status}


budget = Budget()
output = Output()
outcome = Outcome()
_sources: dict[str, str] = {}
_watched_events = sys.monitoring.events.LINE | sys.monitoring.events.JUMP


def watch_lines(watcher: Callable[[CodeType, int], object] | None) -> None:
    """In place of counting steps, calls this before each line of what is compiled from now on."""
    global _watched_events
    _watched_events = sys.monitoring.events.LINE if watcher else 0
    sys.monitoring.register_callback(_TOOL, sys.monitoring.events.LINE, watcher)


def compile_program(source: str, filename: str = PROGRAM) -> CodeType:
    """Compiles a pupil's file so that its steps count. Raises SyntaxError."""
    _sources[filename] = source
    program = compile(source, filename, "exec", dont_inherit=True)
    waiting = [program]
    while waiting:
        code = waiting.pop()
        sys.monitoring.set_local_events(_TOOL, code, _watched_events)
        waiting += [each for each in code.co_consts if isinstance(each, CodeType)]
    return program


def source_of(file: str) -> str:
    return _sources.get(file, "")


def pupil_frames(frame: FrameType | None) -> Iterator[FrameType]:
    """The calls under way in the pupil's own code, from the inside out."""
    while frame:
        if frame.f_code.co_filename in _sources:
            yield frame
        frame = frame.f_back


def last_line_of(error: BaseException) -> tuple[FrameType | None, int]:
    """The innermost line that the pupil wrote, among those that the error came through."""
    passed = traceback.walk_tb(error.__traceback__)
    own = [(frame, line) for frame, line in passed if frame.f_code.co_filename in _sources]
    return own[-1] if own else (None, 0)


def statement_count(source: str) -> int:
    """A program's length, whatever its comments, blank lines and semicolons."""
    return sum(isinstance(node, ast.stmt) for node in ast.walk(ast.parse(source)))


def _endless_loop(error: BaseException) -> dict[str, Json]:
    """Of the loops that the error came through, the outermost that still turned near the end."""
    passed = traceback.walk_tb(error.__traceback__)
    places = dict.fromkeys((frame.f_code.co_filename, line) for frame, line in passed)
    loops = [(file, loop) for file, line in places for loop in loops_at(source_of(file), line)]
    turning = [(file, loop) for file, loop in loops if (file, loop.lineno) in budget.late_lines]
    if not loops:
        return because("manySteps")
    file, loop = turning[0] if turning else loops[-1]
    cause = because("steps" if isinstance(loop, ast.While) else "longFor")
    return cause | {"file": file, "line": loop.lineno}


def describe(
    error: BaseException, at: FrameType | None = None, given: Collection[str] = ()
) -> dict[str, Json]:
    """An exception as the page's `Fault`. One that was never raised is placed `at` a frame.

    `given` are the functions that the page gives the program.
    """
    frame, line = last_line_of(error)
    if at and not frame:
        frame, line = at, at.f_lineno
    file = frame.f_code.co_filename if frame else next(iter(_sources), PROGRAM)
    message = str(error)
    if isinstance(error, SyntaxError) and error.filename in _sources:
        file, line, message = error.filename, error.lineno, error.msg
    lines = source_of(file).split("\n")
    fault = {
        "type": type(error).__name__,
        "message": message[:500],
        "file": file,
        "line": line or 0,
        "text": lines[line - 1][:200] if line and line <= len(lines) else "",
        "suggestion": "",
    }
    if isinstance(error, Problem):
        return fault | {"problem": {"key": error.key, "params": error.values}}
    if isinstance(error, StepLimit):
        return fault | _endless_loop(error)
    advice = {}
    # Asking the pupil's objects for their names can raise anything.
    with suppress(Exception):
        advice = advice_on(error, source_of(file), frame, line or 0, given)
    # A colour that is given as three values is no wrong colour.
    return fault | (advice if "cause" in advice else vars(error).get("mistake", advice))


def _no_input(_prompt: object = "") -> NoReturn:
    raise Problem("fault.input", "input() is not available here")


def prepare(sign_of_life: Callable[[], object], imports: str) -> None:
    """Readies a restored interpreter. The worker calls this once."""
    monitoring = sys.monitoring
    monitoring.use_tool_id(_TOOL, "recess")
    monitoring.register_callback(_TOOL, monitoring.events.LINE, budget.count_line)
    monitoring.register_callback(_TOOL, monitoring.events.JUMP, budget.count_jump)
    budget.sign_of_life = sign_of_life
    sys.stdout = sys.stderr = output
    sys.setrecursionlimit(RECURSION_LIMIT)
    builtins.input = _no_input
    # The image holds one generator state, which would otherwise repeat in every run.
    random.seed()
    sys.path_importer_cache.pop(LIBRARIES, None)
    for name in imports.split():
        importlib.import_module(name)


def dispatch(name: str, argument: str) -> str:
    """Calls `module.function` with JSON in and out."""
    module, _, function = name.rpartition(".")
    answer = getattr(importlib.import_module(module), function)(json.loads(argument))
    return json.dumps(answer, separators=(",", ":"), allow_nan=False)
