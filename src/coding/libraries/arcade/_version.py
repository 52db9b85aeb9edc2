"""Whether the program was written for Arcade 2.6 or 3, where one name means two things."""

import re
import sys
from pathlib import Path

from recess_run.project import FOLDER
from recess_runtime import pupil_frames, source_of

_ONLY_IN_TWO = r"""draw_(?:lrtb|xywh|lrwh|rectangle|texture_rectangle|scaled_texture)
    | arcade\.(?:Camera\(|[gs]et_viewport|ShapeElementList|create_[lre]|color_from_hex)
    | UIAnchorWidget | with_space_around | uislider
    | flipped_horizontally | AnimatedTimeBasedSprite"""
_ONLY_IN_THREE = r"""draw_(?:lrbt|lbwh|rect_|texture_rect\b|sprite\() | \b(?:XYWH|LBWH|LRBT)\b
    | Camera2D | arcade\.(?:math|shape_list|types|particles|SpriteSheet) | UIAnchorLayout
    | flip_left_right | flip_horizontally | TextureAnimation | path_or_texture
    | UIView | UIStyle | with_padding | UIDropdown | UIGridLayout"""
# Each is usual in one version's tutorials, and possible in the other's.
_USUAL_IN_TWO = r"""SCREEN_TITLE | def\ update\(self\) | def\ on_show\( | start_x= | filename=
    | (?:sprite|player)\.draw\(\)"""
_USUAL_IN_THREE = r"""WINDOW_TITLE | def\ update\(self,\ *\w+[^,)]*= | _list\.update\(\w
    | self\.background_color | pyglet\.graphics | batch="""


def written_for_three(source: str) -> bool:
    """With no sign either way it is 2.6, which the books use."""
    code = re.sub(r"(?m)^\s*#.*$", "", source)

    def count(signs: str) -> int:
        return len(set(re.findall(signs, code, re.VERBOSE)))

    # 3 has `start_render` only for a still picture, which ends with `finish_render`.
    starts_frames = "start_render" in code and "finish_render" not in code
    two = (count(_ONLY_IN_TWO) + starts_frames, count(_USUAL_IN_TWO))
    return (count(_ONLY_IN_THREE), count(_USUAL_IN_THREE)) > two


def _program() -> str:
    """The files that are running, and those of the project that they import."""
    frames = pupil_frames(sys._getframe())
    sources = [source_of(frame.f_code.co_filename) for frame in frames]
    unread = set(Path(FOLDER).rglob("*.py"))
    for source in sources:
        lines = re.findall(r"(?m)^\s*(?:import|from) .*", source)
        names = set(re.findall(r"\w+", " ".join(lines)))
        for path in [path for path in unread if path.stem in names]:
            unread.remove(path)
            sources.append(path.read_text(errors="replace"))
    return "\n".join(sources)


IS_THREE = written_for_three(_program())
VERSION = "3.3.3" if IS_THREE else "2.6.17"

TURN = -1 if IS_THREE else 1
"""Makes a sprite's angle anticlockwise."""
