"""The calls that a test suite makes, with what matters of their arguments. Nothing here keeps a tensor."""

import math
import sys
from typing import Any

from msgspec import Struct

from warpproof.inputs.arguments import DTYPES

SHORT_NAMES = {f"torch.{name}": short for short, name in DTYPES.items()}


class Indices(Struct, frozen=True):
    """The contents of an integer tensor."""

    first: int
    last: int
    least: int
    most: int
    has_one_negative: bool
    """Its negative elements are equal, as are marks such as `ignore_index`."""
    is_sorted: bool
    is_distinct: bool


class Tensor(Struct, frozen=True, tag=True):
    dtype: str
    shape: tuple[int, ...]
    strides: tuple[int, ...] | None
    """None if it is contiguous."""
    storage: int
    """Tensors of one call that have the same number share memory."""
    indices: Indices | None


class Integer(Struct, frozen=True, tag=True):
    value: int


class Constant(Struct, frozen=True, tag=True):
    text: str
    """In the argument language."""
    kind: str
    """Calls that differ only in constants of one kind are checked once."""


class Items(Struct, frozen=True, tag=True):
    brackets: str
    items: tuple["Value", ...]


Value = Tensor | Integer | Constant | Items


class Call(Struct, frozen=True):
    target: str
    args: tuple[tuple[str, Value], ...]
    grid: tuple[int, ...] | None = None
    """If there is one, `target` is a kernel that had no launcher which could be called on its own."""
    constexprs: tuple[str, ...] = ()
    """Of such a kernel."""


class Indescribable(Exception):
    """The argument language has no words for a value."""


def _indices(tensor: Any) -> Indices:
    flat = tensor.detach().reshape(-1).cpu()
    distinct = flat.unique()
    ends = map(int, (flat[0], flat[-1], distinct[0], distinct[-1]))
    first, last, least, most = ends
    is_sorted = bool((flat[:-1] <= flat[1:]).all())
    return Indices(first, last, least, most, int((distinct < 0).sum()) == 1, is_sorted, len(distinct) == len(flat))


def _tensor(torch: Any, tensor: Any, storages: list[int]) -> Tensor:
    dtype = SHORT_NAMES.get(str(tensor.dtype))
    if dtype is None or tensor.layout != torch.strided or not tensor.numel():
        raise Indescribable("a tensor that is empty, sparse or of an unknown type")
    storages.append(tensor.untyped_storage().data_ptr() or id(tensor))
    is_readable = not tensor.is_meta and not (tensor.is_cuda and torch.cuda.is_current_stream_capturing())
    indices = _indices(tensor) if dtype in ("i32", "i64") and tensor.dim() and is_readable else None
    strides = None if tensor.is_contiguous() else tuple(tensor.stride())
    return Tensor(dtype, tuple(tensor.shape), strides, storages.index(storages[-1]), indices)


def describe(value: Any, storages: list[int]) -> Value:
    """`storages` gathers the addresses of the tensors of one call."""
    torch: Any = sys.modules.get("torch")
    if type(value).__name__ == "constexpr":
        value = value.value
    if torch and type(value) in (torch.Tensor, torch.nn.Parameter):
        return _tensor(torch, value, storages)
    if type(value) is int:
        return Integer(value)
    if type(value) is float:
        # Launchers and kernels branch on zero, and seldom on any other float.
        return Constant(repr(value), "float" if value and math.isfinite(value) else repr(value))
    if (
        value is None
        or type(value) in (bool, str)
        or (torch and type(value) is torch.dtype and str(value) in SHORT_NAMES)
    ):
        return Constant(repr(value), repr(value))
    if isinstance(value, list | tuple) and not hasattr(value, "_fields"):
        return Items("[]" if isinstance(value, list) else "()", tuple(describe(item, storages) for item in value))
    raise Indescribable(f"a {type(value).__name__}")
