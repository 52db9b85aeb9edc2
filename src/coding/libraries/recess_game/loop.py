"""A game played for a check: `start` once, then `frame` for every frame, each within its steps."""

import random
from collections.abc import Callable
from pathlib import Path

from recess_run import project
from recess_runtime import PROGRAM, budget, compile_program, describe, outcome, output

from .game import TICK, Game, Json

__all__ = ["TICK", "frame", "start"]

STEPS_TO_START = 5_000_000
STEPS_A_FRAME = 2_000_000

game: Game


def _report(steps: int, work: Callable[[], None]) -> Json:
    """Runs some of the program, and gives all that came of it."""
    told: Json = {}
    budget.refill(steps)
    try:
        try:
            work()
        except SystemExit:
            outcome.end("draw")
        game.save()
    except BaseException as error:
        told["fault"] = describe(error)
    return told | game.report() | outcome.facts() | {"output": output.take()}


def start(launch: Json) -> Json:
    global game
    for name, text in launch["texts"].items():
        file = Path(project.FOLDER, name)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
    main = launch.get("main", PROGRAM)
    outcome.reset()
    random.seed(launch["seed"])
    game = Game(vars(project.enter(main)), launch)
    return _report(STEPS_TO_START, lambda: game.open(compile_program(launch["program"], main)))


def frame(tick: Json) -> Json:
    return _report(STEPS_A_FRAME, lambda: game.advance(**tick))
