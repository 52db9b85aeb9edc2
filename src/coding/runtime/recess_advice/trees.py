"""What a program's text tells about its names and loops."""

import ast
import functools
import warnings
from collections.abc import Iterable

Bindings = dict[str, list[ast.AST]]
Loop = ast.While | ast.For

UNREADABLE = (SyntaxError, ValueError, RecursionError, MemoryError)


def parse(source: str) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(source)


def parsed(source: str) -> ast.Module:
    """Empty if it cannot be read. Running it will say why."""
    try:
        return parse(source)
    except UNREADABLE:
        return ast.Module([], [])


def name_bound_by(node: ast.AST) -> str | None:
    match node:
        case ast.Name(name, ast.Store() | ast.Del()):
            return name
        case ast.arg(name) | ast.FunctionDef(name) | ast.ClassDef(name):
            return name
        case ast.alias(name, alias):
            return alias or name
    return None


def bindings_in(nodes: Iterable[ast.AST]) -> Bindings:
    """For each name, the places that give it a value."""
    found: Bindings = {}
    for node in nodes:
        if name := name_bound_by(node):
            found.setdefault(name, []).append(node)
    return found


def attributes_in(nodes: Iterable[ast.AST], use: type[ast.Load | ast.Store]) -> set[str]:
    return {
        node.attr for node in nodes if isinstance(node, ast.Attribute) and type(node.ctx) is use
    }


def own_nodes(scope: ast.AST) -> list[ast.AST]:
    """Those of a module or function, without the insides of the functions and classes in it."""
    nodes = list(ast.iter_child_nodes(scope))
    for node in nodes:
        if not isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Lambda):
            nodes += ast.iter_child_nodes(node)
    return nodes


def declared_outer(function: ast.FunctionDef) -> set[str]:
    statements = (n for n in own_nodes(function) if isinstance(n, ast.Global | ast.Nonlocal))
    return {name for statement in statements for name in statement.names}


def spans(node: ast.stmt | ast.expr, line: int) -> bool:
    return node.lineno <= line <= (node.end_lineno or 0)


@functools.lru_cache(8)
def _loops_in(source: str) -> list[Loop]:
    return [node for node in ast.walk(parsed(source)) if isinstance(node, Loop)]


def loops_at(source: str, line: int) -> list[Loop]:
    """From the outside in."""
    return [loop for loop in _loops_in(source) if spans(loop, line)]
