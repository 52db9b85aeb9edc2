"""A dictionary that outlasts the game. The page keeps it, as JSON."""

import json
from typing import Any

from recess_run.page import tell

LONGEST_JSON = 100_000


class Storage(dict[str, Any]):
    path = "storage.json"
    _saved = "{}"

    def save(self) -> None:
        text = json.dumps(self)
        if len(text) > LONGEST_JSON:
            raise ValueError(f"storage holds at most {LONGEST_JSON} characters")
        if text != self._saved:
            self._saved = text
            tell("storage", text)

    def load(self) -> None:
        self.clear()
        self.update(json.loads(self._saved))


storage = Storage()
