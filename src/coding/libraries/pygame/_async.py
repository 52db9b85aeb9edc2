"""Programs that are written for pygbag have their loop in `asyncio.run(main())`."""

import asyncio
import time
from collections.abc import Awaitable
from typing import Any

_run, _sleep = asyncio.run, asyncio.sleep


async def sleep(delay: float, result: object = None) -> object:
    """With no other task to run, a turn of the browser's loop would only slow the game."""
    if len(asyncio.all_tasks()) > 1:
        return await _sleep(delay, result)
    if delay > 0:
        time.sleep(delay)
    return result


def run(main: Awaitable[object], **settings: Any) -> object:
    """Carries `sys.exit()` out of the task, where the browser's loop would report it as a fault."""
    exits: list[SystemExit] = []

    async def guarded() -> object:
        try:
            return await main
        except SystemExit as leaving:
            exits.append(leaving)
            return None

    result = _run(guarded(), **settings)
    if exits:
        raise exits[0]
    return result


def install() -> None:
    module: Any = asyncio
    module.run, module.sleep = run, sleep
