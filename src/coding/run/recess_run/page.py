"""What Python tells the page. news.ts has each topic's shape."""

import json

import run_host as host  # pyright: ignore[reportMissingModuleSource]

__all__ = ["host", "tell"]


def tell(topic: str, value: object) -> None:
    """Only a topic's latest value is sure to arrive."""
    host.tell(topic, json.dumps(value, separators=(",", ":"), allow_nan=False))
