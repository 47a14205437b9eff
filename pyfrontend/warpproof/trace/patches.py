"""Replacing attributes for the length of a trace."""

from contextlib import ExitStack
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
