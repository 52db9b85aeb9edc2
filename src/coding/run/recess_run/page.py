"""What Python tells the page. news.ts has each topic's shape."""

import json
import sys

import run_host as host  # pyright: ignore[reportMissingModuleSource]
from recess_runtime import Json, pupil_frames

__all__ = ["host", "note", "skipped", "tell"]


def tell(topic: str, value: object) -> None:
    """Only a topic's latest value is sure to arrive."""
    host.tell(topic, json.dumps(value, separators=(",", ":"), allow_nan=False))


def note(kind: str, file: str, line: int, **params: str) -> Json:
    """Something to know about a line, which is no error."""
    return {"kind": kind, "file": file, "line": line, "params": params}


def skipped(name: str) -> None:
    """Says that the line under way asked for something that cannot be done, and goes on."""
    if frame := next(pupil_frames(sys._getframe()), None):
        tell("skipped", note("skipped", frame.f_code.co_filename, frame.f_lineno, name=name[:80]))
