"""What Python tells the page. news.ts has each topic's shape."""

import json
import sys

import run_host as host  # pyright: ignore[reportMissingModuleSource]
from recess_runtime import Json, pupil_frames

__all__ = ["host", "note", "noted", "tell"]

_noted: dict[str, Json] = {}


def tell(topic: str, value: object) -> None:
    """Only a topic's latest value is sure to arrive."""
    host.tell(topic, json.dumps(value, separators=(",", ":"), allow_nan=False))


def note(kind: str, file: str, line: int, **params: str) -> Json:
    """Something to know about a line, which is no error."""
    return {"kind": kind, "file": file, "line": line, "params": params}


def noted(kind: str, name: str) -> None:
    """Says something of the line under way, which goes on. The latest of each kind is shown."""
    if frame := next(pupil_frames(sys._getframe()), None):
        _noted[kind] = note(kind, frame.f_code.co_filename, frame.f_lineno, name=name[:80])
        tell("noted", [*_noted.values()][-3:])
