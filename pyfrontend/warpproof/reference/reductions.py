"""Sums, maxima and running sums, as folds."""

from collections.abc import Callable, Sequence
from typing import Any

import torch

from warpproof.inputs.polynomial import product
from warpproof.reference import indices
from warpproof.reference.elements import FALSE, TRUE, Element, fold, if_less, integer, select
from warpproof.reference.pointwise import cast, extreme
from warpproof.reference.rules import Result, element_of, shape_of
from warpproof.trace.places import give_up


def axes_of(x: torch.Tensor, dim: Any) -> list[int]:
    """All of them for None or an empty list."""
    listed = dim if isinstance(dim, Sequence) else [] if dim is None else [dim]
    return sorted(axis % x.dim() for axis in listed) if listed and x.dim() else list(range(x.dim()))


def _reduced(
    out: Result, op: str, x: torch.Tensor, dim: Any, each: Callable[[Element], Element] = lambda same: same
) -> Element:
    shape, axes = shape_of(x), axes_of(x, dim)
    kept = iter(i for axis, i in enumerate(out.index) if len(out.index) < len(shape) or axis not in axes)
    index = [indices.variable(size) if axis in axes else next(kept) for axis, size in enumerate(shape)]
    result = each(out.at(x, index))
    for axis in reversed(axes):
        result = fold(op, index[axis], shape[axis], result)
    return result


def _refuse_wrapping(out: Result, x: torch.Tensor) -> None:
    if not out.dtype.is_floating_point and (out.dtype != torch.int64 or x.dtype.is_floating_point or x.itemsize > 4):
        give_up("a sum of integers may wrap")


@element_of("sum")
def _sum(out: Result, x: torch.Tensor, dim: Any = None, keepdim: bool = False, *, dtype: Any = None) -> Element:
    _refuse_wrapping(out, x)
    return _reduced(out, "sum", x, dim)


@element_of("mean")
def _mean(out: Result, x: torch.Tensor, dim: Any = None, keepdim: bool = False, *, dtype: Any = None) -> Element:
    return _reduced(out, "sum", x, dim) / integer(product([shape_of(x)[axis] for axis in axes_of(x, dim)]))


def _extremum(op: str) -> Callable[..., Element]:
    def extremum(out: Result, x: torch.Tensor, dim: Any = None, keepdim: bool = False, *, other: Any = None) -> Element:
        other = dim if isinstance(dim, torch.Tensor) else other
        return _reduced(out, op, x, dim) if other is None else extreme(out, op, cast(out, x), cast(out, other))

    return extremum


element_of("max amax")(_extremum("max"))
element_of("min amin")(_extremum("min"))


def _quantifier(op: str) -> Callable[..., Element]:
    def quantifier(out: Result, x: torch.Tensor, dim: Any = None, keepdim: bool = False) -> Element:
        if isinstance(dim, Sequence) and not dim:  # Unlike a sum, this then reduces nothing.
            return select(out.read(x), TRUE, FALSE)
        return if_less(FALSE, _reduced(out, op, x, dim, lambda value: select(value, TRUE, FALSE)), TRUE, FALSE)

    return quantifier


element_of("any")(_quantifier("max"))
element_of("all")(_quantifier("min"))


@element_of("cumsum")
def _cumsum(out: Result, x: torch.Tensor, dim: int, *, dtype: Any = None) -> Element:
    _refuse_wrapping(out, x)
    if x.dim() == 0:
        return out.read(x)
    index = list(out.index)
    index[dim] = indices.variable(out.shape[dim])
    return fold("sum", index[dim], out.index[dim] + 1, out.at(x, index))
