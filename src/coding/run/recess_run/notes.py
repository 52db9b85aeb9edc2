"""The notes that a program gets before it runs."""

import ast
from collections.abc import Iterator

from recess_advice.slips import MOST_NOTES, Slip, never_called, slips_in
from recess_advice.spelling import closest
from recess_runtime import Json

from .library_slips import in_arcade, in_pgzero, in_pygame, in_turtle
from .page import note
from .reading import HOOKS, SETTINGS, Reading, is_input

METHODS = {
    "turtle": """penup pendown pu pd up down begin_fill end_fill hideturtle showturtle stamp home
    reset done mainloop exitonclick listen update forward backward left right""".split(),
    "pygame": "init quit flip update play stop kill".split(),
    "pgzero": "go play stop".split(),
    "arcade": "run update start_render finish_render remove_from_sprite_lists".split(),
}
LIBRARY_SLIPS = {"pgzero": in_pgzero, "pygame": in_pygame, "turtle": in_turtle, "arcade": in_arcade}
OTHER_LIBRARIES_HOOKS = {
    "on_key_press": "on_key_down",
    "on_mouse_press": "on_mouse_down",
    "on_mouse_click": "on_mouse_down",
    "on_click": "on_mouse_down",
    "on_draw": "draw",
    "on_update": "update",
}
_DOING_NOTHING = (ast.FunctionDef, ast.Assign, ast.Import, ast.ImportFrom)


def _misspelt(reading: Reading, game: bool) -> Iterator[Slip]:
    for name, statement in reading.unused():
        known = HOOKS if isinstance(statement, ast.FunctionDef) else SETTINGS if game else ()
        missing = [each for each in known if each not in reading.bound]
        meant = closest(name, missing) or OTHER_LIBRARIES_HOOKS.get(name, "")
        if name not in known and meant in missing:
            yield Slip("misspelt", statement.lineno, name, meant)


def _buried_hooks(reading: Reading) -> Iterator[Slip]:
    """A hook that is moved in, and so belongs to the function above it."""
    for outer in (node for node in reading.tree.body if isinstance(node, ast.FunctionDef)):
        for inner in outer.body:
            if isinstance(inner, ast.FunctionDef) and inner.name in HOOKS.keys() - reading.used:
                if not any(
                    isinstance(node, ast.Global) and inner.name in node.names for node in outer.body
                ):
                    yield Slip("buried", inner.lineno, inner.name)


def _answers_as_numbers(reading: Reading, path: str) -> Iterator[Slip]:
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
            yield Slip("answerIsText", line)


def _of_main(reading: Reading, library: str | None) -> list[Slip]:
    if library == "pgzero":
        return [*_misspelt(reading, game=True), *_buried_hooks(reading)]
    if library or not all(isinstance(each, _DOING_NOTHING) for each in reading.tree.body):
        return []
    return [*_misspelt(reading, game=False)]


def notes_on(reading: Reading, library: str | None, tried_by_calls: bool) -> list[Json]:
    """With `tried_by_calls`, an exercise calls the program's functions."""
    library = library or ("turtle" if "turtle" in reading.imported else None)
    found = [(reading.main, slip) for slip in _of_main(reading, library)]
    for path, tree in reading.trees.items():
        slips = slips_in(tree, reading.bound, METHODS.get(library or "", ()))
        slips += _answers_as_numbers(reading, path)
        if library in LIBRARY_SLIPS:
            slips += LIBRARY_SLIPS[library](reading, reading.nodes[path])
        found += [(path, slip) for slip in slips]
    only_defines = all(
        isinstance(each, ast.FunctionDef | ast.Import | ast.ImportFrom)
        for each in reading.tree.body
    )
    if only_defines and not (found or tried_by_calls or library == "pgzero"):
        found = [(reading.main, slip) for slip in never_called(reading.tree, ())][-1:]
    return [
        note(kind, path, line, name=name[:80], meant=meant[:80])
        for path, (kind, line, name, meant) in found[:MOST_NOTES]
    ]
