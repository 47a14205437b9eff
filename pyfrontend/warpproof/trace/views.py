"""The operators that decide whether two tensors share a storage, with every case of PyTorch's kept."""

from collections.abc import Callable, Sequence
from typing import Any

import torch

from warpproof.inputs.polynomial import Polynomial, polynomial, product
from warpproof.trace import arithmetic, layouts
from warpproof.trace.branch import current
from warpproof.trace.numbers import term_of, wrap

aten = torch.ops.aten
_ZERO, _ONE = polynomial(0), polynomial(1)

SHAPED_BY_SMALL_SIZES = {"squeeze", "squeeze_", "split", "split_with_sizes", "unfold", "diagonal", "narrow", "expand"}
"""A size of 0 or 1 changes more than their strides."""


def sizes(tensor: torch.Tensor) -> list[Polynomial]:
    return [term_of(size) for size in tensor.shape]


def strides(tensor: torch.Tensor) -> list[Polynomial]:
    return [term_of(stride) for stride in tensor.stride()]


def _restride(
    tensor: torch.Tensor, shape: Sequence[Polynomial], steps: Sequence[Polynomial], shift: Polynomial = _ZERO
) -> torch.Tensor:
    offset = wrap(term_of(tensor.storage_offset()) + shift)
    return tensor.as_strided([wrap(size) for size in shape], [wrap(step) for step in steps], offset)


def _infer(tensor: torch.Tensor, requested: Sequence[Any]) -> list[Polynomial]:
    """The shape, with a size of -1 worked out."""
    decide = current().decide
    shape, numel = [term_of(size) for size in requested], product(sizes(tensor))
    free = [axis for axis, size in enumerate(shape) if not decide(arithmetic.le(_ZERO, size))]
    known = product([size for axis, size in enumerate(shape) if axis not in free])
    if not free and decide(arithmetic.eq(known, numel)):
        return shape
    if len(free) == 1 and decide(arithmetic.eq(shape[free[0]], -_ONE)) and decide(arithmetic.le(_ONE, known)):
        shape[free[0]], remainder = arithmetic.divide(numel, known)
        if decide(arithmetic.eq(remainder, _ZERO)):
            return shape
    raise RuntimeError(f"shape '{list(requested)}' is invalid for input of size {wrap(numel)}")


def view(tensor: torch.Tensor, requested: Sequence[Any]) -> torch.Tensor:
    shape = _infer(tensor, requested)
    steps = layouts.view_strides(sizes(tensor), strides(tensor), shape)
    if steps is None:
        raise RuntimeError("view size is not compatible with input tensor's size and stride")
    return _restride(tensor, shape, steps)


def reshape(tensor: torch.Tensor, requested: Sequence[Any]) -> torch.Tensor:
    shape = _infer(tensor, requested)
    if layouts.view_strides(sizes(tensor), strides(tensor), shape) is None:
        tensor = tensor.clone(memory_format=torch.contiguous_format)
    return tensor.view([wrap(size) for size in shape])


def flatten(tensor: torch.Tensor, start_dim: int = 0, end_dim: int = -1) -> torch.Tensor:
    if tensor.dim() == 0:
        return reshape(tensor, [1])
    axes, shape = range(tensor.dim()), sizes(tensor)
    start, end = axes[start_dim], axes[end_dim]
    if start > end:
        raise RuntimeError("flatten() has invalid args: start_dim cannot come after end_dim")
    merged = [*shape[:start], product(shape[start : end + 1]), *shape[end + 1 :]]
    return tensor if start == end else reshape(tensor, [wrap(size) for size in merged])


def is_contiguous(tensor: torch.Tensor, memory_format: torch.memory_format = torch.contiguous_format) -> bool:
    channels_last = memory_format in (torch.channels_last, torch.channels_last_3d)
    test = layouts.is_channels_last if channels_last else layouts.is_contiguous
    return current().decide(test(sizes(tensor), strides(tensor)))


def contiguous(tensor: torch.Tensor, memory_format: torch.memory_format = torch.contiguous_format) -> torch.Tensor:
    return tensor if is_contiguous(tensor, memory_format) else tensor.clone(memory_format=memory_format)


