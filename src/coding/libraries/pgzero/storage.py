"""A dictionary that outlasts the game. The page keeps it, as JSON."""

import json
from typing import Any

LONGEST_JSON = 100_000


class Storage(dict[str, Any]):
    path = "storage.json"
    _saved = "{}"

    def save(self) -> None:
        text = json.dumps(self)
        if len(text) > LONGEST_JSON:
            raise ValueError(f"storage holds at most {LONGEST_JSON} characters")
        self._saved = text

    def load(self) -> None:
        self.clear()
        self.update(json.loads(self._saved))


storage = Storage()
