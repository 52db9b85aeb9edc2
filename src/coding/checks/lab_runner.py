"""Runs a pupil's program on the board that host.ts holds."""

import ast
import inspect
import json
import random
import warnings
from collections.abc import Callable
from types import CodeType, FrameType

import lab_host  # pyright: ignore[reportMissingModuleSource]
from lab_trace import Trace
from recess_advice.slips import MOST_NOTES, never_called, slips_in
from recess_advice.spelling import closest
from recess_advice.trees import bindings_in, parse
from recess_runtime import (
    Json,
    Problem,
    budget,
    compile_program,
    describe,
    output,
    statement_count,
)

STEPS_PER_CALL = 10
"""A question to the board takes about as long as this many lines."""

_decode = json.JSONDecoder(object_hook=lambda value: tuple(value.get("tuple", ())) or value).decode


class Finished(BaseException):
    """The board is won or lost, so the program has nothing more to do."""


def _text(value: object) -> str:
    """A value as the board reads it. None of the pupil's code runs for this."""
    if value is None or type(value) in (bool, float):
        return repr(value)
    if isinstance(value, int):
        return int.__repr__(value) if int.bit_length(value) < 64 else "<int>"
    if isinstance(value, str):
        return repr(str.__getitem__(value, slice(20)))
    return f"<{type(value).__name__[:20]}>"


class Run:
    """The program on one board, with variables of its own."""

    def __init__(self, job: Json) -> None:
        self.job = job
        self.trace = Trace()
        self.line = 0
        self.names: dict[str, object] = {"__name__": "__main__"}
        for name, params in job["functions"].items():
            self.names[name] = self._function(name, params)

    def _function(self, name: str, params: list[str]) -> Callable[..., object]:
        def call(*arguments: object) -> object:
            return self.hear(lab_host.call(name, *map(_text, arguments)))

        # A real signature, so that Python's own errors name the function and its parameters.
        listed = ", ".join(params)
        function = eval(f"lambda {listed}: call({listed})", {"call": call})
        function.__name__ = function.__qualname__ = name
        return function

    def _at_line(self, frame: FrameType, line: int) -> None:
        self.line = line
        if self.job["trace"]:
            self.trace.enter(frame, line)

    def hear(self, reply: str) -> Json:
        value, self.trace.states, over, problem = _decode(reply)
        budget.used += STEPS_PER_CALL
        if problem:
            raise Problem(problem["key"], "bad argument", **problem["params"])
        if over:
            budget.halt(Finished())
        return value

    def begin(self, program: CodeType) -> None:
        random.seed(1)
        budget.refill(self.job["steps"])
        budget.on_line = self._at_line
        self.hear(lab_host.look())
        exec(program, self.names)

    def choose(self) -> str:
        """Asks the program for its next act."""
        params = self.job["choose"]
        choose = self.names.get("choose")
        line = f"def choose({', '.join(params)}):"
        if not callable(choose):
            slip = closest("choose", self.names)
            if slip:
                raise Problem("need.spelling", "no choose", name=slip)
            raise Problem("need.choose", "no choose", line=line)
        try:
            return _text(choose(*self.hear(lab_host.question())))
        except TypeError as error:
            # With no frame beneath this one, the call itself failed.
            if error.__traceback__ and not error.__traceback__.tb_next:
                self.line = choose.__code__.co_firstlineno if inspect.isfunction(choose) else 0
                raise Problem("need.params", "wrong parameters", line=line) from None
            raise

    def report(self, work: Callable[[], str | None]) -> Json:
        act = fault = None
        try:
            act = work()
        except (Finished, SystemExit):
            pass
        except BaseException as error:
            fault = describe(error)
            if fault.get("problem", {}).get("key") == "need.params":
                fault["line"] = self.line
        steps = budget.used
        self.trace.finish_line(last=True)
        return {
            "act": act,
            "fault": fault,
            "line": self.line,
            "steps": steps,
            "output": output.take(),
            "trace": self.trace.entries,
        }


_job: Json = None
_program: CodeType
_run: Run


def _notes(job: Json) -> list[Json]:
    tree = parse(job["program"])
    slips = slips_in(tree, bindings_in(ast.walk(tree)), job["functions"])
    slips = slips or [*never_called(tree, ["choose"])]
    return [slip.fields() for slip in sorted(slips, key=lambda slip: slip.line)[:MOST_NOTES]]


def load(job: Json) -> Json:
    """Compiles the program. None of it has run yet, so this answer can be trusted."""
    global _job, _program
    _job = job
    try:
        _program = compile_program(job["program"])
        with warnings.catch_warnings(action="ignore"):
            return {"length": statement_count(job["program"]), "fault": None, "notes": _notes(job)}
    except Exception as error:
        return {"length": 0, "fault": describe(error, given=job["functions"]), "notes": []}


def play(_: None) -> Json:
    """Plays the board to its end."""
    run = Run(_job)

    def work() -> None:
        run.begin(_program)
        while _job["choose"]:
            run.hear(lab_host.act(run.choose()))
            run.trace.finish_line()

    return run.report(work)


def answer(turn: Json) -> Json:
    """One move of a duel, after the acts that were made since the last."""
    global _run
    if turn["first"]:
        _run = Run(_job)

    def work() -> str:
        if turn["first"]:
            _run.begin(_program)
        for act in turn["acts"]:
            _run.hear(lab_host.act(act))
        return _run.choose()

    return _run.report(work)
