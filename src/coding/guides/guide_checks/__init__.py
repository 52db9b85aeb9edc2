"""A module for each guide, whose `check` plays a step. It judges what the game does."""

from importlib import import_module

from .player import Json, Player, Stop


def check(order: Json) -> Json:
    guide = import_module(f"{__name__}.{order['guide']}")
    try:
        guide.check(Player(order["game"]), order["step"])
    except Stop as stop:
        return stop.verdict
    return {}
