"""Advice on a call that does not fit what is called."""

import ast
import builtins
import re
from collections import ChainMap
from inspect import getattr_static
from types import FrameType, FunctionType

from .advice import Advice, because

PAIRS_FIRST = {"blit", "circle", "filled_circle", "line", "fill", "Actor", "text", "set_at"}
"""These take a place or a colour as one value."""


def _value_of(node: ast.AST, frame: FrameType) -> object:
    """Of a plain name or a constant. None of the pupil's code runs for this."""
    if isinstance(node, ast.Constant):
        return node.value
    name = getattr(node, "id", "")
    return ChainMap(frame.f_locals, frame.f_globals, frame.f_builtins).get(name)


def _name_of(call: ast.Call) -> str:
    return getattr(call.func, "attr", getattr(call.func, "id", ""))


def _is_a_number(node: ast.expr, frame: FrameType) -> bool:
    if isinstance(node, ast.Attribute):
        return node.attr in ("x", "y")
    return isinstance(node, ast.BinOp) or type(_value_of(node, frame)) in (int, float)


def _is_a_place(node: ast.expr, frame: FrameType) -> bool:
    if isinstance(node, ast.Attribute):
        return node.attr in ("pos", "center")
    parts = node.elts if isinstance(node, ast.Tuple | ast.List) else _value_of(node, frame)
    return (type(parts) is list or type(parts) is tuple) and len(parts) == 2


def _lacks_pair(call: ast.Call, frame: FrameType) -> bool:
    """Two numbers in a row, as in `Actor("cat", 100, 50)`, with no place before them."""
    numbers = "".join(
        "n" if _is_a_number(value, frame) else "(" if _is_a_place(value, frame) else "-"
        for value in call.args
    )
    is_library = not hasattr(_value_of(call.func, frame), "__code__")
    return _name_of(call) in PAIRS_FIRST and is_library and bool(re.match(r"-*nn", numbers))


def _lacks_self(message: str, tree: ast.Module) -> str:
    """The method's name."""
    if found := re.match(r"(\w+)\.(\w+)\(\) takes \d+ positional", message):
        for node in ast.walk(tree):
            if isinstance(node, ast.ClassDef) and node.name == found[1]:
                for method in node.body:
                    if isinstance(method, ast.FunctionDef) and method.name == found[2]:
                        names = [parameter.arg for parameter in method.args.args]
                        return "" if "self" in names or method.decorator_list else method.name
    return ""


def _calls_at(tree: ast.Module, line: int) -> list[ast.Call]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.Call) and node.lineno == line]


def advice_on_class(frame: FrameType, tree: ast.Module, line: int) -> Advice:
    """A method is called on a class, and not on one of its objects."""
    for call in _calls_at(tree, line):
        owner = _value_of(getattr(call.func, "value", call), frame)
        is_method = type(getattr_static(owner, _name_of(call), None)) is FunctionType
        if isinstance(owner, type) and is_method:
            if not any(isinstance(_value_of(value, frame), owner) for value in call.args[:1]):
                return because("unmade", name=owner.__name__)
    return {}


def advice_on_call(message: str, frame: FrameType, tree: ast.Module, line: int) -> Advice:
    if method := _lacks_self(message, tree):
        return because("self", name=method)
    for call in _calls_at(tree, line):
        name, called = _name_of(call), _value_of(call.func, frame)
        if message == f"'{type(called).__name__}' object is not callable" and called is not None:
            if hasattr(builtins, name):
                return because("hidden", name=name)
            if type(called) in (list, dict, tuple):
                return because("roundBrackets", name=name)
        given = [type(_value_of(value, frame)) for value in call.args]
        if message.startswith("can't multiply sequence") and given == [str]:
            return because("textForNumber")
        if _lacks_pair(call, frame):
            return because("pair")
    return {}
