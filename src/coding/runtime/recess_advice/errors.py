"""Advice that needs the program's text or variables. fault.ts has what a message alone tells."""

import re
import sys
from collections.abc import Collection
from types import FrameType

from .advice import Advice, suggest
from .calls import advice_on_call, advice_on_class
from .names import MODULES, advice_on_local, advice_on_name
from .spelling import closest
from .syntax import advice_on_syntax
from .trees import parsed

IN_OTHER_LANGUAGES = {"add": "append", "push": "append", "colour": "color", "position": "pos"}


def _advice_on_attribute(name: str, owner: object) -> Advice:
    if name in ("len", "length", "size") and type(owner) in (str, list, tuple, dict):
        return suggest("len( )")
    known = dir(owner)
    meant = IN_OTHER_LANGUAGES.get(name)
    return suggest(meant if meant in known else closest(name, known))


def advice_on(
    error: BaseException, source: str, frame: FrameType | None, line: int, given: Collection[str]
) -> Advice:
    """`frame` and `line` are the pupil's, in the file whose text is `source`."""
    message = str(error)
    quoted = re.search(r"'(\w+)'", message)
    name = quoted[1] if quoted else ""
    if isinstance(error, SyntaxError):
        of_turtle = getattr(sys.modules.get("turtle"), "__all__", ()) if "turtle" in source else ()
        return advice_on_syntax(error, source, given or of_turtle)
    if isinstance(error, ModuleNotFoundError):
        return suggest(closest(name, MODULES))
    if isinstance(error, ImportError) and error.name in sys.modules:
        return suggest(closest(name, dir(sys.modules[error.name])))
    if isinstance(error, TypeError | AttributeError) and frame:
        if advice := advice_on_class(frame, parsed(source), line):
            return advice
    if isinstance(error, AttributeError) and error.name:
        return _advice_on_attribute(error.name, error.obj)
    if isinstance(error, UnboundLocalError) and frame:
        return advice_on_local(name, frame)
    if isinstance(error, NameError) and error.name and frame:
        return advice_on_name(error.name, frame, parsed(source), line)
    if meant := re.search(r"Did you mean '(\w+)'", message):
        return suggest(meant[1])
    if isinstance(error, TypeError | ValueError) and frame:
        return advice_on_call(message, frame, parsed(source), line)
    return {}
