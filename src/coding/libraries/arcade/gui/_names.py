"""Where each name lives, so that a program compiles only the widgets that it uses."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from recess_run.mistakes import unsupported

_MODULES = {
    "events": """UIEvent UIMouseEvent UIMouseMovementEvent UIMousePressEvent UIMouseDragEvent
        UIMouseReleaseEvent UIMouseScrollEvent UIKeyEvent UIKeyPressEvent UIKeyReleaseEvent
        UITextEvent UITextInputEvent UITextMotionEvent UITextMotionSelectEvent UIOnClickEvent
        UIOnUpdateEvent UIOnChangeEvent UIOnActionEvent""",
    "ui_manager": "UIManager",
    "view": "UIView",
    "surface": "Surface",
    "nine_patch": "NinePatchTexture",
    "style": "UIStyleBase UIStyledWidget",
    "property": "Property bind unbind",
    "mixins": "UIDraggableMixin UIMouseFilterMixin UIWindowLikeMixin",
    "constructs": "UIMessageBox UIButtonRow",
    "widgets._base": "UIWidget UILayout UISpace",
    "widgets._interactive": "UIInteractiveWidget UIDummy",
    "widgets._wrappers": "UIWrapper UIPadding UIBorder UITexturePane UIAnchorWidget",
    "widgets.layout": "UIAnchorLayout UIBoxLayout UIGridLayout",
    "widgets.buttons": "UIFlatButton UIFlatButtonStyle UITextureButton UITextureButtonStyle",
    "widgets.text": "UILabel UITextWidget UITextArea",
    "widgets._input": "UIInputText",
    "widgets.slider": "UISlider UISliderStyle UITextureSlider",
    "widgets.dropdown": "UIDropdown",
    "widgets.toggle": "UITextureToggle",
    "widgets.image": "UIImage UISpriteWidget",
}
HOMES = {name: module for module, names in _MODULES.items() for name in names.split()}
# Mostly those of Arcade 2.5, whose gui was another.
_MISSING = """UIElement UIClickable UIImageButton UIGhostFlatButton UIInputBox UIToggle
    UIImageToggle UIStyle ui_style UIBaseSlider ListProperty DictProperty experimental""".split()


def look_up(package: str, name: str) -> Any:
    if name in HOMES:
        return getattr(import_module(f"arcade.gui.{HOMES[name]}"), name)
    if name in _MISSING:
        raise unsupported(f"{package}.{name}")
    if name.islower() and name[0] != "_" and find_spec(f"{package}.{name}"):
        return import_module(f"{package}.{name}")
    raise AttributeError(f"module '{package}' has no attribute '{name}'")
