"""What a program's text tells: its names, and the library that it is a game for."""

import ast
import os
from collections.abc import Iterator

from recess_advice.trees import name_bound_by, parsed

from .project import path_of

# What Pygame Zero looks for in a program, and what it gives it.
HOOKS = {
    "draw": (),
    "update": ("dt",),
    "on_mouse_down": ("pos", "button"),
    "on_mouse_up": ("pos", "button"),
    "on_mouse_move": ("pos", "rel", "buttons"),
    "on_key_down": ("key", "mod", "unicode", "scancode"),
    "on_key_up": ("key", "mod", "unicode", "scancode"),
    "on_music_end": (),
    "on_joy_down": ("joy", "button"),
    "on_joy_up": ("joy", "button"),
    "on_joy_move": ("joy", "axis", "value"),
}
SETTINGS = ("WIDTH", "HEIGHT", "TITLE")
GIVEN = {
    *("Actor", "Rect", "ZRect", "animate", "clock", "images", "keyboard", "keymods", "keys"),
    *("mouse", "music", "screen", "sounds", "storage", "tone"),
}

MOST_MODULES = 50


def is_input(node: ast.AST | None) -> bool:
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") == "input"


class Reading:
    """A program, with those of the project's modules that it imports."""

    def __init__(self, source: str, main: str) -> None:
        self.main = main
        self.tree = parsed(source)
        self.imported: set[str] = set()
        self.used: set[str] = set()
        self.worked: set[str] = set()
        """Names that are called, or have something after a dot."""
        self.shows_frames = False
        """It calls pygame's `display.flip` or `display.update`."""
        self.bound: dict[str, list[ast.AST]] = {}
        self.nodes: dict[str, list[ast.AST]] = {}
        self.trees: dict[str, ast.Module] = {}
        self._read(main, self.tree)

    def _read(self, path: str, tree: ast.Module) -> None:
        self.trees[path] = tree
        self.nodes[path] = list(ast.walk(tree))
        for node in self.nodes[path]:
            if bound := name_bound_by(node):
                self.bound.setdefault(bound, []).append(node)
            match node:
                case ast.Attribute(ast.Attribute(_, "display") | ast.Name("display"), name):
                    self.shows_frames |= name in ("flip", "update")
                case ast.Attribute(ast.Name(name)) | ast.Call(ast.Name(name)):
                    self.worked.add(name)
                case ast.Name(name, ast.Load()):
                    self.used.add(name)
                case ast.Import(names):
                    for each in names:
                        self._follow(each.name)
                case ast.ImportFrom(str(module), names):
                    for each in [module, *(f"{module}.{each.name}" for each in names)]:
                        self._follow(each)

    def _follow(self, module: str) -> None:
        self.imported.add(module.partition(".")[0])
        stem = module.replace(".", "/")
        for file in filter(os.path.isfile, (f"{stem}.py", f"{stem}/__init__.py")):
            if path_of(file) not in self.nodes and len(self.nodes) < MOST_MODULES:
                with open(file, encoding="utf-8-sig", errors="replace") as opened:
                    self._read(path_of(file), parsed(opened.read()))

    def unused(self) -> Iterator[tuple[str, ast.stmt]]:
        """The program's own functions and constants that nothing names."""
        for statement in self.tree.body:
            match statement:
                case ast.FunctionDef(name, decorator_list=[]) if name not in self.used:
                    yield name, statement
                case ast.Assign(targets):
                    for node in (node for target in targets for node in ast.walk(target)):
                        if isinstance(node, ast.Name) and node.id not in self.used:
                            yield node.id, statement

    def _leaves_a_hook(self) -> bool:
        for name, statement in self.unused():
            if isinstance(statement, ast.FunctionDef) and name in HOOKS:
                # `update(scores, name)` and `draw(board)` are somebody's own functions.
                wanted = len(statement.args.args) - len(statement.args.defaults)
                if name.startswith("on_") or wanted <= len(HOOKS[name]):
                    return True
        return False

    def game_library(self) -> str | None:
        if self.imported & {"pgzrun", "pgzero"}:
            return "pgzero"
        if "arcade" in self.imported and not self.shows_frames:
            return "arcade"
        needed = (self.worked | self.used & {"storage"}) & GIVEN - self.bound.keys()
        has_hook = self._leaves_a_hook()
        if "pygame" in self.imported and self.shows_frames:
            if "Actor" in needed and self.bound.keys() & HOOKS.keys():
                return "pgzero"
            # `from pygame import *` gives two of the names.
            return "pgzero" if has_hook and needed - {"Rect", "mouse"} else "pygame"
        # An editor adds `from turtle import Screen` to any program by itself.
        if "turtle" in self.imported:
            return "pgzero" if has_hook and "Actor" in needed else None
        if "pygame" in self.imported:
            return "pgzero" if has_hook or needed & {"Actor", "images", "sounds"} else "pygame"
        return "pgzero" if self._is_pygame_zero(bool(needed)) else None

    def _is_pygame_zero(self, needs_names: bool) -> bool:
        if "input" in self.used:
            return needs_names and bool(self.bound.keys() & HOOKS.keys())
        has_size = {"WIDTH", "HEIGHT"} <= {name for name, _ in self.unused()}
        return needs_names or (has_size and "print" not in self.used) or self._leaves_a_hook()
