"""Replacing attributes for the length of a trace."""

import importlib
import sys
from collections.abc import Mapping
from contextlib import ExitStack
from types import ModuleType
from typing import Any

_ABSENT = object()


def patch(stack: ExitStack, owner: Any, /, **replacements: Any) -> None:
    for name, replacement in replacements.items():
        original = vars(owner).get(name, _ABSENT)
        setattr(owner, name, replacement)
        if original is _ABSENT:
            stack.callback(delattr, owner, name)
        else:
            stack.callback(setattr, owner, name, original)


def patch_lazily(stack: ExitStack, name: str, replacements: Mapping[str, Any], is_package: bool = False) -> None:
    """Patches a module that is slow to import, and imports it only if something else in it is asked for."""
    if name in sys.modules:
        patch(stack, sys.modules[name], **replacements)
        return
    stand_in = ModuleType(name)
    parent_name, _, child = name.rpartition(".")
    parent = vars(importlib.import_module(parent_name))

    def withdraw() -> None:
        for table, key in ((sys.modules, name), (parent, child)):
            if table.get(key) is stand_in:
                del table[key]

    def load(attribute: str) -> Any:
        if attribute.startswith("__") and not (is_package and attribute == "__path__"):
            raise AttributeError(attribute)
        if sys.modules.get(name) is stand_in:
            withdraw()
            patch(stack, importlib.import_module(name), **replacements)
        return getattr(importlib.import_module(name), attribute)

    vars(stand_in).update(replacements, __getattr__=load)
    sys.modules[name] = parent[child] = stand_in
    stack.callback(withdraw)
