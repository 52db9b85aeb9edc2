"""Runs the `test_` functions of some modules, and prints a line for each."""

import traceback
from contextlib import contextmanager

import arcade

BLACK, WHITE, RED, BLUE = (0, 0, 0), (255, 255, 255), (255, 0, 0), (0, 0, 255)

# 61 by 40: a red band along the top, a blue one down the left, and otherwise clear.
FLAG = "flag.gif"


def same(actual, expected):
    assert actual == expected, f"{actual!r} is not {expected!r}"


def near(actual, expected):
    same([round(each, 3) for each in actual], list(expected))


def colours_at(*points):
    return [arcade.get_pixel(x, y) for x, y in points]


def block(x, y, width=20, height=20):
    sprite = arcade.SpriteSolidColor(width, height, color=RED)
    sprite.position = x, y
    return sprite


def listed(*sprites):
    sprite_list = arcade.SpriteList()
    sprite_list.extend(sprites)
    return sprite_list


@contextmanager
def raises(kind, message=""):
    try:
        yield
    except kind as error:
        assert message in str(error), str(error)
    else:
        raise AssertionError(f"no {kind.__name__}")


def outcome_of(test):
    try:
        test(arcade.Window(200, 100))
    except Exception as error:
        return f"line {traceback.extract_tb(error.__traceback__)[1].lineno}: {error!r}"
    return "ok"


def run(*modules):
    for module in modules:
        for name, test in vars(module).items():
            if name.startswith("test_"):
                print(name, outcome_of(test))
