"""Slips that Python accepts, in programs for one library."""

import ast
from collections.abc import Iterator
from itertools import chain

from recess_advice.slips import Slip
from recess_advice.spelling import closest
from recess_advice.trees import attributes_in

from .reading import Reading

ACTORS_OWN = """x y pos angle image anchor opacity left right top bottom center centerx centery
topleft topright bottomleft bottomright midtop midbottom midleft midright""".split()
SIZES = {"scale", "scale_x", "scale_y", "size", "width", "height"}
LOOKS = {
    *"flip flip_x flip_y flipped rotation rotate direction heading visible hidden".split(),
    *"costume img picture color colour alpha position".split(),
}
KEY_BINDERS = {"onkey", "onkeypress", "onkeyrelease"}
TURTLES_SETTINGS = {
    *"color pencolor fillcolor bgcolor shape shapesize pensize width speed".split(),
    *"forward backward left right setheading".split(),
}
ARCADE_HOOKS = """on_draw on_update on_key_press on_key_release on_mouse_press on_mouse_release
on_mouse_motion on_mouse_drag""".split()


def _attributes_read(reading: Reading) -> set[str]:
    return attributes_in(chain(*reading.nodes.values()), ast.Load)


def _called(nodes: list[ast.AST]) -> Iterator[tuple[str, ast.Call]]:
    for node in nodes:
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(_, name)):
                yield name, node


def _actors_settings(reading: Reading, nodes: list[ast.AST]) -> Iterator[Slip]:
    """An Actor keeps any attribute that it is given, and heeds only its own."""
    read = _attributes_read(reading)
    places = [node for nodes in reading.bound.values() for node in nodes]
    has_classes = any(isinstance(node, ast.ClassDef) for node in places)
    has_rects = bool(reading.used & {"Rect", "ZRect"})
    defined = {node.name for node in places if isinstance(node, ast.FunctionDef)}
    actors = {
        ast.unparse(node.targets[0])
        for node in nodes
        if isinstance(node, ast.Assign)
        and getattr(getattr(node.value, "func", 0), "id", "") == "Actor"
    }
    for node in nodes:
        if not isinstance(node, ast.Attribute) or type(node.ctx) is not ast.Store:
            continue
        name = node.attr
        may_be_other = has_classes or (has_rects and name != "scale")
        if (may_be_other and ast.unparse(node.value) not in actors) or name in defined:
            continue
        if (
            name in SIZES
            and "transform" not in read | reading.used
            and (name == "scale" or name not in read)
        ):
            yield Slip("actorSize", node.lineno, name)
        elif name in LOOKS - read:
            yield Slip("actorLook", node.lineno, name)
        elif name not in {*read, *ACTORS_OWN} and (meant := closest(name, ACTORS_OWN)):
            yield Slip("misspelt", node.lineno, name, meant)


def in_pgzero(reading: Reading, nodes: list[ast.AST]) -> Iterator[Slip]:
    yield from _actors_settings(reading, nodes)
    for node in nodes:
        match node:
            case ast.If(ast.Attribute(ast.Name("keys"), name)) if "keys" not in reading.bound:
                yield Slip("keyName", node.lineno, f"keys.{name}", f"keyboard.{name.lower()}")
            case ast.Compare(
                ast.Name("key"), [ast.Eq()], [ast.Attribute(ast.Name("keyboard"), name)]
            ):
                if "keyboard" not in reading.bound:
                    yield Slip("notKey", node.lineno, f"keyboard.{name}", f"keys.{name.upper()}")


def in_pygame(reading: Reading, nodes: list[ast.AST]) -> Iterator[Slip]:
    if not _attributes_read(reading) & {"flip", "update"} and not reading.used & {
        "flip",
        "update",
    }:
        drawing = [call for name, call in _called(nodes) if name in ("fill", "blit")]
        if drawing and "set_mode" in dict(_called(nodes)):
            yield Slip("neverShown", drawing[0].lineno, "pygame.display.flip()")


def in_arcade(reading: Reading, nodes: list[ast.AST]) -> Iterator[Slip]:
    read = _attributes_read(reading)
    for node in nodes:
        match node:
            case ast.ClassDef(bases=[ast.Attribute(ast.Name("arcade"), "Window" | "View")]):
                methods = {each.name: each for each in node.body if type(each) is ast.FunctionDef}
                missing = [hook for hook in ARCADE_HOOKS if hook not in methods]
                for name, method in methods.items():
                    meant = closest(name, missing)
                    if meant and name not in {*read, *ARCADE_HOOKS}:
                        yield Slip("misspelt", method.lineno, name, meant)


def _turtles_settings(reading: Reading, nodes: list[ast.AST]) -> Iterator[Slip]:
    """`t.color = "red"`. One that is read again is a variable of the pupil's own."""
    every = list(chain(*reading.nodes.values()))
    called = {node.func for node in every if isinstance(node, ast.Call)}
    read = attributes_in((node for node in every if node not in called), ast.Load)
    turtles = {"turtle"}
    for node in nodes:
        match node:
            case ast.Assign([owner], ast.Call(ast.Name("Turtle") | ast.Attribute(_, "Turtle"))):
                turtles.add(ast.unparse(owner))
            case ast.Assign([ast.Attribute(owner, name) as target], value):
                if name in TURTLES_SETTINGS - read and ast.unparse(owner) in turtles:
                    meant = f"{ast.unparse(target)}({ast.unparse(value)})"
                    yield Slip("setsFunction", node.lineno, name, meant)


def in_turtle(reading: Reading, nodes: list[ast.AST]) -> Iterator[Slip]:
    yield from _turtles_settings(reading, nodes)
    listens = "listen" in _attributes_read(reading) | reading.used
    binders = [call for name, call in _called(nodes) if name in KEY_BINDERS]
    if binders and not listens:
        yield Slip("notListening", binders[0].lineno, "listen()")
    for name, call in _called(nodes):
        match call.args:
            case [ast.Call(ast.Name(handler), []), *_] if name in {
                *KEY_BINDERS,
                "onscreenclick",
                "ontimer",
            }:
                places = reading.bound.get(handler, [])
                if places and not any(
                    isinstance(n, ast.Return) for place in places for n in ast.walk(place)
                ):
                    yield Slip("calledNow", call.lineno, handler)
