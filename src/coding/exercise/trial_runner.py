"""Runs a program for a check: with given answers, simulated time and a budget of steps."""

import gc
import json
import os
import random
import sys
import time
import warnings
from collections.abc import Callable
from types import ModuleType
from typing import Any, NoReturn

import trial_host as host  # pyright: ignore[reportMissingModuleSource]
from recess_run import commands, console, project, timers, waiting, window
from recess_run.reading import Reading
from recess_runtime import (
    LIBRARIES,
    OUTPUT_LIMIT,
    RECURSION_LIMIT,
    Json,
    OutputLimit,
    budget,
    compile_program,
    describe,
    outcome,
)
from recess_values import forget_types

STEPS = 4_000_000
STEPS_A_WAIT = 100
LONGEST_VALUE = 20_000


class Starved(BaseException):
    """The program has asked for more answers than there are."""


class _Script:
    """In place of the person who would watch."""

    def pass_time(self, seconds: float) -> None:
        if seconds == waiting.FOREVER or window.has_own_loop or outcome.status != "playing":
            budget.halt(waiting.ScriptOver())
        budget.spend(STEPS_A_WAIT)
        host.passTime(seconds * 1000)

    def begin_prompt(self) -> None:
        host.beginPrompt()

    def answer(self, kind: str) -> str | None:
        text = json.loads(host.answer(kind == "stream"))
        if text is None and kind != "stream":
            budget.halt(Starved())
        return text

    def wrote(self, in_all: int) -> None:
        if in_all > OUTPUT_LIMIT:
            budget.halt(OutputLimit(f"more than {OUTPUT_LIMIT} characters of output"))


def _leave(_status: int) -> NoReturn:
    budget.halt(SystemExit())


waiting.unwatched = _Script()
time.sleep = waiting.sleep
os._exit = _leave
# Python warns of the backslashes in a picture made of text, which is no part of its output.
warnings.simplefilter("ignore")
commands.install()
timers.install()
project.take_backslashes()

_clean: dict[str, tuple[ModuleType, dict[str, Any]]] = {}
_names: dict[str, Any] = {}


def _is_own(module: ModuleType) -> bool:
    """One of the project's, or a library of ours. Either keeps the state of a run."""
    places = [vars(module).get("__file__") or "", *vars(module).get("__path__", ())]
    return any(str(place).startswith((LIBRARIES, project.FOLDER)) for place in places)


def _remember_modules() -> None:
    for name, module in list(sys.modules.items()):
        if name not in _clean and name != __name__ and type(module) is ModuleType:
            _clean[name] = module, dict(vars(module))


def start_clean(_: None) -> None:
    """One program's checks share an interpreter, so each puts back what the last has changed."""
    # What the last run leaves to be finalised must not print in the next.
    budget.refill(STEPS)
    _names.clear()
    forget_types()
    gc.collect()
    for module, names in _clean.values():
        now = vars(module)
        now.update(names)
        for name in now.keys() - names.keys() if len(now) > len(names) else ():
            if not isinstance(now[name], ModuleType) or _is_own(now[name]):
                del now[name]
    for name in sys.modules.keys() - _clean.keys() - {__name__}:
        if type(sys.modules[name]) is ModuleType and _is_own(sys.modules[name]):
            del sys.modules[name]
    _remember_modules()
    for folder in list(sys.path_importer_cache):
        if folder.startswith(project.FOLDER):
            del sys.path_importer_cache[folder]
    sys.setrecursionlimit(RECURSION_LIMIT)
    console.install()
    timers.cancel_all()
    outcome.reset()


_remember_modules()
# Collecting is quick once it passes over all that is there already.
gc.freeze()


def _attempt(work: Callable[[], Json]) -> Json:
    budget.refill(STEPS)
    try:
        try:
            answer = work()
        except (SystemExit, waiting.ScriptOver):
            answer = {}
        except Starved as error:
            answer = {"line": describe(error)["line"]}
        budget.refill(STEPS)
        if window.library:
            window.library.flush()
        return answer
    except BaseException as error:
        return {"fault": describe(error)}


def _run_timers() -> None:
    """Goes on until only a player could make anything happen."""
    while True:
        timers.run_due()
        seconds = window.library.step() if window.library else None
        seconds = waiting.FOREVER if seconds is None else seconds
        if seconds == waiting.FOREVER and not timers.pending():
            return
        waiting.wait(seconds)


def compiles(job: Json) -> Json:
    try:
        compile_program(job["program"], job["main"])
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return {"fault": describe(error)}
    return {}


def run(job: Json) -> Json:
    """The project's files are in place already."""
    global _names
    _names = vars(project.enter(job["main"]))

    def work() -> Json:
        code = compile_program(job["program"], job["main"])
        game = Reading(job["program"], job["main"]).game_library()
        if game == "pgzero":
            from pgzero.game import Game

            Game(_names, "{}")
        random.seed(job["seed"])
        try:
            exec(code, _names)
        except waiting.ScriptOver:
            pass
        if not game and not job["calls"]:
            _run_timers()
        return {}

    return _attempt(work)


def call(expression: str) -> Json:
    """Follows `run`."""
    return _attempt(lambda: {"value": repr(eval(expression, _names))[:LONGEST_VALUE]})
