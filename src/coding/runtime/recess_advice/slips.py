"""Slips that Python accepts, in any kind of program."""

import ast
import builtins
import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from .trees import Bindings, attributes_in, bindings_in, declared_outer, own_nodes, spans

MOST_NOTES = 3
METHODS = {*"close lower upper strip title capitalize sort reverse pop clear draw".split()}
KEY_NAME = r"(keys\.|pygame\.K_|arcade\.key\.)\w+"
MAKING_TEXT = {"lower", "upper", "strip", "title", "capitalize"}
ASKING = {"lower", "upper", "isdigit", "isalpha", "isnumeric", "colliderect"}


class Slip(NamedTuple):
    kind: str
    """`note.<kind>` is its sentence."""
    line: int
    name: str = ""
    meant: str = ""

    def fields(self) -> dict[str, str | int]:
        """For the page, which takes no long names."""
        return self._asdict() | {"name": self.name[:80], "meant": self.meant[:80]}


def _tests_in(nodes: list[ast.AST]) -> Iterator[ast.expr]:
    """Each value that decides an `if` or a `while`, or is compared there."""
    waiting = [node.test for node in nodes if isinstance(node, ast.If | ast.While)]
    for test in waiting:
        match test:
            case ast.BoolOp(_, values):
                waiting += values
            case ast.UnaryOp(ast.Not(), value):
                waiting.append(value)
            case ast.Compare(left, _, [ast.Constant(value)]) if value is not None:
                yield left
            case _:
                yield test


def uncalled(nodes: list[ast.AST], bound: Bindings, given: Collection[str]) -> Iterator[Slip]:
    """`given` are the functions and methods of a library, or of the page."""

    def is_function(name: str, usual: Collection[str]) -> bool:
        if name in bound:
            return all(isinstance(node, ast.FunctionDef) for node in bound[name])
        return name in usual or callable(getattr(builtins, name, None))

    for node in nodes:
        match node:
            case ast.Expr(ast.Name(name)) if is_function(name, given):
                yield Slip("uncalled", node.lineno, name)
            case ast.Expr(ast.Attribute(_, name)) if is_function(name, {*METHODS, *given}):
                yield Slip("uncalled", node.lineno, name)
            case ast.Assign(_, ast.Name("input" as name)) if name not in bound:
                yield Slip("uncalled", node.lineno, name)
            case ast.Assign(_, ast.Attribute(ast.Call(ast.Name("input")), name)):
                yield Slip("uncalled", node.lineno, name)
    stored = attributes_in(nodes, ast.Store)
    for test in _tests_in(nodes):
        match test:
            case ast.Name(name) if is_function(name, given):
                yield Slip("uncalled", test.lineno, name)
            case ast.Attribute(_, name) if name in ASKING - stored:
                yield Slip("uncalled", test.lineno, name)


def idle_lines(nodes: list[ast.AST], bound: Bindings) -> Iterator[Slip]:
    """Lines that work something out, and keep nothing."""
    tried = {id(line) for node in nodes if isinstance(node, ast.Try) for line in ast.walk(node)}
    for node in nodes:
        match node:
            case ast.Expr(ast.Compare(ast.Name() | ast.Attribute() | ast.Subscript(), [ast.Eq()])):
                yield Slip("compares", node.lineno)
            case ast.Expr(ast.BinOp(ast.Name() | ast.Attribute(), ast.Add() | ast.Sub())):
                yield Slip("unstored", node.lineno)
            case ast.Expr(ast.Call(ast.Name("int" | "float" | "str"), [ast.Name()])):
                if id(node) not in tried:
                    yield Slip("unstored", node.lineno)
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(), name), [])) if name in MAKING_TEXT:
                if name not in bound:
                    yield Slip("unstored", node.lineno)
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(owner), "replace"), [_, _])):
                if owner != "os" and "replace" not in bound:
                    yield Slip("unstored", node.lineno)
            case ast.Assign([ast.Name() | ast.Attribute()], ast.UnaryOp(ast.UAdd())):
                if node.value.col_offset - (node.targets[0].end_col_offset or 0) == 2:
                    yield Slip("swappedSigns", node.lineno)


def always_true(nodes: list[ast.AST]) -> Iterator[Slip]:
    """`answer == "yes" or "y"`."""
    for node in nodes:
        match node:
            case ast.BoolOp(ast.Or(), [ast.Compare(left, [ast.Eq()]), other, *_]):
                shown = ast.unparse(other)
                is_value = isinstance(other, ast.Constant) and other.value not in (None, "", 0)
                if (is_value and shown != "True") or re.fullmatch(KEY_NAME, shown):
                    yield Slip("orValue", node.lineno, shown, f"{ast.unparse(left)} == {shown}")


def forgotten_f(nodes: list[ast.AST], bound: Bindings) -> Iterator[Slip]:
    for node in nodes:
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(_, name), [ast.Constant(str(text)), *_]):
                inside = [each for each in re.findall(r"\{(\w+)\}", text) if each in bound]
                if inside and name in ("print", "input", "text", "write", "say", "render"):
                    yield Slip("noF", node.lineno, f"{{{inside[0]}}}")


def forgotten_global(tree: ast.Module) -> Iterator[Slip]:
    """A function sets a name that it never reads, and that is a variable outside it."""
    outside = bindings_in(own_nodes(tree))
    for function in (node for node in tree.body if isinstance(node, ast.FunctionDef)):
        inside = [node for node in ast.walk(function) if isinstance(node, ast.Name)]
        read = {node.id for node in inside if isinstance(node.ctx, ast.Load)}
        for node in own_nodes(function):
            match node:
                case ast.Assign([ast.Name(name)]) if name in outside and name not in read:
                    if name not in declared_outer(function) and name != "_":
                        yield Slip("noGlobal", node.lineno, name)


def never_called(tree: ast.Module, called_for_you: Collection[str]) -> Iterator[Slip]:
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    for function in (node for node in tree.body if isinstance(node, ast.FunctionDef)):
        uses = (node for node in names if node.id == function.name)
        if function.name not in called_for_you and not function.decorator_list:
            if all(spans(function, use.lineno) for use in uses):
                yield Slip("neverCalled", function.lineno, function.name)


def slips_in(tree: ast.Module, bound: Bindings, given: Collection[str]) -> list[Slip]:
    nodes = list(ast.walk(tree))
    return [
        *uncalled(nodes, bound, given),
        *idle_lines(nodes, bound),
        *always_true(nodes),
        *forgotten_f(nodes, bound),
        *forgotten_global(tree),
    ]
