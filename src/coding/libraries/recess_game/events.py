"""Hands the page's keys and pointer to the program."""

from typing import Any

from pgzero.constants import keys, mouse
from pgzero.keyboard import keyboard

from .hooks import Hooks


def deliver(hooks: Hooks, event: dict[str, Any]) -> bool:
    """Tells whether a hook was called. An event's `type` is its hook's name, less the `on_`."""
    kind: str = event["type"]
    values = dict(event)
    if "key" in event:
        values["key"] = key = keys[event["key"]]
        (keyboard._pressed.add if kind == "key_down" else keyboard._pressed.discard)(key)
    else:
        values["pos"] = tuple(event["pos"])
    if "button" in event:
        values["button"] = mouse(event["button"])
    if "rel" in event:
        values["rel"] = tuple(event["rel"])
        values["buttons"] = {mouse(button) for button in event["buttons"]}
    return hooks.call(f"on_{kind}", **values)
