"""MLIR's types, as far as Triton uses them."""

import functools
import math
import re
from dataclasses import dataclass, replace
from typing import Literal

from warpproof.spec.node import Node, node

_INTEGER = re.compile(r"[su]?i([1-9]\d?)")
_FLOAT = re.compile(r"b?f(16|32|64|8(?=E))(E\dM\d\w*)?")
_POINTER = re.compile(r"!tt\.ptr<(\w+)(, *1)?>")
_TENSOR = re.compile(r"tensor<((?:[1-9]\d*x)+)(.*)>")
_DESCRIPTOR = re.compile(r"!tt\.tensordesc<(?:tensor<)?((?:[1-9]\d*x)+)(\w+)>?>")


@dataclass(frozen=True)
class Type:
    kind: Literal["int", "float", "pointer", "descriptor", "unknown"]
    dtype: str
    """The scalar type; for a pointer or descriptor, what it points to; for an unknown type, all its text."""
    shape: tuple[int, ...] = ()

    @property
    def width(self) -> int:
        """The bits of `dtype`."""
        match = _INTEGER.fullmatch(self.dtype) or _FLOAT.fullmatch(self.dtype)
        return int(match[1]) if match else 0

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def pointee(self) -> "Type":
        """What a load through this type gives."""
        return parse_type(self.dtype.lstrip("su")).shaped(self.shape)

    @property
    def elem(self) -> Node:
        if self.kind == "int":
            return node("Elem.int", self.width)
        return node("Elem.float" if self.kind == "float" else "Elem.ptr")

    def shaped(self, shape: tuple[int, ...]) -> "Type":
        return replace(self, shape=shape)

    def __str__(self) -> str:
        extents = "".join(f"{extent}x" for extent in self.shape)
        if self.kind == "descriptor":
            return f"!tt.tensordesc<{extents}{self.dtype}>"
        scalar = f"!tt.ptr<{self.dtype}>" if self.kind == "pointer" else self.dtype
        return f"tensor<{extents}{scalar}>" if self.shape else scalar


def integer(width: int, shape: tuple[int, ...] = ()) -> Type:
    return Type("int", f"i{width}", shape)


def _shape(extents: str) -> tuple[int, ...]:
    return tuple(int(extent) for extent in extents.split("x")[:-1])


@functools.cache
def parse_type(text: str) -> Type:
    if _INTEGER.fullmatch(text):
        return Type("int", text)
    if _FLOAT.fullmatch(text):
        return Type("float", text)
    if (match := _POINTER.fullmatch(text)) and parse_type(match[1]).kind != "unknown":
        return Type("pointer", match[1])
    if (match := _DESCRIPTOR.fullmatch(text)) and parse_type(match[2]).kind != "unknown":
        return Type("descriptor", match[2], _shape(match[1]))
    if match := _TENSOR.fullmatch(text):
        scalar = parse_type(match[2])
        if scalar.kind in ("int", "float", "pointer") and not scalar.shape:
            return scalar.shaped(_shape(match[1]))
    return Type("unknown", text)
