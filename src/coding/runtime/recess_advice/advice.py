from typing import Any

Advice = dict[str, Any]
"""Fields of the page's `Fault`: a `cause`, a `suggestion`, or both."""


def because(cause: str, suggestion: str = "", **values: str | int) -> Advice:
    """`fault.<cause>` is a sentence in python.json."""
    params = {name: each[:80] if isinstance(each, str) else each for name, each in values.items()}
    return {"cause": {"key": f"fault.{cause}", "params": params}, "suggestion": suggestion[:120]}


def suggest(suggestion: str) -> Advice:
    return {"suggestion": suggestion[:120]} if suggestion else {}
