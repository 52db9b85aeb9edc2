"""Our own pictures and sounds in place of Arcade's built-in ones, which we do not have."""

import re
from functools import lru_cache
from typing import NamedTuple

from ._paints import WHITE
from ._pictures import Picture

Box = tuple[int, int, int, int]


class StandIn(NamedTuple):
    sign: str
    """Looked for in the path, in small letters and without `_`."""
    name: str
    size: tuple[int, int] = (128, 128)
    """That of Arcade's file, by which programs scale and place their sprites."""
    box: Box | None = None
    """The left, top, width and height of what is not clear, if that is not all of it."""
    shade: int = WHITE


_PERSON = (96, 128), (8, 28, 80, 102)
_ITEM = (128, 128), (30, 30, 68, 68)
_CRAWLER = (128, 128), (18, 60, 92, 70)
_UPPER_HALF = (128, 128), (0, 0, 128, 72)
_BROWN, _ICE, _RED = 0xD89A60FF, 0xE8FFFFFF, 0xFF6040FF

_PICTURES = [
    StandIn("robot", "robot", *_PERSON),
    StandIn("zombie", "monster", *_PERSON),
    StandIn("person|adventurer|character", "hunter", *_PERSON),
    StandIn("alien", "alien", (128, 256), (4, 104, 120, 154)),
    StandIn("playerlife", "ship", (33, 26)),
    StandIn("ship2", "ship", (112, 75)),
    StandIn("ship3", "ship", (98, 75)),
    StandIn("ship", "ship", (99, 75)),
    StandIn("laser", "bullet", (9, 54)),
    StandIn("meteor.*big1", "asteroid", (101, 84)),
    StandIn("meteor.*big2", "asteroid", (120, 98)),
    StandIn("meteor.*big3", "asteroid", (89, 82)),
    StandIn("meteor.*big", "asteroid", (98, 96)),
    StandIn("meteor.*med", "asteroid", (43, 43)),
    StandIn("meteor.*small", "asteroid", (28, 28)),
    StandIn("meteor", "asteroid", (18, 18)),
    StandIn("explosion", "explosion", (256, 256)),
    StandIn("barrel", "bullet", (12, 26)),
    StandIn("tilegrass", "grass", (64, 64)),
    StandIn("tilesand|tracks", "floor", (64, 64)),
    StandIn("tree.*small", "tree", (36, 36)),
    StandIn("tree", "tree", (64, 64)),
    StandIn("tank", "robot", (42, 46)),
    StandIn("cardback", "wall", (140, 190)),
    StandIn("card", "floor", (140, 190)),
    StandIn("backgrounds/stars|cybercity", "space", (1024, 1024)),
    StandIn("background", "background", (800, 600)),
    StandIn("pinball|ball", "ball", (68, 68)),
    StandIn("button.*hover", "floor", (190, 49), shade=0xFF9070FF),
    StandIn("button.*press", "floor", (190, 49), shade=0xC04030FF),
    StandIn("button", "floor", (190, 49), shade=_RED),
    StandIn("dark.*panel", "floor", (100, 100), shade=0x504860FF),
    StandIn("panel|window/", "floor", (100, 100)),
    StandIn("(toggle|checkbox).*(green|/on|checked)", "star", (48, 48)),
    StandIn("onscreen|guibasic", "dot", (48, 48)),
    StandIn("gold\\d", "coin", (64, 64), (12, 12, 40, 40)),
    StandIn("coin.*silver", "ball", *_ITEM),
    StandIn("coin.*bronze", "coin", *_ITEM, _BROWN),
    StandIn("coin", "coin", *_ITEM),
    StandIn("gem", "gem", *_ITEM),
    StandIn("star", "star", *_ITEM),
    StandIn("key", "key", (128, 128), (24, 40, 80, 48)),
    StandIn("flag|sign|torch|lever", "flag"),
    StandIn("bomb|saw", "bomb", (128, 128), (8, 8, 112, 112)),
    StandIn("fish", "fish", (128, 128), (14, 28, 100, 72)),
    StandIn("bee|fly", "bird", (128, 128), (14, 24, 100, 80)),
    StandIn("frog", "frog", *_CRAWLER),
    StandIn("mouse|ladybug|snail", "hedgehog", *_CRAWLER),
    StandIn("slimeblock", "monster", (128, 128), (14, 30, 100, 100)),
    StandIn("enemies|slime|worm", "monster", *_CRAWLER),
    StandIn("door|lock", "door"),
    StandIn("cactus|bush", "tree", (128, 128), (20, 16, 88, 114)),
    StandIn("mushroom|plant|sprout", "flower", (128, 128), (32, 56, 64, 74)),
    StandIn("rock|spikes", "rock", (128, 128), (0, 60, 128, 70)),
    StandIn("ladder", "wall", (128, 128), (16, 0, 96, 128), _BROWN),
    StandIn("(grass|dirt|sand|snow|stone|planet)half|bridge", "platform", *_UPPER_HALF),
    StandIn("crate|box", "floor", shade=_BROWN),
    StandIn("dirt|grasscenter", "floor", shade=0xA07858FF),
    StandIn("lava", "floor", shade=_RED),
    StandIn("water", "wall", shade=0x80E0FFFF),
    StandIn("grass", "grass"),
    StandIn("snow", "floor", shade=_ICE),
    StandIn("sand", "floor"),
    StandIn("tiles|stone|brick|wall", "wall"),
    StandIn("", "star"),
]
_SUITS = {"hearts": "♥", "diamonds": "♦", "clubs": "♣", "spades": "♠"}

_SOUNDS = {
    "coin": "coin",
    "jump|phase": "jump",
    "laser": "laser",
    "explosion": "explosion",
    "gameover|lose|fall": "lose",
    "hit|hurt": "hit",
    "error": "wrong",
    "upgrade|secret": "powerup",
    "music": "happy",
    "": "beep",
}


def _plain(path: str) -> str:
    return re.sub(r"^:\w+:|_", "", path.lower().replace("\\", "/"))


@lru_cache(maxsize=256)
def _stand_in_for(plain: str) -> StandIn:
    return next(each for each in _PICTURES if re.search(each.sign, plain))


def picture_for(path: str, size: tuple[int, int] | None = None) -> Picture:
    """With a `size`, it stands for one frame of a sprite sheet."""
    plain = _plain(path)
    found = _stand_in_for(plain)
    box = (0, 0, *size) if size else found.box or (0, 0, *found.size)
    card = re.search(rf"card({'|'.join(_SUITS)})(10|\w)", plain)
    label = card[2].upper() + _SUITS[card[1]] if card else ""
    ink = 0xC00000FF if label.endswith(("♥", "♦")) else 0x000000FF
    source = "own", f":{found.name}", box, found.shade, label, ink
    picture = Picture.whole(source, *(size or found.size))
    # The blue laser alone points to the right.
    return picture.transposed().flipped(across=True) if "laserblue" in plain else picture


def sound_for(path: str) -> str:
    return next(f":{name}" for sign, name in _SOUNDS.items() if re.search(sign, _plain(path)))
