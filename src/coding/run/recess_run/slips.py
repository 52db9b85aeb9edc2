"""Slips that Python accepts."""

import ast
import builtins
from collections.abc import Iterator

from recess_runtime import Json, closest

from .page import note
from .reading import HOOKS, SETTINGS, Reading, is_input

MOST_NOTES = 3
METHODS = {*"close lower upper strip title capitalize sort reverse pop clear draw".split()}
TURTLE_METHODS = {
    *"""penup pendown pu pd up down begin_fill end_fill hideturtle showturtle stamp home reset
    done mainloop exitonclick listen update""".split()
}
_DOING_NOTHING = (ast.FunctionDef, ast.Assign, ast.Import, ast.ImportFrom)


def _misspelt(reading: Reading, game: bool) -> Iterator[Json]:
    for name, statement in reading.unused():
        known = HOOKS if isinstance(statement, ast.FunctionDef) else SETTINGS if game else ()
        missing = [each for each in known if each not in reading.bound]
        if name not in known and (meant := closest(name, missing)):
            yield note("misspelt", reading.main, statement.lineno, name=name[:80], meant=meant)


def _uncalled(reading: Reading, path: str) -> Iterator[Json]:
    of_turtles = TURTLE_METHODS if "turtle" in reading.imported else set()

    def is_function(name: str, usual: set[str]) -> bool:
        if name in reading.bound:
            return all(isinstance(node, ast.FunctionDef) for node in reading.bound[name])
        return name in usual or callable(getattr(builtins, name, None))

    for node in reading.nodes[path]:
        match node:
            case ast.Expr(ast.Name(name)) if is_function(name, of_turtles):
                yield note("uncalled", path, node.lineno, name=name[:80])
            case ast.Expr(ast.Attribute(_, name)) if is_function(name, METHODS | of_turtles):
                yield note("uncalled", path, node.lineno, name=name[:80])
            case ast.Attribute(call, "lower" | "upper" as name) if is_input(call):
                if not any(getattr(each, "func", None) is node for each in reading.nodes[path]):
                    yield note("uncalled", path, node.lineno, name=name)


def _answers_as_numbers(reading: Reading, path: str) -> Iterator[Json]:
    nodes = reading.nodes[path]
    assignments = [node for node in nodes if isinstance(node, ast.Assign)]
    answers = {target for node in assignments if is_input(node.value) for target in node.targets}
    blanks = {
        target
        for node in assignments
        if isinstance(node.value, ast.Constant) and node.value.value in (None, "")
        for target in node.targets
    }

    def is_answer(node: ast.expr) -> bool:
        places = {*reading.bound.get(node.id, [])} if isinstance(node, ast.Name) else set()
        return is_input(node) or (bool(places & answers) and places <= answers | blanks)

    compared: dict[int, set[type]] = {}
    for node in nodes:
        match node:
            case ast.Compare(left, [ast.Eq() | ast.NotEq()], [right]):
                for text, other in ((left, right), (right, left)):
                    if isinstance(other, ast.Constant) and is_answer(text):
                        compared.setdefault(node.lineno, set()).add(type(other.value))
    for line, kinds in sorted(compared.items()):
        # `x == "1" or x == 1` works as it is.
        if kinds <= {int, float}:
            yield note("answerIsText", path, line)


def notes_on(reading: Reading, library: str | None) -> list[Json]:
    game = library == "pgzero"
    idle = all(isinstance(each, _DOING_NOTHING) for each in reading.tree.body)
    meant_as_game = game or (idle and not library and "turtle" not in reading.imported)
    found = [*_misspelt(reading, game)] if meant_as_game else []
    for path in reading.nodes:
        found += [*_uncalled(reading, path), *_answers_as_numbers(reading, path)]
    return found[:MOST_NOTES]
