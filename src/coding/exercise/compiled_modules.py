"""Keeps our modules' code and Python's, since compiling takes longer than most checks."""

import importlib
import json
import marshal
import os
import zipimport
from binascii import a2b_base64, b2a_base64
from importlib.machinery import SourceFileLoader
from types import CodeType
from typing import Any

from recess_runtime import LIBRARIES

KEPT = f"{LIBRARIES}/compiled.json"

_packed: dict[str, str] = {}
_codes: dict[str, CodeType] = {}

if os.path.exists(KEPT):
    with open(KEPT, "rb") as file:
        _packed = json.load(file)


def _keep_codes(kind: type) -> None:
    loader: Any = kind
    compiled = loader.get_code

    def get_code(self: object, fullname: str) -> CodeType:
        if fullname not in _codes:
            packed = _packed.get(fullname)
            _codes[fullname] = (
                marshal.loads(a2b_base64(packed)) if packed else compiled(self, fullname)
            )
        return _codes[fullname]

    loader.get_code = get_code


# A project's modules have a loader of their own.
_keep_codes(SourceFileLoader)
_keep_codes(zipimport.zipimporter)


def export(modules: list[str]) -> str:
    """For later interpreters. The page asks only before any program has run."""
    for name in modules:
        importlib.import_module(name)
    new = {name: b2a_base64(marshal.dumps(code)).decode() for name, code in _codes.items()}
    return json.dumps(_packed | new)
