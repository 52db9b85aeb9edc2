"""Where Arcade 2.6 keeps its slider's style, whose keys are such as `normal_filled_bar`."""

from typing import Any


class UISliderStyle(dict[str, Any]):
    def __setattr__(self, name: str, value: Any) -> None:
        self[name] = value
