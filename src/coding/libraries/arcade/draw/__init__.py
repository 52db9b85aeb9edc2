"""The `draw_` functions, in both versions' spellings."""

from .rectangles import *  # noqa: F403
from .shapes import *  # noqa: F403
from .textures import *  # noqa: F403
