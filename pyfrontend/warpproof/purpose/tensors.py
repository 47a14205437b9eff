"""What a binding says: where in the launch's memory each argument and each result of the reference lies."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from warpproof.ptx.errors import PtxError
from warpproof.purpose.views import View
from warpproof.spec.dtypes import integer_width
from warpproof.spec.node import Node, node

FLOAT_FORMATS = {"f16": "f16", "bf16": "bf16", "f32": "f32", "f64": "f64", "f8e4m3": "e4m3", "f8e5m2": "e5m2"}
"""From the types of `--arg` to PTX's."""
_FLOAT_BYTES = {"f16": 2, "bf16": 2, "f32": 4, "f64": 8, "f8e4m3": 1, "f8e5m2": 1}


class Unbound(PtxError):
    """There is nothing to compare the launch with. The results on safety stand."""


def size_of(dtype: str) -> int:
    return _FLOAT_BYTES.get(dtype) or (integer_width(dtype) or 0) // 8


def spelled(dtype: str, shape: Sequence[int]) -> str:
    return f"{dtype}[{','.join(map(str, shape))}]"


@dataclass(frozen=True)
class Tensor:
    dtype: str
    """As in `--arg`."""
    shape: tuple[int, ...]
    allocation: int
    """A position in `Lowered.objects`."""
    view: View
    """In bytes. It has the elements in their order, but an argument's may have other axes than `shape`."""

    @property
    def size(self) -> int:
        return size_of(self.dtype)

    @property
    def span(self) -> int:
        """In elements, with the gaps."""
        return (self.view.last - self.view.offset) // self.size + 1

    @property
    def format(self) -> Node:
        if self.dtype in FLOAT_FORMATS:
            return node(f"Format.{FLOAT_FORMATS[self.dtype]}")
        return node("Format.integer", self.size, self.dtype[0] == "i")


class Returned(NamedTuple):
    """A tensor that the reference returns, or an argument that it changes."""

    name: str | None
    dtype: str
    shape: tuple[int, ...]


class Destination(NamedTuple):
    result: int
    taken: View
    """The positions of its elements in the result, in row-major order."""
    tensor: Tensor


class Binder(Protocol):
    arguments: dict[str, Any]
    """A `Tensor` or a constant for each parameter that gets a value."""
    flat: set[str]
    """The arguments whose shape is not given, and which are taken to have one axis."""
    doubts: list[str]
    """Why a difference may be the binding's fault, and not the kernel's."""

    def destinations(self, results: Sequence[Returned]) -> list[Destination]: ...