def _from_end(index: Any, size: Polynomial) -> Polynomial:
    term = arithmetic.settle(term_of(index))
    return term if current().decide(arithmetic.le(_ZERO, term)) else term + size


def _slice(tensor: torch.Tensor, dim: int = 0, start: Any = None, end: Any = None, step: Any = 1) -> torch.Tensor:
    shape, steps = sizes(tensor), strides(tensor)
    size, stride, by = shape[dim], steps[dim], term_of(step)
    if not current().decide(arithmetic.le(_ONE, by)):
        raise RuntimeError("slice step must be positive")
    first = arithmetic.minimum(arithmetic.maximum(_from_end(0 if start is None else start, size), _ZERO), size)
    to_the_end = end is None or term_of(end).constant == 2**63 - 1
    last = size if to_the_end else arithmetic.minimum(arithmetic.maximum(_from_end(end, size), first), size)
    shape[dim], steps[dim] = arithmetic.divide(last - first + by - 1, by)[0], stride * by
    return _restride(tensor, shape, steps, first * stride)


def _select(tensor: torch.Tensor, dim: int, index: Any) -> torch.Tensor:
    shape, steps = sizes(tensor), strides(tensor)
    size, stride = shape.pop(dim), steps.pop(dim)
    position = _from_end(index, size)
    if not (current().decide(arithmetic.le(_ZERO, position)) and current().decide(arithmetic.le(position + 1, size))):
        raise IndexError(f"index {index} is out of bounds for dimension {dim} with size {wrap(size)}")
    return _restride(tensor, shape, steps, position * stride)


def _expand(tensor: torch.Tensor, requested: Sequence[Any], implicit: bool = False) -> torch.Tensor:
    decide = current().decide
    old = list(zip(sizes(tensor), strides(tensor), strict=True))
    if len(requested) < len(old):
        raise RuntimeError("expand() needs at least as many sizes as the tensor has dimensions")
    shape: list[Polynomial] = []
    steps: list[Polynomial] = []
    for wanted in map(term_of, reversed(requested)):
        size, stride = old.pop() if old else (_ONE, shape[-1] * steps[-1] if shape else _ZERO)
        if wanted != size and not decide(arithmetic.eq(wanted, -_ONE)):
            if size == _ONE and wanted.constant is None or not decide(arithmetic.eq(wanted, size)):
                if not decide(arithmetic.eq(size, _ONE)) or not decide(arithmetic.le(_ZERO, wanted)):
                    raise RuntimeError(
                        f"the expanded size ({wrap(wanted)}) must match the existing size ({wrap(size)})"
                    )
                stride = _ZERO
            size = wanted
        shape.append(size)
        steps.append(stride)
    return _restride(tensor, shape[::-1], steps[::-1])


def _permute(tensor: torch.Tensor, order: Sequence[int]) -> torch.Tensor:
    if sorted(range(tensor.dim())[axis] for axis in order) != list(range(tensor.dim())):
        raise RuntimeError("permute(): the dimensions are not a permutation")
    return _restride(tensor, [sizes(tensor)[axis] for axis in order], [strides(tensor)[axis] for axis in order])


def _unsqueeze(tensor: torch.Tensor, dim: int) -> torch.Tensor:
    shape, steps = sizes(tensor), strides(tensor)
    axis = range(tensor.dim() + 1)[dim]
    steps.insert(axis, shape[axis] * steps[axis] if axis < tensor.dim() else _ONE)
    shape.insert(axis, _ONE)
    return _restride(tensor, shape, steps)


RULES: dict[Any, Callable[..., torch.Tensor]] = {
    aten.view.default: view,
    aten._unsafe_view.default: view,
    aten._reshape_alias.default: lambda tensor, shape, steps: tensor.as_strided(shape, steps),
    aten.alias.default: lambda tensor: _restride(tensor, sizes(tensor), strides(tensor)),
    aten.slice.Tensor: _slice,
    aten.select.int: _select,
    aten.expand.default: _expand,
    aten.permute.default: _permute,
    aten.unsqueeze.default: _unsqueeze,
}
