"""Follows the PyTorch calls of a reference. PyTorch gives each result its shape and type, and a rule its elements."""

import inspect
from collections.abc import Callable, Set
from typing import Any

import torch
from torch.overrides import TorchFunctionMode
from torch.utils._pytree import tree_map_only

from warpproof.reference import definitions, indexing, indices, pointwise, reductions
from warpproof.reference.contents import Contents, Layout
from warpproof.reference.rules import DEFINITIONS, ELEMENTS, Result, shape_of, stand_in
from warpproof.trace import layouts
from warpproof.trace.numbers import SYMBOLIC
from warpproof.trace.places import give_up
from warpproof.trace.run import tensors_in

_DECLARING = (definitions, indexing, pointwise, reductions)
"""Importing these declares their rules."""
_OPERATORS = [
    "add",
    "sub",
    "mul",
    "div",
    "truediv",
    "floordiv",
    "mod",
    "pow",
    "matmul",
    "and",
    "or",
    "xor",
    "lshift",
    "rshift",
]
_RESHAPES = {"reshape", "reshape_as", "flatten", "ravel"}
_FROM_DATA = {"tensor", "as_tensor", "new_tensor"}
_WITH_NUMBERS = {*_OPERATORS, "where", "masked_fill", "clamp", "eq", "ne", "lt", "le", "gt", "ge"}
_ALIASES = {"axis": "dim", "keepdims": "keepdim"}


def operation_of(func: Any) -> tuple[str, bool, bool]:
    """Its name, whether it works in place, and whether its operands are swapped."""
    name: str = getattr(func, "__name__", str(func))
    if name == "where" and func is torch.Tensor.where:
        return "Tensor.where", False, False
    if not name.startswith("__"):
        return "sub" if name == "rsub" else name.removesuffix("_"), name.endswith("_"), name == "rsub"
    name = name.strip("_")
    if name[0] in "ir" and name[1:] in _OPERATORS:
        return name[1:], name[0] == "i", name[0] == "r"
    return name, False, False


def _call(name: str, rule: Callable[..., Any], args: Any, kwargs: dict[str, Any]) -> Any:
    kwargs = {_ALIASES.get(key, key): value for key, value in kwargs.items()}
    try:
        inspect.signature(rule).bind(*args, **kwargs)
    except TypeError as error:
        give_up(f"`{name}` is not supported with these arguments ({error})")
    return rule(*args, **kwargs)


class Lowering(TorchFunctionMode):
    def __init__(self, contents: Contents, parameters: Set[str]) -> None:
        self._contents, self._parameters = contents, parameters

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = dict(kwargs or {})
        name, in_place, swapped = operation_of(func)
        if name == "copy" and in_place:
            return self._copy(args[0], args[1])
        target = kwargs.pop("out", None)
        if kwargs.pop("inplace", False):
            target = args[0]
        if in_place and (name in ELEMENTS or name in DEFINITIONS):
            target, func = args[0], getattr(torch.Tensor, f"__{name}__", None) or getattr(torch.Tensor, name, func)
            func = getattr(torch.Tensor, name, func) if kwargs else func
        result = self._evaluate(name, func, args, kwargs, swapped)
        return result if target is None else self._copy(target, result)

    def _result(self, tensor: torch.Tensor) -> Result:
        if tensor.dtype.is_complex:
            give_up("a tensor is complex")
        shape = shape_of(tensor)
        return Result(self._contents, self._parameters, tensor.dtype, shape, indices.variables(shape))

    def _copy(self, target: torch.Tensor, source: Any) -> torch.Tensor:
        self._contents.adopt(target)
        out = self._result(target)
        value = pointwise.cast(out, source)
        target.copy_(source)
        self._contents.write(target, out.index, value)
        return target

    def _evaluate(self, name: str, func: Any, args: Any, kwargs: dict[str, Any], swapped: bool) -> Any:
        operands = (args[1], args[0], *args[2:]) if swapped else args
        if name in DEFINITIONS:
            with self:
                result = _call(name, DEFINITIONS[name], operands, kwargs)
            if result is not NotImplemented:
                return result
        tensors = tensors_in([args, kwargs])
        for tensor in tensors:
            self._contents.adopt(tensor)
        versions = [tensor._version for tensor in tensors]
        # The value of a number has no bearing on the shape, and PyTorch might ask for it.
        kinds: Any = SYMBOLIC if name in _WITH_NUMBERS else torch.SymFloat if name != "arange" else ()
        plain_args, plain_kwargs = tree_map_only(kinds, stand_in, (args, kwargs))
        result = func(*plain_args, **plain_kwargs)
        if versions != [tensor._version for tensor in tensors]:
            give_up(f"`{func.__name__}` is not supported")
        new = [tensor for tensor in tensors_in(result) if not self._contents.knows(tensor)]
        if new:
            self._define(name, new[0], operands, kwargs)
        for other in new[1:]:
            self._contents.define(other, (), f"the indices that `{name}` returns are not supported")
        return result

    def _define(self, name: str, tensor: torch.Tensor, args: Any, kwargs: dict[str, Any]) -> None:
        if name in _RESHAPES:
            # It copied its operand in order, and returned a view of the copy.
            out = self._result(args[0])
            layout = Layout(out.shape, layouts.contiguous_strides(out.shape))
            self._contents.define(tensor, out.index, out.read(args[0]), layout)
        elif name in _FROM_DATA:
            out = self._result(tensor)
            self._contents.define(tensor, out.index, indexing.nested(out, args[name == "new_tensor"]))
        elif name in ELEMENTS:
            out = self._result(tensor)
            self._contents.define(tensor, out.index, _call(name, ELEMENTS[name], (out, *args), kwargs))
        else:
            give_up(f"`{name}` is not supported")
