"""Advice on a name that has no value."""

import ast
import sys
from types import FrameType, ModuleType

from .advice import Advice, because, suggest
from .spelling import closest, closest_or_last_word
from .trees import bindings_in, declared_outer, own_nodes, spans

MODULES = "random time math turtle pygame arcade pgzrun recess sys os string datetime".split()
IN_MODULES = {
    "random": "randint randrange shuffle uniform".split(),
    "time": ["sleep"],
    "math": "sqrt sin cos".split(),
    "turtle": "Turtle Screen penup pendown".split(),
}
FIRST_BUILTINS = """print input int float str len range list dict min max sum abs round sorted
open enumerate True False None break continue return pass""".split()
"""The rest are more often near a beginner's own word than meant by it."""
IN_OTHER_LANGUAGES = {"length": "len", "null": "None", "string": "str", "integer": "int"}


def _elsewhere_in_program(name: str, tree: ast.Module, line: int) -> Advice:
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    if any(name in declared_outer(function) for function in functions):
        return {}
    if places := bindings_in(own_nodes(tree)).get(name):
        changed = [node.target for node in ast.walk(tree) if isinstance(node, ast.AugAssign)]
        made = (getattr(place, "lineno", 0) for place in places if place not in changed)
        first = min(made, default=0)
        in_function = any(spans(function, line) for function in functions)
        return because("later", name=name, n=first) if first > line and not in_function else {}
    for function in functions:
        if name in bindings_in(own_nodes(function)) and not spans(function, line):
            return because("inFunction", name=name, function=function.name)
    return {}


def _in_a_module(name: str, frame: FrameType, is_called: bool, has_dot: bool) -> Advice:
    if name in MODULES and has_dot:
        return because("import", name=name, line=f"import {name}")
    for alias, module in frame.f_globals.items():
        if type(module) is ModuleType and alias[:1] != "_" and name in vars(module) and is_called:
            return suggest(f"{alias}.{name}")
    for module, names in IN_MODULES.items():
        if name in names:
            return because("import", name=name, line=f"from {module} import {name}")
    return {}


def _might_be_text(name: str, nodes: list[ast.AST]) -> bool:
    for node in nodes:
        match node:
            case ast.Call(_, values) | ast.Compare(_, [ast.Eq() | ast.NotEq()], values):
                if any(getattr(value, "id", "") == name for value in values):
                    return True
            case ast.Assign(_, ast.Name(word)) if word == name:
                return True
    return False


def advice_on_name(name: str, frame: FrameType, tree: ast.Module, line: int) -> Advice:
    nodes = [node for node in ast.walk(tree) if getattr(node, "lineno", 0) == line]
    is_called = any(getattr(getattr(node, "func", None), "id", "") == name for node in nodes)
    owners = (node.value for node in nodes if isinstance(node, ast.Attribute))
    has_dot = any(getattr(owner, "id", "") == name for owner in owners)
    this = frame.f_locals.get("self")
    if name in getattr(this, "__dict__", {}) or name in vars(type(this)):
        return suggest(f"self.{name}")
    if advice := _elsewhere_in_program(name, tree, line):
        return advice
    if any(place not in nodes for place in bindings_in(ast.walk(tree)).get(name, [])):
        return {}
    if advice := _in_a_module(name, frame, is_called, has_dot):
        return advice
    own = [*frame.f_locals, *frame.f_globals]
    given = getattr(sys.modules.get("pgzero.builtins"), "__all__", [])
    meant = closest(name, [*own, *given, *FIRST_BUILTINS]) or IN_OTHER_LANGUAGES.get(name, "")
    if meant := meant or (closest_or_last_word(name, own) if is_called else ""):
        return suggest(meant)
    return because("nameOrText", name=name) if _might_be_text(name, nodes) else {}


def advice_on_local(name: str, frame: FrameType) -> Advice:
    """`global` helps only where there is a variable outside."""
    return because("local" if name in frame.f_globals else "name", name=name)
