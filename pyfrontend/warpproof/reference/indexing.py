"""Operations that copy elements from other positions."""

from collections.abc import Callable, Sequence
from typing import Any

import torch

from warpproof.inputs.formula import all_of, at_most, less
from warpproof.inputs.polynomial import Polynomial
from warpproof.reference import indices
from warpproof.reference.contents import LARGEST_TABLE, settled, table
from warpproof.reference.elements import UNDEFINED, Element, by_cases, choose
from warpproof.reference.indices import ZERO, Index
from warpproof.reference.pointwise import cast
from warpproof.reference.rules import Result, definition_of, element_of, shape_of
from warpproof.trace.places import give_up


def _with(index: Index, axis: int, value: Polynomial) -> list[Polynomial]:
    changed = list(index)
    changed[axis] = value
    return changed


@element_of("cat concat concatenate")
def _cat(out: Result, tensors: Sequence[torch.Tensor], dim: int = 0) -> Element:
    position, end = out.index[dim], out.shape[dim]
    result = None
    for part in reversed([part for part in tensors if shape_of(part) != [ZERO]]):
        start = end - shape_of(part)[dim]
        value = out.at(part, _with(out.index, dim, position - start))
        result, end = value if result is None else choose(less(position, end), value, result), start
    return result or UNDEFINED


@element_of("flip")
def _flip(out: Result, x: torch.Tensor, *listed: Any, dims: Any = None) -> Element:
    dims = listed if dims is None else dims
    index = out.index
    for axis in dims[0] if dims and isinstance(dims[0], Sequence) else dims:
        index = _with(index, axis, out.shape[axis] - 1 - out.index[axis])
    return out.at(x, index)


@element_of("roll")
def _roll(out: Result, x: torch.Tensor, shifts: Any, dims: Any) -> Element:
    index = out.index
    for shift, axis in zip(*(part if isinstance(part, Sequence) else [part] for part in (shifts, dims)), strict=True):
        index = _with(index, axis, indices.divide(index[axis] - settled(shift), out.shape[axis])[1])
    return out.at(x, index)


@element_of("repeat tile")
def _repeat(out: Result, x: torch.Tensor, *_: Any, **__: Any) -> Element:
    index = out.index[len(out.index) - x.dim() :]
    return out.at(x, [indices.divide(i, size)[1] for i, size in zip(index, shape_of(x), strict=True)])


@definition_of("repeat_interleave")
def _repeat_interleave(x: torch.Tensor, repeats: Any, dim: int | None = None) -> torch.Tensor:
    if isinstance(repeats, torch.Tensor):
        give_up("`repeat_interleave` has a tensor of counts")
    x, axis = (x.flatten(), 0) if dim is None else (x, dim % x.dim())
    wide = x.unsqueeze(axis + 1).expand(*x.shape[: axis + 1], repeats, *x.shape[axis + 1 :])
    return wide.clone(memory_format=torch.contiguous_format).flatten(axis, axis + 1)


@element_of("pad")
def _pad(out: Result, x: torch.Tensor, pad: Sequence[Any], mode: str = "constant", value: Any = None) -> Element:
    if mode != "constant":
        give_up(f"`pad` has the mode `{mode}`")
    index = list(out.index)
    for number, before in enumerate(pad[::2], 1):
        index[-number] -= settled(before)
    limits = [(at_most(0, i), less(i, size)) for i, size in zip(index, shape_of(x), strict=True)]
    inside = all_of(limit for pair in limits for limit in pair if not indices.holds(limit))
    return choose(inside, out.at(x, index), out.read(0 if value is None else value))


def nested(out: Result, data: Any, axis: int = 0) -> Element:
    """Of a tensor that is made from a number or from lists."""
    if not isinstance(data, Sequence):
        if axis and isinstance(data, torch.Tensor) and data.dim():
            give_up("a tensor is made from a list of tensors")
        return cast(out, data)
    if len(data) > LARGEST_TABLE:
        give_up(f"a constant tensor has more than {LARGEST_TABLE} elements")
    return table([nested(out, item, axis + 1) for item in data], out.index[axis])


