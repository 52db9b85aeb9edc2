"""What the worker calls. One interpreter has one session.

A function that runs the pupil's code gives the seconds after which to call `idle`, -1 for when
there is input, or None if there is no need.
"""

import os
import random
import time
from collections.abc import Callable
from contextlib import suppress
from types import CodeType, FrameType

from recess_runtime import Json, compile_program, describe, last_line_of, outcome

from . import commands, console, project, timers, waiting, window
from .debugger import Debugger
from .long_loops import LongLoops
from .notes import notes_on
from .page import tell
from .prompt import Prompt
from .reading import Reading

RESERVE_BYTES = 2_000_000


class Session:
    def __init__(self, launch: Json) -> None:
        self.launch = launch
        self.names = vars(project.enter(launch["main"]))
        self.debugger = Debugger(self.names, launch["records"])
        self.prompt = Prompt(self.names)
        self.ended = False
        self._long_loops = LongLoops()
        self._outcome = outcome.facts()
        self._returned = time.monotonic()
        # Freed at the end, so that a program that used all the memory can be told so.
        self._reserve = bytearray(RESERVE_BYTES)

    def run_script(self) -> None:
        program, main = self.launch["program"], self.launch["main"]
        code = compile_program(program, main)
        reading = Reading(program, main)
        library = reading.game_library()
        notes = notes_on(reading, library, bool(self.launch.get("call")))
        tell("reading", {"game": bool(library), "notes": notes})
        del reading
        random.seed(self.launch["seed"])
        if library == "pgzero":
            from pgzero.game import Game

            Game(self.names, self.launch["storage"])
        if call := self.launch.get("call"):
            self._run_up_to_call(code)
            console.end_line()
            console.write(f">>> {call}\n")
            if (value := eval(call, self.names)) is not None:
                console.write(f"{value!r}\n")
        else:
            exec(code, self.names)

    def _run_up_to_call(self, code: CodeType) -> None:
        """As in a check, the script is over where it would wait for a person."""
        waiting.unattended = True
        with suppress(waiting.ScriptOver, SystemExit):
            exec(code, self.names)
        waiting.unattended = False
        tell("question", None)

    def attempt(self, work: Callable[[], object]) -> float | None:
        """Runs some of the program, and ends the run unless more is to come."""
        self.after_wait(time.monotonic() - self._returned)
        self._long_loops.waited(None)
        try:
            try:
                work()
            except waiting.ScriptOver:
                pass
            except SystemExit as leaving:
                if not isinstance(leaving.code, int | None):
                    console.write(f"{leaving.code}\n")
                outcome.end("draw")
            seconds = self._next_turn()
        except SystemExit:
            return self.finish()
        except BaseException as error:
            return self.finish(error)
        self._returned = time.monotonic()
        if self.ended or outcome.status != "playing" or seconds is None:
            return self.finish()
        self._long_loops.waited(None)
        self._tell_outcome()
        return -1 if seconds == waiting.FOREVER else seconds

    def _next_turn(self) -> float | None:
        if self.ended or outcome.status != "playing":
            return None
        timers.run_due()
        seconds = window.library.step() if window.library else None
        if seconds is None:
            return timers.seconds_left() if timers.pending() else None
        return min(seconds, timers.seconds_left())

    def _tell_outcome(self) -> None:
        if outcome.facts() != self._outcome:
            self._outcome = outcome.facts()
            tell("outcome", self._outcome)

    def before_wait(self, frame: FrameType, seconds: float) -> None:
        self._long_loops.waited(frame)
        self._tell_outcome()
        if outcome.status != "playing" and not self.ended and not window.awaits_last_frame(seconds):
            waiting.park()

    def after_wait(self, seconds: float) -> None:
        self.debugger.earn(seconds)

    def still_busy(self, frame: FrameType | None) -> None:
        self._tell_outcome()
        self._long_loops.still_busy(frame)

    def pause(self) -> None:
        self._long_loops.waited(None)
        self.debugger.stand_at(waiting.frame)

    def resume(self, stepping: bool) -> None:
        self._long_loops.waited(None)
        self.debugger.resume(stepping)

    def finish(self, error: BaseException | None = None) -> None:
        """Ends the run or, after that, a line from the prompt."""
        self._reserve.clear()
        frame, line = last_line_of(error) if error else (None, 0)
        frame = frame or waiting.frame
        fault = describe(error, frame) if error else None
        self._long_loops.waited(None)
        self._tell_outcome()
        window.mid_frame = False
        self.debugger.close()
        timers.cancel_all()
        project.flush_open_files()
        tell("question", None)
        self.debugger.stand_at(frame, line)
        if not self.ended:
            tell("end", {"fault": fault})
        tell("prompt", {"more": bool(self.prompt.lines), "fault": fault if self.ended else None})
        self.ended = True


session: Session


def start(launch: Json) -> float | None:
    global session
    session = Session(launch)
    session.debugger.set_breakpoints(launch["breakpoints"])
    session.debugger.stepping = launch["stepping"]
    console.install()
    commands.install()
    timers.install()
    project.take_backslashes()
    waiting.install(session)
    os._exit = lambda status: waiting.park()
    return session.attempt(session.run_script)


def idle(_: None) -> float | None:
    return None if session.ended else session.attempt(lambda: None)


def try_line(line: str) -> None:
    session.debugger.resume(False)
    session.attempt(lambda: session.prompt.take(line))


def stop(_: None) -> None:
    session.finish()
    waiting.forget_place()


def pause(_: None) -> None:
    session.pause()


def resume(stepping: bool) -> None:
    session.resume(stepping)


def set_breakpoints(places: list[tuple[str, int]]) -> None:
    session.debugger.set_breakpoints(places)


def look(at: int | None) -> None:
    if at is None:
        session.debugger.glance(waiting.frame)
    else:
        session.debugger.look(at)
