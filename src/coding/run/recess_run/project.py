"""The project's folder, in which the program runs and finds its modules."""

import gc
import importlib.machinery as machinery
import io
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib.util import decode_source
from types import CodeType, ModuleType
from typing import Any

from recess_runtime import LIBRARIES, compile_program

FOLDER = "/project"


def path_of(name: str) -> str:
    """A file's path from the top of the project."""
    return os.path.relpath(os.fspath(name).replace("\\", "/"), FOLDER)


class _Loader(machinery.SourceFileLoader):
    """Compiles a project's modules as the pupil's own code, with steps, lines and errors."""

    def get_code(self, fullname: str) -> CodeType:
        return compile_program(decode_source(self.get_data(self.path)), path_of(self.path))


def _finder_for(folder: str) -> machinery.FileFinder:
    if not f"{os.path.abspath(folder)}/".startswith(f"{FOLDER}/"):
        raise ImportError("not in the project")
    return machinery.FileFinder(folder, (_Loader, [".py", ".pyw"]))


def enter(main: str) -> ModuleType:
    """Goes to the program's folder, and gives it an empty `__main__`."""
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = f"{FOLDER}/{main}"
    home = os.path.dirname(module.__file__)
    os.makedirs(home, exist_ok=True)
    os.chdir(home)
    sys.argv = [os.path.basename(main)]
    # Ours come first, since a project may carry a desktop's copy, or call itself turtle.py.
    sys.path = list(dict.fromkeys([LIBRARIES, home, FOLDER, *filter(None, sys.path)]))
    if _finder_for not in sys.path_hooks:
        sys.path_hooks.insert(0, _finder_for)
    return module


def take_backslashes() -> None:
    """`glob`, `makedirs` and `shutil` split paths themselves, before the worker sees them."""

    def after_slashing(split: Callable[[Any], object]) -> Callable[[Any], object]:
        return lambda path: split(path.replace("\\", "/") if isinstance(path, str) else path)

    for name in ("split", "basename", "dirname"):
        setattr(os.path, name, after_slashing(getattr(os.path, name)))


def flush_open_files() -> None:
    """As a desktop does when the program ends."""
    with suppress(MemoryError):
        for each in gc.get_objects():
            if type(each) in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom):
                with suppress(OSError, ValueError, RuntimeError):
                    each.flush()