def _looked_up(position: Element, size: Polynomial, then: Callable[[Polynomial], Element], wraps: bool) -> Element:
    """PyTorch raises an error for a position that is out of range."""

    def look_up(i: Polynomial) -> Element:
        from_end = choose(indices.within(i + size, size), then(i + size), UNDEFINED) if wraps else UNDEFINED
        return choose(indices.within(i, size), then(i), from_end)

    return by_cases(look_up, position)


@element_of("gather")
def _gather(out: Result, x: torch.Tensor, dim: int, index: torch.Tensor) -> Element:
    return _looked_up(out.read(index), shape_of(x)[dim], lambda i: out.at(x, _with(out.index, dim, i)), wraps=False)


@element_of("index_select")
def _index_select(out: Result, x: torch.Tensor, dim: int, index: torch.Tensor) -> Element:
    position = out.at(index, [out.index[dim]][: index.dim()])
    return _looked_up(position, shape_of(x)[dim], lambda i: out.at(x, _with(out.index, dim, i)), wraps=False)


@element_of("embedding")
def _embedding(out: Result, ids: torch.Tensor, weight: torch.Tensor, max_norm: Any = None, **_: Any) -> Element:
    if max_norm is not None:
        give_up("`embedding` has a `max_norm`")
    position = out.at(ids, out.index[:-1])
    return _looked_up(position, shape_of(weight)[0], lambda i: out.at(weight, [i, out.index[-1]]), wraps=False)


def _items(key: Any) -> list[Any]:
    return list(key) if isinstance(key, tuple) else [key]


def _is_advanced(item: Any) -> bool:
    return isinstance(item, torch.Tensor | list | tuple | range | bool)


@definition_of("getitem")
def _slices_first(x: torch.Tensor, key: Any) -> Any:
    """Leaves to the rule below only tensors and whole axes."""
    items = _items(key)
    if not any(map(_is_advanced, items)):
        return NotImplemented
    if isinstance(key, list) and not all(type(item) is int for item in key):
        give_up("an index is a list of something other than integers")
    if any(isinstance(item, bool) or getattr(item, "dtype", None) in (torch.bool, torch.uint8) for item in items):
        give_up("a Boolean mask is used as an index, so that a shape depends on data; use `torch.where`")
    if all(isinstance(item, torch.Tensor) or (isinstance(item, slice) and item == slice(None)) for item in items):
        return NotImplemented
    view = x[tuple(slice(None) if _is_advanced(item) else item for item in items)]
    items = [item for item in items if not isinstance(item, int | torch.SymInt)]
    rest: list[Any] = []
    for item in items:
        if _is_advanced(item):
            rest.append(item if isinstance(item, torch.Tensor) else torch.tensor(list(item)))
        else:
            rest += [slice(None)] * (view.dim() - len(items) + 1 if item is Ellipsis else 1)
    return view[tuple(rest)]


@element_of("getitem")
def _by_tensors(out: Result, x: torch.Tensor, key: Any) -> Element:
    tensors = {axis: item for axis, item in enumerate(_items(key)) if isinstance(item, torch.Tensor)}
    rank = max(tensor.dim() for tensor in tensors.values())
    if rank and any(tensor.dim() == 0 for tensor in tensors.values()):
        give_up("an index mixes tensors that have no axes with tensors that have some")
    first = min(tensors) if max(tensors) - min(tensors) + 1 == len(tensors) else 0
    shared = slice(first, first + rank)
    others = iter([*out.index[:first], *out.index[first + rank :]])
    start = [ZERO if axis in tensors else next(others) for axis in range(x.dim())]

    def resolve(axes: list[int], index: Index) -> Element:
        if not axes:
            return out.at(x, index)
        position = out.broadcast(tensors[axes[0]], out.shape[shared], out.index[shared])
        return _looked_up(position, shape_of(x)[axes[0]], lambda i: resolve(axes[1:], _with(index, axes[0], i)), True)

    return resolve(list(tensors), start)


@definition_of("setitem")
def _assign(x: torch.Tensor, key: Any, value: Any) -> None:
    if getattr(key, "dtype", None) == torch.bool and not (isinstance(value, torch.Tensor) and value.dim()):
        x.masked_fill_(key[(..., *[None] * (x.dim() - key.dim()))], value)
    elif any(map(_is_advanced, _items(key))):
        give_up("an assignment has a tensor as its index")
    elif isinstance(value, torch.Tensor):
        x[key].copy_(value)
    else:
        x[key].fill_(value)
