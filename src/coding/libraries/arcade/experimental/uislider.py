"""Where Arcade 2.6 keeps its slider."""

from ..gui.widgets.slider import UISlider

__all__ = ["UISlider"]
