"""A project's other files: modules to import, and texts to open."""

from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType

from recess_runtime import compile_program

# A project made for a desktop may carry its own copy of these.
OURS = ("recess", "pgzrun", "pgzero", "pygame")


class Project(MetaPathFinder, Loader):
    """Imports a project's modules so that their steps count, as the main program's do."""

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}

    def open(self, texts: dict[str, str]) -> None:
        self.texts = texts
        for name, text in texts.items():
            if not name.endswith(".py"):
                Path(name).parent.mkdir(parents=True, exist_ok=True)
                Path(name).write_text(text, encoding="utf-8")

    def find_spec(
        self, fullname: str, path: object = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        stem = fullname.replace(".", "/")
        if stem.split("/")[0] in OURS:
            return None
        if f"{stem}.py" in self.texts:
            return ModuleSpec(fullname, self, origin=f"{stem}.py")
        if any(name.startswith(f"{stem}/") and name.endswith(".py") for name in self.texts):
            return ModuleSpec(fullname, self, origin=f"{stem}/__init__.py", is_package=True)
        return None

    def exec_module(self, module: ModuleType) -> None:
        name = module.__file__ = str(module.__spec__ and module.__spec__.origin)
        exec(compile_program(self.texts.get(name, ""), name), vars(module))
