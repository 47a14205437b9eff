"""Lean data as Python values. One text form serves both Lean's elaborator and the oracle's reader."""

import json
from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True, slots=True)
class Node:
    """A constructor or function applied to all its arguments, such as `Op.mk` or `Block.forLoop`."""

    head: str
    args: tuple["Value", ...] = ()


Value: TypeAlias = Node | int | bool | str | tuple["Value", ...]
"""A tuple is a Lean list."""


def node(head: str, *args: Value) -> Node:
    return Node(head, args)


def option(value: Value | None) -> Node:
    return node("none") if value is None else node("some", value)


def pair(first: Value, second: Value) -> Node:
    return node("Prod.mk", first, second)


def render(value: Value) -> str:
    """The value on one line, bracketed unless it is a single token."""
    if isinstance(value, Node):
        return f"({value.head} {' '.join(map(render, value.args))})" if value.args else value.head
    if isinstance(value, tuple):
        return f"[{', '.join(map(render, value))}]"
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int):
        return f"({value})" if value < 0 else str(value)
    return json.dumps(value)
