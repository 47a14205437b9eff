"""What `oracle ptx-compare` says of a launch that is not shown to equal its reference."""

import json
import re
from functools import lru_cache
from typing import TypeAlias

import msgspec
from msgspec import Struct

from warpproof.lean.oracle import ask_text
from warpproof.schedules.answers import Object
from warpproof.spec.node import Node, Value


class Applied(Struct, array_like=True, tag="formula"):
    text: str
    """A formula in which `Formula.load k` is operand `k`."""
    operands: list[int]
    format: str
    """To which the hardware rounds the result."""

    @property
    def formula(self) -> Node:
        return _parsed(self.text)


class Loaded(Struct, array_like=True, tag="input"):
    buffer: int
    element: int


class Stray(Struct, array_like=True, tag="memory"):
    """A number that the launch starts with, and that is no input."""

    owner: Object
    offset: int
    format: str


class Meaningless(Struct, array_like=True, tag="undefined"):
    why: str
    site: int | None = None


Part: TypeAlias = Applied | Loaded | Stray | Meaningless


class Equal(Struct, tag_field="kind", tag="equal"):
    pass


class Stopped(Struct, tag_field="kind", tag="stopped"):
    site: int
    reason: str


class Unequal(Struct, tag_field="kind", tag="mismatch"):
    output: int
    number: int
    """Of the element, in row-major order."""
    reason: str
    site: int | None = None
    """The instruction that stored it last."""
    nodes: list[Part] = []
    """How the kernel computes it. Each follows its operands, and the last is the element."""

    @property
    def is_unwritten(self) -> bool:
        return self.site is None and len(self.nodes) == 1 and isinstance(self.nodes[0], Stray | Meaningless)


@lru_cache(maxsize=1024)
def _parsed(text: str) -> Node:
    open_lists: list[list[Value]] = [[]]
    for token in re.findall(r'[()]|"[^"]*"|[^\s()]+', text):
        if token == "(":
            open_lists.append([])
        elif token == ")":
            first, *rest = open_lists.pop()
            open_lists[-1].append(Node(first.head, tuple(rest)) if isinstance(first, Node) else first)
        else:
            open_lists[-1].append(Node(token) if token[0].isupper() else json.loads(token))
    [[formula]] = open_lists
    assert isinstance(formula, Node)
    return formula


def compare(launch: str, purpose: str, timeout: float) -> Equal | Stopped | Unequal:
    text = ask_text("ptx-compare", f"(Prod.mk {launch}\n{purpose})", timeout)
    answer: Equal | Stopped | Unequal = msgspec.json.decode(text, type=Equal | Stopped | Unequal)
    return answer
