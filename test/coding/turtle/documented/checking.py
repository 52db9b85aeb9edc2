"""Runs the `test_` functions of the files beside it, in Recess or on a desktop.

It prints a line for each: its name, then "ok", "skipped" or what went wrong.
"""

import sys
import traceback
import turtle
from contextlib import contextmanager


def same(actual, expected):
    assert actual == expected, f"{actual!r} is not {expected!r}"


def near(actual, expected):
    same([round(each, 6) for each in actual], list(expected))


@contextmanager
def raises(kind, message=""):
    """`kind` is a name, since Tk's own errors cannot be imported in Recess."""
    try:
        yield
    except Exception as error:
        same(type(error).__name__, kind)
        assert message in str(error), str(error)
    else:
        raise AssertionError(f"no {kind}")


def since(*version):
    def mark(test):
        test.skipped = sys.version_info < version
        return test

    return mark


def outcome_of(test):
    if getattr(test, "skipped", False):
        return "skipped"
    screen = turtle.Screen()
    screen.mode("standard")
    screen.clear()
    screen.tracer(0)
    try:
        test(turtle.Turtle(), screen)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        return f"line {frames[min(1, len(frames) - 1)].lineno}: {error!r}"
    return "ok"


def run(*modules):
    for module in modules:
        for name, test in vars(module).items():
            if name.startswith("test_"):
                print(name, outcome_of(test))
