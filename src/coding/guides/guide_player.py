"""Plays a program with scripted input, and sees only what a player would."""

from typing import Any, NamedTuple

import scripted_game as loop

Json = dict[str, Any]
Point = tuple[float, float]


class Stop(Exception):
    """The check is over, with this verdict for the page."""

    def __init__(self, verdict: Json) -> None:
        self.verdict = verdict


class Picture(NamedTuple):
    y: float
    x: float
    angle: float
    name: str

    @property
    def pos(self) -> Point:
        return self.x, self.y


def phrase(key: str, **params: str | float) -> Json:
    return {"key": key, "params": params}


class Player:
    def __init__(self, game: Json) -> None:
        self._game = game
        self.restart()

    def restart(self) -> None:
        """The random numbers are the same each time."""
        self._pictures: list[Any] = []
        self._texts: dict[str, Any] = {}
        self._did = phrase("did.start")
        self.heard = False
        self._take(loop.start(self._game | {"seed": "guide", "storage": "{}"}))

    def _take(self, report: Json) -> None:
        if "fault" in report:
            raise Stop({"fault": report["fault"]})
        self._pictures = report.get("pictures", self._pictures)
        self._texts = report.get("texts", self._texts)
        self.heard |= "heard" in report
        self.status: str = report["status"]
        self.score: float | None = report["score"]
        self.said: str | None = report["said"]

    def _frame(self, updates: int, *events: Json) -> None:
        self._take(loop.frame({"events": events, "updates": updates, "dt": loop.TICK}))

    def click(self, pos: Point) -> None:
        event = {"pos": [round(pos[0]), round(pos[1])], "button": 1}
        self._did = phrase("did.click", x=round(pos[0]), y=round(pos[1]))
        self._frame(1, event | {"type": "mouse_down"}, event | {"type": "mouse_up"})

    def press(self, *keys: str, frames: int = 1) -> None:
        """Holds the keys together for some frames."""
        self._did = phrase("did.press", name=" + ".join(keys).replace("K_", ""))
        down = [{"key": key, "mod": 0, "unicode": key.removeprefix("K_")[:1]} for key in keys]
        self._frame(frames, *(event | {"type": "key_down"} for event in down))
        self._frame(0, *(event | {"type": "key_up"} for event in down))

    def wait(self, seconds: float) -> None:
        self._did = phrase("did.wait")
        self._frame(round(seconds / loop.TICK))

    def played_on(self) -> None:
        """What follows is the result of many moves, and not of the last one."""
        self._did = phrase("did.play")

    def pictures(self, *names: str) -> list[Picture]:
        """In reading order."""
        found = (Picture(y, x, angle, name) for name, x, y, angle in self._pictures)
        return sorted(each for each in found if each.name in names)

    def texts(self) -> dict[str, Point]:
        return {text: (x, y) for text, (x, y) in self._texts.items()}

    def expect(self, holds: object, wanted: str, **params: str | float) -> None:
        """`want.<wanted>` is one of the page's texts."""
        if not holds:
            raise Stop({"miss": {"after": self._did, "wanted": phrase(f"want.{wanted}", **params)}})

    def find(self, name: str) -> Picture:
        self.expect(self.pictures(name), "picture", name=name)
        return self.pictures(name)[0]

    def count(self, name: str, n: int) -> list[Picture]:
        found = self.pictures(name)
        self.expect(len(found) == n, "count", name=name, n=n, found=len(found))
        return found

    def expect_at(self, name: str, x: float, y: float) -> None:
        found = self.find(name)
        near = abs(found.x - x) < 2 and abs(found.y - y) < 2
        self.expect(near, "place", name=name, x=round(x), y=round(y))

    def expect_status(self, status: str) -> None:
        self.expect(self.status == status, status)
