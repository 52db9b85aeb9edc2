"""A module of named colours, each of which is made when it is first used."""

import re
from typing import Any

from recess_run.mistakes import explained

from ._version import IS_THREE
from .types.color import Color


class Palette:
    def __init__(self, table: str, module: dict[str, Any]) -> None:
        """`table` has `NAME=rrggbb` between spaces."""
        self._table = table
        self._module = module

    def names(self) -> list[str]:
        return re.findall(r"(\w+)=", self._table)

    def look_up(self, name: str) -> Any:
        if name == "__all__":
            return self.names()
        found = re.search(rf"\s{re.escape(name)}=(\w+)", self._table)
        if not found:
            error = AttributeError(f"module '{self._module['__name__']}' has no attribute '{name}'")
            raise error if name[:1] == "_" else explained(error, "colour", name, self.names())
        channels = bytes.fromhex(found[1])
        # 2.6 programs add an opacity to the three numbers.
        self._module[name] = Color(*channels) if IS_THREE else tuple(channels)
        return self._module[name]
