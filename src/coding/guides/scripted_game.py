"""A Pygame Zero game played for a check: `start` once, then `frame`, each within its steps."""

import random
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from types import FrameType

from pgzero import ptext
from pgzero.actor import Actor
from pgzero.box import Box, Pair
from pgzero.game import TICK, Game
from pgzero.loaders import images
from pgzero.screen import Screen
from pygame import display
from recess_run import audio, project, waiting
from recess_runtime import PROGRAM, Json, budget, compile_program, describe, outcome, output

__all__ = ["TICK", "frame", "redraw", "start"]

STEPS_TO_START = 5_000_000
STEPS_A_FRAME = 2_000_000

game: Game

# What a player would see and hear: in the frame being drawn, and since the last report.
# `bodies` has each picture's size, and a number by which its Actor is known again. `labels` has
# every text, even one that is drawn twice.
_drawing: Json = {"pictures": [], "bodies": [], "texts": {}, "labels": []}
_numbers = count(1)
_news: Json = {}


class _Nobody:
    """Stands in for the session, since no person is watching."""

    def before_wait(self, frame: FrameType, seconds: float) -> None: ...
    def after_wait(self, seconds: float) -> None: ...
    def still_busy(self, frame: FrameType | None) -> None: ...
    def finish(self, error: BaseException | None = None) -> None: ...


def _after(owner: object, name: str, notice: Callable[..., object]) -> None:
    original = getattr(owner, name)

    def noticed(*args: object, **keywords: object) -> object:
        result = original(*args, **keywords)
        notice(*args, **keywords)
        return result

    setattr(owner, name, noticed)


def _see_actor(actor: Actor) -> None:
    _drawing["pictures"].append([_plain(actor.image), *actor.center, actor.angle % 360])
    number = vars(actor).setdefault("_number_seen", next(_numbers))
    _drawing["bodies"].append([actor._box_width, actor._box_height, number])


def _see_blit(_screen: Screen, image: object, pos: Box | Pair) -> None:
    names = (name for name, each in images._things.items() if image in (name, each))
    if name := next(names, None):
        left, top = pos.topleft if isinstance(pos, Box) else pos[:2]
        width, height = images.load(name).get_size()
        _drawing["pictures"].append([_plain(name), left + width / 2, top + height / 2, 0])
        _drawing["bodies"].append([width, height, 0])


def _plain(name: str) -> str:
    return name.lower().partition(".")[0]


def _see_text(text: str, _style: object, point: Pair, *_: object) -> None:
    _drawing["texts"][text] = [round(point[0]), round(point[1])]
    _drawing["labels"].append([text, *_drawing["texts"][text]])


def _wipe(*_: object, **__: object) -> None:
    _drawing.update(pictures=[], bodies=[], texts={}, labels=[])


def _see_frame() -> None:
    _news.update(_drawing)
    _wipe()


waiting.install(_Nobody())
_after(Actor, "draw", _see_actor)
_after(Screen, "blit", _see_blit)
_after(Screen, "fill", _wipe)
_after(ptext, "_place", _see_text)
# Nobody looks at the pixels, and handing them to the page takes most of the time.
display._window.show = _see_frame
_after(audio.Voice, "_begin", lambda _voice: _news.update(heard=True))


def _report(steps: int, work: Callable[[], None]) -> Json:
    """Runs some of the program, and gives all that came of it."""
    _news.clear()
    budget.refill(steps)
    try:
        work()
    except SystemExit:
        outcome.end("draw")
    except BaseException as error:
        _news["fault"] = describe(error)
    return _news | outcome.facts() | {"output": output.take()}


def start(launch: Json) -> Json:
    """The project's files are in place already."""
    global game
    main = launch.get("main") or PROGRAM
    outcome.reset()
    random.seed(launch["seed"])
    _wipe()
    game = Game(vars(project.enter(main)), launch["storage"])

    def work() -> None:
        with suppress(waiting.ScriptOver):
            exec(compile_program(launch["program"], main), game.names)
        game.begin()

    return _report(STEPS_TO_START, work)


def redraw() -> Json:
    """For when a check has changed one of the program's variables."""

    def work() -> None:
        game.hooks.call("draw")
        _see_frame()

    return _report(STEPS_A_FRAME, work)


def frame(tick: Json) -> Json:
    """The events come with the first of the updates."""

    def work() -> None:
        game.advance(tick["events"], tick["dt"] if tick["updates"] else None)
        for _ in range(tick["updates"] - 1):
            game.advance([], tick["dt"])

    return _report(STEPS_A_FRAME, work)
