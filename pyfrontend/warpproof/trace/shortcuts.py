"""The commonest operators on contiguous tensors. PyTorch's general rules are slow, and import SymPy."""

from functools import cache
from typing import Any

import torch

from warpproof.trace import layouts, views
from warpproof.trace.numbers import SYMBOLIC

_META = torch.device("meta")
_LIKE = {"empty_like", "zeros_like", "ones_like", "full_like", "clone", "_to_copy"}
_FILLED = {"zeros", "ones", "full"}
_IN_PLACE = {"zero_", "fill_", "copy_"}
_MATRIX_PRODUCTS = {"mm", "addmm", "addmm_"}
_PLAIN_FORMATS = (None, torch.preserve_format, torch.contiguous_format)
_SCALARS: dict[type, Any] = {int: 1, torch.SymInt: 1, float: 1.0, torch.SymFloat: 1.0, bool: True, torch.SymBool: True}


def _sample(value: Any) -> Any:
    """What decides the type of a result: a tensor's type and whether it is 0-d, or a scalar's kind."""
    if isinstance(value, torch.Tensor):
        return value.dtype, min(value.dim(), 1)
    return (type(value),) if type(value) in _SCALARS else value


@cache
def _result_type(func: Any, args: tuple[Any, ...], kwargs: tuple[tuple[str, Any], ...]) -> torch.dtype | None:
    def build(sample: Any) -> Any:
        if not isinstance(sample, tuple):
            return sample
        return _SCALARS[sample[0]] if len(sample) == 1 else torch.ones((1,) * sample[1], dtype=sample[0], device="cpu")

    try:
        result = func(*map(build, args), **{name: build(sample) for name, sample in kwargs})
    except (RuntimeError, TypeError):
        return None
    return result.dtype if isinstance(result, torch.Tensor) else None


def _empty(shape: Any, dtype: torch.dtype | None) -> torch.Tensor:
    return torch.empty(shape, dtype=dtype, device=_META)


def _matrix_product(name: str, args: Any) -> torch.Tensor | None:
    """Of two floating-point matrices, perhaps added to one of the product's shape."""
    tensors = [arg for arg in args if isinstance(arg, torch.Tensor)]
    if not all(t.is_meta and t.dim() == 2 and t.dtype == args[0].dtype and t.is_floating_point() for t in tensors):
        return None
    *added, left, right = tensors
    (rows, inner), (other_inner, columns) = views.sizes(left), views.sizes(right)
    if inner != other_inner or any(views.sizes(tensor) != [rows, columns] for tensor in added):
        return None
    dtype = args[-1] if isinstance(args[-1], torch.dtype) else left.dtype
    if dtype != left.dtype and (dtype != torch.float32 or left.dtype not in (torch.float16, torch.bfloat16)):
        return None
    return added[0] if name == "addmm_" else _empty([left.shape[0], right.shape[1]], dtype)


def result_of(name: str, func: Any, args: Any, kwargs: dict[str, Any]) -> torch.Tensor | None:
    """None if this is not one of the simple cases."""
    if kwargs.get("memory_format") not in _PLAIN_FORMATS or "out" in kwargs:
        return None
    if kwargs.get("device") not in (None, _META):
        return None
    if name in _FILLED and kwargs.get("device") and (name != "full" or kwargs.get("dtype")):
        return _empty(args[0], kwargs.get("dtype"))
    if name in _MATRIX_PRODUCTS and "out_dtype" not in kwargs:
        return _matrix_product(name, args)
    values = [*args, *kwargs.values()]
    tensors = [value for value in values if isinstance(value, torch.Tensor)]
    shaped = [tensor for tensor in tensors if tensor.dim()]
    if (
        not shaped
        or not shaped[0].is_meta
        or any(views.sizes(tensor) != views.sizes(shaped[0]) for tensor in shaped[1:])
    ):
        return None
    if name in _IN_PLACE:
        return shaped[0] if shaped[0] is args[0] else None
    contiguous = layouts.contiguous_strides(views.sizes(shaped[0]))
    if any(views.strides(tensor) != contiguous for tensor in shaped):
        return None
    if name in _LIKE:
        return _empty(shaped[0].shape, kwargs.get("dtype") or shaped[0].dtype)
    plain = all(isinstance(value, (torch.Tensor, *SYMBOLIC, int, float, str)) or value is None for value in values)
    if torch.Tag.pointwise not in func.tags or not plain:
        return None
    dtype = _result_type(func, tuple(map(_sample, args)), tuple((key, _sample(v)) for key, v in kwargs.items()))
    if dtype is None or not func._schema.is_mutable:
        return None if dtype is None else _empty(shaped[0].shape, dtype)
    return shaped[0] if shaped[0] is args[0] else None
